/* What each part of the head-up display draws from. */
#ifndef CLIENT_UI_HUD_FRAME_H
#define CLIENT_UI_HUD_FRAME_H

#include "client/link/net_client.h"
#include "client/ui/shell.h"
#include "client/ui/words.h"

enum { HUD_MARGIN = 16, HUD_CORNER_WIDTH = 176, HUD_FOOT = 68 };
enum { SLOT = 48, SLOT_GAP = 6 };

typedef struct hud_frame {
    const pen *ink;
    const shell *home;
    const net_client *client; /* NULL in a replay. */
    const scene *scene;
    entity_id subject; /* One's own character, the one being watched, or 0. */
} hud_frame;

static inline hud_frame hud_with_pen(const hud_frame *hud, const pen *ink) {
    return (hud_frame){ink, hud->home, hud->client, hud->scene, hud->subject};
}

static inline const net_client_status *hud_link_status(const hud_frame *hud) {
    static const net_client_status none;
    return hud->client ? net_client_get_status(hud->client) : &none;
}

/* A point on the map, and the side of a cell, in the pen's units. */
point hud_place(const hud_frame *hud, point cells);
float hud_cell_size(const hud_frame *hud);

/* A character as it is now, to be named later. */
typedef struct hud_person {
    char name[NAME_SIZE];
    colour paint;
    int32_t team;
} hud_person;
hud_person hud_person_of(const hud_frame *hud, entity_id id);
const char *hud_name(const hud_frame *hud, entity_id id);
/* A character's paint, made light enough to read. */
colour hud_paint(const hud_frame *hud, entity_id id, int32_t side);
colour hud_health_colour(float share);

/* The frame of something that one carries or can do, and the key under it. */
void hud_slot(const pen *ink, rect slot, colour rim);
void hud_slot_key(const hud_frame *hud, rect slot, command command);

/* A command's key and what it does, from the left. Returns the width. */
float hud_hint(const hud_frame *hud, point at, command command, const char *text);

#endif
