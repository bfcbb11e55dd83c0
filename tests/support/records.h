/* Records filled at random, from their tables. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include "common/base/rng.h"
#include "common/net/state_fields.h"

/* Changes about `percent` of the numbers: by a little, to a limit, or to anything in range. */
void records_randomize(const schema *schema, void *record, int percent, rng *rng);

/* Whether every number is in range. */
bool records_in_range(const schema *schema, const void *record);

#endif
