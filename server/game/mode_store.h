/* What a mode remembers when `mode_memory` is not enough: numbered tables of plain values, kept in
 * the order of their keys. It is state of the world, and so holds no pointer. */
#ifndef SERVER_GAME_MODE_STORE_H
#define SERVER_GAME_MODE_STORE_H

#include "common/base/memory.h"
#include "common/game/input.h"

/* Keys are sorted by these first. */
typedef enum datum_type {
    DATUM_NIL,
    DATUM_INTEGER,
    DATUM_REAL, /* The step never computes with it. */
    DATUM_TEXT,
    DATUM_BOOLEAN,
    DATUM_ENTITY,
    DATUM_TABLE,
    DATUM_CONSTANT, /* Its number means something to the mode alone. */
} datum_type;

typedef struct datum {
    int32_t type;
    int32_t size;  /* That of a text. */
    int64_t whole; /* A value, its bits, an id, a table's number, or where in `text` a text is. */
} datum;

/* A datum that is not in a store, or not yet. */
typedef struct loose_datum {
    datum datum;
    const char *text;
} loose_datum;

typedef struct store_entry {
    int32_t table;
    int32_t is_reached; /* It is 0 but during a collection. */
    datum key, value;
} store_entry;

/* All zero is an empty store. */
typedef struct mode_store {
    LIST(store_entry) entries; /* By table, and then by key. */
    LIST(char) text;           /* Its length is a multiple of four, as an image requires. */
    int32_t last_table;
    int32_t kept_size; /* What mode_store_size was after the last collection. */
} mode_store;

void mode_store_free(mode_store *store);
/* `to` must be empty. */
void mode_store_copy(mode_store *to, const mode_store *from);

/* In bytes. */
static inline int32_t mode_store_size(const mode_store *store) {
    return store->entries.count * (int32_t)sizeof(store_entry) + store->text.count;
}

/* The result is valid until the store changes. */
static inline loose_datum mode_store_read(const mode_store *store, datum stored) {
    return (loose_datum){stored, stored.type == DATUM_TEXT ? store->text.items + stored.whole : ""};
}

/* Negative, zero or positive, as `a` comes before `b`, is `b`, or comes after it. */
int datum_compare(const loose_datum *a, const loose_datum *b);

/* These two return NULL if there is none. A nil key comes before all others. */
const store_entry *mode_store_find(const mode_store *store, int32_t table, const loose_datum *key);
const store_entry *mode_store_after(const mode_store *store, int32_t table, const loose_datum *key);
/* How many of the keys 1, 2, 3 and so on the table has, with no gap. */
int32_t mode_store_length(const mode_store *store, int32_t table);

/* A nil value removes the key. Neither text may lie in the store. Returns how many entries had to
 * be moved. */
int mode_store_put(mode_store *store, int32_t table, const loose_datum *key,
                   const loose_datum *value);
/* Removes every entry that has this entity as its key. */
void mode_store_forget(mode_store *store, entity_id id);
/* Frees unused text, and the tables that those numbered up to `last_root` do not lead to. */
void mode_store_collect(mode_store *store, int32_t last_root);

#endif
