// test: once
#include "reflection.h"

@protocol Named
@property(readonly) int code;
@end

@protocol Shape <Named>
- (double)areaIn:(NSString *)unit;
+ (id)unit;
@property(class, readonly) long sides;
@optional
- (void)draw;
+ (void)prepare;
@end

@protocol Solid <Shape>
@end

@protocol Unrelated
@end

@interface Tag : NSObject <Solid>
@end
@implementation Tag
@dynamic code;
+ (long)sides {
    return 0;
}
- (double)areaIn:(NSString *)unit {
    return unit != nil;
}
+ (id)unit {
    return nil;
}
@end

@interface SubTag : Tag
@end
@implementation SubTag
@end

static const char *types_of(Protocol *protocol, SEL name, BOOL required, BOOL instance) {
    struct objc_method_description description = protocol_getMethodDescription(protocol, name, required, instance);
    CHECK_EQ(description.name, description.types ? name : NULL);
    return description.types;
}

static const char *method_names(Protocol *protocol, BOOL required, BOOL instance) {
    static char names[128];
    unsigned count = 99;
    struct objc_method_description *list = protocol_copyMethodDescriptionList(protocol, required, instance, &count);
    CHECK(list ? count > 0 && !list[count].name && !list[count].types : count == 0);
    names[0] = '\0';
    for (size_t i = 0, used = 0; list && i < count; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, i ? " %s" : "%s", sel_getName(list[i].name));
    free(list);
    return names;
}

static objc_property_t *copy_class_properties(Protocol *protocol, unsigned *count) {
    return protocol_copyPropertyList2(protocol, count, YES, NO);
}

static int times_listed(Protocol *protocol) {
    unsigned count = 0;
    int times = 0;
    Protocol **list = objc_copyProtocolList(&count);
    for (unsigned i = 0; i < count; i++) times += list[i] == protocol;
    CHECK(!list[count]);
    free((void *)list);
    return times;
}

TEST(a_protocol_is_found_by_name) {
    CHECK_EQ(objc_getProtocol("Shape"), @protocol(Shape));
    CHECK_EQ(objc_getProtocol("NSObject"), @protocol(NSObject));
    CHECK_EQ(objc_getProtocol("Absent"), nil);
    CHECK_STR(protocol_getName(@protocol(Shape)), "Shape");
    CHECK_EQ(times_listed(@protocol(Shape)), 1);
    CHECK_EQ(times_listed(@protocol(NSObject)), 1);
}

extern struct objc_object OBJC_CLASS_$_Protocol, OBJC_METACLASS_$_Protocol;

TEST(a_protocol_is_an_object_that_never_dies) {
    id protocol = @protocol(Shape);
    CHECK_EQ(object_getClass(protocol), &OBJC_CLASS_$_Protocol);
    CHECK_EQ(objc_getMetaClass("Protocol"), &OBJC_METACLASS_$_Protocol);
    CHECK([protocol isKindOfClass:[NSObject class]]);
    CHECK_EQ([protocol retain], protocol);
    [protocol release];
    CHECK([protocol isEqual:objc_getProtocol("Shape")] && ![protocol isEqual:@protocol(Named)]);
}

TEST(conformance_between_protocols_is_transitive_and_one_way) {
    CHECK(protocol_conformsToProtocol(@protocol(Solid), @protocol(Solid)));
    CHECK(protocol_conformsToProtocol(@protocol(Solid), @protocol(Named)));
    CHECK(!protocol_conformsToProtocol(@protocol(Named), @protocol(Solid)));
    CHECK(protocol_isEqual(@protocol(Solid), objc_getProtocol("Solid")));
    CHECK(!protocol_isEqual(@protocol(Solid), @protocol(Shape)));
    CHECK_LIST(protocol_copyProtocolList, @protocol(Solid), protocol_getName, "Shape");
    CHECK_LIST(protocol_copyProtocolList, @protocol(Named), protocol_getName, "");
}

TEST(the_function_asks_one_class_and_the_message_its_ancestors_too) {
    CHECK(class_conformsToProtocol([Tag class], @protocol(Named)));
    CHECK(!class_conformsToProtocol([Tag class], @protocol(Unrelated)));
    CHECK(!class_conformsToProtocol([SubTag class], @protocol(Named)));
    CHECK([SubTag conformsToProtocol:@protocol(Named)]);
    CHECK_LIST(class_copyProtocolList, [Tag class], protocol_getName, "Solid");
    CHECK_LIST(class_copyProtocolList, [SubTag class], protocol_getName, "");
}

TEST(a_class_adopts_a_protocol_once) {
    CHECK(!class_addProtocol([Tag class], @protocol(Named)));
    CHECK(class_addProtocol([Tag class], @protocol(Unrelated)));
    CHECK(!class_addProtocol([Tag class], @protocol(Unrelated)));
    CHECK([SubTag conformsToProtocol:@protocol(Unrelated)]);
    CHECK_LIST(class_copyProtocolList, [Tag class], protocol_getName, "Unrelated Solid");
}

TEST(methods_come_in_four_kinds) {
    CHECK_STR(method_names(@protocol(Shape), YES, YES), "areaIn:");
    CHECK_STR(method_names(@protocol(Shape), NO, YES), "draw");
    CHECK_STR(method_names(@protocol(Shape), NO, NO), "prepare");
    CHECK_CONTAINS(method_names(@protocol(Shape), YES, NO), "unit");
    CHECK_STR(method_names(@protocol(Solid), YES, YES), "");
    CHECK_STR(types_of(@protocol(Solid), @selector(areaIn:), YES, YES), "d24@0:8@16");
    CHECK_STR(types_of(@protocol(Solid), @selector(prepare), NO, NO), "v16@0:8");
    CHECK_STR(types_of(@protocol(Solid), @selector(areaIn:), NO, YES), NULL);
    CHECK_STR(types_of(@protocol(Solid), @selector(areaIn:), YES, NO), NULL);
}

TEST(extended_types_name_classes) {
    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Solid), @selector(areaIn:), YES, YES),
              "d24@0:8@\"NSString\"16");
    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Shape), @selector(unit), YES, NO), "@16@0:8");
    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Shape), @selector(prepare), NO, NO), "v16@0:8");
    CHECK_STR(_protocol_getMethodTypeEncoding(@protocol(Shape), @selector(draw), YES, YES), NULL);
}

TEST(properties_are_found_through_included_protocols) {
    CHECK_STR(property_getAttributes(protocol_getProperty(@protocol(Solid), "code", YES, YES)), "Ti,R");
    CHECK_STR(property_getAttributes(protocol_getProperty(@protocol(Solid), "sides", YES, NO)), "Tq,R");
    CHECK_EQ(protocol_getProperty(@protocol(Solid), "sides", YES, YES), NULL);
    CHECK_EQ(protocol_getProperty(@protocol(Solid), "code", NO, YES), NULL);
    CHECK_LIST(protocol_copyPropertyList, @protocol(Named), property_getName, "code");
    CHECK_LIST(protocol_copyPropertyList, @protocol(Solid), property_getName, "");
    CHECK_LIST(copy_class_properties, @protocol(Shape), property_getName, "sides");
}

TEST(a_made_protocol_is_hidden_until_registered) {
    char name[] = "Made";
    Protocol *made = objc_allocateProtocol(name);
    name[0] = '?';
    CHECK(made && !objc_getProtocol("Made") && times_listed(made) == 0);
    objc_registerProtocol(made);
    CHECK(objc_getProtocol("Made") == made && times_listed(made) == 1);
    CHECK_EQ(object_getClass(made), objc_getClass("Protocol"));
    CHECK_EQ(objc_allocateProtocol("Made"), nil);
    CHECK_EQ(objc_allocateProtocol("Shape"), nil);
}

TEST(a_made_protocol_works_like_a_compiled_one) {
    Protocol *made = objc_allocateProtocol("Made");
    char types[] = "i@:";
    protocol_addMethodDescription(made, @selector(zulu), types, YES, YES);
    types[0] = '?';
    protocol_addMethodDescription(made, @selector(alpha), "v@:", YES, YES);
    protocol_addMethodDescription(made, @selector(maybe), "c@:", NO, NO);
    protocol_addProtocol(made, @protocol(Shape));
    protocol_addProperty(made, "weight", &(objc_property_attribute_t){"T", "f"}, 1, YES, YES);
    protocol_addProperty(made, "count", &(objc_property_attribute_t){"T", "i"}, 1, YES, NO);
    objc_registerProtocol(made);

    CHECK_STR(method_names(made, YES, YES), "zulu alpha");
    CHECK_STR(types_of(made, @selector(zulu), YES, YES), "i@:");
    CHECK_STR(types_of(made, @selector(maybe), NO, NO), "c@:");
    CHECK_STR(types_of(made, @selector(draw), NO, YES), "v16@0:8");
    CHECK_STR(property_getAttributes(protocol_getProperty(made, "weight", YES, YES)), "Tf");
    CHECK_LIST(copy_class_properties, made, property_getName, "count");
    Class cls = new_subclass([NSObject class], "Adopter");
    CHECK(class_addProtocol(cls, made) && class_conformsToProtocol(cls, @protocol(Named)));
}

TEST(a_registered_protocol_cannot_change) {
    Protocol *done = objc_allocateProtocol("Done"), *open = objc_allocateProtocol("Open");
    objc_registerProtocol(done);
    CHECK_STDERR("protocol Done has been registered before", objc_registerProtocol(done));
    CHECK_STDERR("protocol Done is fixed", protocol_addMethodDescription(done, @selector(draw), "v@:", YES, YES));
    CHECK_STDERR("protocol Done is fixed", protocol_addProtocol(done, @protocol(Named)));
    CHECK_STDERR("register the protocol Open before", protocol_addProtocol(open, open));
    CHECK_STR(method_names(done, YES, YES), "");
    CHECK_LIST(protocol_copyProtocolList, done, protocol_getName, "");
    objc_registerProtocol(open);
    CHECK_LIST(protocol_copyProtocolList, open, protocol_getName, "");
}

TEST(nil_is_tolerated) {
    CHECK_STR(protocol_getName(nil), "nil");
    CHECK(!protocol_conformsToProtocol(nil, @protocol(Named)) && !protocol_conformsToProtocol(@protocol(Named), nil));
    CHECK(!protocol_isEqual(nil, @protocol(Named)));
    CHECK(!class_conformsToProtocol(Nil, @protocol(Named)) && !class_conformsToProtocol([Tag class], nil));
    CHECK(!class_addProtocol(Nil, @protocol(Named)));
    CHECK_STR(types_of(nil, @selector(draw), NO, YES), NULL);
    CHECK_STR(method_names(nil, YES, YES), "");
    CHECK_EQ(protocol_getProperty(nil, "code", YES, YES), NULL);
    CHECK_LIST(protocol_copyPropertyList, nil, property_getName, "");
    CHECK_LIST(protocol_copyProtocolList, nil, protocol_getName, "");
    CHECK_LIST(class_copyProtocolList, Nil, protocol_getName, "");
}
