// links: src/class/attributes.c src/base/memory.c src/base/race.c src/base/report.c src/base/options.c
// The attributes read from any string can be written, and read back the same.
#include "fuzz.h"

#include "abi/metadata.h"
#include "class/attributes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    struct objc_property property = {"name", text};
    unsigned count, count_again;
    objc_property_attribute_t *list = property_copyAttributeList(&property, &count);

    if (count > 0 && list[0].name[0]) {
        char *value = property_copyAttributeValue(&property, list[0].name);
        REQUIRE(value && strcmp(value, list[0].value) == 0);
        free(value);
    }

    char *written = attributes_encode(list, count);
    objc_property_attribute_t *again =
        property_copyAttributeList(&(struct objc_property){"name", written}, &count_again);
    REQUIRE(count_again == count);
    for (unsigned i = 0; i < count; i++)
        REQUIRE(strcmp(again[i].name, list[i].name) == 0 && strcmp(again[i].value, list[i].value) == 0);

    free(again);
    free(written);
    free(list);
    free(text);
    return 0;
}
