#import "Probes.h"

#import "Files.h"

NSString *probes_header(NSString *path) {
    NSString *script = file_text(path), *provider;
    NSRegularExpression *declaration =
        [NSRegularExpression regularExpressionWithPattern:@"\\b(provider|probe)\\s+(\\w+)\\s*[{(]"
                                                  options:0
                                                    error:NULL];
    NSMutableString *header = [NSMutableString new];
    for (NSTextCheckingResult *match in [declaration matchesInString:script
                                                             options:0
                                                               range:NSMakeRange(0, script.length)]) {
        // Two underscores stand for a hyphen in a probe's name, and become one in its macros.
        NSString *name = [[script substringWithRange:[match rangeAtIndex:2]].uppercaseString
            stringByReplacingOccurrencesOfString:@"__"
                                      withString:@"_"];
        if ([[script substringWithRange:[match rangeAtIndex:1]] isEqual:@"provider"])
            provider = name;
        else if (provider)
            [header appendFormat:@"#define %@_%@(...) ((void)0)\n#define %@_%@_ENABLED() (0)\n", provider, name,
                                 provider, name];
    }
    return header;
}
