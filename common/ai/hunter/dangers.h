/* Keeping a hunter out of harm's way: shots, lances' lines, shells, flames, lit barrels and pits.
 */
#ifndef COMMON_AI_HUNTER_DANGERS_H
#define COMMON_AI_HUNTER_DANGERS_H

#include "common/ai/hunter/situation.h"

/* Whether the place is in no worse a hazard than the bot is already. */
bool dangers_allow_place(const situation *now, vec2 place);
bool dangers_allow_step(const situation *now, angle direction);
/* Whether a dash that way would end on something to stand on. */
bool dangers_allow_dash(const situation *now, angle direction);

/* Replaces the movement of `next`, if it would lead to harm and another would lead to less. */
void dangers_avoid(brain *self, const situation *now, input *next);

#endif
