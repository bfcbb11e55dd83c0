/* What a finger does in the menus. A tap chooses when the finger lifts, because only then does a
 * browser allow full screen, its keyboard and its file picker. */
#ifndef CLIENT_UI_MENU_MENU_TOUCH_H
#define CLIENT_UI_MENU_MENU_TOUCH_H

#include "client/ui/menu/menu.h"

typedef enum menu_drag { MENU_DRAG_UNDECIDED, MENU_DRAG_SCROLL, MENU_DRAG_SLIDER } menu_drag;

/* All zero is untouched. */
typedef struct menu_touch {
    const finger
        *finger; /* Only this finger works the menu, and only on the page it came down on. */
    int page;
    menu_drag drag;
} menu_touch;

form_result menu_touch_handle(menu_touch *self, menu *menu, const finger *finger,
                              finger_phase phase);

#endif
