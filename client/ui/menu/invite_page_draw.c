#include "client/ui/menu/invite_page_draw.h"

enum { CODE_SIZE = 250, GAP = 18, QUIET_MODULES = 4, HINT_SECONDS = 20 };

static void draw_well(const gui_context *gui, rect area) {
    gui_panel(gui, "fill", area, colour_faded(GUI_NIGHT, 0.8F));
}

/* Draws what comes before '#' large, and the rest under it. A password is not shown. */
static void draw_in_full(const gui_context *gui, rect area, const char *caption, const char *text) {
    static const char password[] = "&password=";
    const char *rest = text + strcspn(text, "#"), *secret = strstr(rest, password);
    link_text head, tail;
    text_format(head.text, LINK_SIZE, "%.*s", (int)(rest - text), text);
    text_format(tail.text, LINK_SIZE, "%.*s%s",
                (int)(secret ? (size_t)(secret - rest) : strlen(rest)), rest,
                secret ? "&password=•••" : "");
    draw_well(gui, area);
    float room = area.width - 32;
    float taken = gui_text(gui, (point){area.x + area.width - 16, area.y + 21},
                           bold(12, GUI_DIM, ALIGN_RIGHT), "%s", caption);
    gui_text_within(gui, (point){area.x + 16, area.y + 21}, bold(TEXT_LARGE, GUI_CYAN, ALIGN_LEFT),
                    room - taken - GAP, head.text);
    gui_text_within(gui, (point){area.x + 16, area.y + 45}, plain(12, GUI_DIM, ALIGN_LEFT), room,
                    tail.text);
}

static void draw_address(const gui_context *gui, rect area, const invite *invite) {
    point at = {area.x + 16, rect_centre(area).y};
    draw_well(gui, area);
    float taken = gui_text(gui, (point){area.x + area.width - 16, at.y},
                           bold(12, GUI_DIM, ALIGN_RIGHT), "FOR THE INSTALLED GAME");
    gui_text_within(gui, at, plain(15, *invite->address.text ? GUI_WHITE : GUI_DIM, ALIGN_LEFT),
                    area.width - 32 - taken - GAP,
                    *invite->address.text ? invite->address.text : "No address works this way");
}

static problem describe_audience(const invite *invite) {
    static const char *const audiences[] = {
        [REACH_THIS_COMPUTER] = "Works on this computer only. Join a network to invite others",
        [REACH_LAN] = "Works for anyone on the same Wi-Fi or wired network",
        [REACH_VPN] = "Works for anyone on the same VPN",
        [REACH_INTERNET] = "Works for anyone on the internet"};
    problem said;
    problem_set(&said, *invite->interface ? "%s (%s)." : "%s%s.", audiences[invite->reach],
                invite->interface);
    return said;
}

static const char *describe_password(const hosting *hosting, const invite *invite) {
    if (!hosting->has_password)
        return "The match has no password.";
    return *invite->link.text
               ? "The link and the code hold the password: whoever has either can join."
               : "The address does not hold the password, so tell them that too.";
}

static void draw_audience(const gui_context *gui, rect area, const hosting *hosting,
                          const invite *invite) {
    gui_text_within(gui, (point){area.x + 16, area.y + 12}, plain(TEXT_BODY, GUI_WHITE, ALIGN_LEFT),
                    area.width - 16, describe_audience(invite).text);
    gui_text_within(gui, (point){area.x + 16, area.y + 35},
                    plain(TEXT_SMALL, hosting->has_password ? GUI_GOLD : GUI_DIM, ALIGN_LEFT),
                    area.width - 16, describe_password(hosting, invite));
}

/* Every module is the same whole number of pixels, because a blurred or uneven code scans badly. */
static void draw_code(const gui_context *gui, rect area, const qr_code *code) {
    rect pixels = gui_to_pixels(gui, area);
    float module = fmaxf(floorf(pixels.width / (float)(code->width + 2 * QUIET_MODULES)), 1);
    float margin = floorf((pixels.width - module * (float)code->width) / 2);
    gui_fill(gui, area, WHITE);
    for (int y = 0; y < code->width; y++)
        for (int x = 0; x < code->width; x++)
            if (code->dark[y][x])
                canvas_fill(gui->canvas, LAYER_TEXT,
                            (rect){pixels.x + margin + module * (float)x,
                                   pixels.y + margin + module * (float)y, module, module},
                            colour_faded(GUI_NIGHT, gui->opacity));
}

static void draw_note(const gui_context *gui, rect area, float size, colour tint, const char *title,
                      const char *text) {
    point at = {area.x + 16, area.y + 20};
    draw_well(gui, area);
    gui_text_shrunk(gui, at, bold(size, tint, ALIGN_LEFT), area.width - 24, title);
    gui_paragraph(gui, (point){at.x, at.y + 1.6F * size}, plain(size, GUI_WHITE, ALIGN_LEFT),
                  area.width - 32, text);
}

static void draw_for_browsers(const invite_page *page, const gui_context *gui, rect column) {
    const char *no_page = page->hosting->no_page.text;
    if (!page->has_link) {
        draw_note(gui, column, TEXT_BODY, GUI_GOLD, "NO LINK FOR BROWSERS",
                  *no_page ? no_page
                           : "The router does not forward the page's TCP port. Browsers on your "
                             "own network can still join by its link.");
        return;
    }
    if (invite_page_shown(page)->reach == REACH_THIS_COMPUTER) {
        draw_note(gui, column, TEXT_BODY, GUI_GOLD, "NO CODE FOR PHONES",
                  "A phone cannot reach this match, because the link works only on this computer.");
        return;
    }
    point under = {rect_centre(column).x, column.y + CODE_SIZE + 28};
    draw_code(gui, (rect){column.x, column.y, CODE_SIZE, CODE_SIZE}, &page->code);
    gui_text(gui, under, bold(TEXT_LARGE, GUI_WHITE, ALIGN_CENTRE), "Scan to play");
    gui_text(gui, (point){under.x, under.y + 28}, plain(TEXT_SMALL, GUI_DIM, ALIGN_CENTRE),
             "Point a phone's camera here.");
    gui_text(gui, (point){under.x, under.y + 47}, plain(TEXT_SMALL, GUI_DIM, ALIGN_CENTRE),
             "There is nothing to install.");
}

static void draw_router(const gui_context *gui, rect area, float size, const hosting *hosting) {
    const struct {
        const char *title;
        colour tint;
    } looks[ROUTER_STATE_COUNT] = {[ROUTER_CLOSED] = {"FRIENDS FURTHER AWAY?", GUI_DIM},
                                   [ROUTER_OPENING] = {"OPENING…", GUI_CYAN},
                                   [ROUTER_OPEN] = {"OPEN TO THE INTERNET", GUI_GREEN},
                                   [ROUTER_PARTLY_OPEN] = {"ONLY PARTLY OPEN", GUI_GOLD},
                                   [ROUTER_FAILED] = {"NOT OPENED", GUI_RED},
                                   [ROUTER_CLOSING] = {"CLOSING…", GUI_CYAN}};
    draw_note(
        gui, area, size, looks[hosting->router].tint, looks[hosting->router].title,
        *hosting->router_report.text
            ? hosting->router_report.text
            : "“Open to the internet” asks your router to let them in, by UPnP, and gives you "
              "a link for them. The ports close again when you stop hosting.");
}

void invite_page_draw(const invite_page *page, const gui_context *gui, rect above, rect form) {
    const invite *invite = invite_page_shown(page);
    float width = above.width - CODE_SIZE - GAP, bottom = form.y + form.height - 1;
    rect first = {above.x, above.y, width, 62};
    if (page->has_link) {
        draw_in_full(gui, first, "FOR ANY BROWSER", invite->link.text);
        draw_address(gui, (rect){above.x, above.y + 124, width, 32}, invite);
    } else {
        draw_in_full(gui, first, "FOR THE INSTALLED GAME", invite->address.text);
        gui_text(gui, (point){above.x + 16, above.y + 134}, plain(TEXT_SMALL, GUI_DIM, ALIGN_LEFT),
                 "They choose Join in Orbyard, and paste the address.");
    }
    draw_audience(gui, (rect){above.x, above.y + 70, width, 48}, page->hosting, invite);
    float left = form.x + form.width + 12;
    draw_router(gui, (rect){left, form.y + 5, above.x + width - left, bottom - form.y - 5},
                TEXT_SMALL, page->hosting);
    draw_for_browsers(page, gui,
                      (rect){above.x + width + GAP, above.y, CODE_SIZE, bottom - above.y});
}

static bool shows_code(const invite_page *page) {
    return page->has_link && invite_page_shown(page)->reach != REACH_THIS_COMPUTER;
}

/* Returns the link, or else the address, without its key and its password. */
static link_text short_link(const invite_page *page) {
    link_text text =
        page->has_link ? invite_page_shown(page)->link : invite_page_shown(page)->address;
    text.text[strcspn(text.text, "#")] = '\0';
    return text;
}

/* While the router has a problem, its report needs the code's room. */
void invite_page_draw_compact(const invite_page *page, const gui_context *gui, rect room) {
    const invite *invite = invite_page_shown(page);
    problem said = describe_audience(invite);
    text_append(said.text, sizeof said.text, " %s", describe_password(page->hosting, invite));
    gui_text_within(gui, (point){room.x, room.y + 6}, bold(TEXT_BODY, GUI_CYAN, ALIGN_LEFT),
                    room.width, short_link(page).text);
    float top = 26 + gui_paragraph(gui, (point){room.x, room.y + 28},
                                   plain(12, GUI_WHITE, ALIGN_LEFT), room.width, said.text);
    room = (rect){room.x, room.y + top, room.width, room.height - top};
    router_state router = page->hosting->router;
    float side = shows_code(page) && router != ROUTER_FAILED && router != ROUTER_PARTLY_OPEN
                     ? fminf(room.height, room.width * 0.46F)
                     : 0;
    if (side > 0)
        draw_code(gui, (rect){rect_right(room) - side, room.y, side, side}, &page->code);
    room.width -= side > 0 ? side + 6 : 0;
    if (*page->hosting->no_page.text && router == ROUTER_CLOSED)
        draw_note(gui, room, 12, GUI_GOLD, "NO LINK FOR BROWSERS", page->hosting->no_page.text);
    else
        draw_router(gui, room, 12, page->hosting);
}

static const char *menu_key(const frontend *frontend) {
    return frontend->devices.on_pad ? frontend_key_label(frontend, COMMAND_PAUSE) : "Esc";
}

enum { CARD_WIDTH = 204, CARD_MARGIN = 16, CARD_PADDING = 12 };
enum { CARD_CODE = CARD_WIDTH - 2 * CARD_PADDING };

rect invite_page_card_area(const invite_page *page, const gui_context *gui) {
    return (rect){gui->size.x - CARD_MARGIN - CARD_WIDTH, CARD_MARGIN, CARD_WIDTH,
                  98.0F + (shows_code(page) ? CARD_CODE + 6.0F : 0)};
}

void invite_page_draw_card(const invite_page *page, const frontend *frontend) {
    const gui_context *gui = &frontend->gui;
    bool has_code = shows_code(page);
    rect card = invite_page_card_area(page, gui);

    point at = {card.x + CARD_PADDING, card.y + 20};
    gui_panel(gui, "plate", card, GUI_WHITE);
    gui_panel(gui, "frame", card, GUI_GOLD);
    gui_text(gui, at, bold(TEXT_BODY, GUI_GOLD, ALIGN_LEFT),
             has_code ? "SCAN TO JOIN" : "FRIENDS JOIN AT");
    if (has_code)
        draw_code(gui, (rect){at.x, at.y + 16, CARD_CODE, CARD_CODE}, &page->code);
    at.y = rect_bottom(card) - 50;
    gui_text_within(gui, at, bold(13, GUI_CYAN, ALIGN_LEFT), CARD_CODE, short_link(page).text);
    at.y += 27;
    if (frontend->devices.on_pad)
        gui_hint(gui, at, menu_key(frontend), "Invite friends");
    else if (invite_page_has_copied(page, invite_page_best_part(page)))
        gui_text(gui, at, bold(TEXT_SMALL, GUI_GREEN, ALIGN_LEFT), "Copied to the clipboard");
    else
        gui_text(gui, at, bold(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT), "Click here to copy it");
}

void invite_page_draw_hint(const invite_page *page, const frontend *frontend) {
    if (!page->hosting || page->was_opened)
        return;
    const char *key = menu_key(frontend);
    const char *text = "Invite friends, from the menu";
    gui_context gui = gui_timed(&frontend->gui, page->began_at, HINT_SECONDS);
    gui_context invisible = gui_faded(&gui, 0);
    float width = gui_hint(&invisible, (point){0}, key, text) - HINT_GAP;
    rect plate = rect_around((point){gui.size.x / 2, gui.size.y - 150}, width + 32, 38);
    gui_panel(&gui, "plate", plate, GUI_WHITE);
    gui_panel(&gui, "frame", plate, GUI_GOLD);
    gui_hint(&gui, (point){plate.x + 16, rect_centre(plate).y}, key, text);
}
