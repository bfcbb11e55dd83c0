/* Shows and sounds pings and emotes: on the map, at the edge of the screen and on the minimap. */
#ifndef CLIENT_UI_HUD_CALLOUT_MARKS_H
#define CLIENT_UI_HUD_CALLOUT_MARKS_H

#include "client/ui/hud/chat.h"
#include "client/ui/hud/map_marks.h"

const char *callout_word(int32_t kind);
colour callout_colour(int32_t kind);

/* Call once for each update of the scene. An emote from out of sight goes in the chat. */
void callout_marks_announce(const hud_context *hud, chat *chat);
void callout_marks_draw(const hud_context *hud);
void callout_marks_draw_on_map(const hud_context *hud, const map_frame *plan);
/* Draws a character's emote at any point, if it has one, and returns whether it has. */
bool callout_marks_draw_emote_of(const hud_context *hud, entity_id id, point at, float size);

#endif
