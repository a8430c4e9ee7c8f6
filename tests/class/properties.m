// test: once
#include "reflection.h"

@interface Person : NSObject
@property(nonatomic, copy, getter=fullName) NSString *name;
@property(readonly) int age;
@property(class, readonly) long population;
@end
@implementation Person
+ (long)population {
    return 0;
}
@end

@interface Student : Person
@end
@implementation Student
@end

static const objc_property_attribute_t attributes[] = {{"T", "d"}, {"N", ""}, {"V", "_grade"}};

static const char *attributes_of(Class cls, const char *name) {
    return property_getAttributes(class_getProperty(cls, name));
}

TEST(compiled_properties_are_described) {
    CHECK_STR(property_getName(class_getProperty([Person class], "age")), "age");
    CHECK_STR(attributes_of([Person class], "age"), "Ti,R,V_age");
    CHECK_STR(attributes_of([Person class], "name"), "T@\"NSString\",C,N,GfullName,V_name");
}

TEST(lookup_inherits_and_listing_does_not) {
    CHECK_EQ(class_getProperty([Student class], "age"), class_getProperty([Person class], "age"));
    CHECK_LIST(class_copyPropertyList, [Person class], property_getName, "name age");
    CHECK_LIST(class_copyPropertyList, [Student class], property_getName, "");
}

TEST(class_properties_belong_to_the_metaclass) {
    CHECK_EQ(class_getProperty([Person class], "population"), NULL);
    CHECK_STR(attributes_of(objc_getMetaClass("Student"), "population"), "Tq,R");
}

TEST(attributes_come_apart) {
    objc_property_t property = class_getProperty([Person class], "age");
    unsigned count = 0;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    const objc_property_attribute_t expected[] = {{"T", "i"}, {"R", ""}, {"V", "_age"}, {NULL, NULL}};
    CHECK_EQ(count, 3);
    for (int i = 0; i < 4; i++) {
        CHECK_STR(list[i].name, expected[i].name);
        CHECK_STR(list[i].value, expected[i].value);
    }
    free(list);
    CHECK_COPIED_STR(property_copyAttributeValue(property, "V"), "_age");
    CHECK_COPIED_STR(property_copyAttributeValue(property, "R"), "");
    CHECK_COPIED_STR(property_copyAttributeValue(property, "N"), NULL);
}

TEST(an_added_property_copies_its_strings_and_brings_no_accessor) {
    char name[] = "grade";
    CHECK(class_addProperty([Student class], name, attributes, 3));
    name[0] = '?';
    CHECK_STR(attributes_of([Student class], "grade"), "Td,N,V_grade");
    CHECK_LIST(class_copyPropertyList, [Student class], property_getName, "grade");
    CHECK(!class_respondsToSelector([Student class], @selector(grade)));
    CHECK_EQ(class_getProperty([Person class], "grade"), NULL);
}

TEST(adding_refuses_a_name_that_is_own_or_inherited) {
    CHECK(!class_addProperty([Person class], "age", attributes, 3));
    CHECK(!class_addProperty([Student class], "age", attributes, 3));
    CHECK_STR(attributes_of([Student class], "age"), "Ti,R,V_age");
}

TEST(replacing_changes_or_adds) {
    class_replaceProperty([Person class], "age", attributes, 2);
    CHECK_STR(attributes_of([Person class], "age"), "Td,N");
    CHECK_LIST(class_copyPropertyList, [Person class], property_getName, "name age");
    class_replaceProperty([Student class], "grade", attributes, 1);
    CHECK_STR(attributes_of([Student class], "grade"), "Td");
    class_replaceProperty([Student class], "grade", NULL, 0);
    CHECK_STR(attributes_of([Student class], "grade"), "");
}

TEST(null_is_tolerated) {
    unsigned count = 99;
    CHECK_EQ(class_getProperty(Nil, "age"), NULL);
    CHECK_EQ(class_getProperty([Person class], NULL), NULL);
    CHECK_LIST(class_copyPropertyList, Nil, property_getName, "");
    CHECK(!class_addProperty(Nil, "grade", attributes, 3));
    CHECK(!class_addProperty([Person class], NULL, attributes, 3));
    CHECK(!property_copyAttributeList(NULL, &count) && count == 0);
    CHECK_COPIED_STR(property_copyAttributeValue(NULL, "T"), NULL);
}
