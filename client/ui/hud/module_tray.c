#include "client/ui/hud/module_tray.h"

enum { TRAY_WIDTH = 384, TRAY_HEIGHT = 24, COMPACT_HEIGHT = 14, GAP = 4 };
static const float art_pixels = 96;

colour module_colour(module_id module) {
    const colour colours[MODULE_FAMILY_COUNT] = {
        [MODULE_FAMILY_GUN] = {1, 0.56F, 0.3F, 1},    [MODULE_FAMILY_HULL] = GUI_GREEN,
        [MODULE_FAMILY_DRONE] = {1, 0.55F, 0.8F, 1},  [MODULE_FAMILY_STANCE] = {1, 0.87F, 0.35F, 1},
        [MODULE_FAMILY_CHARGE] = {0.72F, 0.6F, 1, 1}, [MODULE_FAMILY_DASH] = GUI_CYAN};
    return colours[module_defs[module].family];
}

void module_icon_draw(const gui_context *gui, module_id module, point at, float size) {
    gui_image(gui, "module", module_names[module], at, size * 64 / art_pixels,
              module_colour(module));
}

static float pitch_of(rect room, module_set modules) {
    return fminf(room.height + 2, room.width / (float)int_max(module_set_count(modules), 1));
}

void module_tray_draw_row(const gui_context *gui, rect room, module_set modules) {
    float pitch = pitch_of(room, modules);
    point at = {room.x + pitch / 2, rect_centre(room).y};
    for (module_id each = 0; each < MODULE_COUNT; each++) {
        if (!module_set_has(modules, (int32_t)each))
            continue;
        module_icon_draw(gui, each, at, pitch * 0.82F);
        at.x += pitch;
    }
}

static module_set modules_shown(const hud_context *hud) {
    const scene_entity *focus = hud_focus(hud);
    return focus && focus->state.kind == KIND_CHARACTER ? focus->state.modules : 0;
}

float module_tray_height(const hud_context *hud) {
    return modules_shown(hud) ? TRAY_HEIGHT + GAP : 0;
}

void module_tray_draw(const hud_context *hud) {
    module_set modules = modules_shown(hud);
    rect room = {HUD_MARGIN, hud->gui->size.y - HUD_MARGIN - HUD_FOOT - GAP - TRAY_HEIGHT,
                 TRAY_WIDTH, TRAY_HEIGHT};
    if (!modules)
        return;
    if (hud->gui->compact) {
        rect vitals = hud_compact_layout(hud).vitals;
        bool is_low = vitals.y > hud->gui->size.y / 2;
        room = (rect){vitals.x, is_low ? vitals.y - COMPACT_HEIGHT : rect_bottom(vitals) - 3,
                      vitals.width, COMPACT_HEIGHT};
    }
    rect plate = room;
    plate.width = pitch_of(room, modules) * (float)module_set_count(modules);
    gui_context gui = hud_faded_over(hud, plate);
    gui_panel(&gui, "fill", plate, colour_faded(GUI_NIGHT, 0.8F));
    module_tray_draw_row(&gui, room, modules);
}
