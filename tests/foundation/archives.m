// test: foundation arc once
// Keyed archives, and the errors that they give and hold.
#include "random_values.h"

// It holds one object, which must be a date when it is decoded securely.
@interface Parcel : NSObject <NSSecureCoding>
@property id content;
@end

@implementation Parcel
+ (BOOL)supportsSecureCoding {
    return YES;
}
- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_content forKey:@"content"];
}
- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [super init];
    _content = [coder decodeObjectOfClass:NSDate.class forKey:@"content"];
    if (!_content) [coder failWithError:[NSError errorWithDomain:@"Parcel" code:1 userInfo:nil]];
    return self;
}
@end

static Parcel *parcel(id content) {
    Parcel *parcel = [Parcel new];
    parcel.content = content;
    return parcel;
}

static NSData *archived(id object) {
    return [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES error:NULL];
}

TEST(random_values_come_back_whole) {
    seeded_begin();
    NSSet *classes = [NSSet setWithObjects:NSArray.class, NSDictionary.class, nil];
    for (unsigned i = 0; i < 400; i++) {
        id value = random_value(3);
        NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:YES];
        if (i % 2) archiver.outputFormat = NSPropertyListXMLFormat_v1_0;
        [archiver encodeObject:value forKey:NSKeyedArchiveRootObjectKey];
        check_same_value([NSKeyedUnarchiver unarchivedObjectOfClasses:classes fromData:archiver.encodedData error:NULL],
                         value);
    }
}

TEST(more_objects_than_16_bits_count) {
    NSMutableArray *numbers = [NSMutableArray array];
    for (int i = 0; i < 66000; i++) [numbers addObject:@(i)];
    CHECK([[NSKeyedUnarchiver unarchiveObjectWithData:archived(numbers)] isEqual:numbers]);
}

TEST(an_object_that_cannot_be_encoded) {
    for (int i = 0; i < 50; i++) {
        @autoreleasepool {
            id nested = @[ parcel(@[ [NSObject new] ]) ];
            CHECK_RAISES(NSInvalidArgumentException, [NSKeyedArchiver archivedDataWithRootObject:nested]);
            NSError *error;
            CHECK(![NSKeyedArchiver archivedDataWithRootObject:nested requiringSecureCoding:YES error:&error]);
            CHECK_CONTAINS(error.localizedDescription.UTF8String, "NSObject does not support");
        }
    }
}

static NSError *failure(Class cls, NSData *data) {
    NSError *error;
    return [NSKeyedUnarchiver unarchivedObjectOfClass:cls fromData:data error:&error] ? nil : error;
}

TEST(only_the_named_classes_are_decoded) {
    NSData *list = archived(@[ parcel(NSDate.date) ]);
    CHECK_EQ([NSKeyedUnarchiver unarchivedArrayOfObjectsOfClass:Parcel.class fromData:list error:NULL].count, 1);
    CHECK_EQ(failure(NSArray.class, list).code, NSCoderReadCorruptError);
    CHECK_EQ(failure(Parcel.class, archived(parcel(parcel(NSDate.date)))).code, NSCoderReadCorruptError);
    CHECK_OBJECT(failure(Parcel.class, archived(parcel(nil))).domain, @"Parcel");
    CHECK_EQ(failure(Parcel.class, archived(nil)).code, NSCoderValueNotFoundError);
    CHECK_EQ(failure(Parcel.class, NSData.data).code, NSCoderReadCorruptError);

    CHECK(![NSKeyedUnarchiver unarchiveObjectWithData:[NSData dataWithBytes:"(a)" length:3]]);

    NSKeyedUnarchiver *coder = [[NSKeyedUnarchiver alloc] initForReadingFromData:list error:NULL];
    CHECK(![coder decodeObjectForKey:@"root"] && coder.error);
    coder = [[NSKeyedUnarchiver alloc] initForReadingWithData:list];
    coder.requiresSecureCoding = YES;
    CHECK_RAISES(NSInvalidUnarchiveOperationException, [coder decodeObjectOfClass:NSSet.class forKey:@"root"]);
    CHECK([coder containsValueForKey:@"root"]);
}

TEST(a_value_needs_only_its_own_class) {
    NSError *error = [NSError errorWithDomain:@"Oven" code:1L << 40 userInfo:@{@"at" : @[ NSDate.date ]}];
    for (id value in @[
             error, NSCalendar.currentCalendar, NSUUID.UUID, [NSURL URLWithString:@"file:///a"], NSNull.null,
             [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(2, 3)], [NSValue valueWithRange:NSMakeRange(1, 2)],
             [NSMutableData dataWithLength:2], NSDecimalNumber.one, NSLocale.currentLocale
         ])
        CHECK_OBJECT([NSKeyedUnarchiver unarchivedObjectOfClass:[value classForKeyedArchiver]
                                                       fromData:archived(value)
                                                          error:NULL],
                     value);
}

// The files were written on Base 1.28, by release 1.0.
TEST(values_of_an_earlier_release_open) {
    NSString *folder = [@(getenv("RUSSET_TEST_SOURCE")) stringByAppendingString:@"/tests/foundation/released/"];
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:5];
    CHECK_OBJECT([NSArray arrayWithContentsOfFile:[folder stringByAppendingString:@"xml.plist"]],
                 @[ @"é𝄞\x01", date, [NSData dataWithBytes:"ab" length:2], @0.5 ]);
    NSArray *values = [NSKeyedUnarchiver unarchiveObjectWithFile:[folder stringByAppendingString:@"values.archive"]];
    CHECK_OBJECT([values[0] calendarIdentifier], NSCalendarIdentifierISO8601);
    CHECK_OBJECT([values[0] timeZone].name, @"Europe/Oslo");
    CHECK_OBJECT([values[1] calendarIdentifier], NSCalendarIdentifierIslamicUmmAlQura);
    CHECK_OBJECT([values subarrayWithRange:NSMakeRange(2, values.count - 2)], @[
        [NSDecimalNumber decimalNumberWithString:@"12345678.9"], [NSLocale localeWithLocaleIdentifier:@"nb_NO"],
        [NSError errorWithDomain:@"Oven" code:-7 userInfo:@{@"a" : @"b"}], [NSTimeZone timeZoneWithName:@"UTC"],
        NSNull.null, date, [NSSet setWithObject:@1], [NSURL URLWithString:@"file:///a"], @"m"
    ]);
}

TEST(errors_describe_themselves) {
    NSError *error = [NSError errorWithDomain:@"Oven" code:3 userInfo:@{@7 : @"x"}];
    CHECK_OBJECT(error.description, @"Error Domain=Oven Code=3 \"(null)\" UserInfo={7=x}");
    CHECK_OBJECT(error.localizedDescription, @"The operation couldn’t be completed. (Oven error 3.)");
    [NSError setUserInfoValueProviderForDomain:@"Oven"
                                      provider:^id(NSError *asked, NSString *key) {
                                          return [key isEqual:NSLocalizedFailureReasonErrorKey] && asked.code == 3
                                                     ? @"It is cold."
                                                     : nil;
                                      }];
    CHECK_OBJECT(error.localizedDescription, @"The operation couldn’t be completed. It is cold.");
    CHECK_OBJECT([NSError errorWithDomain:@"Meal" code:1 userInfo:@{NSUnderlyingErrorKey : error}].underlyingErrors,
                 @[ error ]);
    CHECK_OBJECT([NSError errorWithDomain:@"Meal" code:1 userInfo:nil].userInfo, @{});
}
