/* The state of one match. Its pools are sized when it is created; step.h changes it. */
#ifndef SERVER_GAME_WORLD_H
#define SERVER_GAME_WORLD_H

#include "server/game/entity.h"
#include "server/game/grid.h"
#include "server/game/id_pool.h"
#include "server/game/mode.h"

enum {
    PLAYERS_MAX = 4096, /* With the server's own bots. */
    NPCS_MAX = 4000,
    FORMATIONS_MAX = 32,
    FORMATION_SIZE_MAX = 8,
    SPAWNS_A_TICK_MAX = 16,
    TRAIL_TICKS = 32,
    MODE_MEMORY_WORDS = 32,
};

typedef struct world_def {
    const terrain *terrain; /* Must outlive the world. */
    const mode *mode;
    rules rules;
    uint64_t seed;
    int max_players, npcs;
    int extra_projectiles; /* Room for more than the players and enemies can fire. */
    int32_t high_score;
    /* Worlds that one thread steps in turn may share a finder. With NULL the world has its own. */
    path_finder *finder;
    /* Where the last match stopped, so that no number is used twice. */
    int32_t tick, last_entity, last_volley;
} world_def;

/* One shot of a volley, with copies of what its flight needs each tick. */
typedef struct projectile {
    vec2 origin;
    flight plan;
    int32_t birth, volley;
    entity_id owner;
    int16_t half_size;
    uint8_t team, shot;
} projectile;

typedef struct formation {
    entity_id members[FORMATION_SIZE_MAX]; /* The first leads. */
    int32_t count;
} formation;

typedef struct pickup_spot {
    cell at;
    entity_id pickup;
    int32_t refill_ticks;
} pickup_spot;

/* world_image.c lists every array here, and must learn of a new one. */
typedef struct world {
    const terrain *terrain;
    const mode *mode;
    path_finder *finder, *own_finder;
    mode_info mode_info; /* The mode's description, as it holds for this round. */
    rules rules;
    rng random;
    int32_t tick; /* The one being stepped or, between steps, the last. */

    id_pool entity_ids;
    entity *entities; /* By slot. */
    vec2 *trails;     /* Each slot's position at the end of each recent tick, for beams. */
    int max_players, max_props, props; /* Props are all but the characters. */
    entity_id *ranking;                /* The players, best first. */
    int team_sizes[TEAM_COUNT];
    int32_t imbalance_ticks; /* For how long one team has had two more. */

    id_pool volley_ids;
    volley *volleys; /* By slot. */
    projectile *projectiles;
    int projectile_count, max_projectiles;

    struct collider *colliders;
    grid collider_grid;
    fixed collider_reach; /* How far from its position any collider has been this tick. */

    pickup_spot *spots;
    int spot_count;
    match_state match;
    int32_t phase_ticks; /* Left; 0 for no limit. */
    bool finished;       /* The results have been shown. */
    bool altered;        /* Its rules or an administrator have made it unfit for a high score. */
    int32_t play_ticks;  /* How long the round has been played, after its warm-up. */
    int32_t mode_memory[MODE_MEMORY_WORDS]; /* It starts as zero. */
    entity_id boss;
    formation formations[FORMATIONS_MAX];

    int search_budget;                    /* Visits left to the path searches of this tick. */
    entity_id spawned[SPAWNS_A_TICK_MAX]; /* This tick, so not yet in the grid. */
    int spawned_count;

    event *events; /* A ring of the latest. */
    int event_capacity;
    int64_t event_count, kills;
} world;

world *world_create(const world_def *def);
void world_destroy(world *world);

/* An entity with only its id, kind and place set. NULL if there is no room. */
entity *world_add(world *world, entity_kind kind, vec2 position);
/* Only between steps. During one, set `removed`. */
void world_release(world *world, entity *gone);

/* Records what happened, at this tick unless it has another. */
void world_emit(world *world, event event);
/* Numbered from 0 since the match began. Only the last `event_capacity` are kept. */
static inline const event *world_event(const world *world, int64_t number) {
    return &world->events[number & (world->event_capacity - 1)];
}

/* NULL if it has gone. */
static inline entity *world_find(const world *world, entity_id id) {
    entity *found = &world->entities[id_pool_slot(&world->entity_ids, id)];
    return id_pool_has(&world->entity_ids, id) && !found->removed ? found : NULL;
}
static inline int world_entity_count(const world *world) {
    return world->entity_ids.count;
}
static inline entity *world_entity(const world *world, int index) {
    return &world->entities[id_pool_slot(&world->entity_ids, world->entity_ids.live[index])];
}
/* From 0 to `match.players` - 1, best first. */
static inline entity *world_player(const world *world, int index) {
    return &world->entities[id_pool_slot(&world->entity_ids, world->ranking[index])];
}
static inline vec2 *world_trail(const world *world, const entity *self, int32_t tick) {
    return &world->trails[(tick & (TRAIL_TICKS - 1)) * world->entity_ids.capacity +
                          (self - world->entities)];
}
static inline volley *world_volley(const world *world, int32_t id) {
    return &world->volleys[id_pool_slot(&world->volley_ids, id)];
}
static inline const tilemap *world_map(const world *world) {
    return &world->terrain->map;
}

/* For the brain of a bot that has just joined. It leaves the world's own numbers as they are. */
static inline uint64_t world_spare_seed(const world *world) {
    return ~world->random.state;
}

/* Equal for two worlds that have had the same history, whatever compiled them. */
uint64_t world_hash(const world *world);

#endif
