/* Slow and tough. It wins up close and beside a pit, and loses to whoever keeps away. */
#include "common/game/chassis.h"

const chassis_def bulwark_chassis = {
    .summary = "Slow and tough. Its dash shoves.",
    .plain_text = "A scatter gun, deadly up close",
    .charged_text = "A slug that shoves far",
    .health = FIXED(1.3),
    .pace = FIXED(0.8),
    .reload = FIXED(4),
    .plain = {SHOT_PELLET, .damage = FIXED(0.7), .speed = FIXED(1.1), .range = FIXED(0.45),
              .count = 6, .spread = DEGREES(4.5)},
    .charged = {SHOT_SLUG, .damage = FIXED(0.8), .speed = FIXED(0.85), .range = FIXED(0.7),
                .count = 1, .shove = FIXED(3)},
    .best_action = ACTION_STUN,
    .dash_shove = FIXED(2.3),
    .favourite_range = FIXED(2.5),
};
