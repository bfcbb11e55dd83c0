#include "client/ui/input/key.h"

static const struct {
    const char *name, *label;
} others[KEY_COUNT - KEY_MOUSE_LEFT] = {
    {"Left Click", "LMB"},
    {"Middle Click", "MMB"},
    {"Right Click", "RMB"},
    {"Mouse 4", "M4"},
    {"Mouse 5", "M5"},
    {"Wheel Up", "Wheel up"},
    {"Wheel Down", "Wheel down"},
    {"", "A"},
    {"", "B"},
    {"", "X"},
    {"", "Y"},
    {"", "Back"},
    {"", "Guide"},
    {"", "Start"},
    {"", "LS"},
    {"", "RS"},
    {"", "LB"},
    {"", "RB"},
    {"", "D-up"},
    {"", "D-down"},
    {"", "D-left"},
    {"", "D-right"},
    {"", "LT"},
    {"", "RT"},
    {"", ""},
    {"", ""},
    {"", ""},
    {"", ""},
};

bool key_may_repeat(key which) {
    return which == SDL_SCANCODE_BACKSPACE || which == SDL_SCANCODE_DELETE ||
           which == SDL_SCANCODE_PAGEUP || which == SDL_SCANCODE_PAGEDOWN ||
           (which >= SDL_SCANCODE_RIGHT && which <= SDL_SCANCODE_UP) ||
           (which >= KEY_PAD_UP && which <= KEY_PAD_RIGHT) || which >= KEY_STICK_UP;
}

const char *key_name(key which) {
    if (which == KEY_NONE)
        return "none";
    return which < KEY_MOUSE_LEFT ? SDL_GetScancodeName((SDL_Scancode)which)
                                  : others[which - KEY_MOUSE_LEFT].name;
}

bool key_parse(const char *name, key *found, problem *why) {
    for (key each = KEY_NONE; *name && each < KEY_PAD_A; each++) {
        if (each != SDL_SCANCODE_ESCAPE && SDL_strcasecmp(name, key_name(each)) == 0) {
            *found = each;
            return true;
        }
    }
    return FAIL(
        why, "'%.40s' is not a key that can be bound, such as W, Left Shift, Right Click or none",
        name);
}

bool key_is_bindable(key which) {
    key found;
    problem why;
    return key_parse(key_name(which), &found, &why) && found == which;
}

const char *key_label(key which) {
    switch (which) {
    case KEY_NONE: return "–";
    case SDL_SCANCODE_RETURN: return "Enter";
    case SDL_SCANCODE_KP_ENTER: return "Pad Enter";
    case SDL_SCANCODE_UP: return "↑";
    case SDL_SCANCODE_DOWN: return "↓";
    case SDL_SCANCODE_LEFT: return "←";
    case SDL_SCANCODE_RIGHT: return "→";
    case SDL_SCANCODE_LCTRL: return "Ctrl";
    case SDL_SCANCODE_LSHIFT: return "Shift";
    case SDL_SCANCODE_RCTRL: return "R Ctrl";
    case SDL_SCANCODE_RSHIFT: return "R Shift";
    default: break;
    }
    if (which >= KEY_MOUSE_LEFT)
        return others[which - KEY_MOUSE_LEFT].label;
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)which));
    return *printed ? printed : key_name(which);
}

navigation key_navigation(key pressed) {
    switch (pressed) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
    case KEY_PAD_UP:
    case KEY_STICK_UP: return NAV_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
    case SDL_SCANCODE_TAB:
    case KEY_PAD_DOWN:
    case KEY_STICK_DOWN: return NAV_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A:
    case KEY_PAD_LEFT:
    case KEY_STICK_LEFT: return NAV_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D:
    case KEY_PAD_RIGHT:
    case KEY_STICK_RIGHT: return NAV_RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
    case KEY_PAD_A: return NAV_CHOOSE;
    case SDL_SCANCODE_ESCAPE:
    case KEY_MOUSE_BACK:
    case KEY_PAD_B: return NAV_BACK;
    default: return NAV_NONE;
    }
}
