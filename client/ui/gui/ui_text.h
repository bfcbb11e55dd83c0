/* Names and descriptions of the game's things, and the formatting of numbers, for the player to
 * read. */
#ifndef CLIENT_UI_GUI_UI_TEXT_H
#define CLIENT_UI_GUI_UI_TEXT_H

#include "client/render/gl/canvas.h"
#include "client/scene/scene.h"
#include "common/game/mode_info.h"

typedef struct description {
    const char *title, *text;
} description;

extern const description action_descriptions[ACTION_COUNT];
/* These name what a robot died of. */
extern const char *const cause_titles[CAUSE_COUNT];
extern const description pickup_descriptions[PICKUP_TYPE_COUNT];
/* The colour is paler than the pickup's light, to be read on a dark panel. */
colour ui_text_pickup_colour(int32_t type);
/* A mode's colour follows from its title, so it is the same in the menu and in every vote. */
colour ui_text_mode_colour(const char *title);

/* Neither of these is ever empty, whatever the server has sent. */
const char *ui_text_player_name(const scene *scene, entity_id id);
const char *ui_text_mode_title(const mode_info *mode);

typedef struct short_text {
    char text[64];
} short_text;

/* These change the case of English letters only. */
short_text ui_text_capitalised(const char *text);
short_text ui_text_upper_case(const char *text);
/* These give text such as "12,500", "3rd" and "7:05". */
short_text ui_text_number(int number);
short_text ui_text_ordinal(int number);
short_text ui_text_clock(int seconds);
short_text ui_text_squad(int32_t team);
/* Gives a counter's value as its look asks. */
short_text ui_text_counter(piece_look look, int value);

typedef struct long_text {
    char text[256];
} long_text;

/* Gives text such as "Foundry vents in 12 s". */
long_text ui_text_hazard(const scene *scene, const scene_entity *hazard);

#endif
