/* What a policy sees of a view, and what its actions mean. */
#include <math.h>
#include <string.h>

#include "common/ai/observation.h"
#include "common/ai/policy_action.h"
#include "common/game/sweep.h"
#include "common/map/live_terrain.h"
#include "server/game/mode.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

enum { SELF = 1000, RADIUS = ORBYARD_GRID_RADIUS };

typedef struct observed {
    orbyard_features features;
    policy_targets targets;
    orbyard_grid grid;
} observed;

static observed observe(const view *view) {
    observed result;
    memset(&result, 0x55, sizeof result);
    scan_table all = {0};
    scan_table_build(&all, view);
    observation_encode(&all, view, &result.grid, &result.features, &result.targets);
    scan_table_free(&all);
    return result;
}

static void assert_same(const observed *a, const observed *b) {
    assert_memory_equal(&a->features, &b->features, sizeof a->features);
    assert_memory_equal(&a->grid, &b->grid, sizeof a->grid);
    assert_int_equal(a->targets.nearest, b->targets.nearest);
}

/* Poses are at cells' centres, so that many things are equally far. */
static pose any_pose(const terrain *terrain, rng *rng) {
    return (pose){cell_centre(terrain_any_cell(terrain, rng)),
                  angle_vector(rng_below(rng, ANGLE_TURN), rng_below(rng, FIXED_ONE)),
                  rng_below(rng, ANGLE_TURN)};
}

static live_terrain cells;

/* A map of any size, from smaller than the grid to larger than the view, full of things. */
static view any_view(rng *rng, rules *rules) {
    *rules = rules_default();
    rules->view_width = rng_range(rng, 8, 96) * FIXED_ONE;
    terrain *loaded = terrain_random_kinds(rng, rng_range(rng, 1, 110), rng_range(rng, 1, 70), 15);
    live_terrain_load(&cells, loaded, CELL_EDITS_MAX);
    const terrain *terrain = &cells.terrain;
    bool only_cover = rng_percent(rng, 50);
    for (int left = rng_below(rng, 2) * (only_cover ? 2000 : 20); left > 0; left--) {
        cell_change change = tilemap_state(&loaded->map, terrain_any_cell(loaded, rng));
        change.kind = rng_below(rng, CELL_KIND_COUNT);
        if (!only_cover || tilemap_has(&loaded->map, cell_change_at(&change), CELL_BREAKS))
            live_terrain_set(&cells, change);
    }
    view view = {
        .terrain = terrain, .rules = rules, .mode = &modes[MODE_TEAMS]->info, .match.players = 9};
    view.own = (own_state){{SELF, rng_below(rng, TEAM_ENEMY), .score = 99},
                           .rank = 9,
                           .health = 500,
                           .respawn_ticks = 999,
                           .pose = any_pose(terrain, rng)};
    for (int id = rng_below(rng, 40); id > 0; id--) {
        entity_state other = {id, rng_below(rng, KIND_COUNT), .pose = any_pose(terrain, rng)};
        other.team = other.kind == KIND_PICKUP ? TEAM_NONE : rng_below(rng, TEAM_COUNT);
        other.health = other.kind <= KIND_ENEMY ? rng_below(rng, 4) * 70 : 0;
        other.owner = other.kind == KIND_MISSILE ? SELF - rng_below(rng, 2) : 0;
        other.chassis = other.kind == KIND_CHARACTER ? rng_below(rng, CHASSIS_COUNT) : 0;
        other.status = other.kind == KIND_CHARACTER && rng_percent(rng, 30) ? STATUS_HIDDEN : 0;
        LIST_PUSH(view.entities, other);
        pose flying = any_pose(terrain, rng);
        bool lobbed = rng_percent(rng, 20);
        LIST_PUSH(view.shots, (shot_state){SELF - rng_below(rng, 3), other.team,
                                           lobbed ? SHOT_SHELL : SHOT_BLASTER, flying.position,
                                           flying.velocity, lobbed ? FIXED(1.6) : FIXED(0.1),
                                           .end = any_pose(terrain, rng).position});
    }
    return view;
}

static void for_many_views(void (*check)(view *seen)) {
    rng rng = {1};
    for (int i = 0; i < 400; i++) {
        rules rules;
        view view = any_view(&rng, &rules);
        check(&view);
        terrain_destroy((terrain *)cells.loaded);
        live_terrain_free(&cells);
        view_free(&view);
    }
}

static bool is_in_view(const view *view, vec2 position) {
    return box_contains(viewpoint_of_player(view->rules, view->own.pose.position).area, position);
}

/* Returns ORBYARD_CHANNELS if the entity is on no channel. */
static orbyard_channel channel_of(const view *view, const entity_state *other) {
    bool hostile = view_is_opponent(view, other->owner ? other->owner : other->id, other->team);
    if (!is_in_view(view, other->pose.position) || (hostile && other->status & STATUS_HIDDEN))
        return ORBYARD_CHANNELS;
    if (other->kind == KIND_PICKUP)
        return ORBYARD_CHANNEL_PICKUPS;
    if (other->kind == KIND_MISSILE)
        return hostile ? ORBYARD_CHANNEL_THREATS : ORBYARD_CHANNELS;
    if (other->health == 0)
        return ORBYARD_CHANNELS;
    return hostile ? ORBYARD_CHANNEL_OPPONENTS : ORBYARD_CHANNEL_ALLIES;
}

static void mark(orbyard_grid *expected, const view *view, orbyard_channel channel, vec2 position) {
    cell own = cell_at(view->own.pose.position), at = cell_at(position);
    if (channel != ORBYARD_CHANNELS && int_abs(at.x - own.x) <= RADIUS &&
        int_abs(at.y - own.y) <= RADIUS)
        expected->cells[channel][at.y - own.y + RADIUS][at.x - own.x + RADIUS] = 1;
}

/* From a cell's centre, a shell of that size reaches the eight cells around it and no more. */
static void mark_shot(orbyard_grid *expected, const view *view, const shot_state *shot) {
    if (shot->kind != SHOT_SHELL)
        mark(expected, view, ORBYARD_CHANNEL_THREATS, shot->position);
    for (int i = 0; shot->kind == SHOT_SHELL && i < 9; i++)
        mark(expected, view, ORBYARD_CHANNEL_THREATS,
             vec2_add(shot->end, vec2_times((vec2){i % 3 - 1, i / 3 - 1}, FIXED_ONE)));
}

static void check_grid(view *view) {
    orbyard_grid expected = {0};
    cell own = cell_at(view->own.pose.position);
    for (cell at = {.y = own.y - RADIUS}; at.y <= own.y + RADIUS; at.y++)
        for (at.x = own.x - RADIUS; at.x <= own.x + RADIUS; at.x++)
            if (tilemap_blocks_walking(&view->terrain->map, at))
                mark(&expected, view, ORBYARD_CHANNEL_WALLS, cell_centre(at));
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        const shot_state *shot = &view->shots.items[i];
        mark(&expected, view, channel_of(view, other), other->pose.position);
        if (view_is_opponent(view, shot->owner, shot->team) && is_in_view(view, shot->position))
            mark_shot(&expected, view, shot);
    }
    observed result = observe(view);
    assert_memory_equal(&result.grid, &expected, sizeof expected);
}

TEST(the_grid_marks_just_what_is_around_the_player) {
    for_many_views(check_grid);
}

/* Takes the nearest of a channel out of the view. Its id is 0 if there is none. */
static entity_state take_nearest(view *view, orbyard_channel channel) {
    int best = -1;
    int64_t least = INT64_MAX;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        vec2 gap = vec2_sub(other->pose.position, view->own.pose.position);
        if (channel_of(view, other) == channel && vec2_dot(gap, gap) + other->id < least) {
            least = vec2_dot(gap, gap) + other->id;
            best = i;
        }
    }
    if (best < 0)
        return (entity_state){0};
    entity_state taken = view->entities.items[best];
    LIST_REMOVE(view->entities, best);
    return taken;
}

static void check_figure(const view *view, const orbyard_figure_features *row, entity_state other) {
    if (!other.id) {
        assert_memory_equal(row, &(orbyard_figure_features){0}, sizeof *row);
        return;
    }
    vec2 from = view->own.pose.position, gap = vec2_sub(other.pose.position, from);
    double x = (double)gap.x / FIXED_ONE, y = (double)gap.y / FIXED_ONE;
    assert_near(row->present, 1, 0);
    assert_near(row->y * ORBYARD_DISTANCE_UNIT, y, 1e-6);
    assert_near(row->distance, fmin(hypot(x, y) / ORBYARD_DISTANCE_UNIT, 1), 1e-4);
    assert_near(row->towards_x * hypot(x, y), x, 1e-4);
    assert_near(row->aim_y, sin(other.pose.heading * 2 * M_PI / ANGLE_TURN), 0.002);
    assert_near(row->health,
                fmin((double)other.health / chassis_health(other.chassis, view->rules), 1), 1e-6);
    assert_near(row->in_sight, sweep_walls(&view->terrain->map, from, gap) == SWEEP_CLEAR, 0);
    assert_near(row->enemy, other.kind == KIND_ENEMY, 0);
}

static void check_figures(view *view) {
    observed result = observe(view);
    for (int i = 0; i < COUNT_OF(result.features.opponents); i++) {
        entity_state nearest = take_nearest(view, ORBYARD_CHANNEL_OPPONENTS);
        check_figure(view, &result.features.opponents[i], nearest);
        assert_true(i > 0 || result.targets.nearest == nearest.id);
    }
    for (int i = 0; i < COUNT_OF(result.features.allies); i++)
        check_figure(view, &result.features.allies[i], take_nearest(view, ORBYARD_CHANNEL_ALLIES));
}

TEST(the_living_in_view_are_listed_nearest_first) {
    for_many_views(check_figures);
}

static void check_range(view *view) {
    float numbers[sizeof(orbyard_features) / sizeof(float)];
    observed result = observe(view);
    memcpy(numbers, &result.features, sizeof numbers);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        assert_between(numbers[i], -1, 1);
}

TEST(every_feature_is_from_minus_one_to_one) {
    for_many_views(check_range);
}

/* The removals also reorder the lists. */
static void check_secrecy(view *view) {
    observed before = observe(view);
    for (int i = view->entities.count - 1; i >= 0; i--) {
        if (channel_of(view, &view->entities.items[i]) == ORBYARD_CHANNELS)
            LIST_REMOVE(view->entities, i);
        if (!is_in_view(view, view->shots.items[i].position))
            LIST_REMOVE(view->shots, i);
    }
    const standing *own = &view->own.standing;
    LIST_PUSH(view->entities,
              (entity_state){own->id, .pose = view->own.pose, .team = own->team, .health = 1});
    observed after = observe(view);
    assert_same(&before, &after);
}

TEST(neither_what_is_unseen_nor_the_order_of_the_lists_shows) {
    for_many_views(check_secrecy);
}

static input decode(orbyard_action chosen, const policy_targets *targets) {
    return action_decode(&chosen, &(action_context){ACTIONS_ABSOLUTE, .targets = targets});
}

TEST(an_action_becomes_an_input_and_an_order_needs_a_standstill_and_a_target) {
    const policy_targets targets = {.nearest = 7};
    input made = decode((orbyard_action){4, 48, 1, 0, 1, ORBYARD_ORDER_KILL}, &targets);
    assert_true(vec2_equal(made.move, (vec2){-MOVE_FULL, MOVE_FULL}));
    assert_int_equal(made.aim, DEGREES(270));
    assert_int_equal(made.buttons, BUTTON_FIRE | BUTTON_SWING);
    assert_int_equal(made.order, ORDER_NONE);
    const orbyard_action stun = {.dash = 1, .order = ORBYARD_ORDER_STUN};
    made = decode(stun, &targets);
    assert_true(made.order == ORDER_ACTION && made.action == ACTION_STUN && made.target == 7);
    assert_int_equal(made.buttons, BUTTON_DASH);
    assert_int_equal(decode(stun, &(policy_targets){0}).order, ORDER_NONE);
}

static void check_own(view *view) {
    for (int32_t chassis = 0; chassis < CHASSIS_COUNT; chassis++) {
        view->own.body =
            (body){.chassis = chassis, .weapon.reload = chassis_reload(chassis, view->rules) - 1};
        view->own.health = chassis_health(chassis, view->rules) / 2;
        for (int action = 0; action < ACTION_COUNT; action++)
            view->own.cooldowns[action] = chassis_cooldown(chassis, (action_id)action, view->rules);
        orbyard_own_features own = observe(view).features.own;
        assert_near(own.health, 0.5, 0.02);
        assert_between(own.reload, 0.8, 0.995);
        assert_true(own.stun == 1 && own.slow == 1 && own.kill == 1 && own.drain == 1);
    }
}

TEST(health_and_waits_are_shares_of_the_chassiss_own) {
    for_many_views(check_own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_marks_just_what_is_around_the_player),
        cmocka_unit_test(the_living_in_view_are_listed_nearest_first),
        cmocka_unit_test(health_and_waits_are_shares_of_the_chassiss_own),
        cmocka_unit_test(every_feature_is_from_minus_one_to_one),
        cmocka_unit_test(neither_what_is_unseen_nor_the_order_of_the_lists_shows),
        cmocka_unit_test(an_action_becomes_an_input_and_an_order_needs_a_standstill_and_a_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
