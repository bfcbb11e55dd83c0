/* A card that shows a chassis: its picture, ratings, shots and best action. All of it comes from
 * chassis_defs and the rules. */
#ifndef CLIENT_UI_GUI_CHASSIS_CARD_H
#define CLIENT_UI_GUI_CHASSIS_CARD_H

#include "client/ui/gui/gui.h"
#include "common/game/chassis.h"

typedef enum card_detail {
    CARD_NAME,    /* It has only the picture and the name. */
    CARD_RATINGS, /* It adds the ratings, and names the gun and the best action. */
    CARD_WORDS,   /* It describes the shots and the best action. */
    CARD_FULL     /* It adds the summary, and a larger picture. */
} card_detail;

typedef struct chassis_card {
    chassis_id chassis;
    const rules *rules;
    card_detail detail;
    colour paint;
    bool chosen, focused;
} chassis_card;

/* Equal cards, one for each chassis, that go across and then down. */
typedef struct card_grid {
    rect area;
    int columns;
    card_detail detail;
} card_grid;

/* Fits cards with as much detail as there is room for, up to `most`, at the top of `room`. */
card_grid card_grid_fit(const gui_context *gui, const rules *rules, rect room, card_detail most);
rect card_grid_cell(const card_grid *grid, chassis_id chassis);
void chassis_card_draw(const gui_context *gui, rect area, const chassis_card *card);

#endif
