#include "client/render/world/shots.h"

#include "client/render/gl/atlas.h"

/* A shot starts in the middle of its shooter, and shows from the barrel. */
#define HIDDEN_CELLS 0.5F
#define ZONE_CELLS 1.25F /* The discs of the sheets "landing" and "flame_bed" have this radius. */
#define GOLDEN_TURN (0.382F * TURN)
enum { SHELL_PUFFS = 6, TONGUES_AT_UNIT_RADIUS = 4 };

typedef struct shot_look {
    const char *sheet;
    const char *state; /* It is NULL if the state depends on whether the shot is hostile. */
    float scale, scale_with_power;
    float tail; /* It is in cells. */
    float lamp_radius, lamp_strength;
    bool turns;
} shot_look;

static const shot_look LOOKS[SHOT_KIND_COUNT] = {
    [SHOT_BLASTER] = {"blaster", NULL, 1.25F, 0, 1.9F, 2.4F, 1.1F, true},
    [SHOT_CHARGED] = {"charged", NULL, 0.8F, 0.6F, 3.2F, 3.6F, 2.2F, true},
    [SHOT_RAPID] = {"blaster", NULL, 0.8F, 0, 0.9F, 1.7F, 0.8F, true},
    [SHOT_ROUND] = {"bullet", "round", 1.1F, 0, 0, 1.3F, 0.4F, false},
    [SHOT_NEEDLE] = {"bullet", "needle", 1.3F, 0, 0, 1.3F, 0.5F, true},
    [SHOT_STAR] = {"bullet", "star", 1.1F, 0, 0, 1.3F, 0.35F, false},
    [SHOT_PELLET] = {"pellet", NULL, 1.1F, 0, 0, 1.2F, 0.4F, true},
    [SHOT_SLUG] = {"slug", NULL, 0.85F, 0.55F, 1.6F, 3, 1.6F, true},
    [SHOT_LANCE] = {"lance", NULL, 1.15F, 0.75F, 0, 3, 1.6F, true},
    [SHOT_SHELL] = {"shell", NULL, 0.8F, 0.3F, 0, 1.6F, 0.6F, false},
    [SHOT_FLAME] = {"flame", NULL, 1.35F, 0, 0, 1.5F, 0.7F, false},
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
    /* A long shot grows out of its gun, or its tail would stick out behind the shooter. */
    float length = -picture->extent.left * scale / ART_PIXELS_PER_CELL;
    float emerged = length > 1 ? fminf(shot->travelled / length, 1) : 1;
    draw_sprite(context, LAYER_BULLETS,
                (sprite){picture, shot->position, scale, look->turns ? shot->heading : 0,
                         .tint = WHITE, .stretch = emerged - 1});
}

/* Returns where a shell appears with this share of its flight behind it. A longer lob is higher. */
static point shell_in_air(const scene_shot *shot, float flown) {
    float whole = shot->travelled + point_distance(shot->position, shot->end);
    point under = point_ahead(shot->position, shot->heading, whole * (flown - shot->flown));
    return point_below(under, -4 * flown * (1 - flown) * fminf(0.9F + 0.2F * whole, 3));
}

/* A ring grows inside the landing mark, and meets it as the shell lands. */
static void draw_shell(const draw_context *context, const scene_shot *shot, const image *picture) {
    const shot_look *look = &LOOKS[shot->kind];
    colour tint = palette_fire(shot->hostile);
    float height = 4 * shot->flown * (1 - shot->flown);
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_image(context, "landing", palette_side(shot->hostile)), shot->end,
                         shot->radius / ZONE_CELLS,
                         .tint = colour_faded(WHITE, 0.6F + 2 * shot->flown)});
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_image(context, "ring", "shock"), shot->end,
                         shot->radius * shot->flown,
                         .tint = colour_faded(tint, shot->hostile ? 0.9F : 0.35F), .light = true});
    lighting_add(context->lighting, shot->end, look->lamp_radius * shot->radius,
                 colour_faded(tint, look->lamp_strength * shot->flown));
    draw_shadow(context, shot->position, 0.55F - 0.15F * height, 0.9F);
    for (int i = SHELL_PUFFS; i > 0; i--) {
        float flown = shot->flown - 0.035F * (float)i, left = 1 - (float)i / (SHELL_PUFFS + 1);
        if (flown > 0.05F)
            draw_sprite(context, LAYER_FX,
                        (sprite){draw_get_image(context, "particle", "dot"),
                                 shell_in_air(shot, flown), 0.3F + 0.5F * left,
                                 .tint = colour_faded(tint, left), .light = true});
    }
    if (shot->flown > 0.03F)
        draw_sprite(
            context, LAYER_FX,
            (sprite){picture, shell_in_air(shot, shot->flown),
                     (look->scale + look->scale_with_power * shot->power) * (0.8F + 0.4F * height),
                     .tint = WHITE});
}

/* Its edge is plain for as long as it burns, while the tongues of flame die down. */
static void draw_flame(const draw_context *context, const scene_shot *shot) {
    const shot_look *look = &LOOKS[shot->kind];
    const char *side = palette_side(shot->hostile);
    float vigour = fminf(fminf(0.3F + 14 * shot->flown, 0.25F + 4 * (1 - shot->flown)), 1);
    lighting_add(context->lighting, shot->position, look->lamp_radius * shot->radius,
                 colour_faded(palette_fire(shot->hostile), look->lamp_strength * vigour));
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "flame_bed", side), shot->position,
                         shot->radius / ZONE_CELLS, .tint = colour_faded(WHITE, 0.4F + vigour)});
    /* The tongues stand as a sunflower's seeds do, which fills a disc evenly. */
    int tongues = (int)(TONGUES_AT_UNIT_RADIUS * shot->radius * shot->radius) + 1;
    for (int i = 0; i < tongues; i++) {
        float outward = sqrtf(((float)i + 0.5F) / (float)tongues);
        point at =
            point_ahead(point_below(shot->position, 0.15F),
                        GOLDEN_TURN * (float)i + shot->position.x, 0.85F * shot->radius * outward);
        draw_sprite(context, LAYER_BULLETS,
                    (sprite){canvas_image(context->canvas, look->sheet, side,
                                          context->scene->time + 0.37 * i),
                             at, look->scale * vigour * (1.15F - 0.45F * outward), .tint = WHITE});
    }
}

static void draw_if_seen(const draw_context *context, const scene_shot *shot,
                         const image *picture) {
    shot_motion motion = flight_motion((int32_t)shot->kind);
    float reach = 2 + shot->radius;
    if (motion == MOTION_LOBBED) {
        if (camera_sees(context->camera, shot->end,
                        reach + point_distance(shot->position, shot->end)))
            draw_shell(context, shot, picture);
    } else if (camera_sees(context->camera, shot->position, reach)) {
        if (motion == MOTION_LINGERS)
            draw_flame(context, shot);
        else if (shot->travelled > HIDDEN_CELLS || shot->kind == SHOT_RAPID)
            draw_shot(context, shot, picture);
    }
}

const image *shots_picture(const canvas *canvas, shot_kind kind, bool hostile, double time) {
    const shot_look *look = &LOOKS[kind];
    return look->sheet ? canvas_image(canvas, look->sheet,
                                      look->state ? look->state : palette_side(hostile), time)
                       : NULL;
}

void shots_draw(const draw_context *context) {
    /* Hostile fire goes on top, even of an explosion. */
    for (int hostile = 0; hostile <= 1; hostile++) {
        const image *pictures[SHOT_KIND_COUNT];
        for (int kind = 0; kind < SHOT_KIND_COUNT; kind++)
            pictures[kind] =
                shots_picture(context->canvas, (shot_kind)kind, hostile, context->scene->time);
        for (int i = 0; i < context->scene->shots.count; i++) {
            const scene_shot *shot = &context->scene->shots.items[i];
            if (shot->hostile == hostile)
                draw_if_seen(context, shot, pictures[shot->kind]);
        }
    }
}
