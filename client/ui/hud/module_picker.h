/* The three cards from which the player chooses a module. */
#ifndef CLIENT_UI_HUD_MODULE_PICKER_H
#define CLIENT_UI_HUD_MODULE_PICKER_H

#include "client/ui/hud/context.h"
#include "client/ui/input/press_guard.h"

/* All zero is hidden. */
typedef struct module_picker {
    bool shows;
    module_offer offer;
    int32_t chosen; /* The player's input carries this as its `module`, until the offer changes. */
    press_guard guard;
    double counted_at;
    rect cards[OFFER_CARDS];
} module_picker;

/* `allowed` is false while a program steers, or something else has the screen. */
void module_picker_update(module_picker *self, const hud_context *hud, bool allowed);
/* Returns whether the key is the cards', and so should do nothing else. */
bool module_picker_press(module_picker *self, key pressed, point pointer, double now);
/* A finger picks a card as it lifts. */
void module_picker_touch(module_picker *self, const finger *finger, finger_phase phase, double now);
void module_picker_draw(const module_picker *self, const hud_context *hud);

#endif
