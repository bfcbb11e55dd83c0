/* The damage and the mending that the subject gives and takes. A burst adds up to one number. */
#ifndef CLIENT_UI_HUD_DAMAGE_NUMBERS_H
#define CLIENT_UI_HUD_DAMAGE_NUMBERS_H

#include "client/ui/hud/context.h"

enum { DAMAGE_NUMBERS_MAX = 8 };

typedef struct damage_number {
    entity_id subject;
    bool mends;
    int32_t amount;
    double at;   /* It last grew at this time. */
    point place; /* It follows its subject for as long as that is in view. */
} damage_number;

/* All zero has none. */
typedef struct damage_numbers {
    damage_number all[DAMAGE_NUMBERS_MAX];
} damage_numbers;

void damage_numbers_update(damage_numbers *self, const hud_context *hud);
void damage_numbers_draw(const damage_numbers *self, const hud_context *hud);

#endif
