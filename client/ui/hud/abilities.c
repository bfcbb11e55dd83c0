#include "client/ui/hud/abilities.h"

typedef struct ability_slot {
    const char *icon;
    command command;
    int32_t wait, cooldown; /* Both are in ticks. */
    bool active, best;
    fixed reach;
} ability_slot;

static rect action_slot(const gui_context *gui, action_id which) {
    float from_right = (float)(ACTION_COUNT - which) * (SLOT + SLOT_GAP) - SLOT_GAP;
    return (rect){gui->size.x - HUD_MARGIN - from_right, gui->size.y - HUD_MARGIN - HUD_FOOT, SLOT,
                  SLOT};
}

bool abilities_action_at(const gui_context *gui, point at, action_id *found) {
    for (*found = 0; *found < ACTION_COUNT; ++*found)
        if (rect_contains(action_slot(gui, *found), at))
            return true;
    return false;
}

void abilities_mark_best(const gui_context *gui, rect slot) {
    point at = {slot.x + 5, slot.y + 4};
    gui_marker(gui, "disc", at, 20, 0, GUI_NIGHT);
    gui_image(gui, "icon", "crown", at, 13, GUI_GOLD);
}

static void draw_ability(const hud_context *screen, rect slot, ability_slot ability) {
    gui_context see_through = hud_faded_over(screen, slot);
    const gui_context *gui = &see_through;
    colour tint = ability.active ? GUI_GOLD : ability.wait ? GUI_FAINT : GUI_WHITE;
    hud_slot(gui, slot,
             ability.active || ability.wait ? tint : colour_mix(GUI_FAINT, GUI_CYAN, 0.4F));
    if (ability.wait) {
        rect level = rect_grown(slot, -5);
        float missing =
            level.height * fminf((float)ability.wait / (float)int_max(ability.cooldown, 1), 1);
        gui_fill(gui, (rect){level.x, level.y + missing, level.width, level.height - missing},
                 colour_faded(GUI_CYAN, 0.22F));
    }
    gui_image(gui, "icon", ability.icon, rect_centre(slot), 30, tint);
    if (ability.wait && ability.cooldown > 2 * TICK_HZ)
        gui_text(gui, rect_centre(slot), bold(TEXT_LARGE, GUI_WHITE, ALIGN_CENTRE), "%d",
                 (ability.wait + TICK_HZ - 1) / TICK_HZ);
    if (ability.reach > 0)
        gui_text(gui, (point){rect_right(slot) - 5, slot.y + 9}, bold(10, GUI_CYAN, ALIGN_RIGHT),
                 "%.2g", (double)cells_of(ability.reach));
    if (ability.best)
        abilities_mark_best(gui, slot);
    hud_slot_key(HUD_WITH(screen, gui), slot, ability.command);
}

static void draw_caption(const gui_context *gui, action_id about, const char *text) {
    const char *title = action_descriptions[about].title;
    text_style title_style = bold(15, GUI_GOLD, ALIGN_LEFT),
               style = plain(15, GUI_WHITE, ALIGN_LEFT);
    float width = gui_width(gui, title_style, title) + gui_width(gui, style, text) + 34;
    rect plate = {gui->size.x - HUD_MARGIN - width, action_slot(gui, about).y - 34, width, 28};
    point at = {plate.x + 12, rect_centre(plate).y};
    gui_panel(gui, "fill", plate, colour_faded(GUI_NIGHT, 0.85F));
    at.x += 10 + gui_text(gui, at, title_style, "%s", title);
    gui_text(gui, at, style, "%s", text);
}

static void explain(const hud_context *hud, const player_controls *controls) {
    const own_state *own = &hud->scene->head.own;
    char text[128];
    action_id hovered;
    if (controls->armed) {
        SDL_snprintf(
            text, sizeof text, "Click a character, or press %s for the nearest",
            frontend_key_label(hud->frontend, (command)(COMMAND_FOLLOW + controls->action)));
        draw_caption(hud->gui, controls->action, text);
    } else if (!hud->frontend->devices.on_pad &&
               abilities_action_at(hud->gui, frontend_pointer(hud->frontend), &hovered) &&
               body_may_act(&own->body, (int32_t)hovered)) {
        fixed reach = action_timing_of(hovered, SCENE_OWN_RULES(hud->scene)).reach;
        int length = SDL_snprintf(text, sizeof text, "%s", action_descriptions[hovered].text);
        if (reach > 0)
            SDL_snprintf(text + length, sizeof text - (size_t)length, " It reaches %g cells.",
                         (double)cells_of(reach));
        draw_caption(hud->gui, hovered, text);
    } else if (own->target) {
        SDL_snprintf(text, sizeof text, "Chasing %s",
                     scene_find(hud->scene, own->target) && !*scene_name(hud->scene, own->target)
                         ? "an enemy"
                         : hud_name(hud, own->target));
        draw_caption(hud->gui, (action_id)own->action, text);
    }
}

void abilities_draw(const hud_context *hud, const player_controls *controls) {
    const own_state *own = &hud->scene->head.own;
    const rules *rules = SCENE_OWN_RULES(hud->scene);
    rect dash = action_slot(hud->gui, 0);
    dash.x -= SLOT + 3 * SLOT_GAP;
    if (body_may(&own->body, ABILITY_DASH))
        draw_ability(hud, dash,
                     (ability_slot){"dash", COMMAND_DASH, own->body.dash_cooldown,
                                    rules->dash_cooldown, .active = false});
    for (action_id i = 0; i < ACTION_COUNT; i++) {
        if (!body_may_act(&own->body, (int32_t)i))
            continue;
        bool active =
            controls->armed ? controls->action == i : own->target && own->action == (int32_t)i;
        draw_ability(hud, action_slot(hud->gui, i),
                     (ability_slot){action_names[i], (command)(COMMAND_FOLLOW + i),
                                    own->cooldowns[i],
                                    chassis_cooldown(own->body.chassis, i, rules), active,
                                    i == chassis_defs[own->body.chassis]->best_action,
                                    action_timing_of(i, rules).reach});
    }
    explain(hud, controls);
}
