#include "client/render/world/cast.h"
#include "client/render/world/conditions.h"
#include "client/render/world/figures.h"

#define SCALE 1.15F

/* An enemy with no row is of the usual size, and hovers. */
static const struct look {
    float extra_scale;
    bool has_jet, heavy, blinks;
} looks[ENEMY_TYPE_COUNT] = {
    [ENEMY_DART] = {.extra_scale = 0.1F, .has_jet = true},
    [ENEMY_GUNSHIP] = {.has_jet = true},
    [ENEMY_MINE] = {.extra_scale = 0.05F, .blinks = true},
    [ENEMY_HULK] = {.heavy = true},
};

/* The boss's heading is that of its ring of guns. Its jaws turn to the nearest character. */
static float face_prey(const brush *art, const scene_entity *who) {
    actor *self = cast_actor(art->actors, who->state.id);
    float wanted = self->facing, nearest = INFINITY;
    for (int i = 0; i < art->scene->entities.count; i++) {
        const scene_entity *other = &art->scene->entities.items[i];
        point gap = point_sub(other->position, who->position);
        if (other->state.kind == KIND_CHARACTER && !has_status(other, STATUS_DEAD) &&
            point_length(gap) < nearest) {
            nearest = point_length(gap);
            wanted = point_heading(gap);
        }
    }
    if (!has_status(who, STATUS_FROZEN))
        self->facing +=
            remainderf(wanted - self->facing, TURN) * approach_weight(2.5F, art->scene->elapsed);
    return self->facing;
}

static void draw_boss(const brush *art, const scene_entity *who) {
    static const char *const hulls[BOSS_PHASES] = {"hull_1", "hull_2", "hull_3"};
    int damage = int_clamp(art->scene->head.match.boss_phase, 1, BOSS_PHASES) - 1;
    float heat = 0.6F + 0.2F * (float)damage + 0.25F * brush_pulse(art, 1.2);
    brush_shadow(art, point_below(who->position, 0.7F), 1.9F, 0.7F);
    lighting_add(art->lighting, who->position, 6, colour_faded(DANGER, 1.3F * heat));
    conditions_draw_body(art, who,
                         (sprite){brush_still(art, "boss", "ring"), who->position, SCALE,
                                  who->heading, .tint = WHITE});
    conditions_draw_body(art, who,
                         (sprite){brush_still(art, "boss", hulls[damage]), who->position, SCALE,
                                  face_prey(art, who), .tint = WHITE});
    brush_halo(art, LAYER_ENEMIES, who->position, heat, colour_faded(WARM, 0.7F));
    conditions_draw_marks(art, who, 3);
}

void enemy_draw(brush *art, const scene_entity *who) {
    int32_t type = who->state.type;
    if (type == ENEMY_BOSS) {
        draw_boss(art, who);
        return;
    }
    const struct look *look = &looks[type];
    bool frozen = has_status(who, STATUS_FROZEN);
    float fired = brush_fading(art, cast_actor(art->actors, who->state.id)->fired, 0.2);
    float hover =
        frozen || look->heavy ? 0 : 0.05F * sinf(brush_spin(art, 0.7) + (float)(who->state.id % 7));
    point at = point_ahead(point_below(who->position, hover), who->heading, -0.1F * fired * fired);
    brush_shadow(art, point_below(who->position, look->heavy ? 0.2F : 0.45F),
                 look->heavy ? 0.85F : 0.5F, 0.6F);
    lighting_add(art->lighting, at, 2,
                 colour_faded(DANGER, 0.35F + fired + (look->blinks ? brush_pulse(art, 2) : 0)));
    if (look->has_jet && !frozen)
        brush_sprite(art, LAYER_ENEMIES,
                     (sprite){brush_still(art, "particle", "spark"),
                              point_ahead(at, who->heading, -0.55F),
                              1.5F + 0.3F * brush_pulse(art, 15), who->heading, .tint = WARM,
                              .light = true});
    conditions_draw_body(art, who,
                         (sprite){canvas_image(art->canvas, "enemy", enemy_names[type],
                                               frozen ? 0 : art->scene->time),
                                  at, SCALE + look->extra_scale, who->heading, .tint = WHITE});
    conditions_draw_marks(art, who, look->heavy ? 1.5F : 1.1F);
}
