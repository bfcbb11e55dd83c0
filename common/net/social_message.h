/* What passes between the people in a match: callouts, the report of a round, votes, and the
 * warning to the idle. Each travels as the chunk of a MESSAGE_SOCIAL. */
#ifndef COMMON_NET_SOCIAL_MESSAGE_H
#define COMMON_NET_SOCIAL_MESSAGE_H

#include "common/game/callout.h"
#include "common/game/report.h"
#include "common/net/message.h"

typedef enum social_type {
    SOCIAL_CALLOUT,     /* Either end sends one. */
    SOCIAL_CARD,        /* A client votes for a card of the ballot. */
    SOCIAL_KICK_ANSWER, /* A client answers a kick poll. */
    SOCIAL_REPORT,      /* The server sends the rest, each whole, whenever it has changed. */
    SOCIAL_BALLOT,
    SOCIAL_SKETCH,
    SOCIAL_KICK_POLL,
    SOCIAL_IDLE,
    SOCIAL_TYPE_COUNT
} social_type;

enum { BALLOT_CARDS_MAX = 4, POLL_SECONDS_MAX = 1023, VOTERS_MAX = 8191 };

typedef struct ballot_card {
    char mode[32], goal[96]; /* The mode's title, and what it asks. */
    char map[MAP_TITLE_SIZE];
    int32_t is_repeat; /* It is the round that has just been played. */
    int32_t votes;
} ballot_card;

/* The vote for the next round. Cards are numbered from 1. All zero is no ballot. */
typedef struct ballot {
    int32_t count;
    ballot_card cards[BALLOT_CARDS_MAX];
    int32_t leader; /* It would be played if the vote ended now. It is 0 if it is on no card. */
    int32_t voters, voted, seconds_left;
    int32_t may_vote, chosen; /* These two are the reader's own. */
} ballot;

enum { SKETCH_SIZE_MAX = 64 };

/* A small plan of a card's map, so that every client has a picture of any map. */
typedef struct map_sketch {
    int32_t card;
    cell size; /* It is zero for a map that has yet to be generated. */
    uint8_t kinds[SKETCH_SIZE_MAX * SKETCH_SIZE_MAX]; /* They are cell_kinds, row by row. */
} map_sketch;

typedef enum kick_answer { KICK_UNANSWERED, KICK_YES, KICK_NO } kick_answer;

/* All zero is no poll. A client's answer has only `number` and `answer`. */
typedef struct kick_poll {
    int32_t number;
    char target[NAME_SIZE], caller[NAME_SIZE];
    int32_t yes, needed, seconds_left;
    int32_t may_vote, answer; /* These two are the reader's own. */
} kick_poll;

/* All zero says that all is well. */
typedef struct idle_notice {
    int32_t seconds_left; /* Until the player is made a spectator. */
    int32_t is_benched;   /* That has happened. */
} idle_notice;

typedef struct social_message {
    social_type type;
    union {
        callout callout;
        int32_t card;
        round_report report;
        ballot ballot;
        map_sketch sketch;
        kick_poll kick;
        idle_notice idle;
    };
} social_message;

extern const schema social_schemas[SOCIAL_TYPE_COUNT];
extern const schema report_row_schema, ballot_card_schema;

/* `first_tick` names the chapter that it is about. */
void social_message_send(transport *net, int peer, int32_t first_tick, const social_message *sent);
/* False unless all of it is well formed and in range. */
bool social_message_read(const message *carrier, social_message *received);

#endif
