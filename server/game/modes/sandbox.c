/* No goal: a place to try the actions, on characters who wander. */
#include "server/game/spawning.h"

/* The dead get up where they fell, unless that was down a pit. */
static vec2 spawn(world *world, const entity *character) {
    vec2 at = character->pose.position;
    return character->spawn_count > 0 && tilemap_is_open(world_map(world), cell_at(at))
               ? at
               : spawning_find_safe(world, character);
}

/* The actions last long enough to be watched, and can be repeated at once. */
static const char *const changed_rules[] = {"chase_ratio=1.15", "respawn_time=3",
                                            "spawn_shield=0",   "stun_time=3.3",
                                            "stun_cooldown=0",  "immunity_time=0",
                                            "slow_time=14",     "slow_ratio=0.3",
                                            "slow_cooldown=0",  "slow_reach=0",
                                            "kill_windup=0",    "kill_damage=100000",
                                            "kill_salvage=0",   "drain_reach=0",
                                            "recovery_time=0",  "kill_cooldown=0",
                                            "drain_amount=25",  "drain_cooldown=0",
                                            "warmup_time=0",    "score_limit=0",
                                            "time_limit=0",     NULL};

const mode sandbox_mode = {
    .info = {.name = "sandbox",
             .title = "Sandbox",
             .goal = "Nothing to win. Try things on the locals.",
             .start_call = "SANDBOX",
             .music = "sandbox"},
    .hooks = {.spawn = spawn},
    .rules = changed_rules,
    .map = "commons",
    .npcs = 8,
    .peaceful = true,
};
