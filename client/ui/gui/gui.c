#include "client/ui/gui/gui.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/render/world/palette.h"
#include "client/scene/animator.h"
#include "common/base/text.h"

enum { LINE_SIZE = 512 };

static gui_context create(canvas *canvas, point pixels, float unit, double time) {
    rect view = canvas_view(canvas);
    return (gui_context){
        canvas,
        unit,
        point_scale(pixels, 1 / unit),
        1,
        time,
        .view = {view.x / unit, view.y / unit, view.width / unit, view.height / unit}};
}

static float usual_unit(point pixels) {
    float fit = fmaxf(fminf(pixels.x / 1280, pixels.y / 720), 0.05F);
    /* A small window gives up room to keep its text readable. */
    return fmaxf(fit, fminf(fit * 4 / 3, 1));
}

gui_context gui_create(canvas *canvas, double time) {
    return create(canvas, canvas_size(canvas), usual_unit(canvas_size(canvas)), time);
}

gui_context gui_create_compact(canvas *canvas, double time) {
    point pixels = canvas_window_size(canvas);
    point least = is_portrait(pixels) ? (point){360, 600} : (point){660, 296};
    int width;
    SDL_GetWindowSize(canvas_window(canvas), &width, NULL);
    float unit = fmaxf(pixels.x / (float)SDL_max(width, 1), usual_unit(pixels));
    gui_context gui =
        create(canvas, pixels, fminf(unit, fminf(pixels.x / least.x, pixels.y / least.y)), time);
    gui.compact = true;
    return gui;
}

gui_context gui_faded(const gui_context *gui, float opacity) {
    gui_context faded = *gui;
    faded.opacity *= opacity;
    return faded;
}

float gui_ease(const gui_context *gui, double start, double duration) {
    /* This is an ease-in played backwards, which comes gently to rest. */
    return 1 - animator_weight(&(animator){EASE_IN, 3, 0, duration}, start + duration - gui->time);
}

gui_context gui_timed(const gui_context *gui, double start, double duration) {
    double fade = fmin(0.4, duration / 2);
    float leaving =
        animator_weight(&(animator){EASE_IN, 2, start + duration - fade, fade}, gui->time);
    return gui_faded(gui, start > 0 ? gui_ease(gui, start - 0.02, 0.15) * (1 - leaving) : 0);
}

static text_style in_pixels(const gui_context *gui, text_style style) {
    style.size = fmaxf(roundf(style.size * gui->unit), 4);
    style.tint.a *= gui->opacity;
    return style;
}

float gui_width(const gui_context *gui, text_style style, const char *text) {
    style = in_pixels(gui, style);
    return canvas_text_width(gui->canvas, &style, text) / gui->unit;
}

float gui_text(const gui_context *gui, point at, text_style style, const char *format, ...) {
    char line[LINE_SIZE];
    va_list details;
    va_start(details, format);
    vsnprintf(line, sizeof line, format, details);
    va_end(details);
    if (gui->opacity <= 0)
        return gui_width(gui, style, line);
    style = in_pixels(gui, style);
    return canvas_text(gui->canvas, point_scale(at, gui->unit), &style, line) / gui->unit;
}

/* Copies the longest start of `text` that fits, which is never less than a character. */
static size_t fit(const gui_context *gui, text_style style, float room, const char *text,
                  char line[LINE_SIZE]) {
    size_t length = SDL_utf8strlcpy(line, text, LINE_SIZE);
    for (float width; (width = gui_width(gui, style, line)) > room;) {
        size_t shorter = SDL_min(length - 1, (size_t)((float)length * fmaxf(room, 0) / width) + 2);
        while (shorter > 0 && (line[shorter] & 0xc0) == 0x80)
            shorter--;
        if (shorter == 0)
            break;
        length = shorter;
        line[length] = '\0';
    }
    return length;
}

float gui_text_within(const gui_context *gui, point at, text_style style, float room,
                      const char *text) {
    if (gui_width(gui, style, text) <= room)
        return gui_text(gui, at, style, "%s", text);
    char line[LINE_SIZE];
    fit(gui, style, room - style.size, text, line);
    return gui_text(gui, at, style, "%s…", line);
}

float gui_text_shrunk(const gui_context *gui, point at, text_style style, float room,
                      const char *text) {
    while (style.size > 10 && gui_width(gui, style, text) > room)
        style.size--;
    return gui_text_within(gui, at, style, room, text);
}

float gui_paragraph(const gui_context *gui, point at, text_style style, float room,
                    const char *text) {
    float height = 0;
    while (*text) {
        char line[LINE_SIZE];
        size_t length = fit(gui, style, room, text, line);
        const char *space = strrchr(line, ' ');
        if (text[length] && text[length] != ' ' && space && space > line)
            length = (size_t)(space - line);
        gui_text(gui, (point){at.x, at.y + height}, style, "%.*s", (int)length, line);
        text += length + strspn(text + length, " ");
        height += style.size * 1.3F;
    }
    return height;
}

static float width_between(const gui_context *gui, text_style style, const char *from,
                           const char *to) {
    char part[LINE_SIZE];
    snprintf(part, sizeof part, "%.*s", to > from ? (int)(to - from) : 0, from);
    return gui_width(gui, style, part);
}

void gui_field(const gui_context *gui, point at, text_style style, float room,
               const text_field *field) {
    _Static_assert(TEXT_FIELD_SIZE + COMPOSITION_SIZE <= LINE_SIZE, "a field must fit in a line");
    char whole[LINE_SIZE], shown[LINE_SIZE];
    SDL_snprintf(whole, sizeof whole, "%.*s%s%s", (int)field->caret, field->text,
                 field->composition, field->text + field->caret);
    const char *first = whole, *draft = whole + field->caret;
    const char *caret = draft + strlen(field->composition);
    /* A long text is scrolled so that some of what follows the caret shows too. */
    float ahead = fminf(gui_width(gui, style, caret), room / 3) + 4;
    while (first < caret && width_between(gui, style, first, caret) > room - ahead)
        text_next(&first);
    fit(gui, style, room, first, shown);
    gui_text(gui, at, style, "%s", shown);

    float draft_x = at.x + width_between(gui, style, first, draft);
    float caret_x = at.x + width_between(gui, style, first, caret);
    gui_fill(gui, (rect){draft_x, at.y + style.size * 0.55F, caret_x - draft_x, 2}, GUI_CYAN);
    gui_fill(gui, rect_around((point){caret_x + 1, at.y}, 2, style.size), GUI_GOLD);
    canvas_place_input_method(
        gui->canvas, gui_to_pixels(gui, (rect){draft_x, at.y - style.size, 2, 2 * style.size}));
}

float gui_key(const gui_context *gui, point at, text_align align, const char *label) {
    text_style style = {TEXT_SMALL, GUI_WHITE, ALIGN_CENTRE, .bold = true};
    float width = fmaxf(gui_width(gui, style, label) + 12, 22);
    at.x += width * (1 - (float)align) / 2;
    rect cap = rect_around(at, width, 20);
    gui_panel(gui, "fill", cap, (colour){0.17F, 0.23F, 0.33F, 1});
    gui_text(gui, at, style, "%s", label);
    return width;
}

float gui_hint(const gui_context *gui, point at, const char *label, const char *text) {
    float width = gui_key(gui, at, ALIGN_LEFT, label) + 6;
    at.x += width;
    return width + gui_text(gui, at, plain(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT), "%s", text) +
           HINT_GAP;
}

void gui_tag(const gui_context *gui, point at, text_style style, colour plate, const char *text) {
    float width = gui_width(gui, style, text) + style.size;
    gui_panel(gui, "fill", rect_around(at, width, style.size + 6), plate);
    gui_text(gui, at, style, "%s", text);
}

static text_style notice_style(const gui_context *gui) {
    return plain(gui->compact ? 13 : 15, GUI_WHITE, ALIGN_CENTRE);
}

rect gui_notice_area(const gui_context *gui, rect room, const char *detail) {
    gui_context invisible = gui_faded(gui, 0);
    room.height =
        34 + gui_paragraph(&invisible, (point){0}, notice_style(gui), room.width - 24, detail);
    return room;
}

rect gui_notice(const gui_context *gui, rect room, const char *title, colour tint,
                const char *detail) {
    text_style style = notice_style(gui);
    float x = rect_centre(room).x;
    room = gui_notice_area(gui, room, detail);
    gui_ribbon(gui, room, colour_faded(GUI_NIGHT, 0.78F));
    gui_ribbon(gui, (rect){room.x, room.y, room.width, 1}, colour_faded(tint, 0.6F));
    gui_ribbon(gui, (rect){room.x, rect_bottom(room), room.width, 1}, colour_faded(tint, 0.6F));
    gui_text_within(gui, (point){x, room.y + 17}, bold(TEXT_LARGE, tint, ALIGN_CENTRE),
                    room.width - 8, title);
    gui_paragraph(gui, (point){x, room.y + 38}, style, room.width - 24, detail);
    return gui->opacity > 0 ? room : (rect){0};
}

void gui_headline(const gui_context *gui, float y, const char *title, colour tint,
                  const char *detail) {
    if (gui_is_phone(gui)) {
        gui_notice(gui, (rect){0, y - 26, gui->size.x, 0}, title, tint, detail);
        return;
    }
    float x = gui->size.x / 2;
    gui_ribbon(gui, rect_around((point){x, y}, 900, 96), colour_faded(GUI_NIGHT, 0.78F));
    gui_ribbon(gui, rect_around((point){x, y - 48}, 760, 1), colour_faded(tint, 0.6F));
    gui_ribbon(gui, rect_around((point){x, y + 48}, 760, 1), colour_faded(tint, 0.6F));
    /* A server chooses these words, so they may be wider than the screen. */
    float room = gui->size.x - 64;
    gui_text_within(gui, (point){x, *detail ? y - 13 : y}, bold(TEXT_HUGE, tint, ALIGN_CENTRE),
                    room, title);
    gui_text_within(gui, (point){x, y + 28}, plain(TEXT_BODY, GUI_WHITE, ALIGN_CENTRE), room,
                    detail);
}

float gui_heading_height(const gui_context *gui) {
    return !gui_is_phone(gui) ? 124 : is_portrait(gui->size) ? 116 : 56;
}

void gui_heading(const gui_context *gui, const char *title, colour tint, const char *detail) {
    if (!gui_is_phone(gui)) {
        gui_headline(gui, gui_heading_height(gui) / 2, title, tint, detail);
        return;
    }
    bool upright = is_portrait(gui->size);
    point at = {gui->size.x / 2, upright ? 74 : 17};
    float room = gui->size.x - (upright ? 16.0F : 290.0F);
    gui_text_within(gui, at, bold(TEXT_LARGE, tint, ALIGN_CENTRE), room, title);
    gui_text_within(gui, (point){at.x, at.y + 22}, plain(13, GUI_WHITE, ALIGN_CENTRE), room,
                    detail);
}

rect gui_to_pixels(const gui_context *gui, rect area) {
    float left = roundf(area.x * gui->unit), top = roundf(area.y * gui->unit);
    return (rect){left, top, roundf((area.x + area.width) * gui->unit) - left,
                  roundf((area.y + area.height) * gui->unit) - top};
}

void gui_fill(const gui_context *gui, rect area, colour tint) {
    rect pixels = gui_to_pixels(gui, area);
    pixels.height = fmaxf(pixels.height, 1); /* A rule must not vanish in a small window. */
    if (tint.a * gui->opacity > 0 && area.height > 0)
        canvas_fill(gui->canvas, LAYER_TEXT, pixels, colour_faded(tint, gui->opacity));
}

void gui_dim_screen(const gui_context *gui, float opacity) {
    gui_fill(gui, gui_screen(gui), colour_faded(GUI_NIGHT, opacity));
}

void gui_ribbon(const gui_context *gui, rect area, colour tint) {
    int steps = gui->opacity > 0 ? (int)(area.width / 12) + 1 : 0;
    for (int i = 0; i < steps; i++) {
        float step = area.width / 3 / (float)steps;
        float along = ((float)i + 0.5F) / (float)steps, inset = (float)i * step;
        colour shade = colour_faded(tint, along * along * (3 - 2 * along));
        gui_fill(gui, (rect){area.x + inset, area.y, step, area.height}, shade);
        gui_fill(gui, (rect){area.x + area.width - inset - step, area.y, step, area.height}, shade);
    }
    gui_fill(gui, (rect){area.x + area.width / 3, area.y, area.width / 3, area.height}, tint);
}

void gui_panel(const gui_context *gui, const char *state, rect area, colour tint) {
    float border = fminf(16, fminf(area.width, area.height) * 0.3F);
    if (gui->opacity > 0)
        canvas_panel(gui->canvas, LAYER_TEXT, canvas_image(gui->canvas, "panel", state, 0),
                     gui_to_pixels(gui, area), roundf(border * gui->unit),
                     colour_faded(tint, gui->opacity));
}

void gui_bar(const gui_context *gui, rect area, float share, colour tint) {
    gui_fill(gui, rect_grown(area, 1), colour_faded(GUI_NIGHT, 0.8F));
    gui_fill(gui, area, colour_faded(tint, 0.16F));
    area.width *= SDL_clamp(share, 0, 1);
    gui_fill(gui, area, tint);
    area.height *= 0.35F;
    gui_fill(gui, area, colour_faded(GUI_WHITE, 0.3F));
}

void gui_sprite(const gui_context *gui, const image *image, point at, float size, float rotation,
                colour tint) {
    if (tint.a * gui->opacity > 0)
        canvas_sprite(gui->canvas, LAYER_TEXT,
                      &(sprite){.image = image,
                                .at = point_scale(at, gui->unit),
                                .scale = size * gui->unit / 64,
                                .rotation = rotation,
                                .tint = colour_faded(tint, gui->opacity)});
}

void gui_image(const gui_context *gui, const char *sheet, const char *state, point at, float size,
               colour tint) {
    gui_sprite(gui, canvas_image(gui->canvas, sheet, state, gui->time), at, size, 0, tint);
}

void gui_round(const gui_context *gui, const char *state, point at, float diameter, float rotation,
               colour tint) {
    gui_sprite(gui, canvas_image(gui->canvas, "touch", state, 0), at, diameter / 3, rotation, tint);
}

void gui_glyph_button(const gui_context *gui, rect area, const char *glyph, bool lit) {
    point at = rect_centre(area);
    gui_round(gui, "disc", at, area.width - 6, 0, lit ? GUI_GOLD : colour_faded(GUI_NIGHT, 0.75F));
    gui_round(gui, "rim", at, area.width - 6, 0, lit ? GUI_GOLD : colour_faded(GUI_DIM, 0.55F));
    gui_image(gui, "glyph", glyph, at, area.width * 0.46F, lit ? GUI_NIGHT : GUI_WHITE);
}

void gui_text_button(const gui_context *gui, rect area, const char *text, bool lit) {
    area = rect_grown(area, -3);
    gui_panel(gui, "fill", area, lit ? GUI_GOLD : colour_faded(GUI_NIGHT, 0.8F));
    gui_panel(gui, "frame", area, lit ? GUI_GOLD : colour_faded(GUI_DIM, 0.55F));
    text_style style = {TEXT_SMALL, lit ? GUI_NIGHT : GUI_WHITE, ALIGN_CENTRE, .bold = true};
    gui_text_shrunk(gui, rect_centre(area), style, area.width - 8, text);
}

void gui_robot(const gui_context *gui, int32_t chassis, const char *state, point at, float size,
               colour paint) {
    gui_dressed_robot(gui, chassis, state, at, size, (outfit){.armour = paint});
}

static void draw_sprites(const gui_context *gui, const sprite parts[], int count) {
    for (const sprite *part = parts; part < parts + count; part++)
        gui_sprite(gui, part->image, part->at, part->scale, part->rotation, part->tint);
}

void gui_dressed_robot(const gui_context *gui, int32_t chassis, const char *state, point at,
                       float size, outfit worn) {
    sprite parts[OUTFIT_SPRITES_MAX], shape = {.at = at, .scale = size, .tint = WHITE};
    draw_sprites(gui, parts,
                 outfit_sprites(gui->canvas, worn, (robot_pose){chassis, state, gui->time}, shape,
                                1.0F / 64, parts));
}

void gui_head(const gui_context *gui, point at, float size, outfit worn) {
    sprite parts[HEAD_SPRITES];
    outfit_head_sprites(gui->canvas, worn, "down_right",
                        (sprite){.at = at, .scale = size, .tint = WHITE}, parts);
    draw_sprites(gui, parts, HEAD_SPRITES);
}

void gui_marker(const gui_context *gui, const char *state, point at, float size, float rotation,
                colour tint) {
    gui_sprite(gui, canvas_image(gui->canvas, "marker", state, 0), at, size, rotation, tint);
}
