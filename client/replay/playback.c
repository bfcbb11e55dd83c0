#include "client/replay/playback.h"

#include <string.h>

#include "client/replay/playback_scene.h"
#include "common/program/log.h"

struct playback {
    replay *source;
    scene *scene;
    playback_status state;
    replay_frame shown, next;
    bool has_next;
    LIST(event) events;
    playback_places places; /* In `next`. */
};

static void note_damage(playback *self, const problem *why) {
    if (strcmp(why->text, self->state.damage.text) != 0)
        log_warning("%s", why->text);
    self->state.damage = *why;
}

/* Reads into `next`, past any damage. `result` is of the first try. */
static void settle_next(playback *self, replay_result result, problem *why) {
    for (; result == REPLAY_DAMAGED; result = replay_read(self->source, &self->next, why))
        note_damage(self, why);
    self->has_next = result == REPLAY_FRAME;
}

static bool enter_chapter(playback *self) {
    problem why;
    scene *scene = self->scene;
    mode_info before =
        scene->mode ? *scene->mode : (mode_info){0}; /* It is about to be replaced. */
    const replay_chapter *chapter = replay_chapter_of(self->source, &self->next, &why);
    if (!chapter) {
        note_damage(self, &why);
        return false;
    }
    if (chapter->terrain != scene->terrain || strcmp(chapter->mode.name, before.name) != 0)
        scene_renumber(scene);
    scene->terrain = chapter->terrain;
    scene->mode = &chapter->mode;
    scene->rules = &chapter->rules;
    return true;
}

static void show_next(playback *self) {
    if (!enter_chapter(self)) {
        self->has_next = false;
        return;
    }
    replay_frame spare = self->shown;
    self->shown = self->next;
    self->next = spare;
    problem why;
    settle_next(self, replay_read(self->source, &self->next, &why), &why);
    if (self->has_next)
        replay_add_shot_events(&self->shown, &self->next);
    playback_note_places(&self->places, &self->next);
}

static const char *find_name(const void *frame, entity_id id) {
    return replay_frame_name(frame, id);
}

static void fill_scene(playback *self, double ticks_played) {
    scene *scene = self->scene;
    bool joins = self->has_next && replay_frames_join(&self->shown, &self->next);
    playback_fill_scene(scene, &self->shown, joins ? &self->next : NULL, &self->places,
                        self->state.time);
    scene->elapsed = (float)(ticks_played / TICK_HZ);
    scene->time += ticks_played / TICK_HZ;
    scene->events = self->events.items;
    scene->event_count = self->events.count;
    scene->find_name = find_name;
    scene->names = &self->shown;
}

void playback_advance(playback *self, double ticks) {
    playback_status *state = &self->state;
    double before = state->time;
    state->time = fmin(before + ticks, state->last);
    self->events.count = state->chat.count = 0;
    self->scene->cut = false;
    while (self->has_next && self->next.time <= state->time) {
        self->scene->cut |= self->next.head.match.phase < self->shown.head.match.phase;
        show_next(self);
        for (int i = 0; i < self->shown.events.count; i++)
            LIST_PUSH(self->events, self->shown.events.items[i]);
        for (int i = 0; i < self->shown.chat.count; i++)
            LIST_PUSH(state->chat, self->shown.chat.items[i]);
    }
    fill_scene(self, state->time - before);
}

void playback_seek(playback *self, double time) {
    problem why;
    time = fmax(fmin(time, self->state.last), 0);
    settle_next(self, replay_seek(self->source, (int32_t)time, &self->next, &why), &why);
    if (self->has_next)
        show_next(self);
    self->state.time = fmax(time, self->shown.time);
    self->events.count = self->state.chat.count = 0;
    self->scene->cut = true;
    fill_scene(self, 0);
}

playback *playback_open(const char *file, scene *scene, problem *why) {
    replay *source = replay_open(file, why);
    if (!source)
        return NULL;
    playback *self = NEW(playback);
    self->source = source;
    self->scene = scene;
    self->state = (playback_status){source, .last = replay_summarize(source)->ticks - 1,
                                    .frame = &self->shown};
    playback_seek(self, 0);
    if (self->shown.chapter)
        return self;
    *why = self->state.damage;
    if (!*why->text)
        problem_set(why, "%s ends before its first moment of play", file);
    playback_close(self);
    return NULL;
}

void playback_close(playback *self) {
    if (!self)
        return;
    replay_close(self->source);
    replay_frame_free(&self->shown);
    replay_frame_free(&self->next);
    free(self->events.items);
    free(self->state.chat.items);
    free(self);
}

const playback_status *playback_get_status(const playback *self) {
    return &self->state;
}
