#include "client/ui/hud/squad_list.h"

/* The order of ids keeps each in its place. */
static const scene_entity *next_mate(const scene *scene, entity_id after) {
    const scene_entity *next = NULL;
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *each = &scene->entities.items[i];
        if (each->state.kind == KIND_CHARACTER && !each->own &&
            each->state.team == scene->own->state.team && each->state.id > after &&
            (!next || each->state.id < next->state.id))
            next = each;
    }
    return next;
}

static void draw_mate(const hud_context *hud, rect card, const entity_state *mate) {
    bool is_downed = mate->status & STATUS_DOWNED,
         is_out = mate->status & STATUS_DEAD && !is_downed;
    gui_context gui = hud_faded_over(hud, card);
    float y = rect_centre(card).y, middle = card.x + card.width * 0.58F;
    gui_panel(&gui, "fill", card, colour_faded(GUI_NIGHT, 0.8F));
    if (is_downed || hud->scene->head.own.watched == mate->id)
        gui_panel(&gui, "frame", card, is_downed ? GUI_RED : GUI_GOLD);
    gui_image(&gui, "icon", is_out ? "skull" : chassis_names[mate->chassis],
              (point){card.x + 13, y}, card.height * 0.7F, is_out ? GUI_DIM : GUI_CYAN);
    gui_text_within(&gui, (point){card.x + 26, y},
                    bold(gui.compact ? 12 : 13, is_out ? GUI_DIM : GUI_WHITE, ALIGN_LEFT),
                    middle - card.x - 30, hud_name(hud, mate->id));
    rect bar = {middle, y - 3, rect_right(card) - 9 - middle, 6};
    float health = scene_health_share(hud->scene, mate);
    if (is_downed && mate->power > 0)
        gui_bar(&gui, bar, (float)mate->power / SHOT_POWER_FULL, GUI_CYAN);
    else if (is_downed || is_out)
        gui_text(&gui, rect_centre(bar), bold(12, is_out ? GUI_DIM : GUI_RED, ALIGN_CENTRE),
                 is_out ? "OUT" : "DOWN");
    else
        gui_bar(&gui, bar, health, hud_health_colour(health));
}

float squad_list_draw(const hud_context *hud, rect room) {
    const scene *scene = hud->scene;
    if (!scene->own || !team_is_squad(scene->own->state.team))
        return 0;
    float pitch = hud->gui->compact ? 19 : 29, height = 0;
    room.height = fminf(room.height, pitch * (SQUAD_SIZE_MAX - 1));
    for (const scene_entity *mate = next_mate(scene, 0); mate && height + pitch <= room.height;
         mate = next_mate(scene, mate->state.id)) {
        draw_mate(hud, (rect){room.x, room.y + height, room.width, pitch - 2}, &mate->state);
        height += pitch;
    }
    return height;
}
