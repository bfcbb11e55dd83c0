#include "client/ui/hud/polls.h"

enum { WIDTH = 250, PHONE_WIDTH = 200, HEAD = 56, PHONE_HEAD = 46, HINTS = 30 };

void polls_update(polls *self, const hud_context *hud) {
    if (!hud->client)
        return;
    const social_link *social = net_client_get_social(hud->client);
    polls now = {polls_await_answer(&social->kick) ? social->kick.number : self->kick_number,
                 social->idle.seconds_left > 0};
    if (now.kick_number != self->kick_number || (now.is_warned && !self->is_warned))
        sound_play_ui(hud->frontend->sound, UI_SOUND_PING_HELP);
    *self = now;
}

static rect head_of(const gui_context *gui) {
    if (!gui->compact)
        return (rect){gui->size.x - HUD_MARGIN - WIDTH, gui->size.y * 0.36F, WIDTH, HEAD};
    float top = is_portrait(gui->size) ? fminf(rect_bottom(gui->view), gui->size.y / 2) + 6
                                       : 2 * TOUCH_MARGIN + FINGER;
    return (rect){gui->size.x - TOUCH_MARGIN - PHONE_WIDTH, top, PHONE_WIDTH, PHONE_HEAD};
}

rect polls_button(const gui_context *gui, kick_answer answer) {
    rect head = head_of(gui);
    float width = head.width / 2 - 6;
    return (rect){head.x + 6 + (answer == KICK_NO ? width : 0), rect_bottom(head) - 4, width,
                  FINGER};
}

static void draw_answers(const hud_context *hud, rect head) {
    point at = {head.x + 14, rect_bottom(head) + HINTS / 2.0F - 5};
    if (hud->frontend->devices.on_touch) {
        gui_text_button(hud->gui, polls_button(hud->gui, KICK_YES), "KICK", false);
        gui_text_button(hud->gui, polls_button(hud->gui, KICK_NO), "KEEP", false);
    } else if (hud->frontend->devices.on_pad) {
        hud_hint(hud, at, COMMAND_PAUSE, "Vote under Players");
    } else {
        at.x += hud_hint(hud, at, COMMAND_VOTE_YES, "Kick");
        hud_hint(hud, at, COMMAND_VOTE_NO, "Keep");
    }
}

static void draw_kick_poll(const hud_context *hud, const kick_poll *poll) {
    const gui_context *gui = hud->gui;
    rect head = head_of(gui), plate = head;
    if (polls_await_answer(poll))
        plate.height += hud->frontend->devices.on_touch ? FINGER : HINTS;
    gui_panel(gui, "fill", plate, GUI_NIGHT);
    gui_panel(gui, "frame", plate, polls_await_answer(poll) ? GUI_GOLD : GUI_FAINT);
    long_text line;
    SDL_snprintf(line.text, sizeof line.text, "Kick %s?", poll->target);
    gui_text_within(gui, (point){head.x + 14, head.y + head.height * 0.34F},
                    bold(gui->compact ? 15 : TEXT_BODY, GUI_WHITE, ALIGN_LEFT), head.width - 60,
                    line.text);
    gui_text(gui, (point){rect_right(head) - 14, head.y + head.height * 0.34F},
             bold(TEXT_SMALL, GUI_GOLD, ALIGN_RIGHT), "%d", poll->seconds_left);
    SDL_snprintf(line.text, sizeof line.text, "%d of %d connections  ·  by %s", poll->yes,
                 poll->needed, poll->caller);
    gui_text_within(gui, (point){head.x + 14, head.y + head.height * 0.7F},
                    plain(12, GUI_DIM, ALIGN_LEFT), head.width - 24, line.text);
    if (polls_await_answer(poll))
        draw_answers(hud, head);
}

static void draw_idle_notice(const hud_context *hud, const idle_notice *idle) {
    const devices *devices = &hud->frontend->devices;
    const gui_context *gui = hud->gui;
    long_text detail;
    if (idle->is_benched)
        SDL_snprintf(detail.text, sizeof detail.text, "You were away. %s to play again.",
                     devices->on_touch ? "Tap"
                     : devices->on_pad ? "Press A"
                                       : "Click or press Space");
    else
        SDL_snprintf(detail.text, sizeof detail.text,
                     "Move or fire, or you become a spectator in %d", idle->seconds_left);
    gui_headline(gui, gui->view.y + gui->view.height * 0.32F,
                 idle->is_benched ? "WATCHING" : "STILL THERE?", GUI_GOLD, detail.text);
}

void polls_draw(const hud_context *hud) {
    if (!hud->client)
        return;
    const social_link *social = net_client_get_social(hud->client);
    if (social->kick.number)
        draw_kick_poll(hud, &social->kick);
    if (social->idle.seconds_left ||
        (social->idle.is_benched && hud->scene->head.match.phase != PHASE_RESULTS))
        draw_idle_notice(hud, &social->idle);
}
