#include "client/ui/hud/callout_marks.h"

enum { BADGE = 30, STALK = 34 };

const char *callout_word(int32_t kind) {
    static const char *const words[CALLOUT_KIND_COUNT] = {
        [CALLOUT_PLACE] = "Here",   [CALLOUT_ENEMY] = "Enemy",  [CALLOUT_OBJECTIVE] = "Go for it",
        [CALLOUT_HELP] = "Help!",   [CALLOUT_HELLO] = "Hello!", [CALLOUT_THANKS] = "Thanks!",
        [CALLOUT_LAUGH] = "Ha ha!", [CALLOUT_YES] = "OK!",      [CALLOUT_NO] = "No!",
        [CALLOUT_GG] = "Good game"};
    return words[kind];
}

colour callout_colour(int32_t kind) {
    switch (kind) {
    case CALLOUT_PLACE: return GUI_CYAN;
    case CALLOUT_ENEMY:
    case CALLOUT_NO: return GUI_RED;
    case CALLOUT_HELP:
    case CALLOUT_YES: return GUI_GREEN;
    case CALLOUT_THANKS: return (colour){1, 0.5F, 0.7F, 1};
    case CALLOUT_HELLO: return GUI_WHITE;
    default: return GUI_GOLD;
    }
}

/* NULL if it is out of sight. */
static const scene_entity *speaker_of(const hud_context *hud, const callout *emote) {
    const scene_entity *speaker = scene_find(hud->scene, emote->from);
    return speaker && rect_contains(gui_visible(hud->gui), hud_to_screen(hud, speaker->position))
               ? speaker
               : NULL;
}

void callout_marks_announce(const hud_context *hud, chat *chat) {
    for (int i = 0; i < hud->scene->callouts.count; i++) {
        const callout *heard = &hud->scene->callouts.items[i].callout;
        if (!hud->scene->callouts.items[i].is_new)
            continue;
        sound_play_ui(hud->frontend->sound, heard->kind == CALLOUT_ENEMY  ? UI_SOUND_PING_ENEMY
                                            : heard->kind == CALLOUT_HELP ? UI_SOUND_PING_HELP
                                            : callout_is_ping(heard)      ? UI_SOUND_PING
                                                                          : UI_SOUND_EMOTE);
        if (callout_is_ping(heard) ||
            (hud->scene->head.match.phase != PHASE_RESULTS && speaker_of(hud, heard)))
            continue;
        message_chat line = {.from = heard->from};
        SDL_strlcpy(line.name, heard->name, sizeof line.name);
        SDL_strlcpy(line.text, callout_word(heard->kind), sizeof line.text);
        chat_add_line(chat, hud, &line);
    }
}

static float age_of(const hud_context *hud, const scene_callout *shown) {
    return (float)(hud->scene->time - shown->heard_at);
}

static gui_context fading(const hud_context *hud, const scene_callout *shown) {
    float left = (float)callout_seconds(&shown->callout) - age_of(hud, shown);
    return gui_faded(hud->gui, SDL_clamp(left / 0.5F, 0, 1));
}

/* Returns its scale, which overshoots as it appears. */
static float pop_of(float age) {
    return 1 - expf(-9 * age) * cosf(16 * age) * 0.7F;
}

/* A ping follows its target only while the viewer can see that for itself. */
static point place_of(const scene *scene, const callout *ping) {
    entity_id id = ping->kind == CALLOUT_HELP ? ping->from : ping->target;
    const scene_entity *target = scene_find(scene, id), *piece = scene_find_piece(scene, id);
    return piece                                             ? scene_piece_position(scene, piece)
           : target && !(target->state.status & STATUS_DEAD) ? target->position
                                                             : point_of(ping->place);
}

static void draw_badge(const gui_context *gui, int32_t kind, point at, float size) {
    gui_round(gui, "disc", at, size, 0, colour_faded(GUI_NIGHT, 0.88F));
    gui_round(gui, "rim", at, size, 0, callout_colour(kind));
    gui_image(gui, "callout", callout_names[kind], at, 0.68F * size, callout_colour(kind));
}

static void draw_caption(const gui_context *gui, const callout *ping, point at) {
    char text[NAME_SIZE + 24];
    SDL_snprintf(text, sizeof text, "%s: %s", ping->name, callout_word(ping->kind));
    text_style style = bold(12, callout_colour(ping->kind), ALIGN_CENTRE);
    float width = fminf(gui_width(gui, style, text), 170);
    at.x = SDL_clamp(at.x, width / 2 + 8, gui->size.x - width / 2 - 8);
    gui_panel(gui, "fill", rect_around(at, width + 12, 17), colour_faded(GUI_NIGHT, 0.8F));
    gui_text_within(gui, at, style, 170, text);
}

static void draw_ripples(const gui_context *gui, point at, float widest, float age, colour tint) {
    for (int i = 0; i < 2; i++) {
        float spread = fmodf(age + 0.5F * (float)i, 1);
        gui_round(gui, "rim", at, widest * (0.3F + 0.7F * spread), 0,
                  colour_faded(tint, 1 - spread));
    }
}

/* It stands inside the ring of the objectives' arrows, so that neither hides the other. */
static void draw_arrow(const gui_context *gui, const callout *ping, point way, float size) {
    rect view = gui_visible(gui);
    point radii = {view.width * 0.38F, view.height * (gui->compact ? 0.3F : 0.25F)};
    float turn = atan2f(way.y / radii.y, way.x / radii.x), heading = atan2f(way.y, way.x);
    point at = point_add(rect_centre(view), (point){radii.x * cosf(turn), radii.y * sinf(turn)});
    gui_marker(gui, "arrow", point_add(at, point_polar(heading, 0.74F * size)), 0.62F * size,
               heading, callout_colour(ping->kind));
    draw_badge(gui, ping->kind, at, size);
    draw_caption(gui, ping, (point){at.x, at.y + (sinf(heading) > 0.3F ? -27.0F : 27.0F)});
}

static void draw_ping(const hud_context *hud, const scene_callout *shown) {
    const callout *ping = &shown->callout;
    gui_context gui = fading(hud, shown);
    float age = age_of(hud, shown), side = hud_cell_size(hud);
    float size = BADGE * pop_of(age) * (gui.compact ? 0.85F : 1);
    point at = hud_to_screen(hud, place_of(hud->scene, ping));
    if (!rect_contains(rect_grown(gui_visible(&gui), -12), at)) {
        draw_arrow(&gui, ping, point_sub(at, rect_centre(gui_visible(&gui))), size);
        return;
    }
    colour tint = callout_colour(ping->kind);
    float clear = ping->kind == CALLOUT_PLACE ? 0 : side + 22; /* A name may be there. */
    point head = {at.x, at.y - clear - (clear > 0 ? BADGE * 0.75F : STALK)};
    draw_ripples(&gui, at, 2.4F * side, age, tint);
    if (clear == 0) {
        gui_fill(&gui, (rect){at.x - 1, head.y, 2, STALK}, tint);
        gui_marker(&gui, "disc", at, 7, 0, tint);
    } else {
        gui_marker(&gui, "arrow", (point){at.x, head.y + 0.68F * size}, 0.5F * size, TURN / 4,
                   tint);
    }
    draw_badge(&gui, ping->kind, head, size);
    draw_caption(&gui, ping, (point){head.x, head.y - 26});
}

static void draw_bubble(const hud_context *hud, const scene_callout *shown) {
    const scene_entity *speaker = speaker_of(hud, &shown->callout);
    if (!speaker)
        return;
    gui_context gui = fading(hud, shown);
    int32_t kind = shown->callout.kind;
    text_style style = {15, GUI_NIGHT, ALIGN_LEFT, .bold = true};
    float pop = pop_of(age_of(hud, shown)), width = gui_width(&gui, style, callout_word(kind)) + 46;
    point at = hud_to_screen(hud, speaker->position);
    at.y -= hud_cell_size(hud) + 32 + 20 * pop;
    gui_marker(&gui, "arrow", (point){at.x, at.y + 17}, 18, TURN / 4, GUI_WHITE);
    gui_panel(&gui, "fill", rect_around(at, width, 32), GUI_WHITE);
    draw_badge(&gui, kind, (point){at.x - width / 2 + 18, at.y}, 27 * pop);
    gui_text(&gui, (point){at.x - width / 2 + 36, at.y}, style, "%s", callout_word(kind));
}

void callout_marks_draw(const hud_context *hud) {
    for (int i = 0; i < hud->scene->callouts.count; i++) {
        const scene_callout *shown = &hud->scene->callouts.items[i];
        (callout_is_ping(&shown->callout) ? draw_ping : draw_bubble)(hud, shown);
    }
}

void callout_marks_draw_on_map(const hud_context *hud, const map_frame *plan) {
    for (int i = 0; i < hud->scene->callouts.count; i++) {
        const scene_callout *shown = &hud->scene->callouts.items[i];
        if (!callout_is_ping(&shown->callout))
            continue;
        gui_context gui = fading(hud, shown);
        point at = map_frame_place(plan, place_of(hud->scene, &shown->callout));
        at = (point){SDL_clamp(at.x, plan->area.x, rect_right(plan->area)),
                     SDL_clamp(at.y, plan->area.y, rect_bottom(plan->area))};
        draw_ripples(&gui, at, 2.6F * plan->mark, age_of(hud, shown),
                     callout_colour(shown->callout.kind));
        draw_badge(&gui, shown->callout.kind, at, plan->mark + 3);
    }
}

bool callout_marks_draw_emote_of(const hud_context *hud, entity_id id, point at, float size) {
    for (int i = 0; i < hud->scene->callouts.count; i++) {
        const scene_callout *shown = &hud->scene->callouts.items[i];
        if (shown->callout.from == id && !callout_is_ping(&shown->callout)) {
            draw_badge(hud->gui, shown->callout.kind, at, size * pop_of(age_of(hud, shown)));
            return true;
        }
    }
    return false;
}
