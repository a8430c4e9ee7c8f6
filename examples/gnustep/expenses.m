// Reads expenses from a JSON file into model objects, and prints what was spent by category and by month.
//
//     russet run --foundation gnustep examples/gnustep/expenses.m -- examples/gnustep/expenses.json
#import <Foundation/Foundation.h>

static NSError *failure(NSString *message) {
    return [NSError errorWithDomain:@"Expenses" code:1 userInfo:@{NSLocalizedDescriptionKey : message}];
}

@interface Expense : NSObject
@property(copy) NSString *date, *payee, *category;
@property long long cents;
@property(readonly) NSString *month;
@end

@implementation Expense

+ (instancetype)expenseWithRecord:(NSDictionary *)record error:(NSError **)error {
    if (![record isKindOfClass:[NSDictionary class]]) {
        *error = failure(@"it is not an object");
        return nil;
    }
    NSMutableDictionary *fields = [@{@"category" : @"Other"} mutableCopy];
    [fields addEntriesFromDictionary:record];

    Expense *expense = [self new];
    for (NSString *key in @[ @"date", @"payee", @"category" ]) {
        if (![fields[key] isKindOfClass:[NSString class]]) {
            *error = failure([NSString stringWithFormat:@"its %@ must be a string", key]);
            return nil;
        }
        [expense setValue:fields[key] forKey:key];
    }
    if ([expense.date rangeOfString:@"^\\d{4}-\\d\\d-\\d\\d$" options:NSRegularExpressionSearch].length == 0) {
        *error = failure(@"its date must look like 2025-01-31");
        return nil;
    }
    NSNumber *amount = fields[@"amount"];
    if (![amount isKindOfClass:[NSNumber class]] || fabs(amount.doubleValue) > 1e9) {
        *error = failure(@"its amount must be a number, a billion at most");
        return nil;
    }
    expense.cents = llround(amount.doubleValue * 100);
    return expense;
}

- (NSString *)month {
    return [self.date substringToIndex:7];
}

@end

// The expenses that have one value for a key, such as all those of a month.
@interface Group : NSObject
@property(copy) NSString *name;
@property long long cents;
@property Expense *largest;
@end

@implementation Group
@end

static NSArray<Expense *> *read_expenses(NSString *path, NSError **error) {
    NSData *data = [NSData dataWithContentsOfFile:path];
    if (!data) {
        *error = failure(@"it cannot be read");
        return nil;
    }
    NSArray *records = [NSJSONSerialization JSONObjectWithData:data options:0 error:error];
    if (![records isKindOfClass:[NSArray class]]) {
        *error = failure(@"it does not hold a JSON array");
        return nil;
    }
    NSMutableArray<Expense *> *expenses = [NSMutableArray array];
    for (NSDictionary *record in records) {
        Expense *expense = [Expense expenseWithRecord:record error:error];
        if (!expense) {
            *error = failure([NSString
                stringWithFormat:@"record %lu: %@", (unsigned long)expenses.count + 1, [*error localizedDescription]]);
            return nil;
        }
        [expenses addObject:expense];
    }
    return expenses;
}

static NSArray<Group *> *group_by(NSArray<Expense *> *expenses, NSString *key) {
    NSMutableDictionary<NSString *, Group *> *groups = [NSMutableDictionary dictionary];
    for (Expense *expense in expenses) {
        NSString *name = [expense valueForKey:key];
        Group *group = groups[name] ?: (groups[name] = [Group new]);
        group.name = name;
        group.cents += expense.cents;
        if (!group.largest || expense.cents > group.largest.cents) group.largest = expense;
    }
    return groups.allValues;
}

static void print_groups(const char *title, NSArray<Group *> *groups, NSString *order, BOOL ascending) {
    printf("\n%-12s %10s  Largest\n", title, "Spent");
    NSSortDescriptor *first = [NSSortDescriptor sortDescriptorWithKey:order ascending:ascending];
    NSSortDescriptor *second = [NSSortDescriptor sortDescriptorWithKey:@"name" ascending:YES];
    for (Group *group in [groups sortedArrayUsingDescriptors:@[ first, second ]])
        printf("%-12s %10.2f  %s, %.2f\n", group.name.UTF8String, (double)group.cents / 100,
               group.largest.payee.UTF8String, (double)group.largest.cents / 100);
}

int main(int argc, char **argv) {
    @autoreleasepool {
        if (argc != 2) {
            fprintf(stderr, "usage: expenses FILE.json\n");
            return 2;
        }
        NSError *error;
        NSArray<Expense *> *expenses = read_expenses(@(argv[1]), &error);
        if (!expenses) {
            fprintf(stderr, "%s: %s\n", argv[1], error.localizedDescription.UTF8String);
            return 1;
        }
        printf("%lu expenses, %.2f in all\n", (unsigned long)expenses.count,
               [[expenses valueForKeyPath:@"@sum.cents"] doubleValue] / 100);
        print_groups("Category", group_by(expenses, @"category"), @"cents", NO);
        print_groups("Month", group_by(expenses, @"month"), @"name", YES);
    }
}
