#include "client/render/world/backdrop.h"

#include "client/render/gl/canvas.h"
#include "common/os/file.h"
#include "common/program/log.h"

#define STAR_PARALLAX 0.06F
#define STAR_DRIFT 3.0   /* It is in pixels a second. */
#define SKY_ROWS 1100.0F /* Through a breach, this many of the picture's rows fit the frame. */
#define SKY_DRIFT 9.0
#define PLANET_PARALLAX 0.16F
#define PLANET_SIZE 0.95F /* It is in heights of the frame. */

/* Each look colours the one sky by choosing its red, green and blue from the picture's channels,
 * which turns the clouds' hue and leaves the stars white. Each is the mean of two, given as shifts.
 */
enum { RED = 16, GREEN = 8, BLUE = 0 };
static const int SKY_CHANNELS[LOOK_COUNT][3][2] = {
    [LOOK_SHIPYARD] = {{RED, RED}, {GREEN, GREEN}, {BLUE, BLUE}},
    [LOOK_FOUNDRY] = {{BLUE, BLUE}, {RED, GREEN}, {RED, RED}},
    [LOOK_COMET] = {{RED, RED}, {RED, RED}, {RED, GREEN}},
    [LOOK_GARDEN] = {{RED, RED}, {GREEN, BLUE}, {GREEN, BLUE}},
};

static void recolour(bitmap sky, theme_look look) {
    for (uint32_t *pixel = sky.pixels; pixel < bitmap_row(sky, sky.height); pixel++) {
        uint32_t mixed = *pixel >> 24;
        for (int i = 0; i < 3; i++) {
            const int *from = SKY_CHANNELS[look][i];
            mixed = mixed << 8 | ((*pixel >> from[0] & 0xff) + (*pixel >> from[1] & 0xff)) / 2;
        }
        *pixel = mixed;
    }
}

static texture load(const char *name, theme_look colours) {
    texture loaded = {0};
    bitmap pixels;
    problem why;
    if (bitmap_load(file_shipped(file_path_of("assets/backdrop/%s.png", name).text).text, &pixels,
                    &why)) {
        if (colours != LOOK_SHIPYARD)
            recolour(pixels, colours);
        texture_assign(&loaded, pixels);
        free(pixels.pixels);
    } else {
        log_error("%s; install the game again", why.text);
    }
    return loaded;
}

backdrop backdrop_load(theme_look look) {
    return (backdrop){load("stars", look), load(theme_look_names[look], LOOK_SHIPYARD), look};
}

void backdrop_change(backdrop *backdrop, theme_look look) {
    if (backdrop->look == look)
        return;
    backdrop_free(backdrop);
    *backdrop = backdrop_load(look);
}

void backdrop_free(backdrop *backdrop) {
    texture_free(&backdrop->stars);
    texture_free(&backdrop->planet);
}

static void draw_square(canvas *canvas, const rect_list *gaps, const texture *texture, point corner,
                        float size) {
    textured_rect whole = {texture,
                           {0, 0, (float)texture->width, (float)texture->height},
                           {corner.x, corner.y, size, size}};
    for (int i = 0; i < gaps->count; i++)
        canvas_picture(canvas, LAYER_BACKGROUND, textured_rect_crop(whole, gaps->items[i]), 1);
}

static void draw_stars(const texture *stars, canvas *canvas, const rect_list *gaps, point travel,
                       double time) {
    point frame = canvas_size(canvas);
    float size = (float)stars->width * fmaxf(floorf(frame.y / 720), 1);
    point shift = point_scale(travel, frame.y * STAR_PARALLAX);
    shift.x += (float)fmod(time * STAR_DRIFT, size);
    point first = {roundf(floorf(shift.x / size) * size - shift.x),
                   roundf(floorf(shift.y / size) * size - shift.y)};
    for (int row = 0; first.y + (float)row * size < frame.y; row++)
        for (int column = 0; first.x + (float)column * size < frame.x; column++)
            draw_square(canvas, gaps, stars,
                        point_add(first, point_scale((point){(float)column, (float)row}, size)),
                        size);
}

void backdrop_draw(const backdrop *backdrop, canvas *canvas, const rect_list *gaps, point travel,
                   double time) {
    if (!backdrop->stars.name || !backdrop->planet.name)
        return;
    draw_stars(&backdrop->stars, canvas, gaps, travel, time);
    /* The planet never leaves, however large the map. */
    point frame = canvas_size(canvas);
    point shift = {tanhf(travel.x * PLANET_PARALLAX * 2) / 2 + 0.05F * (float)sin(time / 40),
                   tanhf(travel.y * PLANET_PARALLAX * 2) / 2 + 0.03F * (float)cos(time / 55)};
    float size = frame.y * PLANET_SIZE;
    point corner = {frame.x * 0.92F - size / 2, frame.y * 0.76F - size / 2};
    draw_square(canvas, gaps, &backdrop->planet, point_sub(corner, point_scale(shift, frame.y)),
                size);
}

void backdrop_lend_sky(const backdrop *backdrop, canvas *canvas, point origin, double time) {
    if (!backdrop->stars.name)
        return;
    point frame = canvas_size(canvas);
    float texels = SKY_ROWS / frame.y;
    point first = point_scale(origin, -STAR_PARALLAX * texels);
    first.x += (float)fmod(time * SKY_DRIFT, backdrop->stars.width);
    canvas_set_sky(canvas, &backdrop->stars, (rect){first.x, first.y, frame.x * texels, SKY_ROWS});
}
