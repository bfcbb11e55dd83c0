#include "client/ui/hud/task_list.h"

#include "client/ui/frontend/control_names.h"

enum { TASKS_MAX = 4, PADDING = 14, SMALLEST_TEXT = 11 };

typedef struct tasks {
    int count;
    const scene_entity *items[TASKS_MAX + 1];
} tasks;

static bool is_done(const scene_entity *task) {
    return task->state.piece.value >= PIECE_PROGRESS_FULL;
}

/* Returns the newest few, oldest first. */
static tasks find_tasks(const scene *scene, int most) {
    tasks found = {0};
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        if (piece_shown_look(piece) != PIECE_LOOK_TASK || !*scene_name(scene, piece->state.id))
            continue;
        int place = found.count++;
        for (; place > 0 && found.items[place - 1]->state.id > piece->state.id; place--)
            found.items[place] = found.items[place - 1];
        found.items[place] = piece;
        if (found.count > most)
            memmove((void *)found.items, (const void *)(found.items + 1),
                    (size_t)--found.count * sizeof(const scene_entity *));
    }
    return found;
}

static float draw_control(const gui_context *gui, point at, text_style style,
                          const label_part *part) {
    float icon = part->icon ? style.size + 3 : 0;
    text_style dark = {style.size - 1, GUI_NIGHT, ALIGN_LEFT, .bold = true};
    rect cap = {at.x + 2, at.y - style.size * 0.7F,
                gui_width(gui, dark, part->words.text) + icon + 14, style.size * 1.4F};
    gui_panel(gui, "fill", cap, GUI_GOLD);
    if (part->icon)
        gui_image(gui, "icon", part->icon, (point){cap.x + 5 + icon / 2, at.y}, style.size,
                  GUI_NIGHT);
    gui_text(gui, (point){cap.x + 7 + icon, at.y}, dark, "%s", part->words.text);
    return cap.width + 4;
}

/* Returns the width. */
static float draw_label(const hud_context *hud, const gui_context *gui, point at, text_style style,
                        const char *label) {
    float left = at.x;
    for (label_part part; control_names_next(hud->frontend, &label, &part);)
        at.x += part.is_control ? draw_control(gui, at, style, &part)
                                : gui_text(gui, at, style, "%s", part.words.text);
    return at.x - left;
}

static float widest(const hud_context *hud, const tasks *shown, text_style style) {
    gui_context invisible = gui_faded(hud->gui, 0);
    float width = 0;
    for (int i = 0; i < shown->count; i++)
        width = fmaxf(width, draw_label(hud, &invisible, (point){0}, style,
                                        scene_name(hud->scene, shown->items[i]->state.id)));
    return width;
}

static void draw_mark(const gui_context *gui, point at, float size, const scene_entity *task) {
    enum { SEGMENTS = 24 };
    if (is_done(task)) {
        gui_image(gui, "badge", "tick", at, size * 1.3F, GUI_GREEN);
        return;
    }
    gui_round(gui, "rim", at, size, 0, GUI_DIM);
    gui_marker(gui, "disc", at, size * 0.4F, 0, GUI_GOLD);
    for (int i = 0; i < SEGMENTS * task->state.piece.value / PIECE_PROGRESS_FULL; i++)
        gui_round(gui, "segment", at, size + 4, TURN * ((float)i / SEGMENTS - 0.25F), GUI_GREEN);
}

float task_list_draw(const hud_context *hud, rect room) {
    bool on_phone = gui_is_phone(hud->gui);
    tasks shown = find_tasks(hud->scene, on_phone ? 1 : TASKS_MAX);
    if (shown.count == 0)
        return 0;
    text_style style = bold(on_phone ? 15 : 20, GUI_WHITE, ALIGN_LEFT);
    float indent = style.size + 10, margins = indent + 2 * PADDING;
    float most = hud->gui->size.x - (is_portrait(hud->gui->size) ? 8 : 2 * HUD_CORNER_WIDTH);
    while (style.size > SMALLEST_TEXT && widest(hud, &shown, style) + margins > most)
        style.size--;
    float line = style.size * 1.7F, width = widest(hud, &shown, style) + margins;
    rect plate = {rect_centre(room).x - width / 2, room.y, width, line * (float)shown.count + 14};
    gui_context see_through = hud_faded_over(hud, plate);
    gui_panel(&see_through, "plate", plate, GUI_WHITE);
    gui_panel(&see_through, "frame", plate,
              is_done(shown.items[shown.count - 1]) ? GUI_GREEN : GUI_GOLD);
    for (int i = 0; i < shown.count; i++) {
        const scene_entity *task = shown.items[i];
        point at = {plate.x + PADDING, plate.y + 7 + line * ((float)i + 0.5F)};
        gui_context faded = gui_faded(hud->gui, is_done(task) ? 0.5F : 1);
        draw_mark(hud->gui, (point){at.x + style.size / 2, at.y}, style.size, task);
        draw_label(hud, &faded, (point){at.x + indent, at.y}, style,
                   scene_name(hud->scene, task->state.id));
    }
    if (!hud->scene->mode->practice || !hud->scene->own || on_phone)
        return plate.height + 6;
    point below = {rect_centre(plate).x, rect_bottom(plate) + 12};
    gui_ribbon(hud->gui, rect_around(below, 200, 20), colour_faded(GUI_NIGHT, 0.82F));
    gui_text(hud->gui, below, plain(13, GUI_WHITE, ALIGN_CENTRE), "%s",
             control_names_fill(hud->frontend, "{menu} to skip").text);
    return plate.height + 26;
}
