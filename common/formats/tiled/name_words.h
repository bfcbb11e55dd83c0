/* The words in a name, and which of them mappers use for walls and places. Words end at digits,
 * punctuation and the humps of camelCase, and those written together are taken apart. Case, accents
 * and plurals do not count. */
#ifndef COMMON_FORMATS_TILED_NAME_WORDS_H
#define COMMON_FORMATS_TILED_NAME_WORDS_H

typedef enum tiled_word {
    WORD_UNKNOWN,
    WORD_FILLER,     /* It changes no meaning, as in "collision layer". */
    WORD_DETAIL,     /* A filler, but in a property it asks another question: "blockTop". */
    WORD_POSITION,   /* A filler that names a position: "platform locations" are not platforms. */
    WORD_NOT,        /* It denies what follows. */
    WORD_OFF,        /* It denies what came before. */
    WORD_COLLISION,  /* It names marks that exist only to block. */
    WORD_SOLID,      /* It says of something else that it blocks. */
    WORD_PASSABLE,   /* It says of something else that it does not block. */
    WORD_WALL,       /* English and singular, so it may only describe the next word. */
    WORD_WALLS,      /* Plural, or of a language that puts the thing itself first. */
    WORD_BLOCK,      /* Like a wall, but as the last word it blocks whatever comes before. */
    WORD_PLATFORM,   /* Like a wall, but a tile that is no platform may well block. */
    WORD_WAND,       /* A German wall as a layer, and a magician's as an object. */
    WORD_EDGE,       /* It blocks in some games and not in others. */
    WORD_DECOR,      /* Only for looks. */
    WORD_EVENT,      /* It tells of another purpose than to stop a player. */
    WORD_SPAWN,      /* A spawn of anything. */
    WORD_SPAWNER,    /* A spawn that is most often of enemies. */
    WORD_START,      /* A spawn, where it stands alone. */
    WORD_PLAYER,     /* The player, and so a spawn where it stands alone. */
    WORD_NOT_PLAYER, /* Other things that are spawned. */
    WORD_PICKUP,     /* A pickup, whatever else is said of it. */
    WORD_ITEM,       /* A pickup, where it stands alone. */
    WORD_SPOT,       /* A pickup's place where it stands alone, and otherwise a filler. */
    WORD_OVERHEAD,   /* Drawn over the characters, where it stands alone. */
    WORD_ABOVE,      /* Drawn over the characters, where it comes first. */
} tiled_word;

enum { TILED_WORDS_MAX = 16 };

typedef struct tiled_words {
    tiled_word items[TILED_WORDS_MAX];
    int count;
} tiled_words;

/* Only the first TILED_WORDS_MAX words of a name are read. */
tiled_words tiled_words_of(const char *name);

#endif
