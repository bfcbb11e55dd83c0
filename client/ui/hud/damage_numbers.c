#include "client/ui/hud/damage_numbers.h"

/* This outlasts the pause between two shots of any gun. */
static const double shown_seconds = 1.2;

/* Returns the number that an event adds to, or else the oldest one, made anew. */
static damage_number *number_for(damage_numbers *self, const event *event, double now) {
    bool mends = event->type == EVENT_MEND;
    damage_number *oldest = self->all;
    for (damage_number *each = self->all; each < self->all + DAMAGE_NUMBERS_MAX; each++) {
        if (each->subject == event->subject && each->mends == mends &&
            now < each->at + shown_seconds)
            return each;
        oldest = each->at < oldest->at ? each : oldest;
    }
    *oldest = (damage_number){event->subject, mends, .place = point_of(event->position)};
    return oldest;
}

void damage_numbers_update(damage_numbers *self, const hud_context *hud) {
    const scene *scene = hud->scene;
    double now = hud->gui->time;
    for (int i = 0; hud->subject && i < scene->event_count; i++) {
        const event *event = &scene->events[i];
        if ((event->type != EVENT_HIT && event->type != EVENT_MEND) || event->amount <= 0 ||
            (event->actor != hud->subject && event->subject != hud->subject))
            continue;
        damage_number *number = number_for(self, event, now);
        number->amount = int_min(number->amount + int_min(event->amount, SCORE_MAX), SCORE_MAX);
        number->at = now;
    }
    for (damage_number *each = self->all; each < self->all + DAMAGE_NUMBERS_MAX; each++) {
        const scene_entity *seen =
            now < each->at + shown_seconds ? scene_find(scene, each->subject) : NULL;
        if (seen)
            each->place = seen->position;
    }
}

/* A number stands beside its robot, on the side away from the fight, and so covers neither. */
static void draw_number(const hud_context *hud, const damage_number *number,
                        const scene_entity *viewer) {
    double age = hud->gui->time - number->at;
    bool is_own = number->subject == hud->subject;
    float way = is_own ? (viewer && cosf(viewer->heading) < 0 ? 1.0F : -1.0F)
                       : (viewer && number->place.x < viewer->position.x ? -1.0F : 1.0F);
    point at = hud_to_screen(
        hud, point_add(number->place, (point){0.8F * way, number->mends ? 0.3F : -0.35F}));
    if (age >= shown_seconds || !hud_is_in_view(hud, at))
        return;
    gui_context gui = gui_faded(hud->gui, fminf((float)(shown_seconds - age) * 3, 1));
    bool is_heavy = number->amount * 2 >= hud->scene->rules->health;
    colour tint = number->mends ? GUI_GREEN
                  : is_own      ? colour_mix(GUI_RED, GUI_WHITE, 0.25F)
                  : is_heavy    ? GUI_GOLD
                                : GUI_WHITE;
    float size = (hud->gui->compact ? 14.0F : 17.0F) + (is_heavy && !is_own ? 3.0F : 0) +
                 (age < 0.08 ? 3.0F : 0);
    text_style style = {size, GUI_NIGHT, way > 0 ? ALIGN_LEFT : ALIGN_RIGHT, .bold = true};
    const char *sign = number->mends ? "+" : is_own ? "–" : "";
    at.y -= 8 * (float)(age * age);
    for (int i = 0; i < 4; i++)
        gui_text(&gui, point_add(at, point_polar(TURN * ((float)i + 0.5F) / 4, 1.5F)), style,
                 "%s%d", sign, number->amount);
    style.tint = tint;
    gui_text(&gui, at, style, "%s%d", sign, number->amount);
}

void damage_numbers_draw(const damage_numbers *self, const hud_context *hud) {
    const scene_entity *viewer = scene_find(hud->scene, hud->subject);
    for (int i = 0; i < DAMAGE_NUMBERS_MAX; i++)
        if (self->all[i].amount > 0)
            draw_number(hud, &self->all[i], viewer);
}
