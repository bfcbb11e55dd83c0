#include "client/ui/hud/labels.h"

enum { NAME_ROOM = 130, NAME_HEIGHT = 15, LINE = 17, HUD_WIDTH = 400 };
enum { LABELS_MAX = 14 };       /* In a larger crowd only the nearest have one. */
static const float head = 1.0F; /* From a character's middle to its top, in cells. */

static const struct {
    status bit;
    const char *icon, *word;
    colour tint;
} conditions[] = {
    {STATUS_FROZEN, "crystal", "FROZEN", {0.6F, 0.93F, 1, 1}},
    {STATUS_STUNNED, "stun", "STUNNED", {1, 0.74F, 0.22F, 1}},
    {STATUS_WINDING_UP, "kill", "STRIKING", {1, 0.3F, 0.28F, 1}},
    {STATUS_SLOWED, "slow", "SLOWED", {0.36F, 0.83F, 1, 1}},
};

/* The characters that get a label, nearest first. */
typedef struct shortlist {
    int count;
    struct candidate {
        const scene_entity *who;
        float distance;
    } items[LABELS_MAX + 1];
} shortlist;

/* Where a label may not go: over the bottom corners' panels, the subject, or another label. */
typedef struct layout {
    int count;
    rect taken[3 + LABELS_MAX];
} layout;

static bool is_dead(const entity_state *who) {
    return who->status & STATUS_DEAD;
}

static point top_of(const hud_frame *hud, const scene_entity *each) {
    return hud_place(hud, (point){each->position.x,
                                  each->position.y - (is_dead(&each->state) ? head / 2 : head)});
}

static void consider(shortlist *nearest, const scene_entity *each, float distance) {
    int place = nearest->count;
    for (; place > 0 && nearest->items[place - 1].distance > distance; place--)
        nearest->items[place] = nearest->items[place - 1];
    nearest->items[place] = (struct candidate){each, distance};
    nearest->count = int_min(nearest->count + 1, LABELS_MAX);
}

static const rect *obstacle(const layout *placed, rect area) {
    for (const rect *other = placed->taken; other < placed->taken + placed->count; other++)
        if (area.x < other->x + other->width && other->x < area.x + area.width &&
            area.y < other->y + other->height && other->y < area.y + area.height)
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

static bool has_condition(const entity_state *who, int index) {
    return !is_dead(who) && who->status & (int32_t)conditions[index].bit;
}

/* Upwards from `at`. */
static void draw_conditions(const pen *ink, point at, const entity_state *who) {
    text_style style = {12, INK_NIGHT, ALIGN_CENTRE, .bold = true};
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        if (!has_condition(who, i))
            continue;
        rect tag = rect_around(at, pen_width(ink, style, conditions[i].word) + 26, LINE - 1);
        pen_panel(ink, "fill", tag, conditions[i].tint);
        pen_image(ink, "icon", conditions[i].icon, (point){tag.x + 11, at.y}, 13, INK_NIGHT);
        pen_text(ink, (point){at.x + 7, at.y}, style, "%s", conditions[i].word);
        at.y -= LINE;
    }
}

static void draw_label(const hud_frame *hud, layout *placed, const scene_entity *each) {
    const entity_state *who = &each->state;
    const char *name = scene_name(hud->scene, who->id);
    colour tint =
        who->status & (STATUS_DEAD | STATUS_NPC) ? INK_DIM : hud_paint(hud, who->id, who->team);
    text_style style = bold(13, who->id == hud->subject ? INK_WHITE : tint, ALIGN_LEFT);
    float badge = is_dead(who) || mode_has_rival_teams(hud->scene->mode) ? 15 : 0;
    float width = badge + fminf(pen_width(hud->ink, style, name), NAME_ROOM) + 8;
    float height = NAME_HEIGHT;
    for (int i = 0; i < COUNT_OF(conditions); i++)
        height += has_condition(who, i) ? LINE : 0;

    point top = top_of(hud, each);
    rect area = {top.x - width / 2, top.y - 7 - height, width, height};
    if (!*name || !place(placed, &area))
        return;
    pen ink = pen_faded(hud->ink, is_dead(who) ? 0.75F : 1);
    point at = {top.x, area.y + height - NAME_HEIGHT / 2.0F}, badge_at = {area.x + 10, at.y};
    pen_fill(&ink, rect_around(at, width, NAME_HEIGHT), colour_faded(INK_NIGHT, 0.55F));
    pen_text_within(&ink, (point){area.x + 4 + badge, at.y}, style, NAME_ROOM, name);
    if (is_dead(who))
        pen_image(&ink, "icon", "skull", badge_at, 13, INK_WHITE);
    else if (badge > 0)
        pen_marker(&ink, words_team_shape(who->team), badge_at, 13, 0, tint);
    draw_conditions(&ink, (point){at.x, at.y - LINE}, who);
}

static void draw_health(const hud_frame *hud, const scene_entity *each) {
    float health = (float)each->state.health / (float)hud->scene->rules->health;
    point top = top_of(hud, each);
    if (health < 1 && !is_dead(&each->state))
        pen_bar(hud->ink, rect_around((point){top.x, top.y - 3}, 34, 3), health,
                hud_health_colour(health));
}

/* An arrow at the edge of the screen, for an enemy just beyond it. */
static void point_out(const hud_frame *hud, const scene_entity *foe) {
    rect screen = pen_screen(hud->ink);
    point at = hud_place(hud, foe->position), middle = rect_centre(screen);
    if (rect_contains(screen, at))
        return;
    point way = point_sub(at, middle);
    float share = fminf((middle.x - 10) / fabsf(way.x), (middle.y - 10) / fabsf(way.y));
    pen_marker(hud->ink, "arrow", point_add(middle, point_scale(way, share)),
               foe->state.type == ENEMY_BOSS ? 30 : 17, atan2f(way.y, way.x), INK_RED);
}

void labels_draw(const hud_frame *hud) {
    const scene *scene = hud->scene;
    const scene_entity *subject = scene_find(scene, hud->subject);
    rect screen = pen_screen(hud->ink);
    point middle = subject ? top_of(hud, subject) : rect_centre(screen);
    shortlist nearest = {0};
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *each = &scene->entities.items[i];
        if (each->state.kind == KIND_ENEMY)
            point_out(hud, each);
        if (each->state.kind != KIND_CHARACTER ||
            !rect_contains(rect_grown(screen, 40), top_of(hud, each)))
            continue;
        draw_health(hud, each);
        consider(&nearest, each, point_distance(top_of(hud, each), middle));
    }
    float foot = screen.height - HUD_MARGIN - HUD_FOOT;
    layout placed = {2,
                     {{0, foot, HUD_WIDTH, screen.height},
                      {screen.width - HUD_WIDTH, foot, HUD_WIDTH, screen.height}}};
    float side = hud_cell_size(hud);
    if (subject)
        placed.taken[placed.count++] = (rect){middle.x - side / 2, middle.y, side, side * 1.4F};
    for (int i = 0; i < nearest.count; i++)
        draw_label(hud, &placed, nearest.items[i].who);
}
