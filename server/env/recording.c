/* Recording a world's episodes as a replay. */
#include "server/env/env.h"

bool orbyard_env_record(orbyard_env *env, int world_number, const char *file) {
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    if (episode->film.out || !file)
        return FAIL(env_problem(),
                    file ? "it is being recorded already" : "the file's name is NULL");
    episode->film = (recorder){
        replay_writer_open(&(spool_def){file, .blocking = true}, env_problem()), .art = &env->map};
    recorder_cut(&episode->film, episode->world->event_count);
    return episode->film.out;
}

bool orbyard_env_stop_recording(orbyard_env *env, int world_number) {
    episode *episode = env_episode(env, world_number);
    return episode && episode_stop_recording(episode, env_problem());
}
