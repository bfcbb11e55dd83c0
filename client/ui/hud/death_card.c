#include "client/ui/hud/death_card.h"

enum { WIDTH = 440, HEIGHT = 76, COMPACT_HEIGHT = 60, PADDING = 14 };

void death_card_update(death_card *self, const hud_context *hud) {
    for (int i = 0; i < hud->scene->event_count; i++) {
        const event *event = &hud->scene->events[i];
        if (event->type == EVENT_SPAWN && event->subject == self->victim)
            *self = (death_card){0};
        if (event->type != EVENT_KILL || event->subject != hud->subject)
            continue;
        bool by_robot = event->detail != CAUSE_ENEMY && event->actor != event->subject;
        *self = (death_card){event->subject, by_robot ? event->actor : 0,
                             .cause = (cause)event->detail, .killer_health = event->amount};
        self->actor = event->actor;
        /* The kills in a released replay do not say, but its picture does. */
        const scene_entity *killer = scene_locate(hud->scene, self->killer_id);
        if (killer && event->amount == 0)
            self->killer_health = killer->state.health;
    }
    /* A killer who was out of view comes into it a moment later. */
    if (self->killer_id && !self->killer.has_chassis)
        self->killer = hud_character_of(hud, self->killer_id);
}

static void draw_killer_health(const death_card *self, const hud_context *hud, rect bar) {
    const gui_context *gui = hud->gui;
    point at = {rect_right(bar), bar.y - 11};
    at.x -= 4 + gui_text(gui, at, plain(12, GUI_DIM, ALIGN_RIGHT), "health left");
    gui_text(gui, at, bold(TEXT_BODY, GUI_WHITE, ALIGN_RIGHT), "%d", self->killer_health);
    if (!self->killer.has_chassis)
        return;
    float share =
        (float)self->killer_health / (float)chassis_health(self->killer.chassis, hud->scene->rules);
    gui_bar(gui, bar, share, hud_health_colour(share));
}

/* Returns how much it adds below the plate. */
static float draw_wait(const hud_context *hud, rect plate) {
    int32_t ticks = hud->scene->head.own.respawn_ticks;
    bool is_downed = hud->scene->head.own.body.status & STATUS_DOWNED;
    const char *notice = is_downed ? "An ally can still revive you" : hud->scene->mode->out_notice;
    if (ticks)
        gui_text(hud->gui, (point){rect_right(plate) - PADDING, plate.y + plate.height * 0.22F},
                 bold(12, GUI_CYAN, ALIGN_RIGHT), "BACK IN %d", (ticks + TICK_HZ - 1) / TICK_HZ);
    else if (*notice)
        gui_text_within(hud->gui, (point){rect_centre(plate).x, rect_bottom(plate) + 12},
                        bold(TEXT_SMALL, GUI_WHITE, ALIGN_CENTRE), plate.width, notice);
    return !ticks && *notice ? 20 : 0;
}

static void draw_words(const death_card *self, const hud_context *hud, rect room) {
    const gui_context *gui = hud->gui;
    const char *cause = self->victim ? cause_titles[self->cause] : "Out of action";
    char title[NAME_SIZE + 16];
    SDL_snprintf(title, sizeof title, "%s%sSCRAPPED%s",
                 hud->scene->own ? "" : ui_text_upper_case(hud_name(hud, hud->subject)).text,
                 hud->scene->own ? "" : " ", self->killer_id ? " BY" : "");
    gui_text_within(gui, (point){room.x, room.y + room.height * 0.22F},
                    bold(12, GUI_RED, ALIGN_LEFT), room.width, title);
    gui_text_within(gui, (point){room.x, room.y + room.height * (self->killer_id ? 0.49F : 0.58F)},
                    bold(gui->compact ? TEXT_BODY : TEXT_LARGE,
                         self->killer_id ? self->killer.paint : GUI_WHITE, ALIGN_LEFT),
                    room.width, self->killer_id ? self->killer.name : cause);
    if (!self->killer_id)
        return;
    point at = {room.x + 8, room.y + room.height * 0.78F};
    gui_image(gui, "icon", cause_names[self->cause], at, 16, GUI_WHITE);
    gui_text(gui, (point){at.x + 14, at.y}, plain(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT), "%s", cause);
}

rect death_card_draw(const death_card *self, const hud_context *hud, rect room) {
    static const death_card unknown;
    if (self->victim != hud->subject)
        self = &unknown;
    float width = fminf(room.width, WIDTH), health_width = width * 0.27F;
    rect plate = {rect_centre(room).x - width / 2, room.y, width,
                  hud->gui->compact ? COMPACT_HEIGHT : HEIGHT};
    /* The card is there to be read, so it gives way to nobody but the one to blame. */
    gui_context gui = hud_faded_for(hud, plate, self->actor);
    const hud_context *see_through = HUD_WITH(hud, &gui);
    point picture = {plate.x + plate.height * 0.55F, rect_centre(plate).y};
    gui_panel(&gui, "fill", plate, colour_faded(GUI_NIGHT, 0.9F));
    gui_panel(&gui, "frame", plate, colour_faded(GUI_RED, 0.8F));
    if (self->killer.has_chassis)
        gui_robot(&gui, self->killer.chassis, "idle_down_right",
                  (point){picture.x, picture.y + plate.height * 0.1F}, plate.height * 0.66F,
                  self->killer.paint);
    else
        gui_image(&gui, "icon", self->victim ? cause_names[self->cause] : "skull", picture,
                  plate.height * 0.55F, GUI_WHITE);
    float left = plate.x + plate.height * 1.1F, right = rect_right(plate) - PADDING;
    draw_words(self, see_through,
               (rect){left, plate.y, right - health_width - 6 - left, plate.height});
    if (self->killer_id && self->killer_health > 0)
        draw_killer_health(
            self, see_through,
            (rect){right - health_width, plate.y + plate.height * 0.74F, health_width, 5});
    if (hud->scene->own)
        plate.height += draw_wait(see_through, plate);
    return plate;
}
