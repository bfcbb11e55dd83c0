#include "client/ui/sound/tension.h"

#include "common/game/flight.h"
#include "common/game/hazard.h"

/* These are in cells. Fighting counts in full when it is close, and not at all when it is far. */
static const float CLOSE = 5, FAR = 16;
/* What the player does or suffers counts this much more, at any distance. */
static const float OWN_WEIGHT = 2;
static const float event_weights[EVENT_TYPE_COUNT] = {
    [EVENT_HIT] = 1,      [EVENT_KILL] = 3,         [EVENT_ACTION] = 0.5F, [EVENT_BLOCK] = 0.5F,
    [EVENT_BLAST] = 0.5F, [EVENT_EXPLOSION] = 0.5F, [EVENT_FIRED] = 0.1F};

enum { LAST_MINUTE = 60, NEAR_LIMIT_PERCENT = 85, FEW_SIDES = 5, LAST_SIDES = 2 };

float tension_fighting(const scene *scene, point listener) {
    entity_id own = scene->head.own.standing.id;
    float sum = 0;
    for (int i = 0; i < scene->event_count; i++) {
        const event *event = &scene->events[i];
        float nearness =
            (FAR - point_distance(point_of(event->position), listener)) / (FAR - CLOSE);
        bool is_own = own && (event->actor == own || event->subject == own);
        sum += event_weights[event->type] * (is_own ? OWN_WEIGHT : fminf(fmaxf(nearness, 0), 1));
    }
    return sum;
}

static bool is_near_score_limit(const scene *scene) {
    const match_state *match = &scene->head.match;
    int32_t best = scene->mode->teams ? 0 : scene->head.standings[0].score;
    for (int i = 0; i < scene->mode->teams; i++)
        best = int_max(best, match->scores[i]);
    /* Rounding down makes the last point count as near, however low the limit. */
    return match->score_limit > 0 && best > 0 &&
           best >= (int64_t)match->score_limit * NEAR_LIMIT_PERCENT / 100;
}

static bool is_standing(const standing *player) {
    return player->id && !(player->status & STATUS_DEAD);
}

static bool are_one_side(const standing *a, const standing *b) {
    return !are_opponents(a->id, a->team, b->id, b->team);
}

/* The standings put the sides that are still in first, so if the last one listed is on such a side
 * there may be any number more. Being few is no drama until half the players have fallen. */
static bool is_down_to(const scene *scene, int few) {
    if (!scene->mode->one_life)
        return false;
    const standing *list = scene->head.standings;
    int players = scene->head.match.players, alive = 0, sides = 0;
    for (int i = 0; i < STANDINGS_MAX; i++) {
        if (!is_standing(&list[i]))
            continue;
        if (players > STANDINGS_MAX && are_one_side(&list[i], &list[STANDINGS_MAX - 1]))
            return false;
        bool counted = false;
        for (int earlier = 0; earlier < i; earlier++)
            counted |= is_standing(&list[earlier]) && are_one_side(&list[earlier], &list[i]);
        alive++;
        sides += !counted;
    }
    return sides > 0 && sides <= few && 2 * alive <= players;
}

static bool is_item_carried(const scene *scene) {
    for (int i = 0; i < scene->pieces.count; i++) {
        const entity_state *piece = &scene->pieces.items[i].state;
        if (piece->type == PIECE_ITEM && piece->owner && !(piece->piece.flags & PIECE_IDLE))
            return true;
    }
    return false;
}

/* A camera has no enemies, so it minds only the hazards that hurt everyone. */
static bool is_in_hazard(const scene *scene, point listener) {
    vec2 place = point_to_vec2(scene->own ? scene->own->position : listener);
    for (int i = 0; i < scene->pieces.count; i++) {
        const entity_state *piece = &scene->pieces.items[i].state;
        int32_t team = scene->own ? scene->own->state.team : piece->team;
        if (hazard_level_of(piece, team) != HAZARD_NONE && box_contains(piece_area(piece), place))
            return true;
    }
    return false;
}

stakes tension_stakes(const scene *scene, point listener) {
    const match_state *match = &scene->head.match;
    if (match->phase != PHASE_PLAYING)
        return STAKES_USUAL;
    if (match->overtime || (match->seconds_left > 0 && match->seconds_left <= LAST_MINUTE) ||
        scene->head.own.body.status & STATUS_CARRYING || is_down_to(scene, LAST_SIDES))
        return STAKES_DECISIVE;
    if (is_near_score_limit(scene) || is_down_to(scene, FEW_SIDES) || is_item_carried(scene) ||
        is_in_hazard(scene, listener))
        return STAKES_RAISED;
    return STAKES_USUAL;
}
