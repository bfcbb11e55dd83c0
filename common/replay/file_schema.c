#include "common/replay/file_schema.h"

#include <string.h>

static cJSON *append_named(cJSON *list, const char *name) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", name);
    cJSON_AddItemToArray(list, object);
    return object;
}

static void describe_column(cJSON *list, const column *column) {
    cJSON *json = append_named(list, column->name);
    cJSON_AddStringToObject(json, "type", column_type_names[column->type]);
    if (column->type == COLUMN_FLAGS || column->type == COLUMN_WORD || column->type == COLUMN_SORT)
        cJSON_AddStringToObject(json, "words", replay_vocabularies[column->words].name);
}

void file_schema_describe(cJSON *head) {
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

static bool is_string(const cJSON *text, const char *expected) {
    const char *said = cJSON_GetStringValue(text);
    return said && strcmp(said, expected) == 0;
}

static void match_column(stored_table *stored, const cJSON *json) {
    int place = stored->column_count++;
    bool is_text = is_string(cJSON_GetObjectItem(json, "type"), column_type_names[COLUMN_TEXT]);
    stored->texts |= (uint64_t)is_text << place;
    for (int i = 0; stored->known && i < stored->known->column_count; i++) {
        const column *ours = &stored->known->columns[i];
        if (is_string(cJSON_GetObjectItem(json, "name"), ours->name) &&
            is_text == (ours->type == COLUMN_TEXT))
            stored->columns[place] = ours;
    }
    if (stored->columns[place] && stored->columns[place]->type == COLUMN_SORT)
        stored->sort = stored->columns[place];
}

static bool match_table(stored_table *stored, const cJSON *json, problem *why) {
    for (const table *ours = replay_tables; ours < replay_tables + TABLE_COUNT; ours++)
        if (is_string(cJSON_GetObjectItem(json, "name"), ours->name))
            stored->known = ours;
    const cJSON *columns = cJSON_GetObjectItem(json, "columns"), *each;
    if (cJSON_GetArraySize(columns) > COLUMNS_MAX)
        return FAIL(why, "a table has more than %d columns", COLUMNS_MAX);
    cJSON_ArrayForEach(each, columns) match_column(stored, each);
    return true;
}

static void match_words(file_schema *schema, int column, const cJSON *stored) {
    const vocabulary *ours = &replay_vocabularies[column];
    const cJSON *word = stored ? stored->child : NULL;
    for (int theirs = 0; theirs < WORDS_MAX; theirs++, word = word ? word->next : NULL) {
        schema->words[column][theirs] = schema->details[column][theirs] = WORD_UNKNOWN;
        for (int i = 0; i < ours->count; i++)
            if (is_string(word, ours->words[i]))
                schema->words[column][theirs] = (int16_t)i;
    }
    for (int i = 0; i < ours->count; i++)
        for (int other = 0; other < VOCABULARY_COUNT; other++)
            if (strcmp(ours->words[i], replay_vocabularies[other].name) == 0)
                schema->details[column][i] = (int16_t)other;
}

bool file_schema_read(file_schema *schema, const cJSON *head, problem *why) {
    *schema = (file_schema){0};
    const cJSON *tables = cJSON_GetObjectItem(head, "tables"), *each;
    if (!cJSON_IsArray(tables) || cJSON_GetArraySize(tables) > STORED_TABLES_MAX)
        return FAIL(why, "it lists no tables, or more than %d", STORED_TABLES_MAX);
    cJSON_ArrayForEach(each, tables) {
        if (!match_table(&schema->tables[schema->table_count++], each, why))
            return false;
    }
    const cJSON *words = cJSON_GetObjectItem(head, "words");
    for (int i = 0; i < VOCABULARY_COUNT; i++)
        match_words(schema, i, cJSON_GetObjectItem(words, replay_vocabularies[i].name));
    return true;
}

static int32_t our_word(const file_schema *schema, int words, int32_t theirs) {
    return theirs >= 0 && theirs < WORDS_MAX ? schema->words[words][theirs] : WORD_UNKNOWN;
}

static int32_t our_flags(const file_schema *schema, int words, uint32_t theirs) {
    int32_t ours = 0;
    for (int bit = 0; theirs; bit++, theirs >>= 1)
        if (theirs & 1 && our_word(schema, words, bit) != WORD_UNKNOWN)
            ours |= 1 << our_word(schema, words, bit);
    return ours;
}

static int32_t our_value(const file_schema *schema, const column *column, int details,
                         int32_t theirs) {
    if (column->type == COLUMN_FLAGS)
        return our_flags(schema, (int)column->words, (uint32_t)theirs);
    if (column->type == COLUMN_WORD && column->high && theirs >= column->low &&
        theirs <= column->high)
        return theirs;
    if (column->type == COLUMN_WORD)
        return int_max(our_word(schema, (int)column->words, theirs), 0);
    if (column->type == COLUMN_DETAIL && details != WORD_UNKNOWN)
        return int_max(our_word(schema, details, theirs), 0);
    return int_clamp(theirs, column->low, column->high);
}

bool file_schema_translate(const file_schema *schema, const stored_table *stored, uint8_t *row) {
    int details = WORD_UNKNOWN;
    /* A file may list the sort twice. It is translated once, or the details would not suit it. */
    if (stored->sort) {
        int32_t *sort = column_in(stored->sort, row);
        *sort = our_word(schema, (int)stored->sort->words, *sort);
        if (*sort == WORD_UNKNOWN)
            return false;
        details = schema->details[stored->sort->words][*sort];
    }
    for (int i = 0; i < stored->column_count; i++) {
        const column *column = stored->columns[i];
        if (column && column != stored->sort && column->type != COLUMN_TEXT)
            *column_in(column, row) = our_value(schema, column, details, *column_in(column, row));
    }
    return true;
}
