/* Teleporter pairs and markers, added to a map with the same checks whatever its format. */
#ifndef COMMON_FORMATS_MAP_FEATURES_H
#define COMMON_FORMATS_MAP_FEATURES_H

#include "common/map/tilemap.h"

bool map_is_paired(const tilemap *map, cell at);
/* Both ends must be teleporters that are in no pair yet. */
bool map_add_pair(tilemap *map, teleporter_pair pair, problem *why);
/* Pairs the teleporters of a map that has only two. False if one is then left over, at `lone`. */
bool map_complete_pairs(tilemap *map, cell *lone);

bool map_add_marker(tilemap *map, map_marker marker, problem *why);
/* Cleans the text, and cuts it with a warning if it is too long. */
void map_label_marker(map_marker *marker, const char *typed);
/* A team is a letter from a, or a number from 1. "" and "none" give 0. */
bool map_team_parse(const char *text, int *team, problem *why);
static inline char map_team_letter(int team) {
    return (char)('a' + team - 1);
}

#endif
