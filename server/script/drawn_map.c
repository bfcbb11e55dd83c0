#include "server/script/drawn_map.h"

/* These are the symbols that bots are told a map in, in the order of the kinds. */
static const char cell_symbols[] = "#ocb^>v<~";
static const char mark_symbols[] = ".@+ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
_Static_assert(sizeof cell_symbols == CELL_TELEPORTER, "each kind up to there has a symbol");

static bool add_row(script_def *script, const char *row, int width, problem *why) {
    int number = script->drawing_height + 1;
    if (number > 1 && width != script->drawing_width)
        return FAIL(why, "row %d has %d cells, and the first has %d", number, width,
                    script->drawing_width);
    for (int x = 0; x < width; x++)
        if (!strchr(cell_symbols, row[x]) && !strchr(mark_symbols, row[x]))
            return FAIL(why,
                        "cell %d of row %d is none of . # o c b ^ > v < ~ @ +, a capital "
                        "letter or a digit",
                        x + 1, number);
    memcpy(script->drawing + (size_t)(script->drawing_height++ * width), row, (size_t)width);
    script->drawing_width = width;
    return true;
}

bool drawn_map_read(script_def *script, const char *text, problem *why) {
    script->drawing = NEW_ARRAY(char, strlen(text) + 1);
    while (*(text += strspn(text, " \t\n"))) {
        size_t length = strcspn(text, "\n"), width = length;
        while (text[width - 1] == ' ' || text[width - 1] == '\t')
            width--;
        if (!add_row(script, text, (int)width, why))
            return false;
        text += length;
    }
    if (script->drawing_height == 0 ||
        int_max(script->drawing_width, script->drawing_height) > MAP_SIZE_MAX)
        return FAIL(why, "each side must be from 1 to %d cells", MAP_SIZE_MAX);
    tilemap map = drawn_map_build(script);
    bool is_sound = (tilemap_has_floor(&map) || FAIL(why, "it has no floor; draw some with '.'")) &&
                    tilemap_check(&map, why);
    tilemap_free(&map);
    return is_sound;
}

tilemap drawn_map_build(const script_def *script) {
    tilemap map = tilemap_create(script->drawing_width, script->drawing_height);
    text_format(map.title, sizeof map.title, "%s", script->mode.info.title);
    for (int i = 0; i < tilemap_area(&map); i++) {
        char symbol = script->drawing[i];
        const char *kind = strchr(cell_symbols, symbol);
        map.kinds[i] = (uint8_t)(kind ? kind - cell_symbols + CELL_WALL : CELL_FLOOR);
        if (map.kinds[i] == CELL_PIT)
            map.layers[0].tiles[i] = TILE_NONE;
        if (symbol == '@')
            LIST_PUSH(map.spawns, tilemap_cell(&map, i));
        if (symbol == '+')
            LIST_PUSH(map.pickup_spots, tilemap_cell(&map, i));
    }
    return map;
}
