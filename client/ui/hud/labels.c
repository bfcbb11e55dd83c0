#include "client/ui/hud/labels.h"

enum { NAME_ROOM = 130 };
enum { NAMES_MAX = 32 };        /* In a larger crowd only those who are near are named. */
static const float nearby = 5;  /* In cells. */
static const float head = 1.0F; /* From a character's middle to its top, in cells. */

static void draw_condition(const pen *ink, point at, int32_t bits) {
    const struct {
        status bit;
        const char *icon, *word;
        colour tint;
    } conditions[] = {
        {STATUS_DEAD, "skull", "DEAD", colour_faded(INK_DIM, 0.8F)},
        {STATUS_FROZEN, "crystal", "FROZEN", pickup_colours[ORB_CRYSTAL]},
        {STATUS_STUNNED, "stun", "STUNNED", INK_GOLD},
        {STATUS_WINDING_UP, "kill", "STRIKING", INK_RED},
        {STATUS_SLOWED, "slow", "SLOWED", INK_CYAN},
    };
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        if (!(bits & (int32_t)conditions[i].bit))
            continue;
        text_style style = {12, INK_NIGHT, ALIGN_CENTRE, .bold = true};
        rect tag = rect_around(at, pen_width(ink, style, conditions[i].word) + 26, 16);
        pen_panel(ink, "fill", tag, conditions[i].tint);
        pen_image(ink, "icon", conditions[i].icon, (point){tag.x + 11, at.y}, 13, INK_NIGHT);
        pen_text(ink, (point){at.x + 7, at.y}, style, "%s", conditions[i].word);
        if (conditions[i].bit == STATUS_DEAD)
            return;
        at.y -= 18;
    }
}

static void draw_name(const hud_frame *hud, point at, const entity_state *who) {
    bool minor = who->status & (STATUS_DEAD | STATUS_NPC);
    colour tint = minor ? INK_DIM : hud_paint(hud, who->id, who->team);
    text_style style = bold(13, who->id == hud->subject ? INK_WHITE : tint, ALIGN_CENTRE);
    const char *name = uplink_name(hud->link, who->id);
    float width = fminf(pen_width(hud->ink, style, name), NAME_ROOM);
    float badge = hud->now->mode->teams ? 15 : 0;
    if (!*name)
        return;
    pen_fill(hud->ink, rect_around(at, badge + width + 8, 15), colour_faded(INK_NIGHT, 0.55F));
    pen_text_within(hud->ink, (point){at.x + badge / 2, at.y}, style, NAME_ROOM, name);
    if (badge > 0)
        pen_marker(hud->ink, words_team_shape(who->team), (point){at.x - width / 2 - 1, at.y}, 13,
                   0, tint);
}

static void draw_label(const hud_frame *hud, const scene_entity *each, bool named) {
    const entity_state *who = &each->state;
    float top = who->status & STATUS_DEAD ? head / 2 : head;
    point at = hud_place(hud, (point){each->position.x, each->position.y - top});
    if (!rect_contains(rect_grown(pen_screen(hud->ink), 40), at))
        return;
    float health = (float)who->health / (float)hud->now->rules->health;
    if (health < 1 && !(who->status & STATUS_DEAD))
        pen_bar(hud->ink, rect_around((point){at.x, at.y - 3}, 34, 3), health,
                hud_health_colour(health));
    if (named)
        draw_name(hud, (point){at.x, at.y - 14}, who);
    draw_condition(hud->ink, (point){at.x, at.y - (named ? 31.0F : 15.0F)}, who->status);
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
    const scene *now = hud->now;
    point middle =
        stage_to_cells(hud->home->world, point_scale(canvas_size(hud->ink->screen), 0.5F));
    int crowd = 0;
    for (int i = 0; i < now->entities.count; i++)
        crowd += now->entities.items[i].state.kind == KIND_CHARACTER;
    for (int i = 0; i < now->entities.count; i++) {
        const scene_entity *each = &now->entities.items[i];
        if (each->state.kind == KIND_CHARACTER)
            draw_label(hud, each,
                       crowd <= NAMES_MAX || point_distance(each->position, middle) < nearby);
        else if (each->state.kind == KIND_ENEMY)
            point_out(hud, each);
    }
}
