#include "common/program/name_guess.h"

#include <ctype.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { EDIT_COST = 4, PART_COST = 5, SYNONYM_COST = 3, UNLIKE = 1000 };

// clang-format off
/* What other games call the things that this one has. */
static const struct {
    const char *theirs, *ours;
} synonyms[] = {
    {"hp", "health"},          {"life", "health"},        {"maxhealth", "full_health"},
    {"points", "score"},       {"pos", "x"},              {"position", "x"},
    {"speed", "walk_speed"},   {"teleport", "move_to"},   {"destroy", "remove"},
    {"delete", "remove"},      {"damage", "hurt"},        {"spawn", "add"},
    {"create", "add"},         {"message", "say"},        {"chat", "say"},
    {"announce", "banner"},    {"timer", "after"},        {"wait", "after"},
    {"entities", "things"},    {"description", "goal"},   {"onkill", "on_death"},
    {"onupdate", "on_tick"},   {"update", "on_tick"},     {"oninit", "on_begin"},
    {"init", "on_begin"},      {"onpickup", "on_touch"},  {"oncollide", "on_touch"},
    {"ondamage", "on_hit"},    {"onshoot", "on_fire"},    {"onend", "on_time_up"},
};
// clang-format on

typedef struct letters {
    char text[48];
} letters;

static letters letters_of(const char *name) {
    letters kept = {""};
    for (size_t length = 0; *name && length + 1 < sizeof kept.text; name++)
        if (!strchr("-_ \t", *name))
            kept.text[length++] = (char)tolower((unsigned char)*name);
    return kept;
}

bool names_are_same(const char *a, const char *b) {
    return strcmp(letters_of(a).text, letters_of(b).text) == 0;
}

static bool swaps_two_letters(const char *a, const char *b) {
    while (*a && *a == *b)
        a++, b++;
    return *a && *b && a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0;
}

static int cost_of(const char *typed, const char *name) {
    for (int i = 0; i < COUNT_OF(synonyms); i++)
        if (strcmp(synonyms[i].ours, name) == 0 && names_are_same(synonyms[i].theirs, typed))
            return SYNONYM_COST;
    letters a = letters_of(typed), b = letters_of(name);
    int lengths[] = {(int)strlen(a.text), (int)strlen(b.text)};
    int shorter = lengths[lengths[1] < lengths[0]], longer = lengths[0] + lengths[1] - shorter;
    int edits = swaps_two_letters(a.text, b.text) ? 1 : text_distance(a.text, b.text);
    if (3 * edits <= longer)
        return EDIT_COST * edits;
    return shorter >= 3 && (strstr(a.text, b.text) || strstr(b.text, a.text))
               ? PART_COST + (longer - shorter) / 2
               : UNLIKE;
}

void name_guess_offer(name_guess *guess, const char *name) {
    int cost = cost_of(guess->typed, name);
    if (cost < UNLIKE && (!guess->nearest || cost < guess->cost ||
                          (cost == guess->cost && strcmp(name, guess->nearest) < 0))) {
        guess->nearest = name;
        guess->cost = cost;
    }
}

name_hint name_guess_hint(const name_guess *guess, const char *prefix) {
    name_hint hint = {""};
    if (guess->nearest)
        text_format(hint.text, sizeof hint.text, "; the nearest is '%s%.40s'", prefix,
                    guess->nearest);
    return hint;
}
