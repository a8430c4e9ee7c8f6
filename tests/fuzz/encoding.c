// links: src/class/method_types.c src/abi/encoding.c
// Any string splits into types that appear in it in order, and both ways of asking for one agree.
#include "fuzz.h"

#include "class/method.h"

#include <russet/encoding.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    struct objc_method method = {.types = text};

    char *result = method_copyReturnType(&method);
    REQUIRE(strncmp(text, result, strlen(result)) == 0);
    const char *rest = text + strlen(result);
    free(result);

    unsigned count = method_getNumberOfArguments(&method);
    REQUIRE(count <= strlen(text));
    REQUIRE(!method_copyArgumentType(&method, count));
    // Each question reads from the start, so only the first few are asked.
    for (unsigned i = 0; i < count && i < 16; i++) {
        char *type = method_copyArgumentType(&method, i), stored[8];
        REQUIRE(type && (rest = strstr(rest, type)));
        rest += strlen(type);
        method_getArgumentType(&method, i, stored, sizeof stored);
        REQUIRE(strncmp(stored, type, sizeof stored) == 0);
        free(type);
    }
    russet_type whole = russet_type_read(text);
    REQUIRE(whole.problem || (whole.end > text && whole.end <= text + strlen(text) && whole.alignment));
    free(text);
    return 0;
}
