/* One tick of a recorded match: what there was, and what had happened since the tick before. */
#ifndef COMMON_REPLAY_FRAME_H
#define COMMON_REPLAY_FRAME_H

#include "common/game/callout.h"
#include "common/game/report.h"

enum { REPLAY_CHAT_SIZE = 160, REPLAY_CHAT_MAX = 256 };

typedef struct replay_head {
    int32_t tick; /* The world's tick, which need not start at 0. */
    match_state match;
    entity_id viewpoint; /* The character of the client that recorded it, or 0. */
} replay_head;

typedef struct replay_entity {
    entity_state state;
    entity_intent intent;
} replay_entity;

/* A shot holds its whole flight, so it is stored once, and flies the same under other rules. */
typedef struct replay_shot {
    int32_t volley, index;
    entity_id owner;
    int32_t team, kind, power;
    fixed half_size;
    int32_t birth, life;
    vec2 origin, velocity, end;
    int32_t hits_wall;
} replay_shot;

typedef struct replay_name {
    entity_id id;
    char text[LABEL_SIZE];
    livery livery;
} replay_name;

typedef struct replay_chat {
    entity_id from; /* 0 for a spectator or the server. */
    int32_t team_only;
    char name[NAME_SIZE], text[REPLAY_CHAT_SIZE];
} replay_chat;

/* A cell that differs from the chapter's map. */
typedef struct replay_cell {
    cell at;
    int32_t kind;
    int32_t has_tile, ground;
} replay_cell;

/* All zero is an empty frame. */
typedef struct replay_frame {
    int32_t time; /* Ticks since the replay began. The reader sets it. */
    int chapter;  /* It counts from 1. The reader sets it. */
    replay_head head;
    LIST(replay_entity) entities;
    LIST(replay_entity) pieces;
    LIST(replay_shot) shots;
    LIST(standing) standings; /* Best first. */
    LIST(replay_name) names;
    LIST(event) events;
    LIST(replay_chat) chat;
    LIST(replay_cell) cells; /* Row by row. */
    LIST(callout) callouts;
    LIST(report_row) report; /* Every frame of the results has it. */
} replay_frame;

void replay_frame_clear(replay_frame *frame);
void replay_frame_free(replay_frame *frame);

/* Puts the entity in the list that is for its kind. */
void replay_frame_add_entity(replay_frame *frame, replay_entity entity);
void replay_frame_add_chat(replay_frame *frame, entity_id from, const char *name, const char *text,
                           bool team_only);
void replay_frame_add_callout(replay_frame *frame, const callout *heard);
void replay_frame_add_report(replay_frame *frame, const round_report *report);

void replay_frame_add_cells(replay_frame *frame, const tilemap *map);

/* Returns "" if the frame has no name for that id. */
const char *replay_frame_name(const replay_frame *frame, entity_id id);
livery replay_frame_livery(const replay_frame *frame, entity_id id);

/* Whether the match ran on from one to the other, with no jump. */
bool replay_frames_are_continuous(const replay_frame *before, const replay_frame *after);
/* Adds the events that are not stored, because they follow from the shots. */
void replay_add_shot_events(const replay_frame *before, replay_frame *after);

replay_shot replay_shot_of(const volley *volley, int index, const flight *plan);
shot_state replay_shot_at(const replay_shot *shot, int32_t tick);

#endif
