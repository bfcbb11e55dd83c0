#include "client/render/world/cast.h"
#include "client/render/world/figures.h"
#include "client/render/world/particles.h"

/* A shot starts in the middle of its shooter, and shows from the barrel. */
#define HIDDEN_CELLS 0.5F

typedef struct shot_look {
    const char *sheet;
    const char *state; /* NULL for one that is either friendly or hostile. */
    float scale, scale_with_power;
    float tail; /* In cells. */
    float lamp_radius, lamp_strength;
    bool turns;
} shot_look;

static const shot_look LOOKS[SHOT_KIND_COUNT] = {
    [SHOT_BLASTER] = {"shot", NULL, 1.25F, 0, 1.9F, 2.4F, 1.1F, true},
    [SHOT_CHARGED] = {"big_shot", NULL, 0.8F, 0.6F, 3.2F, 3.6F, 2.2F, true},
    [SHOT_RAPID] = {"shot", NULL, 0.8F, 0, 0.9F, 1.7F, 0.8F, true},
    [SHOT_ROUND] = {"bullet", "round", 1.1F, 0, 0, 1.3F, 0.4F, false},
    [SHOT_NEEDLE] = {"bullet", "needle", 1.3F, 0, 0, 1.3F, 0.5F, true},
    [SHOT_STAR] = {"bullet", "star", 1.1F, 0, 0, 1.3F, 0.35F, false},
};

static void draw_shot(const brush *art, const scene_shot *shot, const image *picture) {
    const shot_look *look = &LOOKS[shot->kind];
    colour tint =
        shot->kind == SHOT_ROUND ? (colour){1, 0.2F, 0.45F, 1} : palette_fire(shot->hostile);
    float scale = look->scale + look->scale_with_power * shot->power;
    float tail = fminf(look->tail, shot->travelled - 2 * HIDDEN_CELLS);
    lighting_add(art->lighting, shot->position, look->lamp_radius,
                 colour_faded(tint, look->lamp_strength));
    if (tail > 0 && art->budget.halos)
        brush_sprite(art, LAYER_BACKGROUND,
                     (sprite){brush_still(art, "glow", "soft"),
                              point_ahead(shot->position, shot->heading, -0.4F * tail),
                              0.6F * scale * sqrtf(look->tail), shot->heading, tint, true, tail});
    bool rises = shot->hostile && particles_hide(art->dust, shot->position);
    brush_sprite(
        art, rises ? LAYER_FX : LAYER_BULLETS,
        (sprite){picture, shot->position, scale, look->turns ? shot->heading : 0, .tint = WHITE});
}

void shots_draw(const brush *art) {
    /* Hostile fire goes on top, even of an explosion. */
    for (int hostile = 0; hostile <= 1; hostile++) {
        const image *pictures[SHOT_KIND_COUNT];
        for (int kind = 0; kind < SHOT_KIND_COUNT; kind++)
            pictures[kind] = brush_playing(art, LOOKS[kind].sheet,
                                           LOOKS[kind].state ? LOOKS[kind].state
                                           : hostile         ? "hostile"
                                                             : "friendly");
        for (int i = 0; i < art->scene->shots.count; i++) {
            const scene_shot *shot = &art->scene->shots.items[i];
            if (shot->hostile == hostile &&
                (shot->travelled > HIDDEN_CELLS || shot->kind == SHOT_RAPID) &&
                camera_sees(art->camera, shot->position, 2))
                draw_shot(art, shot, pictures[shot->kind]);
        }
    }
}

void missile_draw(brush *art, const scene_entity *who) {
    actor *self = cast_actor(art->actors, who->state.id);
    colour tint = palette_fire(who->hostile);
    point nozzle = point_ahead(who->position, who->heading, -0.35F);
    while (cast_extend_trail(self, who->position, 0.2F / art->budget.plenty))
        particles_scatter(art, 1, ALL_ROUND,
                          (particle){PARTICLE_SMOKE, self->trail,
                                     (colour){0.78F, 0.82F, 0.9F, 0.55F}, 0.7F, .size = 0.5F,
                                     .growth = 0.75F, .spin = 2, .travel = 0.15F, .delay = 0.04F});
    lighting_add(art->lighting, nozzle, 1.6F, colour_faded(tint, 0.7F));
    brush_halo(art, LAYER_BACKGROUND, nozzle, 0.4F, tint);
    brush_sprite(art, LAYER_BULLETS,
                 (sprite){brush_playing(art, "missile", who->hostile ? "hostile" : "friendly"),
                          who->position, 1.15F, who->heading, .tint = WHITE});
}
