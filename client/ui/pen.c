#include "client/ui/pen.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/scene/animator.h"
#include "common/base/text.h"

enum { LINE_SIZE = 512 };

pen pen_create(canvas *canvas, double time) {
    point pixels = canvas_size(canvas);
    float fit = fmaxf(fminf(pixels.x / 1280, pixels.y / 720), 0.05F);
    /* A small window gives up room to keep its text readable. */
    float unit = fmaxf(fit, fminf(fit * 4 / 3, 1));
    return (pen){canvas, unit, point_scale(pixels, 1 / unit), 1, time};
}

pen pen_faded(const pen *ink, float opacity) {
    pen faded = *ink;
    faded.opacity *= opacity;
    return faded;
}

float pen_ease(const pen *ink, double start, double duration) {
    /* An ease-in played backwards, which comes gently to rest. */
    return 1 - animator_weight(&(animator){EASE_IN, 3, 0, duration}, start + duration - ink->time);
}

pen pen_passing(const pen *ink, double start, double duration) {
    double fade = fmin(0.4, duration / 2);
    float leaving =
        animator_weight(&(animator){EASE_IN, 2, start + duration - fade, fade}, ink->time);
    return pen_faded(ink, start > 0 ? pen_ease(ink, start - 0.02, 0.15) * (1 - leaving) : 0);
}

static text_style in_pixels(const pen *ink, text_style style) {
    style.size = fmaxf(roundf(style.size * ink->unit), 4);
    style.tint.a *= ink->opacity;
    return style;
}

float pen_width(const pen *ink, text_style style, const char *text) {
    style = in_pixels(ink, style);
    return canvas_text_width(ink->canvas, &style, text) / ink->unit;
}

float pen_text(const pen *ink, point at, text_style style, const char *format, ...) {
    char line[LINE_SIZE];
    va_list details;
    va_start(details, format);
    vsnprintf(line, sizeof line, format, details);
    va_end(details);
    if (ink->opacity <= 0)
        return pen_width(ink, style, line);
    style = in_pixels(ink, style);
    return canvas_text(ink->canvas, point_scale(at, ink->unit), &style, line) / ink->unit;
}

/* Copies the longest start of `text` that fits, which is never less than a character. */
static size_t fit(const pen *ink, text_style style, float room, const char *text,
                  char line[LINE_SIZE]) {
    size_t length = SDL_utf8strlcpy(line, text, LINE_SIZE);
    for (float width; (width = pen_width(ink, style, line)) > room;) {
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

float pen_text_within(const pen *ink, point at, text_style style, float room, const char *text) {
    if (pen_width(ink, style, text) <= room)
        return pen_text(ink, at, style, "%s", text);
    char line[LINE_SIZE];
    fit(ink, style, room - style.size, text, line);
    return pen_text(ink, at, style, "%s…", line);
}

float pen_paragraph(const pen *ink, point at, text_style style, float room, const char *text) {
    float height = 0;
    while (*text) {
        char line[LINE_SIZE];
        size_t length = fit(ink, style, room, text, line);
        const char *space = strrchr(line, ' ');
        if (text[length] && text[length] != ' ' && space && space > line)
            length = (size_t)(space - line);
        pen_text(ink, (point){at.x, at.y + height}, style, "%.*s", (int)length, line);
        text += length + strspn(text + length, " ");
        height += style.size * 1.3F;
    }
    return height;
}

static float width_between(const pen *ink, text_style style, const char *from, const char *to) {
    char part[LINE_SIZE];
    snprintf(part, sizeof part, "%.*s", to > from ? (int)(to - from) : 0, from);
    return pen_width(ink, style, part);
}

void pen_field(const pen *ink, point at, text_style style, float room, const text_field *field) {
    _Static_assert(TEXT_FIELD_SIZE + COMPOSITION_SIZE <= LINE_SIZE, "a field must fit in a line");
    char whole[LINE_SIZE], shown[LINE_SIZE];
    SDL_snprintf(whole, sizeof whole, "%.*s%s%s", (int)field->caret, field->text,
                 field->composition, field->text + field->caret);
    const char *first = whole, *draft = whole + field->caret;
    const char *caret = draft + strlen(field->composition);
    /* A long text is scrolled so that some of what follows the caret shows too. */
    float ahead = fminf(pen_width(ink, style, caret), room / 3) + 4;
    while (first < caret && width_between(ink, style, first, caret) > room - ahead)
        text_next(&first);
    fit(ink, style, room, first, shown);
    pen_text(ink, at, style, "%s", shown);

    float draft_x = at.x + width_between(ink, style, first, draft);
    float caret_x = at.x + width_between(ink, style, first, caret);
    pen_fill(ink, (rect){draft_x, at.y + style.size * 0.55F, caret_x - draft_x, 2}, INK_CYAN);
    pen_fill(ink, rect_around((point){caret_x + 1, at.y}, 2, style.size), INK_GOLD);
    canvas_place_input_method(
        ink->canvas, pen_to_pixels(ink, (rect){draft_x, at.y - style.size, 2, 2 * style.size}));
}

float pen_key(const pen *ink, point at, text_align align, const char *label) {
    text_style style = {TEXT_SMALL, INK_WHITE, ALIGN_CENTRE, .bold = true};
    float width = fmaxf(pen_width(ink, style, label) + 12, 22);
    at.x += width * (1 - (float)align) / 2;
    rect cap = rect_around(at, width, 20);
    pen_panel(ink, "fill", cap, (colour){0.17F, 0.23F, 0.33F, 1});
    pen_text(ink, at, style, "%s", label);
    return width;
}

float pen_hint(const pen *ink, point at, const char *label, const char *text) {
    float width = pen_key(ink, at, ALIGN_LEFT, label) + 6;
    at.x += width;
    return width + pen_text(ink, at, plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), "%s", text) +
           HINT_GAP;
}

void pen_headline(const pen *ink, float y, const char *title, colour tint, const char *detail) {
    float x = ink->size.x / 2;
    pen_ribbon(ink, rect_around((point){x, y}, 900, 96), colour_faded(INK_NIGHT, 0.78F));
    pen_ribbon(ink, rect_around((point){x, y - 48}, 760, 1), colour_faded(tint, 0.6F));
    pen_ribbon(ink, rect_around((point){x, y + 48}, 760, 1), colour_faded(tint, 0.6F));
    pen_text(ink, (point){x, *detail ? y - 13 : y}, bold(TEXT_HUGE, tint, ALIGN_CENTRE), "%s",
             title);
    pen_text(ink, (point){x, y + 28}, plain(TEXT_BODY, INK_WHITE, ALIGN_CENTRE), "%s", detail);
}

rect pen_to_pixels(const pen *ink, rect area) {
    float left = roundf(area.x * ink->unit), top = roundf(area.y * ink->unit);
    return (rect){left, top, roundf((area.x + area.width) * ink->unit) - left,
                  roundf((area.y + area.height) * ink->unit) - top};
}

void pen_fill(const pen *ink, rect area, colour tint) {
    rect pixels = pen_to_pixels(ink, area);
    pixels.height = fmaxf(pixels.height, 1); /* A rule must not vanish in a small window. */
    if (tint.a * ink->opacity > 0 && area.height > 0)
        canvas_fill(ink->canvas, LAYER_TEXT, pixels, colour_faded(tint, ink->opacity));
}

void pen_veil(const pen *ink, float opacity) {
    pen_fill(ink, pen_screen(ink), colour_faded(INK_NIGHT, opacity));
}

void pen_ribbon(const pen *ink, rect area, colour tint) {
    int steps = ink->opacity > 0 ? (int)(area.width / 12) + 1 : 0;
    for (int i = 0; i < steps; i++) {
        float step = area.width / 3 / (float)steps;
        float along = ((float)i + 0.5F) / (float)steps, inset = (float)i * step;
        colour shade = colour_faded(tint, along * along * (3 - 2 * along));
        pen_fill(ink, (rect){area.x + inset, area.y, step, area.height}, shade);
        pen_fill(ink, (rect){area.x + area.width - inset - step, area.y, step, area.height}, shade);
    }
    pen_fill(ink, (rect){area.x + area.width / 3, area.y, area.width / 3, area.height}, tint);
}

void pen_panel(const pen *ink, const char *state, rect area, colour tint) {
    float border = fminf(16, fminf(area.width, area.height) * 0.3F);
    if (ink->opacity > 0)
        canvas_panel(ink->canvas, LAYER_TEXT, canvas_image(ink->canvas, "panel", state, 0),
                     pen_to_pixels(ink, area), roundf(border * ink->unit),
                     colour_faded(tint, ink->opacity));
}

void pen_bar(const pen *ink, rect area, float share, colour tint) {
    pen_fill(ink, rect_grown(area, 1), colour_faded(INK_NIGHT, 0.8F));
    pen_fill(ink, area, colour_faded(tint, 0.16F));
    area.width *= SDL_clamp(share, 0, 1);
    pen_fill(ink, area, tint);
    area.height *= 0.35F;
    pen_fill(ink, area, colour_faded(INK_WHITE, 0.3F));
}

static void stamp(const pen *ink, const image *art, point at, float size, float rotation,
                  colour tint) {
    if (tint.a * ink->opacity > 0)
        canvas_sprite(ink->canvas, LAYER_TEXT,
                      &(sprite){.image = art,
                                .at = point_scale(at, ink->unit),
                                .scale = size * ink->unit / 64,
                                .rotation = rotation,
                                .tint = colour_faded(tint, ink->opacity)});
}

void pen_image(const pen *ink, const char *sheet, const char *state, point at, float size,
               colour tint) {
    stamp(ink, canvas_image(ink->canvas, sheet, state, ink->time), at, size, 0, tint);
}

void pen_robot(const pen *ink, const char *state, point at, float size, colour paint) {
    pen_image(ink, "robot", state, at, size, WHITE);
    pen_image(ink, "robot_paint", state, at, size, paint);
}

void pen_marker(const pen *ink, const char *state, point at, float size, float rotation,
                colour tint) {
    stamp(ink, canvas_image(ink->canvas, "marker", state, 0), at, size, rotation, tint);
}
