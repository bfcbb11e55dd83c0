#include "client/render/world/palette.h"

#include "client/scene/scene_pieces.h"

colour palette_action(int32_t action) {
    static const colour colours[ACTION_COUNT] = {[ACTION_STUN] = {1, 0.85F, 0.25F, 1},
                                                 [ACTION_SLOW] = {0.35F, 0.55F, 1, 1},
                                                 [ACTION_KILL] = {1, 0.16F, 0.2F, 1},
                                                 [ACTION_DRAIN] = {1, 0.3F, 0.65F, 1}};
    return colours[action];
}

const char *palette_paint_sheet(int32_t chassis) {
#define PAINT_SHEET(number, name) #name "_paint",
    static const char *const sheets[CHASSIS_COUNT] = {CHASSIS(PAINT_SHEET)};
    return sheets[chassis];
}

colour palette_pickup(int32_t type) {
    static const colour colours[PICKUP_TYPE_COUNT] = {
        [PICKUP_HEALTH] = {1, 0.36F, 0.5F, 1}, [ORB_LIGHTNING] = {0.62F, 0.38F, 1, 1},
        [ORB_RAPID] = {1, 0.76F, 0.22F, 1},    [ORB_MAGNETIC] = {0.25F, 1, 0.5F, 1},
        [ORB_CRYSTAL] = {0.5F, 0.88F, 1, 1},   [PICKUP_BOOSTER] = {0.3F, 0.52F, 1, 1},
    };
    return colours[type];
}

#define PAINT_COLOURS(number, name, first, second) {first, second},
static const uint32_t paint_colours[PAINT_COUNT][2] = {{0xffffff, 0xffffff}, PAINTS(PAINT_COLOURS)};

colour palette_paint(int32_t paint) {
    return colour_of(paint_colours[paint][0]);
}

colour palette_second_paint(int32_t paint) {
    return colour_of(paint_colours[paint][1]);
}

bool palette_shows_side(const scene *scene, int32_t team) {
    return team != TEAM_NONE && !(team == TEAM_A && mode_is_cooperative(scene->mode));
}

colour palette_character(const scene *scene, entity_id id, int32_t team) {
    static const colour teams[TEAM_COUNT] = {[TEAM_A] = {0.2F, 0.62F, 1, 1},
                                             [TEAM_B] = {1, 0.5F, 0.12F, 1},
                                             {0.3F, 0.88F, 0.4F, 1},
                                             {0.72F, 0.45F, 1, 1},
                                             {1, 0.8F, 0.16F, 1},
                                             {1, 0.42F, 0.76F, 1},
                                             {0.15F, 0.9F, 0.82F, 1},
                                             {0.9F, 0.9F, 0.9F, 1},
                                             [TEAM_ENEMY] = {1, 0.2F, 0.25F, 1}};
    static const colour loners[] = {
        {1, 0.3F, 0.28F, 1},     {0.2F, 0.66F, 1, 1},     {1, 0.8F, 0.16F, 1},
        {0.3F, 0.88F, 0.4F, 1},  {0.72F, 0.45F, 1, 1},    {1, 0.55F, 0.14F, 1},
        {0.15F, 0.9F, 0.82F, 1}, {1, 0.42F, 0.76F, 1},    {0.72F, 0.95F, 0.2F, 1},
        {0.45F, 0.48F, 1, 1},    {0.9F, 0.66F, 0.46F, 1},
    };
    int32_t paint = id && !palette_shows_side(scene, team) ? scene_livery(scene, id).paint : 0;
    if (paint)
        return palette_paint(paint);
    if (team == TEAM_NONE)
        return loners[(uint32_t)id % COUNT_OF(loners)];
    /* No other squad is blue, or near it. */
    static const int rivals[] = {0, 2, 3, 4, 5, 7, 8, 10};
    if (team_is_squad(team))
        return team == scene->head.own.standing.team ? teams[TEAM_A]
                                                     : loners[rivals[team % COUNT_OF(rivals)]];
    /* The player's own team is always blue, so it trades colours with the first. */
    int32_t own = scene->head.own.standing.team;
    return teams[team == own ? TEAM_A : team == TEAM_A && is_player_team(own) ? own : team];
}

colour palette_piece(const scene *scene, int32_t team) {
    return team == TEAM_NONE ? UNCLAIMED : palette_character(scene, 0, team);
}

colour palette_place(const scene *scene, const scene_entity *place) {
    int32_t team = piece_shown_team(scene, place);
    bool is_unpicked = scene->mode->counters & COUNTER_INVITATION && scene->own &&
                       team != scene->head.own.standing.team;
    return palette_piece(scene, is_unpicked ? TEAM_NONE : team);
}

const char *palette_team_shape(int32_t team) {
    static const char *const shapes[TEAMS_MAX] = {"team_a", "team_b", "team_c", "team_d",
                                                  "team_e", "team_f", "team_g", "team_h"};
    return is_player_team(team) ? shapes[team - TEAM_A] : "disc";
}
