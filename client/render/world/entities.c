#include "client/render/world/entities.h"

#include "client/render/world/entity_anim.h"
#include "client/render/world/gear.h"
#include "client/render/world/particles.h"
#include "client/render/world/status_effects.h"

#define TORCHLIGHT ((colour){1, 0.97F, 0.88F, 1.15F})
#define NPC_GREY ((colour){0.6F, 0.62F, 0.66F, 1})
#define ROBOT_SCALE 1.1F
#define FEET_CELLS 0.3F /* A robot's feet are this far below its position. */
/* The walk cycle goes by distance, so that the feet keep pace with the deck. */
#define WALK_SECONDS_PER_CELL 0.2
enum { FACINGS = 8, FACING_DOWN = 2 };

typedef struct pose_frame {
    const char *state;
    double time;
} pose_frame;

static pose_frame choose_state(const draw_context *context, const scene_entity *entity,
                               const entity_anim *self) {
    static const char *const walking[FACINGS] = {"right", "down_right", "down", "down_left",
                                                 "left",  "up_left",    "up",   "up_right"};
    static const char *const standing_still[FACINGS] = {
        "idle_right", "idle_down_right", "idle",    "idle_down_left",
        "idle_left",  "idle_up_left",    "idle_up", "idle_up_right"};
    int facing = (int)lroundf(entity->heading / TURN * FACINGS) & (FACINGS - 1);
    double time = context->scene->time + 0.37 * (entity->state.id % 16);
    bool moves = point_length(entity->velocity) > 0.3F;
    if (has_status(entity, STATUS_DEAD))
        return (pose_frame){"dead", context->scene->time - self->died};
    if (has_status(entity, STATUS_FROZEN))
        return (pose_frame){walking[facing], 0};
    if (has_status(entity, STATUS_STUNNED))
        return (pose_frame){"stunned", time};
    if (has_status(entity, STATUS_SLOWED) && facing == FACING_DOWN)
        return (pose_frame){"slowed", moves ? time : 0};
    /* The offset keeps the time above zero when it walks backwards. */
    return moves ? (pose_frame){walking[facing], 1e5 + self->stride * WALK_SECONDS_PER_CELL}
                 : (pose_frame){standing_still[facing], time};
}

/* The teams stand on different shapes, so that they differ in more than colour. */
static void draw_footing(const draw_context *context, const scene_entity *entity, colour paint) {
    point feet = point_below(entity->position, FEET_CELLS);
    if (mode_has_rival_teams(context->scene->mode) && is_player_team(entity->state.team))
        draw_sprite(
            context, LAYER_BACKGROUND,
            (sprite){draw_get_image(context, "footing", palette_team_shape(entity->state.team)),
                     feet, 1, .tint = paint});
    lighting_add(context->lighting, feet, 2.2F,
                 colour_faded(paint, 0.4F - 0.3F * context->crowding));
}

/* The player's robot has a ring and a torch, and in a crowd a dark clearing to stand in. */
static void highlight_own(const draw_context *context, const scene_entity *entity, colour paint) {
    draw_sprite(context, LAYER_ENEMIES,
                (sprite){draw_get_image(context, "glow", "shadow"),
                         point_below(entity->position, -0.15F), 3.6F,
                         .tint = colour_faded(SHADE, context->crowding)});
    draw_sprite(context, LAYER_ENEMIES,
                (sprite){draw_get_image(context, "footing", "own"),
                         point_below(entity->position, FEET_CELLS), 1 + 0.25F * context->crowding,
                         .tint = colour_mix(paint, WHITE, 0.6F + 0.4F * context->crowding)});
    lighting_add_torch(context->lighting, &context->scene->terrain->map, entity->position,
                       entity->heading, TORCHLIGHT);
}

static void leave_trail(const draw_context *context, const scene_entity *entity, entity_anim *self,
                        const image *picture, colour paint) {
    if (!has_status(entity, STATUS_DASHING))
        self->trail = entity->position;
    while (entity_anim_extend_trail(self, entity->position, 0.45F))
        particles_add(context, (particle){PARTICLE_GHOST, self->trail, colour_faded(paint, 0.7F),
                                          0.28F, ROBOT_SCALE, .picture = picture});
}

static void draw_robot(draw_context *context, const scene_entity *entity) {
    entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    colour paint = palette_character(context->scene, entity->state.id, entity->state.team);
    if (has_status(entity, STATUS_NPC))
        paint = colour_mix(paint, NPC_GREY, 0.45F);
    bool alive = !has_status(entity, STATUS_DEAD);
    float dimmed = entity->own ? 0 : context->crowding * (alive ? 0.25F : 0.5F);
    pose_frame shown = choose_state(context, entity, self);
    float recoil = draw_fade(context, self->fired, 0.12);
    sprite shape = {canvas_image(context->canvas, "robot", shown.state, shown.time),
                    point_ahead(entity->position, entity->heading, -0.05F * recoil), ROBOT_SCALE,
                    .tint = colour_mix(WHITE, SHADE, dimmed)};

    draw_shadow(context, point_below(entity->position, FEET_CELLS), 0.48F, 0.7F);
    if (alive && entity->own)
        highlight_own(context, entity, paint);
    if (alive) {
        draw_footing(context, entity, paint);
        leave_trail(context, entity, self, shape.image, paint);
        gear_draw_held(context, entity, true);
    }
    sprite coat = shape;
    coat.image = canvas_image(context->canvas, "robot_paint", shown.state, shown.time);
    coat.tint = colour_mix(paint, SHADE, dimmed);
    status_effects_draw_body(context, entity, shape);
    status_effects_draw_body(context, entity, coat);
    if (alive) {
        gear_draw_held(context, entity, false);
        gear_draw_powers(context, entity);
        status_effects_draw_marks(context, entity, 1);
    }
}

#define ENEMY_SCALE 1.15F

/* An enemy with no row is of the usual size, and hovers. */
static const struct enemy_look {
    float extra_scale;
    bool has_jet, heavy, blinks;
} ENEMY_LOOKS[ENEMY_TYPE_COUNT] = {
    [ENEMY_DART] = {.extra_scale = 0.1F, .has_jet = true},
    [ENEMY_GUNSHIP] = {.has_jet = true},
    [ENEMY_MINE] = {.extra_scale = 0.05F, .blinks = true},
    [ENEMY_HULK] = {.heavy = true},
};

/* The boss's heading is that of its ring of guns. Its jaws turn to the nearest character. */
static float turn_to_nearest(const draw_context *context, const scene_entity *entity) {
    entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    float wanted = self->facing, nearest = INFINITY;
    for (int i = 0; i < context->scene->entities.count; i++) {
        const scene_entity *other = &context->scene->entities.items[i];
        point gap = point_sub(other->position, entity->position);
        if (other->state.kind == KIND_CHARACTER && !has_status(other, STATUS_DEAD) &&
            point_length(gap) < nearest) {
            nearest = point_length(gap);
            wanted = point_heading(gap);
        }
    }
    if (!has_status(entity, STATUS_FROZEN))
        self->facing += remainderf(wanted - self->facing, TURN) *
                        approach_weight(2.5F, context->scene->elapsed);
    return self->facing;
}

static void draw_boss(const draw_context *context, const scene_entity *entity) {
    static const char *const hulls[BOSS_PHASES] = {"hull_1", "hull_2", "hull_3"};
    int damage = int_clamp(context->scene->head.match.boss_phase, 1, BOSS_PHASES) - 1;
    float heat = 0.6F + 0.2F * (float)damage + 0.25F * draw_pulse(context, 1.2);
    draw_shadow(context, point_below(entity->position, 0.7F), 1.9F, 0.7F);
    lighting_add(context->lighting, entity->position, 6, colour_faded(DANGER, 1.3F * heat));
    status_effects_draw_body(context, entity,
                             (sprite){draw_get_image(context, "boss", "ring"), entity->position,
                                      ENEMY_SCALE, entity->heading, .tint = WHITE});
    status_effects_draw_body(context, entity,
                             (sprite){draw_get_image(context, "boss", hulls[damage]),
                                      entity->position, ENEMY_SCALE,
                                      turn_to_nearest(context, entity), .tint = WHITE});
    draw_halo(context, LAYER_ENEMIES, entity->position, heat, colour_faded(WARM, 0.7F));
    status_effects_draw_marks(context, entity, 3);
}

static void draw_enemy(const draw_context *context, const scene_entity *entity) {
    int32_t type = entity->state.type;
    if (type == ENEMY_BOSS) {
        draw_boss(context, entity);
        return;
    }
    const struct enemy_look *look = &ENEMY_LOOKS[type];
    bool frozen = has_status(entity, STATUS_FROZEN);
    float fired =
        draw_fade(context, entity_anims_get(context->anims, entity->state.id)->fired, 0.2);
    float hover = frozen || look->heavy
                      ? 0
                      : 0.05F * sinf(draw_spin(context, 0.7) + (float)(entity->state.id % 7));
    point at =
        point_ahead(point_below(entity->position, hover), entity->heading, -0.1F * fired * fired);
    draw_shadow(context, point_below(entity->position, look->heavy ? 0.2F : 0.45F),
                look->heavy ? 0.85F : 0.5F, 0.6F);
    lighting_add(context->lighting, at, 2,
                 colour_faded(DANGER, 0.35F + fired + (look->blinks ? draw_pulse(context, 2) : 0)));
    if (look->has_jet && !frozen)
        draw_sprite(context, LAYER_ENEMIES,
                    (sprite){draw_get_image(context, "particle", "spark"),
                             point_ahead(at, entity->heading, -0.55F),
                             1.5F + 0.3F * draw_pulse(context, 15), entity->heading, .tint = WARM,
                             .light = true});
    status_effects_draw_body(context, entity,
                             (sprite){canvas_image(context->canvas, "enemy", enemy_names[type],
                                                   frozen ? 0 : context->scene->time),
                                      at, ENEMY_SCALE + look->extra_scale, entity->heading,
                                      .tint = WHITE});
    status_effects_draw_marks(context, entity, look->heavy ? 1.5F : 1.1F);
}

static void draw_missile(const draw_context *context, const scene_entity *entity) {
    entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    colour tint = palette_fire(entity->hostile);
    point nozzle = point_ahead(entity->position, entity->heading, -0.35F);
    while (entity_anim_extend_trail(self, entity->position, 0.2F / context->budget.particle_scale))
        particles_scatter(context, 1, ALL_ROUND,
                          (particle){PARTICLE_SMOKE, self->trail,
                                     (colour){0.78F, 0.82F, 0.9F, 0.55F}, 0.7F, .size = 0.5F,
                                     .growth = 0.75F, .spin = 2, .travel = 0.15F, .delay = 0.04F});
    lighting_add(context->lighting, nozzle, 1.6F, colour_faded(tint, 0.7F));
    draw_halo(context, LAYER_BACKGROUND, nozzle, 0.4F, tint);
    draw_sprite(
        context, LAYER_BULLETS,
        (sprite){draw_get_animated(context, "missile", entity->hostile ? "hostile" : "friendly"),
                 entity->position, 1.15F, entity->heading, .tint = WHITE});
}

static void draw_pickup(const draw_context *context, const scene_entity *entity) {
    colour tint = palette_pickup(entity->state.type);
    float bob = sinf(draw_spin(context, 0.6) + (float)(entity->state.id % 7)),
          ripple = draw_spin(context, 0.7) / TURN;
    point at = point_below(entity->position, -0.14F + 0.07F * bob),
          under = point_below(entity->position, 0.3F);
    lighting_add(context->lighting, entity->position, 2.6F, colour_faded(tint, 1 + 0.2F * bob));
    draw_shadow(context, under, 0.33F + 0.03F * bob, 0.55F);
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "ring", "shock"), under, 0.15F + 0.35F * ripple,
                         .tint = colour_faded(tint, 1 - ripple), .light = true, .stretch = 0.6F});
    draw_halo(context, LAYER_BONUS, at, 0.8F, colour_faded(tint, 0.5F));
    draw_sprite(context, LAYER_BONUS,
                (sprite){draw_get_animated(context, "pickup", pickup_names[entity->state.type]), at,
                         1, .tint = WHITE});
}

void entities_draw_one(draw_context *context, const scene_entity *entity) {
    switch (entity->state.kind) {
    case KIND_CHARACTER: draw_robot(context, entity); break;
    case KIND_ENEMY: draw_enemy(context, entity); break;
    case KIND_MISSILE: draw_missile(context, entity); break;
    case KIND_PICKUP: draw_pickup(context, entity); break;
    default: break;
    }
}
