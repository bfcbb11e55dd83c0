/* What the fuzz targets share. */
#ifndef TESTS_SUPPORT_FUZZ_H
#define TESTS_SUPPORT_FUZZ_H

#include <assert.h>
#include <string.h>

#include "common/base/text.h"
#include "common/map/tilemap.h"
#include "tests/support/scratch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A copy of `valid` with the input laid over it by exclusive or, so that the search starts deep
 * inside a binary format. The caller frees it. */
static inline bytes fuzz_overlay(bytes valid, const uint8_t *data, size_t size) {
    bytes mixed = bytes_copy(valid.data, valid.size);
    for (size_t i = 0; i < size && i < valid.size; i++)
        mixed.data[i] ^= data[i];
    return mixed;
}

static inline bool fuzz_is_clean(const char *text) {
    char again[256];
    text_clean(again, sizeof again, text);
    return strcmp(again, text) == 0;
}

static inline bool fuzz_has_clean_labels(const tilemap *map) {
    for (int i = 0; i < map->markers.count; i++)
        if (!fuzz_is_clean(map->markers.items[i].label))
            return false;
    return true;
}

#endif
