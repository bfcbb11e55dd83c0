#include "client/ui/hud/feedback.h"

#include "client/ui/hud/aiming.h"

static const double streak_window = 4, short_notice = 1.8, long_notice = 3.5;
static const double cast_patience =
    0.4; /* An answer may take this much longer than a round trip. */

static void notify(feedback *self, const hud_context *hud, const char *title, colour tint,
                   const char *detail, double seconds) {
    self->notice.at = hud->gui->time;
    self->notice.seconds = seconds;
    self->notice.about = hud->subject;
    self->notice.title = ui_text_upper_case(title);
    self->notice.tint = tint;
    SDL_utf8strlcpy(self->notice.detail, detail, sizeof self->notice.detail);
}

static void deny(feedback *self, const hud_context *hud, const char *text, point place) {
    self->refusal_at = hud->gui->time;
    self->refusal = text;
    self->refusal_place = place;
    self->refuses_cell = self->awaits_cast = false;
    sound_play_ui(hud->frontend->sound, UI_SOUND_DENIED);
}

static void refuse(feedback *self, const hud_context *hud, refusal reason, point place) {
    static const char *const reasons[REFUSAL_COUNT] = {[REFUSAL_NO_ROUTE] = "No way there",
                                                       [REFUSAL_NO_TARGET] = "No target",
                                                       [REFUSAL_COOLDOWN] = "Recharging",
                                                       [REFUSAL_COUNTERED] = "Countered!"};
    deny(self, hud, reasons[reason], place);
    self->refuses_cell = reason == REFUSAL_NO_ROUTE;
}

static void count_kill(feedback *self, const hud_context *hud, const event *event) {
    static const char *const streaks[] = {"Destroyed", "Double kill", "Triple kill", "Rampage"};
    bool goes_on = self->killer == event->actor && hud->gui->time - self->kill_at < streak_window;
    self->streak = goes_on ? self->streak + 1 : 1;
    self->killer = event->actor;
    self->wreck_at = self->kill_at = hud->gui->time;
    notify(self, hud, streaks[int_min(self->streak, COUNT_OF(streaks)) - 1], GUI_GOLD,
           hud_name(hud, event->subject), short_notice);
}

static void on_event_by_subject(feedback *self, const hud_context *hud, const event *event,
                                const player_controls *controls) {
    bool is_to_another = event->subject != event->actor;
    if (event->type == EVENT_HIT && is_to_another)
        self->hit_at = hud->gui->time;
    else if (event->type == EVENT_EXPLOSION)
        self->wreck_at = hud->gui->time;
    else if (event->type == EVENT_KILL && is_to_another)
        count_kill(self, hud, event);
    else if (event->type == EVENT_ASSIST)
        notify(self, hud, "Assist", GUI_CYAN, hud_name(hud, event->subject), short_notice);
    else if (event->type == EVENT_ACTION)
        self->awaits_cast = false;
    else if (event->type == EVENT_REFUSED && hud->scene->own)
        refuse(self, hud, (refusal)event->detail,
               event->detail == REFUSAL_NO_ROUTE ? controls->ordered_at
                                                 : hud->scene->own->position);
}

static void announce_pickup(feedback *self, const hud_context *hud, int32_t type) {
    bool is_orb = type != PICKUP_HEALTH && type != PICKUP_BOOSTER;
    char detail[sizeof self->notice.detail];
    SDL_snprintf(detail, sizeof detail, "%s%s", pickup_descriptions[type].text,
                 is_orb ? " Charge a shot to release it." : "");
    notify(self, hud, pickup_descriptions[type].title, ui_text_pickup_colour(type), detail,
           type == PICKUP_HEALTH ? short_notice : long_notice);
}

static bool is_in_hazard(const hud_context *hud) {
    const scene_entity *subject = scene_find(hud->scene, hud->subject);
    return subject && scene_hazard_at(hud->scene, subject->position, subject->state.team);
}

static void on_event_to_subject(feedback *self, const hud_context *hud, const event *event) {
    /* A hazard hurts from all round, and an arc would compete with the way out. */
    if (event->type == EVENT_HIT && (event->actor || !is_in_hazard(hud))) {
        self->damage_arcs[self->next_damage_arc].at = hud->gui->time;
        self->damage_arcs[self->next_damage_arc].bearing = radians_of(event->detail) + TURN / 2;
        self->next_damage_arc = (self->next_damage_arc + 1) % DAMAGE_ARCS_MAX;
    } else if (event->type == EVENT_PICKUP && hud->scene->own) {
        announce_pickup(self, hud, event->detail);
    } else if (event->type == EVENT_SPENT && hud->scene->own) {
        notify(self, hud, "Orb spent", GUI_DIM, "Releases and blocks use up its energy.",
               short_notice);
    }
}

/* A walk ends a chase without a word from the server, so a cast that fell just short is silent. */
static void watch_cast(feedback *self, const hud_context *hud, player_controls *controls) {
    if (controls->cast_from_afar) {
        self->cast_at = hud->gui->time;
        self->awaits_cast = true;
    }
    controls->cast_from_afar = false;
    const net_client_status *link = hud_link_status(hud);
    self->awaits_cast &= !hud->scene->head.own.target;
    if (self->awaits_cast &&
        hud->gui->time > self->cast_at + link->round_trip + link->delay + cast_patience)
        deny(self, hud, "Missed", controls->ordered_at);
}

static void watch_chassis(feedback *self, const hud_context *hud) {
    const own_state *own = &hud->scene->head.own;
    int32_t next = own->next_chassis;
    if (self->chassis && self->chassis != next + 1) {
        bool waits = mode_has_score(hud->scene->mode) && next != own->body.chassis;
        char title[64];
        SDL_snprintf(title, sizeof title, "%s%s", waits ? "Next life: " : "", chassis_names[next]);
        notify(self, hud, title, GUI_GOLD, chassis_defs[next]->summary, long_notice);
    }
    self->chassis = next + 1;
}

void feedback_update(feedback *self, const hud_context *hud, player_controls *controls) {
    const scene *scene = hud->scene;
    if (controls->refused)
        refuse(self, hud, controls->refusal, controls->ordered_at);
    controls->refused = false;
    if (scene->own) {
        watch_cast(self, hud, controls);
        watch_chassis(self, hud);
    }
    for (int i = 0; i < scene->event_count; i++) {
        const event *event = &scene->events[i];
        if (event->type == EVENT_WAVE) {
            self->wave_at = hud->gui->time;
            self->wave = event->amount;
        }
        if (hud->subject && event->actor == hud->subject)
            on_event_by_subject(self, hud, event, controls);
        if (hud->subject && event->subject == hud->subject)
            on_event_to_subject(self, hud, event);
    }
}

static void draw_damage_arcs(const feedback *self, const hud_context *hud) {
    point middle = hud_to_screen(hud, hud->scene->own->position);
    float side = hud_cell_size(hud);
    for (int i = 0; i < DAMAGE_ARCS_MAX; i++) {
        gui_context gui = gui_timed(hud->gui, self->damage_arcs[i].at, 0.9);
        if (gui.opacity <= 0)
            continue;
        float bearing = self->damage_arcs[i].bearing;
        float reach = side * (2.6F + 0.4F * gui_ease(&gui, self->damage_arcs[i].at, 0.4));
        point at = point_add(middle, point_polar(bearing, reach));
        gui = gui_faded(&gui, hud_faded_over(hud, rect_around(at, side, side)).opacity);
        gui_marker(&gui, "arc", at, side * 1.5F, bearing, GUI_RED);
    }
}

/* Four small arrows close in on a robot's outline, and leave what is inside it clear. */
static void draw_hit_marker(const hud_context *hud, point at, double start, double seconds,
                            colour tint) {
    gui_context gui = gui_timed(hud->gui, start, seconds);
    float reach = hud_cell_size(hud) * lerp(1.15F, 0.85F, gui_ease(&gui, start, seconds / 2));
    for (int i = 0; gui.opacity > 0 && i < 4; i++) {
        float bearing = TURN * ((float)i + 0.5F) / 4;
        gui_marker(&gui, "arrow", point_add(at, point_polar(bearing, reach)), gui.compact ? 8 : 11,
                   bearing + TURN / 2, tint);
    }
}

rect feedback_draw_notice(const feedback *self, const hud_context *hud, rect room) {
    gui_context gui = gui_timed(hud->gui, self->notice.about == hud->subject ? self->notice.at : 0,
                                self->notice.seconds);
    return hud_notice(HUD_WITH(hud, &gui), room, self->notice.title.text, self->notice.tint,
                      self->notice.detail);
}

static void draw_refusal(const feedback *self, const hud_context *hud) {
    gui_context gui = gui_timed(hud->gui, self->refusal_at, 1.2);
    if (gui.opacity <= 0)
        return;
    float risen = gui_ease(&gui, self->refusal_at, 0.3), side = hud_cell_size(hud);
    point at = hud_to_screen(hud, self->refusal_place);
    if (self->refuses_cell) {
        at = hud_to_screen(hud, point_of(cell_centre(cell_at(point_to_vec2(self->refusal_place)))));
        gui_marker(&gui, "cell", at, side, 0, GUI_RED);
        gui_marker(&gui, "blocked", at, side * lerp(1.5F, 0.8F, risen), 0, GUI_RED);
    }
    at.y += side * 0.6F + 14 * risen;
    hud_tag(&gui, at, (colour){0.7F, 0.12F, 0.12F, 0.95F}, self->refusal);
}

void feedback_draw(const feedback *self, const hud_context *hud, const player_controls *controls) {
    gui_context gui =
        gui_timed(hud->gui, fmax(self->cast_at, self->refuses_cell ? 0 : self->refusal_at), 0.8);
    aiming_draw_reach(HUD_WITH(hud, &gui), controls->action);
    draw_damage_arcs(self, hud);
    draw_refusal(self, hud);
    point pointer = hud_to_screen(hud, controls->pointer);
    draw_hit_marker(hud, pointer, self->hit_at, 0.3, GUI_WHITE);
    draw_hit_marker(hud, pointer, self->wreck_at, 0.6, GUI_RED);
}
