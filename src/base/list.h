// A list threaded through its members, who can leave it without knowing its head. A NULL head is an empty list.
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct link {
    struct link *next;
    struct link **from; // the pointer that leads here; NULL outside a list
};

#define LINK_OWNER(link, type, field) ((type *)((char *)(link)-offsetof(type, field)))

static inline bool link_is_listed(const struct link *link) { return link->from; }

static inline void list_push(struct link **head, struct link *link) {
    *link = (struct link){*head, head};
    if (*head) (*head)->from = &link->next;
    *head = link;
}

static inline void list_remove(struct link *link) {
    *link->from = link->next;
    if (link->next) link->next->from = link->from;
    *link = (struct link){0};
}
