#include "client/ui/frontend/control_names.h"

#include "common/base/text_format.h"

static label_part control(const char *name, const char *icon) {
    label_part part = {.is_control = true, .icon = icon};
    SDL_utf8strlcpy(part.words.text, name, sizeof part.words.text);
    return part;
}

static label_part name_walk(const frontend *frontend) {
    label_part part = control(devices_on_mouse(&frontend->devices) ? "" : "Left stick", NULL);
    for (command each = COMMAND_UP; each <= COMMAND_RIGHT && devices_on_mouse(&frontend->devices);
         each++)
        text_append(part.words.text, sizeof part.words.text, "%s%s", each == COMMAND_UP ? "" : " ",
                    frontend_key_label(frontend, each));
    return part;
}

static bool is_action(command command) {
    return command >= COMMAND_FOLLOW && command <= COMMAND_DRAIN;
}

static label_part name_on_touch(command command) {
    if (is_action(command))
        return control(commands[command].label, commands[command].name);
    switch (command) {
    case COMMAND_FIRE: return control("Right stick", NULL);
    case COMMAND_CHARGE: return control("Charge", "charged");
    case COMMAND_DASH: return control("Dash", "dash");
    case COMMAND_SWING: return control("Swing", NULL);
    default: return control(commands[command].label, NULL);
    }
}

/* The classic keys charge by holding fire, and aim an action with one press and cast it with the
 * next. */
static label_part name_command(const frontend *frontend, command command) {
    if (frontend->devices.on_touch)
        return name_on_touch(command);
    bool is_classic = frontend_is_classic(frontend);
    const bindings *keys = frontend_keys(frontend);
    if (is_classic && command == COMMAND_CHARGE && !bindings_shown(keys, command, false))
        command = COMMAND_FIRE;
    label_part part = control(frontend_key_label(frontend, command), NULL);
    if (is_classic && is_action(command))
        SDL_strlcat(part.words.text, " twice", sizeof part.words.text);
    return part;
}

static bool name_control(const frontend *frontend, const char *name, label_part *part) {
    const devices *devices = &frontend->devices;
    *part = (label_part){0};
    if (strcmp(name, "walk") == 0)
        *part = name_walk(frontend);
    else if (strcmp(name, "aim") == 0)
        *part = control(devices_on_mouse(devices) ? "Mouse" : "Right stick", NULL);
    else if (strcmp(name, "menu") == 0)
        *part = control(devices->on_touch ? "Menu" : devices->on_pad ? "Start" : "Esc", NULL);
    for (command each = 0; each < COMMAND_COUNT; each++)
        if (strcmp(name, commands[each].name) == 0)
            *part = name_command(frontend, each);
    return part->is_control;
}

bool control_names_next(const frontend *frontend, const char **label, label_part *part) {
    const char *text = *label;
    if (!*text)
        return false;
    size_t length = strcspn(text, "}");
    short_text name;
    text_format(name.text, sizeof name.text, "%.*s", (int)length, text);
    if (*text == '{' && text[length] && name_control(frontend, name.text + 1, part)) {
        *label += length + 1;
        return true;
    }
    length = 1 + strcspn(text + 1, "{");
    *part = (label_part){0};
    text_format(part->words.text, sizeof part->words.text, "%.*s", (int)length, text);
    *label += length;
    return true;
}

long_text control_names_fill(const frontend *frontend, const char *label) {
    long_text filled = {""};
    for (label_part part; control_names_next(frontend, &label, &part);) {
        size_t used = strlen(filled.text);
        long_text piece;
        text_format(piece.text, sizeof piece.text, part.is_control ? "[%s]" : "%s",
                    part.words.text);
        SDL_utf8strlcpy(filled.text + used, piece.text, sizeof filled.text - used);
    }
    return filled;
}
