#include "client/ui/hud/vitals.h"

enum { PLATE_WIDTH = 292, GEAR_WIDTH = 92, HEALTH_SEGMENTS = 5 };

/* Arrows run along the part that is still to come back. */
static void draw_recovery(const gui_context *gui, rect bar, float share) {
    enum { PITCH = 12 };
    float first = bar.width * share + PITCH * (0.4F + (float)fmod(gui->time * 2, 1));
    for (int i = 0; first + (float)(i * PITCH) < bar.width - 4; i++)
        gui_marker(gui, "arrow", (point){bar.x + first + (float)(i * PITCH), rect_centre(bar).y},
                   bar.height, 0, colour_faded(GUI_GREEN, 0.8F / (float)(i + 1)));
}

static void draw_health(vitals *self, const hud_context *hud, rect bar, const entity_state *state) {
    const gui_context *gui = hud->gui;
    float share = fminf(scene_health_share(hud->scene, state), 1);
    colour tint = hud_health_colour(share);
    /* A drain can raise health above the usual most. */
    if (scene_health_share(hud->scene, state) > 1)
        tint = GUI_CYAN;
    self->trailing_health = fmaxf(share, self->trailing_health - hud->scene->elapsed * 0.7F);
    gui_bar(gui, bar, share, tint);
    gui_fill(gui,
             (rect){bar.x + bar.width * share, bar.y, bar.width * (self->trailing_health - share),
                    bar.height},
             colour_faded(GUI_WHITE, 0.8F));
    if (state->status & STATUS_RECOVERING)
        draw_recovery(gui, bar, share);
    /* A segment is as much health on every chassis. */
    float pitch = bar.width / HEALTH_SEGMENTS / cells_of(chassis_defs[state->chassis]->health);
    for (int i = 1; pitch * (float)i < bar.width - 3; i++)
        gui_fill(gui, (rect){bar.x + pitch * (float)i - 1, bar.y, 2, bar.height}, GUI_NIGHT);
    point at = {bar.x + bar.width, bar.y - (gui->compact ? 10.0F : 14.0F)};
    if (!gui->compact)
        at.x -= 3 + gui_text(gui, (point){at.x, at.y + 3}, plain(12, GUI_DIM, ALIGN_RIGHT), "/ %d",
                             entity_full_health(state, hud->scene->rules));
    colour digits = state->status & STATUS_RECOVERING ? GUI_GREEN
                    : share > 0.3F                    ? GUI_WHITE
                                                      : GUI_RED;
    gui_text(gui, at, bold(gui->compact ? 15 : TEXT_LARGE, digits, ALIGN_RIGHT), "%d",
             state->health);
}

static void draw_energy(const gui_context *gui, rect bar, const orb *orb) {
    gui_bar(gui, bar, 1 - (float)orb->spent / ORB_ENERGY, ui_text_pickup_colour(orb->kind));
}

static void draw_charge(const hud_context *hud, rect bar, const scene_entity *entity) {
    float share =
        entity->own ? scene_own_charge(hud->scene) : (float)entity->state.power / SHOT_POWER_FULL;
    if (entity->own && !body_may(&hud->scene->head.own.body, ABILITY_CHARGE))
        return;
    colour tint = share >= 1 ? GUI_GOLD : GUI_CYAN;
    if (!hud->gui->compact)
        gui_image(hud->gui, "icon", "charged", (point){bar.x - 10, bar.y + bar.height / 2}, 14,
                  tint);
    gui_bar(hud->gui, bar, share, tint);
}

static void draw_gear(const hud_context *hud, point corner, const scene_entity *entity) {
    const gui_context *gui = hud->gui;
    int32_t kind = entity->state.orb.kind;
    rect slot = {corner.x, corner.y, SLOT, SLOT};
    hud_slot(gui, slot,
             kind == ORB_NONE ? colour_faded(GUI_FAINT, 0.6F) : ui_text_pickup_colour(kind));
    if (kind == ORB_NONE) {
        gui_text(gui, rect_centre(slot), bold(12, GUI_FAINT, ALIGN_CENTRE), "ORB");
    } else {
        gui_image(gui, "orb", pickup_names[kind], point_sub(rect_centre(slot), (point){0, 4}), 44,
                  GUI_WHITE);
        draw_energy(gui, (rect){slot.x + 7, rect_bottom(slot) - 10, SLOT - 16, 4},
                    &entity->state.orb);
        if (entity->own)
            hud_slot_key(hud, slot, COMMAND_SWING);
    }
    for (int i = 0; i < BOOSTERS_MAX; i++) {
        bool has = i < entity->state.boosters;
        rect pod = {slot.x + SLOT + SLOT_GAP, slot.y + (float)i * 25, 30, 23};
        hud_slot(gui, pod,
                 has ? ui_text_pickup_colour(PICKUP_BOOSTER) : colour_faded(GUI_FAINT, 0.6F));
        gui_image(gui, "icon", "missile", rect_centre(pod), 16,
                  has ? ui_text_pickup_colour(PICKUP_BOOSTER) : GUI_FAINT);
    }
}

static void draw_name(const hud_context *hud, point at, float size, float room,
                      const entity_state *state) {
    if (state->status & STATUS_HIDDEN) {
        gui_image(hud->gui, "icon", "eye", (point){at.x + size / 2, at.y}, size + 2, GUI_WHITE);
        gui_text(hud->gui, (point){at.x + size + 5, at.y}, bold(size, GUI_WHITE, ALIGN_LEFT),
                 "HIDDEN");
    } else {
        gui_text_within(hud->gui, at,
                        bold(size, hud_colour(hud, state->id, state->team), ALIGN_LEFT), room,
                        hud_name(hud, state->id));
    }
}

/* Returns where the bars end. */
static float draw_compact_gear(const gui_context *gui, rect plate, const entity_state *state) {
    float right = rect_right(plate) - 10, middle = rect_centre(plate).y;
    for (int i = 0; i < state->boosters; i++)
        gui_image(gui, "icon", "missile", (point){right - 6, middle - 8 + 16 * (float)i}, 14,
                  ui_text_pickup_colour(PICKUP_BOOSTER));
    right -= state->boosters ? 18 : 0;
    if (state->orb.kind == ORB_NONE)
        return right;
    gui_image(gui, "orb", pickup_names[state->orb.kind], (point){right - 12, middle - 4}, 32,
              GUI_WHITE);
    draw_energy(gui, (rect){right - 23, middle + 12, 22, 3}, &state->orb);
    return right - 30;
}

static void draw_compact(vitals *self, const hud_context *hud, rect plate,
                         const scene_entity *entity) {
    const entity_state *state = &entity->state;
    float left = plate.x + 10, width = draw_compact_gear(hud->gui, plate, state) - left;
    draw_name(hud, (point){left, plate.y + 13}, 12, width - 34, state);
    draw_health(self, hud, (rect){left, plate.y + 23, width, 8}, state);
    draw_charge(hud, (rect){left, plate.y + 35, width, 2}, entity);
}

static void draw_within(vitals *self, const hud_context *hud, rect plate,
                        const scene_entity *entity) {
    const gui_context *gui = hud->gui;
    gui_panel(gui, "plate", plate, GUI_WHITE);
    if (scene_health_share(hud->scene, &entity->state) <= 0.3F) {
        float beat = hud->frontend->settings.flashes ? 0.7F + 0.3F * (float)sin(gui->time * 7) : 1;
        gui_panel(gui, "frame", plate, colour_faded(GUI_RED, beat));
    }
    if (gui->compact) {
        draw_compact(self, hud, plate, entity);
        return;
    }
    gui_dressed_robot(gui, entity->state.chassis,
                      entity->state.status & STATUS_DEAD ? "dead" : "idle_down_right",
                      (point){plate.x + 38, plate.y + 42}, 50,
                      outfit_of(hud->scene, entity->state.id, entity->state.team));
    draw_name(hud, (point){plate.x + 76, plate.y + 18}, TEXT_SMALL, 116, &entity->state);
    draw_health(self, hud, (rect){plate.x + 76, plate.y + 31, 198, 13}, &entity->state);
    draw_charge(hud, (rect){plate.x + 93, plate.y + 51, 181, 5}, entity);
    if (!(entity->state.status & STATUS_UNARMED))
        draw_gear(hud, (point){plate.x + plate.width + 8, plate.y}, entity);
}

void vitals_draw(vitals *self, const hud_context *hud, const scene_entity *entity) {
    rect plate = {HUD_MARGIN, hud->gui->size.y - HUD_MARGIN - HUD_FOOT, PLATE_WIDTH, HUD_FOOT};
    rect covered = {plate.x, plate.y, plate.width + GEAR_WIDTH, plate.height};
    if (hud->gui->compact)
        covered = plate = hud_compact_layout(hud).vitals;
    gui_context gui = hud_faded_over(hud, covered);
    /* One's health must be legible whatever is behind it. */
    gui.opacity = fmaxf(gui.opacity, 0.45F * hud->gui->opacity);
    draw_within(self, HUD_WITH(hud, &gui), plate, entity);
}
