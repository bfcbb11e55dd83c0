#include "server/game/mode_store.h"

#include <string.h>

void mode_store_free(mode_store *store) {
    free(store->entries.items);
    free(store->text.items);
    *store = (mode_store){0};
}

static datum keep(mode_store *store, const loose_datum *loose) {
    datum kept = loose->datum;
    if (kept.type != DATUM_TEXT)
        return kept;
    int padded = (kept.size + 3) & ~3;
    kept.whole = store->text.count;
    LIST_RESERVE(store->text, store->text.count + padded);
    memset(store->text.items + kept.whole, 0, (size_t)padded);
    memcpy(store->text.items + kept.whole, loose->text, (size_t)kept.size);
    store->text.count += padded;
    return kept;
}

static void append(mode_store *to, const mode_store *from, const store_entry *entry) {
    loose_datum key = mode_store_read(from, entry->key),
                value = mode_store_read(from, entry->value);
    store_entry copy = {entry->table, .key = keep(to, &key)};
    copy.value = keep(to, &value);
    LIST_PUSH(to->entries, copy);
}

void mode_store_copy(mode_store *to, const mode_store *from) {
    for (int i = 0; i < from->entries.count; i++)
        append(to, from, &from->entries.items[i]);
    to->last_table = from->last_table;
    to->kept_size = mode_store_size(to);
}

static inline int compare(const datum *a, const char *a_text, const loose_datum *b) {
    if (a->type != b->datum.type)
        return a->type - b->datum.type;
    if (a->type != DATUM_TEXT)
        return (a->whole > b->datum.whole) - (a->whole < b->datum.whole);
    int order = memcmp(a_text, b->text, (size_t)int_min(a->size, b->datum.size));
    return order ? order : a->size - b->datum.size;
}

int datum_compare(const loose_datum *a, const loose_datum *b) {
    return compare(&a->datum, a->text, b);
}

/* The index of the first entry that does not come before this key. */
static int seek(const mode_store *store, int32_t table, const loose_datum *key, bool *is_found) {
    int low = 0, high = store->entries.count;
    *is_found = false;
    while (low < high) {
        int middle = (low + high) / 2;
        const store_entry *entry = &store->entries.items[middle];
        int order = entry->table != table
                        ? entry->table - table
                        : compare(&entry->key, mode_store_read(store, entry->key).text, key);
        if (order == 0) {
            *is_found = true;
            return middle;
        }
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const store_entry *mode_store_find(const mode_store *store, int32_t table, const loose_datum *key) {
    bool is_found;
    int index = seek(store, table, key, &is_found);
    return is_found ? &store->entries.items[index] : NULL;
}

const store_entry *mode_store_after(const mode_store *store, int32_t table,
                                    const loose_datum *key) {
    bool is_found;
    int index = seek(store, table, key, &is_found);
    index += is_found;
    return index < store->entries.count && store->entries.items[index].table == table
               ? &store->entries.items[index]
               : NULL;
}

int32_t mode_store_length(const mode_store *store, int32_t table) {
    const store_entry *first =
        mode_store_find(store, table, &(loose_datum){{DATUM_INTEGER, .whole = 1}, ""});
    if (!first)
        return 0;
    int32_t low = 1, high = store->entries.count - (int32_t)(first - store->entries.items);
    while (low < high) {
        int32_t middle = (low + high + 1) / 2;
        const store_entry *entry = &first[middle - 1];
        if (entry->table == table && entry->key.type == DATUM_INTEGER && entry->key.whole == middle)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

int mode_store_put(mode_store *store, int32_t table, const loose_datum *key,
                   const loose_datum *value) {
    bool is_found, stays = value->datum.type != DATUM_NIL;
    int index = seek(store, table, key, &is_found), moved = 0;
    if (is_found != stays) {
        LIST_RESERVE(store->entries, store->entries.count + 1);
        store_entry *place = &store->entries.items[index];
        moved = store->entries.count - index - is_found;
        memmove(place + stays, place + is_found, (size_t)moved * sizeof *place);
        store->entries.count += stays - is_found;
        if (stays)
            *place = (store_entry){table, .key = keep(store, key)};
    }
    if (stays)
        store->entries.items[index].value = keep(store, value);
    return moved;
}

void mode_store_forget(mode_store *store, entity_id id) {
    int kept = 0;
    for (int i = 0; i < store->entries.count; i++) {
        const store_entry *entry = &store->entries.items[i];
        if (entry->key.type != DATUM_ENTITY || entry->key.whole != id)
            store->entries.items[kept++] = *entry;
    }
    store->entries.count = kept;
}

static void mark_reached(mode_store *store, int32_t last_root) {
    LIST(int32_t) waiting = {0};
    store_entry *entries = store->entries.items;
    for (int i = 0; i < store->entries.count && entries[i].table <= last_root; i++)
        LIST_PUSH(waiting, entries[i].table);
    while (waiting.count > 0) {
        int32_t table = waiting.items[--waiting.count];
        for (int i = seek(store, table, &(loose_datum){.text = ""}, &(bool){false});
             i < store->entries.count && entries[i].table == table && !entries[i].is_reached; i++) {
            entries[i].is_reached = true;
            if (entries[i].value.type == DATUM_TABLE)
                LIST_PUSH(waiting, (int32_t)entries[i].value.whole);
        }
    }
    free(waiting.items);
}

void mode_store_collect(mode_store *store, int32_t last_root) {
    mark_reached(store, last_root);
    mode_store kept = {.last_table = store->last_table};
    for (int i = 0; i < store->entries.count; i++)
        if (store->entries.items[i].is_reached)
            append(&kept, store, &store->entries.items[i]);
    kept.kept_size = mode_store_size(&kept);
    mode_store_free(store);
    *store = kept;
}
