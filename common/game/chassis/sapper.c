/* It denies ground and needs no line of sight, but its shells are slow, and marked as they fly. */
#include "common/game/chassis.h"

const chassis_def sapper_chassis = {
    .summary = "Denies ground, and mends allies.",
    .plain_text = "Shells that fly over cover, and break it",
    .charged_text = "Sets the floor on fire",
    .health = FIXED(1.1),
    .pace = FIXED(0.95),
    .reload = FIXED(3.5),
    .plain = {SHOT_SHELL, .damage = FIXED(3.1), .speed = FIXED(0.65), .range = FIXED(0.7),
              .count = 1},
    .charged = {SHOT_SHELL, .damage = FIXED(0.6), .speed = FIXED(0.52), .range = FIXED(0.7),
                .count = 1},
    .best_action = ACTION_DRAIN,
    .favourite_range = FIXED(7),
};
