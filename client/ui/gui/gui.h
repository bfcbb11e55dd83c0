/* Immediate-mode drawing of the interface. Lengths are in units that grow with the window: a
 * screen is 1280x720 of them, and never less than 960x540. A compact screen, which is laid out for
 * fingers, has units no smaller than the window's own, and so may have far fewer. */
#ifndef CLIENT_UI_GUI_GUI_H
#define CLIENT_UI_GUI_GUI_H

#include "client/render/gl/canvas.h"
#include "client/render/gl/colour.h"
#include "client/render/world/outfit.h"
#include "client/ui/input/text_field.h"
#include "client/ui/input/touch_layout.h"

#define GUI_WHITE ((colour){0.93F, 0.96F, 1, 1})
#define GUI_DIM ((colour){0.6F, 0.68F, 0.79F, 1})
#define GUI_FAINT ((colour){0.25F, 0.32F, 0.43F, 1})
#define GUI_NIGHT ((colour){0.015F, 0.025F, 0.055F, 1})
#define GUI_CYAN ((colour){0.36F, 0.83F, 1, 1})
#define GUI_GOLD ((colour){1, 0.74F, 0.22F, 1})
#define GUI_GREEN ((colour){0.36F, 0.95F, 0.55F, 1})
#define GUI_RED ((colour){1, 0.3F, 0.28F, 1})

enum { TEXT_SMALL = 14, TEXT_BODY = 17, TEXT_LARGE = 22, TEXT_TITLE = 34, TEXT_HUGE = 50 };
enum { HINT_GAP = 18 };

typedef struct gui_context {
    canvas *canvas;
    float unit; /* One unit is this many pixels. */
    point size;
    float opacity;
    double time;
    rect view;    /* The world shows in this part of the screen. */
    bool compact; /* The screen is the whole window, even beside a letterboxed view. */
} gui_context;

gui_context gui_create(canvas *canvas, double time);
gui_context gui_create_compact(canvas *canvas, double time);
gui_context gui_faded(const gui_context *gui, float opacity);
/* Eases out from 0 at `start` to 1 after `duration`. */
float gui_ease(const gui_context *gui, double start, double duration);
/* Returns a context for something that shows from `start` for `duration`, and fades at both
 * ends. With a `start` of 0 it never shows. */
gui_context gui_timed(const gui_context *gui, double start, double duration);
static inline rect gui_screen(const gui_context *gui) {
    return (rect){0, 0, gui->size.x, gui->size.y};
}

/* Returns where the world can be seen, which is not behind a replay's timeline. */
static inline rect gui_visible(const gui_context *gui) {
    return gui->compact ? gui->view : gui_screen(gui);
}
/* Returns whether the screen is too small for the panels that a desktop shows. */
static inline bool gui_is_phone(const gui_context *gui) {
    return gui->compact && (gui->size.x < 960 || gui->size.y < 600);
}

static inline text_style plain(float size, colour tint, text_align align) {
    return (text_style){size, tint, align, .shadow = true};
}
static inline text_style bold(float size, colour tint, text_align align) {
    return (text_style){size, tint, align, .bold = true, .shadow = true};
}

/* Each function in this group returns the width of its text. */
float gui_text(const gui_context *gui, point at, text_style style, const char *format, ...)
    PRINTF_LIKE(4);
float gui_width(const gui_context *gui, text_style style, const char *text);
/* Ends with an ellipsis if it is wider than `room`. */
float gui_text_within(const gui_context *gui, point at, text_style style, float room,
                      const char *text);
/* Does the same, but first tries smaller letters. */
float gui_text_shrunk(const gui_context *gui, point at, text_style style, float room,
                      const char *text);
/* Draws a key's cap, with its middle, left or right at `at`. */
float gui_key(const gui_context *gui, point at, text_align align, const char *label);
/* Draws a key's cap and what it does, from the left. The width includes a gap. */
float gui_hint(const gui_context *gui, point at, const char *label, const char *text);
/* Draws the part of a field that is round its caret, from the left of `room`. An input method's
 * draft is underlined, and its candidates are placed there. */
void gui_field(const gui_context *gui, point at, text_style style, float room,
               const text_field *field);
/* Wraps at spaces, and returns the height. With no opacity it only measures. */
float gui_paragraph(const gui_context *gui, point at, text_style style, float room,
                    const char *text);

/* Draws a few words on a plate, round `at`. */
void gui_tag(const gui_context *gui, point at, text_style style, colour plate, const char *text);
/* Draws a large title and a line under it, on a band across the screen. */
void gui_headline(const gui_context *gui, float y, const char *title, colour tint,
                  const char *detail);
/* Draws the same at the top of the screen, where it takes gui_heading_height. */
void gui_heading(const gui_context *gui, const char *title, colour tint, const char *detail);
float gui_heading_height(const gui_context *gui);
/* Draws a small headline, downwards from the top of `room` and no wider. Returns the part that it
 * covers, which is empty while it does not show. */
rect gui_notice(const gui_context *gui, rect room, const char *title, colour tint,
                const char *detail);

rect gui_notice_area(const gui_context *gui, rect room, const char *detail);

rect gui_to_pixels(const gui_context *gui, rect area);
void gui_fill(const gui_context *gui, rect area, colour tint);
void gui_dim_screen(const gui_context *gui, float opacity);
/* Draws a band that fades out towards both ends. */
void gui_ribbon(const gui_context *gui, rect area, colour tint);
/* `state` is "plate", "frame" or "fill". */
void gui_panel(const gui_context *gui, const char *state, rect area, colour tint);
void gui_bar(const gui_context *gui, rect area, float share, colour tint);

/* Draws a shape of the "touch" sheet, as wide as `diameter`. */
void gui_round(const gui_context *gui, const char *state, point at, float diameter, float rotation,
               colour tint);
/* These draw something to tap: a glyph on a disc, and a word on a plate. */
void gui_glyph_button(const gui_context *gui, rect area, const char *glyph, bool lit);
void gui_text_button(const gui_context *gui, rect area, const char *text, bool lit);

/* `size` is what 64 of the image's pixels become. */
void gui_sprite(const gui_context *gui, const image *image, point at, float size, float rotation,
                colour tint);
void gui_image(const gui_context *gui, const char *sheet, const char *state, point at, float size,
               colour tint);
void gui_robot(const gui_context *gui, int32_t chassis, const char *state, point at, float size,
               colour paint);
/* These draw a robot as its owner has dressed it, and its head alone. */
void gui_dressed_robot(const gui_context *gui, int32_t chassis, const char *state, point at,
                       float size, outfit worn);
void gui_head(const gui_context *gui, point at, float size, outfit worn);
void gui_marker(const gui_context *gui, const char *state, point at, float size, float rotation,
                colour tint);

#endif
