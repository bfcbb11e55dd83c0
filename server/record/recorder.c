#include "server/record/recorder.h"

#include <string.h>

#include "server/game/describe.h"

replay_chapter recorder_chapter_of(const world *game) {
    return (replay_chapter){game->ground, game->mode, game->rules};
}

void recorder_begin_chapter(recorder *self, const world *game) {
    self->chapter = recorder_chapter_of(game);
    if (self->out)
        replay_writer_begin_chapter(self->out, &self->chapter);
}

void recorder_begin_world(recorder *self, const world *game) {
    self->events_taken = 0;
    recorder_begin_chapter(self, game);
}

static void add_entity(const world *game, const entity *self, replay_frame *frame) {
    LIST_PUSH(frame->entities, (replay_entity){describe_entity(game, self), describe_intent(self)});
    if (self->kind != KIND_CHARACTER)
        return;
    replay_name name = {.id = self->id};
    memcpy(name.text, self->character.name, NAME_SIZE);
    LIST_PUSH(frame->names, name);
}

void recorder_describe(const world *game, replay_frame *frame) {
    frame->head = (replay_head){.tick = game->tick, .match = game->match};
    for (int i = 0; i < world_entity_count(game); i++)
        add_entity(game, world_entity(game, i), frame);
    for (int i = 0; i < game->match.players; i++)
        LIST_PUSH(frame->standings, describe_standing(world_player(game, i)));
    for (int i = 0; i < game->projectile_count; i++) {
        const projectile *shot = &game->projectiles[i];
        LIST_PUSH(frame->shots,
                  replay_shot_of(world_volley(game, shot->volley), shot->shot, &shot->plan));
    }
}

void recorder_take(recorder *self, const world *game) {
    if (!self->out || replay_writer_failure(self->out))
        return;
    if (self->chapter.ground != game->ground ||
        memcmp(&self->chapter.rules, &game->rules, sizeof game->rules) != 0)
        recorder_begin_chapter(self, game);
    replay_frame *frame = replay_writer_draft(self->out);
    recorder_describe(game, frame);
    if (self->events_taken < game->event_count - game->event_capacity)
        self->events_taken = game->event_count - game->event_capacity;
    for (; self->events_taken < game->event_count; self->events_taken++)
        LIST_PUSH(frame->events, *world_event(game, self->events_taken));
    replay_writer_commit(self->out);
}
