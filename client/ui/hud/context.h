/* What each part of the head-up display draws from. */
#ifndef CLIENT_UI_HUD_CONTEXT_H
#define CLIENT_UI_HUD_CONTEXT_H

#include "client/link/net_client.h"
#include "client/render/world/palette.h"
#include "client/scene/scene_pieces.h"
#include "client/ui/frontend/frontend.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/hud/compact_layout.h"

enum { HUD_MARGIN = 16, HUD_CORNER_WIDTH = 176, HUD_FOOT = 68 };
enum { SLOT = 48, SLOT_GAP = 6 };

typedef struct hud_context {
    const gui_context *gui;
    const frontend *frontend;
    const net_client *client; /* It is NULL in a replay. */
    const scene *scene;
    entity_id subject; /* This is the player's character, the one being watched, or 0. */
} hud_context;

/* Points to the same context with another GUI, which lasts to the end of the block. */
#define HUD_WITH(hud, gui)                                                                         \
    (&(hud_context){(gui), (hud)->frontend, (hud)->client, (hud)->scene, (hud)->subject})

static inline const net_client_status *hud_link_status(const hud_context *hud) {
    static const net_client_status none;
    return hud->client ? net_client_get_status(hud->client) : &none;
}

static inline compact_layout hud_compact_layout(const hud_context *hud) {
    return compact_layout_of(hud->gui->size, hud->gui->view, hud->frontend->devices.on_touch);
}

/* Returns the character that the camera is on: the subject, or the ally that a fallen player
 * watches. It may be NULL. */
static inline const scene_entity *hud_focus(const hud_context *hud) {
    const scene_entity *watched = scene_watched(hud->scene);
    return watched ? watched : scene_locate(hud->scene, hud->subject);
}

/* These give a point on the map, and the side of a cell, in the GUI's units. */
point hud_to_screen(const hud_context *hud, point cells);
float hud_cell_size(const hud_context *hud);
/* Returns whether a mark for something at a point of the screen may be drawn. Beside a letterboxed
 * view it would show what other players cannot see. */
static inline bool hud_is_in_view(const hud_context *hud, point at) {
    return !hud->gui->compact || rect_contains(hud->gui->view, at);
}

/* This copy of a character's name and colour can still be shown after the character has gone. */
typedef struct hud_character {
    char name[NAME_SIZE];
    colour paint;
    int32_t team;
    bool has_shape;   /* Its team is one of several. */
    bool has_chassis; /* It is not known of one who is neither in view nor among the leaders. */
    int32_t chassis;
} hud_character;
hud_character hud_character_of(const hud_context *hud, entity_id id);
/* The team is for one who is too far off for the scene to have it. */
hud_character hud_character_in(const hud_context *hud, entity_id id, int32_t team);
const char *hud_name(const hud_context *hud, entity_id id);
/* Returns a character's colour, made light enough to read. */
colour hud_colour(const hud_context *hud, entity_id id, int32_t team);
/* Does the same for the team of a piece, which may be TEAM_NONE. */
colour hud_team_colour(const hud_context *hud, int32_t team);
colour hud_place_colour(const hud_context *hud, const scene_entity *place);

colour hud_health_colour(float share);

/* Returns a context for drawing over `area`, which fades as a robot or an enemy goes behind it. */
gui_context hud_faded_over(const hud_context *hud, rect area);
/* Does the same for one entity alone, or with an id of 0 for none. */
gui_context hud_faded_for(const hud_context *hud, rect area, entity_id id);
/* Draws a gui_notice that fades while a robot is behind it. */
rect hud_notice(const hud_context *hud, rect room, const char *title, colour tint,
                const char *detail);
/* Does the same for one that must be read, which hardly fades. */
rect hud_urgent_notice(const hud_context *hud, rect room, const char *title, colour tint,
                       const char *detail);
static inline void hud_tag(const gui_context *gui, point at, colour plate, const char *text) {
    gui_tag(gui, at, bold(13, GUI_WHITE, ALIGN_CENTRE), plate, text);
}

/* These draw the frame of an item or an ability, and the key under it. */
void hud_slot(const gui_context *gui, rect slot, colour rim);
void hud_slot_key(const hud_context *hud, rect slot, command command);

/* Draws a command's key and what it does, from the left, and returns the width. */
float hud_hint(const hud_context *hud, point at, command command, const char *text);

#endif
