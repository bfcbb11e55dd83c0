/* What the subject died of, who did it, and how much health the killer had left. */
#ifndef CLIENT_UI_HUD_DEATH_CARD_H
#define CLIENT_UI_HUD_DEATH_CARD_H

#include "client/ui/hud/context.h"

/* All zero knows of no death. */
typedef struct death_card {
    entity_id victim;
    entity_id killer_id; /* It is 0 unless another robot did it. */
    hud_character killer;
    cause cause;
    entity_id actor;       /* It may be an enemy, or the victim. */
    int32_t killer_health; /* It is 0 if the killer was dead too. */
} death_card;

void death_card_update(death_card *self, const hud_context *hud);
/* Call it while the subject is dead. It draws downwards from the top of `room`, and returns what
 * it covers. */
rect death_card_draw(const death_card *self, const hud_context *hud, rect room);

#endif
