#include "client/ui/hud/chassis_picker.h"

enum { CARD_WIDTH_MAX = 304, NAME_WIDTH = 96, TITLE_HEIGHT = 26, NAMES_HEIGHT = 58, EDGE = 3 };

/* During a fight the cards take no more room than the panels that they replace, unless there is
 * room below the view. The thumbs have work to do in the warm-up, so there a compact screen gives
 * the cards only the chat's place. */
static rect room_of(const hud_context *hud) {
    const gui_context *gui = hud->gui;
    if (gui->compact && !(hud->scene->own->state.status & STATUS_DEAD)) {
        rect chat = hud_compact_layout(hud).chat;
        return (rect){chat.x, rect_bottom(chat) - NAMES_HEIGHT - EDGE, chat.width, NAMES_HEIGHT};
    }
    float margin = gui->compact ? EDGE : HUD_MARGIN - EDGE, bottom = gui->size.y - margin;
    float top = fminf(bottom - NAMES_HEIGHT, rect_bottom(gui->view));
    if (!gui->compact && hud->scene->head.match.phase == PHASE_WARMUP)
        top = gui->size.y * 0.66F;
    float card = bottom - top > 2 * NAMES_HEIGHT ? CARD_WIDTH_MAX : NAME_WIDTH;
    float width = fminf(gui->size.x - 2 * margin, CHASSIS_COUNT * card);
    return (rect){(gui->size.x - width) / 2, top, width, bottom - top};
}

void chassis_picker_update(chassis_picker *self, const hud_context *hud, bool allowed) {
    const scene *scene = hud->scene;
    int32_t phase = scene->head.match.phase;
    bool shows =
        allowed && scene->own && phase != PHASE_RESULTS &&
        (phase == PHASE_WARMUP || (scene->head.own.respawn_ticks > 1 && !scene->mode->one_life));
    if (shows && !self->shows)
        *self = (chassis_picker){.guard.shown_at = hud->gui->time};
    self->shows = shows;
    if (!shows)
        return;
    rect room = room_of(hud);
    self->grid = card_grid_fit(hud->gui, scene->rules, room, CARD_WORDS);
    self->grid.area.y = rect_bottom(room) - self->grid.area.height;
}

static bool card_at(const chassis_picker *self, point at, chassis_id *found) {
    for (*found = 0; self->shows && *found < CHASSIS_COUNT; ++*found)
        if (rect_contains(card_grid_cell(&self->grid, *found), at))
            return true;
    return false;
}

bool chassis_picker_press(chassis_picker *self, point at, double now, chassis_id *picked) {
    return press_guard_click(&self->guard, now) && card_at(self, at, picked);
}

bool chassis_picker_touch(chassis_picker *self, const finger *finger, finger_phase phase,
                          double now, chassis_id *picked) {
    return press_guard_tap(&self->guard, finger, phase, now) &&
           card_at(self, finger->start, picked);
}

rect chassis_picker_area(const chassis_picker *self) {
    rect area = self->grid.area;
    return self->shows
               ? (rect){area.x, area.y - TITLE_HEIGHT, area.width, area.height + TITLE_HEIGHT}
               : (rect){0};
}

static void draw_title(const hud_context *hud, rect cards) {
    const gui_context *gui = hud->gui;
    text_style style = bold(13, GUI_GOLD, ALIGN_LEFT);
    point at = {cards.x + 13, cards.y - TITLE_HEIGHT / 2.0F + 1};
    gui_context invisible = gui_faded(gui, 0);
    const char *key = frontend_key_label(hud->frontend, COMMAND_CHASSIS);
    const char *text = hud->frontend->devices.on_pad ? "Next" : "Next, or click one";
    float title = gui_width(gui, style, "YOUR NEXT CHASSIS") + 14;
    gui_panel(gui, "fill",
              (rect){at.x - 10, at.y - 12, title + gui_hint(&invisible, at, key, text), 24},
              colour_faded(GUI_NIGHT, 0.85F));
    gui_text(gui, at, style, "YOUR NEXT CHASSIS");
    gui_hint(gui, (point){at.x + title, at.y}, key, text);
}

/* Draws a card again with its words, upwards from `foot`. */
static void draw_details(const gui_context *gui, point foot, chassis_card card) {
    rect room = {.width = CHASSIS_COUNT * CARD_WIDTH_MAX, .height = foot.y};
    card_grid grid = card_grid_fit(gui, card.rules, room, CARD_WORDS);
    card.detail = grid.detail;
    chassis_card_draw(gui,
                      (rect){foot.x - CARD_WIDTH_MAX / 2.0F, foot.y - grid.area.height,
                             CARD_WIDTH_MAX, grid.area.height},
                      &card);
}

void chassis_picker_draw(const chassis_picker *self, const hud_context *hud) {
    if (!self->shows)
        return;
    const frontend *frontend = hud->frontend;
    const entity_state *own = &hud->scene->own->state;
    gui_context arriving =
        gui_faded(hud->gui, gui_ease(hud->gui, self->guard.shown_at, PRESS_GUARD_SECONDS));
    const hud_context *faded = HUD_WITH(hud, &arriving);
    bool on_mouse = devices_on_mouse(&frontend->devices);
    if (!frontend->devices.on_touch)
        draw_title(faded, self->grid.area);
    for (chassis_id each = 0; each < CHASSIS_COUNT; each++) {
        rect area = card_grid_cell(&self->grid, each);
        chassis_card card = {each,
                             hud->scene->rules,
                             self->grid.detail,
                             palette_character(hud->scene, own->id, own->team),
                             .chosen = (int)each == frontend->settings.chassis,
                             .focused =
                                 on_mouse && rect_contains(area, frontend_pointer(frontend))};
        bool is_solid = card.focused || hud->scene->head.match.phase == PHASE_WARMUP;
        gui_context gui = is_solid ? arriving : hud_faded_over(faded, area);
        chassis_card_draw(&gui, area, &card);
        if (card.focused && card.detail < CARD_WORDS)
            draw_details(&gui, (point){rect_centre(area).x, self->grid.area.y - TITLE_HEIGHT},
                         card);
    }
}
