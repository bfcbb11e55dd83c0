#include "client/ui/hud/touch_hud.h"

#include "client/ui/hud/abilities.h"

enum { DIAL_SEGMENTS = 24, KNOB = 46 };

typedef struct button_look {
    const char *sheet, *icon;
    colour tint;
    int32_t wait, cooldown; /* Both are in ticks. */
    bool active;
} button_look;

void touch_hud_draw_surround(const gui_context *gui) {
    rect view = gui->view;
    point size = gui->size;
    const rect sides[] = {{0, 0, size.x, view.y},
                          {0, rect_bottom(view), size.x, size.y - rect_bottom(view)},
                          {0, 0, view.x, size.y},
                          {rect_right(view), 0, size.x - rect_right(view), size.y}};
    const rect edges[] = {{view.x, view.y - 1, view.width, 1},
                          {view.x, rect_bottom(view), view.width, 1},
                          {view.x - 1, view.y, 1, view.height},
                          {rect_right(view), view.y, 1, view.height}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        gui_fill(gui, sides[i], (colour){0.035F, 0.06F, 0.11F, 1});
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (fminf(sides[i].width, sides[i].height) > 12)
            gui_fill(gui, edges[i], colour_faded(GUI_CYAN, 0.25F));
}

static void draw_dial(const gui_context *gui, point at, float diameter, float share, colour tint) {
    for (int i = 0; i < (int)(fminf(share, 1) * DIAL_SEGMENTS); i++)
        gui_round(gui, "segment", at, diameter, TURN * ((float)i / DIAL_SEGMENTS - 0.25F), tint);
}

static point knob_offset(const touch_hold *hold) {
    point moved = hold->finger ? point_sub(hold->finger->at, hold->origin) : (point){0};
    return point_scale(moved, STICK_TRAVEL / fmaxf(point_length(moved), STICK_TRAVEL));
}

static void draw_stick(const gui_context *screen, const touch_controls *touch,
                       touch_control stick) {
    const touch_hold *hold = &touch->holds[stick];
    gui_context gui = gui_faded(screen, hold->finger ? 1 : 0.75F);
    rect home = touch_layout_area(touch->size, stick);
    point at = hold->finger ? hold->origin : rect_centre(home);
    point tilt = touch_controls_tilt(touch, stick), knob = point_add(at, knob_offset(hold));
    colour tint = !hold->finger ? GUI_WHITE : stick == TOUCH_AIM ? GUI_GOLD : GUI_CYAN;
    gui_round(&gui, "disc", at, home.width, 0, colour_faded(GUI_NIGHT, 0.45F));
    gui_round(&gui, "stick", at, home.width, 0, colour_faded(GUI_WHITE, 0.6F));
    gui_round(&gui, "pointer", at, home.width + 36, atan2f(tilt.y, tilt.x),
              colour_faded(tint, point_length(tilt)));
    gui_round(&gui, "disc", knob, KNOB, 0, colour_faded(colour_mix(GUI_FAINT, tint, 0.3F), 0.9F));
    gui_round(&gui, "rim", knob, KNOB, 0, tint);
    if (stick == TOUCH_AIM)
        gui_marker(&gui, "crosshair", knob, 28, 0, GUI_WHITE);
}

static void draw_ability(const hud_context *hud, const touch_controls *touch, touch_control control,
                         button_look look) {
    if (!touch_controls_shows(touch, control))
        return;
    rect area = touch_layout_area(touch->size, control);
    gui_context see_through = hud_faded_over(hud, rect_grown(area, -8));
    const gui_context *gui = &see_through;
    point at = rect_centre(area);
    bool lit = look.active || touch_controls_is_held(touch, control);
    float diameter = area.width - (touch_controls_is_held(touch, control) ? 6 : 2);
    bool counts = look.wait && look.cooldown > 2 * TICK_HZ;
    gui_round(gui, "disc", at, diameter, 0,
              colour_faded(colour_mix(GUI_NIGHT, look.tint, lit ? 0.4F : 0.06F), 0.72F));
    gui_round(gui, "rim", at, diameter, 0,
              look.wait ? GUI_FAINT
              : lit     ? GUI_GOLD
                        : colour_faded(look.tint, 0.8F));
    if (look.wait)
        draw_dial(gui, at, diameter, 1 - (float)look.wait / (float)int_max(look.cooldown, 1),
                  look.tint);
    gui_image(gui, look.sheet, look.icon, at, diameter * 0.54F,
              look.wait     ? GUI_FAINT
              : look.active ? GUI_GOLD
                            : GUI_WHITE);
    if (counts)
        gui_text(gui, at, bold(TEXT_BODY, GUI_WHITE, ALIGN_CENTRE), "%d",
                 (look.wait + TICK_HZ - 1) / TICK_HZ);
}

/* The dial is wider than the button, so that it shows round the thumb. */
static void draw_charge(const hud_context *hud, const touch_controls *touch) {
    const gui_context *gui = hud->gui;
    rect area = touch_layout_area(touch->size, TOUCH_CHARGE);
    float share = scene_own_charge(hud->scene);
    point tilt = touch_controls_tilt(touch, TOUCH_CHARGE);
    draw_ability(hud, touch, TOUCH_CHARGE, (button_look){"icon", "charged", .tint = GUI_GOLD});
    if (!touch_controls_is_held(touch, TOUCH_CHARGE))
        return;
    draw_dial(gui, rect_centre(area), area.width + 14, share, share >= 1 ? GUI_GOLD : GUI_CYAN);
    gui_round(gui, "pointer", rect_centre(area), area.width + 32, atan2f(tilt.y, tilt.x),
              colour_faded(GUI_GOLD, point_length(tilt)));
}

static void draw_caption(const gui_context *gui, const touch_controls *touch, touch_control control,
                         const char *text) {
    rect area = touch_layout_area(touch->size, control);

    bool below = control <= TOUCH_AIM || control == TOUCH_DASH;
    point at = {rect_centre(area).x, below ? rect_bottom(area) + 9 : area.y - 8};
    if (touch_controls_shows(touch, control) && !touch_controls_is_held(touch, control))
        gui_tag(gui, at, bold(11, GUI_WHITE, ALIGN_CENTRE), colour_faded(GUI_NIGHT, 0.6F), text);
}

static void draw_captions(const gui_context *gui, const touch_controls *touch) {
    draw_caption(gui, touch, TOUCH_WALK, "Walk");
    draw_caption(gui, touch, TOUCH_AIM, "Aim and fire");
    draw_caption(gui, touch, TOUCH_DASH, "Dash");
    draw_caption(gui, touch, TOUCH_CHARGE, "Charge");
    draw_caption(gui, touch, TOUCH_PING, "Ping");
    for (action_id i = 0; i < ACTION_COUNT; i++)
        draw_caption(gui, touch, (touch_control)(TOUCH_ACTION + i), action_descriptions[i].title);
}

void touch_hud_draw_steering(const hud_context *hud, const touch_controls *touch) {
    if (!touch_controls_shows(touch, TOUCH_WALK))
        return;
    const entity_state *state = &hud->scene->own->state;
    const own_state *own = &hud->scene->head.own;
    const rules *rules = SCENE_OWN_RULES(hud->scene);
    gui_context gui = gui_faded(hud->gui, state->status & STATUS_DEAD ? 0.4F : 1);
    const hud_context *faded = HUD_WITH(hud, &gui);
    draw_stick(&gui, touch, TOUCH_WALK);
    draw_stick(&gui, touch, TOUCH_AIM);
    draw_ability(faded, touch, TOUCH_DASH,
                 (button_look){"icon", "dash", GUI_CYAN, own->body.dash_cooldown,
                               rules->dash_cooldown, false});
    if (state->status & STATUS_CARRYING) {
        draw_ability(faded, touch, TOUCH_SWING, (button_look){"icon", "throw", .tint = GUI_GOLD});
        draw_caption(&gui, touch, TOUCH_SWING, "Throw");
    } else if (touch_controls_shows(touch, TOUCH_SWING)) {
        draw_ability(
            faded, touch, TOUCH_SWING,
            (button_look){"glyph", "swing", .tint = ui_text_pickup_colour(state->orb.kind)});
    }
    for (action_id i = 0; i < ACTION_COUNT; i++)
        draw_ability(faded, touch, (touch_control)(TOUCH_ACTION + i),
                     (button_look){"icon", action_names[i], GUI_DIM, own->cooldowns[i],
                                   chassis_cooldown(own->body.chassis, i, rules),
                                   own->target && own->action == (int32_t)i});
    touch_control best =
        (touch_control)(TOUCH_ACTION + chassis_defs[own->body.chassis]->best_action);
    if (touch_controls_shows(touch, best))
        abilities_mark_best(&gui, rect_grown(touch_layout_area(touch->size, best), -3));
    draw_charge(faded, touch);
    /* The controls are named until they are first used, and whenever there is time to read. */
    if (!touch->used || state->status & STATUS_DEAD || hud->scene->head.match.phase == PHASE_WARMUP)
        draw_captions(hud->gui, touch);
}

void touch_hud_draw_buttons(const gui_context *gui, const touch_controls *touch,
                            uint32_t switched_on, const char *camera_name) {
    static const char *const glyphs[TOUCH_COUNT] = {
        [TOUCH_MENU] = "menu",         [TOUCH_CHAT] = "chat", [TOUCH_SCORES] = "scores",
        [TOUCH_PREVIOUS] = "previous", [TOUCH_NEXT] = "next", [TOUCH_CLOSE] = "close",
        [TOUCH_PING] = "ping"};
    const char *const words[TOUCH_COUNT][2] = {[TOUCH_RECORD] = {"RECORD", "RECORDING"},
                                               [TOUCH_CAMERA] = {camera_name, camera_name},
                                               [TOUCH_AUDIENCE] = {"TO ALL", "TO TEAM"},
                                               [TOUCH_SEND] = {"SEND", "SEND"}};
    for (touch_control each = TOUCH_MENU; each < TOUCH_COUNT; each++) {
        if (!touch_controls_shows(touch, each))
            continue;
        rect area = touch_layout_area(touch->size, each);
        bool on = switched_on >> each & 1, lit = on || touch_controls_is_held(touch, each);
        if (glyphs[each])
            gui_glyph_button(gui, area, glyphs[each], lit);
        else
            gui_text_button(gui, area, words[each][on], lit);
    }
}
