/* The all-rounder, whose figures are the rules themselves. */
#include "common/game/chassis.h"

const chassis_def ranger_chassis = {
    .summary = "Quick, and at home at any range.",
    .plain_text = "A fast blaster",
    .charged_text = "Pierces robots and orbs",
    .health = FIXED_ONE,
    .pace = FIXED_ONE,
    .reload = FIXED_ONE,
    .plain = {SHOT_BLASTER, FIXED_ONE, FIXED_ONE, FIXED_ONE, .count = 1},
    .charged = {SHOT_CHARGED, FIXED_ONE, FIXED_ONE, FIXED_ONE, .count = 1, .shove = FIXED(1.2)},
    .best_action = ACTION_KILL,
    .favourite_range = FIXED(7),
};
