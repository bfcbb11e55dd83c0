#include "client/ui/hud/abilities.h"

typedef struct ability {
    const char *icon;
    command command;
    int32_t wait, cooldown; /* In ticks. */
    bool active;
} ability;

static rect action_slot(const pen *ink, action_id which) {
    float from_right = (float)(ACTION_COUNT - which) * (SLOT + SLOT_GAP) - SLOT_GAP;
    return (rect){ink->size.x - HUD_MARGIN - from_right, ink->size.y - HUD_MARGIN - HUD_FOOT, SLOT,
                  SLOT};
}

bool abilities_action_at(const pen *ink, point at, action_id *found) {
    for (*found = 0; *found < ACTION_COUNT; ++*found)
        if (rect_contains(action_slot(ink, *found), at))
            return true;
    return false;
}

static void draw_ability(const hud_frame *hud, rect slot, ability shown) {
    const pen *ink = hud->ink;
    colour tint = shown.active ? INK_GOLD : shown.wait ? INK_FAINT : INK_WHITE;
    hud_slot(ink, slot, shown.active || shown.wait ? tint : colour_mix(INK_FAINT, INK_CYAN, 0.4F));
    if (shown.wait) {
        rect level = rect_grown(slot, -5);
        float missing =
            level.height * fminf((float)shown.wait / (float)int_max(shown.cooldown, 1), 1);
        pen_fill(ink, (rect){level.x, level.y + missing, level.width, level.height - missing},
                 colour_faded(INK_CYAN, 0.22F));
    }
    pen_image(ink, "icon", shown.icon, rect_centre(slot), 30, tint);
    if (shown.wait && shown.cooldown > 2 * TICK_HZ)
        pen_text(ink, rect_centre(slot), bold(TEXT_LARGE, INK_WHITE, ALIGN_CENTRE), "%d",
                 (shown.wait + TICK_HZ - 1) / TICK_HZ);
    hud_slot_key(hud, slot, shown.command);
}

static void draw_caption(const pen *ink, action_id about, const char *text) {
    const char *title = action_descriptions[about].title;
    text_style title_style = bold(15, INK_GOLD, ALIGN_LEFT),
               style = plain(15, INK_WHITE, ALIGN_LEFT);
    float width = pen_width(ink, title_style, title) + pen_width(ink, style, text) + 34;
    rect plate = {ink->size.x - HUD_MARGIN - width, action_slot(ink, about).y - 34, width, 28};
    point at = {plate.x + 12, rect_centre(plate).y};
    pen_panel(ink, "fill", plate, colour_faded(INK_NIGHT, 0.85F));
    at.x += 10 + pen_text(ink, at, title_style, "%s", title);
    pen_text(ink, at, style, "%s", text);
}

static void explain(const hud_frame *hud, const pilot *player) {
    const own_state *own = &hud->scene->head.own;
    char text[128];
    action_id hovered;
    if (player->armed) {
        SDL_snprintf(text, sizeof text, "Click a character, or press %s for the nearest",
                     shell_key_label(hud->home, (command)(COMMAND_FOLLOW + player->action)));
        draw_caption(hud->ink, player->action, text);
    } else if (!hud->home->devices.on_pad &&
               abilities_action_at(hud->ink, shell_pointer(hud->home), &hovered)) {
        draw_caption(hud->ink, hovered, action_descriptions[hovered].text);
    } else if (own->target) {
        SDL_snprintf(text, sizeof text, "Chasing %s", hud_name(hud, own->target));
        draw_caption(hud->ink, (action_id)own->action, text);
    }
}

void abilities_draw(const hud_frame *hud, const pilot *player) {
    const own_state *own = &hud->scene->head.own;
    const rules *rules = hud->scene->rules;
    rect dash = action_slot(hud->ink, 0);
    dash.x -= SLOT + 3 * SLOT_GAP;
    draw_ability(
        hud, dash,
        (ability){"dash", COMMAND_DASH, own->body.dash_cooldown, rules->dash_cooldown, false});
    for (action_id i = 0; i < ACTION_COUNT; i++) {
        bool active =
            player->armed ? player->action == i : own->target && own->action == (int32_t)i;
        draw_ability(hud, action_slot(hud->ink, i),
                     (ability){action_names[i], (command)(COMMAND_FOLLOW + i), own->cooldowns[i],
                               action_timing_of(i, rules).cooldown, active});
    }
    explain(hud, player);
}
