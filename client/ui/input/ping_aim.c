#include "client/ui/input/ping_aim.h"

#include "client/scene/scene_pieces.h"

static const float own_reach = 0.8F, reach = 1.5F, stick_cells = 7;
static const float stick_spread = 0.3F; /* It is in cells to the side, for each cell ahead. */

static callout_kind kind_of(const scene_entity *thing) {
    const entity_state *state = &thing->state;
    if (state->kind == KIND_PICKUP ||
        (state->kind == KIND_PIECE && piece_kind_is_objective(state->type)))
        return CALLOUT_OBJECTIVE;
    return thing->hostile && state->health > 0 ? CALLOUT_ENEMY : CALLOUT_PLACE;
}

/* Returns how badly a thing is missed, which is over 1 if it is not meant at all. With no `aim`,
 * the player points right at `from`. */
static float miss_of(const scene_entity *thing, point from, point aim) {
    point way = point_sub(thing->position, from);
    if (point_length(aim) == 0)
        return fminf(point_length(way) / reach,
                     thing->state.kind == KIND_PIECE && piece_contains(thing, from) ? 1 : INFINITY);
    float ahead = way.x * aim.x + way.y * aim.y, aside = fabsf(way.x * aim.y - way.y * aim.x);
    return ahead > own_reach ? aside / (ahead * stick_spread) : INFINITY;
}

/* An enemy is the likelier meaning, where there is one. */
static callout find_ping(const scene *scene, point from, point aim) {
    point place = point_add(from, point_scale(aim, stick_cells));
    callout found = {.kind = CALLOUT_PLACE};
    float least = INFINITY;
    for (int i = 0; i < scene->entities.count + scene->pieces.count; i++) {
        int piece = i - scene->entities.count;
        const scene_entity *thing =
            piece < 0 ? &scene->entities.items[i] : &scene->pieces.items[piece];
        callout_kind kind = kind_of(thing);
        float miss = miss_of(thing, from, aim), cost = miss + (kind == CALLOUT_ENEMY ? 0.0F : 1.0F);
        if (kind != CALLOUT_PLACE && miss <= 1 && cost < least) {
            least = cost;
            found = (callout){(int32_t)kind, .target = thing->state.id};
            place = thing->position;
        }
    }
    const tilemap *map = &scene->terrain->map;
    found.place = point_to_vec2((point){SDL_clamp(place.x, 0, (float)map->width - 0.5F),
                                        SDL_clamp(place.y, 0, (float)map->height - 0.5F)});
    return found;
}

callout ping_at(const scene *scene, point at) {
    callout found = find_ping(scene, at, (point){0});
    bool is_at_self = scene->own && point_distance(scene->own->position, at) < own_reach;
    return is_at_self && found.kind != CALLOUT_ENEMY ? (callout){.kind = CALLOUT_HELP} : found;
}

callout ping_aimed(const player_controls *controls) {
    const scene *scene = controls->scene;
    if (!scene->own || scene->own->state.status & STATUS_DOWNED)
        return (callout){.kind = CALLOUT_HELP};
    const scene_entity *eyes = scene_watched(scene) ? scene_watched(scene) : scene->own;
    return controls->on_pad ? find_ping(scene, eyes->position, controls->aim)
                            : ping_at(scene, controls->pointer);
}
