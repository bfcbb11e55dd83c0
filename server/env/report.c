#include "server/env/report.h"

#include <string.h>

#include "common/ai/observation.h"
#include "server/game/describe.h"

/* Up to this many entities and shots, one view of everything costs less than one for each agent. */
enum { SHARED_VIEW_MAX = 1024 };

/* Returns true if all the agents can start from one view of everything. They cannot if it would
 * hold pieces that a player is not told of for want of room. */
static bool prepare_views(episode *episode, bool may_share) {
    const world *world = episode->world;
    bool is_shared = may_share &&
                     world_entity_count(world) + world->projectile_count <= SHARED_VIEW_MAX &&
                     world->piece_count <= FAR_PIECES_MAX;
    if (is_shared)
        world_view_everything(world, &episode->scratch->view);
    else
        world_index_update_for_views(&episode->scratch->index, world);
    return is_shared;
}

/* Returns the scratch's own `view`, unless lag or sight makes the agent's differ from that. */
static const view *look_as(episode *episode, int number, bool is_shared) {
    episode_scratch *scratch = episode->scratch;
    const view *seen = &scratch->view;
    if (is_shared)
        describe_own_into(&scratch->view.own, episode_agent(episode, number));
    else
        world_index_view(&scratch->index, episode_agent(episode, number), &scratch->view);
    if (episode->agents[number].lag > 0 && episode->history.ticks.count > 0) {
        lag_history_view(&episode->history, seen, episode->agents[number].lag, &scratch->lagged);
        seen = &scratch->lagged;
    }
    if (episode->settings->policy.in_sight) {
        view_copy_in_sight(&scratch->in_sight, seen);
        seen = &scratch->in_sight;
    }
    return seen;
}

/* Writes each agent's observation, and notes its targets. Either array may be NULL. */
static void observe(episode *episode, orbyard_grid *grids, orbyard_features *features) {
    episode_scratch *scratch = episode->scratch;
    bool is_shared = prepare_views(episode, true), has_table = false;
    for (int i = 0; i < episode->settings->agents; i++) {
        const view *seen = look_as(episode, i, is_shared);
        bool shares_table = is_shared && seen == &scratch->view;
        if (!shares_table || !has_table)
            scan_table_build(&scratch->table, seen);
        has_table = shares_table;
        observation_encode(&scratch->table, seen, grids ? &grids[i] : NULL,
                           features ? &features[i] : NULL, &episode->agents[i].targets);
    }
    episode->knows_targets = true;
}

void report_targets(episode *episode) {
    if (!episode->knows_targets)
        observe(episode, NULL, NULL);
}

/* An agent with no team has only itself to share with. */
static void share_rewards(const episode *episode, float *rewards) {
    int count = episode->settings->agents, last_team = TEAM_NONE;
    for (int i = 0; i < count; i++)
        last_team = int_max(last_team, episode_agent(episode, i)->team);
    struct {
        float sum, agents;
    } teams[TEAM_LAST + 1];
    memset(teams, 0, (size_t)(last_team + 1) * sizeof *teams);
    for (int i = 0; i < count; i++) {
        teams[episode_agent(episode, i)->team].sum += rewards[i];
        teams[episode_agent(episode, i)->team].agents++;
    }
    for (int i = 0; i < count; i++) {
        int32_t team = episode_agent(episode, i)->team;
        if (team != TEAM_NONE)
            rewards[i] += (float)episode->settings->team_spirit *
                          (teams[team].sum / teams[team].agents - rewards[i]);
    }
}

static void write_rewards(const episode *episode, float *rewards) {
    const env_settings *settings = episode->settings;
    for (int i = 0; i < settings->agents; i++)
        rewards[i] = tally_reward(&episode->agents[i].last_tally, &settings->policy.rewards);
    if (settings->team_spirit > 0)
        share_rewards(episode, rewards);
}

_Static_assert(sizeof(orbyard_tally) == TALLY_ASSISTS * sizeof(int32_t), "one member a part");

void report_step(episode *episode, int number, const orbyard_env_buffers *out) {
    int count = episode->settings->agents, first = number * count;
    if (out->grids || out->features)
        observe(episode, out->grids ? &out->grids[first] : NULL,
                out->features ? &out->features[first] : NULL);
    if (out->rewards)
        write_rewards(episode, &out->rewards[first]);
    for (int i = 0; out->tallies && i < count; i++)
        memcpy(&out->tallies[first + i], &episode->agents[i].last_tally, sizeof(orbyard_tally));
    if (out->terminated)
        out->terminated[number] = episode->progress.ended == ENDING_TERMINATED;
    if (out->truncated)
        out->truncated[number] = episode->progress.ended == ENDING_TRUNCATED;
}

void report_extras(episode *episode, int number, const extra_list *extras) {
    int count = episode->settings->agents;
    ground *ground = &episode->scratch->table.ground;
    bool is_shared = prepare_views(episode, true);
    ground_update(ground, episode->world->terrain);
    for (int i = 0; i < count; i++)
        extras_encode(extras, look_as(episode, i, is_shared), &ground->map, number * count + i);
}

void report_advice(episode *episode, int number, brain_kind kind, skill_level level,
                   orbyard_action *actions) {
    const env_settings *settings = episode->settings;
    while (episode->advisers.count < settings->agents) {
        adviser fresh =
            adviser_create(rng_mix(episode->world->seed) + (uint64_t)episode->advisers.count);
        LIST_PUSH(episode->advisers, (agent_adviser){fresh, fresh});
    }
    report_targets(episode);
    prepare_views(episode, false); /* A brain takes all that is in its view as known. */
    for (int i = 0; i < settings->agents; i++) {
        const view *seen = look_as(episode, i, false);
        action_context context =
            action_context_of(settings->policy.actions, &episode->agents[i].targets, seen);
        agent_adviser *own = &episode->advisers.items[i];
        own->latest = own->settled;
        actions[number * settings->agents + i] =
            adviser_think(&own->latest, kind, level, seen, &context, &episode->scratch->finder);
    }
}
