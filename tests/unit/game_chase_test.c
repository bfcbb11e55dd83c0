/* When a chase searches again, and that it gets there. */
#include "tests/support/arena.h"
#include "tests/support/layouts.h"

static world *maze;
static entity *chaser, *runner;

static void start(tilemap map, cell from, cell to) {
    maze = arena_open(MODE_SANDBOX, terrain_create(&map), "");
    chaser = arena_player(maze, from.x + 0.5, from.y + 0.5);
    runner = arena_player(maze, to.x + 0.5, to.y + 0.5);
    arena_order(chaser, ACTION_FOLLOW, runner);
    arena_run(maze, 2);
}

static int searches_in(int ticks) {
    int searches = 0;
    for (int tick = 0; tick < ticks; tick++) {
        world_step(maze);
        searches += chaser->body.route.cooldown == maze->rules.route_interval;
    }
    return searches;
}

static void await_touch(int tick_limit) {
    for (int tick = 0; !route_cells_touch(world_map(maze), cell_at(chaser->pose.position),
                                          cell_at(runner->pose.position));
         tick++) {
        assert_true(tick < tick_limit);
        world_step(maze);
    }
}

static int searches_for_a_runner_at(int distance) {
    start(tilemap_create(300, 40), (cell){0, 0}, (cell){distance, 0});
    runner->character.controls.move = (vec2){0, MOVE_FULL};
    int searches = searches_in(TICK_HZ);
    arena_close(maze);
    return searches;
}

TEST(a_near_target_is_searched_for_at_every_move_and_a_far_one_is_not) {
    assert_between(searches_for_a_runner_at(8), 4, 7);
    assert_int_equal(searches_for_a_runner_at(290), 0);
}

TEST(a_far_target_that_reappears_elsewhere_is_searched_for_at_once) {
    start(tilemap_create(300, 3), (cell){150, 1}, (cell){299, 1});
    arena_run(maze, TICK_HZ);
    entity_place(runner, arena_at(0.5, 1.5));
    arena_run(maze, 2);
    assert_true(chaser->pose.velocity.x < 0);
    arena_close(maze);
}

TEST(a_chaser_pushed_behind_a_wall_finds_a_new_way) {
    tilemap map = tilemap_create(30, 12);
    for (int i = 0; i < 6; i++)
        map.kinds[4 * 30 + 5 + i] = map.kinds[(4 + i) * 30 + 10] = true;
    start(map, (cell){0, 0}, (cell){20, 0});
    chaser->pose.position = arena_at(9.5, 5.5);
    await_touch(10 * TICK_HZ);
    arena_close(maze);
}

TEST(a_chase_through_a_maze_takes_no_longer_than_the_shortest_path) {
    start(layout_maze(&(rng){1}, 129, 1), (cell){0, 0}, (cell){128, 128});
    path whole = path_find(maze->finder, maze->terrain, &(path_query){.to = {128, 128}});
    assert_true(whole.count > 1000);
    fixed pace = fixed_mul(maze->rules.walk_speed, maze->rules.chase_ratio);
    await_touch((int)(1.1 * path_length(&whole) * FIXED_ONE / pace));
    arena_close(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_target_is_searched_for_at_every_move_and_a_far_one_is_not),
        cmocka_unit_test(a_far_target_that_reappears_elsewhere_is_searched_for_at_once),
        cmocka_unit_test(a_chaser_pushed_behind_a_wall_finds_a_new_way),
        cmocka_unit_test(a_chase_through_a_maze_takes_no_longer_than_the_shortest_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
