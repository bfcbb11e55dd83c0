/* The world steps by the clock, and whatever a client does takes effect as it arrives. */
#include "server/core/pacing/pacing.h"

static const double tick_seconds = 1.0 / TICK_HZ;
/* A longer stall is written off, so that nobody sees it played back at speed. */
static const double catch_up_seconds = 0.25;

typedef struct real_time {
    pacing base;
    bool hurries_when_empty;
    double due; /* When the tick that has just run was due, or 0 if none has kept to the clock. */
} real_time;

static session_clock read_clock(const pacing *self, double now) {
    (void)self;
    return (session_clock){now, now, now};
}

static bool prepare_step(pacing *self) {
    return !pause_holds(self->pause);
}

static void send_snapshots(pacing *self, snapshot_sender *sender) {
    (void)self;
    snapshot_sender_send(sender);
}

static pacing_wait schedule(pacing *base, double began, double ended) {
    real_time *self = (real_time *)base;
    if (self->hurries_when_empty && base->sessions->all.count == 0 && !base->pause->paused) {
        self->due = 0;
        return (pacing_wait){.until = ended};
    }
    self->due = (self->due > 0 ? self->due : began) + tick_seconds;
    bool was_late = ended > self->due;
    if (ended > self->due + catch_up_seconds)
        self->due = ended;
    return (pacing_wait){self->due, .was_late = was_late};
}

static void enter(pacing *self, session *session) {
    sessions_enter_world(self->sessions, session);
}

static void leave(pacing *self, session *session) {
    sessions_leave_world(self->sessions, session);
}

static void say(pacing *self, session *speaker, const message_chat *said) {
    chat_relay(self->chat, speaker, said);
}

/* In real time the server asks for no answers. */
static bool take_answer(pacing *self, session *session, const message *answer) {
    (void)self, (void)session, (void)answer;
    return false;
}

static void destroy(pacing *self) {
    free(self);
}

static pacing *create(chat_room *chat, const pause_state *pause, bool hurries_when_empty) {
    static const pacing_hooks hooks = {.read_clock = read_clock,
                                       .prepare_step = prepare_step,
                                       .send_snapshots = send_snapshots,
                                       .schedule = schedule,
                                       .enter = enter,
                                       .leave = leave,
                                       .say = say,
                                       .take_answer = take_answer,
                                       .destroy = destroy};
    real_time *self = NEW(real_time);
    self->base = (pacing){&hooks, chat->sessions, chat, pause};
    self->hurries_when_empty = hurries_when_empty;
    return &self->base;
}

pacing *pacing_create_real_time(chat_room *chat, const pause_state *pause) {
    return create(chat, pause, false);
}

pacing *pacing_create_unpaced(chat_room *chat, const pause_state *pause) {
    return create(chat, pause, true);
}
