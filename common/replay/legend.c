#include "common/replay/legend.h"

#include <string.h>

static cJSON *append_named(cJSON *list, const char *name) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", name);
    cJSON_AddItemToArray(list, object);
    return object;
}

static void describe_column(cJSON *list, const column *which) {
    cJSON *about = append_named(list, which->name);
    cJSON_AddStringToObject(about, "type", column_type_names[which->type]);
    if (which->type == COLUMN_FLAGS || which->type == COLUMN_WORD || which->type == COLUMN_SORT)
        cJSON_AddStringToObject(about, "words", replay_vocabularies[which->words].name);
}

void legend_describe(cJSON *head) {
    cJSON *tables = cJSON_AddArrayToObject(head, "tables");
    for (const table *each = replay_tables; each < replay_tables + TABLE_COUNT; each++) {
        cJSON *columns = cJSON_AddArrayToObject(append_named(tables, each->name), "columns");
        for (int i = 0; i < each->column_count; i++)
            describe_column(columns, &each->columns[i]);
    }
    cJSON *words = cJSON_AddObjectToObject(head, "words");
    for (int i = 0; i < VOCABULARY_COUNT; i++) {
        const vocabulary *each = &replay_vocabularies[i];
        cJSON_AddItemToObject(words, each->name, cJSON_CreateStringArray(each->words, each->count));
    }
}

static bool says(const cJSON *text, const char *expected) {
    const char *said = cJSON_GetStringValue(text);
    return said && strcmp(said, expected) == 0;
}

static void match_column(stored_table *stored, const cJSON *about) {
    int place = stored->column_count++;
    bool is_text = says(cJSON_GetObjectItem(about, "type"), column_type_names[COLUMN_TEXT]);
    stored->texts |= (uint64_t)is_text << place;
    for (int i = 0; stored->known && i < stored->known->column_count; i++) {
        const column *ours = &stored->known->columns[i];
        if (says(cJSON_GetObjectItem(about, "name"), ours->name) &&
            is_text == (ours->type == COLUMN_TEXT))
            stored->columns[place] = ours;
    }
}

static bool match_table(stored_table *stored, const cJSON *about, problem *why) {
    for (const table *ours = replay_tables; ours < replay_tables + TABLE_COUNT; ours++)
        if (says(cJSON_GetObjectItem(about, "name"), ours->name))
            stored->known = ours;
    const cJSON *columns = cJSON_GetObjectItem(about, "columns"), *each;
    if (cJSON_GetArraySize(columns) > COLUMNS_MAX)
        return FAIL(why, "a table has more than %d columns", COLUMNS_MAX);
    cJSON_ArrayForEach(each, columns) match_column(stored, each);
    return true;
}

static void match_words(legend *key, int which, const cJSON *stored) {
    const vocabulary *ours = &replay_vocabularies[which];
    const cJSON *word = stored ? stored->child : NULL;
    for (int theirs = 0; theirs < WORDS_MAX; theirs++, word = word ? word->next : NULL) {
        key->words[which][theirs] = key->details[which][theirs] = WORD_UNKNOWN;
        for (int i = 0; i < ours->count; i++)
            if (says(word, ours->words[i]))
                key->words[which][theirs] = (int16_t)i;
    }
    for (int i = 0; i < ours->count; i++)
        for (int other = 0; other < VOCABULARY_COUNT; other++)
            if (strcmp(ours->words[i], replay_vocabularies[other].name) == 0)
                key->details[which][i] = (int16_t)other;
}

bool legend_read(legend *key, const cJSON *head, problem *why) {
    *key = (legend){0};
    const cJSON *tables = cJSON_GetObjectItem(head, "tables"), *each;
    if (!cJSON_IsArray(tables) || cJSON_GetArraySize(tables) > STORED_TABLES_MAX)
        return FAIL(why, "it lists no tables, or more than %d", STORED_TABLES_MAX);
    cJSON_ArrayForEach(each, tables) {
        if (!match_table(&key->tables[key->table_count++], each, why))
            return false;
    }
    const cJSON *words = cJSON_GetObjectItem(head, "words");
    for (int i = 0; i < VOCABULARY_COUNT; i++)
        match_words(key, i, cJSON_GetObjectItem(words, replay_vocabularies[i].name));
    return true;
}

static int32_t our_word(const legend *key, int words, int32_t theirs) {
    return theirs >= 0 && theirs < WORDS_MAX ? key->words[words][theirs] : WORD_UNKNOWN;
}

static int32_t our_flags(const legend *key, int words, uint32_t theirs) {
    int32_t ours = 0;
    for (int bit = 0; theirs; bit++, theirs >>= 1)
        if (theirs & 1 && our_word(key, words, bit) != WORD_UNKNOWN)
            ours |= 1 << our_word(key, words, bit);
    return ours;
}

static int32_t our_value(const legend *key, const column *which, int details, int32_t theirs) {
    if (which->type == COLUMN_FLAGS)
        return our_flags(key, (int)which->words, (uint32_t)theirs);
    if (which->type == COLUMN_WORD || which->type == COLUMN_SORT)
        return int_max(our_word(key, (int)which->words, theirs), 0);
    if (which->type == COLUMN_DETAIL && details != WORD_UNKNOWN)
        return int_max(our_word(key, details, theirs), 0);
    return int_clamp(theirs, which->low, which->high);
}

bool legend_translate(const legend *key, const stored_table *stored, uint8_t *row) {
    int details = WORD_UNKNOWN;
    for (int i = 0; i < stored->column_count; i++) {
        const column *which = stored->columns[i];
        if (!which || which->type != COLUMN_SORT)
            continue;
        int32_t sort = our_word(key, (int)which->words, *column_in(which, row));
        if (sort == WORD_UNKNOWN)
            return false;
        details = key->details[which->words][sort];
    }
    for (int i = 0; i < stored->column_count; i++) {
        const column *which = stored->columns[i];
        if (which && which->type != COLUMN_TEXT)
            *column_in(which, row) = our_value(key, which, details, *column_in(which, row));
    }
    return true;
}
