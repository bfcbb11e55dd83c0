#include "client/ui/hud/module_picker.h"

#include "client/ui/hud/module_tray.h"

enum {
    TALL_WIDTH = 228,
    TALL_HEIGHT = 270,
    LOW_WIDTH = 280,
    LOW_HEIGHT = 92,
    TITLE_HEIGHT = 44,
    NO_CARD = -1
};
static const double dealing_seconds = 0.08;

/* The pad's buttons lie left, top and right, as the cards do. */
static const key keyboard_keys[OFFER_CARDS] = {SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3};
static const key pad_keys[OFFER_CARDS] = {KEY_PAD_X, KEY_PAD_Y, KEY_PAD_B};

static const char *const family_titles[MODULE_FAMILY_COUNT] = {
    [MODULE_FAMILY_GUN] = "GUN",       [MODULE_FAMILY_HULL] = "HULL",
    [MODULE_FAMILY_DRONE] = "SUPPORT", [MODULE_FAMILY_STANCE] = "TACTICS",
    [MODULE_FAMILY_CHARGE] = "CHARGE", [MODULE_FAMILY_DASH] = "DASH"};

/* They are large while there is peace and room. In a fight they keep below the player, and on an
 * upright phone they are one above another. */
static void lay_out(module_picker *self, const hud_context *hud) {
    const gui_context *gui = hud->gui;
    int count = module_offer_count(&self->offer);
    bool is_calm = hud->scene->head.match.enemies == 0;
    bool is_tall = is_calm && !gui_is_phone(gui), is_stacked = gui->size.x < 560;
    float gap = is_tall ? 20 : 6;
    point size = is_tall      ? (point){TALL_WIDTH, TALL_HEIGHT}
                 : is_stacked ? (point){gui->size.x - 24, 72}
                              : (point){fminf(LOW_WIDTH, (gui->size.x - 40) / 3), LOW_HEIGHT};
    point middle = {gui->size.x / 2, gui->size.y * (gui->compact ? 0.48F : 0.56F)};
    if (!is_calm && !gui->compact)
        middle.y = gui->size.y - HUD_MARGIN - HUD_FOOT - 40 - size.y / 2;
    point pitch = is_stacked ? (point){0, size.y + gap} : (point){size.x + gap, 0};
    for (int i = 0; i < count; i++)
        self->cards[i] =
            rect_around(point_add(middle, point_scale(pitch, (float)i - (float)(count - 1) / 2)),
                        size.x, size.y);
}

void module_picker_update(module_picker *self, const hud_context *hud, bool allowed) {
    const module_offer *offer = &hud->scene->head.own.offer;
    double now = hud->gui->time;
    bool shows = allowed && hud->scene->own && module_offer_count(offer) > 0;
    if (memcmp(offer->cards, self->offer.cards, sizeof offer->cards) != 0)
        *self = (module_picker){0};
    if (shows && !self->shows)
        self->guard.shown_at = now;
    if (offer->seconds != self->offer.seconds)
        self->counted_at = now;
    self->offer = *offer;
    self->shows = shows;
    lay_out(self, hud);
}

static int card_at(const module_picker *self, point at) {
    for (int i = 0; self->shows && i < module_offer_count(&self->offer); i++)
        if (rect_contains(self->cards[i], at))
            return i;
    return NO_CARD;
}

static void choose(module_picker *self, int card) {
    if (card != NO_CARD && !self->chosen)
        self->chosen = self->offer.cards[card];
}

bool module_picker_press(module_picker *self, key pressed, point pointer, double now) {
    if (pressed == KEY_MOUSE_LEFT) {
        int card = press_guard_click(&self->guard, now) ? card_at(self, pointer) : NO_CARD;
        choose(self, card);
        return card != NO_CARD;
    }
    for (int i = 0; self->shows && i < module_offer_count(&self->offer); i++) {
        if (pressed != keyboard_keys[i] && pressed != pad_keys[i])
            continue;
        choose(self, press_guard_has_shown(&self->guard, now) ? i : NO_CARD);
        return true;
    }
    return false;
}

void module_picker_touch(module_picker *self, const finger *finger, finger_phase phase,
                         double now) {
    if (press_guard_tap(&self->guard, finger, phase, now))
        choose(self, card_at(self, finger->start));
}

static void draw_emblem(const gui_context *gui, module_id module, point at, float size, bool lit) {
    colour tint = module_colour(module);
    gui_image(gui, "glow", "soft", at, size * 1.5F, colour_faded(tint, lit ? 0.5F : 0.3F));
    gui_round(gui, "disc", at, size, 0, colour_faded(GUI_NIGHT, 0.85F));
    gui_round(gui, "rim", at, size, 0, colour_faded(tint, lit ? 1 : 0.7F));
    module_icon_draw(gui, module, at, size * 0.64F);
}

static void draw_tall_face(const gui_context *gui, rect area, module_id module, bool lit) {
    const module_def *def = &module_defs[module];
    colour tint = module_colour(module);
    float x = rect_centre(area).x;
    gui_text(gui, (point){x, area.y + 20}, bold(12, tint, ALIGN_CENTRE), "%s",
             family_titles[def->family]);
    draw_emblem(gui, module, (point){x, area.y + 90}, 100, lit);
    gui_text(gui, (point){x, area.y + 164}, bold(TEXT_LARGE, GUI_WHITE, ALIGN_CENTRE), "%s",
             def->title);
    gui_ribbon(gui, rect_around((point){x, area.y + 183}, area.width - 30, 1), tint);
    gui_paragraph(gui, (point){x, area.y + 202}, plain(15, GUI_WHITE, ALIGN_CENTRE),
                  area.width - 34, def->line);
}

static void draw_low_face(const gui_context *gui, rect area, module_id module, bool lit) {
    const module_def *def = &module_defs[module];
    float size = area.width > 230 ? 54 : 36, left = area.x + size + 18;
    draw_emblem(gui, module, (point){area.x + 9 + size / 2, rect_centre(area).y}, size, lit);
    gui_text(gui, (point){left, area.y + 18}, bold(16, module_colour(module), ALIGN_LEFT), "%s",
             def->title);
    gui_paragraph(gui, (point){left, area.y + 38}, plain(13, GUI_WHITE, ALIGN_LEFT),
                  rect_right(area) - left - 6, def->line);
}

static void draw_card(const module_picker *self, const hud_context *hud, int index) {
    const devices *devices = &hud->frontend->devices;
    module_id module = module_offer_at(&self->offer, index);
    bool is_chosen = self->chosen == self->offer.cards[index];
    bool lit = is_chosen || (!self->chosen && devices_on_mouse(devices) &&
                             card_at(self, frontend_pointer(hud->frontend)) == index);
    float dealt = gui_ease(hud->gui, self->guard.shown_at + dealing_seconds * index, 0.35);
    gui_context gui = gui_faded(hud->gui, self->chosen && !is_chosen ? 0.3F : dealt);
    rect area = self->cards[index];
    bool is_tall = area.height > LOW_HEIGHT;
    area.y += 30 * (1 - dealt) - (lit && is_tall ? 6.0F : 0);
    colour tint = module_colour(module);
    gui_panel(&gui, "fill", area,
              colour_faded(colour_mix(GUI_NIGHT, tint, lit ? 0.16F : 0.07F), 0.96F));
    gui_panel(&gui, "frame", area, lit ? GUI_WHITE : colour_faded(tint, 0.75F));
    (is_tall ? draw_tall_face : draw_low_face)(&gui, area, module, lit);
    if (devices->on_touch)
        return;
    const char *label = key_label((devices->on_pad ? pad_keys : keyboard_keys)[index]);
    if (is_tall)
        gui_key(&gui, (point){rect_centre(area).x, rect_bottom(area)}, ALIGN_CENTRE, label);
    else
        gui_key(&gui, (point){rect_right(area) - 8, area.y + 17}, ALIGN_RIGHT, label);
}

/* The server counts whole seconds, and the bar glides between them. */
static void draw_title(const module_picker *self, const hud_context *hud) {
    gui_context gui = gui_faded(hud->gui, gui_ease(hud->gui, self->guard.shown_at, 0.3));
    bool is_tall = self->cards[0].height > LOW_HEIGHT;
    point at = {gui.size.x / 2, self->cards[0].y - (is_tall ? TITLE_HEIGHT : 24)};
    float left = (float)self->offer.seconds - fminf((float)(gui.time - self->counted_at), 1);
    float share = left * TICK_HZ / (float)int_max(hud->scene->rules->choice_time, 1);
    if (is_tall)
        gui_dim_screen(&gui, 0.45F);
    else
        gui_ribbon(&gui, rect_around(at, 360, 34), colour_faded(GUI_NIGHT, 0.85F));
    gui_text(&gui, at, bold(is_tall ? 28 : 15, GUI_GOLD, ALIGN_CENTRE), "CHOOSE A MODULE");
    gui_bar(&gui, rect_around((point){at.x, at.y + (is_tall ? 24 : 14)}, is_tall ? 270 : 150, 3),
            share, self->offer.seconds <= 4 ? GUI_RED : GUI_GOLD);
}

void module_picker_draw(const module_picker *self, const hud_context *hud) {
    if (!self->shows)
        return;
    draw_title(self, hud);
    for (int i = 0; i < module_offer_count(&self->offer); i++)
        draw_card(self, hud, i);
}
