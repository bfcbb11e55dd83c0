#include "client/render/world/conditions.h"

#include "client/render/world/cast.h"

enum { ICICLES = 7 };

void conditions_draw_body(const brush *art, const scene_entity *who, sprite shape) {
    const actor *self = cast_actor(art->actors, who->state.id);
    bool frozen = has_status(who, STATUS_FROZEN);
    bool boss =
        who->state.kind == KIND_ENEMY && who->state.type == ENEMY_BOSS; /* Always being hit. */
    float arriving = brush_fading(art, self->spawned, 0.3),
          hurt = brush_fading(art, self->hurt, 0.12) * (boss ? 0.15F : self->sting);
    shape.scale *= 1 + 0.1F * hurt + 0.3F * arriving * arriving;
    shape.stretch = -0.8F * arriving * arriving;
    if (frozen || has_status(who, STATUS_SLOWED))
        shape.tint = colour_mix(shape.tint, (colour){0.3F, 0.6F, 1, 1}, frozen ? 0.85F : 0.35F);
    brush_sprite(art, LAYER_ENEMIES, shape);

    shape.light = true;
    if (frozen) {
        shape.tint = colour_faded(ICE, 0.7F);
        brush_sprite(art, LAYER_ENEMIES, shape);
    }
    float flash = fmaxf(hurt, arriving) * (art->flashes ? 2 : 0.4F) *
                  (who->own ? 1 : 1 - 0.6F * art->crowding);
    for (int pass = 0; (float)pass < flash; pass++) {
        shape.tint = colour_faded(WHITE, flash - (float)pass);
        brush_sprite(art, LAYER_ENEMIES, shape);
    }
}

static void draw_ice(const brush *art, const scene_entity *who, float size) {
    lighting_add(art->lighting, who->position, 1.8F * size, ICE);
    for (int i = 0; i < ICICLES; i++) {
        float across = (float)(i * 3 % ICICLES) / (ICICLES - 1) * 2 - 1;
        point at = {who->position.x + 0.42F * size * across,
                    who->position.y + size * (0.3F - 0.16F * across * across)};
        brush_sprite(art, LAYER_ENEMIES,
                     (sprite){brush_still(art, "particle", "shard"), at,
                              size * (i % 2 ? 1.0F : 1.35F), 0.6F * across - TURN / 4,
                              .tint = colour_faded(ICE, 0.9F)});
    }
}

/* The ring closes on the cells that the kill will reach. */
static void draw_wind_up(const brush *art, const scene_entity *who) {
    double length = (double)art->scene->rules->kill_windup / TICK_HZ;
    float left = brush_fading(art, cast_actor(art->actors, who->state.id)->wound_up, length);
    lighting_add(art->lighting, who->position, 3.5F,
                 colour_faded(DANGER, 1.5F + 1.5F * brush_pulse(art, 8)));
    brush_sprite(art, LAYER_FX,
                 (sprite){brush_still(art, "ring", "target"), who->position, 1.3F + 0.9F * left,
                          2 * left, .tint = DANGER});
    brush_sprite(art, LAYER_FX,
                 (sprite){brush_still(art, "icon", "skull"), point_below(who->position, -1.55F),
                          0.6F + 0.15F * brush_pulse(art, 8), .tint = DANGER});
}

void conditions_draw_marks(const brush *art, const scene_entity *who, float size) {
    point middle = point_below(who->position, who->state.kind == KIND_CHARACTER ? -0.15F : 0);
    if (has_status(who, STATUS_FROZEN))
        draw_ice(art, who, size);
    if (has_status(who, STATUS_SLOWED))
        brush_sprite(art, LAYER_FX,
                     (sprite){brush_playing(art, "status", "slowed"),
                              point_below(who->position, 0.1F), 1.4F * size, .tint = WHITE});
    if (has_status(who, STATUS_STUNNED)) {
        lighting_add(art->lighting, middle, 2, colour_faded(EMBER, 0.5F + brush_pulse(art, 9)));
        brush_sprite(
            art, LAYER_FX,
            (sprite){brush_playing(art, "status", "stunned"), middle, 1.4F * size, .tint = WHITE});
    }
    if (has_status(who, STATUS_PULLED))
        brush_sprite(art, LAYER_FX,
                     (sprite){brush_playing(art, "ring", "charge"), middle, 0.8F * size,
                              .tint = palette_pickup(ORB_MAGNETIC), .light = true});
    if (has_status(who, STATUS_IMMUNE))
        brush_sprite(art, LAYER_FX,
                     (sprite){brush_still(art, "ring", "target"), middle, 0.75F * size,
                              brush_spin(art, 0.5), .tint = colour_faded(WHITE, 0.55F)});
    if (has_status(who, STATUS_SHIELDED)) {
        float struck = brush_fading(art, cast_actor(art->actors, who->state.id)->blocked, 0.2);
        brush_sprite(art, LAYER_FX,
                     (sprite){brush_still(art, "ring", "shield"), middle, 0.85F * size,
                              .tint = colour_faded(ICE, 0.5F + 0.2F * brush_pulse(art, 2) + struck),
                              .light = true});
    }
    if (has_status(who, STATUS_WINDING_UP))
        draw_wind_up(art, who);
}
