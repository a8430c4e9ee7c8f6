#include "response_file.h"

#include "common/support.h"

#include <stdio.h>
#include <string.h>

enum { NESTING_LIMIT = 16 };

static const char blanks[] = " \t\r\n";

// Splits in place: no word is longer than its spelling.
static struct words split(char *text) {
    struct words words = {0};
    if (text_after(text, "\xEF\xBB\xBF")) text += 3;
    while (*(text += strspn(text, blanks))) {
        WORDS_ADD(&words, text);
        char *end = text;
        for (char quote = 0; *text && (quote || !strchr(blanks, *text)); text++) {
            if (*text == '\\' && text[1])
                *end++ = *++text;
            else if (*text == quote)
                quote = 0;
            else if (!quote && (*text == '"' || *text == '\''))
                quote = *text;
            else
                *end++ = *text;
        }
        if (*text) text++;
        *end = '\0';
    }
    return words;
}

static bool expand(const struct words *arguments, struct words *result, int depth) {
    bool found = false;
    for (size_t i = 0; i < arguments->count; i++) {
        const char *path = text_after(arguments->items[i], "@");
        if (!path || !file_exists(path)) {
            WORDS_ADD(result, arguments->items[i]);
            continue;
        }
        if (depth == NESTING_LIMIT) fail("%s: response files are nested more than %d deep", path, NESTING_LIMIT);
        struct words contents = split(file_read(path, NULL));
        expand(&contents, result, depth + 1);
        found = true;
    }
    return found;
}

bool response_file_expand_all(const struct words *arguments, struct words *result) {
    return expand(arguments, result, 0);
}

void response_file_write(const char *path, const struct words *words) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = allocated(open_memstream(&text, &size));
    for (size_t i = 0; i < words->count; i++) {
        for (const char *next = words->items[i]; *next; next++) {
            if (strchr(blanks, *next) || strchr("\\\"'", *next)) fputc('\\', stream);
            fputc(*next, stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    file_write(path, text, size);
}
