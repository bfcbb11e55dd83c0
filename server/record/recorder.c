#include "server/record/recorder.h"

#include <string.h>

#include "server/game/describe.h"
#include "server/record/player_rows.h"

void recorder_note_new_map(recorder *self) {
    self->in_chapter = false;
}

void recorder_restart(recorder *self, int64_t first_event) {
    self->in_chapter = self->in_round = false;
    self->is_behind = true;
    self->events_taken = first_event;
}

/* The map's own tiles would misrepresent changed walls, so then the theme is fitted to them
 * instead. */
static terrain terrain_with_art(const tilemap *art, const tilemap *bare) {
    terrain terrain = {.map = *art};
    terrain.map.kinds = bare->kinds;
    if (memcmp(art->kinds, bare->kinds, (size_t)tilemap_area(art)) != 0) {
        terrain.map.tileset = TILESET_FITTED;
        terrain.map.layer_count = 1;
        terrain.map.spawns.count = terrain.map.pickup_spots.count = 0;
    }
    return terrain;
}

static void begin_chapter(recorder *self, const world *world) {
    terrain terrain = self->art ? terrain_with_art(self->art, world_map(world)) : *world->terrain;
    replay_writer_begin_chapter(self->writer,
                                &(replay_chapter){&terrain, world->mode_info, world->rules});
    self->rules = world->rules;
    self->in_chapter = true;
}

static void add_name(const entity *self, replay_frame *frame) {
    replay_name name = {.id = self->id, .livery = entity_livery(self)};
    entity_copy_name(self, name.text);
    LIST_PUSH(frame->names, name);
}

static void add_entity(const world *world, const entity *self, replay_frame *frame) {
    replay_frame_add_entity(frame,
                            (replay_entity){describe_entity(world, self), describe_intent(self)});
    if (*entity_name(self))
        add_name(self, frame);
}

static void add_event(const world *world, const event *event, replay_frame *frame) {
    const id_pool *ids = &world->entity_ids;
    LIST_PUSH(frame->events, *event);
    if (event->type == EVENT_LEAVE && id_pool_remembers(ids, event->subject))
        add_name(&world->entities[id_pool_slot(ids, event->subject)], frame);
}

static void add_world(const world *world, replay_frame *frame) {
    frame->head = (replay_head){.tick = world->tick, .match = world->match};
    replay_frame_add_cells(frame, world_map(world));
    for (int i = 0; i < world_entity_count(world); i++)
        add_entity(world, world_entity(world, i), frame);
    for (int i = 0; i < world->match.players; i++)
        LIST_PUSH(frame->standings, describe_standing(world_player(world, i)));
    for (int i = 0; i < world->projectile_count; i++) {
        const projectile *shot = &world->projectiles[i];
        LIST_PUSH(frame->shots,
                  replay_shot_of(world_volley(world, shot->volley), shot->shot, &shot->plan));
    }
}

static bool is_recording(const recorder *self) {
    return self->writer && !replay_writer_failure(self->writer);
}

void recorder_note_inputs(recorder *self, const world *world) {
    if (self->keeps_inputs && is_recording(self))
        player_rows_take_inputs(replay_writer_frame(self->writer), world);
}

replay_frame *recorder_fill_still(recorder *self, const world *world) {
    if (!is_recording(self))
        return NULL;
    if (!self->in_chapter || memcmp(&self->rules, &world->rules, sizeof world->rules) != 0)
        begin_chapter(self, world);
    replay_frame *frame = replay_writer_frame(self->writer);
    add_world(world, frame);
    frame->head.restarts = !self->in_round;
    if (self->keeps_inputs)
        player_rows_complete(frame, world);
    self->in_round = true;
    self->is_behind = false;
    return frame;
}

replay_frame *recorder_fill_frame(recorder *self, const world *world) {
    replay_frame *frame = recorder_fill_still(self, world);
    if (!frame)
        return NULL;
    self->events_taken = world_first_kept_event(world, self->events_taken);
    for (; self->events_taken < world->event_count; self->events_taken++)
        add_event(world, world_event(world, self->events_taken), frame);
    return frame;
}

void recorder_add_frame(recorder *self, const world *world) {
    if (recorder_fill_frame(self, world))
        replay_writer_commit(self->writer);
}
