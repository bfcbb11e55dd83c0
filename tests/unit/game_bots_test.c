#include "server/game/wave_plan.h"
#include "tests/support/arena.h"
#include "tests/support/bot_match.h"

typedef struct tally {
    int events[EVENT_TYPE_COUNT], releases[ORB_KIND_COUNT], actions[ACTION_COUNT];
    int longest_standstill;
} tally;

static match *open_match(mode_id mode, const char *map, int bots, skill_level level) {
    return bot_match_open(mode, arena_shipped_map(map), bots, level);
}

static void count_event(tally *seen, const event *event) {
    seen->events[event->type]++;
    if (event->type == EVENT_RELEASE)
        seen->releases[event->detail]++;
    if (event->type == EVENT_ACTION)
        seen->actions[event->detail]++;
}

static tally watch(match *match, int seconds) {
    const world *world = match->world;
    tally seen = {0};
    struct {
        vec2 place;
        int ticks;
    } rests[16] = {0};
    for (int tick = 0; tick < seconds * TICK_HZ; tick++) {
        int64_t number = world->event_count;
        bot_match_step(match);
        for (; number < world->event_count; number++)
            count_event(&seen, world_event(world, number));
        for (int i = 0; i < bots_in_play.all.count; i++) {
            const entity *bot = world_find(world, bots_in_play.all.items[i].character);
            if (!entity_is_alive(bot) || bot->body.status & STATUS_RECOVERING ||
                bot->character.calm_ticks == 0 ||
                !vec2_within(bot->pose.position, rests[i].place, FIXED_ONE)) {
                rests[i].place = bot->pose.position;
                rests[i].ticks = 0;
            }
            seen.longest_standstill = int_max(seen.longest_standstill, ++rests[i].ticks);
        }
    }
    return seen;
}

TEST(hunters_use_all_that_a_player_has) {
    match *match = open_match(MODE_DEATHMATCH, "drydock", 10, SKILL_NORMAL);
    tally seen = watch(match, 240);
    assert_true(seen.events[EVENT_KILL] > 100 && seen.events[EVENT_DASH] > 10 &&
                seen.events[EVENT_PICKUP] > 30);
    assert_true(seen.events[EVENT_BLOCK] > 10 && seen.events[EVENT_EXPLOSION] > 10);
    for (int kind = ORB_LIGHTNING; kind < ORB_KIND_COUNT; kind++)
        assert_true(seen.releases[kind] > 0);
    for (int which = ACTION_STUN; which < ACTION_COUNT; which++)
        assert_true(seen.actions[which] > 0);
    bot_match_close(match);
}

TEST(hunters_fight_and_do_not_get_stuck_on_any_map) {
    const char *const maps[] = {"commons", "crucible", "drydock", "reactor", "sprawl", "beltway",
                                "depot",   "hothouse", "relay",   "shards",  "stacks"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        match *match = open_match(i % 2 ? MODE_DEATHMATCH : MODE_TEAMS, maps[i], 6,
                                  (skill_level)(i % (SKILL_HARD + 1)));
        tally seen = watch(match, 120);
        assert_between(seen.longest_standstill, 1, 6 * TICK_HZ);
        assert_true(seen.events[EVENT_KILL] >= 3);
        bot_match_close(match);
    }
}

TEST(each_skill_beats_the_one_below) {
    for (skill_level level = SKILL_NORMAL; level <= SKILL_HARD; level++) {
        match *match = open_match(MODE_TEAMS, "crucible", 0, level);
        for (int i = 0; i < 4; i++)
            bot_match_add(match, i % 2 ? level - 1 : level);
        watch(match, 180);
        assert_true(match->world->match.scores[0] > match->world->match.scores[1] * 3 / 2);
        bot_match_close(match);
    }
}

TEST(hunters_play_the_waves_through_a_boss) {
    match *match = open_match(MODE_WAVES, "reactor", 4, SKILL_NORMAL);
    for (int second = 0; second < 600 && match->world->match.wave <= WAVES_PER_BOSS; second++)
        watch(match, 1);
    assert_int_equal(match->world->match.wave, WAVES_PER_BOSS + 1);
    bot_match_close(match);
}

TEST(every_compiler_plays_the_same_match) {
    assert_int_equal(bot_match_play_pinned(), PINNED_HASH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hunters_use_all_that_a_player_has),
        cmocka_unit_test(hunters_fight_and_do_not_get_stuck_on_any_map),
        cmocka_unit_test(each_skill_beats_the_one_below),
        cmocka_unit_test(hunters_play_the_waves_through_a_boss),
        cmocka_unit_test(every_compiler_plays_the_same_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
