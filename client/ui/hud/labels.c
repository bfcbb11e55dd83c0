#include "client/ui/hud/labels.h"

enum { NAME_ROOM = 130, NAME_HEIGHT = 15, LINE = 17, HUD_WIDTH = 400, CAPTION_ROOM = 14 };
enum { LABELS_MAX = 14 };       /* In a larger crowd only the nearest have a label. */
static const float head = 1.0F; /* A character's top is this many cells above its middle. */

static const struct {
    status bit;
    const char *icon, *word;
    colour tint;
} conditions[] = {
    {STATUS_FROZEN, "crystal", "FROZEN", {0.6F, 0.93F, 1, 1}},
    {STATUS_STUNNED, "stun", "STUNNED", {1, 0.74F, 0.22F, 1}},
    {STATUS_WINDING_UP, "kill", "STRIKING", {1, 0.3F, 0.28F, 1}},
    {STATUS_CARRYING, "throw", "CARRIER", {1, 0.92F, 0.6F, 1}},
    {STATUS_HIDDEN, "eye", "HIDDEN", {0.8F, 0.86F, 0.93F, 1}},
    {STATUS_SLOWED, "slow", "SLOWED", {0.36F, 0.83F, 1, 1}},
};

/* The characters that get a label, nearest first. */
typedef struct candidate_list {
    int count;
    struct candidate {
        const scene_entity *entity;
        float distance;
    } items[LABELS_MAX + 1];
} candidate_list;

/* A label may not cover a panel or a button, the subject, or another label. */
typedef struct layout {
    int count;
    rect taken[TOUCH_COUNT + LABELS_MAX];
} layout;

static bool is_dead(const entity_state *state) {
    return state->status & STATUS_DEAD;
}

static point top_of(const hud_context *hud, const scene_entity *entity) {
    return hud_to_screen(hud,
                         (point){entity->position.x,
                                 entity->position.y - (is_dead(&entity->state) ? head / 2 : head)});
}

static void consider(candidate_list *nearest, const scene_entity *entity, float distance) {
    int place = nearest->count;
    for (; place > 0 && nearest->items[place - 1].distance > distance; place--)
        nearest->items[place] = nearest->items[place - 1];
    nearest->items[place] = (struct candidate){entity, distance};
    nearest->count = int_min(nearest->count + 1, LABELS_MAX);
}

static const rect *obstacle(const layout *placed, rect area) {
    for (const rect *other = placed->taken; other < placed->taken + placed->count; other++)
        if (rect_overlaps(area, *other))
            return other;
    return NULL;
}

/* Lifts `area` over one thing in its way, but not so far that it seems to be someone else's. */
static bool place(layout *placed, rect *area) {
    const rect *other = obstacle(placed, *area);
    float lift = other ? area->y + area->height - other->y + 1 : 0;
    area->y -= lift;
    if (lift > 3 * LINE || obstacle(placed, *area))
        return false;
    placed->taken[placed->count++] = *area;
    return true;
}

static bool has_condition(const entity_state *state, int index) {
    return !is_dead(state) && state->status & (int32_t)conditions[index].bit;
}

/* The tags are stacked upwards from `at`. */
static void draw_conditions(const gui_context *gui, point at, const entity_state *state) {
    text_style style = {12, GUI_NIGHT, ALIGN_CENTRE, .bold = true};
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        if (!has_condition(state, i))
            continue;
        rect tag = rect_around(at, gui_width(gui, style, conditions[i].word) + 26, LINE - 1);
        gui_panel(gui, "fill", tag, conditions[i].tint);
        gui_image(gui, "icon", conditions[i].icon, (point){tag.x + 11, at.y}, 13, GUI_NIGHT);
        gui_text(gui, (point){at.x + 7, at.y}, style, "%s", conditions[i].word);
        at.y -= LINE;
    }
}

static void draw_label(const hud_context *hud, layout *placed, const scene_entity *entity) {
    const entity_state *state = &entity->state;
    const char *name = scene_name(hud->scene, state->id);
    colour tint = state->status & (STATUS_DEAD | STATUS_NPC)
                      ? GUI_DIM
                      : hud_colour(hud, state->id, state->team);
    text_style style =
        bold(hud->gui->compact ? 12 : 13, state->id == hud->subject ? GUI_WHITE : tint, ALIGN_LEFT);
    bool is_mate = hud->scene->own && team_is_squad(state->team) && !entity->hostile;
    float badge = is_dead(state) || is_mate || mode_has_rival_teams(hud->scene->mode) ? 15 : 0;
    float width = badge + fminf(gui_width(hud->gui, style, name), NAME_ROOM) + 8;
    float height = NAME_HEIGHT;
    for (int i = 0; i < COUNT_OF(conditions); i++)
        height += has_condition(state, i) ? LINE : 0;

    point top = top_of(hud, entity);
    rect area = {top.x - width / 2, top.y - 7 - height, width, height};
    if (!*name || !place(placed, &area))
        return;
    gui_context gui = hud_faded_over(hud, rect_grown(area, -4));
    gui.opacity *= is_dead(state) ? 0.75F : 1;
    point at = {top.x, area.y + height - NAME_HEIGHT / 2.0F}, badge_at = {area.x + 10, at.y};
    gui_fill(&gui, rect_around(at, width, NAME_HEIGHT), colour_faded(GUI_NIGHT, 0.55F));
    int32_t paint = scene_livery(hud->scene, state->id).paint;
    if (paint && !entity->hostile && palette_shows_side(hud->scene, state->team))
        gui_fill(&gui, (rect){area.x, at.y + NAME_HEIGHT / 2.0F - 1, width, 2},
                 palette_paint(paint));
    gui_text_within(&gui, (point){area.x + 4 + badge, at.y}, style, NAME_ROOM, name);
    if (is_dead(state))
        gui_image(&gui, "icon", state->status & STATUS_DOWNED ? "health" : "skull", badge_at, 13,
                  GUI_WHITE);
    else if (badge > 0)
        gui_marker(&gui, is_mate ? "team_c" : palette_team_shape(state->team), badge_at, 13, 0,
                   tint);
    draw_conditions(&gui, (point){at.x, at.y - LINE}, state);
}

static void draw_health(const hud_context *hud, const scene_entity *entity) {
    float health = scene_health_share(hud->scene, &entity->state);
    point top = top_of(hud, entity);
    if (health >= 1 || is_dead(&entity->state))
        return;
    /* A tougher chassis has a longer bar. */
    rect bar = rect_around((point){top.x, top.y - 3},
                           34 * cells_of(chassis_defs[entity->state.chassis]->health), 3);
    gui_bar(hud->gui, bar, health, hud_health_colour(health));
    if (entity->state.status & STATUS_RECOVERING)
        gui_image(hud->gui, "icon", "health", (point){rect_right(bar) + 7, top.y - 2}, 10,
                  GUI_GREEN);
}

static void draw_offscreen_arrow(const hud_context *hud, const scene_entity *enemy) {
    rect screen = gui_visible(hud->gui);
    point at = hud_to_screen(hud, enemy->position), middle = rect_centre(screen);
    if (rect_contains(screen, at))
        return;
    point way = point_sub(at, middle);
    float share =
        fminf((screen.width / 2 - 10) / fabsf(way.x), (screen.height / 2 - 10) / fabsf(way.y));
    gui_marker(hud->gui, "arrow", point_add(middle, point_scale(way, share)),
               entity_state_is_boss(&enemy->state) ? 30 : 17, atan2f(way.y, way.x), GUI_RED);
}

static layout panels_of(const hud_context *hud) {
    point size = hud->gui->size;
    float foot = size.y - HUD_MARGIN - HUD_FOOT;
    if (!hud->gui->compact)
        return (layout){
            2, {{0, foot, HUD_WIDTH, size.y}, {size.x - HUD_WIDTH, foot, HUD_WIDTH, size.y}}};
    compact_layout parts = hud_compact_layout(hud);
    layout panels = {
        3, {{0, -size.y, size.x, size.y + rect_bottom(parts.banner)}, parts.minimap, parts.feed}};
    touch_control first = hud->scene->own ? TOUCH_WALK : TOUCH_PREVIOUS;
    touch_control end = hud->scene->own ? TOUCH_MENU : TOUCH_AUDIENCE;
    for (touch_control each = first; each < end; each++)
        panels.taken[panels.count++] = rect_grown(touch_layout_area(size, each), CAPTION_ROOM);
    return panels;
}

void labels_draw(const hud_context *hud, rect kept_clear) {
    const scene *scene = hud->scene;
    const scene_entity *subject = hud_focus(hud);
    rect screen = gui_screen(hud->gui);
    point middle = subject ? top_of(hud, subject) : rect_centre(screen);
    candidate_list nearest = {0};
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (entity->state.kind == KIND_ENEMY)
            draw_offscreen_arrow(hud, entity);
        if (entity->state.kind != KIND_CHARACTER || entity->state.status & STATUS_OUT ||
            !rect_contains(rect_grown(screen, 40), top_of(hud, entity)) ||
            !hud_is_in_view(hud, top_of(hud, entity)))
            continue;
        draw_health(hud, entity);
        consider(&nearest, entity, point_distance(top_of(hud, entity), middle));
    }
    layout placed = panels_of(hud);
    if (kept_clear.height > 0)
        placed.taken[placed.count++] = kept_clear;
    float side = hud_cell_size(hud);
    if (subject)
        placed.taken[placed.count++] = (rect){middle.x - side / 2, middle.y, side, side * 1.4F};
    for (int i = 0; i < nearest.count; i++)
        draw_label(hud, &placed, nearest.items[i].entity);
}
