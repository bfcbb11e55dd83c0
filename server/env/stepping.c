/* Stepping every world, on one thread or several. */
#include <pthread.h>
#include <sched.h>

#include "common/ai/action.h"
#include "server/env/env.h"
#include "server/env/report.h"
#include "server/game/world_prefetch.h"

typedef struct shift {
    orbyard_env *env;
    const orbyard_action *actions;
    const orbyard_env_buffers *out;
    int own_lane, lanes_done;
} shift;

/* From the thread's own lane first, and then from the others, since cores seldom run equally fast.
 * NULL when all are taken. */
static episode *claim(shift *job) {
    orbyard_env *env = job->env;
    lane *own = &env->lanes[job->own_lane];
    for (; job->lanes_done < env->settings.threads; job->lanes_done++) {
        lane *source = &env->lanes[(job->own_lane + job->lanes_done) % env->settings.threads];
        int number = atomic_fetch_add_explicit(&source->next, 1, memory_order_relaxed);
        if (number < source->end) {
            episode *episode = &env->episodes[number];
            episode->eyes = &own->eyes;
            episode->common_ground = own->terrain;
            world_prefetch_head(episode->world);
            return episode;
        }
    }
    return NULL;
}

static void *work(void *argument) {
    shift job = *(const shift *)argument;
    for (episode *episode = claim(&job), *next; episode; episode = next) {
        int number = (int)(episode - job.env->episodes);
        next = claim(&job);
        episode_step(episode, &job.actions[number * episode->settings->agents]);
        if (next)
            world_prefetch(next->world);
        report_write(episode, number, job.out);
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

/* It is nearly always on its last world, which takes less time than to sleep and be woken. */
static void join(pthread_t thread) {
    enum { TRIES = 200 };
    for (int i = 0; i < TRIES; i++) {
        if (pthread_tryjoin_np(thread, NULL) == 0)
            return;
        sched_yield();
    }
    pthread_join(thread, NULL);
}

/* The threads last one step. That costs microseconds, and leaves nothing for a fork to break. */
bool orbyard_env_step(orbyard_env *env, const orbyard_action *actions,
                      const orbyard_env_buffers *out) {
    if (!actions || !out)
        return FAIL(env_problem(), "the actions or the buffers are NULL");
    if (!check_actions(&env->settings, actions))
        return false;
    int count = env->settings.threads;
    shift shifts[THREADS_MAX];
    pthread_t threads[THREADS_MAX];
    for (int i = 0; i < count; i++) {
        shifts[i] = (shift){.env = env, .actions = actions, .out = out, .own_lane = i};
        atomic_store(&env->lanes[i].next, env->lanes[i].first);
    }
    int started = 1; /* If one cannot be started, the others take its worlds. */
    while (started < count && pthread_create(&threads[started], NULL, work, &shifts[started]) == 0)
        started++;
    work(&shifts[0]);
    while (--started > 0)
        join(threads[started]);
    return true;
}
