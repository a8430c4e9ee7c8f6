#import "PropertyList.h"

#import "Files.h"
#import "Messages.h"

#include <ctype.h>

// Foundation's reader recurses without a limit, and would call a conflict's marker a syntax error. So look first.
static void check_text(const char *bytes, NSString *path) {
    BOOL isXML = strncmp(bytes, "<?xml", 5) == 0;
    enum { CODE, STRING, COMMENT, LINE_COMMENT } state = CODE;
    NSUInteger line = 1;
    int depth = 0;
    for (const char *next = bytes; *next; next++) {
        if (next == bytes || next[-1] == '\n') refuse_merge_conflict(next, path, line);
        line += *next == '\n';
        if (isXML) {
            if (*next == '<') depth += next[1] == '/' ? -1 : isalpha(next[1]) != 0;
            if (*next == '/' && next[1] == '>') depth--;
        } else if (state == STRING) {
            if (*next == '"') state = CODE;
            if (*next == '\\' && (next[1] == '"' || next[1] == '\\')) next++;
        } else if (state != CODE) {
            if (state == COMMENT ? *next == '/' && next[-1] == '*' : *next == '\n') state = CODE;
        } else if (*next == '"') {
            state = STRING;
        } else if (*next == '/' && (next[1] == '*' || next[1] == '/') &&
                   (next == bytes || strchr(" \t\r\n;,=(){}\"", next[-1]))) {
            state = *++next == '*' ? COMMENT : LINE_COMMENT;
        } else {
            depth += (*next == '{' || *next == '(') - (*next == '}' || *next == ')');
        }
        if (depth > NESTING_LIMIT)
            fail(@"%@:%lu: it is nested more than %d deep", path_shown(path), line, NESTING_LIMIT);
    }
}

id property_list_read(NSString *path, NSString **damage) {
    NSData *raw = file_data(path);
    if (raw.length > strlen("bplist") && memcmp(raw.bytes, "bplist", strlen("bplist")) == 0) {
        *damage = text(@"%@ is a binary property list, and only text is read", path_shown(path));
        return nil;
    }
    NSString *contents = file_text(path);
    check_text(contents.UTF8String, path);
    NSData *data = [contents dataUsingEncoding:NSUTF8StringEncoding];
    NSError *error;
    id list =
        data.length ? [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:&error] : nil;
    if (list) return list;

    // The reader says "Parse failed at line 12 (char 345) - REASON".
    NSString *reason = error.localizedDescription ?: @"it is empty", *line = @"1";
    NSArray<NSString *> *halves = [reason componentsSeparatedByString:@") - "];
    if (halves.count == 2 && [reason hasPrefix:@"Parse failed at line "]) {
        line = [reason componentsSeparatedByString:@" "][4];
        reason = halves[1];
    }
    *damage = text(@"%@:%@: the file is damaged: %@", path_shown(path), line, reason);
    return nil;
}
