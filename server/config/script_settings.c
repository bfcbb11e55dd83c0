#include "server/config/script_settings.h"

#include <ctype.h>

#include "common/base/text.h"
#include "common/program/name_guess.h"

typedef struct script_assignment script_assignment;

/* As in any other key, letter case does not matter, and a hyphen is an underscore. */
static void copy_word(char word[MODE_WORD_SIZE], const char *text, size_t length) {
    size_t used = 0;
    for (size_t i = 0; i < length && used + 1 < MODE_WORD_SIZE; i++)
        if (!isblank((unsigned char)text[i]))
            word[used++] = (char)(text[i] == '-' ? '_' : tolower((unsigned char)text[i]));
}

static script_assignment split(const char *key) {
    script_assignment parts = {0};
    const char *dot = strchr(key, '.'), *rest = dot ? dot + 1 : key;
    copy_word(parts.mode, key, dot ? (size_t)(dot - key) : 0);
    copy_word(parts.key, rest, strlen(rest));
    return parts;
}

bool script_settings_concern(const mode *script, const char *key) {
    script_assignment parts = split(key);
    return mode_is_script(script) && (*parts.mode ? strcmp(parts.mode, script->info.name) == 0
                                                  : mode_find_setting(script, parts.key) >= 0);
}

/* Returns its number, counting the rules and then the script's settings, or -1. */
static int find_key(const mode *script, const char *key, problem *why) {
    name_guess guess = {.typed = key};
    for (int i = 0; i < RULE_COUNT + script_of(script)->setting_count; i++) {
        const char *name =
            i < RULE_COUNT ? rules_name(i) : script_of(script)->settings[i - RULE_COUNT].name;
        if (strcmp(key, name) == 0)
            return i;
        name_guess_offer(&guess, name);
    }
    problem_set(why, "%s has no setting or rule '%s'%s", script->info.name, key,
                name_guess_hint(&guess, "").text);
    return -1;
}

static bool assign(const script_assignment *given, const mode *script, rules *rules,
                   mode_settings *settings, problem *why) {
    int number = find_key(script, given->key, why);
    if (number >= RULE_COUNT)
        return !settings ||
               mode_assign_setting(script, number - RULE_COUNT, given->value, settings, why);
    return number >= 0 &&
           (!rules ||
            rules_assign(rules, file_path_of("%s=%s", given->key, given->value).text, why));
}

bool script_settings_set(script_settings *self, const mode *script, const char *key,
                         const char *value, problem *why) {
    script_assignment given = split(key);
    if (strlen(value) >= sizeof given.value)
        return FAIL(why, "%s: '%.40s' is too long", given.key, value);
    text_format(given.value, sizeof given.value, "%s", value);
    if (!assign(&given, script, &(rules){0}, &(mode_settings){0}, why))
        return false;
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        const script_assignment *old = &self->items[i];
        if (strcmp(old->key, given.key) != 0 || strcmp(old->mode, given.mode) != 0)
            self->items[kept++] = *old;
    }
    if (kept == SCRIPT_SETTINGS_MAX)
        return FAIL(why, "at most %d values can be set for scripts", SCRIPT_SETTINGS_MAX);
    self->items[kept] = given;
    self->count = kept + 1;
    return true;
}

bool script_settings_outrank(const script_settings *self, const mode *script, const char *key) {
    script_assignment parts = split(key);
    for (int i = 0; i < self->count && !*parts.mode; i++)
        if (strcmp(self->items[i].mode, script->info.name) == 0 &&
            strcmp(self->items[i].key, parts.key) == 0)
            return true;
    return false;
}

void script_settings_apply(const script_settings *self, const mode *script, rules *rules,
                           mode_settings *settings) {
    const char *const names[] = {"", script->info.name};
    for (int pass = 0; pass < COUNT_OF(names) && mode_is_script(script); pass++)
        for (int i = 0; i < self->count; i++)
            if (strcmp(self->items[i].mode, names[pass]) == 0)
                assign(&self->items[i], script, rules, settings, &(problem){""});
}

bool script_settings_show(const mode *script, const char *key, const rules *rules,
                          const mode_settings *settings, rule_text *shown, problem *why) {
    script_assignment parts = split(key);
    int number = find_key(script, parts.key, why);
    if (number < 0)
        return false;
    text_format(shown->text, sizeof shown->text, "%s.%s = %s", script->info.name, parts.key,
                (number < RULE_COUNT ? rules_show(rules, number)
                                     : mode_show_setting(script, number - RULE_COUNT, settings))
                    .text);
    return true;
}
