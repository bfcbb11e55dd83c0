#include "common/game/rules.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"

typedef enum unit { COUNT, SECONDS, CELLS, SPEED, RATIO } unit;

static const struct {
    const char *name;
    double scale;
} units[] = {
    [COUNT] = {"", 1},
    [SECONDS] = {"s", TICK_HZ},
    [CELLS] = {"cells", FIXED_ONE},
    [SPEED] = {"cells/s", (double)FIXED_ONE / TICK_HZ},
    [RATIO] = {"times", FIXED_ONE},
};

typedef struct rule {
    const char *name;
    size_t offset;
    unit unit;
    double low, high, usual;
    const char *meaning;
} rule;

static const rule table[RULE_COUNT] = {
#define ROW(name, ...) {#name, offsetof(rules, name), __VA_ARGS__},
    RULES(ROW)
#undef ROW
};

/* A small value must not round to 0, which for some rules means no limit. */
static int32_t in_game_units(const rule *row, double value) {
    return int_max((int32_t)(value * units[row->unit].scale + 0.5), value > 0);
}

static int32_t get(const rules *rules, const rule *row) {
    return *(const int32_t *)((const char *)rules + row->offset);
}

static void set(rules *rules, const rule *row, double value) {
    *(int32_t *)((char *)rules + row->offset) = in_game_units(row, value);
}

rules rules_default(void) {
    rules rules;
    for (const rule *row = table; row < table + RULE_COUNT; row++)
        set(&rules, row, row->usual);
    return rules;
}

static bool parse_value(const rule *row, const char *text, double *value, problem *why) {
    if (row->unit != COUNT)
        return text_to_real(text, row->low, row->high, value, why);
    int whole = 0;
    bool parsed = text_to_int(text, (int)row->low, (int)row->high, &whole, why);
    *value = whole;
    return parsed;
}

bool rules_assign(rules *rules, const char *assignment, problem *why) {
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return FAIL(why, "'%.40s' is not KEY=VALUE", assignment);
    assignment += strspn(assignment, " \t");
    size_t length = (size_t)(equals - assignment);
    while (length > 0 && strchr(" \t", assignment[length - 1]))
        length--;
    for (const rule *row = table; row < table + RULE_COUNT; row++) {
        if (strlen(row->name) != length || strncasecmp(row->name, assignment, length) != 0)
            continue;
        double value;
        if (!parse_value(row, equals + 1, &value, why))
            return FAIL_AT(why, "%s", row->name);
        set(rules, row, value);
        if (row == &table[RULE_NUMBER(score_limit)])
            rules->scaled_limit = false;
        return true;
    }
    return FAIL(why, "there is no rule '%.*s'; --list-rules shows them all", (int)length,
                assignment);
}

bool rules_in_range(const rules *rules) {
    for (const rule *row = table; row < table + RULE_COUNT; row++)
        if (get(rules, row) < in_game_units(row, row->low) ||
            get(rules, row) > in_game_units(row, row->high))
            return false;
    return true;
}

const char *rules_name(int number) {
    return table[number].name;
}

double rules_value(const rules *rules, int number) {
    return get(rules, &table[number]) / units[table[number].unit].scale;
}

rule_text rules_show(const rules *rules, int number) {
    rule_text words;
    for (int decimals = 0; decimals < 6; decimals++) {
        text_format(words.text, sizeof words.text, "%.*f", decimals, rules_value(rules, number));
        double shown = 0;
        text_to_real(words.text, 0, INT32_MAX, &shown, &(problem){""});
        if (in_game_units(&table[number], shown) == get(rules, &table[number]))
            break;
    }
    return words;
}

rule_text rules_explain(int number) {
    const rule *row = &table[number];
    rule_text words;
    text_format(words.text, sizeof words.text, "%s (%g to %.0f%s%s)", row->meaning, row->low,
                row->high, row->unit == COUNT ? "" : " ", units[row->unit].name);
    return words;
}

int32_t rules_raw(const rules *rules, int number) {
    return get(rules, &table[number]);
}

void rules_set_raw(rules *rules, int number, int32_t value) {
    const rule *row = &table[number];
    if (value >= in_game_units(row, row->low) && value <= in_game_units(row, row->high))
        *(int32_t *)((char *)rules + row->offset) = value;
}

void rules_copy_one(rules *to, const rules *from, int number) {
    *(int32_t *)((char *)to + table[number].offset) = get(from, &table[number]);
}

void rules_print(const rules *rules) {
    for (int i = 0; i < RULE_COUNT; i++)
        printf("%-18s %6s  %s\n", rules_name(i), rules_show(rules, i).text, rules_explain(i).text);
}
