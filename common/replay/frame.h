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
    int32_t has_inputs;  /* The recording keeps the tables `players` and `inputs`. */
    int32_t restarts;    /* It is the first of a round, or of a world that was restored. */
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

/* What only the player knows of its own character. A wait is stored as the tick at which it ends,
 * or as 0, so that the row does not change while it runs down. */
typedef struct replay_player {
    entity_id id;
    int32_t rank, trigger, charge, forbidden;
    module_set offered;
    int32_t reload_ends, dash_ends, respawn_ends, cooldown_ends[ACTION_COUNT];
    entity_id watched;
    vec2 eye;
    int32_t reward;
    int32_t is_agent, lag; /* An agent in training sees the others this many ticks late. */
} replay_player;

/* The input that brought a player to this frame. Its aim is counted from the heading that it left
 * the character with, and so is nearly always 0. */
typedef struct replay_input {
    entity_id id;
    input controls;
} replay_input;

enum { REPLAY_TALLY_PARTS = 13, REPLAY_LAG_MAX = TICK_HZ };

/* What training counted for an agent, in the step that ends with this frame. */
typedef struct replay_tally {
    entity_id id;
    int32_t terminated;
    int32_t parts[REPLAY_TALLY_PARTS];
} replay_tally;

/* All zero is an empty frame. */
typedef struct replay_frame {
    int32_t time;  /* Ticks since the replay began. The reader sets it. */
    int chapter;   /* It counts from 1. The reader sets it. */
    bool is_still; /* It was taken between two ticks. The reader sets it. */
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
    LIST(replay_player) players;
    LIST(replay_input) inputs;
    LIST(replay_tally) tallies;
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
