/* The words and the podium that tell the viewer of a round's outcome. */
#ifndef CLIENT_UI_HUD_VERDICT_H
#define CLIENT_UI_HUD_VERDICT_H

#include "client/scene/scene.h"

typedef struct verdict_text {
    char title[32], detail[128];
} verdict_text;

/* How a player did with its one life. It is kept while the player is sidelined, and so told nothing
 * of itself. All zero is that of one who has not played. */
typedef struct placing {
    int rank, players;
} placing;

void placing_update(placing *self, const scene *scene);

verdict_text verdict_describe(const scene *scene, placing earned);

enum { PODIUM_PLACES = 3 };

/* Writes who stands on the podium, from first place down, and returns how many do. They are the
 * winning team's best, or the winning player and the best of the rest, or the best of those who
 * lost together. After a draw, or a round with nothing to win, there is no podium. */
int verdict_podium(const snapshot_head *head, standing podium[PODIUM_PLACES]);

#endif
