#include "client/ui/menu/play_page.h"

#include "client/local/local_modes.h"
#include "client/local/local_settings.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/menu/mode_picture.h"
#include "client/ui/menu/page_frame.h"
#include "common/base/text_format.h"

/* The bots get better as the player wins so many rounds. */
enum { WINS_FOR_EASY = 3, WINS_FOR_NORMAL = 8 };

static const mode_info *info_of(int mode) {
    return &local_mode_at(mode)->info;
}

static int32_t wins_of(const menu *menu) {
    return profile_total(&menu->profile->profile).metrics[METRIC_WINS];
}

static bool is_first_match(const menu *menu, int mode) {
    return mode == 0 && wins_of(menu) == 0;
}

void play_page_start_tutorial(menu *menu) {
    menu->destination = (session_def){.local_settings = local_tutorial};
    menu->request = REQUEST_SESSION;
}

void play_page_start(menu *menu, int mode) {
    text_format(menu->hosted.bots_text, sizeof menu->hosted.bots_text, "%d",
                local_mode_at(mode)->bots);
    /* Bots that fight beside the player are no help for being easy. */
    const char *skill = wins_of(menu) >= WINS_FOR_NORMAL || mode_is_cooperative(info_of(mode))
                            ? "normal"
                        : wins_of(menu) >= WINS_FOR_EASY ? "easy"
                                                         : "novice";
    menu->destination = (session_def){.hosted = {.mode = local_mode_names()[mode],
                                                 .bots = menu->hosted.bots_text,
                                                 .skill = skill,
                                                 .variety = true}};
    if (is_first_match(menu, mode))
        menu->destination = (session_def){.local_settings = local_first_match};
    menu->request = REQUEST_SESSION;
}

void play_page_fill(menu *menu, int action) {
    menu->form.columns = 4; /* Left and right work even before the first frame. */
    for (int i = 0; i < int_min(local_mode_count(), FORM_ROWS_MAX); i++)
        form_add(&menu->form, (form_row){ROW_BUTTON, ui_text_mode_title(info_of(i)),
                                         local_mode_at(i)->goal, .action = action, .argument = i});
}

static rect pager_button(const menu *menu, int step) {
    rect pager = menu->cards.pager;
    return (rect){step < 0 ? pager.x : rect_right(pager) - FINGER, pager.y,
                  pager.width > 0 ? FINGER : 0, FINGER};
}

bool play_page_press(menu *menu, key pressed, point pointer) {
    form *form = &menu->form;
    navigation way = key_navigation(pressed);
    bool clicks = pressed == KEY_MOUSE_LEFT;
    int step = 0;
    if (way == NAV_UP || (way == NAV_DOWN && pressed != SDL_SCANCODE_TAB))
        step = way == NAV_UP ? -form->columns : form->columns;
    else if (pressed == KEY_WHEEL_UP || (clicks && rect_contains(pager_button(menu, -1), pointer)))
        step = -menu->cards.a_page;
    else if (pressed == KEY_WHEEL_DOWN || (clicks && rect_contains(pager_button(menu, 1), pointer)))
        step = menu->cards.a_page;
    form->focus = int_clamp(form->focus + step, 0, form->count - 1);
    return step != 0;
}

static long_text describe_record(const menu *menu, int mode) {
    const record *record = profile_find_mode(&menu->profile->profile, info_of(mode)->name);
    long_text text = {""};
    if (info_of(mode)->practice)
        return (long_text){"Two minutes"};
    if (is_first_match(menu, mode))
        return (long_text){"Start here"};
    if (record && record->metrics[METRIC_BEST_WAVE])
        text_format(text.text, sizeof text.text, "Best wave %d", record->metrics[METRIC_BEST_WAVE]);
    else if (record && record->metrics[METRIC_ROUNDS])
        text_format(text.text, sizeof text.text, "Won %d of %d", record->metrics[METRIC_WINS],
                    record->metrics[METRIC_ROUNDS]);
    return text;
}

static void draw_card(const menu *menu, const gui_context *screen, int index) {
    const form_row *row = &menu->form.rows[index];
    bool focused = index == menu->form.focus, on_phone = gui_is_phone(screen);
    gui_context gui = gui_faded(
        screen, gui_ease(screen, menu->opened_at + 0.025 * (index - menu->form.first), 0.3));
    rect card = rect_grown(form_row_area(&menu->form, index), on_phone ? -3 : focused ? -3 : -6);
    float strip = on_phone ? 26 : 36;
    rect foot = {card.x, rect_bottom(card) - strip, card.width, strip};
    gui_panel(&gui, "plate", card, GUI_WHITE);
    mode_picture_draw(&gui, (rect){card.x, card.y, card.width, card.height - strip},
                      info_of(row->argument), menu_livery(menu), focused);
    gui_panel(&gui, "fill", foot, focused ? GUI_GOLD : colour_faded(GUI_FAINT, 0.45F));
    if (focused)
        gui_panel(&gui, "frame", card, GUI_GOLD);
    gui_text_within(&gui, rect_centre(foot),
                    (text_style){on_phone ? 14 : 19, focused ? GUI_NIGHT : GUI_WHITE, ALIGN_CENTRE,
                                 .bold = true},
                    foot.width - 12, ui_text_upper_case(row->label).text);
    gui_text_within(&gui, (point){rect_centre(card).x, card.y + (on_phone ? 12.0F : 16.0F)},
                    bold(on_phone ? 11 : 13, GUI_CYAN, ALIGN_CENTRE), card.width - 24,
                    describe_record(menu, row->argument).text);
}

static void draw_pager(menu *menu, const page_frame *frame) {
    const form *form = &menu->form;
    int a_page = menu->cards.a_page, pages = (form->count + a_page - 1) / a_page;
    menu->cards.pager = (rect){0};
    if (pages == 1)
        return;
    menu->cards.pager =
        (rect){rect_right(frame->body) - 3 * FINGER, form->back.y, 3 * FINGER, FINGER};
    gui_glyph_button(&frame->gui, pager_button(menu, -1), "previous", false);
    gui_glyph_button(&frame->gui, pager_button(menu, 1), "next", false);
    gui_text(&frame->gui, rect_centre(menu->cards.pager), bold(TEXT_SMALL, GUI_DIM, ALIGN_CENTRE),
             "%d / %d", form->first / a_page + 1, pages);
}

void play_page_draw(menu *menu, const frontend *frontend, const char *help) {
    form *form = &menu->form;
    page_frame frame =
        page_frame_draw(menu, &frontend->gui, "PLAY NOW", (point){1120, 540}, help, GUI_WHITE);
    int columns = is_portrait(frame.gui.size) ? 2 : 4;
    int lines = int_clamp((int)(frame.body.height / 96), 1, columns == 2 ? 6 : 3);
    menu->cards.a_page = columns * lines;
    int first = form->focus - form->focus % menu->cards.a_page,
        shown = int_min(form->count - first, menu->cards.a_page);
    int used = (shown + columns - 1) / columns;
    rect area = frame.body;
    area.height *= (float)used / (float)lines;
    form_place_grid(form, area, columns);
    form->first = first;
    form->shown = shown;
    form->dragged = 0;
    for (int i = first; i < first + shown; i++)
        draw_card(menu, &frame.gui, i);
    draw_pager(menu, &frame);
}
