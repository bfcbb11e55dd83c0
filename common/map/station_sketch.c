#include "common/map/station_sketch.h"

#include <assert.h>
#include <string.h>

#include "common/base/rng.h"
#include "common/map/theme.h"

enum { GROUND, UNDER, PAINT, SHADOWS, LIGHTS, LAYER_COUNT };
enum { EAST_AND_WEST = 5, LAMP_SPACING = 3, LITTER_ODDS = 70 };

static const char MATERIALS[] = ".,_!:=";
static const scenery GLOWS[SCENERY_COUNT] = {
    [SCENERY_PILLAR] = SCENERY_PILLAR_GLOW,   [SCENERY_FLOODLIGHT] = SCENERY_FLOODLIGHT_GLOW,
    [SCENERY_FURNACE] = SCENERY_FURNACE_GLOW, [SCENERY_CRYSTALS] = SCENERY_CRYSTALS_GLOW,
    [SCENERY_REACTOR] = SCENERY_REACTOR_GLOW, [SCENERY_CRUCIBLE] = SCENERY_CRUCIBLE_GLOW};

typedef struct dresser {
    const station_sketch *sketch;
    tilemap map;
    char *materials; /* Each cell's symbol among MATERIALS, or 0 if it has no floor. */
} dresser;

static cell_kind kind_of(char symbol) {
    switch (symbol) {
    case '#':
    case 'M':
    case 'l': return CELL_WALL;
    case ' ':
    case '-':
    case '|':
    case 's': return CELL_PIT;
    case 'x': return CELL_CRATE;
    case 'o': return CELL_BARREL;
    case '*': return CELL_STEAM;
    case '^': return CELL_CONVEYOR_UP;
    case '>': return CELL_CONVEYOR_RIGHT;
    case 'v': return CELL_CONVEYOR_DOWN;
    case '<': return CELL_CONVEYOR_LEFT;
    default: return CELL_FLOOR;
    }
}

/* A station has a margin of pits, so no floor, wall or prop is at the edge of the map. */
static char symbol_at(const dresser *dresser, cell at) {
    return dresser->sketch->symbols[tilemap_index(&dresser->map, at)];
}

static char *material_at(const dresser *dresser, cell at) {
    return &dresser->materials[tilemap_index(&dresser->map, at)];
}

static const station_style *style_at(const dresser *dresser, cell at) {
    return &station_styles[dresser->sketch->styles[tilemap_index(&dresser->map, at)]];
}

static tile *tile_in(const dresser *dresser, int layer, cell at) {
    return &dresser->map.layers[layer].tiles[tilemap_index(&dresser->map, at)];
}

static rng random_at(cell at) {
    return (rng){(uint64_t)at.x << 32 | (uint64_t)at.y};
}

static tile part_of(scenery name, int x, int y) {
    const scenery_picture *picture = &scenery_pictures[name];
    return name ? picture->tiles[y % picture->height * picture->width + x % picture->width]
                : TILE_NONE;
}

static tile transposed(tile before) {
    bool flips_one_way = !(before & TILE_FLIP_H) != !(before & TILE_FLIP_V);
    return before ? before ^ TILE_FLIP_D ^ (flips_one_way ? TILE_FLIP_H | TILE_FLIP_V : 0)
                  : TILE_NONE;
}

/* Paint, shadows and light are laid only where there is floor. */
static void lay(const dresser *dresser, int layer, scenery name, cell corner, bool is_transposed) {
    const scenery_picture *picture = &scenery_pictures[name];
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            cell at = {corner.x + (is_transposed ? y : x), corner.y + (is_transposed ? x : y)};
            tile part = part_of(name, x, y);
            if (part && tilemap_contains(&dresser->map, at) &&
                (layer <= UNDER || *material_at(dresser, at)))
                *tile_in(dresser, layer, at) = is_transposed ? transposed(part) : part;
        }
}

static void lay_centred(const dresser *dresser, int layer, centrepiece piece) {
    const scenery_picture *picture = &scenery_pictures[piece.picture];
    cell size = piece.is_transposed ? (cell){picture->height, picture->width}
                                    : (cell){picture->width, picture->height};
    cell corner = {(piece.box.min.x + piece.box.max.x + 1 - size.x) / 2,
                   (piece.box.min.y + piece.box.max.y + 1 - size.y) / 2};
    lay(dresser, layer, piece.picture, corner, piece.is_transposed);
}

/* What stands on the floor has the commonest material beside it. */
static char choose_material(const dresser *dresser, cell at) {
    if (strchr(MATERIALS, symbol_at(dresser, at)))
        return symbol_at(dresser, at);
    char best = MATERIALS[0];
    int most = 0;
    for (const char *material = MATERIALS; *material; material++) {
        int count = 0;
        for (int side = 0; side < CELL_SIDES; side++)
            count += symbol_at(dresser, cell_beside(at, side)) == *material ||
                     *material_at(dresser, cell_beside(at, side)) == *material;
        if (count > most) {
            most = count;
            best = *material;
        }
    }
    return best;
}

static scenery floor_of(const station_style *style, char material) {
    switch (material) {
    case ',': return style->road;
    case '_': return style->indoors;
    case '!': return style->accent;
    case ':': return SCENERY_TREAD;
    case '=': return SCENERY_GRATING;
    default: return style->ground;
    }
}

static tile paint_at(const dresser *dresser, cell at) {
    const station_style *style = style_at(dresser, at);
    char material = *material_at(dresser, at);
    if (symbol_at(dresser, at) == 'P')
        return part_of(SCENERY_PICKUP_PAD, 0, 0);
    if (material == ',' || material == ':') {
        int sides = 0;
        for (int side = 0; side < CELL_SIDES; side++)
            sides |= (*material_at(dresser, cell_beside(at, side)) != '.') << side;
        return part_of(material == ':' ? SCENERY_LANE_LINE : style->edging, sides, 0);
    }
    rng rng = random_at(at);
    tile litter = symbol_at(dresser, at) == '.' && rng_below(&rng, LITTER_ODDS) == 0
                      ? part_of(style->litter, 0, 0)
                      : TILE_NONE;
    return litter && rng_percent(&rng, 50) ? transposed(litter) : litter;
}

static void dress_wall(const dresser *dresser, cell at) {
    const station_style *style = style_at(dresser, at);
    int column = 0, fittings = scenery_pictures[style->wall].width - SCENERY_LAMP_COLUMN - 1;
    for (int side = 0; side < CELL_SIDES; side++)
        column |= (symbol_at(dresser, cell_beside(at, side)) == '#') << side;
    rng rng = random_at(at);
    if (column == EAST_AND_WEST && at.x % LAMP_SPACING == 0 &&
        *material_at(dresser, (cell){at.x, at.y + 1})) {
        column = SCENERY_LAMP_COLUMN;
        lay(dresser, LIGHTS, style->fan, (cell){at.x - 1, at.y + 1}, false);
    } else if (column == EAST_AND_WEST && fittings > 0 && rng_percent(&rng, 50)) {
        column = SCENERY_LAMP_COLUMN + 1 + rng_below(&rng, fittings);
    }
    *tile_in(dresser, GROUND, at) = part_of(style->wall, column, 0);
}

/* It is one of the largest that fill the size exactly. */
static scenery choose_prop(const station_style *style, cell size, rng rng) {
    scenery best = SCENERY_NONE;
    int best_merit = 0;
    for (int i = 0; i < STYLE_PROPS_MAX && style->props[i]; i++) {
        const scenery_picture *picture = &scenery_pictures[style->props[i]];
        int merit = 100 * picture->width * picture->height + rng_below(&rng, 100);
        if (size.x % picture->width == 0 && size.y % picture->height == 0 && merit > best_merit) {
            best_merit = merit;
            best = style->props[i];
        }
    }
    assert(best);
    return best;
}

static void place_prop(const dresser *dresser, scenery prop, cell at) {
    const scenery_picture *picture = &scenery_pictures[prop];
    cell_box box = {at, {at.x + picture->width - 1, at.y + picture->height - 1}};
    lay(dresser, GROUND, prop, at, false);
    lay_centred(dresser, LIGHTS, (centrepiece){GLOWS[prop], .box = box});
}

static void dress_props(const dresser *dresser, cell corner) {
    cell size = {1, 1};
    while (symbol_at(dresser, (cell){corner.x + size.x, corner.y}) == 'M')
        size.x++;
    while (symbol_at(dresser, (cell){corner.x, corner.y + size.y}) == 'M')
        size.y++;
    scenery prop = choose_prop(style_at(dresser, corner), size, random_at(corner));
    for (int y = 0; y < size.y; y += scenery_pictures[prop].height)
        for (int x = 0; x < size.x; x += scenery_pictures[prop].width)
            place_prop(dresser, prop, (cell){corner.x + x, corner.y + y});
}

static tile strut_at(int place) {
    return part_of(place % 3 ? SCENERY_TRUSS : SCENERY_CONDUIT, 0, 0);
}

static void dress_cell(dresser *dresser, cell at) {
    switch (symbol_at(dresser, at)) {
    case ' ': return;
    case '-': *tile_in(dresser, UNDER, at) = strut_at(at.y); return;
    case '|': *tile_in(dresser, UNDER, at) = transposed(strut_at(at.x)); return;
    case 's': *tile_in(dresser, UNDER, at) = part_of(SCENERY_SOLAR, 0, 0); return;
    case '#': dress_wall(dresser, at); return;
    case 'l': place_prop(dresser, style_at(dresser, at)->lamp, at); return;
    case 'M':
        if (!*tile_in(dresser, GROUND, at))
            dress_props(dresser, at);
        return;
    case 'P': LIST_PUSH(dresser->map.pickup_spots, at); break;
    default: break;
    }
    *tile_in(dresser, GROUND, at) =
        part_of(floor_of(style_at(dresser, at), *material_at(dresser, at)), at.x, at.y);
    *tile_in(dresser, PAINT, at) = paint_at(dresser, at);
    *tile_in(dresser, SHADOWS, at) = theme_shadow(&(theme_fitter){.map = &dresser->map}, at);
}

static tilemap create_bare(int side) {
    tilemap map = tilemap_create(side, side);
    memset(map.layers[GROUND].tiles, 0, (size_t)tilemap_area(&map) * sizeof(tile));
    for (; map.layer_count < LAYER_COUNT; map.layer_count++)
        map.layers[map.layer_count] =
            (map_layer){map.layer_count == UNDER ? ROLE_UNDER : ROLE_DETAILS,
                        NEW_ARRAY(tile, tilemap_area(&map))};
    map.tileset = TILESET_BUILTIN;
    return map;
}

tilemap station_sketch_dress(const station_sketch *sketch) {
    int area = sketch->side * sketch->side;
    dresser dresser = {sketch, create_bare(sketch->side), NEW_ARRAY(char, area)};
    for (int i = 0; i < area; i++) {
        cell_kind kind = kind_of(sketch->symbols[i]);
        dresser.map.kinds[i] = (uint8_t)kind;
        if (kind != CELL_WALL && kind != CELL_PIT)
            dresser.materials[i] = choose_material(&dresser, tilemap_cell(&dresser.map, i));
    }
    for (int i = 0; i < area; i++)
        dress_cell(&dresser, tilemap_cell(&dresser.map, i));
    for (int i = 0; i < sketch->centrepieces.count; i++) {
        centrepiece piece = sketch->centrepieces.items[i];
        lay_centred(&dresser, piece.picture == SCENERY_SHIP ? UNDER : PAINT, piece);
    }
    free(dresser.materials);
    return dresser.map;
}
