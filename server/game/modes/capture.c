/* Each team guards a power core, and scores by carrying another team's to its own stand. */
#include "common/base/text.h"
#include "server/game/bases.h"
#include "server/game/character.h"
#include "server/game/items.h"
#include "server/game/roster.h"
#include "server/game/scoring.h"

enum { CAPTURE_TEAMS_MAX = 4, CAPTURE_POINTS = 5, RETURN_POINTS = 2, STAND_RADIUS = FIXED_ONE };

enum { USUAL_TEAM = 4, CROWDED_TEAM = 12 };
enum { PART_BASE, PART_CORE, PART_STAND, PART_COUNT };
enum { RUN_LENGTH }; /* The mode remembers only this. */

static const char *title_of(const world *world, int32_t team) {
    return mode_team_title(&world->mode_info, team);
}

static void add_core(world *world, map_marker marker) {
    text_format(marker.label, sizeof marker.label, "%s core", title_of(world, marker.team));
    entity *core = pieces_add_at(world, PIECE_ITEM, PIECE_LOOK_CORE, &marker);
    piece_set_flag(core, PIECE_IDLE, true);
    text_format(marker.label, sizeof marker.label, "%s stand", title_of(world, marker.team));
    pieces_add(world,
               &(piece_def){PIECE_GOAL, marker.label, box_square(core->piece.home, STAND_RADIUS),
                            .team = marker.team});
}

/* It goes by the path, which a teleporter may make far shorter than a straight line. */
static fixed measure_run(world *world, const marker_plan *plan) {
    path way = path_find(world->finder, world->terrain,
                         &(path_query){plan->cores[0].cells.min, plan->cores[1].cells.min,
                                       .max_visits = PATH_VISITS_PROMPT});
    return int_min(way.count, MAP_SIZE_MAX) * FIXED_ONE;
}

static void begin(world *world) {
    marker_plan plan;
    bases_begin(world, (marker_wants){CAPTURE_TEAMS_MAX, .cores = true}, &plan);
    for (int i = 0; i < world->mode_info.teams; i++)
        add_core(world, plan.cores[i]);
    world->mode_memory[RUN_LENGTH] = measure_run(world, &plan);
}

static void start(world *world) {
    for (int i = 0; i < world->piece_count; i++)
        piece_set_flag(world_piece(world, i), PIECE_IDLE, false);
}

/* The bases come first in the world's list of pieces, and then each team's core and stand. */
static entity *piece_of(world *world, int team, int part) {
    return world_piece(
        world, part == PART_BASE ? team : world->mode_info.teams + 2 * team + part - PART_CORE);
}

static void swap_places(entity *a, entity *b) {
    entity was = *a;
    entity_teleport(a, b->pose.position);
    a->piece.home = b->piece.home;
    a->piece.state.half_size = b->piece.state.half_size;
    entity_teleport(b, was.pose.position);
    b->piece.home = was.piece.home;
    b->piece.state.half_size = was.piece.state.half_size;
}

/* Few maps are the same from more than two sides, so such teams play as long from each base. */
static void tick(world *world) {
    int teams = world->mode_info.teams;
    int32_t whole = world->rules.time_limit ? world->rules.time_limit : rules_default().time_limit;
    if (teams == 2 || world->match.phase != PHASE_PLAYING || world->match.overtime ||
        world->play_ticks == 0 || world->play_ticks % ((whole + teams - 1) / teams) != 0)
        return;
    for (int team = 0; team + 1 < teams; team++)
        for (int part = 0; part < PART_COUNT; part++)
            swap_places(piece_of(world, team, part), piece_of(world, team + 1, part));
    for (int team = 0; team < teams; team++) {
        entity *core = piece_of(world, team, PART_CORE);
        item_place(world, core, core->piece.home);
        piece_set_flag(core, PIECE_IDLE, false);
    }
    for (int i = 0; i < world->match.players; i++)
        character_set_dead(world_player(world, i), 1);
    pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "The teams change bases");
}

/* A capture takes the core out of play for a moment, so that its team can regroup. */
static void capture(world *world, entity *player, entity *core) {
    roster_award_team(world, player->team, 1);
    roster_award_player(world, player->id, CAPTURE_POINTS);
    piece_report(world, core, PIECE_SCORED, player);
    item_place(world, core, core->piece.home);
    piece_set_flag(core, PIECE_IDLE, world->rules.recharge_time > 0);
    piece_set_timer(core, world->rules.recharge_time);
}

static void send_home(world *world, entity *player, entity *core) {
    roster_award_player(world, player->id, RETURN_POINTS);
    piece_report(world, core, PIECE_RETURNED, player);
    item_place(world, core, core->piece.home);
}

static int team_size(const world *world) {
    return world->most_players / world->mode_info.teams;
}

/* In a crowd some guard is always at hand, so a touch would undo nearly every raid. */
static bool touch(world *world, entity *player, entity *touched) {
    if (touched->kind != KIND_PIECE || touched->team != player->team)
        return true;
    entity *carried = world_find(world, player->character.item);
    if (touched->type == PIECE_GOAL && carried)
        capture(world, player, carried);
    else if (touched->type == PIECE_ITEM && piece_is(touched, PIECE_AWAY) &&
             team_size(world) < CROWDED_TEAM)
        send_home(world, player, touched);
    return false;
}

/* A pass is no news, and nor is picking up a core that is already away. */
static void objective(world *world, entity *core, piece_change change, entity *actor) {
    const char *label = core->piece.label, *name = actor ? actor->character.name : "";
    core->piece.return_ticks = world->rules.return_time;
    if (change == PIECE_TAKEN && actor && !piece_is(core, PIECE_AWAY))
        pieces_notice(world, PIECE_LOOK_TAKEN, actor->team, "%s has the %s", name, label);
    else if (change == PIECE_SCORED && actor)
        pieces_notice(world, PIECE_LOOK_SCORED, actor->team, "%s captured the %s", name, label);
    else if (change == PIECE_DROPPED)
        pieces_notice(world, PIECE_LOOK_DROPPED, core->team, "The %s is loose", label);
    else if (change == PIECE_RETURNED || change == PIECE_LOST || change == PIECE_ACTIVATED)
        pieces_notice(world, PIECE_LOOK_RETURNED, core->team, "The %s is back", label);
}

/* Even a team that nobody stops needs three minutes, however near the stands are. Larger teams stop
 * more carriers, and so need fewer captures. */
static int32_t score_limit(const world *world) {
    int32_t carry = TICK_HZ + world->mode_memory[RUN_LENGTH] * 5 / 4 / world->rules.walk_speed;
    int32_t first = 2 * carry, each = world->rules.recharge_time + carry;
    int32_t unopposed = 1 + (int_max(180 * TICK_HZ - first, 0) + each - 1) / each;
    return unopposed * (world->mode_info.teams - 1) * USUAL_TEAM /
           int_max(team_size(world), USUAL_TEAM);
}

static const char *const changed_rules[] = {"score_limit=3", "scaled_limit=1", "respawn_time=4",
                                            NULL};

const mode capture_mode = {
    .info = {.name = "capture",
             .title = "Capture",
             .goal = "Bring their power core to your stand, and guard your own.",
             .start_call = "TAKE THE CORE",
             .music = "fight",
             .teams = 2,
             .counters = COUNTER_CLOCK | COUNTER_TEAMS,
             .plays_for_goal = true},
    .hooks = {.begin = begin,
              .start = start,
              .tick = tick,
              .spawn = bases_spawn,
              .death = scoring_award_killer,
              .touch = touch,
              .objective = objective,
              .score_limit = score_limit,
              .outcome = scoring_best_team},
    .rules = changed_rules,
    .map = "slipway",
    .bots = 7,
};
