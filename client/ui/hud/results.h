/* The screen after a round. Its pages are the scores, the awards where the screen is too small to
 * show them beside those, and the vote. They turn by themselves until the player turns one. */
#ifndef CLIENT_UI_HUD_RESULTS_H
#define CLIENT_UI_HUD_RESULTS_H

#include "client/ui/hud/context.h"
#include "client/ui/hud/verdict.h"

typedef enum results_page {
    RESULTS_SCORES,
    RESULTS_AWARDS,
    RESULTS_VOTE,
    RESULTS_PAGE_COUNT
} results_page;

/* All zero is not showing. */
typedef struct results_screen {
    bool shows, is_turned_by_hand, has_called_to_vote;
    double shown_at, turned_at;
    results_page page;
    int focus;          /* This card would be chosen by a press. They are numbered from 1. */
    point pointer;      /* The mouse moves the focus only when it has moved from here. */
    const char *remark; /* It says why the round does not count, unless it is NULL. */
} results_screen;

/* What a press comes to. */
typedef struct results_choice {
    bool is_taken; /* It was for the results, and so is for nothing else. */
    bool opens_wheel;
    int card; /* The player votes for this one, unless it is 0. */
} results_choice;

void results_update(results_screen *self, const hud_context *hud);
results_choice results_press(results_screen *self, const hud_context *hud, key pressed);
/* This is for a click or a tap. */
results_choice results_point(results_screen *self, const hud_context *hud, point at);

/* Returns how high the chat may reach. */
float results_draw(const results_screen *self, const hud_context *hud, placing earned);
/* Returns the chat's room on a compact screen. */
rect results_chat_room(const gui_context *gui);

/* Says where the cards are. */
rect results_body(const gui_context *gui, results_page page);

#endif
