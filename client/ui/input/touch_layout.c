#include "client/ui/input/touch_layout.h"

#include <SDL.h>

enum { STICK = 104, LARGE = 60, SMALL = 48, ACTION_PITCH = 50, WORD = 76, CAMERA_WIDTH = 132 };

/* A larger screen is held further from its corners. */
static point stick_home(point size, touch_control stick) {
    float side = SDL_clamp(size.x * 0.115F, 76, 130), foot = SDL_clamp(size.y * 0.22F, 72, 130);
    if (is_portrait(size))
        foot = SDL_clamp(size.y - 600, 72, 120);
    return (point){stick == TOUCH_WALK ? side : size.x - side, size.y - foot};
}

static rect beside_aim(point size, point offset, float diameter) {
    return rect_around(point_add(stick_home(size, TOUCH_AIM), offset), diameter, diameter);
}

/* The actions are in a row between the thumbs, or above them where the screen is too narrow. */
static rect action_area(point size, int action) {
    point aim = stick_home(size, TOUCH_AIM);
    point middle = is_portrait(size) ? (point){size.x / 2, aim.y - 150}
                                     : (point){aim.x - 160 - 2 * ACTION_PITCH,
                                               size.y - TOUCH_MARGIN - 2 - SMALL / 2.0F};
    middle.x += (float)(action - 2) * (is_portrait(size) ? ACTION_PITCH + 12 : ACTION_PITCH);
    return rect_around(middle, SMALL, SMALL);
}

rect touch_layout_area(point size, touch_control control) {
    float right = size.x - TOUCH_MARGIN, foot = size.y - TOUCH_MARGIN - FINGER;
    /* A browser's own field covers the top row while the chat is open. */
    float second_row = 2 * TOUCH_MARGIN + FINGER + 4;
    switch (control) {
    case TOUCH_WALK:
    case TOUCH_AIM: return rect_around(stick_home(size, control), STICK, STICK);
    case TOUCH_CHARGE: return beside_aim(size, (point){-84, -60}, LARGE);
    case TOUCH_DASH: return beside_aim(size, (point){-100, 18}, LARGE);
    case TOUCH_SWING: return beside_aim(size, (point){-10, -94}, SMALL);
    case TOUCH_MENU:
    case TOUCH_CHAT:
    case TOUCH_SCORES: {
        static const float places[] = {1, 3, 2};
        return (rect){right - FINGER * places[control - TOUCH_MENU], TOUCH_MARGIN, FINGER, FINGER};
    }
    case TOUCH_PING:
        return is_portrait(size)
                   ? rect_around(point_add(stick_home(size, TOUCH_WALK), (point){10, -94}), FINGER,
                                 FINGER)
                   : rect_grown(action_area(size, -1), (FINGER - SMALL) / 2.0F);
    case TOUCH_RECORD: return (rect){TOUCH_MARGIN, TOUCH_MARGIN, 110, FINGER};
    case TOUCH_PREVIOUS: return (rect){right - CAMERA_WIDTH - 2 * FINGER, foot, FINGER, FINGER};
    case TOUCH_NEXT: return (rect){right - CAMERA_WIDTH - FINGER, foot, FINGER, FINGER};
    case TOUCH_CAMERA: return (rect){right - CAMERA_WIDTH, foot, CAMERA_WIDTH, FINGER};
    case TOUCH_AUDIENCE:
        return (rect){right - FINGER - 2 * WORD - 20, second_row, WORD + 20, FINGER};
    case TOUCH_SEND: return (rect){right - FINGER - WORD, second_row, WORD, FINGER};
    case TOUCH_CLOSE: return (rect){right - FINGER, second_row, FINGER, FINGER};
    default: return action_area(size, (int)control - TOUCH_ACTION);
    }
}

rect touch_layout_stick_zone(point size, touch_control stick) {
    float top = TOUCH_MARGIN + FINGER;
    return (rect){stick == TOUCH_WALK ? 0 : size.x / 2, top, size.x / 2, size.y - top};
}
