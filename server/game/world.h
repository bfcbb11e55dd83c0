/* The state of one match. Its pools are sized when it is created; step.h changes it. */
#ifndef SERVER_GAME_WORLD_H
#define SERVER_GAME_WORLD_H

#include "common/map/live_terrain.h"
#include "server/game/entity.h"
#include "server/game/grid.h"
#include "server/game/id_pool.h"
#include "server/game/mode.h"
#include "server/game/mode_store.h"

enum {
    PLAYERS_MAX = 4096, /* With the server's own bots. */
    NPCS_MAX = 4000,
    ENEMIES_MAX = 256,
    FORMATIONS_MAX = 64,
    FORMATION_SIZE_MAX = 6,
    SPAWNS_A_TICK_MAX = 16,
    TRAIL_TICKS = 32,
    MODE_MEMORY_WORDS = 32,
};

typedef struct world_def {
    const terrain *terrain; /* Must outlive the world. */
    const mode *mode;       /* The world holds it. */
    rules rules;
    uint64_t seed;
    int max_players, npcs;
    int extra_projectiles; /* Room for more than the players and enemies can fire. */
    int extra_breakables;  /* Room for as many as another terrain has, so that their images fit. */
    int32_t high_score;
    /* Worlds that one thread steps in turn may share a finder. With NULL the world has its own. */
    path_finder *finder;
    /* Where the last round stopped. Ticks and ids run on from there, so that a late packet about
     * that round names nothing in this one. */
    int32_t tick, last_entity, last_volley;
    mode_settings settings;
} world_def;

enum { PROJECTILE_TEAM_BITS = 11, PROJECTILE_SHOT_BITS = 5 };
_Static_assert(TEAM_LAST < 1 << PROJECTILE_TEAM_BITS &&
                   VOLLEY_SHOTS_MAX <= 1 << PROJECTILE_SHOT_BITS,
               "a projectile has room for any team and shot");

/* One shot of a volley, with copies of what its flight needs each tick. */
typedef struct projectile {
    vec2 origin;
    flight plan;
    int32_t birth, volley;
    entity_id owner;
    int16_t half_size;
    uint16_t team : PROJECTILE_TEAM_BITS, shot : PROJECTILE_SHOT_BITS;
} projectile;

typedef struct formation {
    entity_id members[FORMATION_SIZE_MAX]; /* The first is the leader. */
    int32_t count;
} formation;

typedef struct pickup_spot {
    cell at;
    entity_id pickup;
    int32_t refill_ticks;
} pickup_spot;

/* A crate or barrel that is not whole. */
typedef struct damaged_cell {
    cell at;
    int32_t damage;
    int32_t ticks; /* Until it explodes, or is whole again. With 0 it stays as it is. */
    entity_id attacker;
    int32_t team;
} damaged_cell;

/* A line that the mode has for the chat or the log. Whoever steps the world passes it on. */
typedef struct mode_message {
    enum { MODE_MESSAGE_CHAT, MODE_MESSAGE_LOG } kind;
    entity_id listener; /* With 0, a line of chat is for everyone. */
    char text[MODE_TEXT_SIZE];
} mode_message;

typedef struct squad {
    entity_id members[SQUAD_SIZE_MAX]; /* Some may be 0, or have left. */
} squad;

/* All the memory that a world owns. One row here declares the member, and has it allocated, freed,
 * saved, restored and hashed by world_storage.c.
 *
 *   POOL(name, capacity), GRID(name, capacity)
 *   ARRAY(type, name, capacity, use, argument), where `use` says which items hold state:
 *     prefix  the first `argument` items
 *     live    the slots of the live ids in the pool `argument`
 *     trails  each live entity's recent positions
 *     none    none of them
 *
 * A row's expressions may use the world's plain members, and the rows above it. */
// clang-format off
#define WORLD_STORAGE(POOL, GRID, ARRAY) \
    POOL(entity_ids, world->max_entities) \
    ARRAY(entity, entities, world->entity_ids.capacity, live, &world->entity_ids) \
    /* Each slot's position at the end of each recent tick, for lag compensation. */ \
    ARRAY(vec2, trails, world->entity_ids.capacity * TRAIL_TICKS, trails, world) \
    /* The players, best first. */ \
    ARRAY(entity_id, ranking, world->max_players, prefix, world->match.players) \
    /* The pieces, oldest first. */ \
    ARRAY(entity_id, pieces, world->max_props, prefix, world->piece_count) \
    ARRAY(squad, squads, world->max_players, prefix, world->squad_count) \
    POOL(volley_ids, world->max_volleys) \
    ARRAY(volley, volleys, world->volley_ids.capacity, live, &world->volley_ids) \
    ARRAY(projectile, projectiles, world->max_projectiles, prefix, world->projectile_count) \
    /* These two are state, because a step begins by searching those of the step before. */ \
    GRID(collider_grid, world->max_colliders) \
    ARRAY(struct collider, colliders, world->max_colliders, prefix, world->collider_grid.count) \
    ARRAY(pickup_spot, spots, world->max_spots, prefix, world->spot_count) \
    ARRAY(damaged_cell, damaged, world->max_damaged, prefix, world->damaged_count) \
    /* A ring of the latest events, which are history and not state. */ \
    ARRAY(event, events, world->event_capacity, none, 0)
// clang-format on

#define WORLD_POOL_MEMBER(name, capacity) id_pool name;
#define WORLD_GRID_MEMBER(name, capacity) grid name;
#define WORLD_ARRAY_MEMBER(type, name, ...) type *name;

typedef struct world {
    /* What the world uses, and how large it is. Restoring an image changes none of this. */
    const terrain *terrain; /* It is that of `cells`, and so shows their changes. */
    const mode *mode;
    path_finder *finder, *own_finder;
    int max_players, max_entities, max_colliders, max_volleys, max_projectiles, max_spots;
    int max_props; /* Props are all the entities but the characters. */
    int max_damaged, event_capacity;
    int64_t event_count;    /* Since the world was made or restored. */
    bool is_between_steps;  /* It is between steps, and the mode's events belong to the next. */
    int64_t events_settled; /* The mode's `settle` hook has seen so many. */
    LIST(mode_message) messages; /* Like events, they are not state. */
    bool is_in_script;
    int64_t script_lag; /* The microseconds by which a script has lately outlasted its share. */

    live_terrain cells; /* Its changes are state. Make them through world_cells.h. */
    mode_store store;   /* It is state, and the one part of a world that grows. */
    WORLD_STORAGE(WORLD_POOL_MEMBER, WORLD_GRID_MEMBER, WORLD_ARRAY_MEMBER)

    /* Everything from here to the end is plain state, which starts as zero and is saved, restored
     * and hashed as bytes. Add a new scalar or fixed array at the end, and never a pointer. */
    formation formations[FORMATIONS_MAX];
    mode_info mode_info; /* The mode's description, as it holds for this round. */
    rules rules;
    rng rng;
    int32_t tick; /* The one being stepped or, between steps, the last. */

    int props, projectile_count, spot_count, damaged_count;
    int team_sizes[TEAM_COUNT]; /* Those in squads count as having no team. */
    int32_t imbalance_ticks;    /* For how long one team has had two more players than another. */
    fixed collider_reach;       /* How far from its position any collider has been this tick. */

    match_state match;
    int32_t phase_ticks; /* How many are left of the phase; 0 for no limit. */
    bool finished;       /* The results have been shown. */
    bool altered;        /* Its rules or an administrator have made it unfit for a high score. */
    bool started;        /* The mode's `start` hook has had its turn. */
    int32_t play_ticks;  /* How long the round has been played, after its warm-up. */
    int32_t mode_memory[MODE_MEMORY_WORDS];
    entity_id boss;
    int64_t kills;
    /* The seed that the world was made with. What is drawn from this, and not from `rng`, is the
     * same however the round is played. */
    uint64_t seed;
    int32_t modules_due;  /* Each player may have so many. */
    int32_t uses_modules; /* Someone has had one. */

    int search_budget;                    /* Visits left to the path searches of this tick. */
    entity_id spawned[SPAWNS_A_TICK_MAX]; /* Those who spawned this tick are not yet in the grid. */
    int spawned_count;
    int piece_count, squad_count;
    entity_id bases[TEAMS_MAX]; /* The first is TEAM_A's. They are 0 in a mode that has none. */
    int32_t most_players;       /* The most that the round has had at once. */
    int32_t crowd_limit;        /* The score limit that suits so many. */

    rules host_rules; /* These are `rules` without the changes that the mode has made in play. */
    mode_settings settings;
    outcome verdict;     /* Once the mode has set this, the round ends so. */
    int32_t forbidden;   /* A player who joins starts with this in its body. */
    int32_t picks_teams; /* It starts as the mode's own. */
    char fault[252];     /* Unless it is empty, the mode has failed, and this says how. */
} world;

/* Where the plain state begins. */
#define WORLD_STATE_OFFSET offsetof(struct world, formations)

world *world_create(const world_def *def);
void world_destroy(world *world);

/* An entity with only its id, kind and place set. NULL if there is no room. */
entity *world_add(world *world, entity_kind kind, vec2 position);
/* Frees an entity's slot. Call it only between steps; during one, set `removed` instead. */
void world_release(world *world, entity *gone);

/* Between steps, lets the mode answer what has happened, and frees whatever it has removed. */
void world_settle(world *world);

/* Records what happened, at this tick unless it has another. */
void world_emit(world *world, event event);
/* Numbered from 0 since the match began. Only the last `event_capacity` are kept. */
static inline const event *world_event(const world *world, int64_t number) {
    return &world->events[number & (world->event_capacity - 1)];
}

/* Returns `number` or, if that event is no longer kept, the number of the oldest that is. */
static inline int64_t world_first_kept_event(const world *world, int64_t number) {
    int64_t oldest = world->event_count - world->event_capacity;
    return number < oldest ? oldest : number;
}

static inline int world_entity_count(const world *world) {
    return world->entity_ids.count;
}

/* Each of these gives a pointer into the world, which is const if the world is. */
#define WORLD_ITEM(owner, type, item)                                                              \
    _Generic((owner), const struct world * : (const struct type *)(item), struct world * : (item))

/* The entity with this id, or NULL if it has gone. */
#define world_find(owner, id) WORLD_ITEM(owner, entity, world_find_mutable(owner, id))
/* The index runs from 0 to world_entity_count - 1. */
#define world_entity(owner, index) WORLD_ITEM(owner, entity, world_entity_mutable(owner, index))
/* The index runs from 0 to `match.players` - 1, best first. */
#define world_player(owner, index) WORLD_ITEM(owner, entity, world_player_mutable(owner, index))
/* The index runs from 0 to `piece_count` - 1, oldest first. It may have been `removed`. */
#define world_piece(owner, index) WORLD_ITEM(owner, entity, world_piece_mutable(owner, index))
/* Where an entity was at the end of one of its last `trail_ticks` ticks. */
#define world_trail(owner, of, tick) WORLD_ITEM(owner, vec2, world_trail_mutable(owner, of, tick))
#define world_volley(owner, id) WORLD_ITEM(owner, volley, world_volley_mutable(owner, id))

/* These drop the const, and so are only for the macros above. */
static inline entity *world_find_mutable(const world *world, entity_id id) {
    entity *found = &world->entities[id_pool_slot(&world->entity_ids, id)];
    return id_pool_has(&world->entity_ids, id) && !found->removed ? found : NULL;
}
static inline entity *world_entity_mutable(const world *world, int index) {
    return &world->entities[id_pool_slot(&world->entity_ids, world->entity_ids.live[index])];
}
static inline entity *world_player_mutable(const world *world, int index) {
    return &world->entities[id_pool_slot(&world->entity_ids, world->ranking[index])];
}
static inline entity *world_piece_mutable(const world *world, int index) {
    return &world->entities[id_pool_slot(&world->entity_ids, world->pieces[index])];
}

static inline vec2 *world_trail_mutable(const world *world, const entity *self, int32_t tick) {
    return &world->trails[(tick & (TRAIL_TICKS - 1)) * world->entity_ids.capacity +
                          (self - world->entities)];
}
static inline volley *world_volley_mutable(const world *world, int32_t id) {
    return &world->volleys[id_pool_slot(&world->volley_ids, id)];
}

/* It leaves out the route, which is seldom read. Any id will do. */
static inline void world_prefetch_entity(const world *world, entity_id id) {
    memory_prefetch(&world->entities[id_pool_slot(&world->entity_ids, id)],
                    offsetof(entity, route));
}

static inline const tilemap *world_map(const world *world) {
    return &world->cells.terrain.map;
}

/* A seed for the brain of a bot that has just joined. It draws none of the world's own numbers. */
static inline uint64_t world_spare_seed(const world *world) {
    return ~world->rng.state;
}

/* Covers all of the state. It is equal for two worlds with the same history, whatever compiled
 * them. */
uint64_t world_hash(const world *world);

#endif
