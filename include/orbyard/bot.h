/* Play on an Orbyard server from C, or from any language that can call it:
 *
 *     orbyard_bot *bot = orbyard_bot_connect("localhost", "ada");
 *     while (orbyard_bot_poll(bot, -1) == ORBYARD_BOT_VIEW) {
 *         const orbyard_view *view = orbyard_bot_view(bot);
 *         ...
 *         orbyard_bot_move(bot, 1, 0);
 *         orbyard_bot_send(bot);
 *     }
 *     fprintf(stderr, "%s\n", orbyard_bot_error(bot));
 *     orbyard_bot_close(bot);
 *
 * Build with `pkg-config --cflags --libs orbyard-bot`, or link CMake's `orbyard::bot`.
 *
 * Positions are in cells from the top left, speeds in cells a second, times in seconds, and angles
 * in radians clockwise from the right. An id of 0 is nobody. Text is UTF-8, and never NULL.
 *
 * What the library returns by pointer is its own, and lasts until that bot is next polled or is
 * closed. Later releases add members at the ends of the structs, so never step from one to the
 * next, and they add words to those that a `kind` or a `type` may hold.
 *
 * A server and its bots are for one thread at a time. Running out of memory ends the process. */
#ifndef ORBYARD_BOT_H
#define ORBYARD_BOT_H

#include <orbyard/event.h>
#include <orbyard/piece.h>
#include <orbyard/policy.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Connecting */

typedef struct orbyard_bot orbyard_bot;

/* Starts to join HOST[:PORT], or HOST[:PORT]#KEY to refuse a server with any other key, or an
 * invitation's link. If the server asks for a password, it is sent the link's, or else
 * ORBYARD_PASSWORD's. May wait for a name server. Never NULL: a failure shows in the first poll. */
orbyard_bot *orbyard_bot_connect(const char *address, const char *name);
/* Leaves the server, and frees the bot. NULL is ignored. */
void orbyard_bot_close(orbyard_bot *bot);

/* The same in steps, for a choice of password or for many bots, which then share one map. */
typedef struct orbyard_server orbyard_server;
orbyard_server *orbyard_server_open(const char *address);
void orbyard_server_set_password(orbyard_server *server, const char *password);
/* Trusts the server although its key is not the one that was remembered. A key in the address must
 * still match. */
void orbyard_server_accept_new_key(orbyard_server *server);
/* The bots that it connects from now on begin in this chassis: "ranger", which is the default,
 * "bulwark", "lancer" or "sapper". False for any other word. */
bool orbyard_server_set_chassis(orbyard_server *server, const char *chassis);
orbyard_bot *orbyard_server_connect(orbyard_server *server, const char *name);
/* Its bots play on. NULL is ignored. */
void orbyard_server_close(orbyard_server *server);

/* Polling */

typedef enum orbyard_bot_state {
    ORBYARD_BOT_CLOSED = -1, /* For good. orbyard_bot_error says why. */
    ORBYARD_BOT_WAITING = 0, /* The time ran out, or a signal arrived. */
    ORBYARD_BOT_VIEW = 1     /* There is a new view. */
} orbyard_bot_state;

/* Does the bot's networking, and waits up to `timeout` seconds for a new view; for ever if that is
 * negative. Input travels only during this call, so come back to it at once. A bot that is not
 * polled for 5 seconds may be dropped. */
orbyard_bot_state orbyard_bot_poll(orbyard_bot *bot, double timeout);

/* For an event loop: poll when this socket is readable, and 60 times a second besides. It may
 * change with each poll, and is -1 when there is none. */
int orbyard_bot_socket(const orbyard_bot *bot);

/* Why the connection closed or, before that, why the last refused call was. Or "". */
const char *orbyard_bot_error(const orbyard_bot *bot);

/* Reading the view */

typedef enum orbyard_thing_flag {
    ORBYARD_STUNNED = 1 << 0,
    ORBYARD_SLOWED = 1 << 1,
    ORBYARD_DEAD = 1 << 2,
    ORBYARD_FROZEN = 1 << 3,
    ORBYARD_PULLED = 1 << 4, /* By a magnetic orb. */
    ORBYARD_SHIELDED = 1 << 5,
    ORBYARD_DASHING = 1 << 6,
    ORBYARD_CHASING = 1 << 7,
    ORBYARD_WINDING_UP = 1 << 8, /* To a kill. */
    ORBYARD_RELEASING = 1 << 9,  /* Its orb is acting. */
    ORBYARD_IS_BOT = 1 << 10,
    ORBYARD_IS_NPC = 1 << 11,
    ORBYARD_IMMUNE = 1 << 12, /* To stuns, crystals and magnets, having just been held by one. */
    ORBYARD_AIMING = 1 << 13, /* A lance is about to fly along its heading. */
    ORBYARD_SHOVED = 1 << 14,
    ORBYARD_RECOVERING = 1 << 15, /* Its health is returning. */
    ORBYARD_HIDDEN = 1 << 16,     /* In steam, from its opponents, whose views leave it out. */
    ORBYARD_CARRYING = 1 << 17,   /* An item, which slows it... */
    ORBYARD_ESCORTED = 1 << 18,   /* ...unless an ally follows it closely. */
    ORBYARD_DOWNED = 1 << 19,     /* It is dead, and an ally who follows it revives it. */
    ORBYARD_OUT = 1 << 20         /* It is dead for the rest of the round. */
} orbyard_thing_flag;

/* Anything in the world. A member that does not apply is 0 or "". */
typedef struct orbyard_thing {
    int32_t id;       /* A projectile has none. */
    int32_t owner;    /* Of a projectile or a missile. */
    const char *name; /* Of a character. */
    const char *kind; /* Of an enemy, a pickup or a projectile. */
    const char *team; /* "none", "enemy", a letter from "a" to "h", or "squad1" onwards. */
    bool hostile;     /* It is, or was fired by, an opponent. */
    double x, y, vx, vy, heading;
    double radius; /* Of a character or a projectile. */
    int32_t hp;
    uint32_t flags; /* orbyard_thing_flag */
    double charge;  /* Of the gun, from 0 to 1. */
    int32_t boosters;
    const char *orb;
    double orb_bearing;
    int32_t orb_energy; /* From 0 to 100. */
    const char *chassis;
    int32_t max_hp; /* What a character has when it is whole. Drains can take it higher. */
    /* Where a projectile ends unless it hits someone first, and how soon. A shell hurts only there,
     * and a flame lies there until then. */
    double end_x, end_y, time_left;
    double revival;   /* Of one who is downed, from 0 to 1. */
    uint32_t modules; /* A character has a bit for each index of orbyard_bot_module_name. */
    bool is_boss;
} orbyard_thing;

typedef struct orbyard_view {
    int32_t tick;
    double lag;                /* From `tick` until input sent now takes effect. */
    const orbyard_thing *self; /* It and the projectiles are predicted that far. */
    bool walking;              /* To a cell. */
    const char *action;        /* What the bot is chasing `target` to do, or "". */
    int32_t target;
    int32_t score, deaths, rank;
    double respawn; /* The time until it. */

    int32_t match; /* Counts from 1. With each the map, the rules and all ids may change. */
    const char *mode;
    const char *phase; /* "warmup", "playing" or "results". */
    int32_t seconds_left, players;
    int32_t score_a, score_b; /* orbyard_bot_team_score gives these and the other teams' too. */
    int32_t wave, enemies, reserves, high_score, boss_phase;
    double boss_health; /* From 0 to 1. */

    const char *title; /* Of the map. */
    int32_t width, height;
    const uint8_t *walls; /* Row by row; 1 is a wall, a pit, or cover that is standing. */

    /* During the results this is the name of the player or the team that won, or "players" if all
     * won together. It is "" before then, and if nobody won. */
    const char *winner;

    int32_t assists;
    const char *next_chassis; /* The bot respawns in this one. */

    int32_t watched;       /* The ally through whom a bot that is downed or out sees. */
    int32_t score_limit;   /* The score that wins, as it now stands; or 0. */
    bool overtime;         /* A tie is being played out, and the first to lead wins. */
    int32_t offer_seconds; /* Until a module is chosen for the bot; 0 if none is on offer. */
} orbyard_view;

typedef struct orbyard_standing {
    int32_t id;
    const char *name, *team;
    int32_t score, deaths, assists;
    const char *chassis;
} orbyard_standing;

/* NULL while the bot is not in a match: at first, between two, and once closed. */
const orbyard_view *orbyard_bot_view(orbyard_bot *bot);

/* Each counts from 0, and is NULL after the last. */
const orbyard_thing *orbyard_bot_character(orbyard_bot *bot, int index); /* The others. */
const orbyard_thing *orbyard_bot_enemy(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_missile(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_pickup(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_projectile(orbyard_bot *bot, int index);
const orbyard_event *orbyard_bot_event(orbyard_bot *bot, int index); /* Since the view before. */
const orbyard_standing *orbyard_bot_standing(orbyard_bot *bot, int index); /* The best first. */

/* Likewise. Most pieces are listed wherever they are on the map. */
const orbyard_piece *orbyard_bot_objective(orbyard_bot *bot, int index);
const orbyard_piece *orbyard_bot_hazard(orbyard_bot *bot, int index);
const orbyard_piece *orbyard_bot_sign(orbyard_bot *bot, int index);
const orbyard_piece *orbyard_bot_counter(orbyard_bot *bot, int index);
const orbyard_piece *orbyard_bot_notice(orbyard_bot *bot, int index);

/* Of a character or a piece that the view or its events mention, or else "". */
const char *orbyard_bot_name(orbyard_bot *bot, int32_t id);
/* The time until "fire", "dash" or an action is ready. -1 for any other word, or with no view. */
double orbyard_bot_cooldown(orbyard_bot *bot, const char *what);
/* Whether its mode lets the bot "walk", "dash", "fire", "charge", "swing" or do an action. False
 * for any other word, or with no view. */
bool orbyard_bot_may(orbyard_bot *bot, const char *what);
/* The value of a rule that `orbyard-server --list-rules` names. -1 for any other word, or with no
 * view. */
double orbyard_bot_rule(orbyard_bot *bot, const char *name);
/* The score of the team "a", "b", and so on for as many teams as the match has; "a" and "b" always
 * have one. -1 for any other word, or with no view. */
int32_t orbyard_bot_team_score(orbyard_bot *bot, const char *team);

/* One pull of a trigger. A charged one is described at full charge. */
typedef struct orbyard_gun {
    const char *kind; /* Of its projectiles. */
    int32_t count;    /* Of them. */
    double spread;    /* The angle between them. */
    int32_t damage;   /* Of each. */
    double speed, range, radius;
    double shove; /* How far each moves a ranger. */
} orbyard_gun;

/* A chassis, under the rules of the match. */
typedef struct orbyard_chassis {
    const char *name;
    int32_t max_hp;
    double speed, reload;
    double aim_time;         /* For which a line warns of each plain shot. */
    double dash_shove;       /* How far its dash moves a ranger. */
    const char *best_action; /* Its cooldown is shortened by the rule best_action_ratio. */
    const orbyard_gun *plain, *charged;
} orbyard_chassis;

typedef struct orbyard_teleporters {
    int32_t x[2], y[2]; /* The columns and the rows of two, each of which leads to the other. */
} orbyard_teleporters;

/* A box of cells that a mode may give a meaning to. */
typedef struct orbyard_marker {
    const char *kind; /* "base", "zone", "core" or "district". */
    const char *team;
    int32_t x, y, width, height;
    const char *label;
} orbyard_marker;

/* These too count from 0, and are NULL after the last. */
const orbyard_chassis *orbyard_bot_chassis(orbyard_bot *bot, int index);
const orbyard_teleporters *orbyard_bot_teleporters(orbyard_bot *bot, int index);
const orbyard_marker *orbyard_bot_marker(orbyard_bot *bot, int index);
const char *orbyard_bot_module_name(int index);             /* Every module that there is. */
const char *orbyard_bot_offer(orbyard_bot *bot, int index); /* Those that it may choose from now. */

/* What a cell is now: "floor", "wall", "pit", "steam", "teleporter", "conveyor_up" and its three
 * fellows, "crate", "crate_cracked", "crate_broken", "barrel", "barrel_lit" or "barrel_broken". Off
 * the map is "wall". It is "" with no view. */
const char *orbyard_bot_cell(orbyard_bot *bot, int column, int row);

typedef struct orbyard_path {
    bool complete; /* Otherwise the search was cut short, and the path leads towards the goal. */
    double length;
    int32_t count;
    const int32_t *cells; /* The column and then the row of each, both ends included. */
} orbyard_path;

/* A shortest path between the cells that hold two points, or NULL if there is none. It lasts only
 * until the next is asked for. */
const orbyard_path *orbyard_bot_path(orbyard_bot *bot, double from_x, double from_y, double to_x,
                                     double to_y);

/* Sending input. A call that is false has changed nothing, and orbyard_bot_error says why. */

/* These hold until they are changed. A move of length 1 or more is at full speed, and the aim is
 * a point on the map, at which shells land. A press of `fire` fires, and holding it charges;
 * `autofire` keeps firing; and `charge` charges with no shot first, and fires when it is let go. */
bool orbyard_bot_move(orbyard_bot *bot, double x, double y);
bool orbyard_bot_aim(orbyard_bot *bot, double x, double y);
void orbyard_bot_fire(orbyard_bot *bot, bool held);
void orbyard_bot_autofire(orbyard_bot *bot, bool held);
void orbyard_bot_charge(orbyard_bot *bot, bool held);
void orbyard_bot_swing(orbyard_bot *bot, bool held);
bool orbyard_bot_choose_chassis(orbyard_bot *bot, const char *chassis); /* For the next respawn. */
bool orbyard_bot_choose_module(orbyard_bot *bot, const char *module);   /* When it is on offer. */

/* These happen once. Each of the first three replaces the others, and clears a held move. `action`
 * is "follow", "stun", "slow", "kill" or "drain". */
bool orbyard_bot_goto(orbyard_bot *bot, double x, double y);
bool orbyard_bot_action(orbyard_bot *bot, const char *action, int32_t target);
void orbyard_bot_stop(orbyard_bot *bot);
void orbyard_bot_dash(orbyard_bot *bot);
/* Throws the item that the bot carries to its aim, unless `swing` is being held. */
void orbyard_bot_throw(orbyard_bot *bot);
bool orbyard_bot_say(orbyard_bot *bot, const char *text, bool team_only);
/* Each of these replaces the other. A ping shows the team a place, or a `target` there that the bot
 * can see. `emote` is "hello", "thanks", "laugh", "yes", "no" or "gg"; or "help", which is a ping.
 */
bool orbyard_bot_ping(orbyard_bot *bot, double x, double y, int32_t target);
bool orbyard_bot_emote(orbyard_bot *bot, const char *emote);

/* Puts all of that into effect. Call it once for each view: a lockstep server waits for it. */
void orbyard_bot_send(orbyard_bot *bot);

/* Playing a policy that was trained with orbyard/env.h. */

/* Gives the bot those settings of its training that hold on a server too: "actions", "in_sight"
 * and the rewards, each as "name=value", in a list that ends with NULL. From then on it keeps a
 * tally. */
bool orbyard_bot_configure(orbyard_bot *bot, const char *const *settings);
/* What it has done since the view before, by the names of orbyard_env_tally, and the reward for it.
 * Both are 0 until orbyard_bot_configure has been called. */
bool orbyard_bot_tally(orbyard_bot *bot, const char *name, int32_t *count);
float orbyard_bot_reward(orbyard_bot *bot);

/* The rest are false when there is no view. Either result of the first may be NULL. */
bool orbyard_bot_observe(orbyard_bot *bot, orbyard_grid *cells, orbyard_features *features);
bool orbyard_bot_observe_extras(orbyard_bot *bot, const orbyard_extra *extras, int count);
/* Replaces all other input but the choice of chassis. Then call orbyard_bot_send. */
bool orbyard_bot_act(orbyard_bot *bot, const orbyard_action *action);

#ifdef __cplusplus
}
#endif

#endif
