#include "server/core/rounds/server_bots.h"
#include "tests/support/arena.h"

typedef struct tally {
    int events[EVENT_TYPE_COUNT], releases[ORB_KIND_COUNT], actions[ACTION_COUNT];
    int longest_standstill;
} tally;

static server_bots crew;

static void add_bot(match *play, skill_level level) {
    world_change join = {CHANGE_JOIN, .what = true};
    brain_name(crew.all.count, join.name);
    const entity *player = match_change_world(play, &join, NULL);
    server_bots_adopt(&crew, player, level, world_spare_seed(play->game));
}

static void step(match *play) {
    match_step(play);
    server_bots_think(&crew, play);
}

static match *open_match_on(mode_id played, terrain *ground, int bots, skill_level level) {
    crew = (server_bots){0};
    hosted_map *place = NEW(hosted_map);
    place->ground = ground;
    world_def def = {.mode = &modes[played],
                     .rules = mode_rules(&modes[played]),
                     .seed = 7,
                     .max_players = 16,
                     .npcs = modes[played].npcs,
                     .tick = 1};
    def.rules.score_limit = 0;
    match *play = match_create(place, def);
    for (int i = 0; i < bots; i++)
        add_bot(play, level);
    return play;
}

static match *open_match(mode_id played, const char *map, int bots, skill_level level) {
    return open_match_on(played, arena_shipped_map(map), bots, level);
}

static void close_match(match *play) {
    match_destroy(play);
    server_bots_free(&crew);
}

static void count_event(tally *seen, const event *happened) {
    seen->events[happened->type]++;
    if (happened->type == EVENT_RELEASE)
        seen->releases[happened->detail]++;
    if (happened->type == EVENT_ACTION)
        seen->actions[happened->detail]++;
}

static tally watch(match *play, int seconds) {
    const world *game = play->game;
    tally seen = {0};
    struct {
        vec2 place;
        int ticks;
    } rests[16] = {0};
    for (int tick = 0; tick < seconds * TICK_HZ; tick++) {
        int64_t number = game->event_count;
        step(play);
        for (; number < game->event_count; number++)
            count_event(&seen, world_event(game, number));
        for (int i = 0; i < crew.all.count; i++) {
            const entity *bot = world_find(game, crew.all.items[i].character);
            if (!entity_is_alive(bot) ||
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
    match *play = open_match(MODE_DEATHMATCH, "drydock", 10, SKILL_NORMAL);
    tally seen = watch(play, 240);
    assert_true(seen.events[EVENT_KILL] > 100 && seen.events[EVENT_DASH] > 10 &&
                seen.events[EVENT_PICKUP] > 30);
    assert_true(seen.events[EVENT_BLOCK] > 10 && seen.events[EVENT_EXPLOSION] > 10);
    for (int kind = ORB_LIGHTNING; kind < ORB_KIND_COUNT; kind++)
        assert_true(seen.releases[kind] > 0);
    for (int which = ACTION_STUN; which < ACTION_COUNT; which++)
        assert_true(seen.actions[which] > 0);
    close_match(play);
}

TEST(hunters_fight_and_do_not_get_stuck_on_any_map) {
    const char *const maps[] = {"commons", "crucible", "drydock", "reactor", "sprawl"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        match *play = open_match(i % 2 ? MODE_DEATHMATCH : MODE_TEAMS, maps[i], 6,
                                 (skill_level)(i % SKILL_COUNT));
        tally seen = watch(play, 120);
        assert_between(seen.longest_standstill, 1, 6 * TICK_HZ);
        assert_true(seen.events[EVENT_KILL] >= 3);
        close_match(play);
    }
}

TEST(each_skill_beats_the_one_below) {
    for (skill_level level = SKILL_NORMAL; level < SKILL_COUNT; level++) {
        match *play = open_match(MODE_TEAMS, "crucible", 0, level);
        for (int i = 0; i < 4; i++)
            add_bot(play, i % 2 ? level - 1 : level);
        watch(play, 180);
        assert_true(play->game->match.scores[0] > play->game->match.scores[1] * 3 / 2);
        close_match(play);
    }
}

TEST(hunters_play_the_waves_through_a_boss) {
    match *play = open_match(MODE_WAVES, "reactor", 4, SKILL_NORMAL);
    for (int second = 0; second < 600 && play->game->match.wave <= WAVES_PER_BOSS; second++)
        watch(play, 1);
    assert_int_equal(play->game->match.wave, WAVES_PER_BOSS + 1);
    close_match(play);
}

/* Unlike world_hash, this does not depend on how the world's structs are laid out. */
static uint64_t hash_play(uint64_t hash, const world *game) {
    hash = rng_mix(hash ^ game->random.state);
    for (int i = 0; i < world_entity_count(game); i++) {
        const entity *each = world_entity(game, i);
        const int32_t facts[] = {each->id,
                                 each->pose.position.x,
                                 each->pose.position.y,
                                 each->pose.heading,
                                 each->health,
                                 each->body.status,
                                 team_names[each->team][0],
                                 each->kind == KIND_CHARACTER ? each->character.score : 0,
                                 game->projectile_count,
                                 game->match.phase,
                                 game->match.reserves};
        for (int fact = 0; fact < COUNT_OF(facts); fact++)
            hash = rng_mix(hash ^ (uint32_t)facts[fact]) + 1;
    }
    return hash;
}

/* The tests run under gcc and clang, so this pins both. A change to the rules or the brains changes
 * it: then put in the new number. */
TEST(every_compiler_plays_the_same_match) {
    uint64_t hash = 0;
    for (mode_id played = 0; played < MODE_COUNT; played++) {
        match *play =
            open_match_on(played, sketch_random(&(rng){played}, 44, 32, 8), 6, SKILL_HARD);
        play->game->rules.first_wave = 4;
        for (int second = 0; second < 90; second++) {
            watch(play, 1);
            hash = hash_play(hash, play->game);
        }
        close_match(play);
    }
    assert_int_equal(hash, 0x6f922f597b637669U);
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
