// JUnit's XML, as CI services read it: a flat list of suites. A test has at most one verdict there, so its failures are
// joined. Assertions that fail are <failure>, and exceptions, crashes and time-outs are <error>.
#import "report.h"

// For an attribute or an element. XML has no way to write most control characters.
static NSString *escaped(NSString *text) {
    NSMutableData *bytes = [NSMutableData data];
    for (const char *at = XCTBytes(text); *at; at++) {
        char piece[8] = {*at};
        if (strchr("<>&\"\t\n\r", *at)) {
            snprintf(piece, sizeof piece, "&#%d;", *at);
        } else if ((unsigned char)*at < ' ') {
            piece[0] = '?';
        } else if (!strncmp(at, "\xef\xbf\xbe", 3) || !strncmp(at, "\xef\xbf\xbf", 3)) { // U+FFFE and U+FFFF
            piece[0] = '?';
            at += 2;
        }
        [bytes appendBytes:piece length:strlen(piece)];
    }
    [bytes appendBytes:"" length:1];
    return XCTText(bytes.bytes);
}

struct verdicts {
    unsigned long tests, failures, errors, skipped;
};

static NSString *verdict_of(XCTResult *result, struct verdicts *counts) {
    NSMutableArray *lines = [NSMutableArray array];
    BOOL threw = NO;
    for (XCTEvent *failure in result.failures) {
        [lines addObject:[NSString stringWithFormat:@"%@:%ld: %@", failure.detail, (long)failure.line, failure.text]];
        threw |= failure.kind == XCTEventThrew;
    }
    counts->tests++;
    if (lines.count) {
        const char *tag = threw ? "error" : "failure";
        ++*(threw ? &counts->errors : &counts->failures);
        NSString *headline = [result.failures[0].text componentsSeparatedByString:@"\n"][0];
        return [NSString stringWithFormat:@"<%s message=\"%@\">%@</%s>", tag, escaped(headline),
                                          escaped([lines componentsJoinedByString:@"\n"]), tag];
    }
    counts->skipped += result.skip != nil;
    return result.skip ? [NSString stringWithFormat:@"<skipped message=\"%@\"/>", escaped(result.skip.text)] : @"";
}

static NSString *attributes(NSString *name, struct verdicts counts, NSTimeInterval seconds) {
    return [NSString
        stringWithFormat:@"name=\"%@\" tests=\"%lu\" failures=\"%lu\" errors=\"%lu\" skipped=\"%lu\" time=\"%.3f\"",
                         escaped(name), counts.tests, counts.failures, counts.errors, counts.skipped, seconds];
}

// A suite's own failures, such as those of +setUp, are shown as one more test.
static void add_suite(NSMutableString *xml, XCTResult *suite, struct verdicts *all) {
    NSMutableString *cases = [NSMutableString string];
    struct verdicts counts = {0};
    for (XCTResult *test in [suite.children arrayByAddingObject:suite]) {
        if (test == suite ? suite.failures.count == 0 : !test.identifier) continue;
        NSArray *names =
            [test.identifier componentsSeparatedByString:@"/"] ?: @[ suite.name, @"(set-up and tear-down)" ];
        NSString *method = [[names subarrayWithRange:NSMakeRange(1, names.count - 1)] componentsJoinedByString:@"/"];
        [cases appendFormat:@"    <testcase classname=\"%@\" name=\"%@\" time=\"%.3f\">%@</testcase>\n",
                            escaped(names[0]), escaped(method), test == suite ? 0 : test.duration,
                            verdict_of(test, &counts)];
    }
    if (counts.tests == 0) return;
    [xml appendFormat:@"  <testsuite %@>\n%@  </testsuite>\n", attributes(suite.name, counts, suite.duration), cases];
    all->tests += counts.tests;
    all->failures += counts.failures;
    all->errors += counts.errors;
    all->skipped += counts.skipped;
}

NSString *XCTJUnitText(XCTResult *root) {
    NSMutableString *suites = [NSMutableString string];
    __block struct verdicts all = {0};
    [root visit:^(XCTResult *result) {
        if (!result.identifier) add_suite(suites, result, &all);
    }];
    return [NSString stringWithFormat:@"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %@>\n%@</testsuites>\n",
                                      attributes(root.name ?: @"All tests", all, root.duration), suites];
}
