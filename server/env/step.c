/* The calls of orbyard/env.h that visit every world, on one thread or several. */
#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "server/env/env.h"
#include "server/env/report.h"
#include "server/game/world_prefetch.h"

typedef struct job job;
/* `next` is the episode that this thread will have after this one, or NULL. */
typedef void job_routine(const job *job, episode *episode, int number, const struct episode *next);

struct job {
    orbyard_env *env;
    job_routine *routine;
    /* Each routine uses some of the rest. */
    const orbyard_action *actions;
    const orbyard_env_buffers *out;
    const extra_list *extras;
    orbyard_action *advice;
    int brain, skill;
};

/* Takes a world from the thread's own range or, when that is done, from another's, since cores
 * seldom run equally fast. Returns NULL when all are taken. */
static episode *claim(orbyard_env *env, int own_worker, int *ranges_done) {
    for (; *ranges_done < env->settings.threads; ++*ranges_done) {
        env_worker *source = &env->workers[(own_worker + *ranges_done) % env->settings.threads];
        int number = atomic_fetch_add_explicit(&source->next, 1, memory_order_relaxed);
        if (number < source->end) {
            world_prefetch_head(env->episodes[number].world);
            return &env->episodes[number];
        }
    }
    return NULL;
}

static void work(void *context, int worker) {
    const job *job = context;
    orbyard_env *env = job->env;
    int ranges_done = 0;
    for (episode *episode = claim(env, worker, &ranges_done), *next; episode; episode = next) {
        next = claim(env, worker, &ranges_done);
        episode_use_scratch(episode, &env->workers[worker].scratch);
        job->routine(job, episode, (int)(episode - env->episodes), next);
    }
}

static void run_everywhere(job job) {
    orbyard_env *env = job.env;
    for (int i = 0; i < env->settings.threads; i++)
        atomic_store(&env->workers[i].next, env->workers[i].first);
    thread_pool_run(env->pool, work, &job);
}

static void step(const job *job, episode *episode, int number, const struct episode *next) {
    report_targets(episode);
    episode_step(episode, &job->actions[number * episode->settings->agents]);
    if (next)
        world_prefetch(next->world);
    report_step(episode, number, job->out);
}

static bool check_actions(const env_settings *settings, const orbyard_action *actions) {
    problem *why = env_problem();
    for (int i = 0; i < settings->worlds * settings->agents; i++)
        if (!action_check(&actions[i], settings->policy.actions, why))
            return FAIL_AT(why, "world %d, agent %d", i / settings->agents, i % settings->agents);
    return true;
}

bool orbyard_env_step(orbyard_env *env, const orbyard_action *actions,
                      const orbyard_env_buffers *out) {
    if (!actions || !out)
        return FAIL(env_problem(), "the actions or the buffers are NULL");
    if (!check_actions(&env->settings, actions))
        return false;
    run_everywhere((job){env, step, .actions = actions, .out = out});
    return env_check_scripts(env);
}

static void observe(const job *job, episode *episode, int number, const struct episode *next) {
    (void)next;
    report_step(episode, number, job->out);
}

bool orbyard_env_observe(orbyard_env *env, const orbyard_env_buffers *out) {
    if (!out)
        return FAIL(env_problem(), "the buffers are NULL");
    run_everywhere((job){env, observe, .out = out});
    return true;
}

static void observe_extras(const job *job, episode *episode, int number,
                           const struct episode *next) {
    if (next)
        world_prefetch(next->world);
    report_extras(episode, number, job->extras);
}

bool orbyard_env_observe_extras(orbyard_env *env, const orbyard_extra *extras, int count) {
    USE_C_LOCALE();
    extra_list list;
    if (!extras_read(&list, extras, count, env_problem()))
        return false;
    run_everywhere((job){env, observe_extras, .extras = &list});
    return true;
}

static void advise(const job *job, episode *episode, int number, const struct episode *next) {
    (void)next;
    report_advice(episode, number, (brain_kind)job->brain, (skill_level)job->skill, job->advice);
}

bool orbyard_env_advise(orbyard_env *env, const char *brain, const char *skill,
                        orbyard_action *actions) {
    USE_C_LOCALE();
    problem *why = env_problem();
    job asking = {env, advise, .advice = NULL};
    asking.advice = actions;
    if (!TEXT_TO_ROW(brain ? brain : "", brain_types, BRAIN_KIND_COUNT, &asking.brain, why))
        return FAIL_AT(why, "brain");
    if (!TEXT_TO_ROW(skill ? skill : "", skills, SKILL_COUNT, &asking.skill, why))
        return FAIL_AT(why, "skill");
    if (!actions)
        return FAIL(why, "the actions are NULL");
    run_everywhere(asking);
    return true;
}
