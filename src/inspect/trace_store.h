// The mapped trace file (russet/trace_file.h), as something to add to. The lock is trace_lock.
//
// The process may be killed between any two stores, so a record is complete before the count that takes it in.
#pragma once

#include <russet/trace_file.h>
#include <stdbool.h>
#include <stddef.h>

// False, once it has said why, if the file cannot be had.
bool trace_store_open(const char *path);

// For the child of a fork, which must leave the parent's file alone.
void trace_store_close_in_child(void);

struct russet_trace_header *trace_store_header(void);

// Nodes are found by a hash of all that tells them apart. They and spans are numbered from 1, and 0 is none.
uint32_t trace_store_find_node_locked(uint64_t key);
bool trace_store_has_room_for_node_locked(void);
uint32_t trace_store_add_node_locked(uint64_t key, const struct russet_trace_node *node);
struct russet_trace_node *trace_store_node(uint32_t number);

uint32_t trace_store_add_span_locked(const struct russet_trace_span *span);
struct russet_trace_span *trace_store_span(uint32_t number);

// The empty text if there is no room. A long text is cut.
uint32_t trace_store_add_text_locked(const char *text);

// Lists the module that holds an address, if it is not listed yet.
void trace_store_add_module_locked(uint64_t address);
