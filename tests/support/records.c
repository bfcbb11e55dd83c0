#include "tests/support/records.h"

static int32_t randomized(const field *field, int32_t value, rng *rng) {
    switch (rng_below(rng, 4)) {
    case 0: return rng_percent(rng, 50) ? field->low : field->high;
    case 1: return rng_range(rng, field->low, field->high);
    default: { /* Around the largest change that has a short form. */
        int32_t reach = (1 << field->step_bits) / 2 + 2;
        return int_clamp(value + rng_range(rng, -reach, reach), field->low, field->high);
    }
    }
}

void records_randomize(const schema *schema, void *record, int percent, rng *rng) {
    for (const field *field = schema->fields; field < schema->fields + schema->count; field++) {
        int32_t *number = (int32_t *)((char *)record + field->offset);
        if (field->type == FIELD_NUMBER && rng_percent(rng, percent))
            *number = randomized(field, *number, rng);
    }
}

bool records_in_range(const schema *schema, const void *record) {
    for (const field *field = schema->fields; field < schema->fields + schema->count; field++) {
        const int32_t *number = (const int32_t *)((const char *)record + field->offset);
        if (field->type == FIELD_NUMBER && (*number < field->low || *number > field->high))
            return false;
    }
    return true;
}
