#include "client/ui/hud/results.h"

#include "client/ui/hud/awards.h"
#include "client/ui/hud/chat.h"
#include "client/ui/hud/scoreboard.h"
#include "client/ui/hud/vote_cards.h"

enum {
    GAP = 12,
    FOOT = 64,

    WIDTH_MAX = 1168,
    SIDE = 312,
    PODIUM = 128,
    STRIP = 44
};
enum { TAB = 124, PHONE_TAB = 88, PHONE_TALLY = 200, LAST_CALL_SECONDS = 8 };
/* The results appear under hands that are still fighting, and a page may turn under a finger. */
static const double deaf_seconds = 1.2, turning_seconds = 0.4;
static const double page_seconds = 5, whole_seconds = 9;

static const ballot *ballot_of(const hud_context *hud) {
    static const ballot none;
    return hud->client ? &net_client_get_social(hud->client)->ballot : &none;
}

static bool has_page(const hud_context *hud, results_page page) {
    if (page == RESULTS_AWARDS)
        return gui_is_phone(hud->gui) &&
               (awards_count(hud->scene) > 0 || awards_tally_height(hud->scene) > 0);
    return page == RESULTS_SCORES || ballot_of(hud)->count > 0;
}

/* `way` is 1 or -1, and the pages go round. */
static results_page page_beside(const hud_context *hud, results_page page, int way) {
    do
        page = (results_page)(((int)page + RESULTS_PAGE_COUNT + way) % RESULTS_PAGE_COUNT);
    while (!has_page(hud, page));
    return page;
}

static void turn_to(results_screen *self, const hud_context *hud, results_page page) {
    if (page == self->page)
        return;
    self->page = page;
    self->turned_at = hud->gui->time;
    sound_play_ui(hud->frontend->sound, UI_SOUND_MOVE);
}

static float foot_of(const gui_context *gui) {
    if (!gui->compact)
        return gui->size.y - FOOT;
    return gui->size.y - FINGER - 4 - (is_portrait(gui->size) ? 2.0F * CHAT_LINE + 6 : 0);
}

rect results_body(const gui_context *gui, results_page page) {
    bool is_phone = gui_is_phone(gui);
    float top = gui_heading_height(gui);
    float width =
        fminf(gui->size.x - (is_phone ? 2.0F * TOUCH_MARGIN : 2.0F * HUD_MARGIN), WIDTH_MAX);
    float bottom = foot_of(gui);
    if (page == RESULTS_VOTE) {
        top += is_phone ? 8 : 16;
        bottom -= is_phone ? 0 : STRIP + GAP;
    }
    return (rect){(gui->size.x - width) / 2, top, width, bottom - top};
}

static rect results_tab(const hud_context *hud, results_page page) {
    const gui_context *gui = hud->gui;
    int count = 0, before = 0;
    for (results_page each = 0; each < RESULTS_PAGE_COUNT; each++) {
        count += has_page(hud, each);
        before += has_page(hud, each) && each < page;
    }
    float width = gui_is_phone(gui) ? PHONE_TAB : TAB;
    float left = gui->compact ? gui->size.x - TOUCH_MARGIN - width * (float)count
                              : fmaxf(gui->size.x / 2 - TAB, 410);
    return (rect){left + width * (float)before,
                  gui->size.y - FINGER - (gui->compact ? 2.0F : 10.0F),
                  count > 1 && has_page(hud, page) ? width : 0, FINGER};
}

static rect wheel_button(const hud_context *hud) {
    bool shows = hud->frontend->devices.on_touch && hud->scene->own;
    return (rect){TOUCH_MARGIN, hud->gui->size.y - FINGER - 2, shows ? FINGER : 0, FINGER};
}

rect results_chat_room(const gui_context *gui) {
    if (is_portrait(gui->size))
        return (rect){TOUCH_MARGIN, foot_of(gui) + 4, gui->size.x - 2 * TOUCH_MARGIN,
                      2 * CHAT_LINE};
    float left = 2 * TOUCH_MARGIN + FINGER;
    return (rect){left, gui->size.y - 4 - 2 * CHAT_LINE,
                  gui->size.x - left - RESULTS_PAGE_COUNT * PHONE_TAB - 2 * TOUCH_MARGIN,
                  2 * CHAT_LINE};
}

/* Returns its number, or 0. */
static int card_at(const hud_context *hud, point at) {
    int count = ballot_of(hud)->count;
    for (int card = 1; card <= count; card++)
        if (rect_contains(vote_cards_area(results_body(hud->gui, RESULTS_VOTE), count, card), at))
            return card;
    return 0;
}

/* Even one who turns the pages is shown the cards before it is too late to vote. */
static void turn_when_due(results_screen *self, const hud_context *hud) {
    const ballot *ballot = ballot_of(hud);
    double shown = hud->gui->time - self->turned_at, left = hud->scene->head.match.seconds_left;
    double due =
        has_page(hud, RESULTS_AWARDS) ? fmin(page_seconds, (shown + left) / 2) : whole_seconds;
    if (ballot->may_vote && !ballot->chosen && !self->has_called_to_vote &&
        ballot->seconds_left <= fmin(LAST_CALL_SECONDS, 2 * (hud->gui->time - self->shown_at))) {
        self->has_called_to_vote = true;
        turn_to(self, hud, RESULTS_VOTE);
    } else if (!has_page(hud, self->page) ||
               (!self->is_turned_by_hand && self->page != RESULTS_VOTE && shown > due)) {
        turn_to(self, hud, page_beside(hud, self->page, 1));
    }
}

void results_update(results_screen *self, const hud_context *hud) {
    if (hud->scene->head.match.phase != PHASE_RESULTS) {
        *self = (results_screen){0};
        return;
    }
    if (!self->shows) {
        double now = hud->scene->cut ? hud->gui->time - 2 : hud->gui->time;
        *self = (results_screen){true, .shown_at = now, .turned_at = now};
    }
    turn_when_due(self, hud);
    const devices *devices = &hud->frontend->devices;
    if (self->page == RESULTS_VOTE && point_distance(devices->pointer, self->pointer) > 0)
        self->focus = card_at(hud, frontend_pointer(hud->frontend));
    self->pointer = devices->pointer;
    if (devices->on_touch || !ballot_of(hud)->may_vote)
        self->focus = 0;
    else if (devices->on_pad)
        self->focus = int_max(self->focus, 1);
    self->focus = int_min(self->focus, ballot_of(hud)->count);
}

static bool is_deaf(const results_screen *self, const hud_context *hud) {
    return hud->gui->time < fmax(self->shown_at + deaf_seconds, self->turned_at + turning_seconds);
}

static results_choice turn_by_hand(results_screen *self, const hud_context *hud,
                                   results_page page) {
    self->is_turned_by_hand = true;
    turn_to(self, hud, page);
    return (results_choice){.is_taken = true};
}

static results_choice vote_for(results_screen *self, const hud_context *hud, int card) {
    const ballot *ballot = ballot_of(hud);
    bool counts = ballot->may_vote && card <= ballot->count && self->page == RESULTS_VOTE;
    self->focus = counts ? card : self->focus;
    return (results_choice){true, .card = counts ? card : 0};
}

static void move_focus(results_screen *self, const hud_context *hud, navigation way) {
    int count = ballot_of(hud)->count;
    int columns = vote_cards_columns(results_body(hud->gui, RESULTS_VOTE), count);
    int step = way == NAV_LEFT ? -1 : way == NAV_RIGHT ? 1 : way == NAV_UP ? -columns : columns;
    self->focus = self->focus ? (self->focus - 1 + count + step) % count + 1 : 1;
    sound_play_ui(hud->frontend->sound, UI_SOUND_MOVE);
}

results_choice results_point(results_screen *self, const hud_context *hud, point at) {
    if (!self->shows || is_deaf(self, hud))
        return (results_choice){.is_taken = self->shows};
    for (results_page page = 0; page < RESULTS_PAGE_COUNT; page++)
        if (rect_contains(results_tab(hud, page), at))
            return turn_by_hand(self, hud, page);
    if (rect_contains(wheel_button(hud), at))
        return (results_choice){true, .opens_wheel = true};
    return vote_for(self, hud, card_at(hud, at));
}

/* The keys of the menu and of the chat keep their meaning. */
results_choice results_press(results_screen *self, const hud_context *hud, key pressed) {
    const bindings *keys = frontend_keys(hud->frontend);
    bool goes_back = pressed == KEY_PAD_LEFT_BUMPER || pressed == KEY_PAD_B;
    bool turns = goes_back || pressed == KEY_PAD_RIGHT_BUMPER ||
                 bindings_match(keys, COMMAND_SCORES, pressed);
    bool is_digit = pressed >= SDL_SCANCODE_1 && pressed < SDL_SCANCODE_1 + BALLOT_CARDS_MAX;
    navigation way = key_navigation(pressed);
    bool steers =
        way != NAV_NONE && way != NAV_BACK && !bindings_match(keys, COMMAND_CHAT, pressed);
    if (pressed == KEY_MOUSE_LEFT)
        return results_point(self, hud, frontend_pointer(hud->frontend));
    if (!self->shows || !(turns || is_digit || steers))
        return (results_choice){0};
    if (is_deaf(self, hud))
        return (results_choice){.is_taken = true};
    if (turns || (way == NAV_CHOOSE && self->page != RESULTS_VOTE))
        return turn_by_hand(self, hud, page_beside(hud, self->page, goes_back ? -1 : 1));
    if (is_digit && self->page != RESULTS_VOTE && has_page(hud, RESULTS_VOTE))
        return turn_by_hand(self, hud, RESULTS_VOTE);
    if (is_digit)
        return vote_for(self, hud, pressed - SDL_SCANCODE_1 + 1);
    if (way == NAV_CHOOSE && self->focus)
        return vote_for(self, hud, self->focus);
    if (self->page == RESULTS_VOTE && ballot_of(hud)->count > 0)
        move_focus(self, hud, way);
    return (results_choice){.is_taken = true};
}

/* One who is sidelined watches late, so only the ballot has the true time. */
static long_text describe_wait(const hud_context *hud) {
    const scene *scene = hud->scene;
    long_text text;
    SDL_snprintf(text.text, sizeof text.text, "%s in %d",
                 scene->last_round  ? "The server stops"
                 : scene->sidelined ? "You play again"
                                    : "Next round",
                 ballot_of(hud)->count ? ballot_of(hud)->seconds_left
                                       : scene->head.match.seconds_left);
    return text;
}

/* It bursts from the two lower corners, and then drifts down behind the tables. */
static void draw_confetti(const gui_context *gui, double began_at, int count, float seconds) {
    const colour tints[] = {GUI_GOLD, GUI_CYAN, GUI_GREEN, GUI_WHITE, GUI_GOLD};
    rng chance = {1};
    for (int i = 0; i < count; i++) {
        float across = (float)rng_below(&chance, 1000) / 1000,
              up = (float)rng_below(&chance, 1000) / 1000,
              age = (float)(gui->time - began_at) - seconds * (float)i / (float)count;
        if (age < 0 || age > 5)
            continue;
        float flown = 1 - expf(-3 * age),
              x = 0.6F * across * flown + 0.01F * sinf(3 * age + up * 9);
        point at = {gui->size.x * (i % 2 ? x : 1 - x),
                    gui->size.y * (1 - (0.55F + 0.65F * up) * flown + 0.13F * age)};
        gui_fill(gui, rect_around(at, 7, 2 + 8 * fabsf(sinf(5 * age + across * 20))),
                 colour_faded(tints[i % COUNT_OF(tints)], fminf(5 - age, 0.9F)));
    }
}

static bool is_won_run(const scene *scene) {
    return scene->mode->counters & COUNTER_WAVES && verdict_of(&scene->head) == VERDICT_VICTORY;
}

/* A phone has one line under the title, which the remark and the detail take in turn. */
static void draw_verdict(const results_screen *self, const hud_context *hud, placing earned) {
    const colour tints[] = {
        [VERDICT_NEUTRAL] = GUI_WHITE, [VERDICT_VICTORY] = GUI_GOLD, [VERDICT_DEFEAT] = GUI_RED};
    verdict_text text = verdict_describe(hud->scene, earned);
    const gui_context *gui = hud->gui;
    bool is_run = is_won_run(hud->scene), is_phone = gui_is_phone(gui);
    if (verdict_of(&hud->scene->head) == VERDICT_VICTORY)
        draw_confetti(gui, self->shown_at, is_run ? 700 : 90, is_run ? 7 : 0.6F);
    bool gives_way = self->remark && is_phone && fmod(gui->time - self->shown_at, 5) > 2;
    gui_heading(gui, is_run ? "THE YARD IS SAVED" : text.title,
                tints[verdict_of(&hud->scene->head)], gives_way ? self->remark : text.detail);
    if (self->remark && !is_phone)
        hud_tag(gui, (point){gui->size.x / 2, gui_heading_height(gui) - 11},
                (colour){0.1F, 0.25F, 0.4F, 1}, self->remark);
}

static void draw_scores_beside_awards(const results_screen *self, const hud_context *hud) {
    rect tables = results_body(hud->gui, RESULTS_SCORES), awards = tables;
    awards.height = awards_count(hud->scene) == 0 ? 0 : tables.height > 480 ? 112 : 70;
    tables.height -= awards.height + GAP;
    standing podium[PODIUM_PLACES];
    /* In a small window the teams' tables need the podium's room. */
    bool is_tight = tables.width < WIDTH_MAX && mode_has_rival_teams(hud->scene->mode);
    int placed = is_tight ? 0 : verdict_podium(&hud->scene->head, podium);
    float width = is_tight ? PHONE_TALLY : SIDE;
    float tally = awards_tally_height(hud->scene), steps = placed ? PODIUM + GAP : 0;
    rect side = {rect_right(tables) - width, tables.y, width, fminf(steps + tally, tables.height)};
    tables.width -= side.height > 0 ? width + GAP : 0;
    gui_context invisible = gui_faded(hud->gui, 0);
    float used = fmaxf(scoreboard_draw_tables(HUD_WITH(hud, &invisible), tables), side.height);
    tables.y = side.y += (tables.height - used) / 3;
    awards.y = tables.y + used + GAP;
    scoreboard_draw_tables(hud, tables);
    scoreboard_draw_podium(hud, podium, placed, (point){rect_centre(side).x, side.y + PODIUM});
    awards_draw_tally(hud, (rect){side.x, side.y + steps, width, side.height - steps});
    awards_draw(hud, awards, AWARDS_MAX, self->turned_at + 0.7);
}

static void draw_awards_page(const results_screen *self, const hud_context *hud) {
    rect awards = results_body(hud->gui, RESULTS_AWARDS), tally = awards;
    if (is_portrait(hud->gui->size)) {
        tally.height = fminf(awards_tally_height(hud->scene), awards.height - 180);
        awards.y += tally.height + 8;
        awards.height -= tally.height + 8;
    } else {
        tally.x = rect_right(awards) - PHONE_TALLY;
        tally.width = PHONE_TALLY;
        awards.width -= PHONE_TALLY + 8;
    }
    awards_draw_tally(hud, tally);
    awards_draw(hud, awards, 2, self->turned_at);
}

static void draw_vote_page(const results_screen *self, const hud_context *hud) {
    const gui_context *gui = hud->gui;
    const ballot *ballot = ballot_of(hud);
    rect cards = results_body(gui, RESULTS_VOTE);
    long_text detail;
    SDL_snprintf(detail.text, sizeof detail.text, "%d of %d voted  ·  %.60s", ballot->voted,
                 ballot->voters, describe_wait(hud).text);
    gui_heading(gui, ballot->may_vote ? "WHAT NEXT?" : "THE PLAYERS VOTE", GUI_WHITE, detail.text);
    vote_cards_draw(hud, cards, self->focus, self->turned_at);
    float below = rect_bottom(vote_cards_area(cards, ballot->count, ballot->count)) + 2 * GAP;
    if (!gui_is_phone(gui))
        awards_draw_tally_strip(
            hud, (rect){cards.x, fminf(below, rect_bottom(cards) + GAP), cards.width, STRIP});
}

static void draw_foot(const results_screen *self, const hud_context *hud) {
    static const char *const titles[RESULTS_PAGE_COUNT] = {"SCORES", "AWARDS", "VOTE"};
    const gui_context *gui = hud->gui;
    const devices *devices = &hud->frontend->devices;
    rect last = {gui->size.x - TOUCH_MARGIN, results_tab(hud, RESULTS_SCORES).y, 0, FINGER};
    for (results_page page = 0; page < RESULTS_PAGE_COUNT; page++) {
        if (results_tab(hud, page).width == 0)
            continue;
        last = results_tab(hud, page);
        short_text title = ui_text_upper_case(titles[page]);
        if (page == RESULTS_VOTE)
            SDL_snprintf(title.text, sizeof title.text, "VOTE  %d", ballot_of(hud)->seconds_left);
        gui_text_button(gui, last, title.text, page == self->page);
    }
    if (wheel_button(hud).width > 0)
        gui_glyph_button(gui, wheel_button(hud), "ping", false);
    point at = {last.width > 0 ? rect_right(last) + GAP : gui->size.x / 2 + 110,
                rect_centre(last).y};
    if (!has_page(hud, RESULTS_VOTE))
        gui_text(
            gui,
            gui->compact
                ? (point){results_tab(hud, last.width > 0 ? RESULTS_SCORES : RESULTS_VOTE).x - 8,
                          at.y}
                : (point){at.x - 40, at.y},
            plain(gui->compact ? 13 : TEXT_BODY, GUI_DIM, ALIGN_RIGHT), "%s",
            describe_wait(hud).text);
    if (gui->compact)
        return;
    const char *press = devices->on_pad ? "A" : "Space";
    if (self->page == RESULTS_VOTE && self->focus)
        at.x += gui_hint(gui, at, press, "Vote");
    else if (self->page == RESULTS_VOTE)
        at.x += hud_hint(hud, at, COMMAND_SCORES, "Scores");
    else if (last.width > 0)
        at.x += gui_hint(gui, at, press, "To the vote");
    if (hud->scene->own)
        hud_hint(hud, at, COMMAND_PING, "Emote");
}

float results_draw(const results_screen *self, const hud_context *hud, placing earned) {
    gui_context gui = gui_faded(hud->gui, gui_ease(hud->gui, self->shown_at, 0.6));
    const hud_context *arriving = HUD_WITH(hud, &gui);
    gui_dim_screen(&gui, 0.82F);
    if (self->page == RESULTS_VOTE && has_page(hud, RESULTS_VOTE)) {
        draw_vote_page(self, arriving);
    } else {
        draw_verdict(self, arriving, earned);
        if (self->page == RESULTS_AWARDS)
            draw_awards_page(self, arriving);
        else if (gui_is_phone(&gui))
            scoreboard_draw_tables(arriving, results_body(&gui, RESULTS_SCORES));
        else
            draw_scores_beside_awards(self, arriving);
    }
    draw_foot(self, arriving);
    return foot_of(&gui) - GAP;
}
