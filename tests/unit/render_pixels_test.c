/* What the canvas and the renderer put on the screen, read back from it. */
#include <png.h>

#include "client/render/gl/canvas.h"
#include "client/render/gl/colour.h"
#include "client/render/gl/spriter.h"
#include "client/render/renderer.h"
#include "common/os/file.h"
#include "server/game/mode.h"
#include "tests/support/check.h"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    RED = 0xff0000,
    GREEN = 0x00ff00,
    BLUE = 0x0000ff,
    GREY = 0x808080
};
static const point MIDDLE = {WIDTH / 2.0F, HEIGHT / 2.0F};

static canvas *test_canvas;
static uint8_t *frame;

static frame_cost paint(void) {
    frame_cost cost = canvas_paint(test_canvas);
    free(frame);
    frame = canvas_read(test_canvas);
    canvas_begin(test_canvas);
    return cost;
}

static uint32_t pixel_at(point at) {
    const uint8_t *rgb = &frame[(size_t)3 * (size_t)((HEIGHT - 1 - (int)at.y) * WIDTH + (int)at.x)];
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

static uint32_t pixel_from_middle(float x, float y) {
    return pixel_at(point_add(MIDDLE, (point){x, y}));
}

static sprite square(colour tint) {
    return (sprite){canvas_image(test_canvas, "panel", "fill", 0), MIDDLE, 1, .tint = tint};
}

TEST(each_layer_covers_those_before_it_whatever_the_order_of_drawing) {
    for (int on = LAYER_COUNT - 1; on >= 0; on--)
        canvas_fill(test_canvas, (layer)on, (rect){10 * (float)on, 0, WIDTH, 10},
                    colour_of((uint32_t)on + 1));
    assert_int_equal(paint().draw_calls, LAYER_COUNT);
    for (int on = 0; on < LAYER_COUNT; on++)
        assert_int_equal(pixel_at((point){10 * (float)on + 5, 5}), on + 1);
}

TEST(light_adds_and_paint_covers) {
    for (int light = 0; light <= 1; light++) {
        sprite green = square(colour_of(GREEN));
        green.light = light;
        canvas_fill(test_canvas, LAYER_BACKGROUND, (rect){0, 0, WIDTH, HEIGHT}, colour_of(RED));
        canvas_sprite(test_canvas, LAYER_FX, &green);
        paint();
        assert_int_equal(pixel_at(MIDDLE) & RED, light ? RED : 0);
        assert_true((pixel_at(MIDDLE) & GREEN) > GREEN / 2);
    }
}

TEST(a_turned_sprite_shows_nothing_of_its_neighbours_in_the_atlas) {
    const colour tints[] = {WHITE, colour_of(RED)};
    for (int i = 0; i < COUNT_OF(tints); i++) {
        sprite diamond = square(tints[i]);
        diamond.rotation = TURN / 8;
        canvas_sprite(test_canvas, LAYER_BULLETS, &diamond);
        paint();
        assert_true(pixel_from_middle(15, 15) > RED / 2);
        for (int y = -40; y < 40; y++)
            for (int x = -40; x < 40; x++)
                if (abs(x) + abs(y) > 36)
                    assert_int_equal(pixel_from_middle((float)x, (float)y), 0);
    }
}

TEST(a_warp_at_an_edge_shows_only_what_is_there_now) {
    const point frames[] = {{WIDTH, HEIGHT}, {200, 100}};
    for (const point *size = frames; size < frames + COUNT_OF(frames); size++) {
        const point centres[] = {{-10, 50}, {size->x + 10, 50}, {100, -10}, {100, size->y + 10}};
        const rect all = {0, 0, size->x, size->y};
        point corner = point_sub(MIDDLE, point_scale(*size, 0.5F));
        canvas_letterbox(test_canvas, *size);
        for (int i = 0; i < COUNT_OF(centres); i++) {
            canvas_fill(test_canvas, LAYER_BACKGROUND, all, colour_of(GREEN));
            canvas_warp(test_canvas, &(warp){point_scale(*size, 0.5F), WIDTH, 1, .strength = 0.5F});
            paint();
            canvas_fill(test_canvas, LAYER_BACKGROUND, all, colour_of(RED));
            canvas_warp(test_canvas, &(warp){centres[i], 40, 1, .strength = 0.9F});
            paint();
            for (int y = 0; y < HEIGHT; y++)
                for (int x = 0; x < WIDTH; x++) {
                    point at = {(float)x, (float)y}, inside = point_sub(at, corner);
                    bool in_frame =
                        inside.x >= 0 && inside.x < size->x && inside.y >= 0 && inside.y < size->y;
                    assert_int_equal(pixel_at(at) & ~0x030000U, in_frame ? RED & ~0x030000U : 0);
                }
        }
    }
    canvas_letterbox(test_canvas, (point){0});
}

TEST(a_warp_shines_in_the_hue_of_its_glow) {
    static const uint32_t hues[] = {RED, GREEN, BLUE};
    for (int i = 0; i < COUNT_OF(hues); i++) {
        canvas_warp(test_canvas, &(warp){MIDDLE, 50, 0.5F, 0.1F, colour_of(hues[i])});
        paint();
        uint32_t lit = 0;
        for (int x = 25; x < 50; x++)
            lit |= pixel_from_middle((float)x, 0);
        assert_int_equal(lit & GREY, hues[i] & GREY);
        assert_int_equal(pixel_at(MIDDLE), 0);
    }
}

TEST(a_mirrored_state_is_flipped_about_its_anchor) {
    for (int side = -1; side <= 1; side += 2)
        canvas_sprite(test_canvas, LAYER_ENEMIES,
                      &(sprite){canvas_image(test_canvas, "lancer", side < 0 ? "left" : "right", 0),
                                {MIDDLE.x + 60 * (float)side, MIDDLE.y},
                                1,
                                .tint = WHITE});
    paint();
    int lit = 0;
    for (int y = -60; y < 40; y++)
        for (int x = 0; x < 120; x++) {
            int right = (int)(pixel_from_middle((float)x, (float)y) & BLUE);
            assert_near((int)(pixel_from_middle((float)(-1 - x), (float)y) & BLUE), right, 4);
            lit += right > 0;
        }
    assert_true(lit > 500);
}

TEST(the_spriter_plays_named_states) {
    static const char *const states[] = {"idle",  "up",      "down",   "left",
                                         "right", "stunned", "slowed", "dead"};
    for (int i = 0; i < COUNT_OF(states); i++)
        assert_ptr_not_equal(canvas_image(test_canvas, "ranger", states[i], 0),
                             canvas_image(test_canvas, "ranger", states[i], 0.7));
    assert_ptr_equal(canvas_image(test_canvas, "ranger", "dead", 5),
                     canvas_image(test_canvas, "ranger", "dead", 9.1));
}

TEST(the_sprites_leave_the_atlas_room_for_the_words_of_a_4k_screen) {
    enum { WORDS = 160, WORD_WIDTH = 200, WORD_HEIGHT = 60 };
    atlas atlas = atlas_create();
    spriter *spriter = spriter_create(file_shipped("assets/sprites").text, &atlas, &(problem){0});
    assert_non_null(spriter);
    atlas_keep(&atlas);
    bitmap word = bitmap_create(WORD_WIDTH, WORD_HEIGHT);
    bitmap_fill(word, 0xffffffff);
    for (int i = 0; i < WORDS; i++)
        assert_true(atlas_add(&atlas, word, (point){0}, 1, &(image){0}));
    free(word.pixels);
    spriter_destroy(spriter);
    atlas_free(&atlas);
}

TEST(a_character_that_no_font_has_is_still_seen) {
    canvas_text(test_canvas, MIDDLE, &(text_style){40, WHITE, .align = ALIGN_CENTRE}, "\U0010FFFD");
    paint();
    int lit = 0;
    for (int y = -20; y < 20; y++)
        lit += pixel_from_middle(0, (float)y) != 0;
    assert_true(lit > 0);
}

/* Returns one tile, whose quarters are red, green, blue and grey, in reading order. */
static bytes quartered_png(int size, png_uint_32 format) {
    static const uint8_t palette[4][3] = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {128, 128, 128}};
    png_image header = {.version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)size,
                        .height = (png_uint_32)size,
                        .format = format,
                        .colormap_entries = 4};
    uint8_t *pixels = NEW_ARRAY(uint8_t, PNG_IMAGE_SIZE(header)), *next = pixels;
    for (int i = 0; i < size * size; i++) {
        int quarter = i / size * 2 / size * 2 + i % size * 2 / size;
        for (unsigned part = 0; part < PNG_IMAGE_PIXEL_CHANNELS(format); part++)
            *next++ = format == PNG_FORMAT_RGB_COLORMAP ? (uint8_t)quarter
                      : part < 3                        ? palette[quarter][part]
                                                        : 255;
    }
    bytes png = {.size = PNG_IMAGE_PNG_SIZE_MAX(header)};
    png.data = NEW_ARRAY(uint8_t, png.size);
    assert_true(png_image_write_to_memory(&header, png.data, &png.size, 0, pixels, 0, palette));
    free(pixels);
    return png;
}

static frame_cost show(renderer *renderer, const terrain *terrain, point focus, quality level) {
    static int match;
    rules near = rules_default();
    near.view_width = near.view_height = 10 * FIXED_ONE;
    renderer_draw(renderer,
                  &(scene){.elapsed = 1, ++match, terrain, &near, &modes[MODE_SANDBOX]->info},
                  &(render_options){focus, .quality = level});
    return paint();
}

static void check_quarters(const renderer *renderer, point corner, const uint32_t expected[4]) {
    for (int i = 0; i < 4; i++) {
        point quarter = {i % 2 ? 0.75F : 0.25F, i >= 2 ? 0.75F : 0.25F};
        assert_int_equal(pixel_at(renderer_to_screen(renderer, point_add(corner, quarter))),
                         expected[i]);
    }
}

TEST(a_tileset_of_any_colour_type_and_tile_size_shows_as_drawn_and_flipped) {
    static const struct {
        int size;
        png_uint_32 format;
    } sheets[] = {{6, PNG_FORMAT_RGB_COLORMAP}, {18, PNG_FORMAT_RGB}, {200, PNG_FORMAT_RGBA}};
    static const struct {
        tile flips;
        uint32_t quarters[4];
    } cells[] = {
        {0, {RED, GREEN, BLUE, GREY}},
        {TILE_FLIP_H, {GREEN, RED, GREY, BLUE}},
        {TILE_FLIP_V, {BLUE, GREY, RED, GREEN}},
        {TILE_FLIP_D, {RED, BLUE, GREEN, GREY}},
        {TILE_FLIP_D | TILE_FLIP_H, {BLUE, RED, GREY, GREEN}},
    };
    renderer *renderer = renderer_create(test_canvas);
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        terrain terrain = {.map = tilemap_create(COUNT_OF(cells), 1)};
        terrain.map.tileset = TILESET_CUSTOM;
        terrain.map.tile_size = sheets[i].size;
        terrain.map.tileset_png = quartered_png(sheets[i].size, sheets[i].format);
        for (int x = 0; x < COUNT_OF(cells); x++)
            terrain.map.layers[0].tiles[x] = tile_at(0, 0) | cells[x].flips;
        show(renderer, &terrain, (point){2.5F, 0.5F}, QUALITY_LOW);
        for (int x = 0; x < COUNT_OF(cells); x++)
            check_quarters(renderer, (point){(float)x, 0}, cells[x].quarters);
        tilemap_free(&terrain.map);
    }
    renderer_destroy(renderer);
}

TEST(what_is_overhead_fades_only_while_the_player_is_under_it) {
    terrain terrain = {.map = tilemap_create(6, 1)};
    terrain.map.tileset = TILESET_CUSTOM;
    terrain.map.tileset_png = quartered_png(terrain.map.tile_size = 8, PNG_FORMAT_RGB);
    tile *over = NEW_ARRAY(tile, terrain.map.width);
    over[1] = tile_at(0, 0) | TILE_FLIP_H;
    terrain.map.layers[terrain.map.layer_count++] = (map_layer){ROLE_OVER, over};
    renderer *renderer = renderer_create(test_canvas);
    show(renderer, &terrain, (point){4.5F, 0.5F}, QUALITY_LOW);
    assert_int_equal(pixel_at(renderer_to_screen(renderer, (point){1.25F, 0.25F})), GREEN);
    show(renderer, &terrain, (point){1.5F, 0.5F}, QUALITY_LOW);
    assert_true(pixel_at(renderer_to_screen(renderer, (point){1.25F, 0.25F})) > RED / 2);
    renderer_destroy(renderer);
    tilemap_free(&terrain.map);
}

TEST(a_changed_cell_shows_in_the_next_frame_and_on_the_minimap_with_no_allocation) {
    cell_change items[1];
    cell_changes changes = {.items = items};
    terrain terrain = {.map = tilemap_create(3, 3)};
    terrain.map.changes = &changes;
    tilemap_set_kind(&terrain.map, (cell){1, 1}, CELL_CRATE);
    rules rules = rules_default();
    scene scene = {
        .match = -1, .terrain = &terrain, .rules = &rules, .mode = &modes[MODE_SANDBOX]->info};
    render_options options = {{1.5F, 1.5F}, .quality = QUALITY_LOW};
    renderer *renderer = renderer_create(test_canvas);
    const cell_kind kinds[] = {CELL_CRATE, CELL_CRATE_BROKEN, CELL_CRATE};
    uint32_t shown[COUNT_OF(kinds)], planned[COUNT_OF(kinds)];
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        cell_changes_put(&changes, (cell_change){1, 1, (int32_t)kinds[i], TILE_KEPT});
        if (kinds[i] == CELL_CRATE)
            cell_changes_remove(&changes, (cell){1, 1});
        int64_t allocations = memory_allocations();
        renderer_draw(renderer, &scene, &options);
        renderer_draw_minimap(renderer, (rect){0, 0, 3, 3}, (rect){0, 0, 30, 30}, 1);
        assert_true(i == 0 || memory_allocations() == allocations);
        paint();
        shown[i] = pixel_at(renderer_to_screen(renderer, options.focus));
        planned[i] = pixel_at((point){15, 15});
    }
    assert_true(shown[1] != shown[0] && shown[2] == shown[0]);
    assert_true(planned[1] != planned[0] && planned[2] == planned[0]);
    renderer_destroy(renderer);
    tilemap_free(&terrain.map);
}

TEST(the_far_corner_of_the_largest_map_draws_as_that_of_a_small_one_does) {
    static const int sizes[] = {64, MAP_SIZE_MAX};
    frame_cost costs[COUNT_OF(sizes)];
    renderer *renderer = renderer_create(test_canvas);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        terrain terrain = {.map = tilemap_create(sizes[i], sizes[i])};
        terrain.map.tileset = TILESET_CUSTOM;
        terrain.map.tileset_png = quartered_png(terrain.map.tile_size = 8, PNG_FORMAT_RGB);
        point last = {(float)sizes[i] - 1, (float)sizes[i] - 1};
        show(renderer, &terrain, last, QUALITY_LOW);
        check_quarters(renderer, last, (uint32_t[]){RED, GREEN, BLUE, GREY});
        costs[i] = show(renderer, &terrain, point_scale(last, 0.5F), QUALITY_DEFAULT);
        terrain.map.kinds[tilemap_index(&terrain.map, (cell){sizes[i] - 3, sizes[i] - 2})] = 1;
        renderer_draw_minimap(renderer, (rect){last.x - 9, last.y - 9, 10, 10},
                              (rect){0, 0, 50, 50}, 1);
        paint();
        assert_int_equal(pixel_at((point){37, 42}), 0);
        assert_int_not_equal(pixel_at((point){42, 37}), 0);
        tilemap_free(&terrain.map);
    }
    assert_int_equal(costs[1].draw_calls, costs[0].draw_calls);
    assert_between(costs[1].sprites, 1, 2 * costs[0].sprites);
    renderer_destroy(renderer);
}

static int open_window(void **state __attribute__((unused))) {
    problem why;
    test_canvas = canvas_create(&(window_def){WIDTH, HEIGHT, .allow_offscreen = true}, &why);
    if (!test_canvas)
        fail_msg("%s", why.text);
    canvas_begin(test_canvas);
    return 0;
}

static int close_window(void **state __attribute__((unused))) {
    free(frame);
    canvas_destroy(test_canvas);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_covers_those_before_it_whatever_the_order_of_drawing),
        cmocka_unit_test(light_adds_and_paint_covers),
        cmocka_unit_test(a_turned_sprite_shows_nothing_of_its_neighbours_in_the_atlas),
        cmocka_unit_test(a_warp_at_an_edge_shows_only_what_is_there_now),
        cmocka_unit_test(a_warp_shines_in_the_hue_of_its_glow),
        cmocka_unit_test(a_mirrored_state_is_flipped_about_its_anchor),
        cmocka_unit_test(the_spriter_plays_named_states),
        cmocka_unit_test(the_sprites_leave_the_atlas_room_for_the_words_of_a_4k_screen),
        cmocka_unit_test(a_character_that_no_font_has_is_still_seen),
        cmocka_unit_test(a_tileset_of_any_colour_type_and_tile_size_shows_as_drawn_and_flipped),
        cmocka_unit_test(what_is_overhead_fades_only_while_the_player_is_under_it),
        cmocka_unit_test(
            a_changed_cell_shows_in_the_next_frame_and_on_the_minimap_with_no_allocation),
        cmocka_unit_test(the_far_corner_of_the_largest_map_draws_as_that_of_a_small_one_does),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
