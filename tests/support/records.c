#include "tests/support/records.h"

static int32_t stirred(const field *row, int32_t value, rng *random) {
    switch (rng_below(random, 4)) {
    case 0: return rng_percent(random, 50) ? row->low : row->high;
    case 1: return rng_range(random, row->low, row->high);
    default: { /* Around the largest change that has a short form. */
        int32_t reach = (1 << row->step_bits) / 2 + 2;
        return int_clamp(value + rng_range(random, -reach, reach), row->low, row->high);
    }
    }
}

void records_stir(const schema *table, void *record, int percent, rng *random) {
    for (const field *row = table->fields; row < table->fields + table->count; row++) {
        int32_t *number = (int32_t *)((char *)record + row->offset);
        if (row->type == FIELD_NUMBER && rng_percent(random, percent))
            *number = stirred(row, *number, random);
    }
}

bool records_in_range(const schema *table, const void *record) {
    for (const field *row = table->fields; row < table->fields + table->count; row++) {
        const int32_t *number = (const int32_t *)((const char *)record + row->offset);
        if (row->type == FIELD_NUMBER && (*number < row->low || *number > row->high))
            return false;
    }
    return true;
}
