#include "client/ui/hud/awards.h"

enum { GAP = 8, TALLY_HEAD = 40, TALLY_LINE = 26, TALLY_FOOT = 10, STRIP_ENTRY = 170 };

// clang-format off
const award_text award_texts[STAT_COUNT] = {
    [STAT_CAPTURES]     = {"Courier",          "core",     "Delivered the goods",     "Scored # times"},
    [STAT_ZONES]        = {"Landlord",         "zone",     "Took a zone",             "Took # zones"},
    [STAT_REVIVALS]     = {"Jump Leads",       "health",   "Revived a friend",        "Revived friends # times"},
    [STAT_RETURNS]      = {"Lost Property",    "stand",    "Took ours back",          "Took it back # times"},
    [STAT_FUMBLES]      = {"Butterfingers",    "throw",    "Dropped it",              "Dropped it # times"},
    [STAT_STREAK]       = {"On a Roll",        "flame",    "A kill in one life",      "# kills in one life"},
    [STAT_LONG_SHOT]    = {"Long Distance",    "lance",    "A kill from a cell away", "A kill from # cells"},
    [STAT_FIRST_KILL]   = {"Early Shift",      "blaster",  "Made the first kill",     "Made the first kill"},
    [STAT_REVENGE]      = {"Long Memory",      "kill",     "Got even",                "Got even # times"},
    [STAT_CLOSE_SHAVES] = {"Held by Tape",     "drain",    "Won a fight on fumes",    "Won # fights on fumes"},
    [STAT_LAST_WORDS]   = {"The Last Word",    "skull",    "A kill while scrap",      "# kills while scrap"},
    [STAT_PIT_KILLS]    = {"Bouncer",          "shove",    "Showed someone out",      "Showed # robots out"},
    [STAT_PIT_FALLS]    = {"Mind the Gap",     "pit",      "Fell off the deck",       "Fell off # times"},
    [STAT_BARREL_KILLS] = {"Safety Officer",   "barrel",   "A kill with a barrel",    "# kills with barrels"},
    [STAT_ASSISTS]      = {"Unsung Hero",      "assist",   "An assist",               "# assists"},
    [STAT_MENDING]      = {"Mechanic",         "sapper",   "Mended a scratch",        "Mended # health"},
    [STAT_ACTIONS]      = {"Nuisance",         "stun",     "Landed an action",        "Landed # actions"},
    [STAT_DAMAGE]       = {"Wrecker",          "charged",  "Left a dent",             "Dealt # damage"},
    [STAT_WOUNDS]       = {"Sponge",           "bulwark",  "Took a dent",             "Took # damage"},
    [STAT_DEATHS]       = {"Crash Tester",     "bot",      "Was rebuilt",             "Was rebuilt # times"},
    [STAT_CRATES]       = {"Unboxer",          "scatter",  "Broke a crate",           "Broke # crates"},
    [STAT_PICKUPS]      = {"Magpie",           "crystal",  "Took a shiny thing",      "Took # shiny things"},
    [STAT_DASHES]       = {"Overclocked",      "dash",     "Dashed",                  "Dashed # times"},
};
// clang-format on

int awards_count(const scene *scene) {
    int count = 0;
    for (int i = 0; scene->report && i < scene->report->count; i++)
        count += scene->report->rows[i].award != STAT_NONE;
    return int_min(count, AWARDS_MAX);
}

static bool is_readers(const scene *scene, const report_row *row) {
    return row->standing.id && row->standing.id == scene->report->reader;
}

static long_text describe_stat(const report_row *row) {
    const award_text *words = &award_texts[row->award];
    const char *mark = strchr(words->often, '#');
    long_text text;
    if (row->amount == 1 || !mark)
        SDL_strlcpy(text.text, words->once, sizeof text.text);
    else
        SDL_snprintf(text.text, sizeof text.text, "%.*s%s%s", (int)(mark - words->often),
                     words->often, ui_text_number(row->amount).text, mark + 1);
    return text;
}

/* A tall card has its medal above the words, and a low one beside them. */
static void draw_award(const hud_context *hud, rect card, const report_row *row, float arrived) {
    gui_context gui = gui_faded(hud->gui, arrived);
    bool is_own = is_readers(hud->scene, row), is_tall = card.height >= 104 && card.width < 230;
    card.y += 14 * (1 - arrived);
    gui_panel(&gui, "plate", card, GUI_WHITE);
    if (is_own)
        gui_panel(&gui, "frame", card, GUI_GOLD);
    float medal = is_tall ? 40 : fminf(card.height - 16, card.width < 190 ? 26 : 44);
    point middle = rect_centre(card);
    point at =
        is_tall ? (point){middle.x, middle.y - 30} : (point){card.x + 9 + medal / 2, middle.y};
    gui_round(&gui, "disc", at, medal * (2 - arrived), 0, GUI_GOLD);
    gui_image(&gui, "icon", award_texts[row->award].icon, at, 0.64F * medal, GUI_NIGHT);

    text_align align = is_tall ? ALIGN_CENTRE : ALIGN_LEFT;
    float room = card.width - (is_tall ? 16 : medal + 22), line = fminf(18, (card.height - 8) / 3);
    at = is_tall ? (point){middle.x, middle.y + 3} : (point){card.x + medal + 16, middle.y - line};
    gui_text_shrunk(&gui, at, bold(TEXT_SMALL, GUI_GOLD, align), room,
                    ui_text_upper_case(award_texts[row->award].title).text);
    gui_text_shrunk(&gui, (point){at.x, at.y + line},
                    bold(15, hud_colour(hud, row->standing.id, row->standing.team), align), room,
                    row->name);
    gui_text_shrunk(&gui, (point){at.x, at.y + 2 * line}, plain(13, GUI_DIM, align), room,
                    describe_stat(row).text);
}

void awards_draw(const hud_context *hud, rect room, int columns, double shown_at) {
    int count = awards_count(hud->scene), lines = (AWARDS_MAX + columns - 1) / columns;
    point pitch = {(room.width + GAP) / (float)columns,
                   fminf((room.height + GAP) / (float)lines, 130)};
    float left = room.x + (lines == 1 ? pitch.x * (float)(columns - count) / 2 : 0);
    for (int i = 0, drawn = 0; drawn < count; i++) {
        const report_row *row = &hud->scene->report->rows[i];
        if (row->award == STAT_NONE)
            continue;
        int column = drawn % columns, line = drawn / columns;
        draw_award(hud,
                   (rect){left + pitch.x * (float)column, room.y + pitch.y * (float)line,
                          pitch.x - GAP, pitch.y - GAP},
                   row, gui_ease(hud->gui, shown_at + 0.22 * drawn++, 0.35));
    }
}

typedef struct tally {
    int count;
    const report_row *rows[TALLY_MAX + 1];
} tally;

/* A reader who is not among those with most wins takes the last line. */
static tally tally_of(const scene *scene, int most) {
    tally made = {0};
    const report_row *own = NULL;
    for (int i = 0; scene->report && i < scene->report->count; i++) {
        const report_row *row = &scene->report->rows[i];
        if (row->standing.status & STATUS_BOT)
            continue;
        own = is_readers(scene, row) ? row : own;
        int place = made.count;
        for (; place > 0 && made.rows[place - 1]->wins < row->wins; place--)
            made.rows[place] = made.rows[place - 1];
        made.rows[place] = row;
        made.count = int_min(made.count + 1, most);
    }
    for (int i = 0; i < made.count; i++)
        own = made.rows[i] == own ? NULL : own;
    if (own && made.count > 1)
        made.rows[made.count - 1] = own;
    return made;
}

float awards_tally_height(const scene *scene) {
    int count = tally_of(scene, TALLY_MAX).count;
    return count ? (float)(TALLY_HEAD + TALLY_LINE * count + TALLY_FOOT) : 0;
}

static void draw_wins(const hud_context *hud, rect line, const report_row *row) {
    const gui_context *gui = hud->gui;
    point at = {rect_right(line), rect_centre(line).y};
    at.x -= 12 + gui_text(gui, at, bold(TEXT_BODY, row->wins ? GUI_WHITE : GUI_DIM, ALIGN_RIGHT),
                          "%d", row->wins);
    gui_image(gui, "icon", "crown", at, 16, row->wins ? GUI_GOLD : GUI_FAINT);
    if (outcome_is_win_for(&hud->scene->head.match.outcome, &row->standing))
        at.x -= 4 + gui_text(gui, (point){at.x - 13, at.y}, bold(12, GUI_GREEN, ALIGN_RIGHT), "+1");
    gui_text_within(gui, (point){line.x, at.y},
                    bold(15, is_readers(hud->scene, row) ? GUI_GOLD : GUI_WHITE, ALIGN_LEFT),
                    at.x - 14 - line.x, row->name);
}

void awards_draw_tally(const hud_context *hud, rect plate) {
    const gui_context *gui = hud->gui;
    int most = (int)((plate.height - TALLY_HEAD - TALLY_FOOT) / TALLY_LINE);
    tally listed = tally_of(hud->scene, int_clamp(most, 0, TALLY_MAX));
    if (listed.count == 0)
        return;
    plate.height = (float)(TALLY_HEAD + TALLY_LINE * listed.count + TALLY_FOOT);
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_text(gui, (point){plate.x + 18, plate.y + 22}, bold(TEXT_SMALL, GUI_GOLD, ALIGN_LEFT),
             "WINS TONIGHT");
    gui_fill(gui, (rect){plate.x + 10, plate.y + TALLY_HEAD - 3, plate.width - 20, 1},
             colour_faded(GUI_GOLD, 0.5F));
    for (int i = 0; i < listed.count; i++)
        draw_wins(hud,
                  (rect){plate.x + 18, plate.y + (float)(TALLY_HEAD + TALLY_LINE * i),
                         plate.width - 36, TALLY_LINE},
                  listed.rows[i]);
}

void awards_draw_tally_strip(const hud_context *hud, rect strip) {
    enum { TITLE = 140 };
    const gui_context *gui = hud->gui;
    tally listed =
        tally_of(hud->scene, int_clamp((int)((strip.width - TITLE) / STRIP_ENTRY), 0, TALLY_MAX));
    if (listed.count == 0)
        return;
    strip =
        rect_around(rect_centre(strip), (float)(TITLE + STRIP_ENTRY * listed.count), strip.height);
    gui_panel(gui, "plate", strip, GUI_WHITE);
    gui_text(gui, (point){strip.x + 18, rect_centre(strip).y},
             bold(TEXT_SMALL, GUI_GOLD, ALIGN_LEFT), "WINS TONIGHT");
    for (int i = 0; i < listed.count; i++) {
        float left = strip.x + (float)(TITLE + STRIP_ENTRY * i);
        gui_fill(gui, (rect){left, strip.y + 10, 1, strip.height - 20}, GUI_FAINT);
        draw_wins(hud, (rect){left + 14, strip.y, STRIP_ENTRY - 30, strip.height}, listed.rows[i]);
    }
}
