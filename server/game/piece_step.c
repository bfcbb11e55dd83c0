#include "server/game/piece_step.h"

#include "server/game/hazards.h"
#include "server/game/items.h"
#include "server/game/targets.h"
#include "server/game/zones.h"

static void end_timer(world *world, entity *self) {
    if (piece_is(self, PIECE_IDLE)) {
        piece_set_flag(self, PIECE_IDLE, false);
        piece_report(world, self, PIECE_ACTIVATED, NULL);
    } else if (self->type == PIECE_ITEM) {
        item_place(world, self, self->piece.home);
        piece_report(world, self, PIECE_RETURNED, NULL);
    }
}

void piece_act(world *world, entity *self) {
    bool is_orphan = self->type != PIECE_ITEM && self->owner && !world_find(world, self->owner);
    self->removed = count_down(&self->lifetime) || is_orphan;
    if (self->piece.ticks == 0 || world->match.phase == PHASE_RESULTS)
        return;
    piece_set_timer(self, self->piece.ticks - 1);
    if (self->piece.ticks == 0)
        end_timer(world, self);
}

/* A door is solid, so those who stand in the cells beside it count as touching it. */
static void greet_visitors(world *world, entity *self) {
    if (!world->mode->hooks.touch || world->match.phase == PHASE_RESULTS)
        return;
    fixed reach = self->type == PIECE_DOOR ? FIXED(0.6) : CHARACTER_HALF_SIZE;
    grid_search search = grid_within(&world->collider_grid, box_grown(piece_box(self), reach));
    for (entity *inside; !self->removed && (inside = targets_next_inside(world, &search));)
        if (entity_is_player(inside))
            world->mode->hooks.touch(world, inside, self);
}

void piece_touch(world *world, entity *self) {
    switch (self->type) {
    case PIECE_ITEM: item_step(world, self); break;
    case PIECE_ZONE: zone_step(world, self); break;
    case PIECE_HAZARD: hazard_step(world, self); break;
    case PIECE_GOAL:
    case PIECE_DOOR:
    case PIECE_WAYPOINT: greet_visitors(world, self); break;
    default: break;
    }
}
