#include "common/net/map_pack.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>
#include <zstd.h>

#include "common/base/text.h"
#include "common/picture/tileset.h"

typedef struct map_header {
    int32_t width, height, layers, spawns, pickup_spots, tileset, tile_size, png_size;
    int32_t teleporters, markers, sprite_size, sprites_size;
    char title[MAP_TITLE_SIZE];
} map_header;

// clang-format off
#define RECORD map_header
static const field header_fields[] = {
    NUMBER(width, 1, MAP_SIZE_MAX),
    NUMBER(height, 1, MAP_SIZE_MAX),
    NUMBER(layers, 1, MAP_LAYERS_MAX),
    NUMBER(spawns, 0, MAP_PLACES_MAX),
    NUMBER(pickup_spots, 0, MAP_PLACES_MAX),
    NUMBER(tileset, 0, TILESET_KIND_COUNT - 1),
    NUMBER(tile_size, 1, TILE_SIZE_MAX),
    NUMBER(png_size, 0, TILESET_BYTES_MAX),
    NUMBER(teleporters, 0, MAP_TELEPORTERS_MAX),
    NUMBER(markers, 0, MAP_MARKERS_MAX),
    NUMBER(sprite_size, 0, SPRITES_SIDE_MAX),
    NUMBER(sprites_size, 0, SPRITES_BYTES_MAX),
    TEXT(title),
};
#undef RECORD
// clang-format on

const schema map_header_schema = SCHEMA(header_fields);

enum {
    /* The header is padded, so that what follows is whole bytes and compresses well. */
    HEADER_SIZE = 128,
    UNPACKED_SIZE_MAX = MAP_TILES_MAX * 5 + TILESET_BYTES_MAX + SPRITES_BYTES_MAX + (1 << 20),
    COMPRESSION_LEVEL = 6,
    CELL_SIZE = 4,
    MARKER_SIZE = 2 + 2 * CELL_SIZE + MARKER_LABEL_SIZE,
};

static size_t unpacked_size(const map_header *map) {
    size_t area = (size_t)map->width * (size_t)map->height;
    return HEADER_SIZE + area + (size_t)map->layers * (1 + area * sizeof(tile)) +
           (size_t)(map->spawns + map->pickup_spots + 2 * map->teleporters) * CELL_SIZE +
           (size_t)map->markers * MARKER_SIZE + (size_t)(map->png_size + map->sprites_size);
}

static void write_cell(bit_writer *out, cell at) {
    bits_write(out, (uint32_t)at.x, 16);
    bits_write(out, (uint32_t)at.y, 16);
}

static cell read_cell(bit_reader *in) {
    int32_t x = bits_read_up_to(in, UINT16_MAX);
    return (cell){x, bits_read_up_to(in, UINT16_MAX)};
}

static void write_places(bit_writer *out, const cell_list *places) {
    for (int i = 0; i < places->count; i++)
        write_cell(out, places->items[i]);
}

static void read_places(bit_reader *in, cell_list *places, int count) {
    for (int i = 0; i < count; i++)
        LIST_PUSH(*places, read_cell(in));
}

static void write_features(bit_writer *out, const tilemap *map) {
    for (int i = 0; i < 2 * map->teleporters.count; i++)
        write_cell(out, map->teleporters.items[i / 2].ends[i % 2]);
    for (int i = 0; i < map->markers.count; i++) {
        const map_marker *marker = &map->markers.items[i];
        bits_write(out, marker->kind, 8);
        bits_write(out, (uint32_t)marker->team, 8);
        write_cell(out, marker->cells.min);
        write_cell(out, marker->cells.max);
        bits_write_bytes(out, marker->label, sizeof marker->label);
    }
}

static void read_features(bit_reader *in, tilemap *map, const map_header *header) {
    for (int i = 0; i < header->teleporters; i++) {
        cell first = read_cell(in);
        LIST_PUSH(map->teleporters, (teleporter_pair){{first, read_cell(in)}});
    }
    for (int i = 0; i < header->markers; i++) {
        map_marker marker = {.kind = (marker_kind)bits_read(in, 8)};
        marker.team = (int)bits_read(in, 8);
        marker.cells.min = read_cell(in);
        marker.cells.max = read_cell(in);
        char label[MARKER_LABEL_SIZE + 1] = "";
        for (int k = 0; k < MARKER_LABEL_SIZE; k++)
            label[k] = (char)bits_read(in, 8);
        text_clean(marker.label, sizeof marker.label, label);
        LIST_PUSH(map->markers, marker);
    }
}

bytes map_pack(const tilemap *map) {
    map_header header = {map->width,
                         map->height,
                         map->layer_count,
                         map->spawns.count,
                         map->pickup_spots.count,
                         (int32_t)map->tileset,
                         map->tile_size,
                         (int32_t)map->tileset_png.size,
                         map->teleporters.count,
                         map->markers.count,
                         map->sprite_size,
                         (int32_t)map->sprites_png.size,
                         ""};
    memcpy(header.title, map->title, sizeof header.title);
    size_t size = unpacked_size(&header);
    uint8_t *plain = NEW_ARRAY(uint8_t, size);
    bit_writer out = bits_writer(plain, HEADER_SIZE);
    schema_write(&out, &map_header_schema, &header, &(map_header){0});
    bits_finish(&out, plain);

    out = bits_writer(plain + HEADER_SIZE, size - HEADER_SIZE);
    bits_write_bytes(&out, map->kinds, (size_t)tilemap_area(map));
    for (const map_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        bits_write(&out, layer->role, 8);
        for (int i = 0; i < tilemap_area(map); i++)
            bits_write(&out, layer->tiles[i], 32);
    }
    write_places(&out, &map->spawns);
    write_places(&out, &map->pickup_spots);
    write_features(&out, map);
    bits_write_bytes(&out, map->tileset_png.data, map->tileset_png.size);
    bits_write_bytes(&out, map->sprites_png.data, map->sprites_png.size);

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
    map_header header = {0};
    bit_reader in = bits_reader(plain.data, HEADER_SIZE);
    schema_read(&in, &map_header_schema, &header);
    if (in.failed || unpacked_size(&header) != plain.size ||
        header.width * header.height * header.layers > MAP_TILES_MAX)
        return false;

    *map = (tilemap){.width = header.width,
                     .height = header.height,
                     .layer_count = header.layers,
                     .tileset = (tileset_kind)header.tileset,
                     .tile_size = header.tile_size};
    memcpy(map->title, header.title, sizeof map->title);
    in = bits_reader(plain.data + HEADER_SIZE, plain.size - HEADER_SIZE);
    map->kinds = NEW_ARRAY(uint8_t, tilemap_area(map));
    for (int i = 0; i < tilemap_area(map); i++)
        map->kinds[i] = (uint8_t)bits_read(&in, 8);
    for (map_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        uint32_t role = bits_read(&in, 8);
        if (role >= ROLE_COUNT || (role == ROLE_GROUND) != (layer == map->layers))
            return false;
        *layer = (map_layer){(layer_role)role, NEW_ARRAY(tile, tilemap_area(map))};
        for (int i = 0; i < tilemap_area(map); i++)
            layer->tiles[i] = bits_read(&in, 32);
    }
    read_places(&in, &map->spawns, header.spawns);
    read_places(&in, &map->pickup_spots, header.pickup_spots);
    read_features(&in, map, &header);
    const uint8_t *images = in.data + in.size - bits_unread(&in);
    map->tileset_png = bytes_copy(images, (size_t)header.png_size);
    map->sprites_png = bytes_copy(images + header.png_size, (size_t)header.sprites_size);
    map->sprite_size = header.sprite_size;
    return true;
}

bool map_unpack(bytes packed, tilemap *map, problem *why) {
    *map = (tilemap){0};
    unsigned long long size = ZSTD_getFrameContentSize(packed.data, packed.size);
    if (size < HEADER_SIZE || size > UNPACKED_SIZE_MAX)
        return FAIL(why, "it is damaged or too large");
    bytes plain = {NEW_ARRAY(uint8_t, size), (size_t)size};
    bool sound = ZSTD_decompress(plain.data, plain.size, packed.data, packed.size) == size &&
                 read_plain(plain, map);
    free(plain.data);
    if (!sound)
        problem_set(why, "it is damaged");
    if (sound && tilemap_check(map, why) && tileset_check_layers(map, why))
        return true;
    tilemap_free(map);
    return false;
}
