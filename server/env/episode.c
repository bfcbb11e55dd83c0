#include "server/env/episode.h"

#include <stdio.h>
#include <string.h>

#include "common/ai/action.h"
#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/game/step.h"

episode episode_create(const env_settings *settings, const terrain *ground, lookout *eyes) {
    return (episode){.settings = settings,
                     .eyes = eyes,
                     .common_ground = ground,
                     .agents = NEW_ARRAY(learner, settings->agents)};
}

bool episode_stop_recording(episode *play, problem *why) {
    replay_writer *out = play->film.out;
    play->film = (recorder){0};
    return !out || replay_writer_close(out, why);
}

void episode_free(episode *play) {
    episode_stop_recording(play, &(problem){""});
    world_destroy(play->game);
    terrain_destroy(play->own_ground);
    free(play->agents);
    free(play->bots.items);
}

static void replace_world(episode *play, uint64_t seed) {
    const env_settings *settings = play->settings;
    rules kept = play->game ? play->game->rules : settings->rules;
    world_destroy(play->game);
    play->game = world_create(
        &(world_def){.ground = episode_ground(play),
                     .mode = settings->mode,
                     .rules = kept,
                     .seed = seed,
                     .max_players = settings->agents + settings->bots + settings->spare,
                     .npcs = settings->npcs,
                     .tick = 1});
    play->bots.count = 0;
    play->events_tallied = 0;
    recorder_cut(&play->film, 0);
}

entity *episode_add_bot(episode *play, brain_kind kind) {
    world *game = play->game;
    if (game->match.players == game->max_players)
        return NULL;
    char name[NAME_SIZE];
    brain_name(play->bots.count, name);
    entity *joined = roster_join(game, name, true);
    brain mind = brain_create(kind, (skill_level)play->settings->skill, world_spare_seed(game));
    LIST_PUSH(play->bots, (opponent){joined->id, mind});
    return joined;
}

static void add_agents(episode *play) {
    for (int i = 0; i < play->settings->agents; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Agent %d", i);
        entity_id id = roster_join(play->game, name, true)->id;
        if (i == 0)
            play->course.first_agent = id;
        play->agents[i] = (learner){0};
    }
}

static void count(episode *play, entity_id id, tally_part part, int32_t amount) {
    int number = episode_agent_number(play, id);
    if (number >= 0)
        play->agents[number].tally[part] += amount;
}

void episode_tally(episode *play) {
    const world *game = play->game;
    if (play->events_tallied < game->event_count - game->event_capacity)
        play->events_tallied = game->event_count - game->event_capacity;
    while (play->events_tallied < game->event_count) {
        const event *happened = world_event(game, play->events_tallied++);
        if (happened->type == EVENT_HIT) {
            count(play, happened->actor, TALLY_DAMAGE_DEALT, happened->amount);
            count(play, happened->subject, TALLY_DAMAGE_TAKEN, happened->amount);
        } else if (happened->type == EVENT_KILL || happened->type == EVENT_EXPLOSION) {
            count(play, happened->actor, TALLY_KILLS, 1);
            count(play, happened->subject, TALLY_DEATHS, 1);
        } else if (happened->type == EVENT_PICKUP) {
            count(play, happened->subject, TALLY_PICKUPS, 1);
        }
    }
}

/* As on a server, a brain thinks once a snapshot. */
static void think(episode *play) {
    if (play->bots.count == 0 || play->game->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    lookout_update(play->eyes, play->game);
    for (opponent *bot = play->bots.items; bot < play->bots.items + play->bots.count; bot++) {
        entity *self = world_find(play->game, bot->character);
        self->character.controls = brain_think(&bot->mind, lookout_view(play->eyes, self));
    }
}

static void run_tick(episode *play) {
    world *game = play->game;
    world_step(game);
    play->knows_targets = false;
    recorder_take(&play->film, game);
    episode_tally(play);
    think(play);
}

static bool is_decided(const world *game) {
    return game->match.phase == PHASE_RESULTS ||
           (game->match.phase == PHASE_PLAYING && round_is_decided(game));
}

static bool time_runs_out(const world *game) {
    return game->match.phase == PHASE_PLAYING && game->phase_ticks == 1;
}

/* Runs up to `ticks`, and is true if the round is then over. The tick that would show the results
 * halts everyone and starts another clock, so it is never run: play stays as it ended. */
static bool play_ticks(episode *play, int ticks) {
    world *game = play->game;
    for (; ticks > 0 && !is_decided(game); ticks--) {
        if (time_runs_out(game)) {
            game->match.seconds_left = 0;
            return true;
        }
        run_tick(play);
    }
    return is_decided(game);
}

static void close_tallies(episode *play) {
    for (int i = 0; i < play->settings->agents; i++) {
        learner *self = &play->agents[i];
        self->tally[TALLY_SCORE] = episode_agent(play, i)->character.score - self->score;
        self->score += self->tally[TALLY_SCORE];
        memcpy(self->last_tally, self->tally, sizeof self->tally);
        memset(self->tally, 0, sizeof self->tally);
    }
}

void episode_observe(episode *play, orbyard_grid *grids, orbyard_features *features) {
    lookout_update(play->eyes, play->game);
    for (int i = 0; i < play->settings->agents; i++)
        play->agents[i].target =
            lookout_observe(play->eyes, episode_agent(play, i), grids ? &grids[i] : NULL,
                            features ? &features[i] : NULL);
    play->knows_targets = true;
}

/* The order is a server's, so that one seed gives the same match here and there. */
void episode_reset(episode *play, const uint64_t *seed) {
    const env_settings *settings = play->settings;
    play->course = (episode_course){.seeds = seed ? (rng){rng_mix(*seed)} : play->course.seeds};
    replace_world(play, seed ? *seed : rng_next(&play->course.seeds));
    for (int i = 0; i < settings->bots; i++)
        episode_add_bot(play, (brain_kind)settings->brain);
    add_agents(play);
    int characters = world_entity_count(play->game);
    for (int spawned = 0; spawned < characters || play->game->tick % TICKS_PER_SNAPSHOT != 0;
         spawned += SPAWNS_A_TICK_MAX)
        run_tick(play);
}

void episode_step(episode *play, const orbyard_action *actions) {
    const env_settings *settings = play->settings;
    episode_course *course = &play->course;
    if (course->ended) {
        episode_reset(play, NULL);
        return;
    }
    play->game->ground = episode_ground(play);
    if (!play->knows_targets)
        episode_observe(play, NULL, NULL);
    for (int i = 0; i < settings->agents; i++)
        episode_agent(play, i)->character.controls =
            action_decode(&actions[i], play->agents[i].target);
    episode_tally(play); /* What the experimenter did counts even if no tick is left to run. */
    bool is_over = play_ticks(play, settings->frame_skip);
    close_tallies(play);
    course->steps++;
    if (is_over)
        course->ended = ENDING_TERMINATED;
    else if ((settings->max_steps > 0 && course->steps >= settings->max_steps) ||
             play->game->tick >= TICK_MAX)
        course->ended = ENDING_TRUNCATED;
}
