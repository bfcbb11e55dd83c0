/* The parts of an observation that must be asked for, by name. orbyard/policy.h lists them.
 * Training, live play and replays all make them here. */
#ifndef COMMON_AI_EXTRAS_H
#define COMMON_AI_EXTRAS_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

enum { EXTRAS_MAX = 16 };

/* What has been asked for, once it is known to be sound. */
typedef struct extra_list {
    int count;
    struct extra_request {
        const struct extra_def *def;
        int length;
        uint8_t *data;
        size_t size; /* For each player. */
    } items[EXTRAS_MAX];
} extra_list;

bool extras_read(extra_list *list, const orbyard_extra *asked, int count, problem *why);

/* Writes them all for one player, whose place in each array is `index`. `map` is the view's, or one
 * with the same cells that is quicker to read. */
void extras_encode(const extra_list *list, const view *view, const tilemap *map, int index);

#endif
