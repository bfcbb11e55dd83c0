#include "client/profile/tracker.h"

#include <string.h>

#include "common/base/text.h"

const char *const round_flaw_texts[FLAW_COUNT] = {
    [FLAW_LATE_WAVE] = "Not in your profile: the run began after wave 1",
    [FLAW_ALTERED] = "Not in your profile: the rules were changed",
    [FLAW_NO_RIVAL] = "Not in your profile: you had no rival",
    [FLAW_IDLE] = "Not in your profile: you took too little part",
    [FLAW_BRIEF] = "Not in your profile: you played too little of it",
    [FLAW_BRIEF_WIN] = "No win in your profile: the contest was too short"};

static bool is_contested(const scene *scene) {
    return mode_is_cooperative(scene->mode) || scene->head.match.players > 1;
}

/* Returns what keeps the round from earning anything just now. */
static round_flaw flaw_of(const tracker *self, const scene *scene) {
    if (scene->head.match.altered)
        return scene->mode->counters & COUNTER_WAVES && scene->rules->first_wave > 1
                   ? FLAW_LATE_WAVE
                   : FLAW_ALTERED;
    if (self->contested == 0 && !is_contested(scene))
        return FLAW_NO_RIVAL;
    return self->has_acted ? FLAW_NONE : FLAW_IDLE;
}

static bool is_mostly_idle(const tracker *self) {
    return 2 * self->idle > self->played;
}

static void count_kill(tracker *self, const event *kill, int32_t metrics[]) {
    if (kill->subject == self->standing.id) {
        metrics[METRIC_DEATHS]++;
        self->streak = 0;
    } else if (kill->actor == self->standing.id) {
        metrics[METRIC_KILLS]++;
        metrics[METRIC_BEST_STREAK] = int_max(metrics[METRIC_BEST_STREAK], ++self->streak);
        metrics[METRIC_PIT_KILLS] += kill->detail == CAUSE_PIT;
        metrics[METRIC_BARREL_KILLS] += kill->detail == CAUSE_BARREL;
        metrics[METRIC_FINISHERS] += kill->detail == CAUSE_KILL;
    }
}

static void count_event(tracker *self, const event *event, int32_t metrics[]) {
    if (event->type == EVENT_KILL)
        count_kill(self, event, metrics);
    if (event->actor != self->standing.id)
        return;
    metrics[METRIC_ASSISTS] += event->type == EVENT_ASSIST;
    metrics[METRIC_ENEMIES] += event->type == EVENT_EXPLOSION;
    metrics[METRIC_REVIVALS] += event->type == EVENT_REVIVE;
    metrics[METRIC_STUNS] += event->type == EVENT_ACTION && event->detail == ACTION_STUN;
    metrics[METRIC_DELIVERIES] += event->type == EVENT_OBJECTIVE && event->detail == PIECE_SCORED;
}

/* The last kill of a round is shown after its results have begun, so events count in both. */
static void count_play(tracker *self, const scene *scene, int32_t metrics[]) {
    const match_state *match = &scene->head.match;
    bool is_scored = mode_has_score(scene->mode);
    for (int i = 0; is_scored && i < scene->event_count; i++)
        count_event(self, &scene->events[i], metrics);
    if (match->phase == PHASE_PLAYING && is_scored)
        self->uncounted += scene->elapsed;
    metrics[METRIC_SECONDS] = (int32_t)self->uncounted;
    self->uncounted -= (float)metrics[METRIC_SECONDS];
    if (is_scored && self->played >= ROUND_SECONDS_MIN && !is_mostly_idle(self)) {
        metrics[METRIC_BEST_SCORE] = self->standing.score;
        metrics[METRIC_BEST_WAVE] = match->wave;
    }
}

/* One who is out has finished the round, though its squad may yet win it. */
static void count_round(tracker *self, const scene *scene, int32_t metrics[]) {
    const outcome *outcome = &scene->head.match.outcome;
    bool is_over = scene->head.match.phase == PHASE_RESULTS;
    if (self->is_judged)
        return;
    self->is_judged = is_over;
    if (outcome->kind == OUTCOME_ENDED)
        return;
    round_flaw flaw = flaw_of(self, scene);
    if (!flaw && self->played < ROUND_SECONDS_MIN)
        flaw = FLAW_BRIEF;
    if (!flaw && is_mostly_idle(self))
        flaw = FLAW_IDLE;
    if (!flaw) {
        bool has_won = is_over && outcome_is_win_for(outcome, &self->standing);
        flaw = has_won && self->contested < WIN_SECONDS_MIN ? FLAW_BRIEF_WIN : FLAW_NONE;
        metrics[METRIC_ROUNDS] = !self->has_finished && (is_over || scene->sidelined);
        metrics[METRIC_WINS] = has_won && !flaw;
        self->has_finished |= metrics[METRIC_ROUNDS];
    }
    self->flaw = is_over ? flaw : FLAW_NONE;
}

static void follow_round(tracker *self, const scene *scene, bool is_steered) {
    bool is_playing = scene->head.match.phase == PHASE_PLAYING;
    if (is_playing && self->is_judged)
        *self = (tracker){0};
    if (is_playing && is_contested(scene))
        self->contested += scene->elapsed;
    if (!scene->own)
        return;
    if (scene->head.own.standing.id != self->standing.id)
        self->streak = 0;
    self->standing = scene->head.own.standing;
    self->played += is_playing ? scene->elapsed : 0;
    self->has_acted |= is_playing && is_steered;
    float alive = is_playing && !(self->standing.status & STATUS_DEAD) ? scene->elapsed : 0;
    self->rested = is_steered ? 0 : self->rested + alive;
    self->idle += self->rested > REST_SECONDS_MAX ? alive : 0;
}

bool tracker_update(tracker *self, const scene *scene, bool is_steered, profile *earned) {
    static const record nothing;
    if (scene->mode->practice || scene->head.match.phase == PHASE_WARMUP ||
        (!scene->own && !scene->sidelined)) {
        *self = (tracker){0};
        return false;
    }
    follow_round(self, scene, is_steered);
    mode_record gain = {.record = nothing};
    if (scene->own && !flaw_of(self, scene))
        count_play(self, scene, gain.record.metrics);
    count_round(self, scene, gain.record.metrics);
    if (memcmp(&gain.record, &nothing, sizeof nothing) == 0)
        return false;
    text_clean(gain.name, sizeof gain.name, scene->mode->name);
    text_clean(gain.title, sizeof gain.title, scene->mode->title);
    *earned = (profile){.modes = {gain}, .mode_count = 1};
    earned->chassis[self->standing.chassis] = gain.record;
    return true;
}
