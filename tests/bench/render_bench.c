/* Whole frames, HUD included, of a real match: a team fight of 32 on Drydock, from the middle of
 * it. */
#include <epoxy/gl.h>
#include <stdio.h>

#include "client/ui/hud/hud.h"
#include "common/formats/map_file.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/stats.h"
#include "tests/support/sim_match.h"

enum { BOTS = 31, FIRST_SECOND = 15, WARM_UP_FRAMES = 120, FRAMES = 900 };

typedef struct frame_stats {
    timings wall, cpu;
    frame_cost peak;
    int64_t allocations;
} frame_stats;

static sim_client *join_match(void) {
    sim_set_up(NULL);
    tilemap map = {0};
    problem why;
    if (!map_load(&(map_source){.name = "drydock"}, &map, &why)) {
        log_error("%s", why.text);
        exit(1);
    }
    sim_add_hosted_map(terrain_create(&map));
    sim.def.config.mode = MODE_TEAMS;
    sim_set("score_limit=0");
    sim.def.config.bots = BOTS;
    sim.def.config.skill = SKILL_HARD;
    sim_host();
    sim_client *player = sim_join("Pilot");
    player->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
    player->steps_a_frame = SIM_STEP_HZ / 60;
    sim_run(FIRST_SECOND);
    return player;
}

static frame_cost draw(frontend *frontend, hud_state *self, const sim_client *player,
                       quality level) {
    const scene *scene = &player->scene;
    frontend_begin_frame(frontend, scene->time);
    renderer_draw(frontend->renderer, scene,
                  &(render_options){scene->own->position, point_polar(scene->own->heading, 0.7F),
                                    level, .shake = true, .flashes = true});
    player_controls controls = player_controls_create(scene);
    hud_context hud = {&frontend->gui, frontend, player->client, scene, scene->own->state.id};
    hud_update(self, &hud, &controls);
    hud_draw(self, &hud, &controls);
    frame_cost cost = canvas_paint(frontend->canvas);
    canvas_present(frontend->canvas);
    glFinish();
    return cost;
}

static void measure(frontend *frontend, quality level, frame_stats *sums) {
    sim_client *player = join_match();
    hud_state self = {0};
    for (int frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
        while (sim_step() && !player->drew)
            continue;
        double wall = process_now(), cpu = process_cpu_time();
        int64_t allocations = memory_allocations();
        frame_cost cost = draw(frontend, &self, player, level);
        if (frame < 0)
            continue;
        timings_add(&sums->wall, process_now() - wall);
        timings_add(&sums->cpu, process_cpu_time() - cpu);
        sums->allocations += memory_allocations() - allocations;
        sums->peak = (frame_cost){int_max(sums->peak.sprites, cost.sprites),
                                  int_max(sums->peak.draw_calls, cost.draw_calls)};
    }
    sim_tear_down(NULL);
}

static void print_rate(const char *name, const frame_stats *sums, int target) {
    printf("busy match, %s quality, 1280x720\t%.0f fps, %.0f at p95; %.1f ms CPU\t-\t%d fps\n",
           name, 1 / timings_percentile(&sums->wall, 0.5),
           1 / timings_percentile(&sums->wall, 0.95), 1000 * timings_percentile(&sums->cpu, 0.5),
           target);
}

int main(void) {
    static frontend frontend;
    static frame_stats usual, low;
    problem why;
    frontend.settings = settings_default();
    if (!frontend_open(&frontend, &(window_def){1280, 720, .allow_offscreen = true}, &why)) {
        log_error("%s", why.text);
        return 1;
    }
    SDL_GL_SetSwapInterval(0);
    measure(&frontend, QUALITY_DEFAULT, &usual);
    measure(&frontend, QUALITY_LOW, &low);
    print_rate("default", &usual, 30);
    print_rate("low", &low, 60);
    printf("draw calls a frame, at most\t%d, for %d sprites\t-\tat most 32\n",
           usual.peak.draw_calls, usual.peak.sprites);
    printf("allocations in %d frames\t%lld\t-\t0\n", 2 * FRAMES,
           (long long)usual.allocations + low.allocations);
    frontend_close(&frontend);
    return 0;
}
