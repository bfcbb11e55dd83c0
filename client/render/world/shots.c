#include "client/render/world/shots.h"

#include "client/render/world/particles.h"

/* A shot starts in the middle of its shooter, and shows from the barrel. */
#define HIDDEN_CELLS 0.5F

typedef struct shot_look {
    const char *sheet;
    const char *state; /* It is NULL if the state depends on whether the shot is hostile. */
    float scale, scale_with_power;
    float tail; /* It is in cells. */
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

static void draw_shot(const draw_context *context, const scene_shot *shot, const image *picture) {
    const shot_look *look = &LOOKS[shot->kind];
    colour tint =
        shot->kind == SHOT_ROUND ? (colour){1, 0.2F, 0.45F, 1} : palette_fire(shot->hostile);
    float scale = look->scale + look->scale_with_power * shot->power;
    float tail = fminf(look->tail, shot->travelled - 2 * HIDDEN_CELLS);
    lighting_add(context->lighting, shot->position, look->lamp_radius,
                 colour_faded(tint, look->lamp_strength));
    if (tail > 0 && context->budget.halos)
        draw_sprite(context, LAYER_BACKGROUND,
                    (sprite){draw_get_image(context, "glow", "soft"),
                             point_ahead(shot->position, shot->heading, -0.4F * tail),
                             0.6F * scale * sqrtf(look->tail), shot->heading, tint, true, tail});
    bool rises = shot->hostile && particles_hide(context->particles, shot->position);
    draw_sprite(
        context, rises ? LAYER_FX : LAYER_BULLETS,
        (sprite){picture, shot->position, scale, look->turns ? shot->heading : 0, .tint = WHITE});
}

void shots_draw(const draw_context *context) {
    /* Hostile fire goes on top, even of an explosion. */
    for (int hostile = 0; hostile <= 1; hostile++) {
        const image *pictures[SHOT_KIND_COUNT];
        for (int kind = 0; kind < SHOT_KIND_COUNT; kind++)
            pictures[kind] = draw_get_animated(context, LOOKS[kind].sheet,
                                               LOOKS[kind].state ? LOOKS[kind].state
                                               : hostile         ? "hostile"
                                                                 : "friendly");
        for (int i = 0; i < context->scene->shots.count; i++) {
            const scene_shot *shot = &context->scene->shots.items[i];
            if (shot->hostile == hostile &&
                (shot->travelled > HIDDEN_CELLS || shot->kind == SHOT_RAPID) &&
                camera_sees(context->camera, shot->position, 2))
                draw_shot(context, shot, pictures[shot->kind]);
        }
    }
}
