#include "common/ai/observation.h"

#include <string.h>

#include "common/ai/features.h"

enum { NEAREST = 4, INDEX_BITS = 18, TIE_BITS = 12 };

/* The nearest few things of one channel, as sorted keys: the squared distance, then a tie-break
 * that no list's order affects, then the place in the view. Shots are numbered after entities. */
typedef struct shortlist {
    uint64_t keys[NEAREST];
} shortlist;

typedef struct survey {
    const view *seen;
    box area;
    cell corner; /* Of the grid. */
    orbyard_grid *cells;
    shortlist lists[ORBYARD_CHANNELS];
} survey;

static void shortlist_offer(shortlist *list, uint64_t key) {
    for (int i = 0; i < NEAREST; i++) {
        uint64_t held = list->keys[i];
        list->keys[i] = key < held ? key : held;
        key = key < held ? held : key;
    }
}

/* -1 if there are not so many. */
static int shortlist_index(const shortlist *list, int place) {
    uint64_t key = list->keys[place];
    return key == UINT64_MAX ? -1 : (int)(key & ((1 << INDEX_BITS) - 1));
}

static void draw_walls(const survey *now) {
    const tilemap *map = &now->seen->ground->map;
    memset(now->cells, 0, sizeof *now->cells);
    memset(now->cells->cells[ORBYARD_CHANNEL_WALLS], 1, sizeof now->cells->cells[0]);
    cell first = {int_max(now->corner.x, 0), int_max(now->corner.y, 0)};
    cell end = {int_min(now->corner.x + ORBYARD_GRID_SIDE, map->width),
                int_min(now->corner.y + ORBYARD_GRID_SIDE, map->height)};
    for (int y = first.y; y < end.y && first.x < end.x; y++)
        memcpy(
            &now->cells->cells[ORBYARD_CHANNEL_WALLS][y - now->corner.y][first.x - now->corner.x],
            &map->wall[tilemap_index(map, (cell){first.x, y})], (size_t)(end.x - first.x));
}

static void note(survey *now, orbyard_channel channel, vec2 position, int32_t tie, int index) {
    if (!box_contains(now->area, position))
        return;
    vec2 gap = vec2_sub(position, now->seen->own.pose.position);
    uint64_t key =
        (uint64_t)vec2_dot(gap, gap) << TIE_BITS | (uint64_t)(tie & ((1 << TIE_BITS) - 1));
    shortlist_offer(&now->lists[channel], key << INDEX_BITS | (uint64_t)index);
    unsigned column = (unsigned)(cell_at(position).x - now->corner.x);
    unsigned row = (unsigned)(cell_at(position).y - now->corner.y);
    if (now->cells && column < ORBYARD_GRID_SIDE && row < ORBYARD_GRID_SIDE)
        now->cells->cells[channel][row][column] = 1;
}

static void note_entities(survey *now) {
    const view *seen = now->seen;
    for (int i = 0; i < seen->entities.count; i++) {
        const entity_state *other = &seen->entities.items[i];
        orbyard_channel channel;
        if (other->kind == KIND_PICKUP)
            channel = ORBYARD_CHANNEL_PICKUPS;
        else if (other->kind == KIND_MISSILE && view_is_opponent(seen, other->owner, other->team))
            channel = ORBYARD_CHANNEL_THREATS;
        else if (other->health == 0 || other->id == seen->own.standing.id)
            continue;
        else
            channel = view_is_opponent(seen, other->id, other->team) ? ORBYARD_CHANNEL_OPPONENTS
                                                                     : ORBYARD_CHANNEL_ALLIES;
        note(now, channel, other->pose.position, other->id, i);
    }
}

static void note_shots(survey *now) {
    const view *seen = now->seen;
    for (int i = 0; i < seen->shots.count; i++) {
        const shot_state *shot = &seen->shots.items[i];
        if (view_is_opponent(seen, shot->owner, shot->team))
            note(now, ORBYARD_CHANNEL_THREATS, shot->position,
                 shot->velocity.x * 61 + shot->velocity.y, seen->entities.count + i);
    }
}

static shot_state threat_at(const view *seen, int index) {
    if (index >= seen->entities.count)
        return seen->shots.items[index - seen->entities.count];
    const pose *missile = &seen->entities.items[index].pose;
    return (shot_state){
        .position = missile->position, .velocity = missile->velocity, .half_size = MISSILE_HALF_SIZE};
}

static void list_figures(const view *seen, const shortlist *list, orbyard_figure_features *rows,
                         int count) {
    for (int i = 0, index; i < count && (index = shortlist_index(list, i)) >= 0; i++)
        rows[i] = features_of_figure(seen, &seen->entities.items[index]);
}

static void list_features(const survey *now, orbyard_features *features) {
    const view *seen = now->seen;
    const shortlist *threats = &now->lists[ORBYARD_CHANNEL_THREATS];
    const shortlist *pickups = &now->lists[ORBYARD_CHANNEL_PICKUPS];
    memset(features, 0, sizeof *features);
    features->own = features_of_own(seen);
    features->match = features_of_match(seen);
    list_figures(seen, &now->lists[ORBYARD_CHANNEL_OPPONENTS], features->opponents,
                 COUNT_OF(features->opponents));
    list_figures(seen, &now->lists[ORBYARD_CHANNEL_ALLIES], features->allies,
                 COUNT_OF(features->allies));
    for (int i = 0; i < COUNT_OF(features->threats) && shortlist_index(threats, i) >= 0; i++) {
        shot_state threat = threat_at(seen, shortlist_index(threats, i));
        features->threats[i] = features_of_threat(seen, &threat);
    }
    for (int i = 0; i < COUNT_OF(features->pickups) && shortlist_index(pickups, i) >= 0; i++)
        features->pickups[i] =
            features_of_pickup(seen, &seen->entities.items[shortlist_index(pickups, i)]);
}

entity_id observation_encode(const view *seen, orbyard_grid *cells, orbyard_features *features) {
    cell centre = cell_at(seen->own.pose.position);
    survey now = {.seen = seen,
                  .area = rules_view_area(seen->rules, seen->own.pose.position),
                  .corner = {centre.x - ORBYARD_GRID_RADIUS, centre.y - ORBYARD_GRID_RADIUS},
                  .cells = cells};
    memset(now.lists, 0xff, sizeof now.lists);
    if (cells)
        draw_walls(&now);
    note_entities(&now);
    note_shots(&now);
    if (features)
        list_features(&now, features);
    int nearest = shortlist_index(&now.lists[ORBYARD_CHANNEL_OPPONENTS], 0);
    return nearest < 0 ? 0 : seen->entities.items[nearest].id;
}
