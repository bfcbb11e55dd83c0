#include "client/ui/hud/kill_feed.h"

#include "client/ui/hud/module_tray.h"

enum { LINE_HEIGHT = 28, NAME_ROOM = 104, SECONDS_SHOWN = 6 };

/* A large match has more kills than anyone could read, so the feed shows a sample. */
static bool is_rushed(const kill_feed *self, double now) {
    double oldest = self->lines[KILL_FEED_LINES - 1].at;
    return oldest > 0 && now - oldest < SECONDS_SHOWN / 2.0 && now - self->lines[0].at < 0.7;
}

/* These are for a death that nobody is blamed for. */
static const char *const mishaps[CAUSE_COUNT] = {[CAUSE_PIT] = "fell",
                                                 [CAUSE_BARREL] = "blew up",
                                                 [CAUSE_VACUUM] = "was vented",
                                                 [CAUSE_BASE] = "trespassed",
                                                 [CAUSE_HAZARD] = "perished"};

static void add_line(kill_feed *self, const hud_context *hud, const event *event) {
    kill_feed_line line = {.at = hud->gui->time,
                           .subject = hud_character_in(hud, event->subject, event->subject_team)};
    if (event->type == EVENT_KILL) {
        line.icon = cause_names[event->detail];
        line.own = hud->subject && (event->actor == hud->subject || event->subject == hud->subject);
        if (event->detail != CAUSE_ENEMY && event->actor && event->actor != event->subject)
            line.actor = hud_character_in(hud, event->actor, event->actor_team);
        else
            line.verb = mishaps[event->detail];
    } else if (event->type == EVENT_REVIVE) {
        line.icon = "health";
        line.own = hud->subject && (event->actor == hud->subject || event->subject == hud->subject);
        line.actor = hud_character_of(hud, event->actor);
    } else if (event->type == EVENT_MODULE) {
        line.is_module = true;
        line.module = (module_id)event->detail;
        line.verb = module_defs[event->detail].title;
        line.own = event->subject == hud->subject;
    } else {
        line.verb = event->type == EVENT_JOIN ? "joined" : "left";
    }
    if (!line.own && is_rushed(self, line.at))
        return;
    memmove(&self->lines[1], &self->lines[0], sizeof self->lines - sizeof line);
    self->lines[0] = line;
}

void kill_feed_update(kill_feed *self, const hud_context *hud) {
    for (int i = 0; i < hud->scene->event_count; i++) {
        const event *event = &hud->scene->events[i];
        bool is_traffic = event->type == EVENT_JOIN || event->type == EVENT_LEAVE;
        bool has_name = *scene_name(hud->scene, event->subject);
        if (event->type == EVENT_KILL || event->type == EVENT_REVIVE ||
            event->type == EVENT_MODULE ||
            (is_traffic && has_name && event->subject != hud->subject))
            add_line(self, hud, event);
    }
}

/* Draws leftwards from `at`, with the team's shape in front, and returns the width. */
static float draw_name(const gui_context *gui, point at, float size, float room,
                       const hud_character *who) {
    float badge = *who->name && who->has_shape ? size + 2 : 0;
    float width =
        gui_text_within(gui, at, bold(size, who->paint, ALIGN_RIGHT), room - badge, who->name);
    if (badge > 0)
        gui_marker(gui, palette_team_shape(who->team), (point){at.x - width - badge / 2 - 1, at.y},
                   size - 1, 0, who->paint);
    return width + badge;
}

/* Draws from right to left, and returns where the line begins. */
static float draw_words(const gui_context *gui, point at, float name_room,
                        const kill_feed_line *line) {
    float size = gui->compact ? 12 : TEXT_SMALL;
    if (line->verb)
        at.x -= 5 + gui_text(gui, at, plain(size, GUI_DIM, ALIGN_RIGHT), "%s", line->verb);
    at.x -= draw_name(gui, at, size, name_room, &line->subject);
    if (line->icon || line->is_module) {
        float reach = gui->compact ? 12 : 18;
        point middle = {at.x - reach, at.y};
        if (line->is_module)
            module_icon_draw(gui, line->module, middle, size + 6);
        else
            gui_image(gui, "icon", line->icon, middle, size + 6, GUI_WHITE);
        at.x -= reach + (*line->actor.name ? reach : 10);
    }
    return at.x - draw_name(gui, at, size, name_room, &line->actor);
}

static void draw_lines(const kill_feed *self, const hud_context *hud, rect room, int count,
                       float name_room) {
    const gui_context *screen = hud->gui;
    float pushed = gui_ease(screen, self->lines[0].at, 0.25);
    for (int i = 0; i < count; i++) {
        const kill_feed_line *line = &self->lines[i];
        gui_context gui = gui_timed(screen, line->at, SECONDS_SHOWN),
                    invisible = gui_faded(&gui, 0);
        if (gui.opacity <= 0)
            break;
        point end = {rect_right(room) - 10 + 60 * (1 - gui_ease(&gui, line->at, 0.25)),
                     room.y + 12 + room.height / (float)count * fmaxf((float)i - 1 + pushed, 0)};
        float start = draw_words(&invisible, end, name_room, line);
        rect plate = {start - 10, end.y - 12, end.x - start + 20, 24};
        gui = gui_faded(&gui, hud_faded_over(hud, plate).opacity);
        gui_panel(&gui, "fill", plate, colour_faded(GUI_NIGHT, 0.75F));
        if (line->own)
            gui_panel(&gui, "frame", plate, GUI_GOLD);
        draw_words(&gui, end, name_room, line);
    }
}

void kill_feed_draw(const kill_feed *self, const hud_context *hud, float top) {
    rect room = {0, top, hud->gui->size.x - HUD_MARGIN, KILL_FEED_LINES * LINE_HEIGHT};
    draw_lines(self, hud, room, KILL_FEED_LINES, NAME_ROOM);
}

void kill_feed_draw_within(const kill_feed *self, const hud_context *hud, rect room) {
    draw_lines(self, hud, room, int_min((int)(room.height / FEED_LINE), KILL_FEED_LINES),
               (room.width - 44) / 2);
}
