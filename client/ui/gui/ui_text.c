#include "client/ui/gui/ui_text.h"

#include <stdio.h>

#include "client/render/world/palette.h"
#include "client/scene/scene_pieces.h"
#include "common/base/text.h"

const description action_descriptions[ACTION_COUNT] = {
    [ACTION_FOLLOW] = {"Follow", "Stay on their heels until you stop."},
    [ACTION_STUN] = {"Stun", "They cannot move, fire or act."},
    [ACTION_SLOW] = {"Slow", "From afar: they walk at a crawl."},
    [ACTION_KILL] = {"Kill", "A great blow, unless they dash or hit you."},
    [ACTION_DRAIN] = {"Drain", "From nearby: their health becomes yours."},
};

const char *const cause_titles[CAUSE_COUNT] = {
    [CAUSE_BLASTER] = "Blaster",
    [CAUSE_CHARGED] = "Charged shot",
    [CAUSE_KILL] = "Kill",
    [CAUSE_DRAIN] = "Drain",
    [CAUSE_LIGHTNING] = "Lightning orb",
    [CAUSE_RAPID] = "Rapid orb",
    [CAUSE_MAGNETIC] = "Magnetic orb",
    [CAUSE_MISSILE] = "Missile",
    [CAUSE_ENEMY] = "Enemy fire",
    [CAUSE_SCATTER] = "Scatter gun",
    [CAUSE_SLUG] = "Slug",
    [CAUSE_LANCE] = "Lance",
    [CAUSE_SHELL] = "Shell",
    [CAUSE_FLAME] = "Flames",
    [CAUSE_SHOVE] = "Shove",
    [CAUSE_PIT] = "A long fall",
    [CAUSE_BARREL] = "Barrel",
    [CAUSE_VACUUM] = "The vacuum",
    [CAUSE_BASE] = "A rival base",
    [CAUSE_HAZARD] = "A hazard",
};

const description pickup_descriptions[PICKUP_TYPE_COUNT] = {
    [PICKUP_HEALTH] = {"Repair kit", "Restores health."},
    [ORB_LIGHTNING] = {"Lightning orb", "A beam that jumps between targets."},
    [ORB_RAPID] = {"Rapid orb", "A stream of fast shots."},
    [ORB_MAGNETIC] = {"Magnetic orb", "Pulls enemies in and crushes them."},
    [ORB_CRYSTAL] = {"Crystal orb", "Freezes everything near you."},
    [PICKUP_BOOSTER] = {"Booster", "Fires homing missiles. Carry two."},
};

colour ui_text_pickup_colour(int32_t type) {
    return colour_mix(palette_pickup(type), WHITE, 0.2F);
}

colour ui_text_mode_colour(const char *title) {
    static const colour accents[] = {
        {0.36F, 0.83F, 1, 1}, {1, 0.55F, 0.3F, 1},    {0.45F, 0.95F, 0.6F, 1}, {0.75F, 0.58F, 1, 1},
        {1, 0.5F, 0.65F, 1},  {0.4F, 0.95F, 0.9F, 1}, {0.55F, 0.68F, 1, 1}};
    unsigned sum = 0;
    for (; *title; title++)
        sum = 31 * sum + (unsigned char)*title;
    return accents[sum % (unsigned)COUNT_OF(accents)];
}

const char *ui_text_player_name(const scene *scene, entity_id id) {
    const char *name = scene_name(scene, id);
    return *name ? name : "Someone";
}

const char *ui_text_mode_title(const mode_info *mode) {
    return *mode->title ? mode->title : *mode->name ? mode->name : "Match";
}

static short_text raise_start(const char *text, size_t length) {
    short_text raised;
    SDL_utf8strlcpy(raised.text, text, sizeof raised.text);
    for (size_t i = 0; i < length && raised.text[i]; i++)
        if (raised.text[i] >= 'a' && raised.text[i] <= 'z')
            raised.text[i] -= 'a' - 'A';
    return raised;
}

short_text ui_text_capitalised(const char *text) {
    return raise_start(text, 1);
}

short_text ui_text_upper_case(const char *text) {
    return raise_start(text, SIZE_MAX);
}

short_text ui_text_number(int number) {
    short_text result;
    if (int_abs(number) < 1000)
        snprintf(result.text, sizeof result.text, "%d", number);
    else
        snprintf(result.text, sizeof result.text, "%.32s,%03d", ui_text_number(number / 1000).text,
                 int_abs(number) % 1000);
    return result;
}

short_text ui_text_ordinal(int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = number / 10 % 10 == 1 ? 0 : number % 10;
    short_text result;
    snprintf(result.text, sizeof result.text, "%d%s", number, endings[last < 4 ? last : 0]);
    return result;
}

short_text ui_text_clock(int seconds) {
    short_text result;
    snprintf(result.text, sizeof result.text, "%d:%02d", seconds / 60, seconds % 60);
    return result;
}

short_text ui_text_squad(int32_t team) {
    short_text result;
    snprintf(result.text, sizeof result.text, "Squad %d", team - SQUAD_FIRST + 1);
    return result;
}

short_text ui_text_counter(piece_look look, int value) {
    short_text result =
        look == PIECE_LOOK_CLOCK ? ui_text_clock(int_max(value, 0)) : ui_text_number(value);
    if (look == PIECE_LOOK_GAUGE || look == PIECE_LOOK_BOSS || look == PIECE_LOOK_TASK)
        SDL_strlcat(result.text, "%", sizeof result.text);
    return result;
}

long_text ui_text_hazard(const scene *scene, const scene_entity *hazard) {
    const char *label = scene_name(scene, hazard->state.id);
    piece_look look = piece_shown_look(hazard);
    int left = piece_seconds_left(hazard);
    long_text result;
    if (look == PIECE_LOOK_VACUUM && left > 0)
        text_format(result.text, sizeof result.text, "%s vents in %d s",
                    *label ? label : "This section", left);
    else if (look == PIECE_LOOK_VACUUM)
        text_format(result.text, sizeof result.text, "%s is open to space",
                    *label ? label : "This section");
    else if (left > 0)
        text_format(result.text, sizeof result.text, "%s in %d s", *label ? label : "Danger", left);
    else if (look == PIECE_LOOK_BASE && is_player_team(hazard->state.team))
        text_format(result.text, sizeof result.text, "%s base burns intruders",
                    mode_team_title(scene->mode, hazard->state.team));
    else
        text_format(result.text, sizeof result.text, "%s", *label ? label : "Danger");
    return result;
}
