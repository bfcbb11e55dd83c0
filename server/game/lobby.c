#include "server/game/lobby.h"

#include <assert.h>

#include "common/base/text.h"
#include "server/game/combat.h"
#include "server/game/pieces.h"
#include "server/game/roster.h"

enum {
    PADS_MAX = 4,
    TARGETS = 3,
    ALL_READY_TICKS = 3 * TICK_HZ,
    MOST_READY_TICKS = 30 * TICK_HZ, /* One who has wandered off does not keep the rest for ever. */
};

typedef struct lobby_state {
    entity_id launch_pad, ready_counter, waiting_counter, clock;
    int32_t ticks_left; /* It is 0 while too few are ready. */
    int32_t were_all_ready;
    entity_id targets[TARGETS];
} lobby_state;

static_assert(sizeof(lobby_state) <= sizeof(((world *)0)->mode_memory), "it must fit");

static lobby_state *state_of(world *world) {
    return (lobby_state *)world->mode_memory;
}

/* A map that has been edited, and lacks the marker, has it on any floor cell. */
static map_marker find_marker(const world *world, const char *label) {
    const tilemap *map = world_map(world);
    for (int i = 0; i < map->markers.count; i++)
        if (strcmp(map->markers.items[i].label, label) == 0)
            return map->markers.items[i];
    cell first = regions_random_cell(&world->terrain->regions, &(rng){0});
    return (map_marker){MARKER_ZONE, .cells = {first, first}};
}

static entity *add_place(world *world, piece_kind kind, piece_look look, const char *marker_label,
                         const char *label) {
    map_marker marker = find_marker(world, marker_label);
    entity *place = pieces_add_at(world, kind, look, &marker);
    text_clean(place->piece.label, sizeof place->piece.label, label);
    return place;
}

static void add_team_pad(world *world, int32_t team) {
    entity *pad = add_place(world, PIECE_WAYPOINT, PIECE_LOOK_ZONE, team_names[team],
                            mode_team_title(&world->mode_info, team));
    pad->team = team;
    piece_set_flag(pad, PIECE_NEARBY, true);
}

static void begin(world *world) {
    lobby_state *lobby = state_of(world);
    world->mode_info.teams = int_clamp(world->rules.team_count, 2, PADS_MAX);
    for (int i = 0; i < world->mode_info.teams; i++)
        add_team_pad(world, TEAM_A + i);
    add_place(world, PIECE_SIGN, PIECE_LOOK_SIGN, "range", "Range · next robot: {chassis}");
    lobby->launch_pad = add_place(world, PIECE_WAYPOINT, PIECE_LOOK_ZONE, "ready", "Ready")->id;
    lobby->ready_counter = pieces_add_counter(world, "Ready", PIECE_LOOK_NUMBER);
    lobby->waiting_counter = pieces_add_counter(world, "Waiting for", PIECE_LOOK_NUMBER);
    lobby->clock = pieces_add_counter(world, "Launch in", PIECE_LOOK_CLOCK);
}

/* The targets stand in a column down the range, and keep their places. */
static vec2 place_target(world *world, const entity *target) {
    entity_id *targets = state_of(world)->targets;
    int place = 0;
    while (place < TARGETS - 1 && targets[place] && targets[place] != target->id)
        place++;
    targets[place] = target->id;
    cell_box range = find_marker(world, "range").cells;
    return cell_centre((cell){(range.min.x + range.max.x) / 2,
                              range.min.y + (range.max.y - range.min.y) * place / (TARGETS - 1)});
}

/* One who changes chassis stays where it is. */
static vec2 spawn(world *world, const entity *character) {
    const tilemap *map = world_map(world);
    if (!entity_is_player(character))
        return place_target(world, character);
    if (character->spawn_count > 0 && tilemap_is_open(map, cell_at(character->pose.position)))
        return character->pose.position;
    cell middle = {map->width / 2, map->height / 2};
    return cell_centre(regions_random_near(&world->terrain->regions, middle, 2, &world->rng));
}

static int32_t damage(world *world, const entity *victim, const damage_info *attack) {
    (void)world;
    return entity_is_player(victim) ? 0 : attack->damage;
}

static bool touch(world *world, entity *player, entity *touched) {
    if (touched->kind != KIND_PIECE || touched->team == TEAM_NONE ||
        player->character.chosen_team == touched->team)
        return true;
    roster_set_team(world, player, touched->team);
    player->character.chosen_team = touched->team;
    piece_show_to_player(
        pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "You play for %s", touched->piece.label),
        player);
    return true;
}

/* Returns how many ticks there should be until the launch, or 0 if there is to be none yet.
 * Programs are always ready, and have a say only when there are no people. */
static int32_t count_ready(world *world) {
    lobby_state *lobby = state_of(world);
    entity *pad = world_find(world, lobby->launch_pad);
    int people = 0, ready = 0;
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        people += !entity_is(player, STATUS_BOT);
        ready += !entity_is(player, STATUS_BOT) && player->spawn_count > 0 &&
                 box_contains(piece_box(pad), player->pose.position);
    }
    pieces_set_counter(world, lobby->ready_counter, ready);
    pieces_set_counter(world, lobby->waiting_counter, people - ready);
    if (ready == people)
        return world->match.players > 0 ? ALL_READY_TICKS : 0;
    return 2 * ready > people ? MOST_READY_TICKS : 0;
}

static void keep_targets_still(world *world) {
    for (int i = 0; i < TARGETS; i++) {
        entity *target = world_find(world, state_of(world)->targets[i]);
        if (!target)
            continue;
        route_cancel(&target->body.route);
        target->character.leave_at = world->tick + TICK_HZ;
        text_format(target->character.name, NAME_SIZE, "Target %d", i + 1);
    }
}

/* The countdown starts again whenever all are ready, or are so no longer. */
static void tick(world *world) {
    lobby_state *lobby = state_of(world);
    keep_targets_still(world);
    int32_t wait = count_ready(world);
    bool are_all_ready = wait == ALL_READY_TICKS;
    if (wait == 0 || lobby->ticks_left == 0 || are_all_ready != lobby->were_all_ready)
        lobby->ticks_left = wait;
    lobby->were_all_ready = are_all_ready;
    world->finished |= count_down(&lobby->ticks_left);
    piece_set_hidden(world_find(world, lobby->clock), wait == 0);
    pieces_set_counter(world, lobby->clock, (lobby->ticks_left + TICK_HZ - 1) / TICK_HZ);
}

static const char *const changed_rules[] = {
    "respawn_time=1", "spawn_shield=0", "pickup_time=4", "rebuild_time=5",
    "warmup_time=0",  "score_limit=0",  "time_limit=0",  NULL};

const mode lobby_mode = {
    .info = {.name = "lobby",
             .title = "Lobby",
             .start_call = "LOBBY",
             .music = "sandbox",
             .teams = 2,
             .counters = COUNTER_INVITATION},
    .hooks = {.begin = begin, .tick = tick, .spawn = spawn, .damage = damage, .touch = touch},
    .rules = changed_rules,
    .map = "maps/rooms/lobby.csv",
    .npcs = TARGETS,
    .picks_teams = true,
    .peaceful = true,
};
