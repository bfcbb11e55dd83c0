/* Loading maps in tests, and looking at what came of it. */
#ifndef TESTS_SUPPORT_MAPS_H
#define TESTS_SUPPORT_MAPS_H

#include "common/formats/map_file.h"

/* The map that was loaded last. */
extern tilemap loaded_map;

/* "loaded", or what is wrong. */
const char *maps_load_from(map_source source);
const char *maps_load(const char *name);
/* Saves the text as a file called "map", and loads that. `walls` is one name for --walls, or NULL.
 */
const char *maps_load_text(const char *text, const char *walls);

/* The last map's rows, with '/' between them; or why it did not load. The kinds of cell are, in
 * their order: .#Ocb^>v<~T */
const char *maps_plan(void);

/* A group's teardown. */
int maps_forget(void **state);

void assert_same_map(const tilemap *one, const tilemap *other);

#endif
