/* The few things nearest to a player, nearest first. */
#ifndef COMMON_AI_SHORTLIST_H
#define COMMON_AI_SHORTLIST_H

#include <orbyard/policy.h>

#include "common/game/state.h"

typedef struct candidate {
    const entity_state *state; /* It is either this or a shot. */
    const shot_state *shot;
    vec2 gap;    /* From the player to it. */
    int32_t tie; /* Of two that are equally near, the one with less comes first. */
} candidate;

typedef struct shortlist {
    int capacity, count;
    candidate items[ORBYARD_LIST_ROWS_MAX];
} shortlist;

/* An initialiser would clear all the items, which are many. */
static inline void shortlist_begin(shortlist *list, int capacity) {
    list->capacity = capacity;
    list->count = 0;
}

static inline bool candidate_is_nearer(const candidate *a, const candidate *b) {
    int64_t first = vec2_dot(a->gap, a->gap), second = vec2_dot(b->gap, b->gap);
    return first != second ? first < second : a->tie < b->tie;
}

static inline void shortlist_consider(shortlist *list, candidate next) {
    int index = list->count;
    for (; index > 0 && candidate_is_nearer(&next, &list->items[index - 1]); index--)
        if (index < list->capacity)
            list->items[index] = list->items[index - 1];
    if (index < list->capacity)
        list->items[index] = next;
    list->count = int_min(list->count + 1, list->capacity);
}

#endif
