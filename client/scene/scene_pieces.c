#include "client/scene/scene_pieces.h"

#include "common/game/hazard.h"

const look_family look_families[PIECE_LOOK_COUNT] = {
    [PIECE_LOOK_CORE] = FAMILY_WORLD,        [PIECE_LOOK_BALL] = FAMILY_WORLD,
    [PIECE_LOOK_KEY] = FAMILY_WORLD,         [PIECE_LOOK_FLAG] = FAMILY_WORLD,
    [PIECE_LOOK_ZONE] = FAMILY_WORLD,        [PIECE_LOOK_STAND] = FAMILY_WORLD,
    [PIECE_LOOK_NET] = FAMILY_WORLD,         [PIECE_LOOK_DOOR] = FAMILY_WORLD,
    [PIECE_LOOK_BEACON] = FAMILY_WORLD,      [PIECE_LOOK_SIGN] = FAMILY_WORLD,
    [PIECE_LOOK_BASE] = FAMILY_WORLD,        [PIECE_LOOK_VACUUM] = FAMILY_WORLD,
    [PIECE_LOOK_FIRE] = FAMILY_WORLD,        [PIECE_LOOK_NUMBER] = FAMILY_COUNTER,
    [PIECE_LOOK_CLOCK] = FAMILY_COUNTER,     [PIECE_LOOK_GAUGE] = FAMILY_COUNTER,
    [PIECE_LOOK_BOSS] = FAMILY_COUNTER,      [PIECE_LOOK_NEWS] = FAMILY_NOTICE,
    [PIECE_LOOK_TAKEN] = FAMILY_NOTICE,      [PIECE_LOOK_DROPPED] = FAMILY_NOTICE,
    [PIECE_LOOK_RETURNED] = FAMILY_NOTICE,   [PIECE_LOOK_SCORED] = FAMILY_NOTICE,
    [PIECE_LOOK_CAPTURED] = FAMILY_NOTICE,   [PIECE_LOOK_ALARM] = FAMILY_NOTICE,
    [PIECE_LOOK_OVERTIME] = FAMILY_NOTICE,   [PIECE_LOOK_REVIVED] = FAMILY_NOTICE,
    [PIECE_LOOK_ELIMINATED] = FAMILY_NOTICE, [PIECE_LOOK_TASK] = FAMILY_COUNTER,
};

piece_look piece_shown_look(const scene_entity *piece) {
    piece_look own = (piece_look)piece->state.piece.look,
               usual = piece_usual_looks[piece->state.type];
    return look_families[own] == look_families[usual] ? own : usual;
}

int32_t piece_shown_team(const scene *scene, const scene_entity *piece) {
    int32_t team = piece->state.team;
    bool is_guarded = piece->state.type == PIECE_GOAL &&
                      piece_shown_look(piece) == PIECE_LOOK_NET && scene->mode->teams == 2 &&
                      (team == TEAM_A || team == TEAM_B);
    return is_guarded ? TEAM_A + TEAM_B - team : team;
}

int piece_seconds_left(const scene_entity *piece) {
    bool counts = piece->state.type == PIECE_ITEM
                      ? !piece->state.owner && piece_has_flag(piece, PIECE_IDLE | PIECE_AWAY)
                      : piece_has_flag(piece, PIECE_IDLE);
    return counts ? int_max(piece->state.piece.value, 0) : 0;
}

const scene_entity *scene_find_piece(const scene *scene, entity_id id) {
    for (int i = 0; i < scene->pieces.count; i++)
        if (scene->pieces.items[i].state.id == id)
            return &scene->pieces.items[i];
    return NULL;
}

const scene_entity *scene_item_of(const scene *scene, entity_id carrier) {
    for (int i = 0; carrier && i < scene->pieces.count; i++)
        if (piece_carrier(&scene->pieces.items[i]) == carrier)
            return &scene->pieces.items[i];
    return NULL;
}

const scene_entity *scene_zone_at(const scene *scene, point at) {
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        if (piece->state.type == PIECE_ZONE && !piece_has_flag(piece, PIECE_IDLE) &&
            piece_contains(piece, at))
            return piece;
    }
    return NULL;
}

const scene_entity *scene_hazard_at(const scene *scene, point at, int32_t team) {
    const scene_entity *soonest = NULL;
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        if (hazard_level_of(&piece->state, team) != HAZARD_NONE && piece_contains(piece, at) &&
            (!soonest || piece_seconds_left(piece) < piece_seconds_left(soonest)))
            soonest = piece;
    }
    return soonest;
}

point scene_piece_position(const scene *scene, const scene_entity *piece) {
    const scene_entity *carrier =
        piece_carrier(piece) ? scene_find(scene, piece->state.owner) : NULL;
    return carrier ? carrier->position : piece->position;
}

bool scene_is_airless(const scene *scene, point at) {
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        if (piece_shown_look(piece) == PIECE_LOOK_VACUUM && !piece_has_flag(piece, PIECE_IDLE) &&
            piece_contains(piece, at))
            return true;
    }
    return false;
}

static bool is_named_district(const map_marker *marker) {
    return marker->kind == MARKER_DISTRICT && *marker->label;
}

/* The cursor counts the markers and then the pieces. It is negative once a marker has been given.
 */
bool scene_next_district(const scene *scene, int *cursor, district *found) {
    const tilemap *map = &scene->terrain->map;
    for (int i = int_abs(*cursor); i < map->markers.count; i++) {
        const map_marker *marker = &map->markers.items[i];
        if (!is_named_district(marker))
            continue;
        point first = point_of(cell_centre(marker->cells.min)),
              last = point_of(cell_centre(marker->cells.max));
        *found = (district){point_lerp(first, last, 0.5F),
                            {(last.x - first.x + 1) / 2, (last.y - first.y + 1) / 2},
                            marker->label};
        *cursor = -i - 1;
        return true;
    }
    for (int i = int_max(*cursor - map->markers.count, 0); *cursor >= 0 && i < scene->pieces.count;
         i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        if (piece_shown_look(piece) != PIECE_LOOK_VACUUM || !*scene_name(scene, piece->state.id))
            continue;
        *found = (district){piece->position, point_of(piece->state.piece.half_size),
                            scene_name(scene, piece->state.id)};
        *cursor = map->markers.count + i + 1;
        return true;
    }
    return false;
}

const char *scene_district_at(const scene *scene, point at) {
    district each;
    for (int cursor = 0; scene_next_district(scene, &cursor, &each);)
        if (fabsf(at.x - each.middle.x) <= each.half_size.x &&
            fabsf(at.y - each.middle.y) <= each.half_size.y)
            return each.name;
    return "";
}

static bool has_met(const notice_watch *watch, entity_id id) {
    for (int i = 0; i < NOTICES_REMEMBERED; i++)
        if (watch->met[i] == id)
            return true;
    return false;
}

/* It looks at fewer than it remembers, or a flood of notices would be new for ever. */
const scene_entity *notice_watch_next(notice_watch *watch, const scene *scene) {
    for (int i = 0, notices = 0; i < scene->pieces.count && notices < NOTICES_REMEMBERED / 2; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        notices += piece->state.type == PIECE_NOTICE;
        if (piece->state.type != PIECE_NOTICE || has_met(watch, piece->state.id) ||
            !*scene_name(scene, piece->state.id))
            continue;
        watch->met[watch->next] = piece->state.id;
        watch->next = (watch->next + 1) % NOTICES_REMEMBERED;
        return piece;
    }
    return NULL;
}
