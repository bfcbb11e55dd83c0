/* Rules that a mode has changed for one character. They travel in its own state, so that its client
 * predicts with them. */
#ifndef COMMON_GAME_OWN_RULES_H
#define COMMON_GAME_OWN_RULES_H

#include "common/game/rules.h"

enum { OWN_RULES_MAX = 6, OWN_RULE_VALUE_MAX = (1 << 17) - 1 };

/* Those in use come first. The rest have the number 0, which is no rule that one can own. */
typedef struct own_rules {
    struct {
        int32_t number, value;
    } items[OWN_RULES_MAX];
} own_rules;

/* Whether the rule with this number can differ from one character to another. */
bool own_rules_allow(int number);
/* Takes the value that the rule has in `from`. It is false if there is no room. */
bool own_rules_set(own_rules *own, const rules *from, int number);
void own_rules_unset(own_rules *own, int number);

/* Fills and returns `scratch`. A value that is out of range is passed over. */
const rules *own_rules_apply(const own_rules *own, const rules *shared, rules *scratch);

/* The rules for one character, which last until the end of the caller's block. */
#define OWN_RULES(own, shared)                                                                     \
    ((own)->items[0].number ? own_rules_apply(own, shared, &(struct rules){0}) : (shared))

#endif
