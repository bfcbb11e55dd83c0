/* What a crowd costs one player: distant things are sent less often, and distant news is rationed.
 */
#include "client/link/client_world.h"
#include "server/game/combat.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { REMEMBERED_TICKS = 64, SLOTS = 1024, NEAR = 8 * FIXED_ONE, MIDDLE = 40 };

/* The server's own positions, by tick and by slot. */
static vec2 truth[REMEMBERED_TICKS][SLOTS];

static world *live_world(void) {
    return rounds_world(sim.server->rounds);
}

static sim_client *join_crowd(int bots, double round_trip) {
    sim.def.config.mode = MODE_DEATHMATCH;
    sim.def.config.bots = bots + 1;
    sim.def.config.max_players = bots + 1;
    sim.link.conditions.round_trip = round_trip;
    sim_set("warmup_time=0");
    sim_set("score_limit=0");
    sim_add_hosted_map(sim_open_floor(2 * MIDDLE, 2 * MIDDLE));
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_character(ada)->health = 1000000;
    sim_place(ada, (cell){MIDDLE, MIDDLE});
    return ada;
}

static void note_truth(void) {
    const world *world = live_world();
    for (int i = 0; i < world->match.players; i++)
        truth[world->tick % REMEMBERED_TICKS][world_player(world, i)->id % SLOTS] =
            world_player(world, i)->pose.position;
}

/* How many snapshots ago it was where the view has it. */
static int age_of(const view *view, const entity_state *seen) {
    int age = 0;
    while (age < REMEMBERED_TICKS / 4 &&
           !vec2_equal(
               seen->pose.position,
               truth[(view->tick - age * TICKS_PER_SNAPSHOT) % REMEMBERED_TICKS][seen->id % SLOTS]))
        age++;
    return age;
}

typedef struct oldest_ages {
    int near, on_screen, anywhere;
} oldest_ages;

static oldest_ages watch(sim_client *ada) {
    oldest_ages oldest = {0};
    SIM_FOR(1) {
        note_truth();
    }
    SIM_FOR(3) {
        note_truth();
        if (!ada->updated || !net_client_get_news(ada->client)->has_snapshot)
            continue;
        const view *view = net_client_view(ada->client);
        vec2 here = net_client_world(ada->client)->latest.frame->head.own.pose.position;
        box screen = box_around(here, (vec2){view->rules->view_width / 2 - FIXED_ONE,
                                             view->rules->view_height / 2 - FIXED_ONE});
        for (int i = 0; i < view->entities.count; i++) {
            const entity_state *seen = &view->entities.items[i];
            vec2 there = truth[view->tick % REMEMBERED_TICKS][seen->id % SLOTS];
            int age = seen->kind == KIND_CHARACTER ? age_of(view, seen) : 0;
            oldest.near = int_max(oldest.near, vec2_within(here, there, NEAR - 1) ? age : 0);
            oldest.on_screen = int_max(oldest.on_screen, box_contains(screen, there) ? age : 0);
            oldest.anywhere = int_max(oldest.anywhere, age);
        }
    }
    return oldest;
}

static void assert_only_the_distant_wait(double round_trip) {
    oldest_ages oldest = watch(join_crowd(120, round_trip));
    assert_int_equal(oldest.near, 0);
    assert_int_equal(oldest.on_screen, 1);
    assert_between(oldest.anywhere, 2, 3);
}

TEST(in_a_crowd_only_distant_things_miss_a_snapshot) {
    assert_only_the_distant_wait(0);
}

TEST(on_a_slow_link_they_are_no_older_and_never_go_back_in_time) {
    assert_only_the_distant_wait(0.2);
}

TEST(with_no_crowd_everything_is_in_every_snapshot) {
    assert_int_equal(watch(join_crowd(64, 0.2)).anywhere, 0);
}

static void kill_from_afar(const sim_client *ada, entity_id killer) {
    world *world = live_world();
    entity *victim = NULL;
    for (int i = 0; i < world->match.players; i++) {
        entity *each = world_player(world, i);
        if (entity_is_alive(each) &&
            int_abs(each->pose.position.y - sim_character(ada)->pose.position.y) > FIXED(25))
            victim = each;
    }
    assert_non_null(victim);
    world->is_between_steps = true;
    combat_kill(world, victim, &(damage_info){.attacker = killer, .cause = CAUSE_BLASTER});
    world->is_between_steps = false;
}

TEST(distant_kills_are_rationed_but_a_player_hears_of_its_own) {
    enum { KILLS = 100, OWN_KILLS = 10 };
    sim_client *ada = join_crowd(500, 0.05);
    ada->events.count = 0;
    for (int i = 0; i < KILLS; i++) {
        kill_from_afar(ada, i >= KILLS - OWN_KILLS ? sim_id(ada) : 0);
        sim_run(i < KILLS - OWN_KILLS / 2 ? 1.0 / TICK_HZ : 0); /* Her last few are at once. */
    }
    sim_run(0.5);
    int heard = 0;
    for (int i = 0; i < ada->events.count; i++)
        heard += ada->events.items[i].type == EVENT_KILL &&
                 ada->events.items[i].position.x == POSITION_MAX;
    assert_between(heard, OWN_KILLS + 5, OWN_KILLS + 32 + 5 * 2.5); /* It has been 2.1 s. */
    assert_int_equal(sim_count(ada, EVENT_KILL, sim_id(ada)), OWN_KILLS);
}

TEST(those_who_come_and_go_do_not_crowd_out_the_kills) {
    sim_set("blaster_damage=1");
    sim_client *ada = join_crowd(8, 0);
    ada->events.count = 0;
    int64_t kills_before = live_world()->kills;
    for (int tick = 0; tick < 4 * TICK_HZ; tick++) {
        world_emit(live_world(),
                   (event){EVENT_JOIN, live_world()->tick + 1, .subject = sim_id(ada)});
        if (tick % TICK_HZ == TICK_HZ - 1)
            world_emit(live_world(),
                       (event){EVENT_KILL, live_world()->tick + 1, .subject = ID_MAX});
        sim_run(1.0 / TICK_HZ);
    }
    int64_t kills = 4 + live_world()->kills - kills_before;
    sim_run(0.2);
    assert_between(sim_count(ada, EVENT_KILL, 0), kills, kills + 2);
    assert_between(sim_count(ada, EVENT_JOIN, 0), 20, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(in_a_crowd_only_distant_things_miss_a_snapshot),
        SIM_TEST(on_a_slow_link_they_are_no_older_and_never_go_back_in_time),
        SIM_TEST(with_no_crowd_everything_is_in_every_snapshot),
        SIM_TEST(distant_kills_are_rationed_but_a_player_hears_of_its_own),
        SIM_TEST(those_who_come_and_go_do_not_crowd_out_the_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
