/* Recording a world's episodes as a replay. */
#include "server/env/env.h"

bool orbyard_env_record(orbyard_env *env, int world_number, const char *file) {
    episode *play = env_episode(env, world_number);
    if (!play)
        return false;
    if (play->film.out || !file)
        return FAIL(env_problem(),
                    file ? "it is being recorded already" : "the file's name is NULL");
    play->film = (recorder){replay_writer_open(&(spool_def){file, .blocking = true}, env_problem()),
                            .art = &env->map};
    recorder_cut(&play->film, play->game->event_count);
    return play->film.out;
}

bool orbyard_env_stop_recording(orbyard_env *env, int world_number) {
    episode *play = env_episode(env, world_number);
    return play && episode_stop_recording(play, env_problem());
}
