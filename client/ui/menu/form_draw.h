/* The ways that a form is drawn. */
#ifndef CLIENT_UI_MENU_FORM_DRAW_H
#define CLIENT_UI_MENU_FORM_DRAW_H

#include "client/ui/menu/form.h"

/* Draws large buttons with no panel, which slide in from the time `opened_at`. */
void form_draw_buttons(const form *form, const gui_context *gui, double opened_at,
                       double focused_at);
/* Draws buttons that are each on a plate, for a finger. */
void form_draw_plates(const form *form, const gui_context *gui, double opened_at);
/* Draws labels and their controls, for a panel. */
void form_draw_rows(const form *form, const gui_context *gui);

/* Draws the names of a page's parts, and makes them the form's tabs. */
void form_draw_tabs(form *form, const gui_context *gui, rect area, const char *const names[],
                    int count);

/* A list that is no form has these too. */
void form_draw_focus(const gui_context *gui, rect row);
void form_draw_scroll_bar(const gui_context *gui, rect rows, float first, int shown, int count);

#endif
