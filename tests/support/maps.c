#include "tests/support/maps.h"

#include <string.h>

#include "tests/support/check.h"
#include "tests/support/scratch.h"

tilemap loaded_map;
static problem why;

const char *maps_load_from(map_source source) {
    tilemap_free(&loaded_map);
    return map_load(&source, &loaded_map, &why) ? "loaded" : why.text;
}

const char *maps_load(const char *name) {
    return maps_load_from((map_source){.name = name});
}

const char *maps_load_text(const char *text, const char *walls) {
    scratch_write("map", text);
    return maps_load_from(
        (map_source){.name = "map", .walls = {.items = &walls, .count = walls != NULL}});
}

const char *maps_plan(void) {
    static char plan[256];
    if (!loaded_map.kinds)
        return why.text;
    assert_true(tilemap_area(&loaded_map) + loaded_map.height < (int)sizeof plan);
    char *next = plan;
    for (int i = 0; i < tilemap_area(&loaded_map); i++) {
        if (i > 0 && i % loaded_map.width == 0)
            *next++ = '/';
        *next++ = ".#Ocb^>v<~T"[loaded_map.kinds[i]];
    }
    *next = '\0';
    return plan;
}

int maps_forget(void **state) {
    (void)state;
    tilemap_free(&loaded_map);
    return 0;
}

static void assert_same_places(const cell_list *one, const cell_list *other) {
    assert_int_equal(one->count, other->count);
    for (int i = 0; i < one->count; i++)
        assert_true(cell_equal(one->items[i], other->items[i]));
}

/* Only the order within a role shows. */
static const tile *nth_of_role(const tilemap *map, layer_role role, int wanted) {
    for (int i = 0; i < map->layer_count; i++)
        if (map->layers[i].role == role && wanted-- == 0)
            return map->layers[i].tiles;
    return NULL;
}

void assert_same_map(const tilemap *one, const tilemap *other) {
    assert_true(one->width == other->width && one->height == other->height);
    size_t area = (size_t)tilemap_area(one);
    assert_memory_equal(one->kinds, other->kinds, area);
    assert_string_equal(one->title, other->title);
    assert_int_equal(one->tileset, other->tileset);
    assert_int_equal(one->tile_size, other->tile_size);
    assert_int_equal(one->tileset_png.size, other->tileset_png.size);
    assert_memory_equal(one->tileset_png.data, other->tileset_png.data, one->tileset_png.size);
    assert_int_equal(one->layer_count, other->layer_count);
    for (layer_role role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; nth_of_role(one, role, i); i++) {
            assert_non_null(nth_of_role(other, role, i));
            assert_memory_equal(nth_of_role(one, role, i), nth_of_role(other, role, i),
                                area * sizeof(tile));
        }
    assert_same_places(&one->spawns, &other->spawns);
    assert_same_places(&one->pickup_spots, &other->pickup_spots);
    assert_int_equal(one->teleporters.count, other->teleporters.count);
    assert_memory_equal(one->teleporters.items, other->teleporters.items,
                        (size_t)one->teleporters.count * sizeof(teleporter_pair));
    assert_int_equal(one->markers.count, other->markers.count);
    assert_memory_equal(one->markers.items, other->markers.items,
                        (size_t)one->markers.count * sizeof(map_marker));
}
