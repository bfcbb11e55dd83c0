#include "client/ui/menu/menu_draw.h"

#include "client/render/world/palette.h"
#include "client/ui/gui/chassis_card.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/input/text_field.h"
#include "client/ui/menu/form_draw.h"
#include "client/ui/menu/help_page.h"
#include "client/ui/menu/invite_page_draw.h"
#include "client/ui/menu/livery_page.h"
#include "client/ui/menu/play_page.h"
#include "client/ui/menu/profile_page.h"
#include "client/ui/menu/server_browser_draw.h"

enum { FORM_WIDTH = 560 };
enum { PADDING = 24, HEADER = 64, FOOTER = 48, ROW_HEIGHT = 40, BUTTON_WIDTH = 300, HINTS = 40 };
enum { PHONE_HEADER = 50, PHONE_MARGIN = 12, PHONE_FOOTER = 56 };

static const char *help_of(const menu *menu, const frontend *frontend) {
    const form *form = &menu->form;
    if (*menu->error.text)
        return menu->error.text;
    if (form->state == FORM_CAPTURING && frontend->devices.on_touch)
        return "Press a key on a keyboard, or tap to cancel.";
    if (form->state == FORM_CAPTURING)
        return "Press a key or a mouse button. Backspace clears it, and Esc cancels.";
    if (form->state == FORM_TYPING && frontend->devices.on_pad)
        return TEXT_FIELD_PAD_HELP;
    return form->unfocused ? menu->browser.remark.text : form->rows[form->focus].help;
}

static float left_margin(const gui_context *gui) {
    return fminf(gui->size.x * 0.06F, 110);
}

static void draw_hints(const menu *menu, const frontend *frontend) {
    const gui_context *gui = &frontend->gui;
    bool on_pad = frontend->devices.on_pad;
    if (frontend->devices.on_touch || gui_is_phone(gui))
        return;
    point at = {left_margin(gui) + 27, gui->size.y - HINTS / 2.0F - 2};
    form_state state = menu->form.state;
    row_kind kind = menu->form.rows[menu->form.focus].kind;
    if (menu_page(menu) == PAGE_CHASSIS || menu_page(menu) == PAGE_PLAY)
        at.x += gui_hint(gui, at, on_pad ? "D-pad" : "← →", "Move");
    if (menu->form.unfocused)
        at.x += server_browser_draw_hints(&menu->browser, gui, at, on_pad);
    else if (kind == ROW_CHOICE || kind == ROW_SWITCH || kind == ROW_SLIDER || menu->form.tab_count)
        at.x += gui_hint(gui, at, on_pad ? "D-pad" : "← →", "Change");
    else if (state != FORM_CAPTURING)
        at.x += gui_hint(gui, at, on_pad ? "A" : "Enter", state == FORM_TYPING ? "Done" : "Select");
    if (menu_page(menu) != PAGE_TITLE)
        gui_hint(gui, at, on_pad ? "B" : "Esc", state == FORM_BROWSING ? "Back" : "Cancel");
    gui_text(gui, (point){gui->size.x - 20, at.y}, plain(TEXT_SMALL, GUI_DIM, ALIGN_RIGHT), "v%s",
             ORBYARD_VERSION);
}

/* Shades the left of the screen and puts the buttons there. Returns the top of the heading's room.
 */
static float draw_column(menu *menu, const frontend *frontend, float heading) {
    const gui_context *gui = &frontend->gui;
    float row_height = SDL_clamp(gui->size.y / 14.5F, 38, 54);
    float height = heading + row_height * (float)menu->form.count + 40;
    point corner = {left_margin(gui), (gui->size.y - HINTS - height) / 2};
    float reach = corner.x + 720;
    gui_ribbon(gui, (rect){-reach * 0.8F, 0, reach * 1.8F, gui->size.y},
               colour_faded(GUI_NIGHT, 0.88F));
    form_place(&menu->form, (rect){corner.x, corner.y + heading, BUTTON_WIDTH, gui->size.y},
               row_height);
    form_draw_buttons(&menu->form, gui, menu->opened_at, menu->focused_at);
    gui_context help = gui_faded(gui, gui_ease(gui, menu->focused_at, 0.3));
    gui_text(&help, (point){corner.x + 27, corner.y + height - 16}, plain(15, GUI_DIM, ALIGN_LEFT),
             "%s", help_of(menu, frontend));
    return corner.y;
}

/* Centres a heading and a grid of buttons under it. Returns the middle of the heading's room. */
static point draw_grid(menu *menu, const frontend *frontend, float heading) {
    const gui_context *gui = &frontend->gui;
    int columns = is_portrait(gui->size) ? 1 : 2,
        lines = (menu->form.count + columns - 1) / columns;
    float row_height = SDL_clamp(floorf((gui->size.y - heading - 24) / (float)lines), FINGER,
                                 gui_is_phone(gui) ? 54 : 68);
    point size = {
        fminf((float)columns * (gui_is_phone(gui) ? 260.0F : 320.0F) + 40, gui->size.x - 40),
        row_height * (float)lines};
    point middle = {gui->size.x / 2, (gui->size.y - size.y) / 2 - 4};
    gui_dim_screen(gui, 0.68F);
    form_place_grid(&menu->form,
                    (rect){middle.x - size.x / 2, middle.y + heading / 2, size.x, size.y}, columns);
    form_draw_plates(&menu->form, gui, menu->opened_at);
    return middle;
}

static void draw_compact_title(menu *menu, const frontend *frontend) {
    const gui_context *gui = &frontend->gui;
    const char *warning = frontend->file.warning.text;
    const char *remark = *warning                       ? warning
                         : menu->platform->home_address ? menu->platform->home_name
                                                        : "";
    float logo = fminf(fminf(gui->size.x / 12.5F, gui->size.y / 13), 46);
    point at = draw_grid(menu, frontend, logo * 3.2F + (*remark ? 18.0F : 0));
    gui_image(gui, "logo", "idle", (point){at.x, at.y - (*remark ? 9.0F : 0)}, logo, WHITE);
    gui_text_within(gui, (point){at.x, menu->form.area.y - 12},
                    plain(TEXT_SMALL, *warning ? GUI_GOLD : GUI_CYAN, ALIGN_CENTRE),
                    gui->size.x - 24, remark);
}

static void draw_notice(const gui_context *gui, const char *text) {
    text_style style = plain(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT);
    gui_context invisible = gui_faded(gui, 0);
    float height = gui_paragraph(&invisible, (point){0}, style, 340, text) + 46;
    rect plate = {gui->size.x - 392, gui->size.y - HINTS - height - 8, 372, height};
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_text(gui, (point){plate.x + 16, plate.y + 20}, bold(TEXT_SMALL, GUI_GOLD, ALIGN_LEFT),
             "A PROBLEM WITH YOUR SETTINGS");
    gui_paragraph(gui, (point){plate.x + 16, plate.y + 42}, style, 340, text);
}

static void draw_title(menu *menu, const frontend *frontend) {
    if (frontend->gui.compact) {
        draw_compact_title(menu, frontend);
        return;
    }
    float logo = SDL_clamp(frontend->gui.size.y / 16, 36, 44), heading = logo * 3.9F;
    float top = draw_column(menu, frontend, heading);
    gui_context gui = gui_faded(&frontend->gui, gui_ease(&frontend->gui, menu->opened_at, 0.4));
    gui_image(&gui, "logo", "idle", (point){left_margin(&gui) + logo * 5.9F, top + logo * 1.5F},
              logo, WHITE);
    if (*frontend->file.warning.text)
        draw_notice(&gui, frontend->file.warning.text);
}

static void draw_match(menu *menu, const frontend *frontend, const client_session *session) {
    const gui_context *gui = &frontend->gui;
    bool paused = session->client ? net_client_get_status(session->client)->paused
                                  : session->replay.playback != NULL;
    point at = gui->compact ? point_sub(draw_grid(menu, frontend, 76), (point){0, 14})
                            : (point){left_margin(gui) + 26, draw_column(menu, frontend, 120) + 36};
    text_style style = plain(gui->compact ? TEXT_SMALL : TEXT_BODY, GUI_CYAN,
                             gui->compact ? ALIGN_CENTRE : ALIGN_LEFT);
    gui_text(gui, at, bold(gui->compact ? TEXT_TITLE : TEXT_HUGE, GUI_WHITE, style.align), "%s",
             paused ? "PAUSED" : "MENU");
    at.y += gui->compact ? 32 : 42;
    int port = session->server ? session->server->open_port : 0;
    if (port)
        gui_text(gui, at, style, "Hosting on port %d", port);
    else if (paused && session->playing)
        gui_text(gui, at, style, "%s  ·  %s", ui_text_mode_title(session->scene.mode),
                 session->scene.terrain->map.title);
    else
        gui_text(gui, at, style, "The match goes on without you");
}

typedef struct panel {
    const char *title;
    float form_width;
    point extra; /* Room beside the form and above it, for the page's own picture. */
    bool hides_help;
    bool alarming;
    /* On a phone held sideways the picture is beside the form, and takes this share of the width.
     */
    float side_share;
} panel;

static float row_height_of(const gui_context *gui) {
    return gui->compact ? FINGER + 2 : ROW_HEIGHT;
}

static void draw_help(const menu *menu, const frontend *frontend, const gui_context *gui,
                      rect foot) {
    const char *help = help_of(menu, frontend);
    text_style style = plain(TEXT_SMALL, *menu->error.text ? GUI_RED : GUI_DIM, ALIGN_LEFT);
    bool is_long = gui_width(gui, style, help) > foot.width - 32;
    gui_fill(gui, (rect){foot.x, foot.y, foot.width, 1}, GUI_FAINT);
    gui_paragraph(gui, (point){foot.x + 16, foot.y + (is_long ? 14.0F : 23.0F)}, style,
                  foot.width - 32, help);
}

static rect phone_body(const gui_context *gui) {
    float width = fminf(gui->size.x - 2 * PHONE_MARGIN, is_portrait(gui->size) ? 600 : 860);
    return (rect){(gui->size.x - width) / 2, PHONE_HEADER + 2, width,
                  gui->size.y - PHONE_HEADER - 6};
}

static float phone_picture_width(const gui_context *gui, panel shape) {
    return phone_body(gui).width * (is_portrait(gui->size) ? 1
                                    : shape.side_share > 0 ? shape.side_share
                                                           : 0.56F);
}

/* Fills the screen under a title and a way back. Returns where the title ends. */
static float draw_phone_header(form *form, const gui_context *gui, panel shape) {
    float left = phone_body(gui).x;
    form->back = (rect){left - 6, 3, FINGER, FINGER};
    gui_dim_screen(gui, 0.9F);
    gui_fill(gui, (rect){0, PHONE_HEADER - 1, gui->size.x, 1},
             shape.alarming ? GUI_RED : GUI_FAINT);
    gui_glyph_button(gui, form->back, "back", false);
    point at = {left + FINGER + 2, PHONE_HEADER / 2.0F};
    text_style style = bold(20, shape.alarming ? GUI_RED : GUI_WHITE, ALIGN_LEFT);
    style.size *= fminf((gui->size.x - at.x - 16) / gui_width(gui, style, shape.title), 1);
    return at.x + gui_text(gui, at, style, "%s", shape.title);
}

/* The help is beside the title, or on an upright phone under the form. */
static rect draw_phone_panel(menu *menu, const frontend *frontend, const gui_context *gui,
                             panel shape) {
    form *form = &menu->form;
    bool upright = is_portrait(gui->size);
    float title_end = draw_phone_header(form, gui, shape) + 20;
    rect rows = phone_body(gui),
         picture = {rows.x, rows.y + 8, phone_picture_width(gui, shape), rows.height - 14};
    if (upright) {
        float spare = rows.height - 12 - PHONE_FOOTER - (FINGER + 4) * (float)form->count;
        picture.height =
            shape.extra.x > 0 ? fminf(fmaxf(rows.height * 0.3F, spare), 260) : shape.extra.y;
        rows.y += picture.height > 0 ? picture.height + 12 : 0;
        rows.height -= picture.height + 12 + PHONE_FOOTER;
    } else if (shape.extra.x > 0 || shape.extra.y > 0) {
        rows.x += picture.width + PHONE_MARGIN;
        rows.width -= picture.width + PHONE_MARGIN;
    }
    form_place(form, rows, upright ? FINGER + 4 : FINGER);
    form_draw_rows(form, gui);

    const char *help = shape.hides_help ? "" : help_of(menu, frontend);
    text_style style =
        plain(13, *menu->error.text ? GUI_RED : GUI_DIM, upright ? ALIGN_LEFT : ALIGN_RIGHT);
    float room = upright ? rows.width - 32 : rect_right(rows) - title_end;
    point at = upright ? (point){rows.x + 16, rect_bottom(form->area) + 18}
                       : (point){rect_right(rows),
                                 gui_width(gui, style, help) > room ? 16 : PHONE_HEADER / 2.0F};
    gui_paragraph(gui, at, style, room, help);
    return picture;
}

/* Returns the extra room, and sets `gui` to a context that fades in with the panel. */
static rect draw_panel(menu *menu, const frontend *frontend, gui_context *gui, panel shape) {
    form *form = &menu->form;
    float arrived = gui_ease(&frontend->gui, menu->opened_at, 0.25);
    gui_dim_screen(&frontend->gui, 0.55F);
    *gui = gui_faded(&frontend->gui, arrived);
    if (gui_is_phone(gui))
        return draw_phone_panel(menu, frontend, gui, shape);

    bool has_help = !shape.hides_help;
    float trim = HEADER + shape.extra.y + (has_help ? FOOTER + 10 : 16);
    form_place(form, (rect){0, 0, shape.form_width, gui->size.y - HINTS - 16 - trim},
               row_height_of(gui));
    point middle = {gui->size.x / 2, (gui->size.y - HINTS + 8) / 2 + 14 * (1 - arrived)};
    rect plate = rect_around(middle, shape.form_width + shape.extra.x + 2 * PADDING,
                             trim + form->area.height);
    rect inner = {plate.x + PADDING, plate.y + HEADER, plate.width - 2 * PADDING,
                  plate.height - HEADER};
    form->area.x = inner.x;
    form->area.y = inner.y + shape.extra.y;

    gui_panel(gui, "plate", plate, GUI_WHITE);
    if (shape.alarming)
        gui_panel(gui, "frame", plate, GUI_RED);
    gui_text(gui, (point){inner.x + 16, plate.y + 32},
             bold(26, shape.alarming ? GUI_RED : GUI_WHITE, ALIGN_LEFT), "%s", shape.title);
    gui_fill(gui, (rect){inner.x, plate.y + 22, 5, 20}, shape.alarming ? GUI_RED : GUI_GOLD);
    if (gui->compact) {
        form->back = (rect){rect_right(inner) - FINGER, plate.y + 10, FINGER, FINGER};
        gui_glyph_button(gui, form->back, "close", false);
    }
    form_draw_rows(form, gui);
    if (has_help)
        draw_help(menu, frontend, gui,
                  (rect){inner.x, plate.y + plate.height - FOOTER, inner.width, FOOTER});
    if (shape.extra.y > 0)
        return (rect){inner.x, inner.y, inner.width, shape.extra.y};
    return (rect){inner.x + shape.form_width, inner.y, shape.extra.x, form->area.height};
}

/* Draws a panel with a paragraph above its form. Returns the `shape.extra.y` of room between the
 * two. */
static rect draw_message(menu *menu, const frontend *frontend, gui_context *gui, panel shape,
                         const char *text) {
    gui_context invisible = gui_faded(&frontend->gui, 0);
    bool on_phone = gui_is_phone(&invisible);
    text_style style = plain(on_phone ? TEXT_SMALL : TEXT_BODY, GUI_WHITE, ALIGN_LEFT);
    float width = on_phone ? phone_picture_width(&invisible, shape) : shape.form_width;
    float height = gui_paragraph(&invisible, (point){0}, style, width - 32, text) + 12;
    shape.extra.y += height;
    rect room = draw_panel(menu, frontend, gui, shape);
    gui_paragraph(gui, (point){room.x + 16, room.y + 10}, style, room.width - 32, text);
    return (rect){room.x, room.y + height, room.width, shape.extra.y - height};
}

static void draw_failure(menu *menu, const frontend *frontend) {
    problem said = menu->failure;
    bool is_replay = *menu->destination.replay.file.text;
    if (!is_replay) /* A replay's message begins with the name of its file. */
        said.text[0] = ui_text_capitalised(said.text).text[0];
    const char *title = is_replay                                 ? "CANNOT PLAY THIS REPLAY"
                        : menu->refusal == NET_CLIENT_FULL        ? "THE MATCH IS FULL"
                        : menu->refusal == NET_CLIENT_TURNED_AWAY ? "SENT AWAY BY THE HOST"
                        : menu->refusal == NET_CLIENT_SHUT_DOWN   ? "THE MATCH HAS ENDED"
                        : menu->had_joined                        ? "CONNECTION LOST"
                        : *menu->destination.address              ? "NO CONNECTION"
                                                                  : "COULD NOT HOST";
    gui_context gui;
    panel shape = {title, FORM_WIDTH, {0, menu->had_joined ? 190 : 0}, .hides_help = true};
    rect room = draw_message(menu, frontend, &gui, shape, said.text);
    if (menu->had_joined)
        livery_page_draw_stand(&gui, room, menu->settings->chassis, menu_livery(menu));
}

static void draw_leave(menu *menu, const frontend *frontend) {
    problem said;
    problem_set(&said,
                "%s%d %s playing in your match. It runs on this computer, so it ends if you go.",
                menu->guests >= PEOPLE_TOLD_MAX - 1 ? "At least " : "", menu->guests,
                menu->guests == 1 ? "friend is" : "friends are");
    draw_message(menu, frontend, &(gui_context){0},
                 (panel){"END THE MATCH?", FORM_WIDTH, .hides_help = true}, said.text);
}

/* Draws a panel with a paragraph and the server's key above its form. */
static void draw_key_message(menu *menu, const frontend *frontend, panel shape, const char *text) {
    enum { GROUP = 8, GROUPS_A_LINE = 4 };
    gui_context gui;
    shape.extra.y = 76;
    rect room = draw_message(menu, frontend, &gui, shape, text);
    key_text digits = key_to_text(&menu->server_key);
    room.height -= 8;
    float pitch = fminf(120, (room.width - 8) / GROUPS_A_LINE),
          first = rect_centre(room).x - 1.5F * pitch;
    gui_panel(&gui, "fill", room, colour_faded(GUI_NIGHT, 0.8F));
    for (int i = 0; i < 2 * KEY_SIZE / GROUP; i++) {
        int line = i / GROUPS_A_LINE, column = i % GROUPS_A_LINE;
        gui_text(&gui, (point){first + pitch * (float)column, room.y + 21 + 26 * (float)line},
                 bold(gui_is_phone(&gui) ? 13 : TEXT_BODY, GUI_CYAN, ALIGN_CENTRE), "%.*s", GROUP,
                 &digits.text[(ptrdiff_t)i * GROUP]);
    }
}

static void draw_password(menu *menu, const frontend *frontend) {
    const char *address = menu->destination.address;
    problem said;
    problem_set(&said, "%s is private. %s", server_address_without_key(address).text,
                server_address_has_key(address)
                    ? "It has the key in its address. Ask its host for the password."
                    : "Ask its host for the password, and check that this is the key that their "
                      "server prints as it starts. Whoever holds this key will see the password.");
    draw_key_message(menu, frontend, (panel){"PASSWORD NEEDED", .form_width = FORM_WIDTH},
                     said.text);
}

static void draw_new_key(menu *menu, const frontend *frontend) {
    problem said;
    problem_set(&said,
                "%s does not have the key that it had when you last joined. Its host may have "
                "reinstalled it, or someone may be posing as it. Trust this key only if the host "
                "confirms it: their server prints it as it starts.",
                menu->destination.address);
    draw_key_message(menu, frontend,
                     (panel){"THIS SERVER'S KEY HAS CHANGED", FORM_WIDTH, .alarming = true},
                     said.text);
}

static void draw_replays(menu *menu, const frontend *frontend) {
    problem said;
    bool on_touch = frontend->devices.on_touch;
    problem_set(
        &said, "%s %s in a match to record it. Replays are kept in %s.", on_touch ? "Tap" : "Press",
        on_touch ? "Record, beside the scores," : frontend_key_label(frontend, COMMAND_RECORD),
        menu->platform->import_replay ? "this browser" : replay_list_folder().text);
    draw_message(menu, frontend, &(gui_context){0},
                 (panel){"REPLAYS", .form_width = FORM_WIDTH + 200, .side_share = 0.3F}, said.text);
}

static void draw_join(menu *menu, const frontend *frontend) {
    float others =
        HINTS + 16 + HEADER + FOOTER + 10 + row_height_of(&frontend->gui) * (float)menu->form.count;
    gui_context gui;
    server_browser_describe(&menu->browser);
    rect room =
        draw_panel(menu, frontend, &gui,
                   (panel){"JOIN A SERVER", 880,
                           .extra = {0, server_browser_height(&frontend->gui,
                                                              frontend->gui.size.y - others)}});
    server_browser_draw(&menu->browser, &gui, room, menu->settings, menu->form.unfocused);
}

static rules rules_in_force(const menu *menu, const client_session *session) {
    return session->playing && menu->stack[0].page != PAGE_TITLE ? *session->scene.rules
                                                                 : rules_default();
}

/* Draws the title and the way back, and returns the room for the cards. */
static rect draw_chassis_heading(menu *menu, const gui_context *gui, const char *remark) {
    if (gui_is_phone(gui)) {
        draw_phone_header(&menu->form, gui, (panel){.title = "CHASSIS"});
        gui_text(gui, (point){rect_right(phone_body(gui)), PHONE_HEADER / 2.0F},
                 plain(13, GUI_DIM, ALIGN_RIGHT), "%s", remark);
        return phone_body(gui);
    }
    float width = fminf(gui->size.x - 40, CHASSIS_COUNT * 270),
          top = fmaxf(gui->size.y / 2 - 260, 4);
    gui_dim_screen(gui, 0.7F);
    gui_text(gui, (point){gui->size.x / 2, top + 26}, bold(TEXT_TITLE, GUI_WHITE, ALIGN_CENTRE),
             "CHOOSE A CHASSIS");
    gui_text(gui, (point){gui->size.x / 2, top + 58}, plain(TEXT_BODY, GUI_CYAN, ALIGN_CENTRE),
             "%s", remark);
    if (gui->compact) {
        menu->form.back = (rect){(gui->size.x + width) / 2 - FINGER, top + 10, FINGER, FINGER};
        gui_glyph_button(gui, menu->form.back, "close", false);
    }
    return (rect){(gui->size.x - width) / 2, top + 80, width, gui->size.y - HINTS - top - 80};
}

static void draw_chassis(menu *menu, const frontend *frontend, const client_session *session) {
    gui_context gui = gui_faded(&frontend->gui, gui_ease(&frontend->gui, menu->opened_at, 0.2));
    const scene_entity *own = session->playing ? session->scene.own : NULL;
    rules rules = rules_in_force(menu, session);
    bool at_once = own && !mode_has_score(session->scene.mode);
    rect room = draw_chassis_heading(menu, &gui,
                                     at_once ? "Here you change at once" : "For your next respawn");
    card_grid grid = card_grid_fit(&gui, &rules, room, CARD_FULL);
    form_place_grid(&menu->form, grid.area, grid.columns);
    colour paint = own ? palette_character(&session->scene, own->state.id, own->state.team) : COOL;
    for (chassis_id each = 0; each < CHASSIS_COUNT; each++)
        chassis_card_draw(&gui, card_grid_cell(&grid, each),
                          &(chassis_card){each, &rules, grid.detail, paint,
                                          .chosen = (int)each == menu->settings->chassis,
                                          .focused = (int)each == menu->form.focus});
}

static void draw_how_to_play(menu *menu, const frontend *frontend, const client_session *session) {
    rules rules = rules_in_force(menu, session);
    gui_context gui = frontend->gui;
    point size = {fminf(gui.size.x - 76, 1060), fminf(gui.size.y - 180, 440)};
    panel shape = {"HOW TO PLAY", 200, {size.x - 200, size.y}, .hides_help = true};
    if (gui_is_phone(&gui)) {
        draw_phone_header(&menu->form, &gui, shape);
        help_page_draw_tabbed(frontend, &rules, &gui, phone_body(&gui), &menu->form);
    } else {
        rect room = draw_panel(menu, frontend, &gui, shape);
        help_page_draw(frontend, &rules, &gui, room, &menu->form);
    }
}

static void draw_page(menu *menu, const frontend *frontend, const client_session *session) {
    gui_context gui;
    rect room;
    switch (menu_page(menu)) {
    case PAGE_TITLE: draw_title(menu, frontend); break;
    case PAGE_WELCOME:
    case PAGE_LIVERY: livery_page_draw(menu, frontend, help_of(menu, frontend)); break;
    case PAGE_PLAY: play_page_draw(menu, frontend, help_of(menu, frontend)); break;
    case PAGE_PROFILE: profile_page_draw(menu, frontend); break;
    case PAGE_TRAINED:
        room =
            draw_panel(menu, frontend, &gui, (panel){"TRAINING COMPLETE", 420, .extra = {0, 230}});
        livery_page_draw_stand(&gui, room, menu->settings->chassis, menu_livery(menu));
        break;
    case PAGE_MATCH: draw_match(menu, frontend, session); break;
    case PAGE_LEAVE: draw_leave(menu, frontend); break;
    case PAGE_FAILURE: draw_failure(menu, frontend); break;
    case PAGE_PASSWORD: draw_password(menu, frontend); break;
    case PAGE_NEW_KEY: draw_new_key(menu, frontend); break;
    case PAGE_REPLAYS: draw_replays(menu, frontend); break;
    case PAGE_JOIN: draw_join(menu, frontend); break;
    case PAGE_INVITE:
        room = draw_panel(menu, frontend, &gui,
                          (panel){"INVITE FRIENDS", INVITE_FORM_WIDTH,
                                  .extra = {INVITE_ROOM_BESIDE, INVITE_ROOM_ABOVE}});
        if (gui_is_phone(&gui))
            invite_page_draw_compact(&menu->invite, &gui, room);
        else
            invite_page_draw(&menu->invite, &gui, room, menu->form.area);
        break;
    case PAGE_PLAYERS:
        draw_panel(menu, frontend, &gui, (panel){"PLAYERS", .form_width = FORM_WIDTH});
        break;
    case PAGE_SETTINGS:
        draw_panel(menu, frontend, &gui, (panel){"SETTINGS", .form_width = FORM_WIDTH});
        break;
    case PAGE_KEYS:
        draw_panel(
            menu, frontend, &gui,
            (panel){frontend->settings.controls == PRESET_MODERN ? "MODERN KEYS" : "CLASSIC KEYS",
                    .form_width = FORM_WIDTH});
        break;
    case PAGE_HOST:
        room = draw_panel(menu, frontend, &gui,
                          (panel){menu->platform->can_host_others ? "HOST A MATCH" : "PLAY ALONE",
                                  420, .extra = {400, 0}, .side_share = 0.4F});
        map_picker_draw(
            &menu->picker, &gui,
            gui_is_phone(&gui) ? room : (rect){room.x + 20, room.y, room.width - 20, room.height});
        break;
    case PAGE_CHASSIS: draw_chassis(menu, frontend, session); break;
    default: draw_how_to_play(menu, frontend, session);
    }
}

void menu_draw(menu *menu, const frontend *frontend, const client_session *session) {
    if (menu->drawn_page != menu->opened)
        menu->opened_at = menu->focused_at = frontend->gui.time;
    if (menu->drawn_focus != menu->form.focus)
        menu->focused_at = frontend->gui.time;
    menu->drawn_page = menu->opened;
    menu->drawn_focus = menu->form.focus;
    menu->form.back = menu->form.tabs = (rect){0};
    menu->form.tab_count = 0;
    draw_page(menu, frontend, session);
    draw_hints(menu, frontend);
}
