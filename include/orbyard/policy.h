/* What a policy sees and does. It is the same in-process (orbyard/env.h) and on a live server.
 *
 * An observation is a grid and features. It holds only what that player would be sent. This layout
 * is fixed: a later release may add another beside it, but will not change it. */
#ifndef ORBYARD_POLICY_H
#define ORBYARD_POLICY_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ORBYARD_GRID_RADIUS = 7,
    ORBYARD_GRID_SIDE = 2 * ORBYARD_GRID_RADIUS + 1,
    ORBYARD_DISTANCE_UNIT = 32, /* The cells that a feature of 1 stands for, */
    ORBYARD_SPEED_UNIT = 32,    /* and the cells a second. */
    ORBYARD_AIMS = 64,
    ORBYARD_TIME_UNIT = 32, /* The seconds that a feature of 1 stands for. */
    ORBYARD_OBJECTIVE_ROWS = 8,
    ORBYARD_HAZARD_ROWS = 4,
    ORBYARD_MODULE_ROWS = 32,
    ORBYARD_LIST_ROWS_MAX = 256,
    /* Each of these has room for the kinds that later releases add. */
    ORBYARD_CHASSIS_FLAGS = 8,
    ORBYARD_ENEMY_FLAGS = 24,
    ORBYARD_SHOT_FLAGS = 16,
    ORBYARD_TEAM_FLAGS = 8
};

typedef enum orbyard_channel {
    ORBYARD_CHANNEL_WALLS, /* All that cannot be walked on: pits, standing cover and off the map
                              too. */
    ORBYARD_CHANNEL_OPPONENTS,
    ORBYARD_CHANNEL_ALLIES,
    ORBYARD_CHANNEL_THREATS, /* Hostile shots and missiles, and the cells in which shells, flames
                                and active hazards will hurt. */
    ORBYARD_CHANNEL_PICKUPS,
    ORBYARD_CHANNELS
} orbyard_channel;

/* The cells around the player's own, north up, by channel, row and column. Each is 0 or 1. */
typedef struct orbyard_grid {
    uint8_t cells[ORBYARD_CHANNELS][ORBYARD_GRID_SIDE][ORBYARD_GRID_SIDE];
} orbyard_grid;

/* Every feature is from -1 to 1, and a flag is 0 or 1. x grows to the right, and y downwards. */
typedef struct orbyard_own_features {
    float x, y;           /* As shares of the map's width and height, */
    float cell_x, cell_y; /* and of the cell's. */
    float vx, vy;
    float aim_x, aim_y; /* A unit vector. */
    float health;       /* As a share of what its chassis has when whole. */
    float dead, helpless, slowed, shielded, dashing, chasing, trigger; /* Flags. */
    float charge;
    float respawn, reload, dash, stun, slow, kill, drain; /* The share of each wait that is left. */
    float lightning, rapid, magnetic, crystal;            /* A flag for each orb. */
    float orb_x, orb_y;                                   /* A unit vector, or zero. */
    float boosters;
} orbyard_own_features;

typedef struct orbyard_match_features {
    float playing;   /* A flag: neither the warm-up nor the results. */
    float time_left; /* Of play, as a share of the time limit; 1 with none. */
    float score;     /* One's own, as a share of the score limit, or of 100 with none. */
    float lead;      /* Of one's team over the other, in the same unit. */
    float rank;      /* The share of the other players who have a higher score. */
    float wave;      /* In fiftieths. */
    float reserves;  /* In twentieths. */
    float boss_health;
} orbyard_match_features;

/* Positions of other things are measured from the player. */
typedef struct orbyard_figure_features {
    float present; /* If 0, so is the rest. */
    float x, y, distance;
    float towards_x, towards_y; /* A unit vector, from the player to it. */
    float vx, vy;
    float aim_x, aim_y;
    float health; /* As a share of its own whole or, for an enemy, of a ranger's. */
    float charge;
    float in_sight; /* A flag: nothing between stops a shot. Likewise the rest. */
    float shielded, helpless;
    float winding_up; /* To a kill or a lance. */
    float enemy;
} orbyard_figure_features;

/* A shell is listed at rest, where it will land. */
typedef struct orbyard_threat_features {
    float present;
    float x, y;
    float vx, vy;
    float radius; /* In cells, up to 1. */
} orbyard_threat_features;

typedef struct orbyard_pickup_features {
    float present;
    float x, y;
    float health, lightning, rapid, magnetic, crystal, booster; /* A flag for each kind. */
} orbyard_pickup_features;

/* Floats alone, with no padding. Each array is nearest first, and leaves out the dead. The rest of
 * the player's squad are `allies` even when they are out of view. */
typedef struct orbyard_features {
    orbyard_own_features own;
    orbyard_match_features match;
    orbyard_figure_features opponents[4];
    orbyard_figure_features allies[2];
    orbyard_threat_features threats[4];
    orbyard_pickup_features pickups[2];
} orbyard_features;

/* An extra is a part of an observation that must be asked for. `data` has room for one of these for
 * each player:
 *
 *   name          data                                              length
 *   "status"      orbyard_status_features                           1
 *   "opponents"   orbyard_fighter_features[length]                  1 to ORBYARD_LIST_ROWS_MAX
 *   "allies"      the same                                          the same
 *   "threats"     orbyard_shot_features[length]                     the same
 *   "pickups"     orbyard_pickup_features[length]                   the same
 *   "objectives"  orbyard_objectives                                ORBYARD_OBJECTIVE_ROWS
 *   "hazards"     orbyard_hazards                                   ORBYARD_HAZARD_ROWS
 *   "modules"     orbyard_modules                                   ORBYARD_MODULE_ROWS
 *   "allowed"     orbyard_allowed                                   1
 *   "cells"       uint8_t[ORBYARD_CELL_CHANNELS][length][length]    odd, from 3 to 127
 *   "pixels"      uint8_t[length][length][3], top row first         16 to 256 */
typedef struct orbyard_extra {
    const char *name;
    int32_t length;
    void *data;
} orbyard_extra;

/* What `own` and `figure` leave out of a character or an enemy. */
typedef struct orbyard_status_features {
    float hit_points; /* h / (h + 100), which has no ceiling: 100 is 0.5, and 900 is 0.9. */
    float chassis[ORBYARD_CHASSIS_FLAGS]; /* Flags: ranger, bulwark, lancer and sapper. */
    float team[ORBYARD_TEAM_FLAGS];       /* Flags: "a" to "h". */
    float stunned, frozen, slowed, immune, pulled, shoved, dashing, chasing, aiming, recovering;
    float hidden, carrying, escorted, downed, out, npc; /* These too are flags. */
    float lightning, rapid, magnetic, crystal;          /* A flag for each orb. */
    float orb_x, orb_y;
    float boosters;
} orbyard_status_features;

typedef struct orbyard_fighter_features {
    orbyard_figure_features figure;
    orbyard_status_features status;
    float kind[ORBYARD_ENEMY_FLAGS]; /* A flag for each kind of enemy, as Python's ENEMIES lists. */
    float boss;
} orbyard_fighter_features;

typedef struct orbyard_shot_features {
    orbyard_threat_features threat;
    float end_x, end_y; /* Where its flight ends, unless it hits someone first. */
    float seconds;      /* Until then, up to 1. */
    float missile;      /* A flag. It homes, and so has no end, and none of the other kinds. */
    float kind[ORBYARD_SHOT_FLAGS]; /* A flag for each kind of shot, as Python's SHOTS lists. */
} orbyard_shot_features;

/* Whether each part of an action could now do anything. Each is a flag. */
typedef struct orbyard_allowed {
    float move, fire, charge, dash, swing;
    float follow, stun, slow, kill, drain;
} orbyard_allowed;

/* The cells around the player's own. Each is 0 or 1, and plain floor is 0 in every channel. */
typedef enum orbyard_cell_channel {
    ORBYARD_CELL_WALL, /* Off the map too. */
    ORBYARD_CELL_DOOR,
    ORBYARD_CELL_PIT,
    ORBYARD_CELL_CRATE,
    ORBYARD_CELL_BARREL,
    ORBYARD_CELL_DAMAGED, /* The crate is cracked, or the barrel is lit. */
    ORBYARD_CELL_STEAM,
    ORBYARD_CELL_TELEPORTER,
    ORBYARD_CELL_CONVEYOR_UP,
    ORBYARD_CELL_CONVEYOR_RIGHT,
    ORBYARD_CELL_CONVEYOR_DOWN,
    ORBYARD_CELL_CONVEYOR_LEFT,
    ORBYARD_CELL_CHANNELS
} orbyard_cell_channel;

/* Something to go for: a piece of orbyard/piece.h, or an ally to revive by standing beside it. */
typedef struct orbyard_objective_features {
    float present;
    float x, y, distance; /* Of its middle. */
    float towards_x, towards_y;
    float width, height;
    float item, zone, goal, door, waypoint, downed; /* A flag for each kind. */
    float ours, theirs;                             /* Both are 0 if it has no team. */
    float inside;                                   /* The player is in it. */
    float active, away, contested;
    float carried, carrying; /* Anyone has the item; the player has. */
    float progress;          /* It is negative while another team is the taker. */
    float seconds;
} orbyard_objective_features;

/* A hazard that hurts the player's team, or has given warning that it will. */
typedef struct orbyard_hazard_features {
    float present;
    float x, y, distance;           /* Of its nearest point, and so 0 from inside. */
    float left, top, right, bottom; /* Its edges. */
    float inside, active;
    float seconds; /* Of warning. */
    /* For one who is alive in it, a unit vector to safer ground, which may lie behind a wall. */
    float escape_x, escape_y;
} orbyard_hazard_features;

/* Each is nearest first, however far away. */
typedef struct orbyard_objectives {
    orbyard_objective_features rows[ORBYARD_OBJECTIVE_ROWS];
} orbyard_objectives;
typedef struct orbyard_hazards {
    orbyard_hazard_features rows[ORBYARD_HAZARD_ROWS];
} orbyard_hazards;

/* It has a row for each module, in the order of their names, and then rows of zeros. */
typedef struct orbyard_modules {
    struct {
        float owned, offered;
    } rows[ORBYARD_MODULE_ROWS];
} orbyard_modules;

typedef enum orbyard_order {
    ORBYARD_ORDER_NONE,
    ORBYARD_ORDER_FOLLOW,
    ORBYARD_ORDER_STUN,
    ORBYARD_ORDER_SLOW,
    ORBYARD_ORDER_KILL,
    ORBYARD_ORDER_DRAIN,
    ORBYARD_ORDERS
} orbyard_order;

/* All zero stands still, facing right. A sapper's shell goes as far as whichever of `opponents`
 * lies nearest to the aim or, with none, half its range.
 *
 * With the setting "actions=relative", three parts mean something else:
 *   move  1 is towards `opponents[0]`, and the rest follow clockwise. With no opponent, 1 is right.
 *   aim   0 is where a plain shot would meet it, and 1 to 6 where it will be in 0 to 5 tenths of a
 *         second. With no opponent, the aim follows the walk.
 *   fire  1 keeps firing, and 2 charges a shot, which flies once `fire` is anything else. */
typedef struct orbyard_action {
    int32_t move;  /* 0 to stand, or 1 to 8 clockwise from the right: 3 is down, 7 is up. */
    int32_t aim;   /* 0 to ORBYARD_AIMS - 1, clockwise from the right. */
    int32_t fire;  /* 1 holds the trigger: a press fires, and a long hold charges. */
    int32_t dash;  /* 0 or 1. */
    int32_t swing; /* 1 swings the orb round. */
    int32_t order; /* An orbyard_order, against `opponents[0]`. Moving cancels or prevents it. */
} orbyard_action;

#ifdef __cplusplus
}
#endif

#endif
