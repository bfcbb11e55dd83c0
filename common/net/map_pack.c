#include "common/net/map_pack.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>
#include <zstd.h>

#include "common/net/schema.h"
#include "common/picture/tileset.h"

typedef struct summary {
    int32_t width, height, layers, spawns, pickup_spots, tileset, tile_size, png_size;
    char title[MAP_TITLE_SIZE];
} summary;

// clang-format off
#define RECORD summary
static const field summary_fields[] = {
    NUMBER(width, 1, MAP_SIZE_MAX),
    NUMBER(height, 1, MAP_SIZE_MAX),
    NUMBER(layers, 1, MAP_LAYERS_MAX),
    NUMBER(spawns, 0, MAP_PLACES_MAX),
    NUMBER(pickup_spots, 0, MAP_PLACES_MAX),
    NUMBER(tileset, 0, TILESET_KIND_COUNT - 1),
    NUMBER(tile_size, 1, TILE_SIZE_MAX),
    NUMBER(png_size, 0, TILESET_BYTES_MAX),
    TEXT(title),
};
#undef RECORD
// clang-format on

static const schema summary_schema = SCHEMA(summary_fields);

enum {
    SUMMARY_SIZE = 128, /* Padded, so that what follows is whole bytes and compresses well. */
    UNPACKED_SIZE_MAX = MAP_TILES_MAX * 5 + TILESET_BYTES_MAX + (1 << 20),
    COMPRESSION_LEVEL = 6,
};

static size_t unpacked_size(const summary *map) {
    size_t area = (size_t)map->width * (size_t)map->height;
    return SUMMARY_SIZE + area + (size_t)map->layers * (1 + area * sizeof(tile)) +
           (size_t)(map->spawns + map->pickup_spots) * 4 + (size_t)map->png_size;
}

static void write_places(bit_writer *out, const cell_list *places) {
    for (int i = 0; i < places->count; i++) {
        bits_write(out, (uint32_t)places->items[i].x, 16);
        bits_write(out, (uint32_t)places->items[i].y, 16);
    }
}

static void read_places(bit_reader *in, cell_list *places, int count) {
    for (int i = 0; i < count; i++) {
        int32_t x = bits_read_up_to(in, UINT16_MAX);
        LIST_PUSH(*places, (cell){x, bits_read_up_to(in, UINT16_MAX)});
    }
}

bytes map_pack(const tilemap *map) {
    summary about = {map->width,
                     map->height,
                     map->layer_count,
                     map->spawns.count,
                     map->pickup_spots.count,
                     (int32_t)map->tileset,
                     map->tile_size,
                     (int32_t)map->tileset_png.size,
                     ""};
    memcpy(about.title, map->title, sizeof about.title);
    size_t size = unpacked_size(&about);
    uint8_t *plain = NEW_ARRAY(uint8_t, size);
    bit_writer out = bits_writer(plain, SUMMARY_SIZE);
    schema_write(&out, &summary_schema, &about, &(summary){0});
    bits_finish(&out, plain);

    out = bits_writer(plain + SUMMARY_SIZE, size - SUMMARY_SIZE);
    bits_write_bytes(&out, map->wall, (size_t)tilemap_area(map));
    for (const map_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        bits_write(&out, layer->role, 8);
        for (int i = 0; i < tilemap_area(map); i++)
            bits_write(&out, layer->tiles[i], 32);
    }
    write_places(&out, &map->spawns);
    write_places(&out, &map->pickup_spots);
    bits_write_bytes(&out, map->tileset_png.data, map->tileset_png.size);

    bytes packed = {NEW_ARRAY(uint8_t, ZSTD_compressBound(size)), ZSTD_compressBound(size)};
    packed.size = ZSTD_compress(packed.data, packed.size, plain, size, COMPRESSION_LEVEL);
    assert(!ZSTD_isError(packed.size));
    free(plain);
    return packed;
}

map_hash map_pack_hash(bytes packed) {
    map_hash hash;
    if (sodium_init() < 0)
        abort();
    crypto_generichash(hash.bytes, sizeof hash.bytes, packed.data, packed.size, NULL, 0);
    return hash;
}

static bool read_plain(bytes plain, tilemap *map) {
    summary about = {0};
    bit_reader in = bits_reader(plain.data, SUMMARY_SIZE);
    schema_read(&in, &summary_schema, &about);
    if (in.failed || unpacked_size(&about) != plain.size ||
        about.width * about.height * about.layers > MAP_TILES_MAX)
        return false;

    *map = (tilemap){.width = about.width,
                     .height = about.height,
                     .layer_count = about.layers,
                     .tileset = (tileset_kind)about.tileset,
                     .tile_size = about.tile_size};
    memcpy(map->title, about.title, sizeof map->title);
    in = bits_reader(plain.data + SUMMARY_SIZE, plain.size - SUMMARY_SIZE);
    map->wall = NEW_ARRAY(uint8_t, tilemap_area(map));
    for (int i = 0; i < tilemap_area(map); i++)
        map->wall[i] = bits_read(&in, 8) != 0;
    for (map_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        uint32_t role = bits_read(&in, 8);
        if (role >= ROLE_COUNT || (role == ROLE_GROUND) != (layer == map->layers))
            return false;
        *layer = (map_layer){(layer_role)role, NEW_ARRAY(tile, tilemap_area(map))};
        for (int i = 0; i < tilemap_area(map); i++)
            layer->tiles[i] = bits_read(&in, 32);
    }
    read_places(&in, &map->spawns, about.spawns);
    read_places(&in, &map->pickup_spots, about.pickup_spots);
    map->tileset_png = bytes_copy(in.data + in.size - bits_unread(&in), (size_t)about.png_size);
    return true;
}

bool map_unpack(bytes packed, tilemap *map, problem *why) {
    *map = (tilemap){0};
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size < SUMMARY_SIZE || size > UNPACKED_SIZE_MAX)
        return FAIL(why, "it is damaged or too large");
    bytes plain = {NEW_ARRAY(uint8_t, size), size};
    bool sound = ZSTD_decompress(plain.data, size, packed.data, packed.size) == size &&
                 read_plain(plain, map);
    free(plain.data);
    if (!sound)
        problem_set(why, "it is damaged");
    if (sound && tilemap_check(map, why) && tileset_check_layers(map, why))
        return true;
    tilemap_free(map);
    return false;
}
