// test: white-box no-root once
// The heap as bytes: against a model, and at the end of a thread.
#include "filled.h"
#include "on_threads.h"
#include "seeded.h"

#include "base/table.h"
#include "heap/heap.h"
#include "heap/segment.h"
#include "heap/verify.h"

#include <limits.h>

// A model

enum { PLACES = 6000 };

static struct place {
    void *block;
    size_t size;
    unsigned char filling;
} places[PLACES];

static void fill_or_empty(struct place *place, bool filling, size_t size) {
    if (place->block) check_and_free(place->block, place->size, place->filling);
    *place = (struct place){NULL, size, (unsigned char)(1 + random_below(255))};
    if (filling) place->block = make_block(size, place->filling);
}

// A run of neighbours, or every other one, or a few, so that pages empty wholly and in part.
static void change_some_places(void) {
    static const size_t common_sizes[] = {8, 16, 17, 512, 2000, HEAP_SMALL_MAX, HEAP_SMALL_MAX + 1};
    size_t size = random_below(3) ? common_sizes[random_below(COUNT_OF(common_sizes))] : 8 + random_below(5000);
    size_t stride = 1 + random_below(2) * random_below(12), count = random_below(size < 100 ? PLACES : 400);
    bool filling = random_below(2);
    for (size_t at = random_below(PLACES); count > 0; count--, at += stride)
        fill_or_empty(&places[at % PLACES], filling, size);
}

static void note_walked(void *block, size_t size, void *walked) {
    struct table_entry *entry = table_insert(walked, (uintptr_t)block);
    CHECK_EQ(entry->number, 0);
    entry->number = size;
}

static void compare_with_model(void) {
    verify_this_heap();
    struct table walked = {0};
    heap_walk(note_walked, &walked);
    size_t live = 0;
    for (const struct place *place = places; place < places + PLACES; place++) {
        if (!place->block) continue;
        bool in_page = place->size <= HEAP_SMALL_MAX && !options.malloc_heap;
        size_t size = in_page ? round_up(place->size, HEAP_GRANULE) : place->size;
        CHECK_EQ(segment_contains(place->block), in_page);
        CHECK_EQ(heap_size(place->block), size);
        CHECK_EQ(table_get(&walked, (uintptr_t)place->block), size);
        live++;
    }
    CHECK_EQ(walked.count, live);
    table_destroy(&walked);
}

TEST_WITH_ENV(the_heap_agrees_with_a_model, "RUSSET_HEAP=russet") {
    seeded_begin();
    uint64_t rounds = __has_feature(thread_sanitizer) ? 3 : 12; // it watches every byte
    for (uint64_t round = 0; round < rounds; round++) {
        for (int i = 0; i < 6; i++) change_some_places();
        // This thread's blocks are freed by another, whose own outlive it.
        on_threads(1, ^(int index) {
            seeded_use_stream(1 + round + (uint64_t)index);
            for (int i = 0; i < 3; i++) change_some_places();
            verify_this_heap();
        });
        compare_with_model();
    }
    for (size_t i = 0; i < PLACES; i++) fill_or_empty(&places[i], false, 0);
    compare_with_model();
}
TEST_AGAIN(so_does_the_debug_heap, the_heap_agrees_with_a_model, "RUSSET_HEAP=debug")
TEST_AGAIN(so_does_the_malloc_heap, the_heap_agrees_with_a_model, "RUSSET_HEAP=malloc")

TEST_WITH_ENV(verifying_finds_a_wrong_count_and_a_circular_list, "RUSSET_HEAP=russet") {
    void *kept = make_block(4000, 1), *freed = make_block(4000, 1); // too large for the nursery
    heap_free(freed);
    verify_this_heap();
    CHECK_DIES("page->live == live", page_of(kept)->live++; verify_this_heap());
    CHECK_DIES("length < page->carved", heap_free(freed); verify_this_heap());
}

// The end of a thread

static pthread_key_t late_key;
static void *last_block;

// The C library gives up on a destructor that keeps asking for another round.
static void allocate_in_each_round(void *round) {
    last_block = make_block(48, 1);
    // ThreadSanitizer forgets the thread in the last round, and the heap is left one round after its last use.
    if ((uintptr_t)round < PTHREAD_DESTRUCTOR_ITERATIONS - 2 * __has_feature(thread_sanitizer))
        pthread_setspecific(late_key, (char *)round + 1);
}

static const struct thread_heap *heap_of(const void *block) { return thread_heap_in(*owner_of(block)); }

// The kernel may take a moment to forget a thread that has been joined, so one or two more heaps may be made.
TEST_WITH_ENV(the_heap_of_a_thread_that_allocates_to_the_very_end_is_used_again, "RUSSET_HEAP=russet") {
    enum { THREADS = 60 };
    pthread_key_create(&late_key, allocate_in_each_round);
    struct table heaps = {0};
    for (int i = 0; i < THREADS; i++) {
        on_threads(1, ^(int index) { pthread_setspecific(late_key, (void *)(uintptr_t)(index + 1)); });
        table_insert(&heaps, (uintptr_t)heap_of(last_block));
    }
    CHECK(heaps.count < THREADS / 3);
    table_destroy(&heaps);
}

TEST_WITH_ENV(a_nursery_goes_back_once_its_thread_and_its_blocks_are_gone, "RUSSET_HEAP=russet") {
    heap_free(make_block(16, 1)); // or this thread would adopt the other's heap
    on_threads(1, ^(int index) { last_block = make_block(48 + (size_t)index, 1); });
    const struct page *page = page_of(last_block);
    CHECK_EQ(page_state(page), PAGE_NURSERY);
    heap_free(last_block);
    CHECK_EQ(page_state(page), PAGE_CLEAN);
}

// Frees a block from each of two pages by turns, as a queue does with its blocks and their objects.
TEST_WITH_ENV(two_pages_that_want_one_outbox_are_both_returned_in_bulk, "RUSSET_HEAP=russet") {
    enum { SIZE = 1024, COUNT = 2 * OUTBOXES * HEAP_PAGE_SIZE / SIZE, FREED = 10 };
    static void *blocks[COUNT];
    for (size_t i = 0; i < COUNT; i++) blocks[i] = make_block(SIZE, 1);
    void **one = blocks + 20, **other = one; // past the nursery
    while (page_of(*other) == page_of(*one) || page_index_of(*other) % OUTBOXES != page_index_of(*one) % OUTBOXES)
        CHECK(++other < blocks + COUNT - FREED);

    const struct page *first = page_of(*one), *second = page_of(*other);
    on_threads(1, ^(__attribute__((unused)) int index) {
        for (size_t i = 0; i < FREED; i++) {
            heap_free(one[i]);
            heap_free(other[i]);
        }
        CHECK(page_count(&first->returned_count) + page_count(&second->returned_count) <= 1);
    });
    CHECK_EQ(page_count(&first->returned_count), FREED);
    CHECK_EQ(page_count(&second->returned_count), FREED);
}
