#include "client/ui/social_controls.h"

#include "client/ui/hud/polls.h"
#include "client/ui/input/ping_aim.h"

static hud_context context_of(const social_controls *self) {
    return (hud_context){&self->frontend->gui, self->frontend, *self->client, self->controls->scene,
                         0};
}

static const social_link *link_of(const social_controls *self) {
    static const social_link none;
    return *self->client ? net_client_get_social(*self->client) : &none;
}

static void send(const social_controls *self, const social_message *sent) {
    if (*self->client)
        net_client_send_social(*self->client, sent);
}

static void finish_wheel(const social_controls *self) {
    social_message sent = {.type = SOCIAL_CALLOUT};
    if (callout_wheel_finish(&self->hud->round.wheel, &sent.callout))
        send(self, &sent);
}

void social_controls_open_wheel(const social_controls *self) {
    callout_wheel_begin(&self->hud->round.wheel, self->frontend, ping_aimed(self->controls));
    self->hud->round.wheel.is_open = true;
}

static void answer_poll(const social_controls *self, kick_answer answer) {
    const kick_poll *poll = &link_of(self)->kick;
    if (!poll->may_vote)
        return;
    send(self,
         &(social_message){SOCIAL_KICK_ANSWER, .kick = {poll->number, .answer = (int32_t)answer}});
    sound_play_ui(self->frontend->sound, UI_SOUND_ACCEPT);
}

static bool act_on(const social_controls *self, results_choice choice) {
    if (choice.opens_wheel)
        social_controls_open_wheel(self);
    if (choice.card) {
        send(self, &(social_message){SOCIAL_CARD, .card = choice.card});
        sound_play_ui(self->frontend->sound, UI_SOUND_ACCEPT);
    }
    return choice.is_taken;
}

static bool is_benched(const social_controls *self) {
    return link_of(self)->idle.is_benched && !self->hud->round.results.shows;
}

/* In the results there is nothing to ping, so a tap opens the wheel. */
void social_controls_on_key(void *context, const key_event *event) {
    const social_controls *self = context;
    callout_wheel *wheel = &self->hud->round.wheel;
    if (event->edge == EDGE_DOWN &&
        (event->command == COMMAND_VOTE_YES || event->command == COMMAND_VOTE_NO))
        answer_poll(self, event->command == COMMAND_VOTE_YES ? KICK_YES : KICK_NO);
    if (event->command != COMMAND_PING || !self->controls->scene->own)
        return;
    if (event->edge == EDGE_DOWN && wheel->is_open) {
        finish_wheel(self);
    } else if (event->edge == EDGE_DOWN) {
        callout_wheel_begin(wheel, self->frontend, ping_aimed(self->controls));
        wheel->is_held = true;
    } else if (event->edge == EDGE_UP && wheel->is_held) {
        if (!wheel->is_open && self->hud->round.results.shows)
            social_controls_open_wheel(self);
        else
            finish_wheel(self);
    }
}

bool social_controls_press(social_controls *self, key pressed) {
    callout_wheel *wheel = &self->hud->round.wheel;
    bool chooses =
        pressed == KEY_MOUSE_LEFT || pressed == KEY_PAD_A || pressed == SDL_SCANCODE_SPACE;
    if (wheel->is_open && (pressed == SDL_SCANCODE_ESCAPE || pressed == KEY_PAD_B)) {
        *wheel = (callout_wheel){0};
    } else if (wheel->is_open && chooses && pressed != SDL_SCANCODE_SPACE) {
        finish_wheel(self);
    } else if (is_benched(self) && chooses) {
        net_client_ask_role(*self->client, false);
    } else {
        hud_context hud = context_of(self);
        return act_on(self, results_press(&self->hud->round.results, &hud, pressed));
    }
    return true;
}

static kick_answer answer_at(const social_controls *self, point at) {
    for (kick_answer answer = KICK_YES; answer <= KICK_NO; answer++)
        if (polls_await_answer(&link_of(self)->kick) &&
            rect_contains(polls_button(&self->frontend->gui, answer), at))
            return answer;
    return KICK_UNANSWERED;
}

/* The buttons of the menu, the chat and the like come first. */
static bool wants_finger(const social_controls *self, const finger *finger) {
    const hud_state *hud = self->hud;
    if (hud->chat.open || self->finger)
        return false;
    if (hud->round.wheel.is_open || answer_at(self, finger->at))
        return true;
    for (touch_control each = TOUCH_MENU; each < TOUCH_COUNT; each++)
        if (touch_controls_is_on(&hud->touch, each, finger))
            return false;
    return is_benched(self) || (hud->round.results.shows && finger->at.y < hud->touch.size.y);
}

/* A finger that slides off the wheel still means the slot that it went through. */
static void touch_wheel(const social_controls *self, const finger *finger, finger_phase phase) {
    callout_wheel *wheel = &self->hud->round.wheel;
    bool is_on_wheel = callout_wheel_point(wheel, finger->start);
    callout_wheel_point(wheel, is_on_wheel ? finger->at : wheel->centre);
    if (phase != FINGER_UP)
        return;
    if (!is_on_wheel && !finger->dragged && !self->hud->round.results.shows &&
        rect_contains(self->frontend->gui.view, finger->at))
        send(self,
             &(social_message){SOCIAL_CALLOUT,
                               .callout = ping_at(self->controls->scene,
                                                  frontend_to_cells(self->frontend, finger->at))});
    finish_wheel(self);
}

bool social_controls_touch(social_controls *self, const finger *finger, finger_phase phase) {
    if (phase == FINGER_DOWN && wants_finger(self, finger))
        self->finger = finger;
    if (finger != self->finger)
        return false;
    self->finger = phase == FINGER_DOWN || phase == FINGER_MOVE ? finger : NULL;
    gui_context above_timeline = self->frontend->gui;
    above_timeline.size = self->hud->touch.size;
    hud_context hud = context_of(self);
    hud.gui = &above_timeline;
    if (self->hud->round.wheel.is_open)
        touch_wheel(self, finger, phase);
    else if (phase != FINGER_UP || finger->dragged)
        return true;
    else if (answer_at(self, finger->at))
        answer_poll(self, answer_at(self, finger->at));
    else if (is_benched(self))
        net_client_ask_role(*self->client, false);
    else
        act_on(self, results_point(&self->hud->round.results, &hud, finger->at));
    return true;
}
