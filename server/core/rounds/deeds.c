#include "server/core/rounds/deeds.h"

#include "server/game/describe.h"
#include "server/game/pieces.h"

enum {
    LEAVERS_MAX = 1024, /* A round can be endless, so the ones after these start afresh. */
    CLOSE_SHAVE_PERCENT = 15,
    PERSON_MERIT = 70, /* Merit is a percentage of the round's best, and these on top. */
    LUCK_MERIT = 20,
};

static const struct {
    int32_t least, merit;
} awards[DEED_COUNT] = {
#define AWARD(number, name, least, merit) {least, merit},
    DEEDS(AWARD)
#undef AWARD
};

void deeds_clear(deeds *deeds) {
    free(deeds->by_slot);
    free(deeds->leavers.items);
    *deeds = (struct deeds){0};
}

static player_deeds *deeds_of(deeds *deeds, const world *world, const entity *player) {
    if (!deeds->by_slot)
        deeds->by_slot = NEW_ARRAY(player_deeds, world->entity_ids.capacity);
    player_deeds *own = &deeds->by_slot[id_pool_slot(&world->entity_ids, player->id)];
    if (own->id != player->id)
        *own = (player_deeds){.id = player->id};
    return own;
}

/* NULL unless it is a player who is still there. */
static player_deeds *find(deeds *deeds, const world *world, entity_id id) {
    const entity *player = world_find(world, id);
    return player && entity_is_player(player) ? deeds_of(deeds, world, player) : NULL;
}

static void add(player_deeds *doer, deed done, int32_t amount) {
    if (doer)
        doer->counts[done] = int_min(doer->counts[done] + amount, SCORE_MAX);
}

static void keep_best(player_deeds *doer, deed done, int32_t amount) {
    doer->counts[done] = int_max(doer->counts[done], amount);
}

static void credit_kill(deeds *deeds, const world *world, player_deeds *doer, const event *kill) {
    const entity *killer = world_find(world, doer->id);
    bool is_alive = kill->amount > 0;
    int32_t whole = entity_whole_health(killer, &world->rules);
    add(doer, DEED_FIRST_KILL, !deeds->has_kill);
    add(doer, DEED_REVENGE, doer->killer == kill->subject);
    add(doer, DEED_CLOSE_SHAVES, is_alive && 100 * kill->amount <= CLOSE_SHAVE_PERCENT * whole);
    add(doer, DEED_LAST_WORDS, !is_alive);
    add(doer, DEED_PIT_KILLS, kill->detail == CAUSE_PIT);
    add(doer, DEED_BARREL_KILLS, kill->detail == CAUSE_BARREL);
    keep_best(doer, DEED_STREAK, doer->streak += is_alive);
    for (int i = 0; i < SHOT_KIND_COUNT; i++)
        if (is_alive && (int32_t)shot_defs[i].cause == kill->detail &&
            shot_defs[i].motion != MOTION_LINGERS)
            keep_best(doer, DEED_LONG_SHOT,
                      vec2_distance(killer->pose.position, kill->position) / FIXED_ONE);
    doer->killer = doer->killer == kill->subject ? 0 : doer->killer;
    deeds->has_kill = true;
}

static void take_kill(deeds *deeds, const world *world, const event *kill) {
    player_deeds *doer = find(deeds, world, kill->actor),
                 *victim = find(deeds, world, kill->subject);
    if (doer && doer != victim)
        credit_kill(deeds, world, doer, kill);
    if (!victim)
        return;
    add(victim, DEED_DEATHS, 1);
    add(victim, DEED_PIT_FALLS, kill->detail == CAUSE_PIT);
    victim->streak = 0;
    victim->killer = kill->actor;
}

/* A zone is taken by all of the team who stand in it. */
static void credit_zone(deeds *deeds, const world *world, const entity *zone) {
    for (int i = 0; zone && i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        if (player->team == zone->team && entity_is_alive(player) &&
            box_contains(piece_box(zone), player->pose.position))
            add(deeds_of(deeds, world, player), DEED_ZONES, 1);
    }
}

static void take_objective(deeds *deeds, const world *world, const event *event) {
    player_deeds *doer = find(deeds, world, event->actor);
    add(doer, DEED_CAPTURES, event->detail == PIECE_SCORED);
    add(doer, DEED_RETURNS, event->detail == PIECE_RETURNED);
    add(doer, DEED_FUMBLES, event->detail == PIECE_DROPPED);
    if (event->detail == PIECE_CAPTURED && doer)
        add(doer, DEED_ZONES, 1);
    else if (event->detail == PIECE_CAPTURED)
        credit_zone(deeds, world, world_find(world, event->subject));
}

static void take_event(deeds *deeds, const world *world, const event *event) {
    player_deeds *doer = find(deeds, world, event->actor);
    bool is_to_another = event->actor != event->subject;
    switch (event->type) {
    case EVENT_HIT:
        add(doer, DEED_DAMAGE, is_to_another ? event->amount : 0);
        add(find(deeds, world, event->subject), DEED_WOUNDS, event->amount);
        break;
    case EVENT_KILL: take_kill(deeds, world, event); break;
    case EVENT_OBJECTIVE: take_objective(deeds, world, event); break;
    case EVENT_REVIVE: add(doer, DEED_REVIVALS, is_to_another); break;
    case EVENT_ASSIST: add(doer, DEED_ASSISTS, 1); break;
    case EVENT_MEND: add(doer, DEED_MENDING, is_to_another ? event->amount : 0); break;
    case EVENT_ACTION: add(doer, DEED_ACTIONS, event->detail != ACTION_FOLLOW); break;
    case EVENT_BREAK: add(doer, DEED_CRATES, 1); break;
    case EVENT_DASH: add(doer, DEED_DASHES, 1); break;
    case EVENT_PICKUP: add(find(deeds, world, event->subject), DEED_PICKUPS, 1); break;
    default: break;
    }
}

void deeds_take_events(deeds *deeds, const world *world) {
    if (world->match.phase == PHASE_WARMUP)
        deeds->events_taken = world->event_count;
    if (deeds->events_taken < world->event_count - world->event_capacity)
        deeds->events_taken = world->event_count - world->event_capacity;
    while (deeds->events_taken < world->event_count)
        take_event(deeds, world, world_event(world, deeds->events_taken++));
}

void deeds_note_leave(deeds *deeds, const world *world, entity_id id) {
    const player_deeds *own = find(deeds, world, id);
    if (own && deeds->leavers.count < LEAVERS_MAX)
        LIST_PUSH(deeds->leavers, *own);
}

void deeds_note_return(deeds *deeds, const world *world, entity_id before, const entity *player) {
    for (int i = 0; i < deeds->leavers.count; i++) {
        if (deeds->leavers.items[i].id != before)
            continue;
        deeds->leavers.items[i].id = player->id;
        *deeds_of(deeds, world, player) = deeds->leavers.items[i];
        LIST_REMOVE(deeds->leavers, i);
        return;
    }
}

typedef struct claim {
    player_deeds *claimant;
    deed deed;
    int32_t merit;
} claim;

/* An award is earned by enough of its deed, and by at least half of what anyone did. `best` is 0
 * for one that has been given. */
static claim find_best_claim(deeds *deeds, const world *world, const int32_t best[DEED_COUNT]) {
    claim found = {0};
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        player_deeds *own = deeds_of(deeds, world, player);
        for (deed each = DEED_NONE + 1; each < DEED_COUNT && !own->award; each++) {
            int32_t count = own->counts[each];
            if (!best[each] || count < awards[each].least || 2 * count < best[each])
                continue;
            int32_t merit = 100 * count / best[each] + awards[each].merit +
                            (entity_is(player, STATUS_BOT) ? 0 : PERSON_MERIT) +
                            rng_below(&(rng){world_spare_seed(world) + each}, LUCK_MERIT);
            found = merit > found.merit ? (claim){own, each, merit} : found;
        }
    }
    return found;
}

void deeds_give_awards(deeds *deeds, const world *world) {
    int32_t best[DEED_COUNT] = {0};
    for (int i = 0; i < world->match.players; i++) {
        const player_deeds *own = deeds_of(deeds, world, world_player(world, i));
        for (deed each = 0; each < DEED_COUNT; each++)
            best[each] = int_max(best[each], own->counts[each]);
    }
    for (int given = 0; given < AWARDS_MAX; given++) {
        claim won = find_best_claim(deeds, world, best);
        if (!won.claimant)
            return;
        won.claimant->award = (int32_t)won.deed;
        best[won.deed] = 0;
    }
}

report_row deeds_describe(deeds *deeds, const world *world, const entity *player) {
    const player_deeds *own = deeds_of(deeds, world, player);
    report_row row = {describe_standing(player),
                      .rank = player->character.rank,
                      .kills = player->character.kills,
                      .captures = own->counts[DEED_CAPTURES],
                      .zones = own->counts[DEED_ZONES],
                      .revivals = own->counts[DEED_REVIVALS],
                      .award = own->award,
                      .amount = own->counts[own->award]};
    memcpy(row.name, player->character.name, NAME_SIZE);
    return row;
}
