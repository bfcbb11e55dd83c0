#include "client/ui/hud/aiming.h"

#include "client/ui/hud/abilities.h"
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

static void draw_dots(const hud_context *hud, point middle, float radius, colour tint) {
    int count = int_clamp((int)(radius * 14), 16, 96);
    for (int i = 0; i < count; i++) {
        point at = hud_to_screen(
            hud, point_add(middle, point_polar(TURN * (float)i / (float)count, radius)));
        if (!hud_is_in_view(hud, at))
            continue;
        gui_marker(hud->gui, "disc", at, 7.5F, 0, colour_faded(GUI_NIGHT, 0.5F * tint.a));
        gui_marker(hud->gui, "disc", at, 4.5F, 0, tint);
    }
}

void aiming_draw_reach(const hud_context *hud, action_id action) {
    fixed reach = action_timing_of(action, SCENE_OWN_RULES(hud->scene)).reach;
    if (reach > 0 && hud->gui->opacity > 0)
        draw_dots(hud, hud->scene->own->position, cells_of(reach), palette_action((int32_t)action));
}

static void draw_landing(const hud_context *hud, const player_controls *controls) {
    const scene *scene = hud->scene;
    const body *body = &scene->head.own.body;
    const rules *rules = SCENE_OWN_RULES(scene);
    input aimed = {.range = player_controls_range(controls)};
    volley shell = weapon_volley(body->chassis, weapon_power(&body->weapon, rules), &aimed, rules);
    point spot = point_add(scene->own->position,
                           point_scale(controls->aim, cells_of(shell.speed * shell.life)));
    colour tint = colour_faded(GUI_CYAN, body->weapon.reload ? 0.6F : 1);
    draw_dots(hud, spot, cells_of(flight_half_size(&shell)), tint);
    gui_marker(hud->gui, "disc", hud_to_screen(hud, spot), 5, 0, tint);
}

static void draw_throw(const hud_context *hud, const player_controls *controls) {
    point spot = point_add(hud->scene->own->position,
                           point_scale(controls->aim, player_controls_throw_reach(controls)));
    draw_dots(hud, spot, 0.6F, colour_faded(GUI_GOLD, 0.7F));
}

/* Each action that a press would land from here shows under its target. */
static void draw_ready_actions(const hud_context *hud, const player_controls *controls) {
    enum { PITCH = 20 };
    const scene *scene = hud->scene;
    const scene_entity *target = player_controls_cast_target(controls, ACTION_SLOW);
    action_id ready[ACTION_COUNT];
    int count = 0;
    for (action_id each = 0; target && each < ACTION_COUNT; each++)
        if (!scene->head.own.cooldowns[each] &&
            body_may_act(&scene->head.own.body, (int32_t)each) &&
            targeting_lands_at_once(scene, target, each))
            ready[count++] = each;
    for (int i = 0; i < count; i++) {
        point at = hud_to_screen(hud, point_add(target->position, (point){0, 0.75F}));
        at = point_add(at, (point){PITCH * ((float)i - (float)(count - 1) / 2), PITCH / 2.0F});
        gui_marker(hud->gui, "disc", at, PITCH + 2, 0, colour_faded(GUI_NIGHT, 0.75F));
        gui_image(hud->gui, "icon", action_names[ready[i]], at, 13,
                  palette_action((int32_t)ready[i]));
    }
}

static void draw_stop_hint(const hud_context *hud) {
    char text[64] = "Walk anew to stop";
    if (!hud->frontend->devices.on_touch)
        SDL_snprintf(text, sizeof text, "%s, or walk anew, to stop",
                     frontend_key_label(hud->frontend, COMMAND_STOP));
    point at = hud_to_screen(hud, point_add(hud->scene->own->position, (point){0, 1.2F}));
    at.y += 10;
    gui_context gui = hud_faded_over(hud, rect_around(at, 120, 4));
    hud_tag(&gui, at, colour_faded(GUI_NIGHT, 0.8F), text);
}

void aiming_draw_aids(const hud_context *hud, const player_controls *controls) {
    action_id hovered;
    if (controls->armed)
        aiming_draw_reach(hud, controls->action);
    else if (!controls->on_pad &&
             abilities_action_at(hud->gui, frontend_pointer(hud->frontend), &hovered))
        aiming_draw_reach(hud, hovered);
    if (player_controls_lobs(controls))
        draw_landing(hud, controls);
    if (hud->scene->own->state.status & STATUS_CARRYING)
        draw_throw(hud, controls);
    if (hud->scene->head.own.target)
        draw_stop_hint(hud);
    else if (player_controls_are_modern(controls))
        draw_ready_actions(hud, controls);
}

/* Pips round the crosshair, which light up as a shot charges. */
static void draw_charge(const hud_context *hud, point at) {
    const weapon *weapon = &hud->scene->head.own.body.weapon;
    int32_t power = weapon_power(weapon, SCENE_OWN_RULES(hud->scene));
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
    point at = !devices_on_mouse(devices) ? hud_to_screen(hud, controls->pointer)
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
