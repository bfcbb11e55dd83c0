#include "client/ui/hud/feedback.h"

static const double streak_window = 4, kill_seconds = 1.8;

static void refuse(feedback *self, const hud_context *hud, refusal reason, point place) {
    self->refusal_at = hud->gui->time;
    self->refused = reason;
    self->refusal_place = place;
    sound_play_ui(hud->frontend->sound, UI_SOUND_DENIED);
}

static void on_event_by_player(feedback *self, const hud_context *hud, const event *event,
                               const player_controls *controls) {
    double now = hud->gui->time;
    if (event->type == EVENT_HIT) {
        self->hit_at = now;
    } else if (event->type == EVENT_EXPLOSION) {
        self->wreck_at = now;
    } else if (event->type == EVENT_KILL && event->subject != event->actor) {
        self->streak = now - self->kill_at < streak_window ? self->streak + 1 : 1;
        self->wreck_at = self->kill_at = now;
        self->victim = hud_character_of(hud, event->subject);
    } else if (event->type == EVENT_REFUSED) {
        refuse(self, hud, (refusal)event->detail,
               event->detail == REFUSAL_NO_ROUTE ? controls->ordered_at
                                                 : hud->scene->own->position);
    }
}

static void on_event_to_player(feedback *self, const hud_context *hud, const event *event) {
    if (event->type == EVENT_HIT) {
        self->damage_arcs[self->next_damage_arc].at = hud->gui->time;
        self->damage_arcs[self->next_damage_arc].bearing = radians_of(event->detail) + TURN / 2;
        self->next_damage_arc = (self->next_damage_arc + 1) % DAMAGE_ARCS_MAX;
    } else if (event->type == EVENT_KILL) {
        self->killer =
            event->detail == CAUSE_ENEMY ? (hud_character){0} : hud_character_of(hud, event->actor);
    } else if (event->type == EVENT_SPAWN) {
        self->killer = (hud_character){0};
    } else if (event->type == EVENT_PICKUP) {
        self->pickup_at = hud->gui->time;
        self->pickup = event->detail;
    }
}

void feedback_update(feedback *self, const hud_context *hud, player_controls *controls) {
    const scene *scene = hud->scene;
    if (controls->refused)
        refuse(self, hud, controls->refusal, controls->ordered_at);
    controls->refused = false;
    for (int i = 0; i < scene->event_count; i++) {
        const event *event = &scene->events[i];
        if (event->type == EVENT_WAVE) {
            self->wave_at = hud->gui->time;
            self->wave = event->amount;
        }
        if (scene->own && event->actor == hud->subject)
            on_event_by_player(self, hud, event, controls);
        if (scene->own && event->subject == hud->subject)
            on_event_to_player(self, hud, event);
    }
}

static void draw_damage_arcs(const feedback *self, const hud_context *hud) {
    point middle = hud_to_screen(hud, hud->scene->own->position);
    for (int i = 0; i < DAMAGE_ARCS_MAX; i++) {
        gui_context gui = gui_timed(hud->gui, self->damage_arcs[i].at, 0.9);
        float bearing = self->damage_arcs[i].bearing;
        float reach =
            hud_cell_size(hud) * (1.6F + 0.5F * gui_ease(&gui, self->damage_arcs[i].at, 0.4));
        gui_marker(&gui, "arc", point_add(middle, point_polar(bearing, reach)), 64, bearing,
                   GUI_RED);
    }
}

static void draw_hit_marker(const feedback *self, const hud_context *hud, point at) {
    gui_context hit = gui_timed(hud->gui, self->hit_at, 0.3);
    gui_marker(&hit, "hit", at, lerp(62, 46, gui_ease(&hit, self->hit_at, 0.15)), 0, GUI_WHITE);
    gui_context kill = gui_timed(hud->gui, self->wreck_at, 0.6);
    gui_marker(&kill, "hit", at, lerp(110, 66, gui_ease(&kill, self->wreck_at, 0.25)), 0, GUI_RED);
}

static const char *streak_name(const feedback *self) {
    static const char *const streaks[] = {"DESTROYED", "DOUBLE KILL", "TRIPLE KILL", "RAMPAGE"};
    return streaks[int_clamp(self->streak - 1, 0, COUNT_OF(streaks) - 1)];
}

static void draw_kill(const feedback *self, const hud_context *hud) {
    gui_context gui = gui_timed(hud->gui, self->kill_at, kill_seconds);
    point at = {gui.size.x / 2, gui.size.y * 0.73F};
    gui_ribbon(&gui, rect_around(at, 420, 54), colour_faded(GUI_NIGHT, 0.6F));
    gui_image(&gui, "icon", "skull", (point){at.x, at.y - 42},
              lerp(64, 32, gui_ease(&gui, self->kill_at, 0.3)), GUI_RED);
    gui_text(&gui, (point){at.x, at.y - 13}, bold(TEXT_SMALL, GUI_GOLD, ALIGN_CENTRE), "%s",
             streak_name(self));
    gui_text(&gui, (point){at.x, at.y + 9}, bold(TEXT_LARGE, self->victim.paint, ALIGN_CENTRE),
             "%s", self->victim.name);
}

static gui_context gui_for_pickup(const feedback *self, const gui_context *screen) {
    return gui_timed(screen, self->pickup_at, self->pickup == PICKUP_HEALTH ? 1.2 : 3.5);
}

static const char *pickup_advice(const feedback *self) {
    bool is_orb = self->pickup != PICKUP_HEALTH && self->pickup != PICKUP_BOOSTER;
    return is_orb ? " Charge a shot to release it." : "";
}

rect feedback_draw_notice(const feedback *self, const gui_context *screen, rect room) {
    if (self->kill_at > self->pickup_at) {
        gui_context gui = gui_timed(screen, self->kill_at, kill_seconds);
        return gui_notice(&gui, room, streak_name(self), GUI_GOLD, self->victim.name);
    }
    gui_context gui = gui_for_pickup(self, screen);
    const description *taken = &pickup_descriptions[self->pickup];
    char detail[128];
    SDL_snprintf(detail, sizeof detail, "%s%s", taken->text, pickup_advice(self));
    return gui_notice(&gui, room, ui_text_upper_case(taken->title).text,
                      ui_text_pickup_colour(self->pickup), detail);
}

static void draw_pickup(const feedback *self, const hud_context *hud) {
    gui_context gui = gui_for_pickup(self, hud->gui);
    const description *taken = &pickup_descriptions[self->pickup];
    point at = {gui.size.x / 2, gui.size.y - 104 - 10 * gui_ease(&gui, self->pickup_at, 0.3)};
    gui_ribbon(&gui, rect_around(at, 620, 44), colour_faded(GUI_NIGHT, 0.6F));
    gui_text(&gui, (point){at.x, at.y - 10},
             bold(TEXT_BODY, ui_text_pickup_colour(self->pickup), ALIGN_CENTRE), "%s",
             ui_text_upper_case(taken->title).text);
    gui_text(&gui, (point){at.x, at.y + 10}, plain(TEXT_SMALL, GUI_WHITE, ALIGN_CENTRE), "%s%s",
             taken->text, pickup_advice(self));
}

static void draw_refusal(const feedback *self, const hud_context *hud) {
    static const char *const reasons[REFUSAL_COUNT] = {[REFUSAL_NO_ROUTE] = "No way there",
                                                       [REFUSAL_NO_TARGET] = "No target",
                                                       [REFUSAL_COOLDOWN] = "Recharging",
                                                       [REFUSAL_COUNTERED] = "Countered!"};
    gui_context gui = gui_timed(hud->gui, self->refusal_at, 1.2);
    float risen = gui_ease(&gui, self->refusal_at, 0.3), side = hud_cell_size(hud);
    point at = hud_to_screen(hud, self->refusal_place);
    if (self->refused == REFUSAL_NO_ROUTE) {
        at = hud_to_screen(hud, point_of(cell_centre(cell_at(point_to_vec2(self->refusal_place)))));
        gui_marker(&gui, "cell", at, side, 0, GUI_RED);
        gui_marker(&gui, "blocked", at, side * lerp(1.5F, 0.8F, risen), 0, GUI_RED);
    }
    text_style style = bold(TEXT_SMALL, GUI_WHITE, ALIGN_CENTRE);
    at.y += side * 0.6F + 14 * risen;
    gui_panel(&gui, "fill",
              rect_around(at, gui_width(&gui, style, reasons[self->refused]) + 16, 20),
              (colour){0.7F, 0.12F, 0.12F, 0.95F});
    gui_text(&gui, at, style, "%s", reasons[self->refused]);
}

void feedback_draw(const feedback *self, const hud_context *hud, const player_controls *controls) {
    draw_damage_arcs(self, hud);
    if (!hud->gui->compact) {
        draw_kill(self, hud);
        draw_pickup(self, hud);
    }
    draw_refusal(self, hud);
    draw_hit_marker(self, hud, hud_to_screen(hud, controls->pointer));
}
