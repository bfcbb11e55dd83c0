#include "client/ui/input/text_field.h"

#include "common/base/text.h"

static const char wheel[] = "abcdefghijklmnopqrstuvwxyz .:-0123456789";

void text_field_type(char *text, size_t capacity, const char *typed) {
    size_t used = strlen(text);
    if (strcmp(typed, " ") == 0) /* Cleaning would trim it. */
        SDL_strlcat(text, typed, capacity);
    else
        text_clean(text + used, capacity - used, typed);
}

static void erase(char *text) {
    const char *last = text;
    for (const char *next = text; *next; text_next(&next))
        last = next;
    text[last - text] = '\0';
}

static void turn_last(char *text, size_t capacity, int step) {
    int count = (int)sizeof wheel - 1;
    const char *found = *text ? strchr(wheel, text[strlen(text) - 1]) : NULL;
    char turned[] = {wheel[found ? (found - wheel + step + count) % count : 0], '\0'};
    erase(text);
    text_field_type(text, capacity, turned);
}

static void paste(char *text, size_t capacity) {
    char *copied = SDL_GetClipboardText();
    text_field_type(text, capacity, copied);
    SDL_free(copied);
}

field_result text_field_press(char *text, size_t capacity, key pressed) {
    switch (pressed) {
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case KEY_PAD_A: return FIELD_ENTERED;
    case SDL_SCANCODE_ESCAPE:
    case KEY_PAD_B: return FIELD_CANCELLED;
    case SDL_SCANCODE_BACKSPACE:
    case KEY_PAD_LEFT: erase(text); break;
    case KEY_PAD_RIGHT: text_field_type(text, capacity, "a"); break;
    case KEY_PAD_UP: turn_last(text, capacity, -1); break;
    case KEY_PAD_DOWN: turn_last(text, capacity, 1); break;
    default:
        if (pressed < KEY_MOUSE_LEFT && (SDL_GetModState() & KMOD_CTRL) &&
            SDL_GetKeyFromScancode((SDL_Scancode)pressed) == SDLK_v)
            paste(text, capacity);
    }
    return FIELD_EDITING;
}
