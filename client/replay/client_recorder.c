#include "client/replay/client_recorder.h"

#include <stdio.h>

#include "client/link/client_world.h"
#include "client/link/own_entity.h"

static void add_name(replay_frame *frame, const client_world *world, entity_id id) {
    replay_name name = {.id = id, .livery = client_world_livery(world, id)};
    snprintf(name.text, sizeof name.text, "%s", client_world_name(world, id));
    if (*name.text && !*replay_frame_name(frame, id))
        LIST_PUSH(frame->names, name);
}

static void add_entities(replay_frame *frame, const client_world *world) {
    const snapshot *snapshot = world->latest.frame;
    const own_state *own = &snapshot->head.own;
    if (own->standing.id)
        LIST_PUSH(frame->entities,
                  (replay_entity){
                      own_entity_state(own, &world->welcome.rules),
                      entity_intent_of(&own->body, own->target, own->action, CHARACTER_HALF_SIZE)});
    for (int i = 0; i < snapshot->entities.count; i++)
        replay_frame_add_entity(frame, (replay_entity){.state = *client_world_entity(world, i)});
    add_name(frame, world, own->standing.id);
    for (int i = 0; i < snapshot->entities.count; i++)
        add_name(frame, world, snapshot->entities.items[i].id);
}

static void add_standings(replay_frame *frame, const client_world *world) {
    const standing *rows = world->latest.frame->head.standings;
    for (const standing *row = rows; row < rows + STANDINGS_MAX && row->id; row++) {
        LIST_PUSH(frame->standings, *row);
        add_name(frame, world, row->id);
    }
}

static void add_shots(replay_frame *frame, const known_shots *shots) {
    for (int i = 0; i < shots->count; i++) {
        const known_shot *shot = &shots->items[i];
        if (shot->volley.id && shot->volley.birth <= frame->head.tick &&
            frame->head.tick < shot->ends)
            LIST_PUSH(frame->shots, replay_shot_of(&shot->volley, shot->index, &shot->plan));
    }
}

/* A snapshot repeats the events that the server does not know to have arrived. */
static void add_events(replay_frame *frame, const client_world *world, int32_t after) {
    for (int i = 0; i < world->latest.events.count; i++) {
        const event *event = &world->latest.events.items[i];
        if (event->tick <= after)
            continue;
        LIST_PUSH(frame->events, *event);
        add_name(frame, world, event->actor);
        add_name(frame, world, event->subject);
    }
}

static void add_chat(replay_frame *frame, const net_client_news *news) {
    for (int i = 0; i < news->chat.count; i++) {
        const message_chat *chat = &news->chat.items[i];
        replay_frame_add_chat(frame, chat->from, chat->name, chat->text, chat->team_only);
    }
}

void client_recorder_update(client_recorder *self, const net_client *client) {
    const net_client_status *status = net_client_get_status(client);
    if (!self->writer)
        return;
    replay_frame *frame = replay_writer_frame(self->writer);
    add_chat(frame, net_client_get_news(client));
    const social_link *social = net_client_get_social(client);
    for (int i = 0; i < social->callout_count; i++)
        replay_frame_add_callout(frame, &social->callouts[i]);
    if (status->stage != NET_CLIENT_PLAYING)
        return;
    const client_world *world = net_client_world(client);
    const snapshot *snapshot = world->latest.frame;
    if (self->matches != status->matches)
        replay_writer_begin_chapter(
            self->writer,
            &(replay_chapter){world->terrain, world->welcome.mode, world->welcome.rules});
    else if (snapshot->tick == self->tick)
        return;
    frame->head = (replay_head){snapshot->tick, snapshot->head.match,
                                .viewpoint = snapshot->head.own.standing.id};
    add_entities(frame, world);
    replay_frame_add_cells(frame, &world->terrain->map);
    add_standings(frame, world);
    replay_frame_add_report(frame, &social->report);
    add_name(frame, world, snapshot->head.match.outcome.player);
    add_shots(frame, &world->shots);
    add_events(frame, world, self->matches == status->matches ? self->tick : 0);
    replay_writer_commit(self->writer);
    self->matches = status->matches;
    self->tick = snapshot->tick;
}
