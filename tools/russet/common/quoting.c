#include "quoting.h"

#include "support.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static void put_character(FILE *file, enum quoting quoting, const char *bytes, size_t length) {
    if (quoting == QUOTE_JSON && strchr("\"\\", *bytes)) fputc('\\', file);
    // Even in such a label, Graphviz reads a backslash as the start of an escape.
    if (quoting == QUOTE_DOT && *bytes == '\\') fputc('\\', file);
    if ((quoting == QUOTE_XML || quoting == QUOTE_DOT) && strchr("<>&\"[]", *bytes))
        fprintf(file, "&#%d;", *bytes);
    else
        fwrite(bytes, 1, length, file);
}

size_t quote(FILE *file, enum quoting quoting, const char *text) {
    static bool ready;
    if (!ready) ready = setlocale(LC_CTYPE, "C.UTF-8");
    size_t columns = 0;
    while (*text) {
        wchar_t character;
        size_t length = mbrtowc(&character, text, MB_CUR_MAX, &(mbstate_t){0});
        bool printable = length <= MB_CUR_MAX && iswprint((wint_t)character);
        if (file) put_character(file, quoting, printable ? text : "?", printable ? length : 1);
        columns += printable ? (size_t)wcwidth(character) : 1;
        text += printable ? length : 1;
    }
    return columns;
}

void quoting_buffer_stderr(void) {
    static char buffer[BUFSIZ];
    setvbuf(stderr, buffer, _IOLBF, sizeof buffer);
}

const char *count_text(uint64_t count) {
    if (count < 1000) return text_format("%" PRIu64, count);
    return text_format("%s,%03" PRIu64, count_text(count / 1000), count % 1000);
}
