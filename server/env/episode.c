#include "server/env/episode.h"

#include <stdio.h>
#include <string.h>

#include "common/ai/piece_features.h"
#include "common/program/log.h"
#include "server/game/describe.h"
#include "server/game/round.h"
#include "server/game/step.h"

/* Up to this many entities and shots, one shared table costs less than one for each agent. */
enum { SHARED_TABLE_MAX = 1024 };

void episode_scratch_free(episode_scratch *scratch) {
    path_finder_free(&scratch->finder);
    world_index_free(&scratch->index);
    view_free(&scratch->view);
    scan_table_free(&scratch->table);
}

static int32_t dealt(const chassis_list *list, int number) {
    return list->items[number % list->count];
}

episode episode_create(const env_settings *settings, int number, const terrain *terrain,
                       episode_scratch *scratch) {
    agent *agents = NEW_ARRAY(agent, settings->agents);
    for (int i = 0; i < settings->agents; i++)
        agents[i].chassis = dealt(&settings->chassis, number * settings->agents + i);
    return (episode){
        .settings = settings, .scratch = scratch, .shared_terrain = terrain, .agents = agents};
}

void episode_use_scratch(episode *episode, episode_scratch *scratch) {
    episode->scratch = scratch;
    episode->world->finder = &scratch->finder;
    if (episode->own_terrain)
        path_finder_reserve(&scratch->finder, episode->own_terrain);
}

bool episode_stop_recording(episode *episode, problem *why) {
    replay_writer *writer = episode->recorder.writer;
    episode->recorder = (recorder){0};
    return !writer || replay_writer_close(writer, why);
}

void episode_free(episode *episode) {
    episode_stop_recording(episode, &(problem){""});
    world_destroy(episode->world);
    terrain_destroy(episode->own_terrain);
    free(episode->agents);
    free(episode->bots.items);
}

static void replace_world(episode *episode, uint64_t seed) {
    const env_settings *settings = episode->settings;
    rules kept = episode->world ? episode->world->host_rules : settings->rules;
    world_destroy(episode->world);
    episode->world = world_create(
        &(world_def){.terrain = episode_terrain(episode),
                     .mode = settings->mode,
                     .rules = kept,
                     .settings = settings->mode_settings,
                     .seed = seed,
                     .max_players = settings->agents + settings->bots + settings->spare,
                     .npcs = settings->npcs,
                     .extra_breakables = episode->shared_terrain->breakables.count -
                                         episode_terrain(episode)->breakables.count,
                     .finder = &episode->scratch->finder,
                     .tick = 1});
    episode->bots.count = 0;
    episode->events_tallied = 0;
    recorder_restart(&episode->recorder, 0);
}

entity *episode_add_bot(episode *episode, brain_kind kind, int32_t chassis, vec2 place) {
    world *world = episode->world;
    world_change join = {CHANGE_JOIN, .place = place, .player = {.bot = true, .chassis = chassis}};
    brain_name(episode->bots.count, join.player.name);
    entity *joined = world_change_apply(world, &join);
    if (!joined)
        return NULL;
    brain brain =
        brain_create(kind, (skill_level)episode->settings->skill, world_spare_seed(world));
    LIST_PUSH(episode->bots, (env_bot){joined->id, brain});
    return joined;
}

void episode_remove_bot(episode *episode, entity_id id) {
    int index = 0;
    while (episode->bots.items[index].character != id)
        index++;
    LIST_REMOVE(episode->bots, index);
    world_change_apply(episode->world, &(world_change){CHANGE_LEAVE, .subject = id});
}

static void add_agents(episode *episode) {
    for (int i = 0; i < episode->settings->agents; i++) {
        int32_t chassis = episode->agents[i].chassis;
        world_change join = {CHANGE_JOIN, .player = {.bot = true, .chassis = chassis}};
        snprintf(join.player.name, sizeof join.player.name, "Agent %d", i);
        entity_id id = world_change_apply(episode->world, &join)->id;
        episode->agents[i] = (agent){.id = id, .chassis = chassis};
    }
}

/* The ids rise, and by ones unless a script adds things as the agents join. */
int episode_agent_number(const episode *episode, entity_id id) {
    int number = int_min(id - episode->agents[0].id, episode->settings->agents - 1);
    while (number >= 0 && episode->agents[number].id > id)
        number--;
    return number >= 0 && episode->agents[number].id == id ? number : -1;
}

bool episode_check_script(const episode *episode, problem *why) {
    return !*episode->world->fault || FAIL(why, "%s", episode->world->fault);
}

/* Nobody reads the chat of a world in training. */
static void log_remarks(world *world) {
    for (int i = 0; i < world->remarks.count; i++)
        if (world->remarks.items[i].kind == REMARK_LOG)
            log_info("%s", world->remarks.items[i].text);
    world->remarks.count = 0;
}

static void count(episode *episode, entity_id id, tally_part part, int32_t amount) {
    int number = episode_agent_number(episode, id);
    if (number >= 0)
        episode->agents[number].tally[part] += amount;
}

void episode_tally(episode *episode) {
    const world *world = episode->world;
    if (episode->events_tallied < world->event_count - world->event_capacity)
        episode->events_tallied = world->event_count - world->event_capacity;
    while (episode->events_tallied < world->event_count) {
        const event *event = world_event(world, episode->events_tallied++);
        if (event->type == EVENT_HIT) {
            count(episode, event->actor, TALLY_DAMAGE_DEALT, event->amount);
            count(episode, event->subject, TALLY_DAMAGE_TAKEN, event->amount);
        } else if (event->type == EVENT_KILL || event->type == EVENT_EXPLOSION) {
            count(episode, event->actor, TALLY_KILLS, 1);
            count(episode, event->subject, TALLY_DEATHS, 1);
        } else if (event->type == EVENT_PICKUP) {
            count(episode, event->subject, TALLY_PICKUPS, 1);
        } else if (event->type == EVENT_ASSIST) {
            count(episode, event->actor, TALLY_ASSISTS, 1);
        }
    }
}

static void update_index(episode *episode) {
    world_index *index = &episode->scratch->index;
    if (!index->world)
        *index = world_index_create(episode->world);
    world_index_update_for_views(index, episode->world);
}

/* As on a server, a brain thinks once a snapshot. */
static void think(episode *episode) {
    if (episode->bots.count == 0 || episode->world->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    episode_scratch *scratch = episode->scratch;
    update_index(episode);
    for (env_bot *bot = episode->bots.items; bot < episode->bots.items + episode->bots.count;
         bot++) {
        entity *self = world_find(episode->world, bot->character);
        world_index_view(&scratch->index, self, &scratch->view);
        self->character.controls = brain_think(&bot->brain, &scratch->view);
    }
}

static void run_tick(episode *episode) {
    world *world = episode->world;
    world_step(world);
    log_remarks(world);
    episode->knows_targets = false;
    recorder_add_frame(&episode->recorder, world);
    episode_tally(episode);
    think(episode);
}

static bool is_decided(const world *world) {
    return world->match.phase == PHASE_RESULTS ||
           (world->match.phase == PHASE_PLAYING && round_is_decided(world));
}

/* Runs up to `ticks`, and is true if the round is then over. The tick that would show the results
 * halts everyone and starts another clock, so it is never run: play stays as it ended. */
static bool play_ticks(episode *episode, int ticks) {
    world *world = episode->world;
    for (; ticks > 0 && !is_decided(world); ticks--) {
        if (round_is_out_of_time(world)) {
            world->match.seconds_left = 0;
            return true;
        }
        run_tick(episode);
    }
    return is_decided(world);
}

static void tally_teams(episode *episode) {
    int32_t *before = episode->progress.scores;
    const world *world = episode->world;
    for (int team = 0; team < world->mode_info.teams; team++) {
        int32_t gain = world->match.scores[team] - before[team];
        before[team] += gain;
        for (int i = 0; gain != 0 && i < episode->settings->agents; i++) {
            bool is_own = episode_agent(episode, i)->team == TEAM_A + team;
            episode->agents[i].tally[is_own ? TALLY_TEAM_SCORE : TALLY_RIVAL_SCORE] += gain;
        }
    }
}

/* The ranking ends with those who went out first. One who joined late was never in. */
static void tally_survival(episode *episode) {
    const world *world = episode->world;
    int32_t began = world->tick - world->play_ticks, out_at = -1, behind = 0, passed = 0;
    for (int i = world->match.players - 1; i >= 0; i--) {
        const entity *player = world_player(world, i);
        behind = player->character.out_at == out_at ? behind : passed;
        out_at = player->character.out_at;
        passed += out_at > began;
        int number = episode_agent_number(episode, player->id);
        if (number < 0)
            continue;
        agent *self = &episode->agents[number];
        self->tally[TALLY_OUTLASTED] = int_max(behind - self->outlasted, 0);
        self->outlasted = behind;
    }
}

static void close_tallies(episode *episode) {
    tally_teams(episode);
    if (episode->world->mode_info.one_life)
        tally_survival(episode);
    for (int i = 0; i < episode->settings->agents; i++) {
        agent *self = &episode->agents[i];
        const character *player = &episode_agent(episode, i)->character;
        self->tally[TALLY_SCRIPT] = (int32_t)((uint32_t)player->reward - (uint32_t)self->reward);
        self->reward = player->reward;
        self->tally[TALLY_SCORE] = player->score - self->score;
        self->score += self->tally[TALLY_SCORE];
        memcpy(self->last_tally, self->tally, sizeof self->tally);
        memset(self->tally, 0, sizeof self->tally);
    }
}

/* Returns true if all the agents can share one view of everything. They cannot if it would hold
 * pieces that a player is not told of for want of room. */
static bool prepare_views(episode *episode) {
    const world *world = episode->world;
    bool is_shared = world_entity_count(world) + world->projectile_count <= SHARED_TABLE_MAX &&
                     world->piece_count <= FAR_PIECES_MAX;
    if (is_shared)
        world_view_everything(world, &episode->scratch->view);
    else
        update_index(episode);
    return is_shared;
}

static void look_as(episode *episode, int number, bool is_shared) {
    episode_scratch *scratch = episode->scratch;
    if (is_shared)
        describe_own_into(&scratch->view.own, episode_agent(episode, number));
    else
        world_index_view(&scratch->index, episode_agent(episode, number), &scratch->view);
}

/* Writes each agent's observation, and notes its targets. Either array may be NULL. */
static void observe(episode *episode, orbyard_grid *grids, orbyard_features *features) {
    episode_scratch *scratch = episode->scratch;
    bool is_shared = prepare_views(episode);
    for (int i = 0; i < episode->settings->agents; i++) {
        look_as(episode, i, is_shared);
        if (i == 0 || !is_shared)
            scan_table_build(&scratch->table, &scratch->view);
        observation_encode(&scratch->table, &scratch->view, grids ? &grids[i] : NULL,
                           features ? &features[i] : NULL, &episode->agents[i].targets);
    }
    episode->knows_targets = true;
}

void episode_report_pieces(episode *episode, orbyard_objectives *objectives,
                           orbyard_hazards *hazards) {
    bool is_shared = prepare_views(episode);
    for (int i = 0; i < episode->settings->agents; i++) {
        look_as(episode, i, is_shared);
        piece_features_encode(&episode->scratch->view, objectives ? &objectives[i] : NULL,
                              hazards ? &hazards[i] : NULL);
    }
}

/* The order is a server's, so that one seed gives the same match here and there. */
void episode_reset(episode *episode, const uint64_t *seed) {
    const env_settings *settings = episode->settings;
    episode->progress =
        (episode_progress){.seeds = seed ? (rng){rng_mix(*seed)} : episode->progress.seeds};
    replace_world(episode, seed ? *seed : rng_next(&episode->progress.seeds));
    for (int i = 0; i < settings->bots; i++)
        episode_add_bot(episode, (brain_kind)settings->brain,
                        settings->bot_chassis.count ? dealt(&settings->bot_chassis, i)
                                                    : brain_chassis(i),
                        (vec2){0});
    add_agents(episode);
    int characters = world_entity_count(episode->world) - episode->world->props;
    for (int spawned = 0; spawned < characters || episode->world->tick % TICKS_PER_SNAPSHOT != 0;
         spawned += SPAWNS_A_TICK_MAX)
        run_tick(episode);
}

void episode_step(episode *episode, const orbyard_action *actions) {
    const env_settings *settings = episode->settings;
    episode_progress *progress = &episode->progress;
    if (progress->ended) {
        episode_reset(episode, NULL);
        return;
    }

    if (!episode->knows_targets)
        observe(episode, NULL, NULL);
    for (int i = 0; i < settings->agents; i++) {
        input *controls = &episode_agent(episode, i)->character.controls;
        *controls = action_decode(&actions[i], &episode->agents[i].targets);
        controls->chassis = episode->agents[i].chassis + 1;
    }
    episode_tally(episode); /* Edits since the last step count even if no tick is left to run. */
    bool is_over = play_ticks(episode, settings->frame_skip);
    close_tallies(episode);
    progress->steps++;
    if (is_over)
        progress->ended = ENDING_TERMINATED;
    else if ((settings->max_steps > 0 && progress->steps >= settings->max_steps) ||
             episode->world->tick >= TICK_MAX)
        progress->ended = ENDING_TRUNCATED;
}

_Static_assert(sizeof(orbyard_tally) == TALLY_ASSISTS * sizeof(int32_t), "one member a part");

static float reward_for(const agent *self, const env_settings *settings) {
    double reward = settings->rewards[TALLY_SCRIPT] * self->last_tally[TALLY_SCRIPT] / REWARD_UNIT;
#pragma GCC unroll 16
    for (int part = 0; part < TALLY_SCRIPT; part++)
        reward += settings->rewards[part] * self->last_tally[part];
    return (float)reward;
}

void episode_report(episode *episode, int number, const orbyard_env_buffers *out) {
    int count = episode->settings->agents, first = number * count;
    if (out->grids || out->features)
        observe(episode, out->grids ? &out->grids[first] : NULL,
                out->features ? &out->features[first] : NULL);
    for (int i = 0; i < count; i++) {
        const agent *self = &episode->agents[i];
        if (out->rewards)
            out->rewards[first + i] = reward_for(self, episode->settings);
        if (out->tallies)
            memcpy(&out->tallies[first + i], self->last_tally, sizeof(orbyard_tally));
    }
    if (out->terminated)
        out->terminated[number] = episode->progress.ended == ENDING_TERMINATED;
    if (out->truncated)
        out->truncated[number] = episode->progress.ended == ENDING_TRUNCATED;
}
