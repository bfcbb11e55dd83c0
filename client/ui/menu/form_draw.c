#include "client/ui/menu/form_draw.h"

#include "client/ui/gui/ui_text.h"

static text_style on_gold(float size, text_align align) {
    return (text_style){size, GUI_NIGHT, align, .bold = true};
}

void form_draw_buttons(const form *form, const gui_context *gui, double opened_at,
                       double focused_at) {
    for (int i = form->first; i < form->first + form->shown; i++) {
        float arrived = gui_ease(gui, opened_at + 0.04 * i, 0.35);
        gui_context arriving = gui_faded(gui, arrived);
        rect area = rect_grown(form_row_area(form, i), -3);
        area.x -= 40 * (1 - arrived);
        point at = {area.x + 24, rect_centre(area).y};
        text_style style = bold(26, GUI_WHITE, ALIGN_LEFT);
        if (i == form->focus) {
            float grown = gui_ease(gui, focused_at, 0.18);
            area.width *= lerp(0.85F, 1, grown);
            at.x += 12 * grown;
            style = on_gold(26, ALIGN_LEFT);
            gui_panel(&arriving, "fill", area, GUI_GOLD);
            gui_marker(&arriving, "arrow", (point){area.x + area.width - 28, at.y}, 20, 0,
                       GUI_NIGHT);
        }
        gui_text(&arriving, at, style, "%s", ui_text_upper_case(form->rows[i].label).text);
    }
}

void form_draw_plates(const form *form, const gui_context *gui, double opened_at) {
    for (int i = 0; i < form->count; i++) {
        gui_context arriving = gui_faded(gui, gui_ease(gui, opened_at + 0.04 * i, 0.35));
        rect area = rect_grown(form_row_area(form, i), -3);
        bool focused = i == form->focus;
        float size = area.height < 50 ? TEXT_BODY : TEXT_LARGE;
        gui_panel(&arriving, focused ? "fill" : "plate", area, focused ? GUI_GOLD : GUI_WHITE);
        gui_text_within(&arriving, rect_centre(area),
                        focused ? on_gold(size, ALIGN_CENTRE) : bold(size, GUI_WHITE, ALIGN_CENTRE),
                        area.width - 16, ui_text_upper_case(form->rows[i].label).text);
    }
}

static void draw_choice(const gui_context *gui, rect area, const form_row *row, colour accent) {
    point middle = rect_centre(area);
    short_text result = row->choices ? ui_text_capitalised(row->choices[*row->value])
                                     : ui_text_number(row->numbers[*row->value]);
    gui_marker(gui, "arrow", (point){area.x + 10, middle.y}, 15, TURN / 2, accent);
    gui_marker(gui, "arrow", (point){area.x + area.width - 10, middle.y}, 15, 0, accent);
    gui_text_within(gui, middle, bold(TEXT_BODY, GUI_WHITE, ALIGN_CENTRE), area.width - 50,
                    result.text);
}

static void draw_switch(const gui_context *gui, rect area, bool on) {
    float height = gui->compact ? 32 : 22;
    for (int half = 0; half < 2; half++) {
        rect side = {area.x + (float)half * (area.width / 2 + 2), rect_centre(area).y - height / 2,
                     area.width / 2 - 2, height};
        bool lit = half == on;
        gui_panel(gui, "fill", side,
                  !lit ? colour_faded(GUI_FAINT, 0.25F)
                  : on ? GUI_CYAN
                       : GUI_FAINT);
        gui_text(gui, rect_centre(side),
                 !lit ? plain(TEXT_SMALL, colour_faded(GUI_DIM, 0.6F), ALIGN_CENTRE)
                 : on ? on_gold(TEXT_SMALL, ALIGN_CENTRE)
                      : bold(TEXT_SMALL, GUI_WHITE, ALIGN_CENTRE),
                 "%s", half ? "ON" : "OFF");
    }
}

static void draw_slider(const gui_context *gui, rect area, int percent, bool focused) {
    float y = rect_centre(area).y, share = (float)percent / 100;
    gui_bar(gui, rect_around(rect_centre(area), area.width, 5), share, GUI_CYAN);
    if (gui->compact)
        gui_round(gui, "disc", (point){area.x + area.width * share, y}, 24, 0,
                  focused ? GUI_GOLD : GUI_WHITE);
    else
        gui_panel(gui, "fill", rect_around((point){area.x + area.width * share, y}, 10, 20),
                  focused ? GUI_GOLD : GUI_WHITE);
    gui_text(gui, (point){area.x + area.width + 52, y}, bold(TEXT_BODY, GUI_WHITE, ALIGN_RIGHT),
             "%d", percent);
}

static void draw_well(const gui_context *gui, rect area, colour edge_tint) {
    gui_panel(gui, "fill", area, colour_faded(GUI_NIGHT, 0.8F));
    gui_panel(gui, "frame", area, edge_tint);
}

/* `draft` is NULL unless the row is being typed in. */
static void draw_text(const gui_context *gui, rect area, const form_row *row,
                      const text_field *draft) {
    area = rect_around(rect_centre(area), area.width, gui->compact ? 34 : 28);
    point at = {area.x + 12, rect_centre(area).y};
    bool is_empty = draft ? !*draft->text && !*draft->composition : !*row->text;
    text_style style = plain(TEXT_BODY, GUI_WHITE, ALIGN_LEFT);
    draw_well(gui, area, draft ? GUI_GOLD : GUI_FAINT);
    if (is_empty && row->placeholder)
        gui_text_within(gui, (point){at.x + 6, at.y},
                        plain(TEXT_BODY, colour_faded(GUI_DIM, 0.5F), ALIGN_LEFT), area.width - 30,
                        row->placeholder);
    text_field shown = draft ? *draft : text_field_create(row->text, row->capacity);
    if (row->secret)
        shown = text_field_masked(&shown);
    if (draft)
        gui_field(gui, at, style, area.width - 24, &shown);
    else
        gui_text_within(gui, at, style, area.width - 24, shown.text);
}

static void draw_keys(const gui_context *gui, rect area, const form *form, int index) {
    const form_row *row = &form->rows[index];
    for (int slot = 0; slot < KEYS_PER_COMMAND; slot++) {
        rect well = {area.x + (float)slot * (area.width / 2 + 3), rect_centre(area).y - 13,
                     area.width / 2 - 3, 26};
        bool focused = index == form->focus && slot == form->slot;
        bool waiting = focused && form->state == FORM_CAPTURING;
        key bound = row->keys->keys[row->command][slot];
        draw_well(gui, well, focused ? GUI_GOLD : colour_faded(GUI_FAINT, 0.6F));
        gui_text_within(gui, rect_centre(well),
                        bold(TEXT_SMALL,
                             waiting ? GUI_GOLD
                             : bound ? GUI_WHITE
                                     : GUI_FAINT,
                             ALIGN_CENTRE),
                        well.width - 12, waiting ? "Press a key" : key_label(bound));
    }
}

static void draw_control(const form *form, const gui_context *gui, int index) {
    const form_row *row = &form->rows[index];
    rect area = form_control_area(form, index);
    bool focused = index == form->focus && !form->unfocused;
    switch (row->kind) {
    case ROW_CHOICE: draw_choice(gui, area, row, focused ? GUI_GOLD : GUI_FAINT); break;
    case ROW_SWITCH: draw_switch(gui, area, *row->value); break;
    case ROW_SLIDER: draw_slider(gui, area, *row->value, focused); break;
    case ROW_KEYS: draw_keys(gui, area, form, index); break;
    case ROW_TEXT:
        draw_text(gui, area, row, focused && form->state == FORM_TYPING ? &form->draft : NULL);
        break;
    case ROW_BUTTON:
        gui_text_within(gui, rect_centre(area), bold(TEXT_BODY, GUI_WHITE, ALIGN_CENTRE),
                        area.width - 50, row->value_text);
        gui_marker(gui, "arrow", (point){area.x + area.width - 10, rect_centre(area).y}, 15, 0,
                   focused ? GUI_GOLD : GUI_FAINT);
        break;
    }
}

static void draw_button(const gui_context *gui, rect area, const form_row *row, bool focused) {
    colour tint = row->prominent ? GUI_GOLD : GUI_DIM;
    area = (rect){area.x, area.y + 5, area.width, area.height - 6};
    gui_panel(gui, "fill", area, focused ? GUI_GOLD : colour_faded(tint, 0.13F));
    if (row->prominent)
        gui_panel(gui, "frame", area, GUI_GOLD);
    gui_text_within(gui, rect_centre(area),
                    focused ? on_gold(TEXT_BODY, ALIGN_CENTRE)
                            : bold(TEXT_BODY, tint, ALIGN_CENTRE),
                    area.width - 8, ui_text_upper_case(row->label).text);
}

static void draw_row(const form *form, const gui_context *gui, int index) {
    const form_row *row = &form->rows[index];
    rect area = form_row_area(form, index);
    bool focused = index == form->focus && !form->unfocused;
    if (row->kind == ROW_BUTTON && !row->value_text) {
        draw_button(gui, area, row, focused);
        return;
    }
    if (focused)
        form_draw_focus(gui, area);
    colour tint = focused ? GUI_GOLD : GUI_DIM;
    text_style style = bold(TEXT_BODY, tint, ALIGN_LEFT);
    point at = {area.x + 16, rect_centre(area).y};
    float room = area.width * (row->value_text ? 0.6F : 0.45F) - (gui->compact ? 22.0F : 0);
    if (gui_is_phone(gui))
        style.size = SDL_clamp(
            floorf(15 * room / gui_width(gui, bold(15, tint, ALIGN_LEFT), row->label)), 12, 15);
    gui_text_within(gui, at, style, room, row->label);
    draw_control(form, gui, index);
}

void form_draw_rows(const form *form, const gui_context *gui) {
    for (int i = form->first; i < form->first + form->shown; i++) {
        const int *needs = form->rows[i].needs;
        gui_context row_gui = gui_faded(gui, needs && !*needs && i != form->focus ? 0.4F : 1);
        /* Nothing clips a row, so one that is dragged over the edge fades instead. */
        if (i == (form->dragged < 0 ? form->first : form->first + form->shown - 1))
            row_gui = gui_faded(&row_gui, 1 - 2 * fabsf(form->dragged));
        draw_row(form, &row_gui, i);
    }
    form_draw_scroll_bar(gui, form->area, (float)form->first - form->dragged, form->shown,
                         form->count);
}

void form_draw_tabs(form *form, const gui_context *gui, rect area, const char *const names[],
                    int count) {
    form->tabs = area;
    form->tab_count = count;
    form->tab %= count;
    area.width /= (float)count;
    for (int i = 0; i < count; i++, area.x += area.width)
        gui_text_button(gui, area, names[i], i == form->tab);
}

void form_draw_focus(const gui_context *gui, rect row) {
    gui_fill(gui, row, colour_faded(GUI_CYAN, 0.12F));
    gui_fill(gui, (rect){row.x, row.y, 3, row.height}, GUI_GOLD);
}

void form_draw_scroll_bar(const gui_context *gui, rect rows, float first, int shown, int count) {
    if (shown >= count)
        return;
    rect track = {rect_right(rows) + 6, rows.y, 4, rows.height};
    float each = track.height / (float)count;
    gui_fill(gui, track, colour_faded(GUI_FAINT, 0.5F));
    gui_fill(gui, (rect){track.x, track.y + each * first, 4, each * (float)shown}, GUI_CYAN);
}
