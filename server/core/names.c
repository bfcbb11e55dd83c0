#include "server/core/names.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <uchar.h>
#include <utf8proc.h>

#include "common/base/rng.h"
#include "common/base/text.h"

enum { NON_JOINER = 0x200c, JOINER = 0x200d, BLANK_BRAILLE = 0x2800, MARKS_A_LETTER_MAX = 3 };

static bool is_mark(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static bool is_space(int32_t character) {
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS || character == BLANK_BRAILLE;
}

/* Unicode's own list of the invisible holds the Hangul fillers and the variation selectors. */
static bool is_invisible(int32_t character) {
    enum { OBJECT_REPLACEMENT = 0xfffc, NULL_NOTEHEAD = 0x1d159 };
    return utf8proc_get_property(character)->ignorable || character == OBJECT_REPLACEMENT ||
           character == NULL_NOTEHEAD || utf8proc_category(character) == UTF8PROC_CATEGORY_CO;
}

/* Marks and joiners stay only on a letter, and not so many that they cover the next line. */
static void keep_visible(char visible[NAME_SIZE], const char *wanted) {
    char clean[NAME_SIZE], kept[NAME_SIZE] = "";
    text_clean(clean, sizeof clean, wanted);
    const char *rest = clean;
    size_t used = 0;
    int marks = 0;
    for (int32_t character; (character = text_next(&rest));) {
        bool at_gap = used == 0 || kept[used - 1] == ' ';
        bool joins = character == JOINER || character == NON_JOINER;
        bool attaches = joins || is_mark(character);
        if ((!joins && is_invisible(character)) || (is_space(character) && at_gap) ||
            (attaches && (at_gap || marks == MARKS_A_LETTER_MAX)))
            continue;
        marks = attaches ? marks + 1 : 0;
        used += (size_t)utf8proc_encode_char(is_space(character) ? ' ' : character,
                                             (uint8_t *)kept + used);
    }
    text_clean(visible, NAME_SIZE, kept);
}

/* The digits and the Greek and Cyrillic letters that pass for Latin ones, once case is folded. */
static int32_t latin_twin(int32_t character) {
    static const struct {
        char letter;
        const char32_t *twins;
    } table[] = {{'a', U"аαɑ"}, {'b', U"вβь"},      {'c', U"сϲ"},   {'d', U"ԁ"},  {'e', U"еε"},
                 {'g', U"ɡ"},   {'h', U"нηһ"},      {'j', U"јϳ"},   {'k', U"кκ"}, {'m', U"мμ"},
                 {'n', U"ν"},   {'l', U"i1|іιıӏǀ"}, {'o', U"0оοօ"}, {'p', U"рρ"}, {'q', U"ԛ"},
                 {'s', U"ѕ"},   {'t', U"тτ"},       {'w', U"ԝ"},    {'x', U"хχ"}, {'y', U"уυү"},
                 {'z', U"ζ"}};
    for (int i = 0; i < COUNT_OF(table); i++)
        for (const char32_t *twin = table[i].twins; *twin; twin++)
            if ((int32_t)*twin == character)
                return table[i].letter;
    return character;
}

/* Case, accents, spaces and punctuation are too slight to tell two names apart. */
static uint64_t look_of(const char *name) {
    enum { EXPANSION_MAX = 18 }; /* No character decomposes into more. */
    int32_t characters[EXPANSION_MAX * NAME_SIZE];
    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)name, 0, characters, COUNT_OF(characters),
                           UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                               UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    uint64_t letters = 0, all = 0;
    for (int i = 0; i < count && count <= COUNT_OF(characters); i++) {
        int32_t character = latin_twin(characters[i]);
        utf8proc_category_t category = utf8proc_category(character);
        bool is_accent = character >= 0x300 && character <= 0x36f;
        bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
        if (is_accent || is_space(character))
            continue;
        all = rng_mix(all + (uint64_t)character);
        letters = is_punctuation ? letters : rng_mix(letters + (uint64_t)character);
    }
    return letters ? letters : all;
}

static player_name name_of(const char *text) {
    player_name name;
    keep_visible(name.text, text);
    name.look = name.stem = look_of(name.text);
    return name;
}

static bool poses_as_server(const player_name *name, const char *server_name) {
    static const char *const titles[] = {"server",  "the server", "admin",     "administrator",
                                         "console", "system",     "moderator", "orbyard"};
    for (int i = 0; i < COUNT_OF(titles); i++)
        if (name->look == look_of(titles[i]))
            return true;
    return name->look == name_of(server_name).look;
}

/* Commands read these as an address or a #number, and chat marks a line for a team in this way. */
static bool begins_misleadingly(const char *name) {
    size_t numeric = strspn(name, "0123456789.");
    return (name[0] == '#' && isdigit((unsigned char)name[1])) ||
           (numeric >= strlen("0.0.0.0") && memchr(name, '.', numeric)) ||
           strncasecmp(name, "[team]", strlen("[team]")) == 0;
}

player_name names_accept(const char *wanted, const char *server_name) {
    player_name name = name_of(wanted);
    if (!*name.text || poses_as_server(&name, server_name))
        return name_of("Player");
    if (!begins_misleadingly(name.text))
        return name;
    char longer[2 * NAME_SIZE];
    snprintf(longer, sizeof longer, "Player %s", name.text);
    return name_of(longer);
}

static int find(const name_registry *registry, uint64_t look) {
    for (int i = 0; registry && i < registry->count; i++)
        if (registry->items[i] == look)
            return i;
    return -1;
}

void name_registry_remove(name_registry *registry, uint64_t look) {
    int index = find(registry, look);
    LIST_REMOVE(*registry, index);
}

player_name name_registry_add(name_registry *registry, player_name name,
                              const name_registry *reserved, int64_t large_number) {
    enum { SMALL_NUMBER_MAX = 9 }; /* Trying every number would cost a crowd its size squared. */
    player_name tried = name;
    for (int64_t number = 2; find(registry, tried.look) >= 0 || find(reserved, tried.look) >= 0;
         number++) {
        number = number == SMALL_NUMBER_MAX + 1 && large_number > number ? large_number : number;
        char suffix[24], start[NAME_SIZE];
        size_t suffix_length = (size_t)snprintf(suffix, sizeof suffix, " %" PRId64, number);
        text_clean(start, NAME_SIZE - suffix_length, name.text);
        memset(tried.text, 0, NAME_SIZE);
        text_format(tried.text, NAME_SIZE, "%s%s", start, suffix);
        tried.look = look_of(tried.text);
    }
    LIST_PUSH(*registry, tried.look);
    return tried;
}
