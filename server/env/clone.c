#include "server/env/clone.h"

#include <string.h>

static bytes clone_bots(const episode *episode) {
    saved_bot *saved = NEW_ARRAY(saved_bot, episode->bots.count);
    for (int i = 0; i < episode->bots.count; i++) {
        saved[i].bot = episode->bots.items[i];
        saved[i].level = (skill_level)(saved[i].bot.brain.skill - skills);
        saved[i].bot.brain.skill = NULL;
    }
    return (bytes){(uint8_t *)saved, (size_t)episode->bots.count * sizeof *saved};
}

static void restore_bots(episode *episode, bytes bots) {
    episode->bots.count = 0;
    for (size_t at = 0; at < bots.size; at += sizeof(saved_bot)) {
        saved_bot saved;
        memcpy(&saved, bots.data + at, sizeof saved);
        saved.bot.brain.skill = &skills[saved.level];
        LIST_PUSH(episode->bots, saved.bot);
    }
}

orbyard_env_state *orbyard_env_clone(orbyard_env *env, int world_number) {
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return NULL;
    episode_tally(episode);
    orbyard_env_state *state = NEW(orbyard_env_state);
    state->signature = env->signature;
    state->progress = episode->progress;
    world_image_take(&state->image, episode->world);
    state->agents = bytes_copy(episode->agents, (size_t)env->settings.agents * sizeof(agent));
    state->bots = clone_bots(episode);
    if (episode->own_terrain)
        state->kinds = bytes_copy(episode->own_terrain->map.kinds, (size_t)tilemap_area(&env->map));
    return state;
}

static void restore_kinds(episode *episode, const tilemap *map, bytes kinds) {
    if (!episode->own_terrain && !kinds.data)
        return;
    if (episode->own_terrain && kinds.data &&
        memcmp(episode->own_terrain->map.kinds, kinds.data, kinds.size) == 0)
        return;
    terrain_destroy(episode->own_terrain);
    episode->own_terrain = kinds.data ? env_create_terrain(map, kinds.data) : NULL;
    live_terrain_load(&episode->world->cells, episode_terrain(episode), CELL_EDITS_MAX);
}

bool orbyard_env_restore(orbyard_env *env, int world_number, const orbyard_env_state *state) {
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    if (!state || state->signature != env->signature)
        return FAIL(env_problem(), "the state is not of a world with this map, mode, and number "
                                   "of agents, bots, npcs and spare places");
    episode->progress = state->progress;
    restore_kinds(episode, &env->map, state->kinds);
    world_image_restore(&state->image, episode->world);

    episode->events_tallied = episode->world->event_count;
    recorder_restart(&episode->recorder, episode->world->event_count);
    memcpy(episode->agents, state->agents.data, state->agents.size);
    episode->knows_targets = false;
    restore_bots(episode, state->bots);
    return true;
}

void orbyard_env_state_destroy(orbyard_env_state *state) {
    if (!state)
        return;
    free(state->image.items);
    free(state->agents.data);
    free(state->bots.data);
    free(state->kinds.data);
    free(state);
}
