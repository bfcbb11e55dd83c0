/* The pieces that modes are made of, as orbyard/bot.h and orbyard/env.h both give them. Go by
 * `kind` and not by the mode's name, and a program can play a mode that it has never heard of. */
#ifndef ORBYARD_PIECE_H
#define ORBYARD_PIECE_H

#include <stdbool.h>
#include <stdint.h>

/* A member that does not apply is 0, false or "none". Later releases add members at the end, and
 * words for `kind` and `look`. */
typedef struct orbyard_piece {
    int32_t id;
    /* The objectives are an "item" to carry, a "goal" to bring it to, a "zone" to stand in, a
     * "door" and a "waypoint". The rest are "hazard", "sign", "counter" and "notice". */
    const char *kind;
    const char *look;  /* How it is shown, such as "core", "vacuum" or "clock". */
    const char *label; /* On a server, it may be "" for the first few views of the piece. */
    const char *team;
    bool hostile;         /* It is another team's or, if it is a hazard, not one's own team's. */
    bool active;          /* It can be taken or, if a hazard, it hurts. An active door is shut. */
    bool away;            /* The item is not at its home. */
    bool contested;       /* More than one team is in the zone. */
    double x, y, vx, vy;  /* Of its middle. */
    double width, height; /* In cells. */
    int32_t carrier;      /* Of an item. */
    int32_t seconds;      /* Until it is active, or a loose item goes home; 0 if no time is set. */
    const char *taker;    /* The team that is taking the zone... */
    double progress;      /* ...and how far it has come, from 0 to 1. */
    int32_t value;        /* Of a counter. */
} orbyard_piece;

#endif
