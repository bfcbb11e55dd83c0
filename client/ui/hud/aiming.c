#include "client/ui/hud/aiming.h"

#include "client/ui/input/picking.h"

static void ring(const hud_frame *hud, const scene_entity *target, colour tint) {
    float pulse = 1 + 0.06F * (float)sin(hud->ink->time * 9);
    pen_image(hud->ink, "ring", "target", hud_place(hud, target->position),
              hud_cell_size(hud) * 0.95F * pulse, tint);
}

static void draw_armed(const hud_frame *hud, const pilot *player) {
    const scene_entity *target = picking_at(hud->scene, player->pointer);
    colour tint = target ? INK_GREEN : INK_RED;
    float side = hud_cell_size(hud);
    point middle = hud_place(hud, point_of(cell_centre(cell_at(point_to_vec2(player->pointer)))));
    pen_fill(hud->ink, rect_around(middle, side, side), colour_faded(tint, 0.3F));
    pen_marker(hud->ink, "cell", middle, side * 1.06F, 0, tint);
    const scene_entity *fallback = pilot_default_target(player);
    if (fallback)
        ring(hud, fallback, target ? tint : colour_faded(INK_WHITE, 0.5F));
}

void aiming_draw_orders(const hud_frame *hud, const pilot *player) {
    const own_state *own = &hud->scene->head.own;
    const scene_entity *quarry = own->target ? scene_find(hud->scene, own->target) : NULL;
    const route_state *walk = &own->body.route;
    if (quarry)
        ring(hud, quarry, INK_GOLD);
    else if (!own->target && (walk->active || walk->wanted))
        pen_marker(hud->ink, "goto", hud_place(hud, point_of(cell_centre(walk->goal))),
                   hud_cell_size(hud) * (0.9F + 0.1F * (float)sin(hud->ink->time * 8)), 0,
                   INK_CYAN);
    if (player->armed)
        draw_armed(hud, player);
}

/* Pips round the crosshair, which light up as a shot charges. */
static void draw_charge(const hud_frame *hud, point at) {
    const weapon *gun = &hud->scene->head.own.body.gun;
    int32_t power = weapon_power(gun, hud->scene->rules);
    colour lit = power == SHOT_POWER_FULL ? INK_GOLD : INK_CYAN;
    for (int i = 0; power > 0 && i < SHOT_POWER_FULL; i++) {
        point pip = point_add(at, point_polar(TURN * ((float)i / SHOT_POWER_FULL - 0.25F), 25));
        pen_marker(hud->ink, "disc", pip, i < power ? 5 : 3, 0,
                   i < power ? lit : colour_faded(INK_WHITE, 0.3F));
    }
}

void aiming_draw_crosshair(const hud_frame *hud, const pilot *player) {
    const pen *ink = hud->ink;
    point at =
        hud->home->devices.on_pad ? hud_place(hud, player->pointer) : shell_pointer(hud->home);
    if (player->armed) {
        point badge = {at.x + 30, at.y + 28};
        pen_marker(ink, "disc", at, 6, 0, INK_WHITE);
        pen_marker(ink, "disc", badge, 32, 0, colour_faded(INK_NIGHT, 0.85F));
        pen_image(ink, "icon", action_names[player->action], badge, 21, INK_GOLD);
        return;
    }
    const scene_entity *under = picking_at(hud->scene, player->pointer);
    pen_marker(ink, "crosshair", at, 36, 0, under && under->hostile ? INK_RED : INK_WHITE);
    draw_charge(hud, at);
}
