#include "server/env/clone.h"

#include <string.h>

#define LIST_BYTES(list) bytes_copy((list).items, (size_t)(list).count * sizeof *(list).items)
#define LIST_RESTORE(list, saved)                                                                  \
    ((list).count = (int)((saved).size / sizeof *(list).items),                                    \
     copy_bytes(LIST_RESERVE(list, (list).count), saved))

static void copy_bytes(void *to, bytes from) {
    if (from.size > 0)
        memcpy(to, from.data, from.size);
}

static uint64_t signature_of(const episode *episode) {
    const env_settings *settings = episode->settings;
    const int sizes[] = {(int)mode_id_of(settings->mode), settings->agents, episode->lineup->bots,
                         settings->npcs, episode->world->max_players};
    uint64_t hash = episode->map->hash + settings->source_hash;
    for (int i = 0; i < COUNT_OF(sizes); i++)
        hash = rng_mix(hash + (uint64_t)sizes[i] + 1);
    return hash;
}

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
    state->signature = signature_of(episode);
    state->progress = episode->progress;
    world_image_take(&state->image, episode->world);
    state->agents = bytes_copy(episode->agents, (size_t)env->settings.agents * sizeof(agent));
    state->bots = clone_bots(episode);
    state->advisers = LIST_BYTES(episode->advisers);
    state->past_ticks = LIST_BYTES(episode->history.ticks);
    state->past_states = LIST_BYTES(episode->history.states);
    if (episode->own_terrain)
        state->kinds =
            bytes_copy(episode->own_terrain->map.kinds, (size_t)tilemap_area(&episode->map->tiles));
    return state;
}

static void restore_kinds(episode *episode, bytes kinds) {
    if (!episode->own_terrain && !kinds.data)
        return;
    if (episode->own_terrain && kinds.data &&
        memcmp(episode->own_terrain->map.kinds, kinds.data, kinds.size) == 0)
        return;
    terrain_destroy(episode->own_terrain);
    episode->own_terrain = kinds.data ? env_map_create_terrain(episode->map, kinds.data) : NULL;
    live_terrain_load(&episode->world->cells, episode_terrain(episode), CELL_EDITS_MAX);
}

bool orbyard_env_restore(orbyard_env *env, int world_number, const orbyard_env_state *state) {
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    if (!state || state->signature != signature_of(episode))
        return FAIL(env_problem(), "the state is not of a world with this map, mode, and number "
                                   "of agents, bots, npcs and spare places");
    episode->progress = state->progress;
    restore_kinds(episode, state->kinds);
    world_image_restore(&state->image, episode->world);

    episode->events_tallied = episode->first_event = episode->world->event_count;
    recorder_restart(&episode->recorder, episode->world->event_count);
    memcpy(episode->agents, state->agents.data, state->agents.size);
    episode->knows_targets = false;
    restore_bots(episode, state->bots);
    LIST_RESTORE(episode->advisers, state->advisers);
    LIST_RESTORE(episode->history.ticks, state->past_ticks);
    LIST_RESTORE(episode->history.states, state->past_states);
    for (int i = 0; i < env->settings.agents; i++) /* It may be of an env with another latency. */
        episode->agents[i].lag =
            int_clamp(episode->agents[i].lag, env->settings.least_lag, env->settings.most_lag);
    return true;
}

void orbyard_env_state_destroy(orbyard_env_state *state) {
    if (!state)
        return;
    free(state->image.items);
    free(state->agents.data);
    free(state->bots.data);
    free(state->advisers.data);
    free(state->past_ticks.data);
    free(state->past_states.data);
    free(state->kinds.data);
    free(state);
}
