#include "tests/support/bot_round.h"

#include "common/ai/brain.h"
#include "server/game/roster.h"
#include "server/game/step.h"
#include "server/sync/world_index.h"

typedef struct player {
    entity_id id;
    brain brain;
} player;

static void count_events(const world *world, int64_t first, bot_round_result *result) {
    for (int64_t i = first; i < world->event_count; i++) {
        const event *event = world_event(world, i);
        if (event->type == EVENT_KILL)
            result->causes[event->detail]++;
        else if (event->type == EVENT_OBJECTIVE)
            result->changes[event->detail]++;
        result->revivals += event->type == EVENT_REVIVE;
    }
}

static player *add_players(const bot_round_def *def, world *world) {
    player *players = NEW_ARRAY(player, def->players);
    for (int i = 0; i < def->players; i++) {
        const entity *added = roster_add(
            world, &(player_def){.bot = true,
                                 .chassis = def->chassis ? def->chassis - 1 : brain_chassis(i),
                                 .past_modules = def->modules});
        players[i] =
            (player){added->id, brain_create(BRAIN_HUNTER, SKILL_NORMAL, world_spare_seed(world))};
        if (def->skill)
            players[i].brain.skill = def->skill;
        if (def->hunting_team != TEAM_NONE && added->team == def->hunting_team)
            players[i].brain.handicaps = HANDICAP_GOALS;
    }
    return players;
}

static void note_end(const world *world, bot_round_result *result) {
    result->outcome = world->match.outcome;
    result->wave = world->match.wave;
    result->ticks = world->play_ticks;
    result->ran_out_of_time =
        world->rules.time_limit && world->play_ticks >= world->rules.time_limit;
    result->score_limit = world->match.score_limit;
    result->best_score = world->mode_info.teams ? 0 : world_player(world, 0)->character.score;
    for (int i = 0; i < world->mode_info.teams; i++)
        result->best_score = int_max(result->best_score, world->match.scores[i]);
}

bot_round_result bot_round_play(const bot_round_def *def) {
    world_def wanted = {def->terrain, def->mode, mode_rules(def->mode),          def->seed,
                        def->players, .tick = 1, .settings = def->mode->settings};
    wanted.rules = def->rules ? *def->rules : wanted.rules;
    wanted.rules.warmup_time = 0;
    if (def->rule && !rules_assign(&wanted.rules, def->rule, &(problem){""}))
        abort();
    world *world = world_create(&wanted);
    world_index index = world_index_create(world);
    view view = {0};
    player *players = add_players(def, world);
    bot_round_result result = {.hunting_team = def->hunting_team};
    while (world->match.phase != PHASE_RESULTS) {
        int64_t first = world->event_count;
        world_step(world);
        count_events(world, first, &result);
        result.most_enemies = int_max(result.most_enemies, world->match.enemies);
        result.most_shots = int_max(result.most_shots, world->projectile_count);
        if (world->tick % TICKS_PER_SNAPSHOT != 0)
            continue;
        world_index_update_for_views(&index, world);
        for (player *each = players; each < players + def->players; each++) {
            entity *self = world_find(world, each->id);
            world_index_view(&index, self, &view);
            self->character.controls = brain_think(&each->brain, &view);
            double health = (double)self->health / entity_whole_health(self, &world->rules);
            result.hurt_seconds += (1 - health) * TICKS_PER_SNAPSHOT / TICK_HZ;
            result.escorted_ticks += entity_is(self, STATUS_ESCORTED) * TICKS_PER_SNAPSHOT;
        }
    }
    note_end(world, &result);
    free(players);
    view_free(&view);
    world_index_free(&index);
    world_destroy(world);
    return result;
}
