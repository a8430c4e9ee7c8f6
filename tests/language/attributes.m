// test: once
// The attributes of a property, read and written.
#include "check.h"
#include "seeded.h"

#include <objc/NSObject.h>
#include <objc/runtime.h>

typedef objc_property_attribute_t attribute;

// A property as the compiler lays it out.
#define PROPERTY(text) ((objc_property_t)(const char *[]){"name", text})

static void check_list(objc_property_t property, const attribute *expected, unsigned expected_count) {
    unsigned count = -1U;
    attribute *list = property_copyAttributeList(property, &count);
    CHECK_EQ(count, expected_count);
    CHECK(count ? !list[count].name && !list[count].value : !list);
    for (unsigned i = 0; i < count; i++) {
        CHECK_STR(list[i].name, expected[i].name);
        CHECK_STR(list[i].value, expected[i].value);
    }
    free(list);
}

static void check_value(objc_property_t property, const char *name, const char *expected) {
    char *value = property_copyAttributeValue(property, name);
    CHECK_STR(value, expected);
    free(value);
}

@interface Sample : NSObject
@property(nonatomic, retain, getter=theOwner) Sample *owner;
@end
@implementation Sample
@end

TEST(the_compilers_attributes_are_read) {
    objc_property_t property = class_getProperty([Sample class], "owner");
    check_list(property, (attribute[]){{"T", "@\"Sample\""}, {"&", ""}, {"N", ""}, {"G", "theOwner"}, {"V", "_owner"}},
               5);
    check_value(property, "G", "theOwner");
    check_value(property, "N", "");
    check_value(property, "R", NULL);
    check_value(property, "", NULL);
    check_value(property, NULL, NULL);
    free(property_copyAttributeList(property, NULL));
}

TEST(long_names_are_quoted) {
    objc_property_t property = PROPERTY("\"long\"1,,l2,\"a,b\"");
    check_list(property, (attribute[]){{"long", "1"}, {"l", "2"}, {"a,b", ""}}, 3);
    check_value(property, "l", "2");
    check_value(property, "lon", NULL);
}

TEST(empty_and_broken_strings_give_what_they_have) {
    check_list(NULL, NULL, 0);
    check_list(PROPERTY(NULL), NULL, 0);
    check_list(PROPERTY(",,,"), NULL, 0);
    check_list(PROPERTY("R,\"open"), (attribute[]){{"R", ""}}, 1);
    check_value(NULL, "T", NULL);
}

static objc_property_t property_with(const attribute *attributes, unsigned count) {
    class_replaceProperty([Sample class], "made", attributes, count);
    return class_getProperty([Sample class], "made");
}

TEST(a_list_is_written_without_its_null_values) {
    attribute list[] = {{"R", NULL}, {"T", "i"}, {"N", ""}, {"C", NULL}, {"long", "x"}};
    CHECK_STR(property_getAttributes(property_with(list, 5)), "Ti,N,\"long\"x");
    CHECK_STR(property_getAttributes(property_with(NULL, 0)), "");
}

TEST(random_lists_read_back_as_they_were_written) {
    for (int round = 0; round < 500; round++) {
        char names[6][4] = {{0}}, values[6][6] = {{0}};
        attribute list[6];
        unsigned count = random_below(7);
        for (unsigned i = 0; i < count; i++) {
            for (unsigned length = 1 + random_below(3); length-- > 0;) names[i][length] = random_character("TV&,'");
            for (unsigned length = random_below(6); length-- > 0;) values[i][length] = random_character("a@\"{=");
            list[i] = (attribute){names[i], values[i]};
        }
        check_list(property_with(list, count), list, count);
    }
}
