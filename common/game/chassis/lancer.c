/* Frail. It punishes open ground, but its line gives everyone time to step aside. */
#include "common/game/chassis.h"

const chassis_def lancer_chassis = {
    .summary = "Frail, and deadly across open ground.",
    .plain_text = "A long, piercing lance, after a warning line",
    .charged_text = "Wider, and much harder",
    .health = FIXED(0.9),
    .pace = FIXED(1.05),
    .reload = FIXED(3),
    .aim_ticks = TICK_HZ * 35 / 100,
    .plain = {SHOT_LANCE, .damage = FIXED(3.9), .speed = FIXED(3), .range = FIXED(1.15),
              .count = 1},
    .charged = {SHOT_LANCE, .damage = FIXED(1.2), .speed = FIXED(2.8), .range = FIXED(1.15),
                .count = 1},
    .best_action = ACTION_SLOW,
    .favourite_range = FIXED(11),
};
