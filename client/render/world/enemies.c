#include "client/render/world/enemies.h"

#include "client/render/world/entity_anim.h"
#include "client/render/world/status_effects.h"
#include "common/game/sweep.h"

#define ENEMY_SCALE 1.15F

#define ROSE ((colour){1, 0.24F, 0.55F, 1})

/* An enemy with no row is of the usual size, and hovers. */
static const struct enemy_look {
    float extra_scale;
    bool has_jet, heavy, blinks, is_small, is_rosy;
    float lane;         /* It charges down a lane of this width. With 0, its line is a shot's. */
    bool faces_heading; /* This boss does not spin, and its ring turns on top of it. */
} ENEMY_LOOKS[ENEMY_TYPE_COUNT] = {
    [ENEMY_DART] = {.extra_scale = 0.1F, .has_jet = true},
    [ENEMY_GUNSHIP] = {.has_jet = true},
    [ENEMY_MINE] = {.extra_scale = 0.05F, .blinks = true},
    [ENEMY_HULK] = {.heavy = true},
    [ENEMY_RAM] = {.has_jet = true, .lane = 1.3F},
    [ENEMY_MORTAR] = {.heavy = true},
    [ENEMY_HIVE] = {.extra_scale = 0.1F, .heavy = true},
    [ENEMY_MITE] = {.extra_scale = 0.15F, .is_small = true},
    [ENEMY_MARKSMAN] = {.has_jet = true},
    [ENEMY_PHANTOM] = {.is_rosy = true},
    [ENEMY_SENTINEL] = {.extra_scale = 0.1F, .is_rosy = true},
    [ENEMY_SMELTER] = {.lane = 3, .faces_heading = true},
    [ENEMY_OVERSEER] = {.is_rosy = true},
};

static colour glow_of(const scene_entity *entity) {
    return ENEMY_LOOKS[entity->state.type].is_rosy ? ROSE : DANGER;
}

static void draw_line_of_attack(const draw_context *context, const scene_entity *entity) {
    enum { CHEVRON_CELLS = 2 };
    float lane = ENEMY_LOOKS[entity->state.type].lane;
    vec2 from = point_to_vec2(entity->position),
         way = point_to_vec2(point_polar(entity->heading, lane > 0 ? 14 : 18));
    point end =
        point_of(sweep_point(from, way, sweep_walls(&context->scene->terrain->map, from, way)));
    float length = point_distance(entity->position, end);
    if (lane > 0)
        draw_beam(context, LAYER_BACKGROUND, entity->position, end, 1.6F * lane,
                  colour_faded(DANGER, 0.35F + 0.25F * draw_pulse(context, 5)));
    else
        draw_line(context, palette_side(true), entity->position, end, 0.3F, WHITE);
    float run = CHEVRON_CELLS * draw_spin(context, 4) / TURN;
    for (int i = 0; lane > 0 && run + (float)(CHEVRON_CELLS * i) < length; i++)
        draw_sprite(context, LAYER_BULLETS,
                    (sprite){draw_get_image(context, "line", "chevron"),
                             point_ahead(entity->position, entity->heading,
                                         run + (float)(CHEVRON_CELLS * i)),
                             1.3F * lane, entity->heading, .tint = WHITE});
}

/* `size` is the enemy's, in cells. */
static void draw_warnings(const draw_context *context, const scene_entity *entity, float size) {
    if (has_status(entity, STATUS_AIMING))
        draw_line_of_attack(context, entity);
    if (has_status(entity, STATUS_DASHING))
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_image(context, "ring", "bow"), entity->position, 1.2F * size,
                             entity->heading, WARM, .light = true});
    if (has_status(entity, STATUS_RELEASING))
        draw_sprite(context, LAYER_FX,
                    (sprite){draw_get_image(context, "ring", "shock"), entity->position,
                             size * (1.2F - draw_spin(context, 3) / TURN),
                             .tint = ENEMY_LOOKS[entity->state.type].is_rosy ? ROSE : MENDING,
                             .light = true});
}

/* A beam joins a shielded boss to each of the sentinels that must be destroyed. */
static void draw_tethers(const draw_context *context, const scene_entity *boss) {
    for (int i = 0; i < context->scene->entities.count; i++) {
        const scene_entity *other = &context->scene->entities.items[i];
        if (other->state.kind == KIND_ENEMY && other->state.type == ENEMY_SENTINEL)
            draw_beam(context, LAYER_BACKGROUND, boss->position, other->position,
                      0.35F + 0.15F * draw_pulse(context, 3), colour_faded(ROSE, 0.9F));
    }
}

/* The heading of a boss that spins is that of its ring. Its face turns to the nearest character. */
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
    lighting_add(context->lighting, entity->position, 6,
                 colour_faded(glow_of(entity), 1.3F * heat));
    const char *sheet = enemy_names[entity->state.type];
    sprite ring = {draw_get_image(context, sheet, "ring"), entity->position, ENEMY_SCALE,
                   entity->heading, .tint = WHITE},
           hull = {draw_get_image(context, sheet, hulls[damage]), entity->position, ENEMY_SCALE,
                   entity->heading, .tint = WHITE};
    bool faces_heading = ENEMY_LOOKS[entity->state.type].faces_heading;
    if (faces_heading)
        ring.rotation = draw_spin(context, 0.2 * (damage + 1));
    else
        hull.rotation = turn_to_nearest(context, entity);
    status_effects_draw_body(context, entity, faces_heading ? hull : ring);
    status_effects_draw_body(context, entity, faces_heading ? ring : hull);
    if (has_status(entity, STATUS_SHIELDED))
        draw_tethers(context, entity);
    draw_warnings(context, entity, 3);
    draw_halo(context, LAYER_ENEMIES, entity->position, heat,
              colour_faded(colour_mix(glow_of(entity), WARM, 0.5F), 0.6F));
    status_effects_draw_marks(context, entity, 3);
}

void enemies_draw_one(const draw_context *context, const scene_entity *entity) {
    int32_t type = entity->state.type;
    if (enemy_type_is_boss(type)) {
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
                look->heavy      ? 0.85F
                : look->is_small ? 0.3F
                                 : 0.5F,
                0.6F);
    lighting_add(
        context->lighting, at, 2,
        colour_faded(glow_of(entity), 0.35F + fired + (look->blinks ? draw_pulse(context, 2) : 0)));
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
    draw_warnings(context, entity, 1.1F);
    status_effects_draw_marks(context, entity, look->heavy ? 1.5F : 1.1F);
}
