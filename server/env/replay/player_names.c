#include "server/env/replay/player_names.h"

#include <string.h>

void player_names_free(player_names *names) {
    free(names->sorted.items);
    free(names->ids.items);
}

player_name *player_names_get(player_names *names, const char *text) {
    int low = 0, high = names->sorted.count;
    while (low < high) {
        int middle = (low + high) / 2, order = strcmp(text, names->sorted.items[middle].text);
        if (order == 0)
            return &names->sorted.items[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    size_t length = strlen(text);
    if (length >= LABEL_SIZE || names->sorted.count == ENTITY_SLOTS_MAX)
        return NULL;
    LIST_RESERVE(names->sorted, names->sorted.count + 1);
    player_name *added = &names->sorted.items[low];
    memmove(added + 1, added, (size_t)(names->sorted.count++ - low) * sizeof *added);
    *added = (player_name){0};
    memcpy(added->text, text, length + 1);
    return added;
}

static int by_id(const void *a, const void *b) {
    return *(const entity_id *)a - *(const entity_id *)b;
}

static bool has_same_players(const replay_frame *a, const replay_frame *b) {
    return a->standings.count == b->standings.count && a->names.count == b->names.count &&
           memcmp(a->names.items, b->names.items, (size_t)a->names.count * sizeof(replay_name)) ==
               0;
}

/* Pieces and other characters have names too, but only players have standings. */
void player_names_update(player_names *names, const replay_frame *before, const replay_frame *now) {
    if (now->names.count == 0 || now->standings.count == 0 || has_same_players(before, now))
        return;
    size_t count = (size_t)now->standings.count;
    entity_id *ids = LIST_RESERVE(names->ids, now->standings.count);
    for (size_t i = 0; i < count; i++)
        ids[i] = now->standings.items[i].id;
    qsort(ids, count, sizeof *ids, by_id);
    for (const replay_name *each = now->names.items; each < now->names.items + now->names.count;
         each++) {
        if (!each->id || !bsearch(&each->id, ids, count, sizeof *ids, by_id))
            continue;
        player_name *known = player_names_get(names, each->text);
        if (known)
            known->id = each->id;
    }
}
