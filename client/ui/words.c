#include "client/ui/words.h"

#include <stdio.h>

#include "client/render/world/palette.h"

const description action_descriptions[ACTION_COUNT] = {
    [ACTION_FOLLOW] = {"Follow", "Stay on their heels until you stop."},
    [ACTION_STUN] = {"Stun", "They cannot move, fire or act."},
    [ACTION_SLOW] = {"Slow", "They walk at a crawl."},
    [ACTION_KILL] = {"Kill", "Fatal, unless they dash or hit you first."},
    [ACTION_DRAIN] = {"Drain", "Their health becomes yours."},
};

const description pickup_descriptions[PICKUP_TYPE_COUNT] = {
    [PICKUP_HEALTH] = {"Repair kit", "Restores health."},
    [ORB_LIGHTNING] = {"Lightning orb", "A beam that jumps between targets."},
    [ORB_RAPID] = {"Rapid orb", "A stream of fast shots."},
    [ORB_MAGNETIC] = {"Magnetic orb", "Pulls enemies in and crushes them."},
    [ORB_CRYSTAL] = {"Crystal orb", "Freezes everything near you."},
    [PICKUP_BOOSTER] = {"Booster", "Fires homing missiles. Carry two."},
};

colour words_pickup_colour(int32_t type) {
    return colour_mix(palette_pickup(type), WHITE, 0.2F);
}

const char *words_team_name(int32_t side) {
    return side == TEAM_A ? "Delta" : "Diamond";
}

const char *words_team_shape(int32_t side) {
    return side == TEAM_A ? "team_a" : "team_b";
}

static phrase raise_start(const char *text, size_t length) {
    phrase raised;
    SDL_utf8strlcpy(raised.text, text, sizeof raised.text);
    for (size_t i = 0; i < length && raised.text[i]; i++)
        if (raised.text[i] >= 'a' && raised.text[i] <= 'z')
            raised.text[i] -= 'a' - 'A';
    return raised;
}

phrase words_capitalised(const char *text) {
    return raise_start(text, 1);
}

phrase words_in_capitals(const char *text) {
    return raise_start(text, SIZE_MAX);
}

phrase words_number(int number) {
    phrase said;
    if (int_abs(number) < 1000)
        snprintf(said.text, sizeof said.text, "%d", number);
    else
        snprintf(said.text, sizeof said.text, "%.32s,%03d", words_number(number / 1000).text,
                 int_abs(number) % 1000);
    return said;
}

phrase words_ordinal(int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = number / 10 % 10 == 1 ? 0 : number % 10;
    phrase said;
    snprintf(said.text, sizeof said.text, "%d%s", number, endings[last < 4 ? last : 0]);
    return said;
}

phrase words_clock(int seconds) {
    phrase said;
    snprintf(said.text, sizeof said.text, "%d:%02d", seconds / 60, seconds % 60);
    return said;
}
