#include "abi/metadata.h"

#include "base/memory.h"

void *entry_append(struct entry_list **list, uint32_t entry_size) {
    uint32_t count = entry_count(*list);
    // The room doubles whenever the count reaches a power of two.
    if ((count & (count - 1)) == 0)
        *list = memory_resize(*list, 1, sizeof **list + (size_t)entry_size * (count ? 2 * count : 1));
    **list = (struct entry_list){entry_size, count + 1};
    return entry_at(*list, count);
}
