#include "common/formats/moving_ai.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"

#define OPEN_CELLS ".GS"
#define BLOCKED_CELLS "@OTW"

typedef struct reading {
    const char *rest, *line;
    int length, number;
} reading;

/* Moves to the next line that is not blank. */
static bool next_line(reading *file) {
    for (file->length = 0; file->length == 0 && *file->rest; file->number++) {
        file->line = file->rest + strspn(file->rest, " \t");
        file->length = (int)strcspn(file->line, "\n");
        file->rest = file->line + file->length + (file->line[file->length] == '\n');
        while (file->length > 0 && strchr(" \t", file->line[file->length - 1]))
            file->length--;
    }
    return file->length > 0;
}

bool moving_ai_recognise(const char *text) {
    reading file = {.rest = text};
    return next_line(&file) && strncasecmp(file.line, "type octile", strlen("type octile")) == 0;
}

static bool read_header(reading *file, int *width, int *height, problem *why) {
    next_line(file);
    while (next_line(file)) {
        char line[64], key[sizeof line] = "", value[sizeof line] = "";
        snprintf(line, sizeof line, "%.*s", file->length, file->line);
        sscanf(line, "%63s %63[^\n]", key, value);
        if (strcasecmp(key, "map") == 0 && *width && *height)
            return true;
        int *side = strcasecmp(key, "width") == 0    ? width
                    : strcasecmp(key, "height") == 0 ? height
                                                     : NULL;
        if (!side)
            break;
        if (!text_to_int(value, 1, MAP_SIZE_MAX, side, why))
            return FAIL_AT(why, "line %d: %s", file->number, key);
    }
    return FAIL(why, "line %d: expected the lines 'height N', 'width N' and 'map'", file->number);
}

static bool read_row(const reading *file, int width, uint8_t *wall, problem *why) {
    int known = (int)strspn(file->line, OPEN_CELLS BLOCKED_CELLS);
    if (known < file->length)
        return FAIL(why,
                    "line %d, column %d: '%c' is not a cell; one of " OPEN_CELLS
                    " is open, and one of " BLOCKED_CELLS " is blocked",
                    file->number, known + 1, file->line[known]);
    if (file->length != width)
        return FAIL(why, "line %d, column %d: this row has %d cells, and the width is %d",
                    file->number, int_min(file->length, width) + 1, file->length, width);
    for (int x = 0; x < width; x++)
        wall[x] = strchr(BLOCKED_CELLS, file->line[x]) != NULL;
    return true;
}

bool moving_ai_parse(const char *text, tilemap *map, problem *why) {
    reading file = {.rest = text};
    int width = 0, height = 0;
    if (!read_header(&file, &width, &height, why))
        return false;
    if (strlen(file.rest) * 2 < (size_t)(width * height)) /* Before it costs any memory. */
        return FAIL(why, "the file is too short for a map of %dx%d", width, height);
    *map = tilemap_create(width, height);
    for (int y = 0; y < height; y++) {
        if (!next_line(&file))
            return FAIL(why, "the file ends after %d rows, and the height is %d", y, height);
        if (!read_row(&file, width, &map->wall[y * width], why))
            return false;
    }
    if (next_line(&file))
        return FAIL(why, "line %d: there are more rows than the height, %d", file.number, height);
    return tilemap_has_floor(map) ||
           FAIL(why, "the map has no floor; an open cell is one of " OPEN_CELLS);
}
