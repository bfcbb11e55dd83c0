#include "common/formats/moving_ai.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"

#define OPEN_CELLS ".GS"
#define BLOCKED_CELLS "@OTW"

typedef struct parser {
    const char *rest, *line;
    int length, number;
} parser;

/* Moves to the next line that is not blank. */
static bool next_line(parser *self) {
    for (self->length = 0; self->length == 0 && *self->rest; self->number++) {
        self->line = self->rest + strspn(self->rest, " \t");
        self->length = (int)strcspn(self->line, "\n");
        self->rest = self->line + self->length + (self->line[self->length] == '\n');
        while (self->length > 0 && strchr(" \t", self->line[self->length - 1]))
            self->length--;
    }
    return self->length > 0;
}

bool moving_ai_recognise(const char *text) {
    parser self = {.rest = text};
    return next_line(&self) && strncasecmp(self.line, "type octile", strlen("type octile")) == 0;
}

static bool read_header(parser *self, int *width, int *height, problem *why) {
    next_line(self);
    while (next_line(self)) {
        char line[64], key[sizeof line] = "", value[sizeof line] = "";
        snprintf(line, sizeof line, "%.*s", self->length, self->line);
        sscanf(line, "%63s %63[^\n]", key, value);
        if (strcasecmp(key, "map") == 0 && *width && *height)
            return true;
        int *side = strcasecmp(key, "width") == 0    ? width
                    : strcasecmp(key, "height") == 0 ? height
                                                     : NULL;
        if (!side)
            break;
        if (!text_to_int(value, 1, MAP_SIZE_MAX, side, why))
            return FAIL_AT(why, "line %d: %s", self->number, key);
    }
    return FAIL(why, "line %d: expected the lines 'height N', 'width N' and 'map'", self->number);
}

static bool read_row(const parser *self, int width, uint8_t *wall, problem *why) {
    int known = (int)strspn(self->line, OPEN_CELLS BLOCKED_CELLS);
    if (known < self->length)
        return FAIL(why,
                    "line %d, column %d: '%c' is not a cell; one of " OPEN_CELLS
                    " is open, and one of " BLOCKED_CELLS " is blocked",
                    self->number, known + 1, self->line[known]);
    if (self->length != width)
        return FAIL(why, "line %d, column %d: this row has %d cells, and the width is %d",
                    self->number, int_min(self->length, width) + 1, self->length, width);
    for (int x = 0; x < width; x++)
        wall[x] = strchr(BLOCKED_CELLS, self->line[x]) != NULL;
    return true;
}

bool moving_ai_parse(const char *text, tilemap *map, problem *why) {
    parser self = {.rest = text};
    int width = 0, height = 0;
    if (!read_header(&self, &width, &height, why))
        return false;
    /* A file that is far too short is refused before its map costs any memory. */
    if (strlen(self.rest) * 2 < (size_t)(width * height))
        return FAIL(why, "the file is too short for a map of %dx%d", width, height);
    *map = tilemap_create(width, height);
    for (int y = 0; y < height; y++) {
        if (!next_line(&self))
            return FAIL(why, "the file ends after %d rows, and the height is %d", y, height);
        if (!read_row(&self, width, &map->kinds[y * width], why))
            return false;
    }
    if (next_line(&self))
        return FAIL(why, "line %d: there are more rows than the height, %d", self.number, height);
    return tilemap_has_floor(map) ||
           FAIL(why, "the map has no floor; an open cell is one of " OPEN_CELLS);
}
