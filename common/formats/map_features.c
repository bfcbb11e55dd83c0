#include "common/formats/map_features.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/program/log.h"

bool map_is_paired(const tilemap *map, cell at) {
    return tilemap_count_pairs_with(map, at) > 0;
}

static bool check_end(const tilemap *map, cell at, problem *why) {
    if (!tilemap_contains(map, at))
        return tilemap_check_place(map, at, why);
    if (tilemap_kind(map, at) != CELL_TELEPORTER)
        return FAIL(why, "%d, %d is not a teleporter; give the column and row of one, from 0", at.x,
                    at.y);
    return !map_is_paired(map, at) ||
           FAIL(why, "the teleporter at %d, %d is in another pair already", at.x, at.y);
}

bool map_add_pair(tilemap *map, teleporter_pair pair, problem *why) {
    if (map->teleporters.count == MAP_TELEPORTERS_MAX)
        return FAIL(why, "a map may have at most %d pairs of teleporters", MAP_TELEPORTERS_MAX);
    if (!check_end(map, pair.ends[0], why) || !check_end(map, pair.ends[1], why))
        return false;
    if (cell_equal(pair.ends[0], pair.ends[1]))
        return FAIL(why, "the teleporter at %d, %d cannot lead to itself", pair.ends[0].x,
                    pair.ends[0].y);
    LIST_PUSH(map->teleporters, pair);
    return true;
}

bool map_complete_pairs(tilemap *map, cell *lone) {
    cell unpaired[3];
    int count = 0;
    for (int i = 0; i < tilemap_area(map) && count < COUNT_OF(unpaired); i++)
        if (map->kinds[i] == CELL_TELEPORTER && !map_is_paired(map, tilemap_cell(map, i)))
            unpaired[count++] = tilemap_cell(map, i);
    if (count == 2 && map->teleporters.count == 0) {
        LIST_PUSH(map->teleporters, (teleporter_pair){{unpaired[0], unpaired[1]}});
        return true;
    }
    if (count > 0)
        *lone = unpaired[0];
    return count == 0;
}

bool map_add_marker(tilemap *map, map_marker marker, problem *why) {
    cell_box box = marker.cells;
    if (map->markers.count == MAP_MARKERS_MAX)
        return FAIL(why, "a map may have at most %d markers", MAP_MARKERS_MAX);
    if (cell_box_is_empty(box))
        return FAIL(why, "the width and the height must be at least 1");
    if (!tilemap_contains(map, box.min) || !tilemap_contains(map, box.max))
        return FAIL(why, "it runs from %d, %d to %d, %d, and the map's last cell is %d, %d",
                    box.min.x, box.min.y, box.max.x, box.max.y, map->width - 1, map->height - 1);
    LIST_PUSH(map->markers, marker);
    return true;
}

void map_label_marker(map_marker *marker, const char *typed) {
    char whole[2 * MARKER_LABEL_SIZE];
    text_clean(whole, sizeof whole, typed);
    text_clean(marker->label, sizeof marker->label, whole);
    if (strcmp(marker->label, whole) != 0)
        log_warning("a label may be at most %d bytes long, so one is cut to '%s'",
                    MARKER_LABEL_SIZE - 1, marker->label);
}

bool map_team_parse(const char *text, int *team, problem *why) {
    int letter = tolower((unsigned char)*text);
    if (!*text || strcasecmp(text, "none") == 0)
        *team = 0;
    else if (!text[1] && letter >= 'a' && letter <= map_team_letter(MAP_TEAMS_MAX))
        *team = letter - 'a' + 1;
    else if (!text_to_int(text, 1, MAP_TEAMS_MAX, team, why))
        return FAIL(why, "'%.40s' is not a team; write a letter from a to %c", text,
                    map_team_letter(MAP_TEAMS_MAX));
    return true;
}
