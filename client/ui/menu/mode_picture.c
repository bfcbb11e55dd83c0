#include "client/ui/menu/mode_picture.h"

/* The player stands on the left, this in the middle, and two others on the right. */
typedef struct staging {
    const char *mode, *sheet, *state;
    float size;
    uint32_t tint, glow;
    int32_t rivals[2];
} staging;

// clang-format off
static const staging stagings[] = {
    {"",           "icon",   "sign",      0.5F,  0xffffff, 0x5cd4ff, {CHASSIS_RANGER, CHASSIS_SAPPER}},
    {"deathmatch", "icon",   "skull",     0.55F, 0xffffff, 0xff4c47, {CHASSIS_BULWARK, CHASSIS_LANCER}},
    {"teams",      "icon",   "assist",    0.55F, 0xffffff, 0xff8c24, {CHASSIS_LANCER, CHASSIS_SAPPER}},
    {"capture",    "piece",  "core",      0.85F, 0xffffff, 0x33a8ff, {CHASSIS_RANGER, CHASSIS_BULWARK}},
    {"control",    "icon",   "zone",      0.65F, 0x7dffb0, 0x4ce066, {CHASSIS_SAPPER, CHASSIS_BULWARK}},
    {"royale",     "icon",   "crown",     0.6F,  0xffd060, 0xb873ff, {CHASSIS_LANCER, CHASSIS_RANGER}},
    {"waves",      "enemy",  "gunship",   0.8F,  0xffffff, 0xff2a40, {CHASSIS_BULWARK, CHASSIS_SAPPER}},
    {"sandbox",    "orb",    "lightning", 0.9F,  0xffffff, 0x26e6d1, {CHASSIS_RANGER, CHASSIS_LANCER}},
    {"football",   "piece",  "ball",      0.85F, 0xffffff, 0x4ce066, {CHASSIS_BULWARK, CHASSIS_RANGER}},
    {"infection",  "icon",   "hazard",    0.6F,  0xb8f233, 0xb8f233, {CHASSIS_SAPPER, CHASSIS_LANCER}},
    {"maze",       "piece",  "key",       0.9F,  0xffffff, 0xffd829, {CHASSIS_LANCER, CHASSIS_BULWARK}},
    {"tutorial",   "marker", "crosshair", 0.7F,  0xffd060, 0xffbd38, {CHASSIS_RANGER, CHASSIS_BULWARK}},
};
// clang-format on

static const staging *staging_of(const mode_info *mode) {
    for (const staging *each = stagings; each < stagings + COUNT_OF(stagings); each++)
        if (strcmp(each->mode, mode->name) == 0)
            return each;
    return stagings;
}

static void draw_robot(const gui_context *gui, const mode_info *mode, int32_t team, int32_t chassis,
                       const char *state, point at, float size, livery livery) {
    static const scene sides;
    outfit worn = outfit_of_livery(livery);
    if (mode_has_rival_teams(mode)) {
        worn = (outfit){palette_piece(&sides, team), worn.armour, worn.head};
        gui_image(gui, "footing", palette_team_shape(team), (point){at.x, at.y + size * 0.27F},
                  size * 0.85F, worn.armour);
    }
    gui_dressed_robot(gui, chassis, state, at, size, worn);
}

void mode_picture_draw(const gui_context *gui, rect area, const mode_info *mode, livery own,
                       bool moves) {
    const staging *staging = staging_of(mode);
    float size = fminf(area.height * 0.47F, area.width * 0.25F);
    point middle = {rect_centre(area).x, area.y + area.height * 0.56F};
    gui_image(gui, "glow", "soft", rect_centre(area), area.height * 1.25F,
              colour_faded(colour_of(staging->glow), moves ? 0.8F : 0.5F));
    float bob = moves ? sinf((float)fmod(gui->time * 3, TURN)) * size * 0.05F : 0;
    gui_image(gui, staging->sheet, staging->state, (point){middle.x, middle.y - size * 0.1F + bob},
              size * staging->size, colour_of(staging->tint));
    if (strcmp(staging->sheet, "piece") == 0)
        gui_image(gui, "piece_paint", staging->state,
                  (point){middle.x, middle.y - size * 0.1F + bob}, size * staging->size,
                  colour_of(staging->glow));
    float across = fminf(area.width * 0.29F, size * 1.5F);
    for (int i = 0; i < COUNT_OF(staging->rivals) && !mode->practice; i++)
        draw_robot(gui, mode, TEAM_B, staging->rivals[i], moves ? "down_left" : "idle_down_left",
                   (point){middle.x + across + size * (i ? -0.15F : 0.3F),
                           middle.y + size * (i ? 0.38F : -0.05F)},
                   size * (i ? 0.85F : 0.7F),
                   livery_numbered((uint64_t)(own.paint + 1 + (staging - stagings) % 3 + 3 * i)));
    draw_robot(gui, mode, TEAM_A, CHASSIS_RANGER, moves ? "down_right" : "idle_down_right",
               (point){middle.x - across, middle.y + size * 0.33F}, size, own);
}
