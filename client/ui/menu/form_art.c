#include "client/ui/menu/form_art.h"

#include "client/ui/words.h"

static text_style on_gold(float size, text_align align) {
    return (text_style){size, INK_NIGHT, align, .bold = true};
}

void form_draw_buttons(const form *form, const pen *ink, double opened_at, double focused_at) {
    for (int i = form->first; i < form->first + form->shown; i++) {
        float arrived = pen_ease(ink, opened_at + 0.04 * i, 0.35);
        pen arriving = pen_faded(ink, arrived);
        rect area = rect_grown(form_row_area(form, i), -3);
        area.x -= 40 * (1 - arrived);
        point at = {area.x + 24, rect_centre(area).y};
        text_style style = bold(26, INK_WHITE, ALIGN_LEFT);
        if (i == form->focus) {
            float grown = pen_ease(ink, focused_at, 0.18);
            area.width *= lerp(0.85F, 1, grown);
            at.x += 12 * grown;
            style = on_gold(26, ALIGN_LEFT);
            pen_panel(&arriving, "fill", area, INK_GOLD);
            pen_marker(&arriving, "arrow", (point){area.x + area.width - 28, at.y}, 20, 0,
                       INK_NIGHT);
        }
        pen_text(&arriving, at, style, "%s", words_in_capitals(form->rows[i].label).text);
    }
}

static void draw_choice(const pen *ink, rect area, const form_row *row, colour accent) {
    point middle = rect_centre(area);
    phrase said =
        row->choices ? words_capitalised(row->choices[*row->value]) : words_number(*row->value);
    pen_marker(ink, "arrow", (point){area.x + 10, middle.y}, 15, TURN / 2, accent);
    pen_marker(ink, "arrow", (point){area.x + area.width - 10, middle.y}, 15, 0, accent);
    pen_text_within(ink, middle, bold(TEXT_BODY, INK_WHITE, ALIGN_CENTRE), area.width - 50,
                    said.text);
}

static void draw_switch(const pen *ink, rect area, bool on) {
    for (int half = 0; half < 2; half++) {
        rect side = {area.x + (float)half * (area.width / 2 + 2), rect_centre(area).y - 11,
                     area.width / 2 - 2, 22};
        bool lit = half == on;
        pen_panel(ink, "fill", side,
                  !lit ? colour_faded(INK_FAINT, 0.25F)
                  : on ? INK_CYAN
                       : INK_FAINT);
        pen_text(ink, rect_centre(side),
                 !lit ? plain(TEXT_SMALL, colour_faded(INK_DIM, 0.6F), ALIGN_CENTRE)
                 : on ? on_gold(TEXT_SMALL, ALIGN_CENTRE)
                      : bold(TEXT_SMALL, INK_WHITE, ALIGN_CENTRE),
                 "%s", half ? "ON" : "OFF");
    }
}

static void draw_slider(const pen *ink, rect area, int percent, bool focused) {
    float y = rect_centre(area).y, share = (float)percent / 100;
    pen_bar(ink, rect_around(rect_centre(area), area.width, 5), share, INK_CYAN);
    pen_panel(ink, "fill", rect_around((point){area.x + area.width * share, y}, 10, 20),
              focused ? INK_GOLD : INK_WHITE);
    pen_text(ink, (point){area.x + area.width + 52, y}, bold(TEXT_BODY, INK_WHITE, ALIGN_RIGHT),
             "%d", percent);
}

static void draw_well(const pen *ink, rect area, colour edge_tint) {
    pen_panel(ink, "fill", area, colour_faded(INK_NIGHT, 0.8F));
    pen_panel(ink, "frame", area, edge_tint);
}

/* `draft` is NULL unless the row is being typed in. */
static void draw_text(const pen *ink, rect area, const form_row *row, const text_field *draft) {
    area = rect_around(rect_centre(area), area.width, 28);
    point at = {area.x + 12, rect_centre(area).y};
    bool is_empty = draft ? !*draft->text && !*draft->composition : !*row->text;
    text_style style = plain(TEXT_BODY, INK_WHITE, ALIGN_LEFT);
    draw_well(ink, area, draft ? INK_GOLD : INK_FAINT);
    if (is_empty && row->placeholder)
        pen_text_within(ink, (point){at.x + 6, at.y},
                        plain(TEXT_BODY, colour_faded(INK_DIM, 0.5F), ALIGN_LEFT), area.width - 30,
                        row->placeholder);
    text_field shown = draft ? *draft : text_field_create(row->text, row->capacity);
    if (row->secret)
        shown = text_field_masked(&shown);
    if (draft)
        pen_field(ink, at, style, area.width - 24, &shown);
    else
        pen_text_within(ink, at, style, area.width - 24, shown.text);
}

static void draw_keys(const pen *ink, rect area, const form *form, int index) {
    const form_row *row = &form->rows[index];
    for (int slot = 0; slot < KEYS_PER_COMMAND; slot++) {
        rect well = {area.x + (float)slot * (area.width / 2 + 3), rect_centre(area).y - 13,
                     area.width / 2 - 3, 26};
        bool focused = index == form->focus && slot == form->slot;
        bool waiting = focused && form->state == FORM_CAPTURING;
        key bound = row->keys->keys[row->command][slot];
        draw_well(ink, well, focused ? INK_GOLD : colour_faded(INK_FAINT, 0.6F));
        pen_text_within(ink, rect_centre(well),
                        bold(TEXT_SMALL,
                             waiting ? INK_GOLD
                             : bound ? INK_WHITE
                                     : INK_FAINT,
                             ALIGN_CENTRE),
                        well.width - 12, waiting ? "Press a key" : key_label(bound));
    }
}

static void draw_control(const form *form, const pen *ink, int index) {
    const form_row *row = &form->rows[index];
    rect area = form_control_area(form, index);
    bool focused = index == form->focus && !form->resting;
    switch (row->kind) {
    case ROW_CHOICE: draw_choice(ink, area, row, focused ? INK_GOLD : INK_FAINT); break;
    case ROW_SWITCH: draw_switch(ink, area, *row->value); break;
    case ROW_SLIDER: draw_slider(ink, area, *row->value, focused); break;
    case ROW_KEYS: draw_keys(ink, area, form, index); break;
    case ROW_TEXT:
        draw_text(ink, area, row, focused && form->state == FORM_TYPING ? &form->draft : NULL);
        break;
    case ROW_BUTTON:
        pen_text_within(ink, rect_centre(area), bold(TEXT_BODY, INK_WHITE, ALIGN_CENTRE),
                        area.width - 50, row->value_text);
        pen_marker(ink, "arrow", (point){area.x + area.width - 10, rect_centre(area).y}, 15, 0,
                   focused ? INK_GOLD : INK_FAINT);
        break;
    }
}

static void draw_button(const pen *ink, rect area, const form_row *row, bool focused) {
    colour tint = row->prominent ? INK_GOLD : INK_DIM;
    area = (rect){area.x, area.y + 5, area.width, area.height - 6};
    pen_panel(ink, "fill", area, focused ? INK_GOLD : colour_faded(tint, 0.13F));
    if (row->prominent)
        pen_panel(ink, "frame", area, INK_GOLD);
    pen_text(ink, rect_centre(area),
             focused ? on_gold(TEXT_BODY, ALIGN_CENTRE) : bold(TEXT_BODY, tint, ALIGN_CENTRE), "%s",
             words_in_capitals(row->label).text);
}

static void draw_row(const form *form, const pen *ink, int index) {
    const form_row *row = &form->rows[index];
    rect area = form_row_area(form, index);
    bool focused = index == form->focus && !form->resting;
    if (row->kind == ROW_BUTTON && !row->value_text) {
        draw_button(ink, area, row, focused);
        return;
    }
    if (focused) {
        pen_fill(ink, area, colour_faded(INK_CYAN, 0.12F));
        pen_fill(ink, (rect){area.x, area.y, 3, area.height}, INK_GOLD);
    }
    colour tint = focused ? INK_GOLD : INK_DIM;
    pen_text_within(ink, (point){area.x + 16, rect_centre(area).y},
                    bold(TEXT_BODY, tint, ALIGN_LEFT),
                    area.width * (row->value_text ? 0.6F : 0.45F), row->label);
    draw_control(form, ink, index);
}

void form_draw_rows(const form *form, const pen *ink) {
    for (int i = form->first; i < form->first + form->shown; i++) {
        const int *needs = form->rows[i].needs;
        pen row_ink = pen_faded(ink, needs && !*needs && i != form->focus ? 0.4F : 1);
        draw_row(form, &row_ink, i);
    }
    if (form->shown == form->count)
        return;
    rect track = {form->area.x + form->area.width + 6, form->area.y, 4, form->area.height};
    float each = track.height / (float)form->count;
    pen_fill(ink, track, colour_faded(INK_FAINT, 0.5F));
    pen_fill(ink,
             (rect){track.x, track.y + each * (float)form->first, 4, each * (float)form->shown},
             INK_CYAN);
}
