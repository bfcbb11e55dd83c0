#include "common/ai/view.h"

#include "common/game/sweep.h"

void view_begin_copy(view *to, const view *from) {
    view lists = *to;
    *to = *from;
    to->entities = lists.entities;
    to->pieces = lists.pieces;
    to->shots = lists.shots;
    to->entities.count = to->pieces.count = to->shots.count = 0;
}

static bool is_in_sight(const view *view, const viewpoint *viewpoint, vec2 position) {
    return viewpoint_sees(viewpoint, position) &&
           sweep_in_sight(&view->terrain->map, viewpoint->centre, position);
}

void view_copy_in_sight(view *to, const view *from) {
    viewpoint viewpoint = view_viewpoint(from);
    view_begin_copy(to, from);
    for (int i = 0; i < from->pieces.count; i++)
        view_add(to, &from->pieces.items[i]);
    for (int i = 0; i < from->entities.count; i++) {
        const entity_state *other = &from->entities.items[i];
        if (view_knows(from, &viewpoint, other) &&
            (is_known_from_afar(other, from->own.standing.team) ||
             is_in_sight(from, &viewpoint, other->pose.position)))
            view_add(to, other);
    }
    for (int i = 0; i < from->shots.count; i++) {
        const shot_state *shot = &from->shots.items[i];
        /* A shell flies above the walls, and is seen coming. */
        if (flight_motion(shot->kind) == MOTION_LOBBED ||
            is_in_sight(from, &viewpoint, shot->position))
            LIST_PUSH(to->shots, *shot);
    }
}

void view_free(view *view) {
    free(view->entities.items);
    free(view->pieces.items);
    free(view->shots.items);
}
