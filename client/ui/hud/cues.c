#include "client/ui/hud/cues.h"

static const double streak_window = 4;

static void refuse(cues *shown, const hud_frame *hud, refusal reason, point place) {
    shown->refusal_at = hud->ink->time;
    shown->refused = reason;
    shown->refusal_place = place;
    sound_play_ui(hud->home->mixer, UI_SOUND_DENIED);
}

static void take_own_deed(cues *shown, const hud_frame *hud, const event *event,
                          const pilot *player) {
    double now = hud->ink->time;
    if (event->type == EVENT_HIT) {
        shown->hit_at = now;
    } else if (event->type == EVENT_EXPLOSION) {
        shown->wreck_at = now;
    } else if (event->type == EVENT_KILL && event->subject != event->actor) {
        shown->streak = now - shown->kill_at < streak_window ? shown->streak + 1 : 1;
        shown->wreck_at = shown->kill_at = now;
        shown->victim = hud_person_of(hud, event->subject);
    } else if (event->type == EVENT_REFUSED) {
        refuse(shown, hud, (refusal)event->detail,
               event->detail == REFUSAL_NO_ROUTE ? player->ordered_at : hud->scene->own->position);
    }
}

static void take_own_fate(cues *shown, const hud_frame *hud, const event *event) {
    if (event->type == EVENT_HIT) {
        shown->blows[shown->next_blow].at = hud->ink->time;
        shown->blows[shown->next_blow].bearing = radians_of(event->detail) + TURN / 2;
        shown->next_blow = (shown->next_blow + 1) % BLOWS_MAX;
    } else if (event->type == EVENT_KILL) {
        shown->killer =
            event->detail == CAUSE_ENEMY ? (hud_person){0} : hud_person_of(hud, event->actor);
    } else if (event->type == EVENT_SPAWN) {
        shown->killer = (hud_person){0};
    } else if (event->type == EVENT_PICKUP) {
        shown->pickup_at = hud->ink->time;
        shown->pickup = event->detail;
    }
}

void cues_update(cues *shown, const hud_frame *hud, pilot *player) {
    const scene *scene = hud->scene;
    if (player->refused)
        refuse(shown, hud, player->refusal, player->ordered_at);
    player->refused = false;
    for (int i = 0; i < scene->event_count; i++) {
        const event *event = &scene->events[i];
        if (event->type == EVENT_WAVE) {
            shown->wave_at = hud->ink->time;
            shown->wave = event->amount;
        }
        if (scene->own && event->actor == hud->subject)
            take_own_deed(shown, hud, event, player);
        if (scene->own && event->subject == hud->subject)
            take_own_fate(shown, hud, event);
    }
}

static void draw_blows(const cues *shown, const hud_frame *hud) {
    point middle = hud_place(hud, hud->scene->own->position);
    for (int i = 0; i < BLOWS_MAX; i++) {
        pen ink = pen_passing(hud->ink, shown->blows[i].at, 0.9);
        float bearing = shown->blows[i].bearing;
        float reach = hud_cell_size(hud) * (1.6F + 0.5F * pen_ease(&ink, shown->blows[i].at, 0.4));
        pen_marker(&ink, "arc", point_add(middle, point_polar(bearing, reach)), 64, bearing,
                   INK_RED);
    }
}

static void draw_hit_marker(const cues *shown, const hud_frame *hud, point at) {
    pen hit = pen_passing(hud->ink, shown->hit_at, 0.3);
    pen_marker(&hit, "hit", at, lerp(62, 46, pen_ease(&hit, shown->hit_at, 0.15)), 0, INK_WHITE);
    pen kill = pen_passing(hud->ink, shown->wreck_at, 0.6);
    pen_marker(&kill, "hit", at, lerp(110, 66, pen_ease(&kill, shown->wreck_at, 0.25)), 0, INK_RED);
}

static void draw_kill(const cues *shown, const hud_frame *hud) {
    static const char *const streaks[] = {"DESTROYED", "DOUBLE KILL", "TRIPLE KILL", "RAMPAGE"};
    pen ink = pen_passing(hud->ink, shown->kill_at, 1.8);
    point at = {ink.size.x / 2, ink.size.y * 0.73F};
    pen_ribbon(&ink, rect_around(at, 420, 54), colour_faded(INK_NIGHT, 0.6F));
    pen_image(&ink, "icon", "skull", (point){at.x, at.y - 42},
              lerp(64, 32, pen_ease(&ink, shown->kill_at, 0.3)), INK_RED);
    pen_text(&ink, (point){at.x, at.y - 13}, bold(TEXT_SMALL, INK_GOLD, ALIGN_CENTRE), "%s",
             streaks[int_clamp(shown->streak - 1, 0, COUNT_OF(streaks) - 1)]);
    pen_text(&ink, (point){at.x, at.y + 9}, bold(TEXT_LARGE, shown->victim.paint, ALIGN_CENTRE),
             "%s", shown->victim.name);
}

static void draw_pickup(const cues *shown, const hud_frame *hud) {
    pen ink = pen_passing(hud->ink, shown->pickup_at, shown->pickup == PICKUP_HEALTH ? 1.2 : 3.5);
    const description *taken = &pickup_descriptions[shown->pickup];
    bool is_orb = shown->pickup != PICKUP_HEALTH && shown->pickup != PICKUP_BOOSTER;
    point at = {ink.size.x / 2, ink.size.y - 104 - 10 * pen_ease(&ink, shown->pickup_at, 0.3)};
    pen_ribbon(&ink, rect_around(at, 620, 44), colour_faded(INK_NIGHT, 0.6F));
    pen_text(&ink, (point){at.x, at.y - 10},
             bold(TEXT_BODY, words_pickup_colour(shown->pickup), ALIGN_CENTRE), "%s",
             words_in_capitals(taken->title).text);
    pen_text(&ink, (point){at.x, at.y + 10}, plain(TEXT_SMALL, INK_WHITE, ALIGN_CENTRE), "%s%s",
             taken->text, is_orb ? " Charge a shot to release it." : "");
}

static void draw_refusal(const cues *shown, const hud_frame *hud) {
    static const char *const reasons[REFUSAL_COUNT] = {[REFUSAL_NO_ROUTE] = "No way there",
                                                       [REFUSAL_NO_TARGET] = "No target",
                                                       [REFUSAL_COOLDOWN] = "Recharging",
                                                       [REFUSAL_COUNTERED] = "Countered!"};
    pen ink = pen_passing(hud->ink, shown->refusal_at, 1.2);
    float risen = pen_ease(&ink, shown->refusal_at, 0.3), side = hud_cell_size(hud);
    point at = hud_place(hud, shown->refusal_place);
    if (shown->refused == REFUSAL_NO_ROUTE) {
        at = hud_place(hud, point_of(cell_centre(cell_at(point_to_vec2(shown->refusal_place)))));
        pen_marker(&ink, "cell", at, side, 0, INK_RED);
        pen_marker(&ink, "blocked", at, side * lerp(1.5F, 0.8F, risen), 0, INK_RED);
    }
    text_style style = bold(TEXT_SMALL, INK_WHITE, ALIGN_CENTRE);
    at.y += side * 0.6F + 14 * risen;
    pen_panel(&ink, "fill",
              rect_around(at, pen_width(&ink, style, reasons[shown->refused]) + 16, 20),
              (colour){0.7F, 0.12F, 0.12F, 0.95F});
    pen_text(&ink, at, style, "%s", reasons[shown->refused]);
}

void cues_draw(const cues *shown, const hud_frame *hud, const pilot *player) {
    draw_blows(shown, hud);
    draw_kill(shown, hud);
    draw_pickup(shown, hud);
    draw_refusal(shown, hud);
    draw_hit_marker(shown, hud, hud_place(hud, player->pointer));
}
