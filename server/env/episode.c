#include "server/env/episode.h"

#include <stdio.h>
#include <string.h>

#include "common/program/log.h"
#include "server/env/step_recording.h"
#include "server/game/round.h"
#include "server/game/step.h"

void episode_scratch_free(episode_scratch *scratch) {
    path_finder_free(&scratch->finder);
    world_index_free(&scratch->index);
    view_free(&scratch->view);
    view_free(&scratch->lagged);
    view_free(&scratch->in_sight);
    scan_table_free(&scratch->table);
}

episode episode_create(const env_settings *settings, int number, orbyard_map *map,
                       episode_scratch *scratch) {
    agent *agents = NEW_ARRAY(agent, settings->agents);
    for (int i = 0; i < settings->agents; i++)
        agents[i].chassis = deal_item(&settings->chassis, number * settings->agents + i);
    return (episode){.settings = settings,
                     .scratch = scratch,
                     .map = env_map_hold(map),
                     .lineup = &settings->lineup,
                     .agents = agents};
}

void episode_use_scratch(episode *episode, episode_scratch *scratch) {
    episode->scratch = scratch;
    episode->world->finder = &scratch->finder;
    path_finder_reserve(&scratch->finder, episode_terrain(episode));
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
    orbyard_map_destroy(episode->map);
    free(episode->own_lineup);
    free(episode->agents);
    free(episode->bots.items);
    free(episode->advisers.items);
    lag_history_free(&episode->history);
}

static void replace_world(episode *episode, uint64_t seed) {
    const env_settings *settings = episode->settings;
    rules kept = episode->world ? episode->world->host_rules : settings->rules;
    world_destroy(episode->world);
    episode->world =
        world_create(&(world_def){.terrain = episode_terrain(episode),
                                  .mode = settings->mode,
                                  .rules = kept,
                                  .settings = settings->mode_settings,
                                  .seed = seed,
                                  .max_players = lineup_room(episode->lineup, settings),
                                  .npcs = settings->npcs,
                                  .extra_breakables = episode->map->terrain->breakables.count -
                                                      episode_terrain(episode)->breakables.count,
                                  .finder = &episode->scratch->finder,
                                  .tick = 1});
    episode->bots.count = episode->advisers.count = 0;
    episode->history.ticks.count = episode->history.states.count = 0;
    episode->events_tallied = episode->first_event = 0;
    recorder_restart(&episode->recorder, 0);
}

static entity *add_bot(episode *episode, brain_kind kind, world_change join) {
    brain_name(episode->bots.count, join.player.name);
    entity *joined = world_change_apply(episode->world, &join);
    if (!joined)
        return NULL;
    brain brain =
        brain_create(kind, (skill_level)episode->lineup->skill, world_spare_seed(episode->world));
    LIST_PUSH(episode->bots, (env_bot){joined->id, brain});
    return joined;
}

entity *episode_add_bot(episode *episode, brain_kind kind, int32_t chassis, vec2 place) {
    return add_bot(
        episode, kind,
        (world_change){CHANGE_JOIN, .place = place, .player = {.bot = true, .chassis = chassis}});
}

void episode_remove_bot(episode *episode, entity_id id) {
    int index = 0;
    while (episode->bots.items[index].character != id)
        index++;
    LIST_REMOVE(episode->bots, index);
    world_change_apply(episode->world, &(world_change){CHANGE_LEAVE, .subject = id});
}

static int32_t chosen_team(const deal *teams, int number) {
    return teams->count > 0 ? TEAM_A + deal_item(teams, number) : TEAM_NONE;
}

static void add_bots(episode *episode) {
    const lineup *lineup = episode->lineup;
    for (int i = 0; i < lineup->bots; i++) {
        player_def bot = {.bot = true,
                          .chassis = lineup->bot_chassis.count ? deal_item(&lineup->bot_chassis, i)
                                                               : brain_chassis(i),
                          .chosen_team = chosen_team(&lineup->bot_teams, i)};
        add_bot(episode, (brain_kind)lineup->brain, (world_change){CHANGE_JOIN, .player = bot});
    }
}

/* The lags are drawn apart from the world's own numbers, so that they change no match. */
static void add_agents(episode *episode) {
    const env_settings *settings = episode->settings;
    rng lags = {rng_mix(~episode->world->seed)};
    for (int i = 0; i < settings->agents; i++) {
        int32_t chassis = episode->agents[i].chassis;
        world_change join = {
            CHANGE_JOIN, .player = {.bot = true,
                                    .chassis = chassis,
                                    .chosen_team = chosen_team(&episode->lineup->agent_teams, i)}};
        snprintf(join.player.name, sizeof join.player.name, "Agent %d", i);
        episode->agents[i] =
            (agent){.id = world_change_apply(episode->world, &join)->id,
                    .chassis = chassis,
                    .lag = rng_range(&lags, settings->least_lag, settings->most_lag)};
    }
}

/* The usual order is a server's, so that one seed gives the same match here and there. Agents who
 * have chosen their teams go first, so that the bots fill the others. */
static void add_players(episode *episode) {
    const lineup *lineup = episode->lineup;
    if (lineup->agent_teams.count > 0 || lineup->bot_teams.count > 0)
        episode->world->picks_teams = true;
    if (lineup->agent_teams.count > 0)
        add_agents(episode);
    add_bots(episode);
    if (lineup->agent_teams.count == 0)
        add_agents(episode);
}

int episode_team_choices(const episode *episode) {
    const mode_info *info = &episode->world->mode_info;
    return mode_has_rival_teams(info) && !episode->settings->mode->picks_teams ? info->teams : 0;
}

bool episode_check_teams(const episode *episode, const lineup *lineup, problem *why) {
    const char *mode_name = episode->settings->mode->info.name;
    const deal *deals[] = {&lineup->agent_teams, &lineup->bot_teams};
    int choices = episode_team_choices(episode);
    for (int i = 0; i < COUNT_OF(deals); i++)
        for (int item = 0; item < deals[i]->count; item++) {
            if (choices == 0)
                return FAIL(why, "%s has no teams to choose from", mode_name);
            if (deals[i]->items[item] >= choices)
                return FAIL(why, "there is no team %s: those of %s run from a to %s",
                            team_names[chosen_team(deals[i], item)], mode_name,
                            team_names[TEAM_A + choices - 1]);
        }
    return true;
}

bool episode_check_script(const episode *episode, problem *why) {
    return !*episode->world->fault || FAIL(why, "%s", episode->world->fault);
}

/* Nobody reads the chat of a world in training. */
static void log_remarks(world *world) {
    for (int i = 0; i < world->messages.count; i++)
        if (world->messages.items[i].kind == MODE_MESSAGE_LOG)
            log_info("%s", world->messages.items[i].text);
    world->messages.count = 0;
}

static void tally_for(episode *episode, entity_id id, const event *event) {
    int number = episode_agent_number(episode, id);
    if (number >= 0)
        tally_event(&episode->agents[number].tally, id, event);
}

void episode_tally(episode *episode) {
    const world *world = episode->world;
    episode->events_tallied = world_first_kept_event(world, episode->events_tallied);
    while (episode->events_tallied < world->event_count) {
        const event *event = world_event(world, episode->events_tallied++);
        tally_for(episode, event->actor, event);
        if (event->subject != event->actor)
            tally_for(episode, event->subject, event);
    }
}

/* As on a server, a brain thinks once a snapshot. */
static void think(episode *episode) {
    if (episode->bots.count == 0 || episode->world->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    episode_scratch *scratch = episode->scratch;
    world_index_update_for_views(&scratch->index, episode->world);
    for (env_bot *bot = episode->bots.items; bot < episode->bots.items + episode->bots.count;
         bot++) {
        entity *self = world_find(episode->world, bot->character);
        world_index_view(&scratch->index, self, &scratch->view);
        self->character.controls = brain_think(&bot->brain, &scratch->view);
    }
}

static step_recording recording_of(episode *episode) {
    return (step_recording){&episode->recorder, episode->world, episode->agents,
                            episode->settings->agents};
}

static void run_tick(episode *episode, bool is_in_step) {
    world *world = episode->world;
    step_recording recording = recording_of(episode);
    if (episode->recorder.writer)
        step_recording_add_inputs(&recording, is_in_step);
    world_step(world);
    log_remarks(world);
    episode->knows_targets = false;
    if (episode->recorder.writer)
        step_recording_add_tick(&recording, is_in_step);
    episode_tally(episode);
    if (episode->settings->most_lag > 0) {
        world_view_everything(world, &episode->scratch->view);
        lag_history_add(&episode->history, &episode->scratch->view, episode->settings->most_lag);
    }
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
        run_tick(episode, true);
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
            episode->agents[i].tally.parts[is_own ? TALLY_TEAM_SCORE : TALLY_RIVAL_SCORE] += gain;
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
        self->tally.parts[TALLY_OUTLASTED] = int_max(behind - self->outlasted, 0);
        self->outlasted = behind;
    }
}

static void tally_ending(episode *episode) {
    outcome result = round_outcome(episode->world);
    for (int i = 0; i < episode->settings->agents; i++) {
        standing who = {.id = episode->agents[i].id, .team = episode_agent(episode, i)->team};
        tally_outcome(&episode->agents[i].tally, &who, &result);
    }
}

static void close_tallies(episode *episode) {
    tally_teams(episode);
    if (episode->world->mode_info.one_life)
        tally_survival(episode);
    for (int i = 0; i < episode->settings->agents; i++) {
        agent *self = &episode->agents[i];
        const character *player = &episode_agent(episode, i)->character;
        self->tally.parts[TALLY_SCRIPT] =
            (int32_t)((uint32_t)player->reward - (uint32_t)self->reward);
        self->reward = player->reward;
        self->tally.parts[TALLY_SCORE] = player->score - self->score;
        self->score += self->tally.parts[TALLY_SCORE];
        self->last_tally = self->tally;
        self->tally = (tally){0};
    }
}

void episode_reset(episode *episode, const uint64_t *seed) {
    episode->progress =
        (episode_progress){.seeds = seed ? (rng){rng_mix(*seed)} : episode->progress.seeds};
    replace_world(episode, seed ? *seed : rng_next(&episode->progress.seeds));
    add_players(episode);
    int characters = world_entity_count(episode->world) - episode->world->props;
    for (int spawned = 0; spawned < characters || episode->world->tick % TICKS_PER_SNAPSHOT != 0;
         spawned += SPAWNS_A_TICK_MAX)
        run_tick(episode, false);
}

void episode_configure(episode *episode, orbyard_map *map, const lineup *lineup) {
    /* The world that is replaced uses these until then. */
    orbyard_map *old_map = episode->map;
    terrain *old_terrain = map == old_map ? NULL : episode->own_terrain;
    episode->map = env_map_hold(map);
    episode->own_terrain = map == old_map ? episode->own_terrain : NULL;
    if (episode->recorder.writer)
        episode->recorder.art = &map->tiles;
    if (memcmp(lineup, episode->lineup, sizeof *lineup) != 0) {
        if (!episode->own_lineup)
            episode->own_lineup = NEW(struct lineup);
        *episode->own_lineup = *lineup;
        episode->lineup = episode->own_lineup;
    }
    episode_reset(episode, NULL);
    terrain_destroy(old_terrain);
    orbyard_map_destroy(old_map);
}

static void steer(episode *episode, const orbyard_action *actions) {
    for (int i = 0; i < episode->settings->agents; i++) {
        const agent *self = &episode->agents[i];
        entity *player = episode_agent(episode, i);
        input *controls = &player->character.controls;
        *controls = action_decode(
            &actions[i], &(action_context){episode->settings->policy.actions, &self->targets,
                                           &player->pose, &player->body, &episode->world->rules});
        controls->chassis = self->chassis + 1;
        controls->rewind = int_min(self->lag, REWIND_TICKS_MAX);
    }
    for (int i = 0; i < episode->advisers.count; i++)
        episode->advisers.items[i].settled = episode->advisers.items[i].latest;
}

void episode_step(episode *episode, const orbyard_action *actions) {
    const env_settings *settings = episode->settings;
    episode_progress *progress = &episode->progress;
    if (progress->ended) {
        episode_reset(episode, NULL);
        return;
    }

    step_recording recording = recording_of(episode);
    if (episode->recorder.writer)
        step_recording_begin(&recording);
    steer(episode, actions);
    episode_tally(episode); /* Edits since the last step count even if no tick is left to run. */
    episode->first_event = episode->world->event_count;
    bool is_over = play_ticks(episode, settings->frame_skip);
    if (is_over)
        tally_ending(episode);
    close_tallies(episode);
    if (episode->recorder.writer)
        step_recording_end(&recording, is_over);
    progress->steps++;
    if (is_over)
        progress->ended = ENDING_TERMINATED;
    else if ((settings->max_steps > 0 && progress->steps >= settings->max_steps) ||
             episode->world->tick >= TICK_MAX)
        progress->ended = ENDING_TRUNCATED;
}
