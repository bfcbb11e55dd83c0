#include "server/env/settings.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

enum {
    WORLDS_MAX = 4096,
    CHARACTERS_MAX = 1 << 18, /* This limit on all worlds together bounds the memory. */
    USUAL_PLAYERS = 8,
    UNSET = -1,
};

/* Reads names that commas separate. */
static bool read_deal(deal *list, const char *text, const char *const *names, int name_count,
                      problem *why) {
    list->count = 0;
    do {
        char name[NAME_SIZE];
        int row;
        text += strspn(text, " ");
        size_t length = strcspn(text, ", ");
        text_format(name, sizeof name, "%.*s", length < sizeof name ? (int)length : NAME_SIZE,
                    text);
        if (!TEXT_TO_ROW(name, names, name_count, &row, why))
            return false;
        if (list->count == COUNT_OF(list->items))
            return FAIL(why, "there may be at most %d names", COUNT_OF(list->items));
        list->items[list->count++] = (uint8_t)row;
        text += length + strspn(text + length, " ");
    } while (*text == ',' && text++);
    return !*text || FAIL(why, "put commas between the names");
}

static bool read_chassis(deal *list, const char *text, problem *why) {
    return read_deal(list, text, chassis_names, CHASSIS_COUNT, why);
}

static bool read_teams(deal *list, const char *text, problem *why) {
    list->count = 0;
    return !*text || read_deal(list, text, team_names + TEAM_A, TEAMS_MAX, why);
}

/* Reads seconds, as one number or as the least and the most. */
static bool read_latency(env_settings *settings, const char *text, problem *why) {
    const double limit = (double)LAG_TICKS_MAX / TICK_HZ;
    const char *comma = strchr(text, ',');
    file_path first = file_path_of("%.*s", (int)strcspn(text, ","), text);
    double least, most;
    if (!text_to_real(first.text, 0, limit, &least, why) ||
        !text_to_real(comma ? comma + 1 : text, least, limit, &most, why))
        return false;
    settings->least_lag = (int)lround(least * TICK_HZ);
    settings->most_lag = (int)lround(most * TICK_HZ);
    return true;
}

static bool is_of_lineup(const char *assignment) {
    static const char *const names[] = {"bots",        "brain",       "skill",
                                        "bot_chassis", "agent_teams", "bot_teams"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (assignment_value(assignment, names[i]))
            return true;
    return false;
}

static bool assign_to_lineup(lineup *lineup, const char *assignment, problem *why) {
    const char *value;
    bool is_read;
    if ((value = assignment_value(assignment, "bots")))
        is_read = text_to_int(value, 0, PLAYERS_MAX, &lineup->bots, why);
    else if ((value = assignment_value(assignment, "brain")))
        is_read = TEXT_TO_ROW(value, brain_types, BRAIN_KIND_COUNT, &lineup->brain, why);
    else if ((value = assignment_value(assignment, "skill")))
        is_read = TEXT_TO_ROW(value, skills, SKILL_COUNT, &lineup->skill, why);
    else if ((value = assignment_value(assignment, "bot_chassis")))
        is_read = read_chassis(&lineup->bot_chassis, value, why);
    else if ((value = assignment_value(assignment, "agent_teams")))
        is_read = read_teams(&lineup->agent_teams, value, why);
    else if ((value = assignment_value(assignment, "bot_teams")))
        is_read = read_teams(&lineup->bot_teams, value, why);
    else
        return FAIL(why,
                    "%.64s: a world's own settings are bots, brain, skill, bot_chassis, "
                    "agent_teams and bot_teams",
                    assignment);
    return is_read || FAIL_AT(why, "%.*s", (int)strcspn(assignment, "="), assignment);
}

/* As on a server, the key may be KEY or MODE.KEY. */
static bool assign_to_mode(env_settings *settings, const char *assignment, problem *why) {
    const mode *mode = settings->mode;
    size_t length = strlen(mode->info.name);
    if (strncmp(assignment, mode->info.name, length) == 0 && assignment[length] == '.')
        assignment += length + 1;
    length = strcspn(assignment, "=");
    int number = mode_find_setting(mode, file_path_of("%.*s", (int)length, assignment).text);
    return number >= 0 && assignment[length]
               ? mode_assign_setting(mode, number, assignment + length + 1,
                                     &settings->mode_settings, why)
               : rules_assign(&settings->rules, assignment, why);
}

static bool assign(env_settings *settings, const char *assignment, problem *why) {
    const struct {
        const char *name;
        int *target, low, high;
    } counts[] = {
        {"worlds", &settings->worlds, 1, WORLDS_MAX},
        {"threads", &settings->threads, 1, THREADS_MAX},
        {"agents", &settings->agents, 1, PLAYERS_MAX},
        {"npcs", &settings->npcs, 0, NPCS_MAX},
        {"spare", &settings->spare, 0, PLAYERS_MAX},
        {"frame_skip", &settings->frame_skip, 1, FRAME_SKIP_MAX},
        {"max_steps", &settings->max_steps, 0, INT32_MAX},
    };
    const char *value;
    for (int i = 0; i < COUNT_OF(counts); i++)
        if ((value = assignment_value(assignment, counts[i].name)))
            return text_to_int(value, counts[i].low, counts[i].high, counts[i].target, why) ||
                   FAIL_AT(why, "%s", counts[i].name);
    if (policy_settings_has(assignment))
        return policy_settings_assign(&settings->policy, assignment, why);
    if (is_of_lineup(assignment))
        return assign_to_lineup(&settings->lineup, assignment, why);
    if ((value = assignment_value(assignment, "chassis")))
        return read_chassis(&settings->chassis, value, why) || FAIL_AT(why, "chassis");
    if ((value = assignment_value(assignment, "latency")))
        return read_latency(settings, value, why) || FAIL_AT(why, "latency");
    if ((value = assignment_value(assignment, "team_spirit")))
        return text_to_real(value, 0, 1, &settings->team_spirit, why) ||
               FAIL_AT(why, "team_spirit");
    if ((value = assignment_value(assignment, "map")))
        settings->map = file_path_of("%s", value);
    return value || assignment_value(assignment, "mode") ||
           assign_to_mode(settings, assignment, why);
}

/* An episode begins at once and never outlasts its time limit, waves have no last one, and a limit
 * on kills is the same however many play. */
static void suit_rules_to_training(rules *rules, const mode *mode) {
    rules->warmup_time = rules->overtime = rules->last_wave = 0;
    if (mode->shares_limits)
        rules->scaled_limit = false;
}

/* The mode comes first wherever it stands, since the other defaults depend on it. */
static bool start_from_mode(env_settings *settings, const char *const *assignments, problem *why) {
    const char *typed = mode_names[MODE_DEATHMATCH];
    for (const char *value; *assignments; assignments++)
        if ((value = assignment_value(*assignments, "mode")))
            typed = value;
    const mode *mode = catalogue_open(typed, "", why);
    if (!mode)
        return FAIL_AT(why, "mode");
    *settings = (env_settings){.mode = mode,
                               .map = file_path_of("%s", mode->map),
                               .rules = mode_rules(mode),
                               .mode_settings = mode->settings,
                               .worlds = 1,
                               .threads = 1,
                               .agents = 1,
                               .npcs = mode->npcs,
                               .spare = 16,
                               .lineup = {UNSET, BRAIN_HUNTER, .skill = SKILL_NORMAL},
                               .chassis = {1, {CHASSIS_RANGER}},
                               .frame_skip = TICKS_PER_SNAPSHOT};
    for (const char *next = mode_source(mode); *next; next++)
        settings->source_hash = rng_mix(settings->source_hash + (unsigned char)*next);
    suit_rules_to_training(&settings->rules, settings->mode);
    return true;
}

static bool check_lineup(const lineup *lineup, const env_settings *settings, problem *why) {
    int players = settings->agents + lineup->bots;
    return players <= PLAYERS_MAX ||
           FAIL(why, "%d agents and bots are more than a world's limit of %d", players,
                PLAYERS_MAX);
}

bool env_settings_check_room(int characters, problem *why) {
    return characters <= CHARACTERS_MAX ||
           FAIL(why, "the worlds have room for %d characters in all, and the limit is %d",
                characters, CHARACTERS_MAX);
}

bool lineup_read(lineup *lineup, const env_settings *settings, const char *const *assignments,
                 problem *why) {
    for (; assignments && *assignments; assignments++)
        if (!assign_to_lineup(lineup, *assignments, why))
            return false;
    return check_lineup(lineup, settings, why);
}

static bool assign_all(env_settings *settings, const char *const *assignments, problem *why) {
    for (; *assignments; assignments++)
        if (!assign(settings, *assignments, why))
            return false;
    lineup *lineup = &settings->lineup;
    if (lineup->bots == UNSET)
        lineup->bots = int_max(USUAL_PLAYERS - settings->agents, 0);
    settings->threads = int_min(settings->threads, settings->worlds);
    settings->policy.rewards = reward_weights_for(settings->policy.rewards, &settings->mode->info);
    return check_lineup(lineup, settings, why) &&
           env_settings_check_room(
               settings->worlds * (lineup_room(lineup, settings) + settings->npcs), why);
}

bool env_settings_read(env_settings *settings, const char *const *assignments, problem *why) {
    if (!start_from_mode(settings, assignments, why))
        return false;
    if (assign_all(settings, assignments, why))
        return true;
    mode_release(settings->mode);
    return false;
}
