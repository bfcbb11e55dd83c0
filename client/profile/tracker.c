#include "client/profile/tracker.h"

#include <string.h>

#include "common/base/text.h"

static void count_kill(tracker *self, const event *kill, int32_t figures[]) {
    if (kill->subject == self->standing.id) {
        figures[FIGURE_DEATHS]++;
        self->streak = 0;
    } else if (kill->actor == self->standing.id) {
        figures[FIGURE_KILLS]++;
        figures[FIGURE_BEST_STREAK] = int_max(figures[FIGURE_BEST_STREAK], ++self->streak);
        figures[FIGURE_PIT_KILLS] += kill->detail == CAUSE_PIT;
        figures[FIGURE_BARREL_KILLS] += kill->detail == CAUSE_BARREL;
        figures[FIGURE_FINISHERS] += kill->detail == CAUSE_KILL;
    }
}

static void count_event(tracker *self, const event *event, int32_t figures[]) {
    if (event->type == EVENT_KILL)
        count_kill(self, event, figures);
    if (event->actor != self->standing.id)
        return;
    figures[FIGURE_ASSISTS] += event->type == EVENT_ASSIST;
    figures[FIGURE_ENEMIES] += event->type == EVENT_EXPLOSION;
    figures[FIGURE_REVIVALS] += event->type == EVENT_REVIVE;
    figures[FIGURE_STUNS] += event->type == EVENT_ACTION && event->detail == ACTION_STUN;
    figures[FIGURE_DELIVERIES] += event->type == EVENT_OBJECTIVE && event->detail == PIECE_SCORED;
}

/* The last kill of a round is shown after its results have begun, so events count in both. */
static void count_play(tracker *self, const scene *scene, int32_t figures[]) {
    const match_state *match = &scene->head.match;
    bool is_scored = mode_has_score(scene->mode);
    self->standing = scene->head.own.standing;
    for (int i = 0; is_scored && i < scene->event_count; i++)
        count_event(self, &scene->events[i], figures);
    if (match->phase == PHASE_PLAYING) {
        self->played += scene->elapsed;
        self->uncounted += is_scored ? scene->elapsed : 0;
    }
    figures[FIGURE_SECONDS] = (int32_t)self->uncounted;
    self->uncounted -= (float)figures[FIGURE_SECONDS];
    if (is_scored && self->played >= ROUND_SECONDS_MIN) {
        figures[FIGURE_BEST_SCORE] = self->standing.score;
        figures[FIGURE_BEST_WAVE] = match->wave;
    }
}

/* One who is out has finished the round, though its squad may yet win it. */
static void count_round(tracker *self, const scene *scene, int32_t figures[]) {
    const outcome *outcome = &scene->head.match.outcome;
    bool is_over = scene->head.match.phase == PHASE_RESULTS;
    if (self->played >= ROUND_SECONDS_MIN && outcome->kind != OUTCOME_ENDED) {
        figures[FIGURE_ROUNDS] = !self->has_finished && (is_over || scene->sidelined);
        figures[FIGURE_WINS] = is_over && outcome_is_win_for(outcome, &self->standing);
        self->has_finished |= figures[FIGURE_ROUNDS];
    }
    if (is_over) {
        self->played = 0;
        self->has_finished = false;
    }
}

bool tracker_update(tracker *self, const scene *scene, profile *earned) {
    static const record nothing;
    if (scene->mode->practice || scene->head.match.phase == PHASE_WARMUP ||
        (!scene->own && !scene->sidelined)) {
        *self = (tracker){0};
        return false;
    }
    if (scene->own && scene->head.own.standing.id != self->standing.id)
        self->streak = 0;
    mode_record gain = {.record = nothing};
    if (scene->own)
        count_play(self, scene, gain.record.figures);
    count_round(self, scene, gain.record.figures);
    if (memcmp(&gain.record, &nothing, sizeof nothing) == 0)
        return false;
    text_clean(gain.name, sizeof gain.name, scene->mode->name);
    text_clean(gain.title, sizeof gain.title, scene->mode->title);
    *earned = (profile){.modes = {gain}, .mode_count = 1};
    earned->chassis[self->standing.chassis] = gain.record;
    return true;
}
