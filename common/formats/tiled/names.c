#include "common/formats/tiled/names.h"

#include "common/formats/tiled/words.h"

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
typedef struct phrase {
    unsigned all, denied;
    unsigned first, last; /* Fillers aside. */
} phrase;

static phrase phrase_of(const char *name, bool of_layer) {
    tiled_words words = tiled_words_of(name);
    phrase said = {0};
    for (int i = 0; i < words.count; i++) {
        unsigned word = of_layer && words.items[i] == WORD_WAND ? BIT(WALLS) : 1U << words.items[i];
        said.all |= word;
        if (word & FILLERS)
            continue;
        /* In "no player collision" the denial reaches past the player. */
        if (said.last == BIT(NOT) || (said.last & said.denied & BIT(PLAYER)))
            said.denied |= word;
        if (word == BIT(OFF))
            said.denied |= said.last;
        said.first = said.first ? said.first : word;
        said.last = word;
    }
    return said;
}

static bool has_only(phrase said, unsigned words) {
    return (said.all & ~(words | FILLERS)) == 0;
}

static tiled_meaning as_collision(phrase said) {
    if (said.denied & BLOCKING)
        return MEANS_OPEN;
    if (!(said.all & BLOCKING) && !(said.denied & BIT(PASSABLE)))
        return MEANS_NOTHING;
    /* "Decor collision" is what blocks of the decor, and "solid background" is a picture. */
    if ((said.all & DOUBTS && !(said.all & BIT(PLAYER) && said.first != BIT(ABOVE))) ||
        (said.last == BIT(DECOR) && !(said.all & BIT(COLLISION))))
        return MEANS_UNCLEAR;
    return said.all & BIT(COLLISION) || has_only(said, BIT(SOLID) | BIT(PASSABLE) | DENIALS)
               ? MEANS_COLLISION
               : MEANS_SOLID;
}

static tiled_meaning as_wall(phrase said) {
    if (said.all & BIT(EDGE) && has_only(said, BIT(EDGE) | BIT(PLAYER)))
        return MEANS_UNCLEAR;
    if (!(said.all & WALLS) || said.denied & WALLS || said.all & BIT(PASSABLE) ||
        said.last & (BIT(DECOR) | SPAWNS))
        return MEANS_NOTHING;
    if (said.last == BIT(BLOCK))
        return MEANS_WALL;
    if (said.all & BIT(DECOR) || said.all & (DOUBTS | BIT(POSITION)))
        return MEANS_UNCLEAR;
    /* The last word of "wall torches" is the thing itself, as the first of "walls stone" is. */
    return said.last & WALLS || said.all & BIT(WALLS) ? MEANS_WALL : MEANS_UNCLEAR;
}

static tiled_meaning as_place(phrase said) {
    if (said.denied)
        return MEANS_NOTHING;
    if (said.last == BIT(PICKUP) || (said.all & (BIT(PICKUP) | BIT(ITEM)) && said.all & SPAWNS) ||
        said.first == BIT(PICKUP) || (said.all & BIT(ITEM) && has_only(said, BIT(ITEM))) ||
        (said.all & BIT(SPOT) && !said.first && !(said.all & BIT(DETAIL))))
        return MEANS_PICKUP;
    if (said.all & SPAWNS && (said.all & BIT(PLAYER) || !(said.all & ~BIT(SPAWN) & SPAWNS)) &&
        !(said.all & BIT(NOT_PLAYER)) && !(said.last & (BIT(EVENT) | BIT(DECOR))))
        return MEANS_SPAWN;
    if (said.all & SPAWNS)
        return said.last & (BIT(EVENT) | BIT(DECOR)) ? MEANS_NOTHING : MEANS_OTHER_SPAWN;
    if (said.all & STARTS && has_only(said, STARTS))
        return MEANS_SPAWN;
    return said.all & BIT(NOT_PLAYER) ? MEANS_NOT_PLAYER : MEANS_NOTHING;
}

static tiled_meaning meaning_of(phrase said) {
    tiled_meaning meaning = as_collision(said);
    if (!meaning &&
        (said.first == BIT(ABOVE) ||
         (said.first && has_only(said, BIT(OVERHEAD) | BIT(PLAYER)) && said.all & BIT(OVERHEAD))))
        return MEANS_OVERHEAD;
    meaning = meaning ? meaning : as_wall(said);
    return meaning ? meaning : as_place(said);
}

tiled_meaning tiled_meaning_of(const char *name) {
    return meaning_of(phrase_of(name, false));
}

tiled_meaning tiled_meaning_of_layer(const char *name) {
    return meaning_of(phrase_of(name, true));
}

tiled_meaning tiled_meaning_of_property(const char *name) {
    phrase said = phrase_of(name, false);
    unsigned plain = DENIALS | BIT(PLAYER);
    if (said.all & (BIT(DETAIL) | BIT(POSITION)))
        return MEANS_NOTHING;
    if (said.all & BIT(PASSABLE) && has_only(said, BIT(PASSABLE) | plain))
        return said.denied ? MEANS_SOLID : MEANS_OPEN;
    if (said.all & (BLOCKING | WALLS) && has_only(said, BLOCKING | WALLS | plain))
        return said.denied ? MEANS_OPEN : said.all & BIT(PLATFORM) ? MEANS_WALL : MEANS_SOLID;
    return said.all & (BIT(SPAWN) | BIT(START)) && has_only(said, BIT(SPAWN) | STARTS)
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
