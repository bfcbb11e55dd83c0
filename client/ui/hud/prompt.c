#include "client/ui/hud/prompt.h"

#include <stdarg.h>

#include "client/ui/input/targeting.h"
#include "common/base/text.h"

static const float stun_reach = 7; /* A carrier within these cells is worth a stun. */

PRINTF_LIKE(3) static prompt say(command command, const char *icon, const char *format, ...) {
    prompt said = {.command = command, .icon = icon};
    va_list details;
    va_start(details, format);
    text_format_list(said.words.text, sizeof said.words.text, format, details);
    va_end(details);
    return said;
}

static prompt silence(void) {
    return (prompt){.command = COMMAND_COUNT};
}

static prompt prompt_for_fallen(const scene *scene) {
    const scene_entity *watched = scene_watched(scene);
    int others = 0;
    for (int i = 0; watched && i < scene->entities.count; i++) {
        const scene_entity *each = &scene->entities.items[i];
        others += each != watched && each->state.kind == KIND_CHARACTER && !each->hostile &&
                  !(each->state.status & STATUS_DEAD);
    }
    if (!watched)
        return silence();
    const char *name = ui_text_player_name(scene, watched->state.id);
    return others ? say(COMMAND_FIRE, "blaster", "Watching %s. Fire for the next ally", name)
                  : say(COMMAND_COUNT, NULL, "Watching %s", name);
}

static prompt prompt_for_ally(const scene *scene, const scene_entity *ally) {
    const char *name = ui_text_player_name(scene, ally->state.id);
    bool is_downed = ally->state.status & STATUS_DOWNED;
    if (scene->head.own.target == ally->state.id)
        return say(COMMAND_COUNT, NULL,
                   is_downed ? "Reviving %s" : "Escorting %s, who is faster for it", name);
    return say(COMMAND_FOLLOW, "follow", is_downed ? "Follow to revive %s" : "Follow to escort %s",
               name);
}

static bool can_stun_carrier(const scene *scene) {
    for (int i = 0; i < scene->entities.count && !scene->head.own.cooldowns[ACTION_STUN]; i++) {
        const scene_entity *other = &scene->entities.items[i];
        if (other->hostile && other->state.status & STATUS_CARRYING &&
            point_distance(other->position, scene->own->position) < stun_reach)
            return true;
    }
    return false;
}

static prompt prompt_for_zone(const scene *scene) {
    const scene_entity *zone = scene_zone_at(scene, scene->own->position);
    if (!zone || !is_player_team(scene->own->state.team) ||
        scene->head.match.phase != PHASE_PLAYING)
        return silence();
    if (piece_has_flag(zone, PIECE_CONTESTED))
        return say(COMMAND_COUNT, NULL, "Contested: the team with most inside takes it");
    const char *label = scene_name(scene, zone->state.id);
    return zone->state.team == scene->own->state.team
               ? silence()
               : say(COMMAND_COUNT, NULL, "Stay inside to take %s", *label ? label : "the zone");
}

prompt prompt_of(const scene *scene) {
    if (!scene->own)
        return scene->sidelined ? say(COMMAND_COUNT, NULL, "You play in the next round")
                                : silence();
    if (scene->own->state.status & STATUS_DEAD)
        return prompt_for_fallen(scene);
    if (scene->own->state.status & STATUS_CARRYING)
        return say(COMMAND_SWING, "throw", "Throw it where you aim");
    if (can_stun_carrier(scene))
        return say(COMMAND_STUN, "stun", "Stun the carrier to knock it loose");
    const scene_entity *ally = targeting_ally_in_need(scene);
    return ally ? prompt_for_ally(scene, ally) : prompt_for_zone(scene);
}

static float height_of(const hud_context *hud, float foot) {
    const gui_context *gui = hud->gui;
    if (!gui->compact)
        return gui->size.y - HUD_MARGIN - foot / 2;
    return fminf(hud_compact_layout(hud).chat.y, rect_bottom(gui->view)) - 14;
}

void prompt_draw(const hud_context *hud, float foot) {
    prompt shown = prompt_of(hud->scene);
    if (!*shown.words.text)
        return;
    bool on_touch = hud->frontend->devices.on_touch, has_control = shown.command != COMMAND_COUNT;
    const char *key =
        has_control && !on_touch ? frontend_key_label(hud->frontend, shown.command) : "";
    gui_context invisible = gui_faded(hud->gui, 0);
    text_style style = bold(hud->gui->compact ? 13 : 15, GUI_WHITE, ALIGN_LEFT);
    float indent = has_control ? gui_key(&invisible, (point){0}, ALIGN_LEFT, key) + 8 : 0;
    float room =
        fminf(gui_width(hud->gui, style, shown.words.text), hud->gui->size.x - indent - 32);
    /* A narrow window has no gap between the panels at its foot. */
    float y = height_of(hud, foot) -
              (!hud->gui->compact && hud->gui->size.x < indent + room + 830 ? foot : 0);
    rect plate = rect_around((point){hud->gui->size.x / 2, y}, indent + room + 24,
                             hud->gui->compact ? 24 : 30);
    gui_context gui = hud_faded_over(hud, plate);
    gui_panel(&gui, "fill", plate, colour_faded(GUI_NIGHT, 0.85F));
    gui_panel(&gui, "frame", plate, colour_faded(has_control ? GUI_GOLD : GUI_DIM, 0.7F));
    if (has_control && on_touch)
        gui_image(&gui, "icon", shown.icon, (point){plate.x + 23, y}, 18, GUI_GOLD);
    else if (has_control)
        gui_key(&gui, (point){plate.x + 12, y}, ALIGN_LEFT, key);
    gui_text_within(&gui, (point){plate.x + 12 + indent, y}, style, room, shown.words.text);
}
