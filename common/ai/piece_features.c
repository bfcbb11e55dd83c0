#include "common/ai/piece_features.h"

#include <math.h>

#include "common/ai/features.h"
#include "common/ai/public_piece.h"
#include "common/ai/shortlist.h"
#include "common/game/hazard.h"

static bool is_known(const view *view, const entity_state *state) {
    viewpoint viewpoint = view_viewpoint(view);
    return view_knows(view, &viewpoint, state);
}

static void consider(shortlist *list, const view *view, const entity_state *state, vec2 place) {
    vec2 gap = vec2_sub(place, view->own.pose.position);
    shortlist_consider(list, (candidate){state, .gap = gap, .tie = state->id});
}

static float length_of(vec2 gap) {
    return sqrtf((float)vec2_dot(gap, gap));
}

/* One part of the unit vector along `gap`, or of the zero vector. */
static float towards(fixed part, vec2 gap) {
    return (float)part / fmaxf(length_of(gap), 1);
}

static float seconds_of(const entity_state *piece) {
    return features_share(public_piece_seconds(piece), ORBYARD_TIME_UNIT);
}

static void describe_piece(const view *view, const entity_state *state,
                           orbyard_objective_features *row) {
    const piece_state *piece = &state->piece;
    const standing *own = &view->own.standing;
    entity_id carrier = state->type == PIECE_ITEM ? state->owner : 0;
    row->width = features_distance(2 * piece->half_size.x);
    row->height = features_distance(2 * piece->half_size.y);
    row->item = features_flag(state->type == PIECE_ITEM);
    row->zone = features_flag(state->type == PIECE_ZONE);
    row->goal = features_flag(state->type == PIECE_GOAL);
    row->door = features_flag(state->type == PIECE_DOOR);
    row->waypoint = features_flag(state->type == PIECE_WAYPOINT);
    row->inside = features_flag(box_contains(piece_area(state), view->own.pose.position));
    row->active = features_flag(!(piece->flags & PIECE_IDLE));
    row->away = features_flag(piece->flags & PIECE_AWAY);
    row->carried = features_flag(carrier);
    row->carrying = features_flag(carrier && carrier == own->id);
    row->contested = features_flag(piece->flags & PIECE_CONTESTED);
    int32_t progress = public_piece_progress(state);
    bool is_lost = piece->rival != TEAM_NONE && piece->rival != own->team;
    row->progress = features_ratio(is_lost ? -progress : progress, PIECE_PROGRESS_FULL);
    row->seconds = seconds_of(state);
}

static orbyard_objective_features describe_objective(const view *view, candidate found) {
    const entity_state *state = found.state;
    bool has_team = state->team != TEAM_NONE, is_own = state->team == view->own.standing.team;
    orbyard_objective_features row = {.present = 1,
                                      .x = features_distance(found.gap.x),
                                      .y = features_distance(found.gap.y),
                                      .distance = features_distance((fixed)length_of(found.gap)),
                                      .towards_x = towards(found.gap.x, found.gap),
                                      .towards_y = towards(found.gap.y, found.gap),
                                      .ours = features_flag(has_team && is_own),
                                      .theirs = features_flag(has_team && !is_own)};
    if (state->kind == KIND_PIECE) {
        describe_piece(view, state, &row);
    } else {
        row.downed = row.active = 1;
        row.progress = features_share(state->power, SHOT_POWER_FULL);
    }
    return row;
}

void piece_features_objectives(const view *view, orbyard_objectives *objectives) {
    const standing *own = &view->own.standing;
    shortlist nearest;
    shortlist_begin(&nearest, ORBYARD_OBJECTIVE_ROWS);
    for (int i = 0; i < view->pieces.count; i++) {
        const entity_state *piece = &view->pieces.items[i];
        if (piece_kind_is_objective(piece->type) && is_known(view, piece))
            consider(&nearest, view, piece, piece->pose.position);
    }
    for (int i = 0; own->team != TEAM_NONE && i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (other->team == own->team && other->status & STATUS_DOWNED && other->id != own->id &&
            is_known(view, other))
            consider(&nearest, view, other, other->pose.position);
    }
    *objectives = (orbyard_objectives){0};
    for (int i = 0; i < nearest.count; i++)
        objectives->rows[i] = describe_objective(view, nearest.items[i]);
}

static orbyard_hazard_features describe_hazard(const view *view, candidate found, vec2 way_out) {
    vec2 at = view->own.pose.position;
    box area = piece_area(found.state);
    bool is_inside = vec2_is_zero(found.gap);
    return (orbyard_hazard_features){.present = 1,
                                     .x = features_distance(found.gap.x),
                                     .y = features_distance(found.gap.y),
                                     .distance = features_distance((fixed)length_of(found.gap)),
                                     .left = features_distance(area.min.x - at.x),
                                     .top = features_distance(area.min.y - at.y),
                                     .right = features_distance(area.max.x - at.x),
                                     .bottom = features_distance(area.max.y - at.y),
                                     .inside = features_flag(is_inside),
                                     .active =
                                         features_flag(!(found.state->piece.flags & PIECE_IDLE)),
                                     .seconds = seconds_of(found.state),
                                     .escape_x = is_inside ? towards(way_out.x, way_out) : 0,
                                     .escape_y = is_inside ? towards(way_out.y, way_out) : 0};
}

void piece_features_hazards(const view *view, orbyard_hazards *listed) {
    vec2 at = view->own.pose.position, way_out = {0};
    int32_t team = view->own.standing.team;
    shortlist nearest;
    shortlist_begin(&nearest, ORBYARD_HAZARD_ROWS);
    hazards known;
    known.count = 0;
    for (int i = 0; i < view->pieces.count; i++) {
        const entity_state *piece = &view->pieces.items[i];
        if (hazard_level_of(piece, team) == HAZARD_NONE || !is_known(view, piece))
            continue;
        box area = piece_area(piece);
        hazards_add(&known, piece, team);
        consider(&nearest, view, piece,
                 (vec2){int_clamp(at.x, area.min.x, area.max.x),
                        int_clamp(at.y, area.min.y, area.max.y)});
    }
    cell safer;
    if (view->own.health > 0 && hazards_find_way_out(&known, view->terrain, at, &safer))
        way_out = vec2_sub(cell_centre(safer), at);
    *listed = (orbyard_hazards){0};
    for (int i = 0; i < nearest.count; i++)
        listed->rows[i] = describe_hazard(view, nearest.items[i], way_out);
}

void piece_features_mark_hazards(const view *view, orbyard_grid *cells, cell corner) {
    enum { LAST = ORBYARD_GRID_SIDE - 1, HALF = FIXED_ONE / 2 };
    for (int i = 0; i < view->pieces.count; i++) {
        const entity_state *piece = &view->pieces.items[i];
        if (hazard_level_of(piece, view->own.standing.team) != HAZARD_ACTIVE ||
            !is_known(view, piece))
            continue;
        box area = piece_area(piece);
        cell first = cell_at(vec2_add(area.min, (vec2){HALF - 1, HALF - 1})),
             last = cell_at(vec2_sub(area.max, (vec2){HALF, HALF}));
        int left = int_max(first.x - corner.x, 0), right = int_min(last.x - corner.x, LAST);
        for (int y = int_max(first.y - corner.y, 0); y <= int_min(last.y - corner.y, LAST); y++)
            for (int x = left; x <= right; x++)
                cells->cells[ORBYARD_CHANNEL_THREATS][y][x] = 1;
    }
}
