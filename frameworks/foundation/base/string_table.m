#include "string_table.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

struct row {
    const char *string;
    void *value;
};

static int compare(const void *a, const void *b) {
    return strcmp(((const struct row *)a)->string, ((const struct row *)b)->string);
}

void *string_table_find(struct string_table *table, const char *string) {
    pthread_rwlock_rdlock(&table->lock);
    struct row **found = tfind(&(struct row){string, NULL}, &table->tree, compare);
    void *value = found ? (*found)->value : NULL;
    pthread_rwlock_unlock(&table->lock);
    return value;
}

void *string_table_add(struct string_table *table, const char *string, void *value) {
    size_t size = strlen(string) + 1;
    struct row *row = malloc(sizeof *row + size);
    *row = (struct row){memcpy(row + 1, string, size), value};
    pthread_rwlock_wrlock(&table->lock);
    struct row *winner = *(struct row **)tsearch(row, &table->tree, compare);
    pthread_rwlock_unlock(&table->lock);
    if (winner != row) free(row);
    return winner->value;
}
