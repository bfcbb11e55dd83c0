#include "server/env/env.h"

#include "common/ai/module_features.h"
#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "server/env/renderer.h"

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
    }
    return episode;
}

static void copy_cells(cell_list *to, const cell_list *from) {
    for (int i = 0; i < from->count; i++)
        LIST_PUSH(*to, from->items[i]);
}

terrain *env_create_terrain(const tilemap *map, const uint8_t *kinds) {
    tilemap bare = {.width = map->width,
                    .height = map->height,
                    .kinds = bytes_copy(kinds, (size_t)tilemap_area(map)).data};
    copy_cells(&bare.spawns, &map->spawns);
    copy_cells(&bare.pickup_spots, &map->pickup_spots);
    for (int i = 0; i < map->teleporters.count; i++)
        LIST_PUSH(bare.teleporters, map->teleporters.items[i]);
    for (int i = 0; i < map->markers.count; i++)
        LIST_PUSH(bare.markers, map->markers.items[i]);
    return terrain_create(&bare);
}

static uint64_t hash_cells(uint64_t hash, const tilemap *map, const cell_list *places) {
    for (int i = 0; i < places->count; i++)
        hash = rng_mix(hash + (uint64_t)tilemap_index(map, places->items[i]) + 1);
    return hash;
}

static uint64_t signature_of(const env_settings *settings, const tilemap *map) {
    const int sizes[] = {(int)mode_id_of(settings->mode),
                         settings->agents,
                         settings->bots,
                         settings->npcs,
                         settings->spare,
                         map->width,
                         map->spawns.count,
                         map->pickup_spots.count};
    uint64_t hash = 0;
    for (const char *next = mode_source(settings->mode); *next; next++)
        hash = rng_mix(hash + (unsigned char)*next);
    for (int i = 0; i < COUNT_OF(sizes); i++)
        hash = rng_mix(hash + (uint64_t)sizes[i] + 1);
    for (int i = 0; i < tilemap_area(map); i++)
        hash = rng_mix(hash + map->kinds[i] + 1);
    for (int i = 0; i < 2 * map->teleporters.count; i++)
        hash =
            rng_mix(hash + (uint64_t)tilemap_index(map, map->teleporters.items[i / 2].ends[i % 2]));
    return hash_cells(hash_cells(hash, map, &map->spawns), map, &map->pickup_spots);
}

static void create_worlds(orbyard_env *env) {
    const env_settings *settings = &env->settings;
    env->terrain = env_create_terrain(&env->map, env->map.kinds);
    env->workers = NEW_ARRAY(env_worker, settings->threads);
    env->episodes = NEW_ARRAY(episode, settings->worlds);
    for (int i = 0; i < settings->threads; i++) {
        env_worker *worker = &env->workers[i];
        path_finder_reserve(&worker->scratch.finder, env->terrain);
        worker->first = settings->worlds * i / settings->threads;
        worker->end = settings->worlds * (i + 1) / settings->threads;
        for (int number = worker->first; number < worker->end; number++)
            env->episodes[number] =
                episode_create(settings, number, env->terrain, &worker->scratch);
    }
}

orbyard_env *env_create(const env_settings *settings, const tilemap *map) {
    orbyard_env *env = NEW(orbyard_env);
    env->settings = *settings;
    env->map = *map;
    env->signature = signature_of(&env->settings, &env->map);
    create_worlds(env);
    orbyard_env_reset(env, ORBYARD_EVERY_WORLD, &(uint64_t){0});
    return env;
}

orbyard_env *orbyard_env_create(const char *const *settings) {
    USE_C_LOCALE();
    env_settings read;
    tilemap map;
    if (!env_settings_read(&read, settings ? settings : (const char *[]){NULL}, env_problem()))
        return NULL;
    if (!mode_load_map(read.mode, &(map_source){.name = read.map.text}, &map, env_problem())) {
        mode_release(read.mode);
        return NULL;
    }
    orbyard_env *env = env_create(&read, &map);
    if (env_check_scripts(env))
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
    terrain_destroy(env->terrain);
    env_renderer_destroy(env->renderer);
    tilemap_free(&env->map);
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
    return env->map.width;
}

int orbyard_env_map_height(const orbyard_env *env) {
    return env->map.height;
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

bool orbyard_env_observe(orbyard_env *env, const orbyard_env_buffers *out) {
    if (!out)
        return FAIL(env_problem(), "the buffers are NULL");
    for (int i = 0; i < env->settings.worlds; i++)
        episode_report(&env->episodes[i], i, out);
    return true;
}

void orbyard_env_observe_pieces(orbyard_env *env, orbyard_objectives *objectives,
                                orbyard_hazards *hazards) {
    for (int i = 0; i < env->settings.worlds; i++) {
        int first = i * env->settings.agents;
        episode_report_pieces(&env->episodes[i], objectives ? &objectives[first] : NULL,
                              hazards ? &hazards[first] : NULL);
    }
}

void orbyard_env_observe_modules(orbyard_env *env, orbyard_modules *modules) {
    for (int i = 0; i < env->settings.worlds; i++)
        for (int agent = 0; agent < env->settings.agents; agent++) {
            const module_state *state = &episode_agent(&env->episodes[i], agent)->character.modules;
            module_features_encode(state->owned, &state->offer, modules++);
        }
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
            *counts++ = env->episodes[i].agents[number].last_tally[part];
    return true;
}

bool orbyard_env_record(orbyard_env *env, int world_number, const char *file) {
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    if (episode->recorder.writer || !file)
        return FAIL(env_problem(),
                    file ? "it is being recorded already" : "the file's name is NULL");
    episode->recorder = (recorder){
        replay_writer_open(&(spool_def){file, .blocking = true}, env_problem()), .art = &env->map};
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
    if (!env->renderer)
        env->renderer = env_renderer_create(&env->map);
    env_renderer_draw(env->renderer, episode->world,
                      agent == ORBYARD_WHOLE_MAP ? NULL : episode_agent(episode, agent), rgb, width,
                      height);
    return true;
}
