/* The three cards from which the player chooses a module.
 *
 * They appear under hands that are still fighting. So nothing picks one until they have shown for a
 * moment, and a click or a tap must follow a moment with none. */
#ifndef CLIENT_UI_HUD_MODULE_PICKER_H
#define CLIENT_UI_HUD_MODULE_PICKER_H

#include "client/ui/hud/context.h"

/* All zero is hidden. */
typedef struct module_picker {
    bool shows;
    module_offer offer;
    int32_t chosen; /* The player's input carries this as its `module`, until the offer changes. */
    double shown_at, pressed_at, counted_at;
    rect cards[OFFER_CARDS];
    const finger *finger; /* It came down on a card, and may yet pick it. */
} module_picker;

/* `allowed` is false while a program steers, or something else has the screen. */
void module_picker_update(module_picker *self, const hud_context *hud, bool allowed);
/* Returns whether the key is the cards', and so should do nothing else. */
bool module_picker_press(module_picker *self, key pressed, point pointer, double now);
/* A finger picks a card as it lifts. */
void module_picker_touch(module_picker *self, const finger *finger, finger_phase phase, double now);
void module_picker_draw(const module_picker *self, const hud_context *hud);

#endif
