#include "server/game/zones.h"

#include "server/game/targets.h"

enum {
    COUNT_TICKS = TICK_HZ / 10, /* Those in a zone are counted this often. */
    PROGRESS_FULL = 1 << 20,
    VALUE_STEP = 4, /* Every change is sent to everyone, so they are kept few. */
    LEAD_MAX = 3,   /* A larger majority takes a zone no faster. */
};

typedef struct majority {
    int32_t team; /* It is TEAM_NONE if the zone is empty, or the largest two are equal. */
    int lead, teams;
} majority;

static majority count_players(world *world, const entity *zone) {
    int counts[TEAM_COUNT] = {0}, most = 0, next = 0;
    grid_search search = grid_within(&world->collider_grid, piece_box(zone));
    for (const entity *inside; (inside = targets_next_inside(world, &search));)
        if (entity_is_player(inside) && is_player_team(inside->team))
            counts[inside->team]++;
    majority found = {.team = TEAM_NONE};
    for (int32_t team = TEAM_A; team < TEAM_ENEMY; team++) {
        found.teams += counts[team] > 0;
        found.team = counts[team] > most ? team : found.team;
        next = int_max(next, int_min(counts[team], most));
        most = int_max(most, counts[team]);
    }
    found.lead = most - next;
    found.team = found.lead > 0 ? found.team : TEAM_NONE;
    return found;
}

/* A zone that is held takes half as long again, and a lead of three halves the time. */
static int32_t progress_for(const world *world, const entity *zone, int lead) {
    int32_t usual = PROGRESS_FULL * COUNT_TICKS / world->rules.zone_time;
    return usual * (1 + int_min(lead, LEAD_MAX)) / (zone->team == TEAM_NONE ? 2 : 3);
}

void zone_step(world *world, entity *zone) {
    if ((world->tick + zone->id) % COUNT_TICKS != 0 || piece_is(zone, PIECE_IDLE) ||
        world->match.phase != PHASE_PLAYING)
        return;
    piece *self = &zone->piece;
    majority here = count_players(world, zone);
    piece_set_flag(zone, PIECE_CONTESTED, here.teams > 1);
    if (self->progress == 0 && here.team != zone->team)
        self->state.rival = here.team;
    if (here.team != TEAM_NONE && here.team == self->state.rival)
        self->progress += progress_for(world, zone, here.lead);
    else if (here.team != TEAM_NONE || here.teams == 0)
        self->progress = int_max(self->progress - progress_for(world, zone, here.lead), 0);
    bool is_taken = self->progress >= PROGRESS_FULL;
    if (is_taken) {
        zone->team = self->state.rival;
        self->progress = 0;
    }
    if (self->progress == 0)
        self->state.rival = TEAM_NONE;
    self->state.value =
        self->progress * (PIECE_PROGRESS_FULL / VALUE_STEP) / PROGRESS_FULL * VALUE_STEP;
    if (is_taken)
        piece_report(world, zone, PIECE_CAPTURED, NULL);
}
