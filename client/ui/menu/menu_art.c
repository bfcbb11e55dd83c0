#include "client/ui/menu/menu_art.h"

#include "client/ui/input/text_field.h"
#include "client/ui/menu/browser_art.h"
#include "client/ui/menu/form_art.h"
#include "client/ui/menu/guide.h"
#include "client/ui/words.h"

enum { FORM_WIDTH = 560 };
enum { PADDING = 24, HEADER = 64, FOOTER = 48, ROW_HEIGHT = 40, BUTTON_WIDTH = 300, HINTS = 40 };

static const char *help_of(const menu *menu, const shell *home) {
    const form *form = &menu->form;
    if (*menu->mistake.text)
        return menu->mistake.text;
    if (form->state == FORM_CAPTURING)
        return "Press a key or a mouse button. Backspace clears it, and Esc cancels.";
    if (form->state == FORM_TYPING && home->devices.on_pad)
        return TEXT_FIELD_PAD_HELP;
    return form->resting ? menu->servers.remark.text : form->rows[form->focus].help;
}

static float left_margin(const pen *ink) {
    return fminf(ink->size.x * 0.06F, 110);
}

static void draw_hints(const menu *menu, const shell *home) {
    const pen *ink = &home->ink;
    bool on_pad = home->devices.on_pad;
    point at = {left_margin(ink) + 27, ink->size.y - HINTS / 2.0F - 2};
    form_state state = menu->form.state;
    row_kind kind = menu->form.rows[menu->form.focus].kind;
    if (menu->form.resting)
        at.x += browser_draw_hints(&menu->servers, ink, at, on_pad);
    else if (kind == ROW_CHOICE || kind == ROW_SWITCH || kind == ROW_SLIDER)
        at.x += pen_hint(ink, at, on_pad ? "D-pad" : "← →", "Change");
    else if (state != FORM_CAPTURING)
        at.x += pen_hint(ink, at, on_pad ? "A" : "Enter", state == FORM_TYPING ? "Done" : "Select");
    if (menu_page(menu) != PAGE_TITLE)
        pen_hint(ink, at, on_pad ? "B" : "Esc", state == FORM_BROWSING ? "Back" : "Cancel");
    pen_text(ink, (point){ink->size.x - 20, at.y}, plain(TEXT_SMALL, INK_DIM, ALIGN_RIGHT), "v%s",
             ORBYARD_VERSION);
}

/* Shades the left of the screen and puts the buttons there. Returns the top of the heading's room.
 */
static float draw_column(menu *menu, const shell *home, float heading) {
    const pen *ink = &home->ink;
    float row_height = SDL_clamp(ink->size.y / 14, 42, 54);
    float height = heading + row_height * (float)menu->form.count + 40;
    point corner = {left_margin(ink), (ink->size.y - HINTS - height) / 2};
    float reach = corner.x + 720;
    pen_ribbon(ink, (rect){-reach * 0.8F, 0, reach * 1.8F, ink->size.y},
               colour_faded(INK_NIGHT, 0.88F));
    form_place(&menu->form, (rect){corner.x, corner.y + heading, BUTTON_WIDTH, ink->size.y},
               row_height);
    form_draw_buttons(&menu->form, ink, menu->opened_at, menu->focused_at);
    pen help = pen_faded(ink, pen_ease(ink, menu->focused_at, 0.3));
    pen_text(&help, (point){corner.x + 27, corner.y + height - 16}, plain(15, INK_DIM, ALIGN_LEFT),
             "%s", help_of(menu, home));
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

static void draw_title(menu *menu, const shell *home) {
    float logo = SDL_clamp(home->ink.size.y / 16, 36, 44), heading = logo * 3.9F;
    float top = draw_column(menu, home, heading);
    pen ink = pen_faded(&home->ink, pen_ease(&home->ink, menu->opened_at, 0.4));
    pen_image(&ink, "logo", "idle", (point){left_margin(&ink) + logo * 5.9F, top + logo * 1.5F},
              logo, WHITE);
    if (*home->file.warning.text)
        draw_notice(&ink, home->file.warning.text);
}

static void draw_match(menu *menu, const shell *home, const visit *stay) {
    const pen *ink = &home->ink;
    bool paused =
        stay->client ? net_client_get_status(stay->client)->paused : stay->show.reel != NULL;
    point at = {left_margin(ink) + 26, draw_column(menu, home, 120) + 36};
    pen_text(ink, at, bold(TEXT_HUGE, INK_WHITE, ALIGN_LEFT), "%s", paused ? "PAUSED" : "MENU");
    at.y += 42;
    const char *port = strchr(stay->host.address, ':');
    if (port && !visit_is_solo(stay))
        pen_text(ink, at, plain(TEXT_BODY, INK_CYAN, ALIGN_LEFT), "Hosting on port %s", port + 1);
    else if (paused && stay->playing)
        pen_text(ink, at, plain(TEXT_BODY, INK_CYAN, ALIGN_LEFT), "%s  ·  %s",
                 stay->scene.mode->title, stay->scene.terrain->map.title);
    else
        pen_text(ink, at, plain(TEXT_BODY, INK_CYAN, ALIGN_LEFT), "The match goes on without you");
}

typedef struct panel {
    const char *title;
    float form_width;
    point extra; /* Room beside the form and above it, for the page's own picture. */
    bool hides_help;
    bool alarming;
} panel;

static void draw_help(const menu *menu, const shell *home, const pen *ink, rect foot) {
    const char *help = help_of(menu, home);
    text_style style = plain(TEXT_SMALL, *menu->mistake.text ? INK_RED : INK_DIM, ALIGN_LEFT);
    bool is_long = pen_width(ink, style, help) > foot.width - 32;
    pen_fill(ink, (rect){foot.x, foot.y, foot.width, 1}, INK_FAINT);
    pen_paragraph(ink, (point){foot.x + 16, foot.y + (is_long ? 14.0F : 23.0F)}, style,
                  foot.width - 32, help);
}

/* Returns the extra room. `ink` fades in with the panel. */
static rect draw_panel(menu *menu, const shell *home, pen *ink, panel shape) {
    form *form = &menu->form;
    float arrived = pen_ease(&home->ink, menu->opened_at, 0.25);
    pen_veil(&home->ink, 0.55F);
    *ink = pen_faded(&home->ink, arrived);

    bool has_help = !shape.hides_help;
    float trim = HEADER + shape.extra.y + (has_help ? FOOTER + 10 : 16);
    form_place(form, (rect){0, 0, shape.form_width, ink->size.y - HINTS - 16 - trim}, ROW_HEIGHT);
    point middle = {ink->size.x / 2, (ink->size.y - HINTS + 8) / 2 + 14 * (1 - arrived)};
    rect plate = rect_around(middle, shape.form_width + shape.extra.x + 2 * PADDING,
                             trim + form->area.height);
    rect inner = {plate.x + PADDING, plate.y + HEADER, plate.width - 2 * PADDING,
                  plate.height - HEADER};
    form->area.x = inner.x;
    form->area.y = inner.y + shape.extra.y;

    pen_panel(ink, "plate", plate, INK_WHITE);
    if (shape.alarming)
        pen_panel(ink, "frame", plate, INK_RED);
    pen_text(ink, (point){inner.x + 16, plate.y + 32},
             bold(26, shape.alarming ? INK_RED : INK_WHITE, ALIGN_LEFT), "%s", shape.title);
    pen_fill(ink, (rect){inner.x, plate.y + 22, 5, 20}, shape.alarming ? INK_RED : INK_GOLD);
    form_draw_rows(form, ink);
    if (has_help)
        draw_help(menu, home, ink,
                  (rect){inner.x, plate.y + plate.height - FOOTER, inner.width, FOOTER});
    if (shape.extra.y > 0)
        return (rect){inner.x, inner.y, inner.width, shape.extra.y};
    return (rect){inner.x + shape.form_width, inner.y, shape.extra.x, form->area.height};
}

/* A panel with a paragraph above its form. Returns the `shape.extra.y` of room between the two. */
static rect draw_message(menu *menu, const shell *home, pen *ink, panel shape, const char *text) {
    text_style style = plain(TEXT_BODY, INK_WHITE, ALIGN_LEFT);
    pen unseen = pen_faded(&home->ink, 0);
    float height = pen_paragraph(&unseen, (point){0}, style, shape.form_width - 32, text) + 12;
    shape.extra.y += height;
    rect room = draw_panel(menu, home, ink, shape);
    pen_paragraph(ink, (point){room.x + 16, room.y + 10}, style, room.width - 32, text);
    return (rect){room.x, room.y + height, room.width, room.height - height};
}

static void draw_failure(menu *menu, const shell *home) {
    problem said = menu->failure;
    said.text[0] = words_capitalised(said.text).text[0];
    const char *title = *menu->destination.shown.file.text ? "CANNOT PLAY THIS REPLAY"
                        : *menu->destination.address       ? "NO CONNECTION"
                                                           : "COULD NOT HOST";
    draw_message(menu, home, &(pen){0}, (panel){title, FORM_WIDTH, .hides_help = true}, said.text);
}

/* A panel with a paragraph and the server's key above its form. */
static void draw_key_message(menu *menu, const shell *home, panel shape, const char *text) {
    enum { GROUP = 8, GROUPS_A_LINE = 4 };
    pen ink;
    shape.extra.y = 76;
    rect room = draw_message(menu, home, &ink, shape, text);
    key_text digits = key_to_text(&menu->server_key);
    room.height -= 8;
    pen_panel(&ink, "fill", room, colour_faded(INK_NIGHT, 0.8F));
    for (int i = 0; i < 2 * KEY_SIZE / GROUP; i++) {
        int line = i / GROUPS_A_LINE, column = i % GROUPS_A_LINE;
        pen_text(&ink, (point){room.x + 100 + 120 * (float)column, room.y + 21 + 26 * (float)line},
                 bold(TEXT_BODY, INK_CYAN, ALIGN_CENTRE), "%.*s", GROUP,
                 &digits.text[(ptrdiff_t)i * GROUP]);
    }
}

static void draw_password(menu *menu, const shell *home) {
    const char *address = menu->destination.address;
    problem said;
    problem_set(&said, "%s is private. %s", server_address_without_key(address).text,
                server_address_has_key(address)
                    ? "It has the key in its address. Ask its host for the password."
                    : "Ask its host for the password, and check that this is the key that their "
                      "server prints as it starts. Whoever holds this key will see the password.");
    draw_key_message(menu, home, (panel){"PASSWORD NEEDED", .form_width = FORM_WIDTH}, said.text);
}

static void draw_new_key(menu *menu, const shell *home) {
    problem said;
    problem_set(&said,
                "%s does not have the key that it had when you last joined. Its host may have "
                "reinstalled it, or someone may be posing as it. Trust this key only if the host "
                "confirms it: their server prints it as it starts.",
                menu->destination.address);
    draw_key_message(menu, home,
                     (panel){"THIS SERVER'S KEY HAS CHANGED", FORM_WIDTH, .alarming = true},
                     said.text);
}

static void draw_replays(menu *menu, const shell *home) {
    problem said;
    problem_set(&said, "Press %s in a match to record it. Replays are kept in %s.",
                shell_key_label(home, COMMAND_RECORD), shelf_folder().text);
    draw_message(menu, home, &(pen){0}, (panel){"REPLAYS", .form_width = FORM_WIDTH + 200},
                 said.text);
}

static void draw_join(menu *menu, const shell *home) {
    float others = HINTS + 16 + HEADER + FOOTER + 10 + ROW_HEIGHT * (float)menu->form.count;
    pen ink;
    browser_describe(&menu->servers);
    rect room = draw_panel(
        menu, home, &ink,
        (panel){"JOIN A SERVER", 880, .extra = {0, browser_height(home->ink.size.y - others)}});
    browser_draw(&menu->servers, &ink, room, menu->settings, menu->form.resting);
}

static void draw_page(menu *menu, const shell *home, const visit *stay) {
    pen ink;
    rect room;
    switch (menu_page(menu)) {
    case PAGE_TITLE: draw_title(menu, home); break;
    case PAGE_MATCH: draw_match(menu, home, stay); break;
    case PAGE_FAILURE: draw_failure(menu, home); break;
    case PAGE_PASSWORD: draw_password(menu, home); break;
    case PAGE_NEW_KEY: draw_new_key(menu, home); break;
    case PAGE_REPLAYS: draw_replays(menu, home); break;
    case PAGE_JOIN: draw_join(menu, home); break;
    case PAGE_SETTINGS:
        draw_panel(menu, home, &ink, (panel){"SETTINGS", .form_width = FORM_WIDTH});
        break;
    case PAGE_KEYS:
        draw_panel(
            menu, home, &ink,
            (panel){home->settings.controls == PRESET_MODERN ? "MODERN KEYS" : "CLASSIC KEYS",
                    .form_width = FORM_WIDTH});
        break;
    case PAGE_HOST:
        room = draw_panel(menu, home, &ink, (panel){"HOST A MATCH", 420, .extra = {400, 0}});
        gallery_draw(&menu->maps, &ink, (rect){room.x + 20, room.y, room.width - 20, room.height});
        break;
    default:
        room = (rect){.width = fminf(home->ink.size.x - 76, 1060),
                      .height = fminf(home->ink.size.y - 180, 440)};
        room = draw_panel(
            menu, home, &ink,
            (panel){"HOW TO PLAY", 200, {room.width - 200, room.height}, .hides_help = true});
        guide_draw(home, &ink, room);
    }
}

void menu_draw(menu *menu, const shell *home, const visit *stay) {
    if (menu->drawn_page != menu->opened)
        menu->opened_at = menu->focused_at = home->ink.time;
    if (menu->drawn_focus != menu->form.focus)
        menu->focused_at = home->ink.time;
    menu->drawn_page = menu->opened;
    menu->drawn_focus = menu->form.focus;
    draw_page(menu, home, stay);
    draw_hints(menu, home);
}
