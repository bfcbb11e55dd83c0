/* Teams hold zones, score for each every second, and respawn at them. */
#include "common/map/station.h"
#include "server/game/bases.h"
#include "server/game/roster.h"
#include "server/game/scoring.h"
#include "server/game/spawning.h"
#include "server/game/targets.h"
#include "server/game/zones.h"

enum {
    CONTROL_TEAMS_MAX = 4,
    CAPTURE_POINTS = 2,
    SECONDS_TO_WIN = 200, /* For a team that holds every zone. */
    FEW_ZONES = 7,        /* With more, the fate of a far one is no news. */
};

typedef struct control_state {
    int32_t open_zones, planned_zones;
} control_state;

static control_state *state_of(world *world) {
    return (control_state *)world->mode_memory;
}

static int open_zones(const world *world) {
    return ((const control_state *)world->mode_memory)->open_zones;
}

/* The zones follow the bases in the world's list of pieces, and the open ones come first. */
static entity *zone_at(world *world, int index) {
    return world_piece(world, world->mode_info.teams + index);
}

static void set_open(entity *zone, bool open) {
    piece_set_hidden(zone, !open);
    piece_set_flag(zone, PIECE_IDLE, !open);
}

/* Zones are planned for a full server, and open as the crowd grows. */
static void begin(world *world) {
    marker_plan plan;
    bases_begin(world,
                (marker_wants){CONTROL_TEAMS_MAX, .zones = station_zones_for(world->max_players)},
                &plan);
    for (int i = 0; i < plan.zone_count; i++) {
        plan.zones[i].team = TEAM_NONE;
        set_open(pieces_add_at(world, PIECE_ZONE, PIECE_LOOK_ZONE, &plan.zones[i]),
                 i < plan.first_zones);
    }
    *state_of(world) = (control_state){plan.first_zones, plan.zone_count};
}

/* Returns how many should be open, which is a whole number of groups. */
static int zones_wanted(const world *world) {
    const control_state *control = (const control_state *)world->mode_memory;
    int wanted = control->open_zones, group = world->mode_info.teams;
    while (wanted + group <=
           int_min(station_zones_for(world->most_players), control->planned_zones))
        wanted += group;
    return wanted;
}

static void open_more_zones(world *world) {
    int32_t *open = &state_of(world)->open_zones, wanted = zones_wanted(world);
    if (*open < wanted && world->match.phase == PHASE_PLAYING && world->play_ticks > 0)
        pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "More zones have opened");
    for (; *open < wanted; ++*open)
        set_open(zone_at(world, *open), true);
}

/* Returns the team whose base is much the nearest, or TEAM_NONE. */
static int32_t home_team_of(const world *world, const entity *zone) {
    fixed least = INT32_MAX / 4, next = least;
    int32_t nearest = TEAM_NONE;
    for (int i = 0; i < world->mode_info.teams; i++) {
        fixed distance = vec2_distance(world_piece(world, i)->pose.position, zone->pose.position);
        nearest = distance < least ? TEAM_A + i : nearest;
        next = int_min(next, int_max(distance, least));
        least = int_min(least, distance);
    }
    return 3 * least < 2 * next ? nearest : TEAM_NONE;
}

/* On a large map each team starts with as many of the zones on its side as every other has, so that
 * the round does not open with a long march. */
static void start(world *world) {
    open_more_zones(world);
    int at_home[TEAM_COUNT] = {0}, given[TEAM_COUNT] = {0}, fewest = INT32_MAX;
    for (int i = 0; i < open_zones(world); i++)
        at_home[home_team_of(world, zone_at(world, i))]++;
    for (int i = 0; i < world->mode_info.teams; i++)
        fewest = int_min(fewest, at_home[TEAM_A + i]);
    for (int i = 0; i < open_zones(world) && open_zones(world) > FEW_ZONES; i++) {
        int32_t team = home_team_of(world, zone_at(world, i));
        if (given[team]++ < fewest)
            zone_at(world, i)->team = team;
    }
}

static void tick(world *world) {
    if (world->tick % TICK_HZ != 0)
        return;
    open_more_zones(world);
    for (int i = 0; i < open_zones(world); i++)
        roster_award_team(world, zone_at(world, i)->team, 1);
}

/* The base and each secure zone are equally likely. */
static vec2 spawn(world *world, const entity *character) {
    const entity *chosen = NULL;
    int places = 1;
    for (int i = 0; i < open_zones(world) && is_player_team(character->team); i++)
        if (zone_is_secure(zone_at(world, i), character->team) &&
            rng_below(&world->rng, ++places) == 0)
            chosen = zone_at(world, i);
    if (!chosen && !is_player_team(character->team))
        return spawning_find_safe(world, character);
    return spawning_find_around(world, character,
                                chosen ? chosen : world_piece(world, character->team - TEAM_A),
                                world->team_sizes[character->team] / places);
}

static void objective(world *world, entity *zone, piece_change change, entity *actor) {
    (void)actor;
    if (change != PIECE_CAPTURED)
        return;
    grid_search search = grid_within(&world->collider_grid, piece_box(zone));
    for (const entity *inside; (inside = targets_next_inside(world, &search));)
        if (inside->team == zone->team)
            roster_award_player(world, inside->id, CAPTURE_POINTS);
    entity *notice =
        pieces_notice(world, PIECE_LOOK_CAPTURED, zone->team, "%s took %s",
                      mode_team_title(&world->mode_info, zone->team), zone->piece.label);
    if (open_zones(world) > FEW_ZONES)
        piece_show_near(notice, zone->pose.position);
}

/* With more teams, each can hope for a smaller share. */
static int32_t score_limit(const world *world) {
    int32_t zones = zones_wanted(world);
    return scoring_round_limit(SECONDS_TO_WIN * zones * 3 / (world->mode_info.teams + 1));
}

static const char *const changed_rules[] = {"score_limit=200", "scaled_limit=1", "respawn_time=4",
                                            "team_count=0", NULL};

const mode control_mode = {
    .info = {.name = "control",
             .title = "Control",
             .goal = "Stand in the zones to take them. Each one scores every second.",
             .start_call = "TAKE THE ZONES",
             .music = "fight",
             .teams = 2,
             .counters = COUNTER_CLOCK | COUNTER_TEAMS,
             .plays_for_goal = true},
    .hooks = {.begin = begin,
              .start = start,
              .tick = tick,
              .spawn = spawn,
              .death = scoring_award_killer,
              .objective = objective,
              .score_limit = score_limit,
              .outcome = scoring_best_team},
    .rules = changed_rules,
    .map = "junction",
    .bots = 7,
    .map_players = 20,
    .gathers = true,
};
