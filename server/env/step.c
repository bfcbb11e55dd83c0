/* Stepping every world, on one thread or several. */

#include "common/ai/policy_action.h"
#include "common/os/thread.h"
#include "server/env/env.h"
#include "server/game/world_prefetch.h"

_Static_assert((int)THREADS_MAX <= (int)THREAD_PARALLEL_MAX, "every worker needs a thread");

typedef struct step_job {
    orbyard_env *env;
    const orbyard_action *actions;
    const orbyard_env_buffers *out;
    int own_worker, ranges_done;
} step_job;

/* Takes a world from the thread's own range or, when that is done, from another's, since cores
 * seldom run equally fast. Returns NULL when all are taken. */
static episode *claim(step_job *job) {
    orbyard_env *env = job->env;
    env_worker *own = &env->workers[job->own_worker];
    for (; job->ranges_done < env->settings.threads; job->ranges_done++) {
        env_worker *source =
            &env->workers[(job->own_worker + job->ranges_done) % env->settings.threads];
        int number = atomic_fetch_add_explicit(&source->next, 1, memory_order_relaxed);
        if (number < source->end) {
            episode *episode = &env->episodes[number];
            world_prefetch_head(episode->world);
            episode_use_scratch(episode, &own->scratch);
            return episode;
        }
    }
    return NULL;
}

static void *work(void *argument) {
    step_job job = *(const step_job *)argument;
    for (episode *episode = claim(&job), *next; episode; episode = next) {
        int number = (int)(episode - job.env->episodes);
        next = claim(&job);
        episode_step(episode, &job.actions[number * episode->settings->agents]);
        if (next)
            world_prefetch(next->world);
        episode_report(episode, number, job.out);
    }
    return NULL;
}

static bool check_actions(const env_settings *settings, const orbyard_action *actions) {
    for (int i = 0; i < settings->worlds * settings->agents; i++)
        if (!action_check(&actions[i], env_problem()))
            return FAIL_AT(env_problem(), "world %d, agent %d", i / settings->agents,
                           i % settings->agents);
    return true;
}

/* The threads last one step. That costs microseconds, and leaves nothing for a fork to break. */
bool orbyard_env_step(orbyard_env *env, const orbyard_action *actions,
                      const orbyard_env_buffers *out) {
    if (!actions || !out)
        return FAIL(env_problem(), "the actions or the buffers are NULL");
    if (!check_actions(&env->settings, actions))
        return false;
    int count = env->settings.threads;
    step_job jobs[THREADS_MAX];

    for (int i = 0; i < count; i++) {
        jobs[i] = (step_job){.env = env, .actions = actions, .out = out, .own_worker = i};
        atomic_store(&env->workers[i].next, env->workers[i].first);
    }
    thread_run_parallel(work, jobs, sizeof *jobs, count);
    return env_check_scripts(env);
}
