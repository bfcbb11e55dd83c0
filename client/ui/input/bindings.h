/* What a player can ask for, and which keys ask for it. */
#ifndef CLIENT_UI_INPUT_BINDINGS_H
#define CLIENT_UI_INPUT_BINDINGS_H

#include "client/ui/input/key.h"

typedef enum command {
    COMMAND_UP,
    COMMAND_LEFT,
    COMMAND_DOWN,
    COMMAND_RIGHT,
    COMMAND_GOTO,
    COMMAND_FIRE,
    COMMAND_CHARGE,
    COMMAND_DASH,
    COMMAND_SWING,
    COMMAND_FOLLOW, /* The five actions follow, in the order of action_id. */
    COMMAND_STUN,
    COMMAND_SLOW,
    COMMAND_KILL,
    COMMAND_DRAIN,
    COMMAND_STOP,
    COMMAND_CHASSIS,
    COMMAND_PAUSE,
    COMMAND_SCORES,
    COMMAND_CHAT,
    COMMAND_TEAM_CHAT,
    COMMAND_PING,
    COMMAND_VOTE_YES,
    COMMAND_VOTE_NO,
    COMMAND_NEXT,
    COMMAND_PREVIOUS,
    COMMAND_CAMERA,
    COMMAND_WHOLE_MAP,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_BROADCAST,
    COMMAND_INTENTS,
    COMMAND_ROLE,
    COMMAND_OVERLAY,
    COMMAND_FULL_SCREEN,
    COMMAND_RECORD,
    COMMAND_COUNT
} command;

typedef enum preset { PRESET_MODERN, PRESET_CLASSIC, PRESET_COUNT } preset;
enum { KEYS_PER_COMMAND = 2 };

typedef struct command_info {
    const char *name, *label;
    key defaults[PRESET_COUNT][KEYS_PER_COMMAND];
    key pad; /* It is the same in every preset, and cannot be rebound. */
} command_info;

extern const command_info commands[COMMAND_COUNT];
extern const char *const preset_names[PRESET_COUNT];

typedef struct bindings {
    key keys[COMMAND_COUNT][KEYS_PER_COMMAND];
} bindings;

bindings bindings_default(preset which);
bool bindings_match(const bindings *bindings, command command, key pressed);

/* A key does one thing only: a command that had `chosen` gets the key that it replaces. */
void bindings_assign(bindings *bindings, command command, int slot, key chosen);

/* Binds a key that does nothing yet, if the command has no key. */
void bindings_give_spare(bindings *bindings, command command);

/* Returns the key to show for a command. */
key bindings_shown(const bindings *bindings, command command, bool on_pad);

#endif
