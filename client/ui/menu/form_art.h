/* The two ways that a form is drawn. */
#ifndef CLIENT_UI_MENU_FORM_ART_H
#define CLIENT_UI_MENU_FORM_ART_H

#include "client/ui/menu/form.h"

/* Large buttons on nothing, which slide in from `opened_at`. */
void form_draw_buttons(const form *form, const pen *ink, double opened_at, double focused_at);
/* Labels and their controls, for a panel. */
void form_draw_rows(const form *form, const pen *ink);

#endif
