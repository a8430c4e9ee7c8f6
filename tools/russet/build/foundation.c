#include "foundation.h"

#include "common/support.h"

#include <regex.h>
#include <string.h>

static const char *gnustep_path(const char *name) { return installed_path(text_format(GNUSTEP_FOLDER "/%s", name)); }

bool foundation_has_gnustep(void) { return file_exists(gnustep_path("link.flags")); }

void foundation_require(enum foundation foundation) {
    if (foundation != FOUNDATION_GNUSTEP || foundation_has_gnustep()) return;
    bool in_build_folder = file_exists(installed_path("CMakeCache.txt"));
    fail("GNUstep Base is not built yet; run `make foundation` in Russet's source folder%s",
         in_build_folder ? "" : ", then install again");
}

enum foundation foundation_take(struct words *arguments) {
    const char *name = words_take_value(arguments, "--foundation");
    if (!name || text_equals(name, "starter")) return FOUNDATION_STARTER;
    if (text_equals(name, "none")) return FOUNDATION_NONE;
    if (!text_equals(name, "gnustep")) fail("--foundation takes starter, gnustep or none, not '%s'", name);
    foundation_require(FOUNDATION_GNUSTEP);
    return FOUNDATION_GNUSTEP;
}

void foundation_add_compile_flags(enum foundation foundation, struct words *command) {
    if (foundation == FOUNDATION_STARTER) WORDS_ADD(command, "-isystem", installed_path("include/russet-starter"));
    if (foundation == FOUNDATION_GNUSTEP)
        WORDS_ADD(command, "-isystem", gnustep_path("include"), text_format("@%s", gnustep_path("compile.flags")));
}

void foundation_add_link_flags(enum foundation foundation, bool statically, struct words *command) {
    switch (foundation) {
    case FOUNDATION_STARTER:
        // Linked even if no symbol asks for them: blocks, protocols and objc_getClass reach NSObject without one.
        WORDS_ADD(command, "-Wl,--push-state,--no-as-needed,--whole-archive", "-lrusset-starter", "-lrusset-root",
                  "-Wl,--pop-state");
        break;
    case FOUNDATION_NONE:
        // Only if the program names NSObject and has none of its own.
        WORDS_ADD(command, "-Wl,--push-state,--as-needed", "-lrusset-root", "-Wl,--pop-state");
        break;
    case FOUNDATION_GNUSTEP:
        if (statically) fail("GNUstep Base is a shared library; it cannot be used with -static or -static-russet");
        WORDS_ADD(command, "-L", gnustep_path("lib"), "-Xlinker", "-rpath", "-Xlinker", gnustep_path("lib"),
                  text_format("@%s", gnustep_path("link.flags")));
        break;
    }
}

bool foundation_starter_falls_short(const char *errors) {
    static const char pattern[] =
        "(unknown type name|undeclared identifier|unknown receiver|interface declaration for|protocol declaration for|"
        "no type or protocol named|undeclared function|declaration of function|forward class( object)?|receiver( "
        "type)?|"
        "definition of class) '?(NS[A-Z]|CGFloat)"
        "|(no visible @interface for|not found on object of type) '(NSString|NSArray)"
        "|declares the selector '(valueForKey|setValue:forKey|addObserver:|removeObserver:|performSelector[A-Za-z]*:)"
        "|no known class method for selector '(string|array)"
        "|'(Foundation|CoreFoundation|XCTest|dispatch)/[A-Za-z]+\\.h' file not found"
        "|module '(CoreFoundation|XCTest|Dispatch)' not found|no submodule named '[A-Za-z]+' in module 'Foundation'"
        "|(unknown type name|undeclared (identifier|function)|declaration of function) '(dispatch_|k?CF[A-Z])"
        "|undefined (reference to|symbol:) [`']?(_?dispatch_|k?CF[A-Z])"
        "|expected a type.*\n.*\\((NS[A-Z]|CGFloat)"
        "|undefined (reference to|symbol:) [`']?(OBJC_(META)?CLASS_\\$_|OBJC_EHTYPE_\\$_|__)?NS[A-Z]";
    if (strstr(errors, "--foundation gnustep")) return false; // The starter's headers have said so themselves.
    regex_t expression;
    if (regcomp(&expression, pattern, REG_EXTENDED | REG_NOSUB | REG_NEWLINE) != 0) fail("out of memory");
    bool found = regexec(&expression, errors, 0, NULL, 0) == 0;
    regfree(&expression);
    return found;
}
