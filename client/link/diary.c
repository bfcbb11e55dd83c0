#include "client/link/diary.h"

#include <stdio.h>

#include "client/link/replica.h"

static void add_name(replay_frame *frame, const replica *match, entity_id id) {
    replay_name name = {.id = id};
    snprintf(name.text, sizeof name.text, "%s", replica_name(match, id));
    if (*name.text && !*replay_frame_name(frame, id))
        LIST_PUSH(frame->names, name);
}

static void add_entities(replay_frame *frame, const replica *match) {
    const snapshot *told = match->latest.frame;
    const own_state *own = &told->head.own;
    if (own->standing.id)
        LIST_PUSH(frame->entities,
                  (replay_entity){
                      net_client_own_entity(own, &match->welcome.rules),
                      entity_intent_of(&own->body, own->target, own->action, CHARACTER_HALF_SIZE)});
    for (int i = 0; i < told->entities.count; i++)
        LIST_PUSH(frame->entities, (replay_entity){.state = told->entities.items[i]});
    for (int i = 0; i < frame->entities.count; i++)
        add_name(frame, match, frame->entities.items[i].state.id);
}

static void add_standings(replay_frame *frame, const replica *match) {
    const standing *rows = match->latest.frame->head.standings;
    for (const standing *row = rows; row < rows + STANDINGS_MAX && row->id; row++) {
        LIST_PUSH(frame->standings, *row);
        add_name(frame, match, row->id);
    }
}

static void add_shots(replay_frame *frame, const known_shots *shots) {
    for (int i = 0; i < shots->count; i++) {
        const known_shot *shot = &shots->items[i];
        if (shot->fired.id && shot->fired.birth <= frame->head.tick &&
            frame->head.tick < shot->ends)
            LIST_PUSH(frame->shots, replay_shot_of(&shot->fired, shot->index, &shot->plan));
    }
}

/* A snapshot repeats the events that the server does not know to have arrived. */
static void add_events(replay_frame *frame, const replica *match, int32_t after) {
    for (int i = 0; i < match->latest.events.count; i++) {
        const event *happened = &match->latest.events.items[i];
        if (happened->tick <= after)
            continue;
        LIST_PUSH(frame->events, *happened);
        add_name(frame, match, happened->actor);
        add_name(frame, match, happened->subject);
    }
}

static void add_chat(replay_frame *frame, const net_client_news *news) {
    for (int i = 0; i < news->chat.count; i++) {
        const message_chat *said = &news->chat.items[i];
        replay_frame_add_chat(frame, said->from, said->name, said->text, said->team_only);
    }
}

void diary_update(diary *self, const net_client *link) {
    const net_client_status *state = net_client_get_status(link);
    if (!self->out)
        return;
    replay_frame *frame = replay_writer_draft(self->out);
    add_chat(frame, net_client_get_news(link));
    if (state->stage != NET_CLIENT_PLAYING)
        return;
    const replica *match = net_client_replica(link);
    const snapshot *told = match->latest.frame;
    if (self->matches != state->matches)
        replay_writer_begin_chapter(
            self->out,
            &(replay_chapter){match->ground, &modes[match->welcome.mode], match->welcome.rules});
    else if (told->tick == self->tick)
        return;
    frame->head = (replay_head){told->tick, told->head.match, told->head.own.standing.id};
    add_entities(frame, match);
    add_standings(frame, match);
    add_shots(frame, &match->shots);
    add_events(frame, match, self->matches == state->matches ? self->tick : 0);
    replay_writer_commit(self->out);
    self->matches = state->matches;
    self->tick = told->tick;
}
