#include "server/game/pieces.h"

#include <stdarg.h>

#include "common/base/text.h"

enum { NOTICE_TICKS = 3 * TICK_HZ, ITEM_HALF_SIZE = FIXED_ONE * 2 / 5 };

static vec2 clamp_to_map(const tilemap *map, vec2 place) {
    return (vec2){int_clamp(place.x, 0, map->width * FIXED_ONE - 1),
                  int_clamp(place.y, 0, map->height * FIXED_ONE - 1)};
}

entity *pieces_add(world *world, const piece_def *def) {
    vec2 min = clamp_to_map(world_map(world), def->area.min),
         max = clamp_to_map(world_map(world), def->area.max);
    vec2 half_size = {int_max(max.x - min.x + 1, 0) / 2, int_max(max.y - min.y + 1, 0) / 2};
    entity *added = world_add(world, KIND_PIECE, vec2_add(min, half_size));
    if (!added)
        return NULL;
    added->type = (int32_t)def->kind;
    added->team = def->team;
    piece *piece = &added->piece;
    piece->home = added->pose.position;
    piece->damage = def->damage;
    piece->state = (piece_state){
        (int32_t)piece_usual_looks[def->kind], def->flags,
        .half_size = def->kind == PIECE_ITEM ? (vec2){ITEM_HALF_SIZE, ITEM_HALF_SIZE} : half_size};
    text_clean(piece->label, sizeof piece->label, def->label ? def->label : "");
    return added;
}

/* The cell of the map's main region that is nearest to the middle of the box. */
static cell open_cell_in(const terrain *terrain, cell_box box) {
    const regions *regions = &terrain->regions;
    cell middle = {(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
    cell main = tilemap_cell(&terrain->map, regions->floor[regions->main_start]);
    int rings = int_max(box.max.x - middle.x, box.max.y - middle.y);
    for (int ring = 0; ring <= rings; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += int_abs(y) == ring ? 1 : 2 * ring) {
                cell at = {middle.x + x, middle.y + y};
                if (cell_box_contains(box, at) && regions_are_one(regions, at, main))
                    return at;
            }
    return main;
}

entity *pieces_add_at(world *world, piece_kind kind, piece_look look, const map_marker *marker) {
    cell_box cells = marker->cells;
    vec2 home = marker->kind == MARKER_DISTRICT ? (vec2){0}
                                                : cell_centre(open_cell_in(world->terrain, cells));
    box area = {{cells.min.x * FIXED_ONE, cells.min.y * FIXED_ONE},
                {(cells.max.x + 1) * FIXED_ONE - 1, (cells.max.y + 1) * FIXED_ONE - 1}};
    entity *added = pieces_add(world, &(piece_def){kind, marker->label,
                                                   kind == PIECE_ITEM ? (box){home, home} : area,
                                                   .team = marker->team});
    if (added) {
        added->piece.home = home;
        added->piece.state.look = (int32_t)look;
    }
    return added;
}

entity_id pieces_add_counter(world *world, const char *label, piece_look look) {
    entity *counter = pieces_add(world, &(piece_def){PIECE_COUNTER, .label = label});
    if (!counter)
        return 0;
    counter->piece.state.look = (int32_t)look;
    return counter->id;
}

void pieces_set_counter(world *world, entity_id counter, int32_t value) {
    entity *found = world_find(world, counter);
    if (found)
        found->piece.state.value = int_clamp(value, -PIECE_VALUE_MAX, PIECE_VALUE_MAX);
}

entity *pieces_notice(world *world, piece_look look, int32_t team, const char *format, ...) {
    char text[2 * LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    entity *notice = pieces_add(world, &(piece_def){PIECE_NOTICE, text, .team = team});
    if (notice) {
        notice->piece.state.look = (int32_t)look;
        notice->lifetime = NOTICE_TICKS;
    }
    return notice;
}

void piece_show_to_team(entity *piece, int32_t team) {
    if (!piece)
        return;
    piece->team = team;
    piece_set_hidden(piece, true);
}

void piece_show_to_player(entity *piece, const entity *player) {
    if (!piece)
        return;
    piece->owner = player->id;
    piece_show_to_team(piece, TEAM_NONE);
}

void piece_show_near(entity *piece, vec2 place) {
    if (!piece)
        return;
    entity_place(piece, place);
    piece_set_flag(piece, PIECE_NEARBY, true);
}

void piece_set_hidden(entity *piece, bool hidden) {
    piece->body.status = hidden ? STATUS_HIDDEN : 0;
}

void piece_set_timer(entity *piece, int32_t ticks) {
    piece->piece.ticks = ticks;
    piece->piece.state.value = (ticks + TICK_HZ - 1) / TICK_HZ;
}

void piece_report(world *world, entity *piece, piece_change change, entity *actor) {
    world_emit(world, (event){.type = EVENT_OBJECTIVE,
                              .position = piece->pose.position,
                              .actor = actor ? actor->id : 0,
                              .subject = piece->id,
                              .amount = actor ? actor->team : piece->team,
                              .detail = (int32_t)change});
    if (world->mode->hooks.objective)
        world->mode->hooks.objective(world, piece, change, actor);
}
