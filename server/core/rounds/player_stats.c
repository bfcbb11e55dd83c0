#include "server/core/rounds/player_stats.h"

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
} awards[STAT_COUNT] = {
#define AWARD(number, name, least, merit) {least, merit},
    STATS(AWARD)
#undef AWARD
};

void player_stats_clear(player_stats *stats) {
    free(stats->by_slot);
    free(stats->leavers.items);
    *stats = (struct player_stats){0};
}

static stat_line *line_of(player_stats *stats, const world *world, const entity *player) {
    if (!stats->by_slot)
        stats->by_slot = NEW_ARRAY(stat_line, world->entity_ids.capacity);
    stat_line *own = &stats->by_slot[id_pool_slot(&world->entity_ids, player->id)];
    if (own->id != player->id)
        *own = (stat_line){.id = player->id};
    return own;
}

/* NULL unless it is a player who is still there. */
static stat_line *find(player_stats *stats, const world *world, entity_id id) {
    const entity *player = world_find(world, id);
    return player && entity_is_player(player) ? line_of(stats, world, player) : NULL;
}

static void add(stat_line *doer, stat_kind done, int32_t amount) {
    if (doer)
        doer->counts[done] = int_min(doer->counts[done] + amount, SCORE_MAX);
}

static void keep_best(stat_line *doer, stat_kind done, int32_t amount) {
    doer->counts[done] = int_max(doer->counts[done], amount);
}

static void credit_kill(player_stats *stats, const world *world, stat_line *doer,
                        const event *kill) {
    const entity *killer = world_find(world, doer->id);
    bool is_alive = kill->amount > 0;
    int32_t whole = entity_whole_health(killer, &world->rules);
    add(doer, STAT_FIRST_KILL, !stats->has_kill);
    add(doer, STAT_REVENGE, doer->killer == kill->subject);
    add(doer, STAT_CLOSE_SHAVES, is_alive && 100 * kill->amount <= CLOSE_SHAVE_PERCENT * whole);
    add(doer, STAT_LAST_WORDS, !is_alive);
    add(doer, STAT_PIT_KILLS, kill->detail == CAUSE_PIT);
    add(doer, STAT_BARREL_KILLS, kill->detail == CAUSE_BARREL);
    keep_best(doer, STAT_STREAK, doer->streak += is_alive);
    for (int i = 0; i < SHOT_KIND_COUNT; i++)
        if (is_alive && (int32_t)shot_defs[i].cause == kill->detail &&
            shot_defs[i].motion != MOTION_LINGERS)
            keep_best(doer, STAT_LONG_SHOT,
                      vec2_distance(killer->pose.position, kill->position) / FIXED_ONE);
    doer->killer = doer->killer == kill->subject ? 0 : doer->killer;
    stats->has_kill = true;
}

static void take_kill(player_stats *stats, const world *world, const event *kill) {
    stat_line *doer = find(stats, world, kill->actor), *victim = find(stats, world, kill->subject);
    if (doer && doer != victim)
        credit_kill(stats, world, doer, kill);
    if (!victim)
        return;
    add(victim, STAT_DEATHS, 1);
    add(victim, STAT_PIT_FALLS, kill->detail == CAUSE_PIT);
    victim->streak = 0;
    victim->killer = kill->actor;
}

/* A zone is taken by all of the team who stand in it. */
static void credit_zone(player_stats *stats, const world *world, const entity *zone) {
    for (int i = 0; zone && i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        if (player->team == zone->team && entity_is_alive(player) &&
            box_contains(piece_box(zone), player->pose.position))
            add(line_of(stats, world, player), STAT_ZONES, 1);
    }
}

static void take_objective(player_stats *stats, const world *world, const event *event) {
    stat_line *doer = find(stats, world, event->actor);
    add(doer, STAT_CAPTURES, event->detail == PIECE_SCORED);
    add(doer, STAT_RETURNS, event->detail == PIECE_RETURNED);
    add(doer, STAT_FUMBLES, event->detail == PIECE_DROPPED);
    if (event->detail == PIECE_CAPTURED && doer)
        add(doer, STAT_ZONES, 1);
    else if (event->detail == PIECE_CAPTURED)
        credit_zone(stats, world, world_find(world, event->subject));
}

static void take_event(player_stats *stats, const world *world, const event *event) {
    stat_line *doer = find(stats, world, event->actor);
    bool is_to_another = event->actor != event->subject;
    switch (event->type) {
    case EVENT_HIT:
        add(doer, STAT_DAMAGE, is_to_another ? event->amount : 0);
        add(find(stats, world, event->subject), STAT_WOUNDS, event->amount);
        break;
    case EVENT_KILL: take_kill(stats, world, event); break;
    case EVENT_OBJECTIVE: take_objective(stats, world, event); break;
    case EVENT_REVIVE: add(doer, STAT_REVIVALS, is_to_another); break;
    case EVENT_ASSIST: add(doer, STAT_ASSISTS, 1); break;
    case EVENT_MEND: add(doer, STAT_MENDING, is_to_another ? event->amount : 0); break;
    case EVENT_ACTION: add(doer, STAT_ACTIONS, event->detail != ACTION_FOLLOW); break;
    case EVENT_BREAK: add(doer, STAT_CRATES, 1); break;
    case EVENT_DASH: add(doer, STAT_DASHES, 1); break;
    case EVENT_PICKUP: add(find(stats, world, event->subject), STAT_PICKUPS, 1); break;
    default: break;
    }
}

void player_stats_take_events(player_stats *stats, const world *world) {
    if (world->match.phase == PHASE_WARMUP)
        stats->events_taken = world->event_count;
    stats->events_taken = world_first_kept_event(world, stats->events_taken);
    while (stats->events_taken < world->event_count)
        take_event(stats, world, world_event(world, stats->events_taken++));
}

void player_stats_note_leave(player_stats *stats, const world *world, entity_id id) {
    const stat_line *own = find(stats, world, id);
    if (own && stats->leavers.count < LEAVERS_MAX)
        LIST_PUSH(stats->leavers, *own);
}

void player_stats_note_return(player_stats *stats, const world *world, entity_id before,
                              const entity *player) {
    for (int i = 0; i < stats->leavers.count; i++) {
        if (stats->leavers.items[i].id != before)
            continue;
        stats->leavers.items[i].id = player->id;
        *line_of(stats, world, player) = stats->leavers.items[i];
        LIST_REMOVE(stats->leavers, i);
        return;
    }
}

typedef struct claim {
    stat_line *claimant;
    stat_kind kind;
    int32_t merit;
} claim;

/* An award is earned by enough of its stat, and by at least half of what anyone did. `best` is 0
 * for one that has been given. */
static claim find_best_claim(player_stats *stats, const world *world,
                             const int32_t best[STAT_COUNT]) {
    claim found = {0};
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        stat_line *own = line_of(stats, world, player);
        for (stat_kind each = STAT_NONE + 1; each < STAT_COUNT && !own->award; each++) {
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

void player_stats_give_awards(player_stats *stats, const world *world) {
    int32_t best[STAT_COUNT] = {0};
    for (int i = 0; i < world->match.players; i++) {
        const stat_line *own = line_of(stats, world, world_player(world, i));
        for (stat_kind each = 0; each < STAT_COUNT; each++)
            best[each] = int_max(best[each], own->counts[each]);
    }
    for (int given = 0; given < AWARDS_MAX; given++) {
        claim won = find_best_claim(stats, world, best);
        if (!won.claimant)
            return;
        won.claimant->award = (int32_t)won.kind;
        best[won.kind] = 0;
    }
}

report_row player_stats_describe(player_stats *stats, const world *world, const entity *player) {
    const stat_line *own = line_of(stats, world, player);
    report_row row = {describe_standing(player),
                      .rank = player->character.rank,
                      .kills = player->character.kills,
                      .captures = own->counts[STAT_CAPTURES],
                      .zones = own->counts[STAT_ZONES],
                      .revivals = own->counts[STAT_REVIVALS],
                      .award = own->award,
                      .amount = own->counts[own->award],
                      .modules = player->character.modules.owned};
    memcpy(row.name, player->character.name, NAME_SIZE);
    return row;
}
