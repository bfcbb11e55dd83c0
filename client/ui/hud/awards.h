/* The awards of a round, and the tally of the evening's wins. Both go by the scene's report. */
#ifndef CLIENT_UI_HUD_AWARDS_H
#define CLIENT_UI_HUD_AWARDS_H

#include "client/ui/hud/context.h"

typedef struct award_text {
    const char *title, *icon;
    /* What was done, once and then more often. In the second, # stands for how often. */
    const char *once, *often;
} award_text;

extern const award_text award_texts[STAT_COUNT];

int awards_count(const scene *scene);
/* They arrive one after another from `shown_at`, in a grid of so many columns. */
void awards_draw(const hud_context *hud, rect room, int columns, double shown_at);

/* Returns the height that the tally would like, which is 0 if it has nobody in it. */
float awards_tally_height(const scene *scene);
void awards_draw_tally(const hud_context *hud, rect plate);
/* Draws the same on one line. */
void awards_draw_tally_strip(const hud_context *hud, rect strip);

#endif
