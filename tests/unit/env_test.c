/* orbyard/env.h: episodes, rewards, clones and edits. */
#include <assert.h>
#include <math.h>
#include <string.h>

#include "common/ai/observation.h"
#include "server/env/env.h"
#include "server/game/describe.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#define CREATE(...) created((const char *[]){__VA_ARGS__, NULL})
#define assert_refused(call, words)                                                                \
    (assert_false(call), assert_contains(orbyard_env_error(), words))

enum { AGENTS_MAX = 12, WORLDS_MAX = 3 };

typedef struct results {
    orbyard_features features[AGENTS_MAX];
    float rewards[AGENTS_MAX];
    orbyard_tally tallies[AGENTS_MAX];
    orbyard_grid grids[AGENTS_MAX];
    bool terminated[WORLDS_MAX], truncated[WORLDS_MAX];
} results;

static orbyard_env *created(const char *const *settings) {
    orbyard_env *env = orbyard_env_create(settings);
    assert_string_equal(env ? "" : orbyard_env_error(), "");
    assert(env);
    return env;
}

static orbyard_env_buffers buffers_in(results *out) {
    memset(out, 0, sizeof *out);
    return (orbyard_env_buffers){out->grids,   out->features,   out->rewards,
                                 out->tallies, out->terminated, out->truncated};
}

/* With NULL, everyone stands still. */
static results step(orbyard_env *env, rng *rng) {
    orbyard_action actions[AGENTS_MAX] = {0};
    for (int i = 0; rng && i < AGENTS_MAX; i++)
        actions[i] = (orbyard_action){rng_below(rng, 9),    rng_below(rng, ORBYARD_AIMS),
                                      rng_percent(rng, 85), rng_percent(rng, 5),
                                      rng_percent(rng, 20), rng_below(rng, ORBYARD_ORDERS)};
    results out;
    orbyard_env_buffers buffers = buffers_in(&out);
    assert_true(orbyard_env_step(env, actions, &buffers));
    return out;
}

static void assert_play_alike(orbyard_env *a, orbyard_env *b, int steps) {
    for (rng first = {9}, second = first; steps > 0; steps--) {
        results one = step(a, &first), other = step(b, &second);
        assert_memory_equal(&one, &other, offsetof(results, truncated) + sizeof one.truncated);
    }
    assert_int_equal(world_hash(a->episodes[0].world), world_hash(b->episodes[0].world));
}

static uint64_t hash_of(const orbyard_env *env, int number) {
    return world_hash(env->episodes[number].world);
}

/* One agent at 2.5, 2.5, alone on a floor of 12 by 5. */
static orbyard_env *open_room(const char *setting) {
    const char *row = "_,_,_,_,_,_,_,_,_,_,_,_\n";
    scratch_write("room.csv", file_path_of("%s%s%s%s%s", row, row, row, row, row).text);
    orbyard_env *env = CREATE("map=room.csv", "bots=0", "spawn_shield=0", setting);
    assert_true(orbyard_env_teleport(env, 0, orbyard_env_agent_id(env, 0, 0), 2.5, 2.5));
    return env;
}

/* Fires once to the right, and returns the sums over the next second. */
static results shoot(orbyard_env *env) {
    results sums = {0}, out;
    orbyard_env_buffers buffers = buffers_in(&out);
    for (int i = 0; i < TICK_HZ / 2 && !*sums.terminated; i++) {
        assert_true(orbyard_env_step(env, &(orbyard_action){.fire = i == 0}, &buffers));
        *sums.rewards += *out.rewards;
        sums.tallies->score += out.tallies->score;
        sums.tallies->damage_dealt += out.tallies->damage_dealt;
        sums.tallies->pickups += out.tallies->pickups;
        *sums.terminated = *out.terminated;
    }
    return sums;
}

TEST(a_seed_repeats_an_episode_and_the_stream_after_it) {
    orbyard_env *many = CREATE("worlds=3"), *one = CREATE("worlds=1");
    orbyard_env_reset(many, ORBYARD_EVERY_WORLD, &(uint64_t){40});
    orbyard_env_reset(one, 0, &(uint64_t){42});
    for (int i = 0; i < 3; i++) {
        uint64_t before = hash_of(one, 0);
        assert_int_equal(hash_of(many, 2), before);
        assert_int_not_equal(hash_of(many, 1), before);
        orbyard_env_reset(many, ORBYARD_EVERY_WORLD, NULL);
        orbyard_env_reset(one, 0, NULL);
        assert_int_not_equal(hash_of(one, 0), before);
    }
    orbyard_env_destroy(many);
    orbyard_env_destroy(one);
}

TEST(threads_change_nothing_in_the_settings_of_the_first_release) {
    bytes text;
    problem why;
    assert_true(file_read(SAMPLES "env_settings.txt", MEGABYTE, &text, &why));
    const char *settings[32] = {0};
    int count = 0;
    for (char *rest = (char *)text.data; *rest; count++)
        settings[count] = strsep(&rest, "\n");
    orbyard_env *threaded = created(settings);
    settings[count] = "threads=1";
    orbyard_env *plain = created(settings);
    assert_int_equal(threaded->settings.threads, 2);
    assert_play_alike(threaded, plain, 150);
    orbyard_env_destroy(threaded);
    orbyard_env_destroy(plain);
    free(text.data);
}

TEST(the_step_after_the_last_starts_the_next_episode_with_everyone_alive) {
    orbyard_env *env = CREATE("agents=12", "bots=30", "max_steps=2", "frame_skip=5");
    int32_t first_tick = env->episodes->world->tick;
    assert_false(*step(env, NULL).truncated);
    results last = step(env, NULL);
    assert_true(*last.truncated && !*last.terminated);
    assert_int_equal(env->episodes->world->tick, first_tick + 10);
    results fresh = step(env, NULL);
    assert_false(*fresh.truncated);
    assert_int_equal(env->episodes->world->tick, first_tick);
    for (int i = 0; i < AGENTS_MAX; i++)
        assert_near(fresh.features[i].own.health, 1, 0);
    orbyard_env_destroy(env);
}

TEST(a_crowd_is_observed_as_a_small_world_is) {
    orbyard_env *env = CREATE("agents=12", "bots=0", "npcs=1100", "map=sprawl", "mode=teams");
    results crowded = step(env, NULL);
    const episode *episode = env->episodes;
    view everything = {0}, *whole = &everything;
    world_view_everything(episode->world, whole);
    assert_true(episode->scratch->view.entities.count < whole->entities.count / 2);
    scan_table table = {0};
    scan_table_build(&table, whole);
    for (int i = 0; i < AGENTS_MAX; i++) {
        orbyard_features features;
        whole->own = describe_own(episode_agent(episode, i));
        observation_encode(&table, whole, NULL, &features, &(policy_targets){0});
        assert_memory_equal(&features, &crowded.features[i], sizeof features);
    }
    scan_table_free(&table);
    view_free(whole);
    orbyard_env_destroy(env);
}

TEST(rewards_weigh_the_tallies_and_the_score_limit_ends_the_episode) {
    orbyard_env *env = open_room("reward_damage_dealt=0.5");
    assert_true(orbyard_env_set_rule(env, 0, "blaster_damage", 20));
    assert_true(orbyard_env_set_rule(env, 0, "recovery_time", 0));
    assert_true(orbyard_env_set_rule(env, 0, "score_limit", 1));
    int32_t target = orbyard_env_add_character(env, 0, "idle", 8.5, 2.5);
    assert_true(orbyard_env_set_health(env, 0, target, 26));
    assert_int_not_equal(orbyard_env_add_pickup(env, 0, "rapid", 2.5, 2.5), 0);
    results first = shoot(env), second = shoot(env);
    assert_true(first.tallies->damage_dealt == 20 && first.tallies->pickups == 1);
    assert_near(*first.rewards, 10, 0);
    assert_false(*first.terminated);
    assert_near(*second.rewards, 3 + 1, 0);
    assert_true(second.tallies->score == 1 && *second.terminated);
    orbyard_env_destroy(env);
}

TEST(a_new_wall_stops_even_a_shot_in_flight_and_lasts_through_a_reset) {
    orbyard_env *env = open_room("blaster_damage=7");
    orbyard_env_add_character(env, 0, "idle", 10.5, 2.5);
    orbyard_env_step(env, &(orbyard_action){.fire = 1}, &(orbyard_env_buffers){0});
    assert_true(orbyard_env_set_wall(env, 0, 7, 2, true));
    assert_int_equal(shoot(env).tallies->damage_dealt + shoot(env).tallies->damage_dealt, 0);
    assert_true(orbyard_env_set_wall(env, 0, 7, 2, false));
    assert_int_equal(shoot(env).tallies->damage_dealt, 7);

    uint8_t walls[5][12];
    double speed;
    assert_true(orbyard_env_set_wall(env, 0, 0, 4, true));
    assert_true(orbyard_env_set_rule(env, 0, "walk_speed", 15));
    assert_true(orbyard_env_reset(env, 0, NULL));
    assert_true(orbyard_env_walls(env, 0, walls[0]) && walls[4][0] && !walls[2][7]);
    assert_true(orbyard_env_rule(env, 0, "walk_speed", &speed) && speed == 15);
    assert_int_equal(orbyard_env_entities(env, 0, NULL, 0), 1);
    orbyard_env_destroy(env);
}

TEST(a_state_fits_a_world_whose_crates_have_since_been_cleared_away) {
    orbyard_env *env = CREATE("map=" SAMPLES "map/works.csv", "bots=0");
    uint8_t walls[6][8];
    orbyard_env_state *saved = orbyard_env_clone(env, 0);
    assert_refused(orbyard_env_set_wall(env, 0, 1, 1, true), "teleporter");
    assert_true(orbyard_env_set_wall(env, 0, 3, 1, false) && orbyard_env_reset(env, 0, NULL));
    assert_true(orbyard_env_walls(env, 0, walls[0]) && !walls[1][3] && walls[1][4] == 1);
    assert_true(orbyard_env_restore(env, 0, saved));
    assert_true(orbyard_env_walls(env, 0, walls[0]) && walls[1][3] == 1 && walls[0][0] == 1);
    orbyard_env_state_destroy(saved);
    orbyard_env_destroy(env);
}

TEST(what_cannot_be_done_is_refused_with_the_reason_and_changes_nothing) {
    orbyard_env *env = open_room("spare=1");
    int32_t self = orbyard_env_agent_id(env, 0, 0);
    int32_t kit = orbyard_env_add_pickup(env, 0, "health", 9.5, 0.5);
    orbyard_env_add_character(env, 0, "hunter", 8.5, 2.5);
    orbyard_env_set_wall(env, 0, 5, 0, true);
    uint64_t before = hash_of(env, 0);
    assert_refused(orbyard_env_add_character(env, 0, "idle", 1.5, 1.5), "'spare'");
    assert_refused(orbyard_env_add_character(env, 0, "genius", 1.5, 1.5), "hunter");
    assert_refused(orbyard_env_add_pickup(env, 0, NULL, 1.5, 1.5), "booster");
    assert_refused(orbyard_env_teleport(env, 0, self, 4.9, 0.5), "too close");
    assert_refused(orbyard_env_teleport(env, 0, self, NAN, 1), "off the map");
    assert_refused(orbyard_env_teleport(env, 1, self, 1.5, 1.5), "no world 1");
    assert_refused(orbyard_env_remove(env, 0, self), "an agent");
    assert_refused(orbyard_env_remove(env, 0, -4), "the id -4");
    assert_refused(orbyard_env_set_health(env, 0, kit, 1), "no hit points");
    assert_refused(orbyard_env_set_health(env, 0, self, -1), "from 0 to");
    assert_refused(orbyard_env_set_wall(env, 0, 2, 2, true), "in the way");
    assert_refused(orbyard_env_set_wall(env, 0, 12, 2, true), "off the map");
    assert_refused(orbyard_env_set_cell(env, 0, 2, 2, "pit"), "in the way");
    assert_refused(orbyard_env_set_cell(env, 0, 6, 0, "barrel_lit"), "steam");
    assert_refused(orbyard_env_set_cell(env, 0, 6, 0, "teleporter"), "only the map");
    assert_refused(orbyard_env_cells(env, 0, NULL, NULL), "crate_broken");
    assert_refused(orbyard_env_chassis(env, 0, kit), "no chassis");
    assert_refused(orbyard_env_choose_chassis(env, 0, 0, "tank"), "sapper");
    assert_refused(orbyard_env_choose_chassis(env, 0, 1, "sapper"), "no agent 1");
    assert_refused(orbyard_env_tally(env, "style", NULL), "assists");
    assert_refused(orbyard_env_set_rule(env, 0, "walk_speed", 99), "walk_speed");
    assert_refused(orbyard_env_restore(env, 0, NULL), "the state");
    assert_refused(orbyard_env_render(env, 0, 0, NULL, 0, 1), "each side");
    assert_refused(orbyard_env_step(env, &(orbyard_action){.order = 6}, &(orbyard_env_buffers){0}),
                   "agent 0: order is 6");
    assert_int_equal(hash_of(env, 0), before);
    orbyard_env_destroy(env);
}

/* Tries one change, which may well be refused. */
static bool try_random_edit(orbyard_env *env, rng *rng) {
    const world *world = env->episodes->world;
    entity_id id = world_entity(world, rng_below(rng, world_entity_count(world)))->id;
    double x = rng_below(rng, world_map(world)->width * 8) / 8.0;
    double y = rng_below(rng, world_map(world)->height * 8) / 8.0;
    int rule = rng_below(rng, RULE_COUNT), type = rng_below(rng, PICKUP_TYPE_COUNT);
    switch (rng_below(rng, 9)) {
    case 0: return orbyard_env_add_character(env, 0, brain_types[type % 3].name, x, y);
    case 1: return orbyard_env_add_pickup(env, 0, pickup_names[type], x, y);
    case 2: return orbyard_env_remove(env, 0, id);
    case 3: return orbyard_env_teleport(env, 0, id, x, y);
    case 4: return orbyard_env_set_health(env, 0, id, type * type * 8);
    case 5: return orbyard_env_set_wall(env, 0, (int)x, (int)y, type > 1);
    case 6:
        return orbyard_env_set_cell(env, 0, (int)x, (int)y,
                                    cell_kinds[rule % CELL_TELEPORTER].name);
    case 7:
        return orbyard_env_choose_chassis(env, 0, type % 4, chassis_names[rule % CHASSIS_COUNT]);
    default:
        return orbyard_env_set_rule(env, 0, rules_name(rule),
                                    round(rules_value(&world->rules, rule) * type / 2));
    }
}

/* The copy's world has a history of its own, all of which the restore must replace. */
TEST(a_restored_world_goes_on_as_the_original_whatever_was_done_to_either) {
    rng rng = {3};
    int changes = 0;
    for (int round = 0; round < 3 * MODE_COUNT; round++) {
        file_path played = file_path_of("mode=%s", mode_names[round % MODE_COUNT]);
        const char *settings[] = {played.text,    "map=crucible",   "agents=4",     "npcs=2",
                                  "first_wave=5", "wave_break=0.1", "frame_skip=3", NULL};
        orbyard_env *pair[] = {created(settings), created(settings)};
        for (int i = 0; i < 2 * 150; i++) {
            step(pair[i % 2], &rng);
            changes += try_random_edit(pair[i % 2], &rng);
        }
        orbyard_env_state *saved = orbyard_env_clone(pair[0], 0);
        assert_true(orbyard_env_restore(pair[1], 0, saved));
        orbyard_env_state_destroy(saved);
        assert_play_alike(pair[0], pair[1], 100);
        orbyard_env_reset(pair[0], 0, NULL);
        orbyard_env_reset(pair[1], 0, NULL);
        assert_play_alike(pair[0], pair[1], 5);
        orbyard_env_destroy(pair[0]);
        orbyard_env_destroy(pair[1]);
    }
    assert_true(changes > 1000);
}

/* Agents never rewind, so no observation would show that the trails had been lost. */
TEST(a_restored_world_knows_where_everyone_lately_was) {
    orbyard_env *env = CREATE("worlds=2");
    for (int i = 0; i < TRAIL_TICKS; i++)
        step(env, NULL);
    orbyard_env_state *saved = orbyard_env_clone(env, 0);
    assert_true(orbyard_env_restore(env, 1, saved));
    const world *original = env->episodes[0].world, *copy = env->episodes[1].world;
    for (int i = 0; i < original->match.players; i++)
        for (int32_t tick = copy->tick; tick > copy->tick - REWIND_TICKS_MAX; tick--)
            assert_true(vec2_equal(*world_trail(original, world_player(original, i), tick),
                                   *world_trail(copy, world_player(copy, i), tick)));
    orbyard_env_state_destroy(saved);
    orbyard_env_destroy(env);
}

TEST(a_saved_env_loads_whole_and_no_shorter_part_of_it_loads) {
    orbyard_env *env = CREATE("worlds=2", "agents=4", "mode=waves", "wave_break=0.1");
    rng rng = {5};
    for (int i = 0; i < 100; i++) {
        step(env, &rng);
        try_random_edit(env, &rng);
    }
    size_t size;
    void *saved = orbyard_env_save(env, &size);
    for (size_t part = 0; part < size; part += 1 + part / 8) {
        bytes cut = bytes_copy(saved, part);
        assert_refused(orbyard_env_load(cut.data, cut.size), "damaged");
        free(cut.data);
    }
    assert_refused(orbyard_env_load(NULL, 9), "not a saved environment");
    assert_refused(orbyard_env_state_load(saved, size), "not a saved state");
    orbyard_env *loaded = orbyard_env_load(saved, size);
    assert_non_null(loaded);
    assert_play_alike(env, loaded, 100);
    orbyard_env_free(saved);
    orbyard_env_destroy(loaded);
    orbyard_env_destroy(env);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_repeats_an_episode_and_the_stream_after_it),
        cmocka_unit_test(threads_change_nothing_in_the_settings_of_the_first_release),
        cmocka_unit_test(the_step_after_the_last_starts_the_next_episode_with_everyone_alive),
        cmocka_unit_test(a_crowd_is_observed_as_a_small_world_is),
        cmocka_unit_test(rewards_weigh_the_tallies_and_the_score_limit_ends_the_episode),
        cmocka_unit_test(a_new_wall_stops_even_a_shot_in_flight_and_lasts_through_a_reset),
        cmocka_unit_test(a_state_fits_a_world_whose_crates_have_since_been_cleared_away),
        cmocka_unit_test(what_cannot_be_done_is_refused_with_the_reason_and_changes_nothing),
        cmocka_unit_test(a_restored_world_goes_on_as_the_original_whatever_was_done_to_either),
        cmocka_unit_test(a_restored_world_knows_where_everyone_lately_was),
        cmocka_unit_test(a_saved_env_loads_whole_and_no_shorter_part_of_it_loads),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
