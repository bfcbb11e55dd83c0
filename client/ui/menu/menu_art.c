#include "client/ui/menu/menu_art.h"

#include "client/ui/input/text_field.h"
#include "client/ui/menu/form_art.h"
#include "client/ui/menu/guide.h"
#include "client/ui/words.h"

enum { PADDING = 24, HEADER = 64, FOOTER = 48, ROW_HEIGHT = 40, BUTTON_WIDTH = 300, HINTS = 40 };

static const char *help_of(const menu *pages, const shell *home) {
    const form *sheet = &pages->sheet;
    if (*pages->mistake.text)
        return pages->mistake.text;
    if (sheet->state == FORM_CAPTURING)
        return "Press a key or a mouse button. Backspace clears it, and Esc cancels.";
    if (sheet->state == FORM_TYPING && home->hands.on_pad)
        return TEXT_FIELD_PAD_HELP;
    return sheet->rows[sheet->focus].help;
}

static float left_margin(const pen *ink) {
    return fminf(ink->size.x * 0.06F, 110);
}

static void draw_hints(const menu *pages, const shell *home) {
    const pen *ink = &home->ink;
    bool on_pad = home->hands.on_pad;
    point at = {left_margin(ink) + 27, ink->size.y - HINTS / 2.0F - 2};
    at.x += pen_hint(ink, at, on_pad ? "A" : "Enter", "Select");
    if (menu_page(pages) != PAGE_TITLE)
        pen_hint(ink, at, on_pad ? "B" : "Esc", "Back");
    pen_text(ink, (point){ink->size.x - 20, at.y}, plain(TEXT_SMALL, INK_DIM, ALIGN_RIGHT), "v%s",
             ORBYARD_VERSION);
}

/* Shades the left of the screen and puts the buttons there. Returns the top of the heading's room.
 */
static float draw_column(menu *pages, const shell *home, float heading) {
    const pen *ink = &home->ink;
    float row_height = SDL_clamp(ink->size.y / 14, 42, 54);
    float height = heading + row_height * (float)pages->sheet.count + 40;
    point corner = {left_margin(ink), (ink->size.y - HINTS - height) / 2};
    float reach = corner.x + 720;
    pen_ribbon(ink, (rect){-reach * 0.8F, 0, reach * 1.8F, ink->size.y},
               colour_faded(INK_NIGHT, 0.88F));
    form_place(&pages->sheet, (rect){corner.x, corner.y + heading, BUTTON_WIDTH, ink->size.y},
               row_height);
    form_draw_buttons(&pages->sheet, ink, pages->opened_at, pages->focused_at);
    pen help = pen_faded(ink, pen_ease(ink, pages->focused_at, 0.3));
    pen_text(&help, (point){corner.x + 27, corner.y + height - 16}, plain(15, INK_DIM, ALIGN_LEFT),
             "%s", help_of(pages, home));
    return corner.y;
}

static void draw_notice(const pen *ink, const char *text) {
    text_style style = plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT);
    pen unseen = pen_faded(ink, 0);
    float height = pen_paragraph(&unseen, (point){0}, style, 340, text) + 46;
    rect plate = {ink->size.x - 392, ink->size.y - HINTS - height - 8, 372, height};
    pen_panel(ink, "plate", plate, INK_WHITE);
    pen_text(ink, (point){plate.x + 16, plate.y + 20}, bold(TEXT_SMALL, INK_GOLD, ALIGN_LEFT),
             "A PROBLEM WITH YOUR SETTINGS");
    pen_paragraph(ink, (point){plate.x + 16, plate.y + 42}, style, 340, text);
}

static void draw_title(menu *pages, const shell *home) {
    float logo = SDL_clamp(home->ink.size.y / 16, 36, 44), heading = logo * 3.9F;
    float top = draw_column(pages, home, heading);
    pen ink = pen_faded(&home->ink, pen_ease(&home->ink, pages->opened_at, 0.4));
    pen_image(&ink, "logo", "idle", (point){left_margin(&ink) + logo * 5.9F, top + logo * 1.5F},
              logo, WHITE);
    if (*home->file.warning.text)
        draw_notice(&ink, home->file.warning.text);
}

static void draw_match(menu *pages, const shell *home, const visit *stay) {
    const pen *ink = &home->ink;
    bool paused = stay->link && uplink_get_status(stay->link)->paused;
    point at = {left_margin(ink) + 26, draw_column(pages, home, 120) + 36};
    pen_text(ink, at, bold(TEXT_HUGE, INK_WHITE, ALIGN_LEFT), "%s", paused ? "PAUSED" : "MENU");
    at.y += 42;
    const char *port = strchr(stay->host.address, ':');
    if (paused && port && !visit_is_solo(stay))
        pen_text(ink, at, plain(TEXT_BODY, INK_CYAN, ALIGN_LEFT), "Hosting on port %s", port + 1);
    else if (paused && stay->playing)
        pen_text(ink, at, plain(TEXT_BODY, INK_CYAN, ALIGN_LEFT), "%s  ·  %s",
                 mode_descriptions[stay->world.mode - modes].title, stay->world.ground->map.title);
    else
        pen_text(ink, at, plain(TEXT_BODY, INK_CYAN, ALIGN_LEFT), "The match goes on without you");
}

typedef struct panel {
    const char *title;
    float form_width;
    point extra; /* Room beside the form and above it, for the page's own picture. */
} panel;

/* Returns the extra room. `ink` fades in with the panel. */
static rect draw_panel(menu *pages, const shell *home, pen *ink, panel shape) {
    form *sheet = &pages->sheet;
    float arrived = pen_ease(&home->ink, pages->opened_at, 0.25);
    pen_veil(&home->ink, 0.55F);
    *ink = pen_faded(&home->ink, arrived);

    bool has_help = shape.extra.y == 0;
    float trim = HEADER + shape.extra.y + (has_help ? FOOTER + 10 : 16);
    form_place(sheet, (rect){0, 0, shape.form_width, ink->size.y - HINTS - 16 - trim}, ROW_HEIGHT);
    point middle = {ink->size.x / 2, (ink->size.y - HINTS + 8) / 2 + 14 * (1 - arrived)};
    rect plate = rect_around(middle, shape.form_width + shape.extra.x + 2 * PADDING,
                             trim + sheet->area.height);
    rect inner = {plate.x + PADDING, plate.y + HEADER, plate.width - 2 * PADDING,
                  plate.height - HEADER};
    sheet->area.x = inner.x;
    sheet->area.y = inner.y + shape.extra.y;

    pen_panel(ink, "plate", plate, INK_WHITE);
    pen_text(ink, (point){inner.x + 16, plate.y + 32}, bold(26, INK_WHITE, ALIGN_LEFT), "%s",
             shape.title);
    pen_fill(ink, (rect){inner.x, plate.y + 22, 5, 20}, INK_GOLD);
    form_draw_rows(sheet, ink);
    if (has_help) {
        float foot = plate.y + plate.height - FOOTER;
        pen_fill(ink, (rect){inner.x, foot, inner.width, 1}, INK_FAINT);
        text_style style = plain(TEXT_SMALL, *pages->mistake.text ? INK_RED : INK_DIM, ALIGN_LEFT);
        bool is_long = pen_width(ink, style, help_of(pages, home)) > inner.width - 32;
        pen_paragraph(ink, (point){inner.x + 16, foot + (is_long ? 14.0F : 23.0F)}, style,
                      inner.width - 32, help_of(pages, home));
        return (rect){inner.x + shape.form_width, inner.y, shape.extra.x, sheet->area.height};
    }
    return (rect){inner.x, inner.y, inner.width, shape.extra.y};
}

static void draw_failure(menu *pages, const shell *home) {
    const float width = 560;
    text_style style = plain(TEXT_BODY, INK_WHITE, ALIGN_LEFT);
    problem said = pages->failure;
    said.text[0] = words_capitalised(said.text).text[0];
    pen ink = pen_faded(&home->ink, 0);
    float height = pen_paragraph(&ink, (point){0}, style, width - 32, said.text) + 24;
    const char *title = *pages->destination.address ? "NO CONNECTION" : "COULD NOT HOST";
    rect room = draw_panel(pages, home, &ink, (panel){title, width, {0, height}});
    pen_paragraph(&ink, (point){room.x + 16, room.y + 10}, style, width - 32, said.text);
}

static void draw_page(menu *pages, const shell *home, const visit *stay) {
    pen ink;
    rect room;
    switch (menu_page(pages)) {
    case PAGE_TITLE: draw_title(pages, home); break;
    case PAGE_MATCH: draw_match(pages, home, stay); break;
    case PAGE_FAILURE: draw_failure(pages, home); break;
    case PAGE_JOIN:
        draw_panel(pages, home, &ink, (panel){"JOIN A SERVER", .form_width = 560});
        break;
    case PAGE_SETTINGS:
        draw_panel(pages, home, &ink, (panel){"SETTINGS", .form_width = 560});
        break;
    case PAGE_KEYS:
        draw_panel(pages, home, &ink,
                   (panel){home->prefs.controls == PRESET_MODERN ? "MODERN KEYS" : "CLASSIC KEYS",
                           .form_width = 560});
        break;
    case PAGE_HOST:
        room = draw_panel(pages, home, &ink, (panel){"HOST A MATCH", 420, {400, 0}});
        gallery_draw(&pages->maps, &ink, (rect){room.x + 20, room.y, room.width - 20, room.height});
        break;
    default:
        room = (rect){.width = fminf(home->ink.size.x - 76, 1060),
                      .height = fminf(home->ink.size.y - 180, 440)};
        room = draw_panel(pages, home, &ink,
                          (panel){"HOW TO PLAY", 200, {room.width - 200, room.height}});
        guide_draw(home, &ink, room);
    }
}

void menu_draw(menu *pages, const shell *home, const visit *stay) {
    if (pages->drawn_page != pages->opened)
        pages->opened_at = pages->focused_at = home->ink.time;
    if (pages->drawn_focus != pages->sheet.focus)
        pages->focused_at = home->ink.time;
    pages->drawn_page = pages->opened;
    pages->drawn_focus = pages->sheet.focus;
    draw_page(pages, home, stay);
    draw_hints(pages, home);
}

void menu_draw_loading(const shell *home, const visit *stay, double since) {
    pen ink = pen_faded(&home->ink, pen_ease(&home->ink, since, 0.4));
    const uplink_status *state = stay->link ? uplink_get_status(stay->link) : NULL;
    bool loading = state && state->stage == UPLINK_LOADING;
    point middle = point_scale(ink.size, 0.5F);
    rect bar = rect_around((point){middle.x, middle.y + 50}, 360, 6);
    text_style style = plain(TEXT_BODY, INK_WHITE, ALIGN_CENTRE);
    point caption = {middle.x, bar.y + 32};

    pen_veil(&ink, 0.55F);
    pen_image(&ink, "logo", "idle", (point){middle.x, middle.y - 50}, 36, WHITE);
    pen_bar(&ink, bar, loading ? state->loaded : 0, INK_CYAN);
    if (loading) {
        pen_text(&ink, caption, style, "Loading the map  ·  %.0f%%", (double)state->loaded * 100);
    } else {
        float sweep = 0.5F + 0.5F * (float)sin(ink.time * 3);
        pen_ribbon(&ink, (rect){bar.x + sweep * (bar.width - 120), bar.y, 120, bar.height},
                   INK_CYAN);
        pen_text(&ink, caption, style, "%s%s",
                 *stay->def.address ? "Connecting to " : "Starting the server", stay->def.address);
    }
    pen_hint(&ink, (point){middle.x - 42, bar.y + 76}, home->hands.on_pad ? "B" : "Esc", "Cancel");
}
