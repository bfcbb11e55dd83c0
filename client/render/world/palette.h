/* What each colour means. Hostile fire is warm, and friendly fire cool. */
#ifndef CLIENT_RENDER_WORLD_PALETTE_H
#define CLIENT_RENDER_WORLD_PALETTE_H
#include "client/render/gl/colour.h"
#include "client/scene/scene.h"

#define COOL ((colour){0.25F, 0.7F, 1, 1})
#define WARM ((colour){1, 0.42F, 0.12F, 1})
#define DANGER ((colour){1, 0.16F, 0.2F, 1})
#define EMBER ((colour){1, 0.72F, 0.3F, 1})
#define ICE ((colour){0.55F, 0.88F, 1, 1})
#define MENDING ((colour){0.4F, 1, 0.6F, 1})
#define ALARM ((colour){1, 0.62F, 0.1F, 1})
#define VOID ((colour){0.72F, 0.36F, 1, 1})
#define UNCLAIMED ((colour){0.88F, 0.84F, 0.68F, 1})
#define SHADE ((colour){0, 0, 0.02F, 1})

static inline colour palette_fire(bool hostile) {
    return hostile ? WARM : COOL;
}

/* Returns the state that a sheet of shots has for that side. */
static inline const char *palette_side(bool hostile) {
    return hostile ? "hostile" : "friendly";
}

colour palette_action(int32_t action);

/* A chassis's body is the sheet of its name. This one is tinted and drawn over it. */
const char *palette_paint_sheet(int32_t chassis);

/* An orb has the colour of the pickup that gives it. */
colour palette_pickup(int32_t type);

colour palette_paint(int32_t paint);
colour palette_second_paint(int32_t paint);

/* Whether the team has rivals among the players, who must be told from it by colour. */
bool palette_shows_side(const scene *scene, int32_t team);

/* A character has its side's colour, or its own paint where there are no sides. The player's team
 * is always the blue one, as its fire is. */
colour palette_character(const scene *scene, entity_id id, int32_t team);

/* A piece has its team's colour, or a pale one if it has none. */
colour palette_piece(const scene *scene, int32_t team);
/* Does the same by piece_shown_team. Of the lobby's pads only the player's own is lit, since
 * whichever team it picks will be the blue one. */
colour palette_place(const scene *scene, const scene_entity *place);

/* Returns a state of the "marker" sheet. For a team of players the "footing" sheet has it too, and
 * anyone else gets a plain disc. */
const char *palette_team_shape(int32_t team);

#endif
