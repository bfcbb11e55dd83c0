/* The console's teleport and training's have the same effect. */
#include "server/env/env.h"
#include "server/game/step.h"
#include "server/game/targets.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { WIDTH = 30, HEIGHT = 20 };
static const cell START = {2, 2}, GOAL = {2, 18}, DESTINATION = {25, 15};

typedef struct effects {
    vec2 position, velocity;
    int32_t new_lives, trail_ticks;
    int32_t is_walking, can_be_found, spoils_high_score;
} effects;

/* Returns its lives so far. */
static int32_t set_walking(world *world, entity *player) {
    entity_place(player, cell_centre(START));
    player->character.controls = (input){.order = ORDER_GOTO, .goal = GOAL};
    for (int i = 0; i < 5; i++)
        world_step(world);
    assert_true(route_is_walking(&player->body.route));
    world->altered = false;
    return player->spawn_count;
}

static effects effects_on(world *world, const entity *player, int32_t lives_before) {
    const entity seeker = {.team = TEAM_ENEMY};
    target_search search = targets_near(world, &seeker, cell_centre(DESTINATION), FIXED_ONE);
    return (effects){.position = player->pose.position,
                     .velocity = player->pose.velocity,
                     .new_lives = player->spawn_count - lives_before,
                     .trail_ticks = player->trail_ticks,
                     .is_walking = route_is_walking(&player->body.route),
                     .can_be_found = targets_next(&search) == player,
                     .spoils_high_score = world->altered};
}

static effects teleport_at_the_console(void) {
    sim_add_hosted_map(sim_open_floor(WIDTH, HEIGHT));
    sim_host();
    entity *player = sim_character(sim_join("ada"));
    world *world = rounds_world(sim.server->rounds);
    int32_t spawn_count = set_walking(world, player);
    sim_command("teleport ada 25 15");
    return effects_on(world, player, spawn_count);
}

static effects teleport_in_training(void) {
    env_settings settings;
    assert_true(env_settings_read(&settings, (const char *[]){"bots=0", NULL}, &(problem){""}));
    tilemap map = tilemap_create(WIDTH, HEIGHT);
    orbyard_map *shared = env_map_create(&map);
    orbyard_env *env = env_create(&settings, shared);
    orbyard_map_destroy(shared);
    entity *player = episode_agent(env->episodes, 0);
    int32_t spawn_count = set_walking(env->episodes->world, player);
    assert_true(orbyard_env_teleport(env, 0, player->id, 25.5, 15.5));
    effects found = effects_on(env->episodes->world, player, spawn_count);
    orbyard_env_destroy(env);
    return found;
}

TEST(both_teleports_end_a_walk_and_move_the_character_at_once) {
    const effects expected = {cell_centre(DESTINATION), .new_lives = 1, .can_be_found = true,
                              .spoils_high_score = true};
    effects console = teleport_at_the_console(), training = teleport_in_training();
    assert_memory_equal(&console, &expected, sizeof expected);
    assert_memory_equal(&training, &expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(both_teleports_end_a_walk_and_move_the_character_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
