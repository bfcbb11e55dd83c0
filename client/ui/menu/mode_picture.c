#include "client/ui/menu/mode_picture.h"

#include "client/ui/gui/ui_text.h"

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

/* The player stands on the left, the emblem in the middle, and two rivals on the right. */
void mode_picture_draw(const gui_context *gui, rect area, const mode_info *mode, livery own,
                       bool moves) {
    float size = fminf(area.height * 0.47F, area.width * 0.25F);
    point middle = {rect_centre(area).x, area.y + area.height * 0.56F};
    gui_image(gui, "glow", "soft", rect_centre(area), area.height * 1.25F,
              colour_faded(ui_text_mode_colour(ui_text_mode_title(mode)), moves ? 0.7F : 0.4F));
    float bob = moves ? sinf((float)fmod(gui->time * 3, TURN)) * size * 0.05F : 0;
    gui_image(gui, "emblem",
              canvas_has_image(gui->canvas, "emblem", mode->name) ? mode->name : "other",
              (point){middle.x, middle.y - size * 0.1F + bob}, size * 0.72F, WHITE);
    float across = fminf(area.width * 0.29F, size * 1.5F);
    int variety = (int)strlen(mode->goal);
    for (int i = 0; i < 2 && !mode->practice; i++)
        draw_robot(gui, mode, TEAM_B, (variety + i) % CHASSIS_COUNT,
                   moves ? "down_left" : "idle_down_left",
                   (point){middle.x + across + size * (i ? -0.15F : 0.3F),
                           middle.y + size * (i ? 0.38F : -0.05F)},
                   size * (i ? 0.85F : 0.7F),
                   livery_numbered((uint64_t)(own.paint + 1 + variety % 3 + 3 * i)));
    draw_robot(gui, mode, TEAM_A, CHASSIS_RANGER, moves ? "down_right" : "idle_down_right",
               (point){middle.x - across, middle.y + size * 0.33F}, size, own);
}
