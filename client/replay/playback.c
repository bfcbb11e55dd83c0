#include "client/replay/playback.h"

#include <string.h>

#include "common/program/log.h"

struct playback {
    replay *replay;
    scene *scene;
    playback_status status;
    replay_frame shown, next;
    bool has_next;
    LIST(event) events;
    round_report report;
    /* An index into `next.entities` or `next.pieces` for each entity slot. It may be out of date,
     * so check the id there. */
    uint16_t next_index_of_slot[ENTITY_SLOTS_MAX];
};

static void note_damage(playback *self, const problem *why) {
    if (strcmp(why->text, self->status.damage.text) != 0)
        log_warning("%s", why->text);
    self->status.damage = *why;
}

/* Given the result of a read into `next`, reads on until it is past any damage. */
static void skip_damage(playback *self, replay_result result, problem *why) {
    for (; result == REPLAY_DAMAGED; result = replay_read(self->replay, &self->next, why))
        note_damage(self, why);
    self->has_next = result == REPLAY_FRAME;
}

static bool enter_chapter(playback *self) {
    problem why;
    scene *scene = self->scene;
    /* The mode is copied because loading a chapter overwrites it. */
    mode_info before = scene->mode ? *scene->mode : (mode_info){0};
    const replay_chapter *chapter = replay_chapter_of(self->replay, &self->next, &why);
    if (!chapter) {
        note_damage(self, &why);
        return false;
    }
    if (chapter->terrain != scene->terrain || strcmp(chapter->mode.name, before.name) != 0)
        scene_begin_match(scene);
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
    skip_damage(self, replay_read(self->replay, &self->next, &why), &why);
    if (self->has_next)
        replay_add_shot_events(&self->shown, &self->next);
    for (int i = 0; i < self->next.entities.count; i++)
        self->next_index_of_slot[self->next.entities.items[i].state.id % ENTITY_SLOTS_MAX] =
            (uint16_t)i;
    for (int i = 0; i < self->next.pieces.count; i++)
        self->next_index_of_slot[self->next.pieces.items[i].state.id % ENTITY_SLOTS_MAX] =
            (uint16_t)i;
}

static const char *find_name(const void *frame, entity_id id) {
    return replay_frame_name(frame, id);
}

static livery find_livery(const void *frame, entity_id id) {
    return replay_frame_livery(frame, id);
}

/* Returns NULL if the entity is gone from the next frame, or respawns somewhere else in it. */
static const entity_state *find_in_next(const playback *self, const entity_state *state) {
    int index = self->next_index_of_slot[state->id % ENTITY_SLOTS_MAX];
    bool is_piece = state->kind == KIND_PIECE;
    if (index >= (is_piece ? self->next.pieces.count : self->next.entities.count))
        return NULL;
    const entity_state *later =
        &(is_piece ? self->next.pieces.items : self->next.entities.items)[index].state;
    return later->id == state->id && later->spawn_count == state->spawn_count ? later : NULL;
}

static void add_entity(playback *self, const replay_entity *entity, bool interpolates) {
    const entity_state *state = &entity->state;
    const entity_state *later = interpolates ? find_in_next(self, state) : NULL;
    pose_sample sample = pose_sample_of(self->shown.time, &state->pose, &state->orb);
    point velocity = point_scale(point_of(state->pose.velocity), TICK_HZ);
    if (later) {
        pose_sample to = pose_sample_of(self->next.time, &later->pose, &later->orb);
        sample = pose_sample_between(&sample, &to, self->status.time, &velocity);
    }
    scene_add_entity(self->scene, state, sample, velocity)->intent = entity->intent;
}

static void add_shot(scene *scene, const replay_shot *shot, double tick) {
    point origin = point_of(shot->origin), velocity = point_of(shot->velocity);
    float speed = fmaxf(point_length(velocity), 1e-6F), age = (float)fmax(tick - shot->birth, 0);
    float travelled = fminf(age * speed, point_distance(origin, point_of(shot->end)));
    LIST_PUSH(scene->shots,
              (scene_shot){.kind = (shot_kind)shot->kind,
                           .position = point_add(origin, point_scale(velocity, travelled / speed)),
                           .heading = radians_of(angle_of(shot->velocity)),
                           .power = (float)shot->power / SHOT_POWER_FULL,
                           .travelled = travelled,
                           .end = point_of(shot->end),
                           .flown = fminf(age / (float)int_max(shot->life, 1), 1),
                           .radius = cells_of(shot->half_size),
                           .hostile = scene_is_hostile(scene, shot->owner, shot->team)});
}

static void fill_report(playback *self) {
    const replay_frame *shown = &self->shown;
    self->report.reader = shown->head.viewpoint;
    self->report.count = shown->report.count;
    for (int i = 0; i < shown->report.count; i++)
        self->report.rows[i] = shown->report.items[i];
    self->scene->report = shown->report.count > 0 ? &self->report : NULL;
}

/* Where the next frame does not follow on from the one that is shown, everything stands still. */
static void fill_scene(playback *self, double ticks_played) {
    scene *scene = self->scene;
    const replay_frame *shown = &self->shown;
    if (!shown->chapter) /* The file has no play that can be shown, and so no rules. */
        return;
    bool interpolates = self->has_next && replay_frames_are_continuous(shown, &self->next);
    scene->head = (snapshot_head){.match = shown->head.match};
    if (!shown->head.match.score_limit) /* The first release recorded only the rule. */
        scene->head.match.score_limit = scene->rules->score_limit;
    for (int i = 0; i < int_min(shown->standings.count, STANDINGS_MAX); i++)
        scene->head.standings[i] = shown->standings.items[i];
    scene->entities.count = scene->pieces.count = scene->shots.count = 0;
    for (int i = 0; i < shown->entities.count; i++)
        if (!(shown->entities.items[i].state.status & STATUS_OUT))
            add_entity(self, &shown->entities.items[i], interpolates);
    /* The recording has the pieces that only some could see. It shows those of its own player. */
    for (int i = 0; i < shown->pieces.count; i++)
        if (shown->head.viewpoint || !(shown->pieces.items[i].state.status & STATUS_HIDDEN))
            add_entity(self, &shown->pieces.items[i], interpolates);
    double tick = shown->head.tick + (interpolates ? self->status.time - shown->time : 0);
    for (int i = 0; i < shown->shots.count; i++)
        add_shot(scene, &shown->shots.items[i], tick);
    scene->elapsed = (float)(ticks_played / TICK_HZ);
    scene->time += ticks_played / TICK_HZ;
    scene->events = self->events.items;
    scene->event_count = self->events.count;
    scene->find_name = find_name;
    scene->find_livery = find_livery;
    scene->names = shown;
    fill_report(self);
}

void playback_advance(playback *self, double ticks) {
    playback_status *status = &self->status;
    double before = status->time;
    status->time = fmin(before + ticks, status->last);
    self->events.count = status->chat.count = 0;
    self->scene->cut = false;
    scene_callouts_age(&self->scene->callouts, self->scene->time);
    while (self->has_next && self->next.time <= status->time) {
        self->scene->cut |= self->next.head.match.phase < self->shown.head.match.phase;
        show_next(self);
        for (int i = 0; i < self->shown.events.count; i++)
            LIST_PUSH(self->events, self->shown.events.items[i]);
        for (int i = 0; i < self->shown.chat.count; i++)
            LIST_PUSH(status->chat, self->shown.chat.items[i]);
        for (int i = 0; i < self->shown.callouts.count; i++)
            scene_callouts_add(&self->scene->callouts, &self->shown.callouts.items[i],
                               self->scene->time);
    }
    fill_scene(self, status->time - before);
}

void playback_seek(playback *self, double time) {
    problem why;
    time = fmax(fmin(time, self->status.last), 0);
    skip_damage(self, replay_seek(self->replay, (int32_t)time, &self->next, &why), &why);
    if (self->has_next)
        show_next(self);
    self->status.time = fmax(time, self->shown.time);
    self->events.count = self->status.chat.count = 0;
    self->scene->cut = true;
    self->scene->callouts.count = 0;
    fill_scene(self, 0);
}

playback *playback_open(const char *file, scene *scene, problem *why) {
    replay *replay = replay_open(file, why);
    if (!replay)
        return NULL;
    playback *self = NEW(playback);
    self->replay = replay;
    self->scene = scene;
    self->status = (playback_status){replay, .last = replay_summarize(replay)->ticks - 1,
                                     .frame = &self->shown};
    playback_seek(self, 0);
    if (self->shown.chapter)
        return self;
    *why = self->status.damage;
    if (!*why->text)
        problem_set(why, "%s ends before its first moment of play", file);
    playback_close(self);
    return NULL;
}

void playback_close(playback *self) {
    if (!self)
        return;
    replay_close(self->replay);
    replay_frame_free(&self->shown);
    replay_frame_free(&self->next);
    free(self->events.items);
    free(self->status.chat.items);
    free(self);
}

const playback_status *playback_get_status(const playback *self) {
    return &self->status;
}
