/* What a host sets for a script: its rules, and the settings that it declares. They are kept as
 * they were typed, because the script may be edited and loaded again. */
#ifndef SERVER_CONFIG_SCRIPT_SETTINGS_H
#define SERVER_CONFIG_SCRIPT_SETTINGS_H

#include "server/script/catalogue.h"

enum { SCRIPT_SETTINGS_MAX = 64 };

typedef struct script_settings {
    struct script_assignment {
        char mode[MODE_WORD_SIZE]; /* If it is empty, this is for any script that has the key. */
        char key[MODE_WORD_SIZE], value[32];
    } items[SCRIPT_SETTINGS_MAX];
    int count;
} script_settings;

/* Whether this is the script's KEY or NAME.KEY. A rule is the script's only in the second form. */
bool script_settings_concern(const mode *script, const char *key);
/* For a key that concerns the script. A failure changes nothing. */
bool script_settings_set(script_settings *self, const mode *script, const char *key,
                         const char *value, problem *why);
/* Whether the key is a bare one that has also been set as NAME.KEY, which outranks it. */
bool script_settings_outrank(const script_settings *self, const mode *script, const char *key);
/* Changes whichever of the two is not NULL. A value that the script no longer takes is passed over.
 */
void script_settings_apply(const script_settings *self, const mode *script, rules *rules,
                           mode_settings *settings);
/* The value that a key which concerns the script has among these. */
bool script_settings_show(const mode *script, const char *key, const rules *rules,
                          const mode_settings *settings, rule_text *shown, problem *why);

#endif
