#include "client/ui/input/text_field.h"

#include <assert.h>
#include <utf8proc.h>

#include "common/base/text.h"

static const char wheel[] = "abcdefghijklmnopqrstuvwxyz .:-#0123456789";

text_field text_field_create(const char *text, size_t capacity) {
    assert(capacity <= TEXT_FIELD_SIZE);
    text_field field = {.capacity = capacity};
    field.caret = SDL_utf8strlcpy(field.text, text, capacity);
    return field;
}

/* Returns where the character that starts at `from` ends. */
static size_t next_boundary(const char *text, size_t from) {
    const char *end = text + from;
    int32_t state = 0, last = text_next(&end);
    for (const char *after = end; *end; end = after) {
        int32_t next = text_next(&after);
        if (utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        last = next;
    }
    return (size_t)(end - text);
}

static size_t previous_boundary(const char *text, size_t from) {
    size_t start = 0;
    for (size_t end; (end = next_boundary(text, start)) < from;)
        start = end;
    return start;
}

static size_t add_bullets(char *masked, size_t capacity, const char *text, size_t size) {
    static const char bullet[] = "•";
    for (size_t at = 0; at < size && strlen(masked) + sizeof bullet <= capacity;
         at = next_boundary(text, at))
        SDL_strlcat(masked, bullet, capacity);
    return strlen(masked);
}

text_field text_field_masked(const text_field *field) {
    text_field masked = {.capacity = TEXT_FIELD_SIZE};
    const char *rest = field->text + field->caret;
    masked.caret = add_bullets(masked.text, TEXT_FIELD_SIZE, field->text, field->caret);
    add_bullets(masked.text, TEXT_FIELD_SIZE, rest, strlen(rest));
    add_bullets(masked.composition, COMPOSITION_SIZE, field->composition,
                strlen(field->composition));
    return masked;
}

static void erase(text_field *field, size_t from, size_t to) {
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

static void erase_previous(text_field *field) {
    erase(field, previous_boundary(field->text, field->caret), field->caret);
}

void text_field_type(text_field *field, const char *typed) {
    /* The brackets keep text_clean from trimming blanks that belong in the middle of the line. */
    char fenced[2 * TEXT_FIELD_SIZE], clean[sizeof fenced];
    SDL_snprintf(fenced, sizeof fenced, "[%.*s]", (int)sizeof fenced - 3, typed);
    text_clean(clean, sizeof clean, fenced);
    char *inside = clean + 1, *at = field->text + field->caret;
    inside[strlen(inside) - 1] = '\0';

    size_t room = field->capacity - 1 - strlen(field->text), size = 0;
    for (size_t end; inside[size] && (end = next_boundary(inside, size)) <= room;)
        size = end;
    memmove(at + size, at, strlen(at) + 1);
    memcpy(at, inside, size);
    field->caret += size;
}

static void turn_previous(text_field *field, int step) {
    int count = (int)sizeof wheel - 1;
    const char *found = field->caret ? strchr(wheel, field->text[field->caret - 1]) : NULL;
    char turned[] = {wheel[found ? (found - wheel + step + count) % count : 0], '\0'};
    erase_previous(field);
    text_field_type(field, turned);
}

/* Copied lines are joined by spaces, and the end of the last one is dropped. */
static void paste(text_field *field) {
    char *copied = SDL_GetClipboardText();
    for (char *gap = copied; (gap = strpbrk(gap, "\n\t"));) {
        size_t length = strspn(gap, "\r\n\t");
        *gap = gap[length] ? ' ' : '\0';
    }
    text_field_type(field, copied);
    SDL_free(copied);
}

/* It goes by the modifiers that were down with the key, because Ctrl may be up again before the
 * next frame. A layout with no Latin letters pastes by the key's position. */
static bool is_paste(SDL_Keysym pressed) {
    bool is_v = pressed.sym == SDLK_v || (pressed.sym > 0x7f && pressed.scancode == SDL_SCANCODE_V);
    return (is_v && pressed.mod & KMOD_CTRL) ||
           (pressed.scancode == SDL_SCANCODE_INSERT && pressed.mod & KMOD_SHIFT);
}

static void take_text(text_field *field, const char *typed) {
    size_t start = field->caret;
    text_field_type(field, typed);
    if (field->key_passed && strlen(typed) == 1) {
        field->typed_early += field->caret - start;
        field->caret = start;
    } else {
        field->caret += field->typed_early;
        field->typed_early = 0;
        *field->composition = '\0';
    }
}

void text_field_handle(text_field *field, const SDL_Event *event) {
    switch (event->type) {
    case SDL_TEXTINPUT: take_text(field, event->text.text); break;
    case SDL_TEXTEDITING: text_clean(field->composition, COMPOSITION_SIZE, event->edit.text); break;
    case SDL_TEXTEDITING_EXT:
        text_clean(field->composition, COMPOSITION_SIZE, event->editExt.text);
        break;
    case SDL_KEYDOWN:
        if (is_paste(event->key.keysym))
            paste(field);
        break;
    default: break;
    }
    field->key_passed = event->type == SDL_KEYDOWN && *field->composition;
}

static void edit(text_field *field, key pressed) {
    const char *text = field->text;
    field->caret += field->typed_early; /* The draft that the early key waited for was dropped. */
    field->typed_early = 0;
    switch (pressed) {
    case SDL_SCANCODE_LEFT: field->caret = previous_boundary(text, field->caret); break;
    case SDL_SCANCODE_RIGHT: field->caret = next_boundary(text, field->caret); break;
    case SDL_SCANCODE_HOME: field->caret = 0; break;
    case SDL_SCANCODE_END: field->caret = strlen(text); break;
    case SDL_SCANCODE_DELETE: erase(field, field->caret, next_boundary(text, field->caret)); break;
    case SDL_SCANCODE_BACKSPACE:
    case KEY_PAD_LEFT: erase_previous(field); break;
    case KEY_PAD_RIGHT: text_field_type(field, "a"); break;
    case KEY_PAD_UP: turn_previous(field, -1); break;
    case KEY_PAD_DOWN: turn_previous(field, 1); break;
    default: break;
    }
}

/* Enter takes a draft as it shows, and no other key moves the caret from under it. */
field_result text_field_press(text_field *field, key pressed) {
    switch (pressed) {
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case KEY_PAD_A:
        text_field_type(field, field->composition);
        *field->composition = '\0';
        return FIELD_ENTERED;
    case SDL_SCANCODE_ESCAPE:
    case KEY_PAD_B: return FIELD_CANCELLED;
    default:
        if (!*field->composition)
            edit(field, pressed);
        return FIELD_EDITING;
    }
}
