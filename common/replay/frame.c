#include "common/replay/frame.h"

#include "common/base/text.h"

void replay_frame_clear(replay_frame *frame) {
    frame->head = (replay_head){0};
    frame->entities.count = frame->pieces.count = frame->shots.count = frame->standings.count = 0;
    frame->names.count = frame->events.count = frame->chat.count = frame->cells.count = 0;
    frame->callouts.count = frame->report.count = 0;
    frame->players.count = frame->inputs.count = frame->tallies.count = 0;
}

void replay_frame_free(replay_frame *frame) {
    free(frame->entities.items);
    free(frame->pieces.items);
    free(frame->shots.items);
    free(frame->standings.items);
    free(frame->names.items);
    free(frame->events.items);
    free(frame->chat.items);
    free(frame->cells.items);
    free(frame->callouts.items);
    free(frame->report.items);
    free(frame->players.items);
    free(frame->inputs.items);
    free(frame->tallies.items);
    *frame = (replay_frame){0};
}

void replay_frame_add_entity(replay_frame *frame, replay_entity entity) {
    if (entity.state.kind == KIND_PIECE)
        LIST_PUSH(frame->pieces, (replay_entity){.state = entity.state});
    else
        LIST_PUSH(frame->entities, entity);
}

void replay_frame_add_chat(replay_frame *frame, entity_id from, const char *name, const char *text,
                           bool team_only) {
    replay_chat line = {.from = from, .team_only = team_only};
    text_clean(line.name, sizeof line.name, name);
    text_clean(line.text, sizeof line.text, text);
    if (frame->chat.count < REPLAY_CHAT_MAX)
        LIST_PUSH(frame->chat, line);
}

void replay_frame_add_callout(replay_frame *frame, const callout *heard) {
    if (frame->callouts.count < REPLAY_CHAT_MAX)
        LIST_PUSH(frame->callouts, *heard);
}

void replay_frame_add_report(replay_frame *frame, const round_report *report) {
    frame->report.count = 0;
    for (int i = 0; i < report->count; i++)
        LIST_PUSH(frame->report, report->rows[i]);
}

void replay_frame_add_cells(replay_frame *frame, const tilemap *map) {
    for (int i = 0; i < tilemap_change_count(map); i++) {
        const cell_change *change = &map->changes->items[i];
        bool has_tile = change->ground != TILE_KEPT;
        LIST_PUSH(frame->cells, (replay_cell){cell_change_at(change), change->kind, has_tile,
                                              has_tile ? (int32_t)change->ground : 0});
    }
}

static const replay_name *find_name(const replay_frame *frame, entity_id id) {
    static const replay_name unknown;
    for (int i = 0; i < frame->names.count; i++)
        if (frame->names.items[i].id == id)
            return &frame->names.items[i];
    return &unknown;
}

const char *replay_frame_name(const replay_frame *frame, entity_id id) {
    return find_name(frame, id)->text;
}

livery replay_frame_livery(const replay_frame *frame, entity_id id) {
    return find_name(frame, id)->livery;
}

bool replay_frames_are_continuous(const replay_frame *before, const replay_frame *after) {
    return before->chapter == after->chapter && after->time > before->time &&
           after->head.tick - before->head.tick == after->time - before->time;
}

static void add_shot_event(replay_frame *frame, event_type type, const replay_shot *shot) {
    bool fired = type == EVENT_FIRED;
    LIST_PUSH(frame->events, (event){.type = (int32_t)type,
                                     .tick = fired ? shot->birth : shot->birth + shot->life,
                                     .position = fired ? shot->origin : shot->end,
                                     .actor = shot->owner,
                                     .shot = fired ? shot->power : 0,
                                     .amount = angle_of(shot->velocity),
                                     .detail = shot->kind});
}

void replay_add_shot_events(const replay_frame *before, replay_frame *after) {
    if (!replay_frames_are_continuous(before, after))
        return;
    for (int i = 0; i < after->shots.count; i++) {
        const replay_shot *shot = &after->shots.items[i];
        if (shot->index == 0 && shot->birth > before->head.tick)
            add_shot_event(after, EVENT_FIRED, shot);
    }
    for (int i = 0; i < before->shots.count; i++) {
        const replay_shot *shot = &before->shots.items[i];
        if (shot->hits_wall && shot->birth + shot->life <= after->head.tick)
            add_shot_event(after, EVENT_WALL_HIT, shot);
    }
}

replay_shot replay_shot_of(const volley *volley, int index, const flight *plan) {
    return (replay_shot){.volley = volley->id,
                         .index = index,
                         .owner = volley->owner,
                         .team = volley->team,
                         .kind = volley->kind,
                         .power = volley->power,
                         .half_size = flight_half_size(volley),
                         .birth = volley->birth,
                         .life = plan->life,
                         .origin = volley->origin,
                         .velocity = plan->velocity,
                         .end = plan->end,
                         .hits_wall = plan->hits_wall};
}

shot_state replay_shot_at(const replay_shot *shot, int32_t tick) {
    flight plan = {.velocity = shot->velocity, .end = shot->end, .life = shot->life};
    return (shot_state){.owner = shot->owner,
                        .team = shot->team,
                        .kind = shot->kind,
                        .position =
                            flight_position(&plan, shot->origin, int_max(tick - shot->birth, 0)),
                        .velocity = shot->velocity,
                        .half_size = shot->half_size,
                        .end = shot->end,
                        .age = tick - shot->birth,
                        .ticks_left = shot->birth + shot->life - tick};
}
