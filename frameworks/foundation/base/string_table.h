// A table from C strings to pointers that any thread may use. Entries are never removed. It sends no messages, so it
// works while Foundation's own classes are being set up or mocked.
#ifndef RUSSET_BASE_STRING_TABLE_H
#define RUSSET_BASE_STRING_TABLE_H

#include <pthread.h>

#pragma GCC visibility push(hidden)

struct string_table {
    pthread_rwlock_t lock;
    void *tree;
};

#define STRING_TABLE_EMPTY                                                                                             \
    { PTHREAD_RWLOCK_INITIALIZER, NULL }

void *string_table_find(struct string_table *table, const char *string);

// Returns the value that the string now has, which is another's if another thread was first.
void *string_table_add(struct string_table *table, const char *string, void *value);

#pragma GCC visibility pop

#endif
