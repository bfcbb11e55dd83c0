/* Where the sticks and buttons of a touch screen are. Lengths are the GUI's. */
#ifndef CLIENT_UI_INPUT_TOUCH_LAYOUT_H
#define CLIENT_UI_INPUT_TOUCH_LAYOUT_H

#include "client/scene/rect.h"
#include "common/game/content.h"

typedef enum touch_control {
    TOUCH_WALK,
    TOUCH_AIM,
    TOUCH_CHARGE,
    TOUCH_DASH,
    TOUCH_SWING,
    TOUCH_ACTION, /* The five actions start here, in the order of action_id. */
    TOUCH_MENU = TOUCH_ACTION + ACTION_COUNT, /* From here on, each acts when it is let go. */
    TOUCH_CHAT,
    TOUCH_SCORES,
    TOUCH_PING,
    TOUCH_RECORD,
    TOUCH_PREVIOUS,
    TOUCH_NEXT,
    TOUCH_CAMERA,
    TOUCH_AUDIENCE,
    TOUCH_SEND,
    TOUCH_CLOSE,
    TOUCH_COUNT
} touch_control;

enum { TOUCH_MARGIN = 6, FINGER = 44 /* Nothing that is tapped is smaller. */ };

/* Returns a control's place on a screen of a size. For a stick that is where it rests. */
rect touch_layout_area(point size, touch_control control);
/* Returns the part of the screen in which a finger takes a stick. */
rect touch_layout_stick_zone(point size, touch_control stick);

#endif
