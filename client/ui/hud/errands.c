#include "client/ui/hud/errands.h"

enum { OF_A_KIND_MAX = SQUAD_SIZE_MAX - 1 };
#define NO_ERRAND ERRAND_KIND_COUNT
static const float defence_reach = 45; /* A zone that is more cells away would be lost by then. */

static const int most_of_kind[ERRAND_KIND_COUNT] = {
    [ERRAND_DELIVER] = 1, [ERRAND_REVIVE] = OF_A_KIND_MAX,
    [ERRAND_RECOVER] = 1, [ERRAND_STOP] = 2,
    [ERRAND_ESCORT] = 1,  [ERRAND_FETCH] = 1,
    [ERRAND_GO] = 2,      [ERRAND_DEFEND] = 1,
    [ERRAND_CAPTURE] = 2, [ERRAND_REGROUP] = OF_A_KIND_MAX};

typedef struct shortlist {
    int count;
    errand items[OF_A_KIND_MAX + 1];
} shortlist;

static void consider(shortlist lists[], point from, errand candidate) {
    if (candidate.kind == NO_ERRAND)
        return;
    shortlist *list = &lists[candidate.kind];
    int place = list->count;
    for (; place > 0 &&
           point_distance(list->items[place - 1].at, from) > point_distance(candidate.at, from);
         place--)
        list->items[place] = list->items[place - 1];
    list->items[place] = candidate;
    list->count = int_min(list->count + 1, most_of_kind[candidate.kind]);
}

/* A carrier who is out of view is not known, but nobody carries off its own team's item. */
static errand_kind errand_for_carried(const scene *scene, const entity_state *item,
                                      const entity_state *self) {
    const scene_entity *carrier = scene_locate(scene, item->owner);
    if (carrier)
        return are_opponents(self->id, self->team, item->owner, carrier->state.team)
                   ? ERRAND_STOP
                   : ERRAND_ESCORT;
    if (item->team == self->team)
        return ERRAND_STOP;
    return item->team != TEAM_NONE && scene->mode->teams == 2 ? ERRAND_ESCORT : ERRAND_FETCH;
}

static errand_kind errand_for_item(const scene *scene, const scene_entity *item,
                                   const entity_state *self, bool carries) {
    bool is_own = item->state.team != TEAM_NONE && item->state.team == self->team;
    if (item->state.owner == self->id || (carries && !is_own))
        return NO_ERRAND;
    if (item->state.owner)
        return errand_for_carried(scene, &item->state, self);
    return !is_own ? ERRAND_FETCH : piece_has_flag(item, PIECE_AWAY) ? ERRAND_RECOVER : NO_ERRAND;
}

static errand_kind errand_for_zone(const scene_entity *zone, const scene_entity *self) {
    if (!is_player_team(self->state.team))
        return NO_ERRAND;
    if (zone->state.team != self->state.team)
        return ERRAND_CAPTURE;
    bool is_attacked = piece_has_flag(zone, PIECE_CONTESTED) || piece_progress(zone) > 0;
    return is_attacked && point_distance(zone->position, self->position) < defence_reach
               ? ERRAND_DEFEND
               : NO_ERRAND;
}

/* An idle item that is counting down is worth setting out for. */
static errand_kind errand_for_piece(const scene *scene, const scene_entity *piece,
                                    const scene_entity *self, bool carries) {
    bool is_for_self = piece->state.team == TEAM_NONE || piece->state.team == self->state.team;
    bool is_due = piece->state.type == PIECE_ITEM &&
                  (piece_seconds_left(piece) || scene->head.match.phase == PHASE_WARMUP);
    if (piece_has_flag(piece, PIECE_NEARBY) || (piece_has_flag(piece, PIECE_IDLE) && !is_due))
        return NO_ERRAND;
    switch (piece->state.type) {
    case PIECE_ITEM: return errand_for_item(scene, piece, &self->state, carries);
    case PIECE_ZONE: return errand_for_zone(piece, self);
    case PIECE_GOAL: return carries && is_for_self ? ERRAND_DELIVER : NO_ERRAND;
    case PIECE_WAYPOINT: return ERRAND_GO;
    default: return NO_ERRAND;
    }
}

static errand_kind errand_for_character(const scene_entity *other, const entity_state *self) {
    const entity_state *state = &other->state;
    if (state->kind != KIND_CHARACTER ||
        are_opponents(self->id, self->team, state->id, state->team) || state->id == self->id)
        return NO_ERRAND;
    if (state->status & STATUS_DOWNED)
        return ERRAND_REVIVE;
    return team_is_squad(self->team) && !(state->status & STATUS_DEAD) ? ERRAND_REGROUP : NO_ERRAND;
}

errands errands_of(const scene *scene, const scene_entity *character) {
    shortlist lists[ERRAND_KIND_COUNT] = {0};
    bool carries = scene_item_of(scene, character->state.id);
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        consider(lists, character->position,
                 (errand){errand_for_piece(scene, piece, character, carries), piece,
                          scene_piece_position(scene, piece)});
    }
    for (int i = 0; i < scene_total(scene); i++) {
        const scene_entity *other = scene_nth(scene, i);
        consider(lists, character->position,
                 (errand){errand_for_character(other, &character->state), other, other->position});
    }
    errands chosen = {0};
    for (int kind = 0; kind < ERRAND_KIND_COUNT; kind++)
        for (int i = 0; i < lists[kind].count && chosen.count < ERRANDS_MAX; i++)
            chosen.items[chosen.count++] = lists[kind].items[i];
    return chosen;
}
