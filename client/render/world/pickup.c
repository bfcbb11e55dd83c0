#include "client/render/world/figures.h"

void pickup_draw(brush *art, const scene_entity *who) {
    colour tint = palette_pickup(who->state.type);
    float bob = sinf(brush_spin(art, 0.6) + (float)(who->state.id % 7)),
          ripple = brush_spin(art, 0.7) / TURN;
    point at = point_below(who->position, -0.14F + 0.07F * bob),
          under = point_below(who->position, 0.3F);
    lighting_add(art->lighting, who->position, 2.6F, colour_faded(tint, 1 + 0.2F * bob));
    brush_shadow(art, under, 0.33F + 0.03F * bob, 0.55F);
    brush_sprite(art, LAYER_BACKGROUND,
                 (sprite){brush_still(art, "ring", "shock"), under, 0.15F + 0.35F * ripple,
                          .tint = colour_faded(tint, 1 - ripple), .light = true, .stretch = 0.6F});
    brush_halo(art, LAYER_BONUS, at, 0.8F, colour_faded(tint, 0.5F));
    brush_sprite(art, LAYER_BONUS,
                 (sprite){brush_playing(art, "pickup", pickup_names[who->state.type]), at, 1,
                          .tint = WHITE});
}
