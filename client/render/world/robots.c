#include "client/render/world/robots.h"

#include "client/render/world/entity_anim.h"
#include "client/render/world/gear.h"
#include "client/render/world/mode_sprites.h"
#include "client/render/world/outfit.h"
#include "client/render/world/particles.h"
#include "client/render/world/status_effects.h"

#define TORCHLIGHT ((colour){1, 0.97F, 0.88F, 1.15F})
#define NPC_GREY ((colour){0.6F, 0.62F, 0.66F, 1})
#define ROBOT_SCALE 1.1F
#define OWN_SPRITE_SCALE 1.3F
#define FEET_CELLS 0.3F /* A robot's feet are this far below its position. */
/* The walk cycle goes by distance, so that the feet keep pace with the deck. */
#define WALK_SECONDS_PER_CELL 0.2
#define FALL_SECONDS 0.9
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

/* The teams stand on different shapes, so that they differ in more than colour. The
 * player's squad stands on rings. */
static void draw_footing(const draw_context *context, const scene_entity *entity, colour paint) {
    point feet = point_below(entity->position, FEET_CELLS);
    if (team_is_squad(entity->state.team) && !entity->hostile && !entity->own)
        draw_sprite(
            context, LAYER_BACKGROUND,
            (sprite){draw_get_image(context, "footing", "team_c"), feet, 0.9F, .tint = paint});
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
    if (!has_status(entity, STATUS_DASHING | STATUS_SHOVED))
        self->trail = entity->position;
    while (entity_anim_extend_trail(self, entity->position, 0.45F))
        particles_add(context, (particle){PARTICLE_GHOST, self->trail, colour_faded(paint, 0.7F),
                                          0.28F, ROBOT_SCALE, .picture = picture});
}

/* Returns how many sprites it has given. */
static int dress(const draw_context *context, const scene_entity *entity, pose_frame shown,
                 sprite shape, outfit worn, sprite dressed[OUTFIT_SPRITES_MAX]) {
    const image *own = mode_sprites_find(context->mode_sprites, &entity->state);
    if (!own)
        return outfit_sprites(context->canvas, worn,
                              (robot_pose){entity->state.chassis, shown.state, shown.time}, shape,
                              1.0F / ART_PIXELS_PER_CELL, dressed);
    /* A mode's sprite has no poses and takes no paint. It waddles, and falls over when it dies. */
    dressed[0] = shape;
    dressed[0].image = own;
    dressed[0].scale *= OWN_SPRITE_SCALE;
    dressed[0].rotation +=
        has_status(entity, STATUS_DEAD)
            ? TURN / 4
            : 0.12F * sinf(4 * (float)entity_anims_get(context->anims, entity->state.id)->stride);
    return 1;
}

/* A wreck lies under the fire that made it. One who dies over a pit tumbles away instead. */
static void draw_dead(const draw_context *context, const scene_entity *entity, outfit worn) {
    const entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    pose_frame shown = {"dead", context->scene->time - self->died};
    sprite dressed[OUTFIT_SPRITES_MAX],
        shape = {.at = entity->position,
                 .scale = ROBOT_SCALE,
                 .tint = colour_mix(WHITE, SHADE, 0.15F + 0.35F * context->crowding)};
    cell under = cell_at(entity->state.pose.position);
    if (self->fell || tilemap_kind(&context->scene->terrain->map, under) == CELL_PIT) {
        float left = draw_fade(context, self->died, FALL_SECONDS), fallen = 1 - left;
        shown.state = "stunned";
        shape = (sprite){
            .at = point_lerp(point_of(cell_centre(under)), shape.at, left * left),
            .scale = ROBOT_SCALE * left / (1 + fallen),
            .rotation = 5 * fallen * fallen,
            .tint = colour_faded(colour_mix(WHITE, SHADE, 0.7F * fallen), fminf(5 * left, 1))};
    } else {
        draw_shadow(context, point_below(entity->position, FEET_CELLS), 0.48F, 0.7F);
    }
    int count = dress(context, entity, shown, shape, worn, dressed);
    for (int i = 0; i < count; i++)
        draw_sprite(context, LAYER_BULLETS, dressed[i]);
}

/* A ring fills as the revival goes on. It is green to those who could help. */
static void draw_downed(const draw_context *context, const scene_entity *entity) {
    float progress = entity_anims_get(context->anims, entity->state.id)->progress;
    colour tint = context->scene->own && entity->hostile ? WARM : MENDING;
    float beat = draw_pulse(context, progress > 0 ? 2.5 : 0.8);
    draw_dial(context, entity->position, 1.05F, progress, tint);
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "ring", "shock"), entity->position,
                         1.15F + 0.1F * beat, .tint = colour_faded(tint, 0.45F + 0.4F * beat),
                         .light = true});
    lighting_add(context->lighting, entity->position, 2.4F,
                 colour_faded(tint, 0.4F + 0.4F * beat + progress));
}

/* The deck shows through one whom the player's opponents cannot see. */
static void draw_ghost(const draw_context *context, sprite dressed[], int count) {
    sprite shimmer = dressed[count > 1];
    for (int i = 0; i < count; i++)
        dressed[i].tint.a = 0.3F;
    shimmer.tint = colour_faded(ICE, 0.25F + 0.15F * draw_pulse(context, 1));
    shimmer.light = true;
    draw_sprite(context, LAYER_FX, shimmer);
}

static void draw_alive(draw_context *context, const scene_entity *entity, outfit worn) {
    colour paint = worn.armour;
    entity_anim *self = entity_anims_get(context->anims, entity->state.id);
    float recoil = draw_fade(context, self->fired, 0.12);
    sprite dressed[OUTFIT_SPRITES_MAX],
        shape = {.at = point_ahead(entity->position, entity->heading, -0.05F * recoil),
                 .scale = ROBOT_SCALE,
                 .tint = colour_mix(WHITE, SHADE, entity->own ? 0 : 0.25F * context->crowding)};
    if (has_status(entity, STATUS_SHOVED)) /* It is rocked back on its heels. */
        shape.rotation = SDL_clamp(4 * (entity->position.x - self->trail.x), -0.2F, 0.2F);
    int count = dress(context, entity, choose_state(context, entity, self), shape, worn, dressed);
    if (has_status(entity, STATUS_HIDDEN) && !entity->hostile)
        draw_ghost(context, dressed, count);

    draw_shadow(context, point_below(entity->position, FEET_CELLS), 0.48F, 0.7F);
    if (entity->own)
        highlight_own(context, entity, paint);
    draw_footing(context, entity, paint);
    leave_trail(context, entity, self, dressed[0].image, paint);
    gear_draw_held(context, entity, true, dressed[0].tint.a);
    for (int i = 0; i < count; i++)
        status_effects_draw_body(context, entity, dressed[i]);
    gear_draw_held(context, entity, false, dressed[0].tint.a);
    gear_draw_powers(context, entity);
    status_effects_draw_marks(context, entity, 1);
}

void robots_draw_one(draw_context *context, const scene_entity *entity) {
    outfit worn = outfit_of(context->scene, entity->state.id, entity->state.team);
    if (has_status(entity, STATUS_NPC))
        worn.armour = colour_mix(worn.armour, NPC_GREY, 0.45F);
    if (has_status(entity, STATUS_DOWNED))
        draw_downed(context, entity);
    if (has_status(entity, STATUS_DEAD))
        draw_dead(context, entity, worn);
    else
        draw_alive(context, entity, worn);
}
