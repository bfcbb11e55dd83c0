#include "client/render/world/camera.h"
#include "client/ui/spectate/death_camera.h"
#include "client/ui/spectate/spectator.h"
#include "server/game/mode.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

#define K(name) SDL_SCANCODE_##name
enum { ADA = 1, BOB, CYD, DEE, FRAMES_A_SECOND = 60 };
static const float shape = 16.0F / 9;

static struct {
    terrain *terrain;
    rules rules;
    scene scene;
    key_listeners listeners;
    spectator spectator;
} rig;

/* Four stand far apart, and the last is known only roughly. */
static int set_up(void **state) {
    (void)state;
    memset(&rig, 0, sizeof rig);
    rig.terrain = sim_open_floor(200, 100);
    rig.rules = mode_rules(modes[MODE_DEATHMATCH]);
    rig.scene = (scene){.match = 1,
                        .terrain = rig.terrain,
                        .rules = &rig.rules,
                        .mode = &modes[MODE_DEATHMATCH]->info};
    for (entity_id id = ADA; id <= DEE; id++) {
        scene_entity entity = {{.id = id, .health = rig.rules.health},
                               .position = {40 * (float)id, 50}};
        if (id < DEE)
            LIST_PUSH(rig.scene.entities, entity);
        else
            LIST_PUSH(rig.scene.distant, entity);
    }
    rig.spectator.scene = &rig.scene;
    key_listeners_add(&rig.listeners, spectator_on_key, &rig.spectator);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    scene_free(&rig.scene);
    terrain_destroy(rig.terrain);
    return 0;
}

static scene_entity *entity_of(entity_id id) {
    return id == DEE ? rig.scene.distant.items : &rig.scene.entities.items[id - ADA];
}

static void press(key which) {
    bindings bindings = bindings_default(PRESET_MODERN);
    key_listeners_press(&rig.listeners, &bindings, which);
}

static void tap(key which) {
    press(which);
    key_listeners_release(&rig.listeners, which);
}

static void watch(float seconds) {
    rig.scene.elapsed = 1.0F / FRAMES_A_SECOND;
    for (int i = 0; i < (int)ceilf(seconds * FRAMES_A_SECOND); i++) {
        key_listeners_hold(&rig.listeners);
        spectator_update(&rig.spectator, (point){0}, shape, rig.scene.elapsed);
    }
}

static framing shown(void) {
    return rig.spectator.spring.shown;
}

TEST(a_viewer_follows_each_in_turn_or_the_one_clicked) {
    watch(0.1F);
    spectator_pick(&rig.spectator, entity_of(ADA)->position);
    for (entity_id id = ADA; id <= DEE; id++, tap(K(N)))
        assert_int_equal(rig.spectator.followed, id);
    tap(K(B));
    watch(3);
    assert_near(shown().centre.x, entity_of(DEE)->position.x, 0.01);
}

TEST(the_camera_waits_for_one_who_hides_in_steam_until_they_leave_the_match) {
    terrain_destroy(rig.terrain);
    rig.scene.terrain = rig.terrain = terrain_from_rows("....~....\n");
    entity_of(CYD)->position = (point){4.5F, 0.5F};
    watch(0.1F);
    spectator_pick(&rig.spectator, entity_of(CYD)->position);
    watch(0.1F);
    rig.scene.entities.count--;
    watch(20);
    assert_true(rig.spectator.waiting);
    assert_int_equal(rig.spectator.followed, CYD);

    rig.scene.events = &(event){EVENT_LEAVE, .subject = CYD};
    rig.scene.event_count = 1;
    watch(0.1F);
    assert_int_equal(rig.spectator.followed, DEE);
}

TEST(the_free_camera_flies_and_zooms_within_limits) {
    watch(0.1F);
    float usual = camera_usual_span(&rig.scene, shape);
    press(K(A));
    press(K(EQUALS));
    watch(20);
    assert_int_equal(rig.spectator.followed, 0);
    assert_near(shown().centre.x, 0, 0.01);
    assert_between(shown().span, usual / 2.5, usual / 1.5);
    key_listeners_release_all(&rig.listeners);
    press(K(MINUS));
    watch(20);
    assert_between(shown().span * shape, 200, 220);
}

TEST(the_whole_map_fits_and_its_key_goes_back) {
    watch(0.1F);
    spectator_pick(&rig.spectator, entity_of(CYD)->position);
    tap(K(M));
    watch(4);
    assert_true(shown().span > 100 && shown().span * shape > 200);
    assert_near(shown().centre.x, 100, 0.01);
    tap(K(M));
    watch(4);
    assert_int_equal(rig.spectator.followed, CYD);
    assert_near(shown().centre.x, entity_of(CYD)->position.x, 0.01);
}

TEST(no_key_makes_the_picture_jump) {
    static const key keys[] = {K(N), K(B), K(C), K(M), K(Q), KEY_WHEEL_UP, KEY_WHEEL_DOWN};
    rng rng = {1};
    watch(0.1F);
    for (int frame = 0; frame < 60 * FRAMES_A_SECOND; frame++) {
        if (rng_below(&rng, 20) == 0)
            tap(keys[rng_below(&rng, COUNT_OF(keys))]);
        framing before = shown();
        watch(0.01F);
        assert_true(point_distance(before.centre, shown().centre) < 200 * 0.05F);
        assert_near(shown().span / before.span, 1, 0.15);
    }
}

TEST(the_director_prefers_two_who_will_meet_to_two_as_near_who_are_parting) {
    for (int meeting = 0; meeting < 2; meeting++) {
        float speed = meeting ? 4 : -4;
        entity_of(BOB)->position.x = entity_of(ADA)->position.x + 14;
        entity_of(DEE)->position.x = entity_of(CYD)->position.x + 14;
        entity_of(ADA)->velocity.x = entity_of(DEE)->velocity.x = speed;
        entity_of(BOB)->velocity.x = entity_of(CYD)->velocity.x = -speed;
        watch(DIRECTOR_HOLD_SECONDS + 1);
        assert_between(rig.spectator.followed, meeting ? ADA : CYD, meeting ? BOB : DEE);
    }
}

TEST(the_director_lingers_on_a_death_and_then_stays_with_the_winner) {
    entity_of(BOB)->position.x = entity_of(ADA)->position.x + 4;
    watch(1);
    entity_id loser = rig.spectator.followed;
    entity_of(loser)->state.status = STATUS_DEAD;
    watch(1);
    assert_int_equal(rig.spectator.followed, loser);
    watch(1);
    assert_int_equal(rig.spectator.followed, ADA + BOB - loser);
}

TEST(the_dead_look_at_their_wreck_and_then_glide_to_their_killer) {
    death_camera death_camera = {0};
    rig.scene.own = entity_of(ADA);
    rig.scene.elapsed = 0.1F;
    rig.scene.events = &(event){EVENT_KILL, .actor = BOB, .subject = ADA};
    rig.scene.event_count = 1;
    entity_of(ADA)->state.status = STATUS_DEAD;
    float places[25];
    for (int i = 0; i < COUNT_OF(places); i++, rig.scene.event_count = 0) {
        death_camera_update(&death_camera, &rig.scene);
        places[i] = death_camera_focus(&death_camera, &rig.scene).x;
    }
    assert_near(places[4], 40, 0);
    assert_between(places[9], 45, 75);
    assert_near(places[24], 80, 0.1);
    entity_of(ADA)->state.status = 0;
    death_camera_update(&death_camera, &rig.scene);
    assert_near(death_camera_focus(&death_camera, &rig.scene).x, 40, 0);
}

static int kills_within(const scene *scene, framing picture) {
    int kills = 0;
    for (int i = 0; i < scene->event_count; i++) {
        point gap = point_sub(point_of(scene->events[i].position), picture.centre);
        kills += scene->events[i].type == EVENT_KILL && fabsf(gap.x) < picture.span * shape / 2 &&
                 fabsf(gap.y) < picture.span / 2;
    }
    return kills;
}

TEST(in_a_real_match_the_director_shows_many_of_the_kills_and_does_not_flit) {
    enum { SECONDS = 480 }; /* A minute has too few kills to judge by. */
    sim_add_hosted_map(sim_open_floor(96, 64));
    sim_set("mode=deathmatch");
    sim_set("bots=10");
    sim_set("score_limit=0");
    sim_host();
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    eye->steps_a_frame = SIM_STEP_HZ / 30;
    net_client_widen(eye->client, (cell){100, 100});
    spectator spectator = {.scene = &eye->scene};
    int caught = 0, by_chance = 0, changes = 0;
    SIM_FOR(SECONDS) {
        if (!eye->drew)
            continue;
        entity_id before = spectator.followed;
        spectator_update(&spectator, (point){0}, shape, eye->scene.elapsed);
        changes += spectator.followed != before;
        caught += kills_within(&eye->scene, spectator.spring.shown);
        by_chance += kills_within(&eye->scene, (framing){{48, 32}, spectator.spring.shown.span});
    }
    int kills = sim_count(eye, EVENT_KILL, 0);
    assert_true(kills >= 10 && caught * 3 > kills && caught > 2 * by_chance);
    assert_between(changes, 2, (double)SECONDS / DIRECTOR_LULL_SECONDS);
}

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(a_viewer_follows_each_in_turn_or_the_one_clicked),
        RIGGED(the_camera_waits_for_one_who_hides_in_steam_until_they_leave_the_match),
        RIGGED(the_free_camera_flies_and_zooms_within_limits),
        RIGGED(the_whole_map_fits_and_its_key_goes_back),
        RIGGED(no_key_makes_the_picture_jump),
        RIGGED(the_director_prefers_two_who_will_meet_to_two_as_near_who_are_parting),
        RIGGED(the_director_lingers_on_a_death_and_then_stays_with_the_winner),
        RIGGED(the_dead_look_at_their_wreck_and_then_glide_to_their_killer),
        SIM_TEST(in_a_real_match_the_director_shows_many_of_the_kills_and_does_not_flit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
