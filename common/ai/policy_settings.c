#include "common/ai/policy_settings.h"

#include <string.h>

#include "common/base/text.h"

enum { REWARD_MAX = 1000000 };
static const char reward_prefix[] = "reward_";

const char *assignment_value(const char *assignment, const char *name) {
    size_t length = strlen(name);
    bool named = strncmp(assignment, name, length) == 0 && assignment[length] == '=';
    return named ? assignment + length + 1 : NULL;
}

static bool is_reward(const char *assignment) {
    return strncmp(assignment, reward_prefix, strlen(reward_prefix)) == 0;
}

bool policy_settings_has(const char *assignment) {
    return is_reward(assignment) || assignment_value(assignment, "actions") ||
           assignment_value(assignment, "in_sight");
}

static bool assign_reward(reward_weights *weights, const char *assignment, problem *why) {
    for (int i = 0; i < TALLY_PART_COUNT; i++) {
        const char *value = assignment_value(assignment, tally_names[i]);
        if (!value)
            continue;
        weights->given |= 1U << i;
        return text_to_real(value, -REWARD_MAX, REWARD_MAX, &weights->parts[i], why) ||
               FAIL_AT(why, "reward_%s", tally_names[i]);
    }
    return FAIL(why,
                "reward_%.64s: rewards are for score, kills, deaths, damage_dealt, damage_taken, "
                "pickups, assists, team_score, rival_score, outlasted, wins, losses and script",
                assignment);
}

bool policy_settings_assign(policy_settings *settings, const char *assignment, problem *why) {
    if (is_reward(assignment))
        return assign_reward(&settings->rewards, assignment + strlen(reward_prefix), why);
    const char *value = assignment_value(assignment, "in_sight");
    if (value)
        return text_to_bool(value, &settings->in_sight, why) || FAIL_AT(why, "in_sight");
    value = assignment_value(assignment, "actions");
    if (!value)
        return FAIL(why, "%.64s: a policy's settings are actions, in_sight and the rewards",
                    assignment);
    int row;
    if (!TEXT_TO_ROW(value, action_set_names, ACTION_SET_COUNT, &row, why))
        return FAIL_AT(why, "actions");
    settings->actions = (action_set)row;
    return true;
}

bool policy_settings_read(policy_settings *settings, const char *const *assignments, problem *why) {
    policy_settings read = {0};
    for (; assignments && *assignments; assignments++)
        if (!policy_settings_assign(&read, *assignments, why))
            return false;
    *settings = read;
    return true;
}
