#include "server/env/settings.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

enum {
    WORLDS_MAX = 4096,
    CHARACTERS_MAX = 1 << 18, /* This limit on all worlds together bounds the memory. */
    USUAL_PLAYERS = 8,
    REWARD_MAX = 1000000,
    UNSET = -1,
};

const char *const tally_names[TALLY_PART_COUNT] = {
    "score",   "kills",      "deaths",      "damage_dealt", "damage_taken", "pickups",
    "assists", "team_score", "rival_score", "outlasted",    "script"};

/* Returns the value, or NULL if the assignment is to another name. */
static const char *value_for(const char *name, const char *assignment) {
    size_t length = strlen(name);
    bool named = strncmp(assignment, name, length) == 0 && assignment[length] == '=';
    return named ? assignment + length + 1 : NULL;
}

/* Reads names that commas separate. */
static bool read_chassis(chassis_list *list, const char *text, problem *why) {
    list->count = 0;
    do {
        char name[NAME_SIZE];
        int chassis;
        text += strspn(text, " ");
        size_t length = strcspn(text, ", ");
        text_format(name, sizeof name, "%.*s", length < sizeof name ? (int)length : NAME_SIZE,
                    text);
        if (!TEXT_TO_ROW(name, chassis_names, CHASSIS_COUNT, &chassis, why))
            return false;
        if (list->count == COUNT_OF(list->items))
            return FAIL(why, "there may be at most %d names", COUNT_OF(list->items));
        list->items[list->count++] = (uint8_t)chassis;
        text += length + strspn(text + length, " ");
    } while (*text == ',' && text++);
    return !*text || FAIL(why, "put commas between the names");
}

static bool assign_reward(env_settings *settings, const char *assignment, problem *why) {
    const char *value;
    for (int i = 0; i < TALLY_PART_COUNT; i++)
        if ((value = value_for(tally_names[i], assignment)))
            return text_to_real(value, -REWARD_MAX, REWARD_MAX, &settings->rewards[i], why) ||
                   FAIL_AT(why, "reward_%s", tally_names[i]);
    return FAIL(why,
                "reward_%.64s: rewards are for score, kills, deaths, damage_dealt, damage_taken, "
                "pickups, assists, team_score, rival_score, outlasted and script",
                assignment);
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
        {"bots", &settings->bots, 0, PLAYERS_MAX},
        {"npcs", &settings->npcs, 0, NPCS_MAX},
        {"spare", &settings->spare, 0, PLAYERS_MAX},
        {"frame_skip", &settings->frame_skip, 1, 600},
        {"max_steps", &settings->max_steps, 0, INT32_MAX},
    };
    const char *value;
    for (int i = 0; i < COUNT_OF(counts); i++)
        if ((value = value_for(counts[i].name, assignment)))
            return text_to_int(value, counts[i].low, counts[i].high, counts[i].target, why) ||
                   FAIL_AT(why, "%s", counts[i].name);
    if (strncmp(assignment, "reward_", strlen("reward_")) == 0)
        return assign_reward(settings, assignment + strlen("reward_"), why);
    if ((value = value_for("chassis", assignment)))
        return read_chassis(&settings->chassis, value, why) || FAIL_AT(why, "chassis");
    if ((value = value_for("bot_chassis", assignment)))
        return read_chassis(&settings->bot_chassis, value, why) || FAIL_AT(why, "bot_chassis");
    if ((value = value_for("brain", assignment)))
        return TEXT_TO_ROW(value, brain_types, BRAIN_KIND_COUNT, &settings->brain, why) ||
               FAIL_AT(why, "brain");
    if ((value = value_for("skill", assignment)))
        return TEXT_TO_ROW(value, skills, SKILL_COUNT, &settings->skill, why) ||
               FAIL_AT(why, "skill");
    if ((value = value_for("map", assignment)))
        settings->map = file_path_of("%s", value);
    return value || value_for("mode", assignment) || assign_to_mode(settings, assignment, why);
}

/* The reward is for whatever wins the mode. */
static void choose_rewards(double *rewards, const mode *mode) {
    rewards[TALLY_SCRIPT] = 1;
    if (mode_is_script(mode) && !(mode->info.counters & COUNTER_TEAMS)) {
        rewards[TALLY_SCORE] = 1;
    } else if (mode->info.one_life) {
        rewards[TALLY_OUTLASTED] = 1;
    } else if (mode_has_rival_teams(&mode->info) && !mode->shares_limits) {
        rewards[TALLY_TEAM_SCORE] = 1;
        rewards[TALLY_RIVAL_SCORE] = -1;
    } else {
        rewards[TALLY_KILLS] = 1;
        rewards[TALLY_DEATHS] = -1;
    }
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
        if ((value = value_for("mode", *assignments)))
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
                               .bots = UNSET,
                               .npcs = mode->npcs,
                               .spare = 16,
                               .brain = BRAIN_HUNTER,
                               .skill = SKILL_NORMAL,
                               .chassis = {1, {CHASSIS_RANGER}},
                               .frame_skip = TICKS_PER_SNAPSHOT};
    choose_rewards(settings->rewards, settings->mode);
    suit_rules_to_training(&settings->rules, settings->mode);
    return true;
}

static bool assign_all(env_settings *settings, const char *const *assignments, problem *why) {
    for (; *assignments; assignments++)
        if (!assign(settings, *assignments, why))
            return false;
    if (settings->bots == UNSET)
        settings->bots = int_max(USUAL_PLAYERS - settings->agents, 0);
    settings->threads = int_min(settings->threads, settings->worlds);
    int players = settings->agents + settings->bots;
    if (players > PLAYERS_MAX)
        return FAIL(why, "%d agents and bots are more than a world's limit of %d", players,
                    PLAYERS_MAX);
    settings->spare = int_min(settings->spare, PLAYERS_MAX - players);
    int characters = settings->worlds * (players + settings->spare + settings->npcs);
    return characters <= CHARACTERS_MAX ||
           FAIL(why, "the worlds have room for %d characters in all, and the limit is %d",
                characters, CHARACTERS_MAX);
}

bool env_settings_read(env_settings *settings, const char *const *assignments, problem *why) {
    if (!start_from_mode(settings, assignments, why))
        return false;
    if (assign_all(settings, assignments, why))
        return true;
    mode_release(settings->mode);
    return false;
}
