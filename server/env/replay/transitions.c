#include "server/env/replay/transitions.h"

#include <string.h>

#include "common/ai/observer.h"
#include "server/env/lag.h"
#include "server/env/replay/step_input.h"
#include "server/env/settings.h"

/* These bound the work that a faulty file can ask for, and keep a tally from overflowing. */
enum { EVENTS_MAX = 8192, OWN_EVENTS_MAX = 1024 };

typedef struct follower {
    entity_id id;
    bool is_present; /* It is in the last frame, which has `rows`. */
    player_in_frame rows;
    bool is_scheduled; /* Its next observation is due a step after `open.tick`. */

    /* A transition is open from its observation until the next, when its reward is known. */
    bool is_open;
    orbyard_transition open;
    orbyard_grid grid;
    orbyard_features features;
    step_input input;
    tally_marks marks;
} follower;

struct transitions {
    orbyard_replay_buffers out;
    int filled, frame_skip;
    extra_list extras;      /* These are the caller's arrays. */
    extra_list open_extras; /* These have a place for each follower. */
    observer observer;

    const replay_frame *frame; /* It is the last to have arrived, or NULL. */
    const replay_chapter *chapter;
    bool has_view;
    view everything, lagged;
    lag_history history;
    LIST(event) events; /* These have happened since the last snapshot. */

    follower *followers;
    int count;
};

static bool check_sizes(int players, int frame_skip, const orbyard_replay_buffers *out,
                        problem *why) {
    if (frame_skip < 1 || frame_skip > FRAME_SKIP_MAX)
        return FAIL(why, "frame_skip is %d, and must be from 1 to %d", frame_skip, FRAME_SKIP_MAX);
    return (out && out->transitions && out->capacity >= players) ||
           FAIL(why, "the buffers must have room for a transition of each player");
}

transitions *transitions_create(int players, const char *const *settings, int frame_skip,
                                const orbyard_replay_buffers *out, problem *why) {
    transitions *self = NEW(transitions);
    if (!check_sizes(players, frame_skip, out, why) ||
        !policy_settings_read(&self->observer.settings, settings, why) ||
        !extras_read(&self->extras, out->extras, out->extra_count, why)) {
        free(self);
        return NULL;
    }
    self->out = *out;
    self->frame_skip = frame_skip;
    self->followers = NEW_ARRAY(follower, players);
    self->count = players;
    self->open_extras = self->extras;
    for (int i = 0; i < self->extras.count; i++)
        self->open_extras.items[i].data =
            memory_zeroed((size_t)players, self->extras.items[i].size);
    return self;
}

void transitions_destroy(transitions *self) {
    if (!self)
        return;
    for (int i = 0; i < self->open_extras.count; i++)
        free(self->open_extras.items[i].data);
    observer_free(&self->observer);
    view_free(&self->everything);
    view_free(&self->lagged);
    lag_history_free(&self->history);
    free(self->events.items);
    free(self->followers);
    free(self);
}

bool transitions_have_room(const transitions *self) {
    return self->out.capacity - self->filled >= self->count;
}

int transitions_take(transitions *self) {
    int filled = self->filled;
    self->filled = 0;
    return filled;
}

static void emit(transitions *self, follower *player) {
    if (!player->is_open)
        return;
    size_t row = (size_t)self->filled++, number = (size_t)player->open.player;
    player->is_open = false;
    player->open.action = step_input_action(&player->input, self->observer.settings.actions);
    self->out.transitions[row] = player->open;
    if (self->out.grids)
        self->out.grids[row] = player->grid;
    if (self->out.features)
        self->out.features[row] = player->features;
    for (int i = 0; i < self->extras.count; i++) {
        size_t size = self->extras.items[i].size;
        memcpy(self->extras.items[i].data + row * size,
               self->open_extras.items[i].data + number * size, size);
    }
}

/* Observing */

static view *everything(transitions *self) {
    if (!self->has_view)
        frame_view_everything(self->frame, self->chapter, &self->everything);
    self->has_view = true;
    return &self->everything;
}

/* A client's `rewind` counts from the tick of its input, which is one after the observation's. */
static int32_t lag_of(const player_in_frame *rows) {
    if (rows->player->is_agent || !rows->input)
        return rows->player->lag;
    return int_max(rows->input->controls.rewind - 1, 0);
}

static void observe(transitions *self, follower *player, int32_t lag) {
    view *seen = everything(self);
    int number = (int)(player - self->followers);
    seen->own = frame_own_state(&player->rows, seen);
    if (lag > 0 && self->history.ticks.count > 0) {
        lag_history_view(&self->history, seen, lag, &self->lagged);
        seen = &self->lagged;
    }
    policy_targets targets = observer_encode(
        &self->observer, seen, self->out.grids ? &player->grid : NULL, &player->features);
    if (self->extras.count > 0)
        observer_encode_extras(&self->observer, seen, &self->open_extras, number);
    step_input_begin(&player->input, seen, &targets);
    player->open = (orbyard_transition){.player = number, .tick = self->frame->head.tick};
    player->is_open = player->is_scheduled = true;
}

/* Only an agent in training is shown every tick. */
static bool is_shown(const follower *player, int32_t tick) {
    return player->rows.player->is_agent || tick % TICKS_PER_SNAPSHOT == 0;
}

static bool is_due(const transitions *self, const follower *player) {
    int32_t tick = self->frame->head.tick, since = tick - player->open.tick;
    return is_shown(player, tick) &&
           (!player->is_scheduled || since < 0 || since >= self->frame_skip);
}

static bool follows_last_frame(const transitions *self, const replay_frame *frame) {
    return self->frame && !frame->head.restarts &&
           frame->head.tick == self->frame->head.tick + !frame->is_still;
}

/* A live policy keeps its schedule from one round to the next, but an agent starts each afresh. */
static void end_trajectory(follower *player, bool keeps_schedule) {
    player->open.last = true;
    player->is_scheduled &= keeps_schedule;
    player->input.walks = false;
    player->marks = (tally_marks){0};
}

void transitions_act(transitions *self, const replay_frame *frame, const entity_id *ids) {
    bool is_continuous = follows_last_frame(self, frame);
    for (int i = 0; i < self->count; i++) {
        follower *player = &self->followers[i];
        player_in_frame rows = {0};
        bool is_present = frame_find_player(frame, ids[i], &rows);
        if (!is_present || !player->is_present || ids[i] != player->id || !is_continuous) {
            end_trajectory(player, is_present && frame->head.restarts && !rows.player->is_agent);
        } else if (rows.input) {
            if (is_due(self, player)) {
                emit(self, player);
                observe(self, player, lag_of(&rows));
            }
            if (player->is_open && !player->open.last)
                step_input_add(&player->input, &rows);
        }
        player->id = ids[i];
        player->is_present = is_present;
        player->rows = rows;
    }
    if (!is_continuous)
        self->history.ticks.count = self->history.states.count = self->events.count = 0;
}

/* Rewarding */

static void add_reward(const transitions *self, follower *player, const tally *counted) {
    if (tally_is_empty(counted))
        return;
    reward_weights weights =
        reward_weights_for(self->observer.settings.rewards, &self->chapter->mode);
    player->open.reward += tally_reward(counted, &weights);
}

static void count_as_trained(const transitions *self, follower *player) {
    const replay_tally *stored = player->rows.tally;
    if (!stored)
        return;
    tally counted;
    memcpy(counted.parts, stored->parts, sizeof counted.parts);
    player->open.terminated |= stored->terminated;
    add_reward(self, player, &counted);
}

/* A client is told of all its kills, but of its other events only in its event area. */
static void count_events(const transitions *self, const view *view, tally *counted) {
    entity_id id = view->own.standing.id;
    viewpoint viewpoint = view_viewpoint(view);
    box area = viewpoint_event_area(&viewpoint, view->rules);
    for (int i = 0, own = 0; i < self->events.count && own < OWN_EVENTS_MAX; i++) {
        const event *event = &self->events.items[i];
        own += event->actor == id || event->subject == id;
        if (event->type == EVENT_KILL || box_contains(area, event->position))
            tally_event(counted, id, event);
    }
}

/* Like a live policy, it is rewarded once a view, so that the sums round in the same way. */
static void count_as_live(transitions *self, follower *player) {
    view *all = everything(self);
    all->own = frame_own_state(&player->rows, all);
    tally counted = {0};
    count_events(self, all, &counted);
    bool was_playing = player->marks.standing.id && !player->marks.has_ended;
    tally_match(&counted, &player->marks, all->mode, &all->match, &all->own);
    player->open.terminated |= was_playing && player->marks.has_ended;
    add_reward(self, player, &counted);
}

void transitions_arrive(transitions *self, const replay_frame *frame,
                        const replay_chapter *chapter) {
    self->frame = frame;
    self->chapter = chapter;
    self->has_view = false;
    bool has_snapshot = frame->head.tick % TICKS_PER_SNAPSHOT == 0;
    for (int i = 0; !frame->is_still && i < frame->events.count && self->events.count < EVENTS_MAX;
         i++)
        LIST_PUSH(self->events, frame->events.items[i]);
    int32_t kept_ticks = 0;
    for (follower *player = self->followers; player < self->followers + self->count; player++) {
        if (!player->is_present)
            continue;
        if (player->rows.player->is_agent)
            count_as_trained(self, player);
        else if (has_snapshot)
            count_as_live(self, player);
        if (lag_of(&player->rows) > 0) /* A client's lag may grow at any tick. */
            kept_ticks = int_max(kept_ticks, int_max(lag_of(&player->rows), REWIND_TICKS_MAX));
    }
    if (has_snapshot)
        self->events.count = 0;
    if (kept_ticks == 0)
        self->history.ticks.count = self->history.states.count = 0;
    else if (!frame->is_still || self->history.ticks.count == 0)
        lag_history_add(&self->history, everything(self), kept_ticks);
}

void transitions_finish(transitions *self, bool is_cut) {
    for (follower *player = self->followers; player < self->followers + self->count; player++) {
        player->is_open &= !is_cut || player->open.last;
        player->open.last = true;
        emit(self, player);
    }
}
