#include "client/ui/hud/feed.h"

enum { LINE_HEIGHT = 28, NAME_ROOM = 104, SECONDS_SHOWN = 6 };

static const char *const cause_icons[CAUSE_COUNT] = {
    [CAUSE_BLASTER] = "blaster",   [CAUSE_CHARGED] = "charged",     [CAUSE_KILL] = "kill",
    [CAUSE_DRAIN] = "drain",       [CAUSE_LIGHTNING] = "lightning", [CAUSE_RAPID] = "rapid",
    [CAUSE_MAGNETIC] = "magnetic", [CAUSE_MISSILE] = "missile",     [CAUSE_ENEMY] = "enemy"};

/* A large match has more kills than anyone could read, so the feed shows a sample. */
static bool is_rushed(const feed *shown, double now) {
    double oldest = shown->lines[FEED_LINES - 1].at;
    return oldest > 0 && now - oldest < SECONDS_SHOWN / 2.0 && now - shown->lines[0].at < 0.7;
}

static void add_line(feed *shown, const hud_frame *hud, const event *event) {
    feed_line line = {.at = hud->ink->time, .subject = hud_person_of(hud, event->subject)};
    if (event->type == EVENT_KILL) {
        line.icon = cause_icons[event->detail];
        line.own = hud->subject && (event->actor == hud->subject || event->subject == hud->subject);
        if (event->detail != CAUSE_ENEMY)
            line.actor = hud_person_of(hud, event->actor);
    } else {
        line.verb = event->type == EVENT_JOIN ? "joined" : "left";
    }
    if (!line.own && is_rushed(shown, line.at))
        return;
    memmove(&shown->lines[1], &shown->lines[0], sizeof shown->lines - sizeof line);
    shown->lines[0] = line;
}

void feed_update(feed *shown, const hud_frame *hud) {
    for (int i = 0; i < hud->scene->event_count; i++) {
        const event *event = &hud->scene->events[i];
        bool is_traffic = event->type == EVENT_JOIN || event->type == EVENT_LEAVE;
        bool has_name = *scene_name(hud->scene, event->subject);
        if (event->type == EVENT_KILL || (is_traffic && has_name && event->subject != hud->subject))
            add_line(shown, hud, event);
    }
}

/* From right to left. Returns where it ends. */
static float draw_words(const pen *ink, point at, const feed_line *line) {
    if (line->verb)
        at.x -= 5 + pen_text(ink, at, plain(TEXT_SMALL, INK_DIM, ALIGN_RIGHT), "%s", line->verb);
    at.x -= pen_text_within(ink, at, bold(TEXT_SMALL, line->subject.paint, ALIGN_RIGHT), NAME_ROOM,
                            line->subject.name);
    if (line->icon) {
        pen_image(ink, "icon", line->icon, (point){at.x - 18, at.y}, 20, INK_WHITE);
        at.x -= *line->actor.name ? 36 : 28;
    }
    return at.x - pen_text_within(ink, at, bold(TEXT_SMALL, line->actor.paint, ALIGN_RIGHT),
                                  NAME_ROOM, line->actor.name);
}

void feed_draw(const feed *shown, const hud_frame *hud) {
    float pushed = pen_ease(hud->ink, shown->lines[0].at, 0.25);
    for (int i = 0; i < FEED_LINES; i++) {
        const feed_line *line = &shown->lines[i];
        pen ink = pen_passing(hud->ink, line->at, SECONDS_SHOWN), unseen = pen_faded(&ink, 0);
        if (ink.opacity <= 0)
            break;
        point end = {ink.size.x - HUD_MARGIN - 10 + 60 * (1 - pen_ease(&ink, line->at, 0.25)),
                     HUD_MARGIN + 12 + LINE_HEIGHT * fmaxf((float)i - 1 + pushed, 0)};
        float start = draw_words(&unseen, end, line);
        rect plate = {start - 10, end.y - 12, end.x - start + 20, 24};
        pen_panel(&ink, "fill", plate, colour_faded(INK_NIGHT, 0.75F));
        if (line->own)
            pen_panel(&ink, "frame", plate, INK_GOLD);
        draw_words(&ink, end, line);
    }
}
