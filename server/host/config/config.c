#include "server/host/config/config.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>

#include "common/base/text.h"
#include "server/host/reports/http.h"

typedef struct bare_key {
    char text[48];
} bare_key;

static bare_key bare(const char *key) {
    bare_key letters = {0};
    for (size_t length = 0; *key && length + 1 < sizeof letters.text; key++)
        if (!strchr("-_ \t", *key))
            letters.text[length++] = (char)tolower((unsigned char)*key);
    return letters;
}

static const char *name_of(int number) {
    return number < config_key_count ? config_keys[number].name
                                     : rules_name(number - config_key_count);
}

int config_find_key(const char *key, problem *why) {
    int nearest = 0, least = INT32_MAX;
    for (int i = 0; i < config_key_count + RULE_COUNT; i++) {
        int distance = text_distance(bare(key).text, bare(name_of(i)).text);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (least == 0)
        return nearest;
    problem_set(why, "there is no setting '%.40s'; the nearest is '%s'", key, name_of(nearest));
    return -1;
}

const config_key *config_find(const char *key) {
    int number = config_find_key(key, &(problem){""});
    return number >= 0 && number < config_key_count ? &config_keys[number] : NULL;
}

static bool store_text(char *member, const config_key *row, const char *value, problem *why) {
    if (strlen(value) >= row->size)
        return FAIL(why, "it may be at most %zu bytes long", row->size - 1);
    memset(member, 0, row->size);
    if (row->size == sizeof(file_path))
        snprintf(member, row->size, "%s", value);
    else
        text_clean(member, row->size, value); /* As a client's password is, on its way here. */
    return true;
}

static bool store(void *member, const config_key *row, const char *value, problem *why) {
    if (!*value && !*row->usual && (row->type == CONFIG_INTEGER || row->type == CONFIG_SECONDS))
        return store(member, &(config_key){.type = row->type, .low = CONFIG_AUTOMATIC}, "-1", why);
    switch (row->type) {
    case CONFIG_INTEGER: return text_to_int(value, row->low, row->high, member, why);
    case CONFIG_SECONDS: return text_to_real(value, row->low, row->high, member, why);
    case CONFIG_SWITCH: return text_to_bool(value, member, why);
    case CONFIG_CHOICE:
        return text_to_row(value, row->choices, row->choice_size, row->high, member, why);
    default: return store_text(member, row, value, why);
    }
}

server_config config_default(void) {
    server_config all = {0};
    problem why;
    for (const config_key *row = config_keys; row < config_keys + config_key_count; row++) {
        bool valid = store(config_member(&all, row), row, row->usual, &why);
        assert(valid);
    }
    return all;
}

static bool set_rule(server_config *all, int number, const char *value, problem *why) {
    char assignment[256];
    snprintf(assignment, sizeof assignment, "%s=%s", rules_name(number), value);
    bool valid = rules_assign(&all->rules, assignment, why);
    all->overridden[number] |= valid;
    return valid;
}

bool config_set(server_config *all, const char *key, const char *value, problem *why) {
    int number = config_find_key(key, why);
    if (number < 0)
        return false;
    if (number >= config_key_count)
        return set_rule(all, number - config_key_count, value, why);
    const config_key *row = &config_keys[number];
    return store(config_member(all, row), row, value, why) || FAIL_AT(why, "%s", row->name);
}

bool config_assign(server_config *all, const char *assignment, problem *why) {
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return FAIL(why, "'%.40s' is not KEY=VALUE", assignment);
    char key[64];
    snprintf(key, sizeof key, "%.*s", (int)(equals - assignment), assignment);
    return config_set(all, key, equals + 1 + strspn(equals + 1, " \t"), why);
}

bool config_check(const server_config *all, problem *why) {
    if (*all->http && !http_parse_address(all->http, &(http_address){0}, why))
        return false;
    if (all->max_players + int_max(all->bots, all->fill) > PLACES_MAX)
        return FAIL(why, "max_players and bots (or fill) may come to %d at most", PLACES_MAX);
    if (*all->rotation.text && !*all->map.text &&
        (*all->tileset.text || *all->walls.text || all->tile_size > 0))
        return FAIL(why, "tileset, tile_size and walls are for the map that 'map' names, and not "
                         "for the rotation");
    return true;
}

rules config_rules(const server_config *all, mode_id played) {
    rules chosen = mode_rules(&modes[played]);
    for (int i = 0; i < RULE_COUNT; i++)
        if (all->overridden[i])
            rules_copy_one(&chosen, &all->rules, i);
    return chosen;
}
