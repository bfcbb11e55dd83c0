#include "common/formats/tiled/name_meaning.h"

#include "common/formats/tiled/name_words.h"

#define BIT(word) (1U << WORD_##word)
enum {
    FILLERS = BIT(FILLER) | BIT(DETAIL) | BIT(POSITION) | BIT(SPOT),
    DENIALS = BIT(NOT) | BIT(OFF),
    BLOCKING = BIT(COLLISION) | BIT(SOLID),
    WALLS = BIT(WALL) | BIT(WALLS) | BIT(BLOCK) | BIT(PLATFORM),
    STARTS = BIT(START) | BIT(PLAYER),
    SPAWNS = BIT(SPAWN) | BIT(SPAWNER),
    /* With one of these, "collision" and "wall" need not be about what stops a player. */
    DOUBTS = BIT(EVENT) | BIT(NOT_PLAYER) | BIT(PICKUP) | BIT(ITEM) | BIT(OVERHEAD) | BIT(ABOVE),
};

/* A name's words, as sets of bits. */
typedef struct word_set {
    unsigned all, denied;
    unsigned first, last; /* The first and last words that are not fillers. */
} word_set;

static word_set phrase_of(const char *name, bool of_layer) {
    tiled_words words = tiled_words_of(name);
    word_set phrase = {0};
    for (int i = 0; i < words.count; i++) {
        unsigned word = of_layer && words.items[i] == WORD_WAND ? BIT(WALLS) : 1U << words.items[i];
        phrase.all |= word;
        if (word & FILLERS)
            continue;
        /* In "no player collision" the denial reaches past the player. */
        if (phrase.last == BIT(NOT) || (phrase.last & phrase.denied & BIT(PLAYER)))
            phrase.denied |= word;
        if (word == BIT(OFF))
            phrase.denied |= phrase.last;
        phrase.first = phrase.first ? phrase.first : word;
        phrase.last = word;
    }
    return phrase;
}

static bool has_only(word_set phrase, unsigned words) {
    return (phrase.all & ~(words | FILLERS)) == 0;
}

static tiled_meaning as_collision(word_set phrase) {
    if (phrase.denied & BLOCKING)
        return MEANS_OPEN;
    if (!(phrase.all & BLOCKING) && !(phrase.denied & BIT(PASSABLE)))
        return MEANS_NOTHING;
    /* "Decor collision" is what blocks of the decor, and "solid background" is a picture. */
    if ((phrase.all & DOUBTS && !(phrase.all & BIT(PLAYER) && phrase.first != BIT(ABOVE))) ||
        (phrase.last == BIT(DECOR) && !(phrase.all & BIT(COLLISION))))
        return MEANS_UNCLEAR;
    return phrase.all & BIT(COLLISION) || has_only(phrase, BIT(SOLID) | BIT(PASSABLE) | DENIALS)
               ? MEANS_COLLISION
               : MEANS_SOLID;
}

static tiled_meaning as_wall(word_set phrase) {
    if (phrase.all & BIT(EDGE) && has_only(phrase, BIT(EDGE) | BIT(PLAYER)))
        return MEANS_UNCLEAR;
    if (!(phrase.all & WALLS) || phrase.denied & WALLS || phrase.all & BIT(PASSABLE) ||
        phrase.last & (BIT(DECOR) | SPAWNS))
        return MEANS_NOTHING;
    if (phrase.last == BIT(BLOCK))
        return MEANS_WALL;
    if (phrase.all & BIT(DECOR) || phrase.all & (DOUBTS | BIT(POSITION)))
        return MEANS_UNCLEAR;
    /* The last word of "wall torches" is the thing itself, as the first of "walls stone" is. */
    return phrase.last & WALLS || phrase.all & BIT(WALLS) ? MEANS_WALL : MEANS_UNCLEAR;
}

static tiled_meaning as_place(word_set phrase) {
    if (phrase.denied)
        return MEANS_NOTHING;
    if (phrase.last == BIT(PICKUP) ||
        (phrase.all & (BIT(PICKUP) | BIT(ITEM)) && phrase.all & SPAWNS) ||
        phrase.first == BIT(PICKUP) || (phrase.all & BIT(ITEM) && has_only(phrase, BIT(ITEM))) ||
        (phrase.all & BIT(SPOT) && !phrase.first && !(phrase.all & BIT(DETAIL))))
        return MEANS_PICKUP;
    if (phrase.all & SPAWNS && (phrase.all & BIT(PLAYER) || !(phrase.all & ~BIT(SPAWN) & SPAWNS)) &&
        !(phrase.all & BIT(NOT_PLAYER)) && !(phrase.last & (BIT(EVENT) | BIT(DECOR))))
        return MEANS_SPAWN;
    if (phrase.all & SPAWNS)
        return phrase.last & (BIT(EVENT) | BIT(DECOR)) ? MEANS_NOTHING : MEANS_OTHER_SPAWN;
    if (phrase.all & STARTS && has_only(phrase, STARTS))
        return MEANS_SPAWN;
    return phrase.all & BIT(NOT_PLAYER) ? MEANS_NOT_PLAYER : MEANS_NOTHING;
}

static tiled_meaning meaning_of(word_set phrase) {
    tiled_meaning meaning = as_collision(phrase);
    if (!meaning && (phrase.first == BIT(ABOVE) ||
                     (phrase.first && has_only(phrase, BIT(OVERHEAD) | BIT(PLAYER)) &&
                      phrase.all & BIT(OVERHEAD))))
        return MEANS_OVERHEAD;
    meaning = meaning ? meaning : as_wall(phrase);
    return meaning ? meaning : as_place(phrase);
}

tiled_meaning tiled_meaning_of(const char *name) {
    return meaning_of(phrase_of(name, false));
}

tiled_meaning tiled_meaning_of_layer(const char *name) {
    return meaning_of(phrase_of(name, true));
}

tiled_meaning tiled_meaning_of_property(const char *name) {
    word_set phrase = phrase_of(name, false);
    unsigned plain = DENIALS | BIT(PLAYER);
    if (phrase.all & (BIT(DETAIL) | BIT(POSITION)))
        return MEANS_NOTHING;
    if (phrase.all & BIT(PASSABLE) && has_only(phrase, BIT(PASSABLE) | plain))
        return phrase.denied ? MEANS_SOLID : MEANS_OPEN;
    if (phrase.all & (BLOCKING | WALLS) && has_only(phrase, BLOCKING | WALLS | plain))
        return phrase.denied ? MEANS_OPEN : phrase.all & BIT(PLATFORM) ? MEANS_WALL : MEANS_SOLID;
    return phrase.all & (BIT(SPAWN) | BIT(START)) && has_only(phrase, BIT(SPAWN) | STARTS)
               ? MEANS_SPAWN
               : MEANS_NOTHING;
}

bool tiled_value_denies(const char *value) {
    return phrase_of(value, false).all & (DENIALS | BIT(PASSABLE) | BIT(EVENT));
}

bool tiled_name_is_decor(const char *name) {
    return phrase_of(name, true).last == BIT(DECOR);
}

bool tiled_name_has_player(const char *name) {
    return phrase_of(name, false).all & BIT(PLAYER);
}

bool tiled_name_has_unknown(const char *name) {
    return phrase_of(name, false).all & BIT(UNKNOWN);
}
