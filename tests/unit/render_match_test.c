/* What a frame of a real match costs, HUD included. */
#include "client/ui/hud/hud.h"
#include "tests/support/arena.h"
#include "tests/support/sim_match.h"

enum { FRAMES = 120, PAINT_EVERY = 15, DRAW_CALLS_MAX = 32 };

static frontend ui;

static void draw(hud_state *state, const sim_client *player, quality level) {
    const scene *scene = &player->scene;
    frontend_begin_frame(&ui, scene->time);
    renderer_draw(
        ui.renderer, scene,
        &(render_options){scene->own->position, .quality = level, .shake = true, .flashes = true});
    player_controls controls = player_controls_create(scene);
    hud_context hud = {&ui.gui, &ui, player->client, scene, scene->own->state.id};
    hud_update(state, &hud, &controls);
    hud_draw(state, &hud, &controls);
}

static void check_frames(mode_id mode, const char *map, quality level) {
    sim_add_hosted_map(arena_shipped_map(map));
    sim.def.config.mode = (int)mode;
    sim.def.config.bots = 11;
    sim.def.config.skill = SKILL_HARD;
    sim_set("warmup_time=0");
    sim_set("first_wave=5");
    sim_host();
    sim_client *player = sim_join("Pilot");
    player->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
    player->steps_a_frame = SIM_STEP_HZ / 15;
    sim_run(2);
    renderer_destroy(ui.renderer);
    ui.renderer = renderer_create(ui.canvas);
    hud_state state = {0};
    draw(&state, player, level);
    for (int frame = 0; frame < FRAMES; frame++) {
        while (sim_step() && !player->drew)
            continue;
        int64_t allocations = memory_allocations();
        draw(&state, player, level);
        if (frame % PAINT_EVERY == 0)
            assert_between(canvas_paint(ui.canvas).draw_calls, 5, DRAW_CALLS_MAX);
        assert_int_equal(memory_allocations(), allocations);
    }
    assert_true(sim_count(player, EVENT_HIT, 0) > 0);
}

TEST(a_team_fight_takes_few_draw_calls_and_allocates_nothing) {
    check_frames(MODE_TEAMS, "drydock", QUALITY_DEFAULT);
}

TEST(a_boss_at_high_quality_takes_few_draw_calls_and_allocates_nothing) {
    check_frames(MODE_WAVES, "reactor", QUALITY_HIGH);
}

static int open_window(void **state __attribute__((unused))) {
    problem why;
    ui.settings = settings_default();
    if (!frontend_open(&ui, &(window_def){320, 180, .allow_offscreen = true}, &why))
        fail_msg("%s", why.text);
    return 0;
}

static int close_window(void **state __attribute__((unused))) {
    frontend_close(&ui);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_team_fight_takes_few_draw_calls_and_allocates_nothing),
        SIM_TEST(a_boss_at_high_quality_takes_few_draw_calls_and_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
