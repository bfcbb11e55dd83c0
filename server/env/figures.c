#include "server/env/figures.h"

#include <math.h>

#include "server/game/describe.h"

enum { SHEET_CELL = 64, FACINGS = 8 }; /* A cell, in a sheet's pixels. */
static const uint32_t OWN = 0x4dffb0, FRIEND = 0x339eff, FOE = 0xff5a30, BYSTANDER = 0xb8c0cc;

typedef struct planner {
    stamps *sprites;
    const plate *onto;
    const world *world;
    const entity *viewer;
} planner;

static float pixels(const planner *planner, fixed length) {
    return (float)length * (float)planner->onto->scale / FIXED_ONE;
}

/* `shape` has its sheet, state, size and tint. */
static void put(const planner *planner, stamp shape, vec2 position, angle heading) {
    shape.time += (double)planner->world->tick / TICK_HZ;
    shape.x = pixels(planner, position.x - planner->onto->corner.x);
    shape.y = pixels(planner, position.y - planner->onto->corner.y);
    shape.scale *= (float)planner->onto->scale / SHEET_CELL;
    shape.turn = (float)heading * 2 * (float)M_PI / ANGLE_TURN;
    stamps_draw(planner->sprites, planner->onto->picture, shape);
}

static bool is_hostile(const planner *planner, entity_id owner, int32_t side) {
    return planner->viewer ? are_opponents(planner->viewer->id, planner->viewer->team, owner, side)
                           : side != TEAM_A;
}

static const char *robot_state(const entity *self) {
    static const char *const walking[FACINGS] = {"right", "down_right", "down", "down_left",
                                                 "left",  "up_left",    "up",   "up_right"};
    if (entity_is(self, STATUS_DEAD | STATUS_STUNNED))
        return entity_is(self, STATUS_DEAD) ? "dead" : "stunned";
    return walking[angle_wrap(self->pose.heading + ANGLE_HALF / FACINGS) * FACINGS / ANGLE_TURN];
}

static void draw_health(const planner *planner, const entity *self, uint32_t paint) {
    vec2 start = vec2_sub(vec2_add(self->pose.position, (vec2){-FIXED(0.4), -FIXED(1.05)}),
                          planner->onto->corner);
    float left = pixels(planner, start.x), top = pixels(planner, start.y),
          span = pixels(planner, FIXED(0.8));
    float share = fminf((float)self->health / (float)planner->world->rules.health, 1);
    bitmap_stroke(planner->onto->picture,
                  (round_line){left, top, left + span, top, span / 8, 0xc0000000});
    bitmap_stroke(planner->onto->picture,
                  (round_line){left, top, left + span * share, top, span / 14, 0xff000000 | paint});
}

static void draw_character(const planner *planner, const entity *self) {
    uint32_t paint = self == planner->viewer                     ? OWN
                     : entity_is(self, STATUS_NPC)               ? BYSTANDER
                     : is_hostile(planner, self->id, self->team) ? FOE
                                                                 : FRIEND;
    vec2 at = self->pose.position;
    double still = -(double)planner->world->tick / TICK_HZ; /* Holds the first frame. */
    double time = !entity_is_alive(self) ? 60 : vec2_is_zero(self->pose.velocity) ? still : 0;
    put(planner, (stamp){"robot", robot_state(self), time, .scale = 1.1F}, at, 0);
    put(planner, (stamp){"robot_paint", robot_state(self), time, .scale = 1.1F, .tint = paint}, at,
        0);
    if (!entity_is_alive(self))
        return;
    if (!entity_is(self, STATUS_NPC))
        put(planner, (stamp){"gun", "idle", .scale = 1},
            vec2_add(at, angle_vector(self->pose.heading, FIXED(0.22))), self->pose.heading);
    if (self->body.orb.kind != ORB_NONE)
        put(planner, (stamp){"orb", pickup_names[self->body.orb.kind], .scale = 1},
            vec2_add(at, orb_offset(&self->body.orb, &planner->world->rules)), 0);
    draw_health(planner, self, paint);
}

static const char *side_of(const planner *planner, entity_id owner, int32_t side) {
    return is_hostile(planner, owner, side) ? "hostile" : "friendly";
}

static void draw_entity(const planner *planner, const entity *self) {
    vec2 at = self->pose.position;
    angle heading = self->pose.heading;
    if (self->kind == KIND_CHARACTER) {
        draw_character(planner, self);
    } else if (self->kind == KIND_PICKUP) {
        put(planner, (stamp){"pickup", pickup_names[self->type], .scale = 1}, at, 0);
    } else if (self->kind == KIND_MISSILE) {
        put(planner, (stamp){"missile", side_of(planner, self->owner, self->team), .scale = 1.15F},
            at, heading);
    } else if (entity_is_boss(self)) {
        put(planner, (stamp){"boss", "ring", .scale = 1.15F}, at, heading);
        put(planner, (stamp){"boss", "hull_1", .scale = 1.15F}, at, 0);
    } else {
        put(planner, (stamp){"enemy", enemy_names[self->type], .scale = 1.15F}, at, heading);
    }
}

static void draw_shot(const planner *planner, shot_state shot) {
    stamp shape = {"bullet", shot_names[shot.kind], .scale = 1.1F};
    if (shot.team != TEAM_ENEMY) {
        shape.sheet = shot.kind == SHOT_CHARGED ? "big_shot" : "shot";
        shape.state = side_of(planner, shot.owner, shot.team);
    }
    put(planner, shape, shot.position, angle_of(shot.velocity));
}

void figures_draw(stamps *sprites, const plate *onto, const world *world, const entity *viewer) {
    const planner planner = {sprites, onto, world, viewer};
    for (int alive = 0; alive <= 1; alive++)
        for (int i = 0; i < world_entity_count(world); i++)
            if (entity_is_alive(world_entity(world, i)) == alive)
                draw_entity(&planner, world_entity(world, i));
    for (int i = 0; i < world->projectile_count; i++)
        draw_shot(&planner, describe_shot(world, &world->projectiles[i]));
}
