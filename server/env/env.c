#include "server/env/env.h"

#include "common/ai/public_event.h"
#include "common/base/c_locale.h"
#include "common/base/text.h"

problem *env_problem(void) {
    static _Thread_local problem last;
    return &last;
}

const char *orbyard_env_error(void) {
    return env_problem()->text;
}

episode *env_episode(const orbyard_env *env, int world_number) {
    if (world_number >= 0 && world_number < env->settings.worlds)
        return &env->episodes[world_number];
    problem_set(env_problem(), "there is no world %d; they run from 0 to %d", world_number,
                env->settings.worlds - 1);
    return NULL;
}

episode *env_episode_to_change(orbyard_env *env, int world_number) {
    episode *episode = env_episode(env, world_number);
    if (episode) {
        episode_tally(episode); /* Any number of changes then fit in the ring of events. */
        episode->knows_targets = false;
        episode->recorder.is_behind = true;
    }
    return episode;
}

orbyard_env *env_create(const env_settings *settings, orbyard_map *map) {
    orbyard_env *env = NEW(orbyard_env);
    env->settings = *settings;
    env->pool = thread_pool_create(settings->threads);
    env->workers = NEW_ARRAY(env_worker, settings->threads);
    env->episodes = NEW_ARRAY(episode, settings->worlds);
    for (int i = 0; i < settings->threads; i++) {
        env_worker *worker = &env->workers[i];
        worker->first = settings->worlds * i / settings->threads;
        worker->end = settings->worlds * (i + 1) / settings->threads;
        for (int number = worker->first; number < worker->end; number++)
            env->episodes[number] = episode_create(&env->settings, number, map, &worker->scratch);
    }
    orbyard_env_reset(env, ORBYARD_EVERY_WORLD, &(uint64_t){0});
    return env;
}

orbyard_env *orbyard_env_create(const char *const *settings) {
    USE_C_LOCALE();
    env_settings read;
    tilemap tiles;
    if (!env_settings_read(&read, settings ? settings : (const char *[]){NULL}, env_problem()))
        return NULL;
    if (!mode_load_map(read.mode, &(map_source){.name = read.map.text}, &tiles, env_problem())) {
        mode_release(read.mode);
        return NULL;
    }
    orbyard_map *map = env_map_create(&tiles);
    orbyard_env *env = env_create(&read, map);
    orbyard_map_destroy(map);
    if (env_check_scripts(env) && episode_check_teams(env->episodes, &read.lineup, env_problem()))
        return env;
    orbyard_env_destroy(env);
    return NULL;
}

bool env_check_scripts(const orbyard_env *env) {
    for (int i = 0; mode_is_script(env->settings.mode) && i < env->settings.worlds; i++)
        if (!episode_check_script(&env->episodes[i], env_problem()))
            return false;
    return true;
}

void orbyard_env_destroy(orbyard_env *env) {
    if (!env)
        return;
    for (int i = 0; i < env->settings.worlds; i++)
        episode_free(&env->episodes[i]);
    for (int i = 0; i < env->settings.threads; i++)
        episode_scratch_free(&env->workers[i].scratch);
    thread_pool_destroy(env->pool);
    mode_release(env->settings.mode);
    free(env->workers);
    free(env->episodes);
    free(env);
}

int orbyard_env_worlds(const orbyard_env *env) {
    return env->settings.worlds;
}

int orbyard_env_agents(const orbyard_env *env) {
    return env->settings.agents;
}

int32_t orbyard_env_agent_id(const orbyard_env *env, int world_number, int agent) {
    const episode *episode = env_episode(env, world_number);
    if (!episode)
        return 0;
    if (agent < 0 || agent >= env->settings.agents)
        return FAIL(env_problem(), "there is no agent %d; they run from 0 to %d", agent,
                    env->settings.agents - 1);
    return episode->agents[agent].id;
}

int orbyard_env_map_width(const orbyard_env *env) {
    return env->episodes[0].map->tiles.width;
}

int orbyard_env_map_height(const orbyard_env *env) {
    return env->episodes[0].map->tiles.height;
}

bool orbyard_env_map_size(const orbyard_env *env, int world_number, int *width, int *height) {
    const episode *episode = env_episode(env, world_number);
    if (episode) {
        *width = episode->map->tiles.width;
        *height = episode->map->tiles.height;
    }
    return episode;
}

bool orbyard_env_reset(orbyard_env *env, int world_number, const uint64_t *seed) {
    if (world_number == ORBYARD_EVERY_WORLD) {
        for (int i = 0; i < env->settings.worlds; i++)
            episode_reset(&env->episodes[i], seed ? &(uint64_t){*seed + (uint64_t)i} : NULL);
        return env_check_scripts(env);
    }
    episode *episode = env_episode(env, world_number);
    if (episode)
        episode_reset(episode, seed);
    return episode && episode_check_script(episode, env_problem());
}

int orbyard_env_has_ended(const orbyard_env *env, int world_number) {
    const episode *episode = env_episode(env, world_number);
    return episode ? episode->progress.ended != ENDING_NONE : -1;
}

bool orbyard_env_tally(const orbyard_env *env, const char *name, int32_t *counts) {
    USE_C_LOCALE();
    int part;
    if (!TEXT_TO_ROW(name ? name : "", tally_names, TALLY_PART_COUNT, &part, env_problem()))
        return false;
    for (int i = 0; i < env->settings.worlds; i++)
        for (int number = 0; number < env->settings.agents; number++)
            *counts++ = env->episodes[i].agents[number].last_tally.parts[part];
    return true;
}

const orbyard_event *orbyard_env_event(orbyard_env *env, int world_number, int index) {
    const episode *episode = env_episode(env, world_number);
    if (!episode)
        return NULL;
    const world *world = episode->world;
    int64_t number = index + world_first_kept_event(world, episode->first_event);
    if (index < 0 || number >= world->event_count)
        return NULL;
    env->event = public_event(world_event(world, number));
    return &env->event;
}

bool orbyard_env_record(orbyard_env *env, int world_number, const char *file) {
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    if (episode->recorder.writer || !file)
        return FAIL(env_problem(),
                    file ? "it is being recorded already" : "the file's name is NULL");
    episode->recorder =
        (recorder){replay_writer_open(&(spool_def){file, .blocking = true}, env_problem()),
                   .art = &episode->map->tiles, .keeps_inputs = true};
    recorder_restart(&episode->recorder, episode->world->event_count);
    return episode->recorder.writer;
}

bool orbyard_env_stop_recording(orbyard_env *env, int world_number) {
    episode *episode = env_episode(env, world_number);
    return episode && episode_stop_recording(episode, env_problem());
}

static bool is_side(int length) {
    return length >= 1 && length <= ORBYARD_PICTURE_SIDE_MAX;
}

bool orbyard_env_render(orbyard_env *env, int world_number, int agent, uint8_t *rgb, int width,
                        int height) {
    const episode *episode = env_episode(env, world_number);
    if (!episode || (agent != ORBYARD_WHOLE_MAP && !orbyard_env_agent_id(env, world_number, agent)))
        return false;
    if (!is_side(width) || !is_side(height))
        return FAIL(env_problem(), "the picture is %d by %d, and each side must be from 1 to %d",
                    width, height, ORBYARD_PICTURE_SIDE_MAX);
    orbyard_map *map = episode->map;
    if (!map->renderer)
        map->renderer = env_renderer_create(&map->tiles);
    env_renderer_draw(map->renderer, episode->world,
                      agent == ORBYARD_WHOLE_MAP ? NULL : episode_agent(episode, agent), rgb, width,
                      height);
    return true;
}
