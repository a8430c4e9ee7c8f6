// What the runtime tells the command about memory and layouts. The command reads it in tools/russet/common/records.c.
//
// Version 1. Each line is a kind, some numbers in decimal, and perhaps a colon and a text, with spaces between.
//
//   russet-memory 1                                   opens each batch of records
//   module BIAS :PATH                                 an executable or library, before any address within it
//   stack ADDRESS...                                  return addresses, innermost first, for the record that follows
//
//   class LIVE BYTES MADE PEAK PEAK-BYTES :NAME       a census
//   total LIVE BYTES MADE PEAK PEAK-BYTES
//   census SIGNAL                                     ends it; 0 at exit
//
//   leak COUNT BYTES SOURCES :CLASS                   after a stack; SOURCES are held by no leak outside their cycle
//   holds LEAK LEAK TANGLED                           by their order, from 1; TANGLED is 1 if they are in a cycle
//   ivar STRONG :CLASS.NAME                           a step of a cycle; STRONG is 1 if it is declared so
//   association KEY :CLASS
//   block FUNCTION
//   variable                                          a __block variable
//   dispatch :CLASS                                   an object of libdispatch
//   malloc
//   cycle LEAK                                        ends it
//   more-cycles LEAK                                  one tangle has more kinds of cycle than were written
//
//   global ADDRESS                                    the start of a chain of owners, which goes on with steps
//   root :WORDS                                       another kind of start
//   repeated                                          the last step, and those after it, may come round again
//   chain OBJECTS                                     ends it; the last has no steps, and counts the leaked
//
//   searched OBJECTS                                  ends a search for leaks or for chains
//   gave-up :REASON                                   or this does
//
//   sizes DECLARED WORD ALLOCATED (twice) ISA         a class's layout; the second sizes are those of the better order
//   text :TEXT                                        for the record that follows, which needs several
//   member OFFSET SIZE OWNERSHIP :OWNER               an ivar, after texts for its name and its type
//   better :NAME                                      the next ivar in the better order
//   field SHIFT WIDTH :MEANING                        of the isa, after a text for its name
//   lineage :CLASS                                    the class, then each superclass
//   known :CLASS                                      for each class, in place of all that, if there is no such class
//   end
//
//   used, made, freed                                 each after a stack: the story of a zombie
//   backtrace                                         after a stack: where a test failed
#pragma once

#include "inspect/stack.h"

// But for records_add_modules, nothing here allocates or locks.
struct records {
    int file;
    size_t length;
    char buffer[1024];
};

void records_open(struct records *records, const char *path); // appends
void records_begin(struct records *records, int file);
void records_flush(struct records *records);
void records_close(struct records *records);

// `text` may be NULL.
void records_add(struct records *records, const char *kind, const size_t *numbers, size_t count, const char *text);
void records_add_stack(struct records *records, const struct stack *stack); // NULL is an empty one
void records_add_modules(struct records *records);
