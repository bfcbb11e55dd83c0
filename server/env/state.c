#include "server/env/state.h"

#include <string.h>

static bytes clone_bots(const episode *play) {
    saved_bot *saved = NEW_ARRAY(saved_bot, play->bots.count);
    for (int i = 0; i < play->bots.count; i++) {
        saved[i].bot = play->bots.items[i];
        saved[i].level = (skill_level)(saved[i].bot.mind.skill - skills);
        saved[i].bot.mind.skill = NULL;
    }
    return (bytes){(uint8_t *)saved, (size_t)play->bots.count * sizeof *saved};
}

static void restore_bots(episode *play, bytes bots) {
    play->bots.count = 0;
    for (size_t at = 0; at < bots.size; at += sizeof(saved_bot)) {
        saved_bot saved;
        memcpy(&saved, bots.data + at, sizeof saved);
        saved.bot.mind.skill = &skills[saved.level];
        LIST_PUSH(play->bots, saved.bot);
    }
}

orbyard_env_state *orbyard_env_clone(orbyard_env *env, int world_number) {
    episode *play = env_episode(env, world_number);
    if (!play)
        return NULL;
    episode_tally(play);
    orbyard_env_state *state = NEW(orbyard_env_state);
    state->signature = env->signature;
    state->course = play->course;
    world_image_take(&state->image, play->game);
    state->agents = bytes_copy(play->agents, (size_t)env->settings.agents * sizeof(learner));
    state->bots = clone_bots(play);
    if (play->own_ground)
        state->walls = bytes_copy(play->own_ground->map.wall, (size_t)tilemap_area(&env->map));
    return state;
}

static void restore_walls(episode *play, const tilemap *map, bytes walls) {
    if (play->own_ground && walls.data &&
        memcmp(play->own_ground->map.wall, walls.data, walls.size) == 0)
        return;
    terrain_destroy(play->own_ground);
    play->own_ground = walls.data ? env_ground(map, walls.data) : NULL;
    play->game->ground = episode_ground(play);
}

bool orbyard_env_restore(orbyard_env *env, int world_number, const orbyard_env_state *state) {
    episode *play = env_episode(env, world_number);
    if (!play)
        return false;
    if (!state || state->signature != env->signature)
        return FAIL(env_problem(), "the state is not of a world with this map, mode, and number "
                                   "of agents, bots, npcs and spare places");
    play->course = state->course;
    restore_walls(play, &env->map, state->walls);
    world_image_restore(&state->image, play->game);
    play->game->mode = env->settings.mode; /* The image's own may be of another process. */
    play->events_tallied = play->game->event_count;
    recorder_cut(&play->film, play->game->event_count);
    memcpy(play->agents, state->agents.data, state->agents.size);
    play->knows_targets = false;
    restore_bots(play, state->bots);
    return true;
}

void orbyard_env_state_destroy(orbyard_env_state *state) {
    if (!state)
        return;
    free(state->image.items);
    free(state->agents.data);
    free(state->bots.data);
    free(state->walls.data);
    free(state);
}
