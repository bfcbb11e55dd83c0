#include "client/ui/hud/vitals.h"

enum { PLATE_WIDTH = 292, HEALTH_SEGMENTS = 5 };

static void draw_health(vitals *shown, const hud_frame *hud, rect bar, const entity_state *who) {
    const pen *ink = hud->ink;
    float share = fminf((float)who->health / (float)hud->scene->rules->health, 1);
    colour tint = hud_health_colour(share);
    if (who->health > hud->scene->rules->health) /* By a drain. */
        tint = INK_CYAN;
    shown->trailing_health = fmaxf(share, shown->trailing_health - hud->scene->elapsed * 0.7F);
    pen_bar(ink, bar, share, tint);
    pen_fill(ink,
             (rect){bar.x + bar.width * share, bar.y, bar.width * (shown->trailing_health - share),
                    bar.height},
             colour_faded(INK_WHITE, 0.8F));
    for (int i = 1; i < HEALTH_SEGMENTS; i++)
        pen_fill(ink,
                 (rect){bar.x + bar.width * (float)i / HEALTH_SEGMENTS - 1, bar.y, 2, bar.height},
                 INK_NIGHT);
    pen_text(ink, (point){bar.x + bar.width, bar.y - 14},
             bold(TEXT_LARGE, share > 0.3F ? INK_WHITE : INK_RED, ALIGN_RIGHT), "%d", who->health);
}

static void draw_charge(const hud_frame *hud, rect bar, const scene_entity *who) {
    float share = who->own ? (float)hud->scene->head.own.body.gun.charge /
                                 (float)hud->scene->rules->charge_full
                           : (float)who->state.power / SHOT_POWER_FULL;
    colour tint = share >= 1 ? INK_GOLD : INK_CYAN;
    pen_image(hud->ink, "icon", "charged", (point){bar.x - 10, bar.y + bar.height / 2}, 14, tint);
    pen_bar(hud->ink, bar, share, tint);
}

static void draw_gear(const hud_frame *hud, point corner, const scene_entity *who) {
    const pen *ink = hud->ink;
    int32_t kind = who->state.orb.kind;
    rect slot = {corner.x, corner.y, SLOT, SLOT};
    hud_slot(ink, slot,
             kind == ORB_NONE ? colour_faded(INK_FAINT, 0.6F) : words_pickup_colour(kind));
    if (kind == ORB_NONE) {
        pen_text(ink, rect_centre(slot), bold(12, INK_FAINT, ALIGN_CENTRE), "ORB");
    } else {
        pen_image(ink, "orb", pickup_names[kind], rect_centre(slot), 50, INK_WHITE);
        if (who->own)
            hud_slot_key(hud, slot, COMMAND_SWING);
    }
    for (int i = 0; i < BOOSTERS_MAX; i++) {
        bool has = i < who->state.boosters;
        rect pod = {slot.x + SLOT + SLOT_GAP, slot.y + (float)i * 25, 30, 23};
        hud_slot(ink, pod,
                 has ? words_pickup_colour(PICKUP_BOOSTER) : colour_faded(INK_FAINT, 0.6F));
        pen_image(ink, "icon", "missile", rect_centre(pod), 16,
                  has ? words_pickup_colour(PICKUP_BOOSTER) : INK_FAINT);
    }
}

void vitals_draw(vitals *shown, const hud_frame *hud, const scene_entity *who) {
    const pen *ink = hud->ink;
    rect plate = {HUD_MARGIN, ink->size.y - HUD_MARGIN - HUD_FOOT, PLATE_WIDTH, HUD_FOOT};
    pen_panel(ink, "plate", plate, INK_WHITE);
    if (who->state.health * 10 <= hud->scene->rules->health * 3) {
        float beat = hud->home->settings.flashes ? 0.7F + 0.3F * (float)sin(ink->time * 7) : 1;
        pen_panel(ink, "frame", plate, colour_faded(INK_RED, beat));
    }
    pen_robot(ink, who->state.status & STATUS_DEAD ? "dead" : "idle_down_right",
              (point){plate.x + 38, plate.y + 42}, 50,
              stage_paint(hud->scene, who->state.id, who->state.team));
    pen_text_within(ink, (point){plate.x + 76, plate.y + 18},
                    bold(TEXT_SMALL, hud_paint(hud, who->state.id, who->state.team), ALIGN_LEFT),
                    140, hud_name(hud, who->state.id));
    draw_health(shown, hud, (rect){plate.x + 76, plate.y + 31, 198, 13}, &who->state);
    draw_charge(hud, (rect){plate.x + 93, plate.y + 51, 181, 5}, who);
    draw_gear(hud, (point){plate.x + plate.width + 8, plate.y}, who);
}
