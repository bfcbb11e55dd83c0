/* What a player is shown, told and played of a mode's pieces, whatever a server makes of them. */
#include "client/ui/hud/banner.h"
#include "client/ui/hud/guide_targets.h"
#include "client/ui/hud/hud.h"
#include "client/ui/hud/labels.h"
#include "client/ui/hud/prompt.h"
#include "client/ui/sound/scene_audio.h"
#include "client/ui/spectate/death_camera.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { WIDTH = 480, HEIGHT = 270, SIDE = 200, ME = 1, ALLY, FOE, OTHER_FOE, FIRST_PIECE = 100 };
static const point here = {100, 100};

static frontend ui;
static terrain *deck;
static rules defaults;
static mode_info described;
static scene staged;
static hud_state shown;
static spectator watcher;
static bool has_labels;

static const char *find_name(const void *names, entity_id id) {
    (void)names;
    return id < FIRST_PIECE ? "Ada" : has_labels ? "Foundry" : "";
}

static point east(float cells) {
    return (point){here.x + cells, here.y};
}

static scene_entity *add(entity_state state, point at) {
    state.pose.position = point_to_vec2(at);
    return scene_add_entity(&staged, &state, (pose_sample){.position = at}, (point){0});
}

static scene_entity *add_robot(entity_id id, int32_t team, point at) {
    return add((entity_state){id, KIND_CHARACTER, .team = team, .health = 50}, at);
}

static scene_entity *add_piece(piece_kind kind, int32_t team, point at, float half_size) {
    return add((entity_state){FIRST_PIECE + staged.pieces.count, KIND_PIECE, (int32_t)kind,
                              .team = team,
                              .piece = {(int32_t)piece_usual_looks[kind],
                                        .half_size = point_to_vec2((point){half_size, half_size})}},
               at);
}

/* The lists have room enough that nothing in them moves. */
static scene_entity *begin(int32_t team) {
    scene_free(&staged);
    described = (mode_info){.teams = team_is_squad(team) ? 0 : 2, .one_life = team_is_squad(team)};
    staged = (scene){.time = 10,
                     .elapsed = 0.1F,
                     .match = 1,
                     .terrain = deck,
                     .rules = &defaults,
                     .mode = &described,
                     .head = {.match.phase = PHASE_PLAYING, .own.standing = {ME, .team = team}},
                     .find_name = find_name};

    LIST_RESERVE(staged.entities, 8);
    LIST_RESERVE(staged.pieces, 2 * FAR_PIECES_MAX);
    has_labels = true;
    watcher = (spectator){.scene = &staged};
    shown = (hud_state){.spectator = &watcher};
    scene_entity *own = add_robot(ME, team, here);
    own->own = true;
    staged.own = own;
    return own;
}

static void run_frame(double seconds, render_options options) {
    player_controls controls = player_controls_create(&staged);
    hud_context hud = {&ui.gui, &ui, NULL, &staged, ME};
    staged.time += staged.elapsed = (float)seconds;
    frontend_begin_frame(&ui, staged.time);
    options.focus = here;
    renderer_draw(ui.renderer, &staged, &options);
    hud_update(&shown, &hud, &controls);
    hud_draw(&shown, &hud, &controls);
}

static void pass(double seconds) {
    run_frame(seconds, (render_options){0});
}

static int32_t any_size(rng *rng) {
    return rng_below(rng, 1 << rng_below(rng, 22));
}

static void add_any_piece(rng *rng) {
    point at = rng_below(rng, 4) ? east((float)rng_range(rng, -20, 20))
                                 : point_of((vec2){any_size(rng), any_size(rng)});
    int32_t team = rng_range(rng, 0, rng_below(rng, 4) ? TEAM_COUNT : TEAM_LAST);
    entity_state *state =
        &add_piece((piece_kind)rng_below(rng, PIECE_KIND_COUNT), team, at, 0)->state;
    state->owner = rng_below(rng, OTHER_FOE + 1);
    state->piece.look = rng_below(rng, PIECE_LOOK_COUNT);
    state->piece.flags = rng_below(rng, PIECE_FLAGS_ALL + 1);
    state->piece.half_size.x = any_size(rng);
    state->piece.half_size.y = any_size(rng);
    state->piece.value =
        rng_below(rng, 2) ? rng_below(rng, 30) : rng_range(rng, -PIECE_VALUE_MAX, PIECE_VALUE_MAX);
    state->piece.rival = rng_below(rng, TEAM_ENEMY);
}

/* The canvas asserts that each sprite exists, and the sanitizers watch the tables. */
TEST(any_piece_can_be_drawn_and_heard) {
    static mixer speakers;
    rng rng = {1};
    for (int round = 0; round < 120; round++) {
        begin(round % 2 ? TEAM_B : TEAM_LAST)->state.status = round % 3 ? STATUS_CARRYING : 0;
        add_robot(FOE, TEAM_A, east(3));
        has_labels = rng_below(&rng, 4);
        for (int left = rng_below(&rng, 40); left >= 0; left--)
            add_any_piece(&rng);
        staged.own = round % 5 ? staged.own : NULL;
        staged.event_count = 1;
        event change = {EVENT_OBJECTIVE, .position = point_to_vec2(here), .subject = FIRST_PIECE,
                        .amount = TEAM_LAST, .detail = round % PIECE_CHANGE_COUNT};
        staged.events = &change;
        ui.devices.on_touch = round % 4 == 0;
        run_frame(0.1, (render_options){.quality = (quality)(round / 8 % QUALITY_COUNT),
                                        .span = staged.own ? 0 : 70});
        scene_audio_update(&(scene_audio){0}, &speakers, &staged, here);
    }
    ui.devices.on_touch = ui.has_touch = false;
}

static uint8_t *picture(quality level, frame_cost *cost) {
    canvas_begin(ui.canvas);
    renderer_draw(ui.renderer, &staged, &(render_options){here, .quality = level});
    *cost = canvas_paint(ui.canvas);
    return canvas_read(ui.canvas);
}

static bool changes_the_deck(quality level) {
    frame_cost cost;
    uint8_t *with = picture(level, &cost);
    staged.pieces.count = staged.entities.count = 0;
    uint8_t *without = picture(level, &cost);
    bool differs = memcmp(with, without, (size_t)3 * WIDTH * HEIGHT) != 0;
    free(with);
    free(without);
    return differs;
}

TEST(every_look_of_the_world_shows_at_low_quality_and_one_who_is_out_does_not) {
    for (piece_look look = 0; look < PIECE_LOOK_COUNT; look++)
        for (int is_idle = 0; look_families[look] == FAMILY_WORLD && is_idle <= 1; is_idle++) {
            begin(TEAM_A);
            staged.entities.count = 0;
            piece_state *piece = &add_piece(PIECE_GOAL, TEAM_NONE, here, 2)->state.piece;
            *piece = (piece_state){(int32_t)look, is_idle ? PIECE_IDLE : 0, piece->half_size,
                                   .value = 5};
            if (!changes_the_deck(QUALITY_LOW))
                fail_msg("'%s' does not show", piece_look_names[look]);
        }
    begin(SQUAD_FIRST)->state.status = STATUS_DEAD | STATUS_OUT;
    assert_false(changes_the_deck(QUALITY_LOW));
}

static int count_label_sprites(float foe_east) {
    begin(TEAM_A)->state.status = STATUS_OUT;
    add_robot(FOE, TEAM_B, east(foe_east));
    pass(1);
    gui_context narrow = ui.gui;
    narrow.compact = true;
    narrow.view.width *= 0.6F;
    canvas_begin(ui.canvas);
    labels_draw(&(hud_context){&narrow, &ui, NULL, &staged, ME}, (rect){0});
    return canvas_paint(ui.canvas).sprites;
}

TEST(a_phone_labels_nobody_beside_its_letterboxed_view) {
    assert_true(count_label_sprites(2) > 0);
    assert_int_equal(count_label_sprites(8), 0);
}

TEST(a_modes_own_sprite_is_on_the_minimap) {
    uint32_t magenta = 0xffff00ff;
    deck->map.sprites_png = bitmap_encode((bitmap){&magenta, 1, 1, 1});
    deck->map.sprite_size = 1;
    begin(TEAM_A);
    staged.match = 2; /* The renderer loads a map's sprites as a match begins. */
    add_piece(PIECE_DOOR, TEAM_NONE, east(60), 1)->state.sprite = 1;
    ui.settings.minimap = true;
    pass(1);
    canvas_paint(ui.canvas);
    uint8_t *pixels = canvas_read(ui.canvas);
    assert_non_null(memmem(pixels, (size_t)3 * WIDTH * HEIGHT, "\xff\0\xff\xff\0\xff", 6));
    free(pixels);
}

static scene_entity *add_vacuum(point at, float half_size) {
    scene_entity *section = add_piece(PIECE_HAZARD, TEAM_NONE, at, half_size);
    section->state.piece.look = PIECE_LOOK_VACUUM;
    return section;
}

TEST(a_vacuum_costs_only_what_is_in_view_and_allocates_nothing) {
    frame_cost small, large;
    begin(SQUAD_FIRST);
    scene_entity *section = add_vacuum(here, 36);
    free(picture(QUALITY_DEFAULT, &small));
    section->state.piece.half_size = (vec2){FIXED(70), FIXED(70)};
    for (int i = 0; i < 48; i++)
        add_vacuum((point){4 * (float)i, 10}, 10);
    int64_t allocations = memory_allocations();
    canvas_begin(ui.canvas);
    renderer_draw(ui.renderer, &staged, &(render_options){here, .quality = QUALITY_DEFAULT});
    large = canvas_paint(ui.canvas);
    assert_int_equal(memory_allocations(), allocations);
    assert_int_equal(large.sprites, small.sprites);
    assert_int_equal(large.draw_calls, small.draw_calls);
}

static void assert_advice(int count, const advice kinds[], const float distances[]) {
    guide_targets all = guide_targets_of(&staged, staged.own);
    assert_int_equal(all.count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(all.items[i].kind, kinds[i]);
        assert_float_equal(all.items[i].at.x - here.x, distances[i], 0.01);
    }
}

TEST(the_arrows_follow_the_cores) {
    begin(TEAM_A);
    entity_state *ours = &add_piece(PIECE_ITEM, TEAM_A, east(-20), 1)->state,
                 *theirs = &add_piece(PIECE_ITEM, TEAM_B, east(30), 1)->state;
    add_piece(PIECE_GOAL, TEAM_A, east(-21), 1);
    add_piece(PIECE_GOAL, TEAM_B, east(5), 1);
    assert_advice(1, (advice[]){ADVICE_FETCH}, (float[]){30});
    theirs->owner = ME;
    ours->piece.flags = PIECE_AWAY;
    assert_advice(2, (advice[]){ADVICE_DELIVER, ADVICE_RECOVER}, (float[]){-21, -20});
    theirs->owner = add_robot(ALLY, TEAM_A, east(4))->state.id;
    ours->owner = FOE;
    assert_advice(2, (advice[]){ADVICE_STOP, ADVICE_ESCORT}, (float[]){-20, 4});
}

TEST(of_many_zones_only_the_nearest_that_matter_have_arrows) {
    begin(TEAM_A);
    for (int i = 57; i > 0; i--)
        add_piece(PIECE_ZONE, i < 10 ? TEAM_A : TEAM_B, east((float)i), 0.2F)->state.piece.flags =
            i == 7    ? PIECE_CONTESTED
            : i == 10 ? PIECE_IDLE
            : i == 11 ? PIECE_NEARBY
                      : 0;
    assert_advice(3, (advice[]){ADVICE_DEFEND, ADVICE_CAPTURE, ADVICE_CAPTURE},
                  (float[]){7, 12, 13});
}

TEST(one_in_a_warned_section_is_told_when_it_vents_and_shown_the_way_out) {
    begin(SQUAD_FIRST);
    scene_entity *section = add_vacuum(east(-15), 20);
    section->state.piece.flags = PIECE_IDLE;
    pass(1);
    assert_int_equal(shown.round.guide.hazard, 0);
    section->state.piece.value = 12;
    pass(1);
    assert_string_equal(ui_text_hazard(&staged, section).text, "Foundry vents in 12 s");
    assert_true(shown.round.guide.has_way_out);
    assert_between(shown.round.guide.way_out.x, 105, 110);
    assert_string_equal(scene_district_at(&staged, here), "Foundry");
}

TEST(the_way_out_crosses_a_vacuum_only_if_any_other_is_much_longer) {
    for (int is_far = 0; is_far <= 1; is_far++) {
        begin(SQUAD_FIRST);
        scene_entity *section = is_far ? add_vacuum(east(-57), 60) : add_vacuum(east(-9), 12);
        section->state.piece.flags = PIECE_IDLE;
        section->state.piece.value = 12;
        add_vacuum(east(4), 1)->state.piece.half_size.y = section->state.piece.half_size.y;
        pass(1);
        assert_true(shown.round.guide.has_way_out);
        assert_int_equal(shown.round.guide.way_out.x > 104, is_far);
    }
}

TEST(notices_wait_for_their_labels_and_their_turn_and_show_once) {
    const notices *all = &shown.round.notices;
    begin(TEAM_A);
    has_labels = false;
    for (int i = 0; i < NOTICES_SHOWN + 2; i++)
        add_piece(PIECE_NOTICE, TEAM_A + i, here, 0);
    pass(0.1);
    assert_int_equal(all->count, 0);
    has_labels = true;
    pass(0.1);
    assert_true(all->count == NOTICES_SHOWN + 2 && all->lines[NOTICES_SHOWN].shown_at == 0);
    pass(2);
    assert_true(all->count == NOTICES_SHOWN && all->lines[NOTICES_SHOWN - 1].shown_at > 0);
    assert_int_equal(all->lines[0].team, TEAM_A + 2);
    pass(5);
    assert_int_equal(all->count, 0);
}

static int count_sounding(const mixer *speakers, sfx_id sfx) {
    int count = 0;
    for (int i = 0; i < VOICE_SLOTS; i++)
        count += speakers->slots[i].stage != VOICE_FREE && speakers->slots[i].sfx == sfx;
    return count;
}

TEST(a_notice_sounds_once_and_as_good_or_bad_news) {
    static const stereo silence[8];
    static mixer speakers;
    for (int32_t team = TEAM_A; team <= TEAM_B; team++) {
        speakers = (mixer){.effects_gain = 1};
        for (int i = 0; i < SFX_COUNT; i++)
            speakers.clips[i] = (clip){silence, COUNT_OF(silence)};
        scene_audio audio = {0};
        begin(TEAM_A);
        add_piece(PIECE_NOTICE, team, here, 0)->state.piece.look = PIECE_LOOK_SCORED;
        for (int frame = 0; frame < 2; frame++) {
            memset(speakers.slots, 0, sizeof speakers.slots);
            scene_audio_update(&audio, &speakers, &staged, here);
            assert_int_equal(count_sounding(&speakers, SFX_NOTICE_SCORED),
                             frame == 0 && team == TEAM_A);
            assert_int_equal(count_sounding(&speakers, SFX_NOTICE_CONCEDED),
                             frame == 0 && team == TEAM_B);
        }
    }
}

TEST(the_banner_has_the_limit_as_it_stands_overtime_and_the_modes_own_counters) {
    begin(TEAM_A);
    described.counters = COUNTER_CLOCK;
    for (int i = 0; i < 12; i++)
        add_piece(PIECE_COUNTER, TEAM_NONE, here, 0)->state.piece =
            (piece_state){PIECE_LOOK_NUMBER + i % 3, .value = 75};
    staged.head.match.overtime = true;
    hud_context hud = {&(gui_context){.size = {960, 540}}, &ui, NULL, &staged, ME};
    banner_layout layout = banner_lay_out(&hud);
    assert_string_equal(layout.counters[0].caption.text, "OVERTIME");
    assert_string_equal(layout.counters[2].value.text, "1:15");
    assert_string_equal(layout.counters[3].value.text, "75%");
    assert_int_equal(layout.count, 12);
    for (int i = 0; i < layout.count; i++)
        for (int j = 0; j < i; j++)
            assert_false(rect_overlaps(layout.counters[i].area, layout.counters[j].area));
    described.counters |= COUNTER_TEAMS;
    staged.head.match = (match_state){PHASE_PLAYING, .score_limit = 1500};
    assert_string_equal(banner_lay_out(&hud).counters[0].caption.text, "TIME");
    staged.head.match.players = 1;
    assert_string_equal(banner_lay_out(&hud).counters[0].caption.text, "FIRST TO 1,500");
}

TEST(follow_finds_a_downed_ally_wherever_the_fight_has_the_aim) {
    for (int on_pad = 0; on_pad <= 1; on_pad++) {
        begin(SQUAD_FIRST);
        add_robot(ALLY, SQUAD_FIRST, east(-6))->state.status = STATUS_DEAD | STATUS_DOWNED;
        add_robot(FOE, SQUAD_FIRST + 1, east(4));
        add_robot(OTHER_FOE, SQUAD_FIRST + 1, east(-2))->state.status = STATUS_DEAD | STATUS_DOWNED;
        player_controls controls = player_controls_create(&staged);
        player_controls_point(&controls, &(devices){.on_pad = on_pad, .aim = {1, 0}}, east(4));
        assert_int_equal(player_controls_cast_target(&controls, ACTION_FOLLOW)->state.id, ALLY);
        assert_int_equal(player_controls_default_target(&controls)->state.id, ALLY);
        assert_int_equal(player_controls_cast_target(&controls, ACTION_STUN)->state.id, FOE);
        assert_int_equal(prompt_of(&staged).command, COMMAND_FOLLOW);
    }
}

TEST(a_stick_throws_as_far_as_it_is_pushed_and_at_rest_all_the_way) {
    static const float tilts[] = {0, 0.5F, 1}, shares[] = {1, 0.5F, 1};
    for (int i = 0; i < COUNT_OF(tilts); i++) {
        begin(TEAM_A)->state.status = STATUS_CARRYING;
        player_controls controls = player_controls_create(&staged);
        player_controls_point(&controls, &(devices){.on_pad = true, .aim = {tilts[i], 0}}, here);
        player_controls_on_key(
            &controls, &(key_event){.command = prompt_of(&staged).command, .edge = EDGE_DOWN});
        input sent = player_controls_take_input(&controls);
        assert_true(sent.buttons & BUTTON_SWING);
        assert_int_equal(sent.range, input_range((fixed)(shares[i] * (float)defaults.throw_range)));
    }
}

TEST(with_one_life_the_camera_goes_to_the_watched_ally_and_never_to_the_killer) {
    begin(SQUAD_FIRST)->state.status = STATUS_DEAD;
    add_robot(ALLY, SQUAD_FIRST, east(-50));
    add_robot(FOE, SQUAD_FIRST + 1, east(8));
    death_camera camera = {.killer = FOE};
    for (int i = 0; i < 30; i++)
        death_camera_update(&camera, &staged);
    assert_float_equal(death_camera_focus(&camera, &staged).x, here.x, 0.01);
    staged.head.own.body.status = STATUS_DEAD | STATUS_DOWNED;
    staged.head.own.watched = ALLY;
    assert_float_equal(death_camera_focus(&camera, &staged).x, here.x - 50, 0.01);
}

TEST(the_director_prefers_a_player_to_a_target) {
    begin(TEAM_A)->position = east(-60);
    add_robot(ALLY, TEAM_NONE, east(50))->state.status = STATUS_NPC;
    add_robot(FOE, TEAM_NONE, east(52))->state.status = STATUS_NPC;
    director chooser = {0};
    director_update(&chooser, &staged);
    assert_int_equal(chooser.lead, ME);
}

/* Two fight in the east, and far to the west one is alone. */
TEST(the_director_leaves_a_fight_for_a_carrier_a_contested_zone_or_a_blow_out) {
    for (int stake = 0; stake < 4; stake++) {
        begin(TEAM_A)->position = east(-60);
        add_robot(ALLY, TEAM_A, east(50));
        add_robot(FOE, TEAM_B, east(58));
        if (stake == 1)
            add_piece(PIECE_ITEM, TEAM_B, east(-60), 1)->state.owner = ME;
        else if (stake == 2)
            add_piece(PIECE_ZONE, TEAM_B, east(-60), 3)->state.piece.flags = PIECE_CONTESTED;
        else if (stake == 3)
            add_vacuum(east(-60), 9);
        director chooser = {0};
        director_update(&chooser, &staged);
        assert_int_equal(chooser.lead == ME, stake > 0);
    }
}

static int open_window(void **state) {
    (void)state;
    problem why;
    ui.settings = settings_default();
    if (!frontend_open(&ui, &(window_def){WIDTH, HEIGHT, .allow_offscreen = true}, &why))
        fail_msg("%s", why.text);
    deck = sim_open_floor(SIDE, SIDE);
    defaults = rules_default();
    return 0;
}

static int close_window(void **state) {
    (void)state;
    frontend_close(&ui);
    scene_free(&staged);
    terrain_destroy(deck);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_piece_can_be_drawn_and_heard),
        cmocka_unit_test(every_look_of_the_world_shows_at_low_quality_and_one_who_is_out_does_not),
        cmocka_unit_test(a_phone_labels_nobody_beside_its_letterboxed_view),
        cmocka_unit_test(a_modes_own_sprite_is_on_the_minimap),
        cmocka_unit_test(a_vacuum_costs_only_what_is_in_view_and_allocates_nothing),
        cmocka_unit_test(the_arrows_follow_the_cores),
        cmocka_unit_test(of_many_zones_only_the_nearest_that_matter_have_arrows),
        cmocka_unit_test(one_in_a_warned_section_is_told_when_it_vents_and_shown_the_way_out),
        cmocka_unit_test(the_way_out_crosses_a_vacuum_only_if_any_other_is_much_longer),
        cmocka_unit_test(notices_wait_for_their_labels_and_their_turn_and_show_once),
        cmocka_unit_test(a_notice_sounds_once_and_as_good_or_bad_news),
        cmocka_unit_test(the_banner_has_the_limit_as_it_stands_overtime_and_the_modes_own_counters),
        cmocka_unit_test(follow_finds_a_downed_ally_wherever_the_fight_has_the_aim),
        cmocka_unit_test(a_stick_throws_as_far_as_it_is_pushed_and_at_rest_all_the_way),
        cmocka_unit_test(with_one_life_the_camera_goes_to_the_watched_ally_and_never_to_the_killer),
        cmocka_unit_test(the_director_prefers_a_player_to_a_target),
        cmocka_unit_test(the_director_leaves_a_fight_for_a_carrier_a_contested_zone_or_a_blow_out),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
