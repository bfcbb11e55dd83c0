#include "client/ui/hud/vitals.h"

enum { PLATE_WIDTH = 292, HEALTH_SEGMENTS = 5 };

static void draw_health(vitals *self, const hud_context *hud, rect bar, const entity_state *state) {
    const gui_context *gui = hud->gui;
    float share = fminf((float)state->health / (float)hud->scene->rules->health, 1);
    colour tint = hud_health_colour(share);
    /* A drain can raise health above the usual most. */
    if (state->health > hud->scene->rules->health)
        tint = GUI_CYAN;
    self->trailing_health = fmaxf(share, self->trailing_health - hud->scene->elapsed * 0.7F);
    gui_bar(gui, bar, share, tint);
    gui_fill(gui,
             (rect){bar.x + bar.width * share, bar.y, bar.width * (self->trailing_health - share),
                    bar.height},
             colour_faded(GUI_WHITE, 0.8F));
    for (int i = 1; i < HEALTH_SEGMENTS; i++)
        gui_fill(gui,
                 (rect){bar.x + bar.width * (float)i / HEALTH_SEGMENTS - 1, bar.y, 2, bar.height},
                 GUI_NIGHT);
    gui_text(gui, (point){bar.x + bar.width, bar.y - (gui->compact ? 10.0F : 14.0F)},
             bold(gui->compact ? 15 : TEXT_LARGE, share > 0.3F ? GUI_WHITE : GUI_RED, ALIGN_RIGHT),
             "%d", state->health);
}

static void draw_charge(const hud_context *hud, rect bar, const scene_entity *entity) {
    float share = entity->own ? (float)hud->scene->head.own.body.weapon.charge /
                                    (float)hud->scene->rules->charge_full
                              : (float)entity->state.power / SHOT_POWER_FULL;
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
        gui_image(gui, "orb", pickup_names[kind], rect_centre(slot), 50, GUI_WHITE);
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

/* Returns where the bars end. */
static float draw_compact_gear(const gui_context *gui, rect plate, const entity_state *state) {
    float right = rect_right(plate) - 10, middle = rect_centre(plate).y;
    for (int i = 0; i < state->boosters; i++)
        gui_image(gui, "icon", "missile", (point){right - 6, middle - 8 + 16 * (float)i}, 14,
                  ui_text_pickup_colour(PICKUP_BOOSTER));
    right -= state->boosters ? 18 : 0;
    if (state->orb.kind == ORB_NONE)
        return right;
    gui_image(gui, "orb", pickup_names[state->orb.kind], (point){right - 12, middle}, 34,
              GUI_WHITE);
    return right - 30;
}

static void draw_compact(vitals *self, const hud_context *hud, rect plate,
                         const scene_entity *entity) {
    const entity_state *state = &entity->state;
    float left = plate.x + 10, width = draw_compact_gear(hud->gui, plate, state) - left;
    gui_text_within(hud->gui, (point){left, plate.y + 13},
                    bold(12, hud_colour(hud, state->id, state->team), ALIGN_LEFT), width - 34,
                    hud_name(hud, state->id));
    draw_health(self, hud, (rect){left, plate.y + 23, width, 8}, state);
    draw_charge(hud, (rect){left, plate.y + 35, width, 2}, entity);
}

void vitals_draw(vitals *self, const hud_context *hud, const scene_entity *entity) {
    const gui_context *gui = hud->gui;
    rect plate = {HUD_MARGIN, gui->size.y - HUD_MARGIN - HUD_FOOT, PLATE_WIDTH, HUD_FOOT};
    if (gui->compact)
        plate = hud_compact_layout(hud).vitals;
    gui_panel(gui, "plate", plate, GUI_WHITE);
    if (entity->state.health * 10 <= hud->scene->rules->health * 3) {
        float beat = hud->frontend->settings.flashes ? 0.7F + 0.3F * (float)sin(gui->time * 7) : 1;
        gui_panel(gui, "frame", plate, colour_faded(GUI_RED, beat));
    }
    if (gui->compact) {
        draw_compact(self, hud, plate, entity);
        return;
    }
    gui_robot(gui, entity->state.chassis, entity->state.status & STATUS_DEAD ? "dead" : "idle_down_right",
              (point){plate.x + 38, plate.y + 42}, 50,
              palette_character(hud->scene, entity->state.id, entity->state.team));
    gui_text_within(
        gui, (point){plate.x + 76, plate.y + 18},
        bold(TEXT_SMALL, hud_colour(hud, entity->state.id, entity->state.team), ALIGN_LEFT), 140,
        hud_name(hud, entity->state.id));
    draw_health(self, hud, (rect){plate.x + 76, plate.y + 31, 198, 13}, &entity->state);
    draw_charge(hud, (rect){plate.x + 93, plate.y + 51, 181, 5}, entity);
    draw_gear(hud, (point){plate.x + plate.width + 8, plate.y}, entity);
}
