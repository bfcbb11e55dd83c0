#include "client/ui/hud/aiming.h"

#include "client/ui/input/targeting.h"

static void ring(const hud_context *hud, const scene_entity *target, colour tint) {
    float pulse = 1 + 0.06F * (float)sin(hud->gui->time * 9);
    if (hud_is_in_view(hud, hud_to_screen(hud, target->position)))
        gui_image(hud->gui, "ring", "target", hud_to_screen(hud, target->position),
                  hud_cell_size(hud) * 0.95F * pulse, tint);
}

static void draw_armed(const hud_context *hud, const player_controls *controls) {
    const scene_entity *target = targeting_at(hud->scene, controls->pointer);
    colour tint = target ? GUI_GREEN : GUI_RED;
    float side = hud_cell_size(hud);
    point middle =
        hud_to_screen(hud, point_of(cell_centre(cell_at(point_to_vec2(controls->pointer)))));
    gui_fill(hud->gui, rect_around(middle, side, side), colour_faded(tint, 0.3F));
    gui_marker(hud->gui, "cell", middle, side * 1.06F, 0, tint);
    const scene_entity *fallback = player_controls_default_target(controls);
    if (fallback)
        ring(hud, fallback, target ? tint : colour_faded(GUI_WHITE, 0.5F));
}

void aiming_draw_orders(const hud_context *hud, const player_controls *controls) {
    const own_state *own = &hud->scene->head.own;
    const scene_entity *chased = own->target ? scene_find(hud->scene, own->target) : NULL;
    const route_state *walk = &own->body.route;
    if (chased)
        ring(hud, chased, GUI_GOLD);
    else if (!own->target && (walk->active || walk->wanted))
        gui_marker(hud->gui, "goto", hud_to_screen(hud, point_of(cell_centre(walk->goal))),
                   hud_cell_size(hud) * (0.9F + 0.1F * (float)sin(hud->gui->time * 8)), 0,
                   GUI_CYAN);
    if (controls->armed)
        draw_armed(hud, controls);
}

/* Pips round the crosshair, which light up as a shot charges. */
static void draw_charge(const hud_context *hud, point at) {
    const weapon *weapon = &hud->scene->head.own.body.weapon;
    int32_t power = weapon_power(weapon, hud->scene->rules);
    colour lit = power == SHOT_POWER_FULL ? GUI_GOLD : GUI_CYAN;
    for (int i = 0; power > 0 && i < SHOT_POWER_FULL; i++) {
        point pip = point_add(at, point_polar(TURN * ((float)i / SHOT_POWER_FULL - 0.25F), 25));
        gui_marker(hud->gui, "disc", pip, i < power ? 5 : 3, 0,
                   i < power ? lit : colour_faded(GUI_WHITE, 0.3F));
    }
}

void aiming_draw_crosshair(const hud_context *hud, const player_controls *controls) {
    const gui_context *gui = hud->gui;
    const devices *devices = &hud->frontend->devices;
    point at = devices->on_pad || devices->on_touch ? hud_to_screen(hud, controls->pointer)
                                                    : frontend_pointer(hud->frontend);
    if (controls->armed) {
        point badge = {at.x + 30, at.y + 28};
        gui_marker(gui, "disc", at, 6, 0, GUI_WHITE);
        gui_marker(gui, "disc", badge, 32, 0, colour_faded(GUI_NIGHT, 0.85F));
        gui_image(gui, "icon", action_names[controls->action], badge, 21, GUI_GOLD);
        return;
    }
    const scene_entity *under = targeting_at(hud->scene, controls->pointer);
    gui_marker(gui, "crosshair", at, gui->compact ? 26 : 36, 0,
               under && under->hostile ? GUI_RED : GUI_WHITE);
    draw_charge(hud, at);
}
