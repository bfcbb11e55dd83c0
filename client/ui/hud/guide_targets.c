#include "client/ui/hud/guide_targets.h"

enum { OF_A_KIND_MAX = SQUAD_SIZE_MAX - 1 };
#define NO_ADVICE ADVICE_COUNT
static const float defence_reach = 45; /* A zone that is more cells away would be lost by then. */

static const int most_of_kind[ADVICE_COUNT] = {
    [ADVICE_DELIVER] = 1, [ADVICE_REVIVE] = OF_A_KIND_MAX,
    [ADVICE_RECOVER] = 1, [ADVICE_STOP] = 2,
    [ADVICE_ESCORT] = 1,  [ADVICE_FETCH] = 1,
    [ADVICE_GO] = 2,      [ADVICE_DEFEND] = 1,
    [ADVICE_CAPTURE] = 2, [ADVICE_REGROUP] = OF_A_KIND_MAX};

typedef struct shortlist {
    int count;
    guide_target items[OF_A_KIND_MAX + 1];
} shortlist;

static void consider(shortlist lists[], point from, guide_target candidate) {
    if (candidate.kind == NO_ADVICE)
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
static advice advice_for_carried(const scene *scene, const entity_state *item,
                                 const entity_state *self) {
    const scene_entity *carrier = scene_locate(scene, item->owner);
    if (carrier)
        return are_opponents(self->id, self->team, item->owner, carrier->state.team)
                   ? ADVICE_STOP
                   : ADVICE_ESCORT;
    if (item->team == self->team)
        return ADVICE_STOP;
    return item->team != TEAM_NONE && scene->mode->teams == 2 ? ADVICE_ESCORT : ADVICE_FETCH;
}

static advice advice_for_item(const scene *scene, const scene_entity *item,
                              const entity_state *self, bool carries) {
    bool is_own = item->state.team != TEAM_NONE && item->state.team == self->team;
    if (item->state.owner == self->id || (carries && !is_own))
        return NO_ADVICE;
    if (item->state.owner)
        return advice_for_carried(scene, &item->state, self);
    return !is_own ? ADVICE_FETCH : piece_has_flag(item, PIECE_AWAY) ? ADVICE_RECOVER : NO_ADVICE;
}

static advice advice_for_zone(const scene_entity *zone, const scene_entity *self) {
    if (!is_player_team(self->state.team))
        return NO_ADVICE;
    if (zone->state.team != self->state.team)
        return ADVICE_CAPTURE;
    bool is_attacked = piece_has_flag(zone, PIECE_CONTESTED) || piece_progress(zone) > 0;
    return is_attacked && point_distance(zone->position, self->position) < defence_reach
               ? ADVICE_DEFEND
               : NO_ADVICE;
}

/* An idle item that is counting down is worth setting out for. */
static advice advice_for_piece(const scene *scene, const scene_entity *piece,
                               const scene_entity *self, bool carries) {
    bool is_for_self = piece->state.team == TEAM_NONE || piece->state.team == self->state.team;
    bool is_due = piece->state.type == PIECE_ITEM &&
                  (piece_seconds_left(piece) || scene->head.match.phase == PHASE_WARMUP);
    if (piece_has_flag(piece, PIECE_NEARBY) || (piece_has_flag(piece, PIECE_IDLE) && !is_due))
        return NO_ADVICE;
    switch (piece->state.type) {
    case PIECE_ITEM: return advice_for_item(scene, piece, &self->state, carries);
    case PIECE_ZONE: return advice_for_zone(piece, self);
    case PIECE_GOAL: return carries && is_for_self ? ADVICE_DELIVER : NO_ADVICE;
    case PIECE_WAYPOINT: return ADVICE_GO;
    default: return NO_ADVICE;
    }
}

static advice advice_for_character(const scene_entity *other, const entity_state *self) {
    const entity_state *state = &other->state;
    if (state->kind != KIND_CHARACTER ||
        are_opponents(self->id, self->team, state->id, state->team) || state->id == self->id)
        return NO_ADVICE;
    if (state->status & STATUS_DOWNED)
        return ADVICE_REVIVE;
    return team_is_squad(self->team) && !(state->status & STATUS_DEAD) ? ADVICE_REGROUP : NO_ADVICE;
}

guide_targets guide_targets_of(const scene *scene, const scene_entity *character) {
    shortlist lists[ADVICE_COUNT] = {0};
    bool carries = scene_item_of(scene, character->state.id);
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        consider(lists, character->position,
                 (guide_target){advice_for_piece(scene, piece, character, carries), piece,
                                scene_piece_position(scene, piece)});
    }
    for (int i = 0; i < scene_total(scene); i++) {
        const scene_entity *other = scene_nth(scene, i);
        consider(
            lists, character->position,
            (guide_target){advice_for_character(other, &character->state), other, other->position});
    }
    guide_targets chosen = {0};
    for (int kind = 0; kind < ADVICE_COUNT; kind++)
        for (int i = 0; i < lists[kind].count && chosen.count < GUIDE_TARGETS_MAX; i++)
            chosen.items[chosen.count++] = lists[kind].items[i];
    return chosen;
}
