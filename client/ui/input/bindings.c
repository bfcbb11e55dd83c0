#include "client/ui/input/bindings.h"

#include "common/base/memory.h"
#include "common/game/input.h"

_Static_assert(COMMAND_STOP - COMMAND_FOLLOW == ACTION_COUNT, "each action has a command");

const char *const preset_names[PRESET_COUNT] = {"modern", "classic"};

// clang-format off
#define K(name) SDL_SCANCODE_##name
const command_info commands[COMMAND_COUNT] = {
    /* name         label               modern                    classic                       gamepad */
    {"up",          "Walk up",         {{K(W), K(UP)},            {K(UP)}},                     KEY_NONE},
    {"left",        "Walk left",       {{K(A), K(LEFT)},          {K(LEFT)}},                   KEY_NONE},
    {"down",        "Walk down",       {{K(S), K(DOWN)},          {K(DOWN)}},                   KEY_NONE},
    {"right",       "Walk right",      {{K(D), K(RIGHT)},         {K(RIGHT)}},                  KEY_NONE},
    {"goto",        "Walk to a cell",  {{KEY_MOUSE_MIDDLE, K(G)}, {KEY_MOUSE_LEFT}},            KEY_PAD_RIGHT_STICK},
    {"fire",        "Fire",            {{KEY_MOUSE_LEFT},         {K(LCTRL), K(RCTRL)}},        KEY_PAD_RIGHT_TRIGGER},
    {"charge",      "Charge a shot",   {{KEY_MOUSE_RIGHT},        {KEY_NONE}},                  KEY_PAD_RIGHT_BUMPER},
    {"dash",        "Dash",            {{K(SPACE)},               {K(LSHIFT), K(RSHIFT)}},      KEY_PAD_LEFT_TRIGGER},
    {"swing",       "Swing, or throw", {{K(X)},                   {K(X)}},                      KEY_PAD_LEFT_BUMPER},
    {"follow",      "Follow",          {{K(1)},                   {K(F)}},                      KEY_PAD_LEFT},
    {"stun",        "Stun",            {{K(2)},                   {K(T)}},                      KEY_PAD_X},
    {"slow",        "Slow",            {{K(3)},                   {K(S)}},                      KEY_PAD_Y},
    {"kill",        "Kill",            {{K(4)},                   {K(K)}},                      KEY_PAD_B},
    {"drain",       "Drain",           {{K(5)},                   {K(D)}},                      KEY_PAD_A},
    {"stop",        "Cancel and stop", {{K(Q)},                   {K(SPACE)}},                  KEY_PAD_DOWN},
    {"chassis",     "Change chassis",  {{K(E)},                   {K(E)}},                      KEY_PAD_RIGHT},
    {"pause",       "Pause",           {{K(P)},                   {K(P)}},                      KEY_PAD_START},
    {"scores",      "Scoreboard",      {{K(TAB)},                 {K(TAB)}},                    KEY_PAD_BACK},
    {"chat",        "Chat",            {{K(RETURN), K(KP_ENTER)}, {K(RETURN), K(KP_ENTER)}},    KEY_PAD_UP},
    {"team_chat",   "Team chat",       {{K(Y)},                   {K(Y)}},                      KEY_NONE},
    {"ping",        "Ping; hold to emote", {{K(V)},               {K(V)}},                      KEY_PAD_LEFT_STICK},
    {"vote_yes",    "Vote to kick",    {{K(F7)},                  {K(F7)}},                     KEY_NONE},
    {"vote_no",     "Vote to keep",    {{K(F8)},                  {K(F8)}},                     KEY_NONE},
    {"next",        "Watch next",      {{K(N)},                   {K(N)}},                      KEY_NONE},
    {"previous",    "Watch previous",  {{K(B)},                   {K(B)}},                      KEY_NONE},
    {"camera",      "Change camera",   {{K(C)},                   {K(C)}},                      KEY_NONE},
    {"whole_map",   "Whole map",       {{K(M)},                   {K(M)}},                      KEY_NONE},
    {"zoom_in",     "Zoom in",         {{K(EQUALS), KEY_WHEEL_UP}, {K(EQUALS), KEY_WHEEL_UP}},  KEY_NONE},
    {"zoom_out",    "Zoom out",        {{K(MINUS), KEY_WHEEL_DOWN}, {K(MINUS), KEY_WHEEL_DOWN}}, KEY_NONE},
    {"broadcast",   "Hide the overlay", {{K(H)},                  {K(H)}},                      KEY_NONE},
    {"intents",     "Paths and boxes", {{K(F4)},                  {K(F4)}},                     KEY_NONE},
    {"role",        "Watch or play",   {{K(F2)},                  {K(F2)}},                     KEY_NONE},
    {"overlay",     "Performance",     {{K(F3)},                  {K(F3)}},                     KEY_NONE},
    {"full_screen", "Full screen",     {{K(F11)},                 {K(F11)}},                    KEY_NONE},
    {"record",      "Record a replay", {{K(F9)},                  {K(F9)}},                     KEY_NONE},
};
// clang-format on

bindings bindings_default(preset which) {
    bindings bindings;
    for (int i = 0; i < COMMAND_COUNT; i++)
        memcpy(bindings.keys[i], commands[i].defaults[which], sizeof bindings.keys[i]);
    return bindings;
}

bool bindings_match(const bindings *bindings, command command, key pressed) {
    const key *keys = bindings->keys[command];
    return pressed != KEY_NONE &&
           (pressed == keys[0] || pressed == keys[1] || pressed == commands[command].pad);
}

void bindings_assign(bindings *bindings, command command, int slot, key chosen) {
    for (int i = 0; chosen != KEY_NONE && i < COMMAND_COUNT; i++)
        for (int j = 0; j < KEYS_PER_COMMAND; j++)
            if (bindings->keys[i][j] == chosen)
                bindings->keys[i][j] = bindings->keys[command][slot];
    bindings->keys[command][slot] = chosen;
}

static bool is_bound(const bindings *bindings, key wanted) {
    for (command each = 0; each < COMMAND_COUNT; each++)
        if (bindings_match(bindings, each, wanted))
            return true;
    return false;
}

void bindings_give_spare(bindings *bindings, command command) {
    static const key handy[] = {KEY_MOUSE_RIGHT, K(LSHIFT), K(E), K(R), K(F), K(V), K(G)};
    for (int i = 0; bindings_shown(bindings, command, false) == KEY_NONE; i++) {
        key spare = i < COUNT_OF(handy) ? handy[i] : K(A) + i - COUNT_OF(handy);
        if (key_is_bindable(spare) && !is_bound(bindings, spare))
            bindings->keys[command][0] = spare;
    }
}

key bindings_shown(const bindings *bindings, command command, bool on_pad) {
    const key *keys = bindings->keys[command];
    if (on_pad && commands[command].pad != KEY_NONE)
        return commands[command].pad;
    return keys[0] != KEY_NONE ? keys[0] : keys[1];
}
