#include "client/ui/hud/guide.h"

#include "client/ui/hud/guide_targets.h"
#include "client/ui/hud/map_marks.h"
#include "common/game/hazard.h"

enum { BADGE = 30, WORD_DROP = 24 };
static const double search_every = 0.5;

static const char *const words[ADVICE_COUNT] = {[ADVICE_DELIVER] = "BRING IT HERE",
                                                [ADVICE_REVIVE] = "REVIVE",
                                                [ADVICE_RECOVER] = "RECOVER",
                                                [ADVICE_STOP] = "STOP THEM",
                                                [ADVICE_ESCORT] = "ESCORT",
                                                [ADVICE_FETCH] = "TAKE",
                                                [ADVICE_GO] = "GO",
                                                [ADVICE_DEFEND] = "DEFEND",
                                                [ADVICE_CAPTURE] = "TAKE",
                                                [ADVICE_REGROUP] = ""};

static const scene_entity *living_focus(const hud_context *hud) {
    const scene_entity *focus = hud_focus(hud);
    return focus && !(focus->state.status & STATUS_DEAD) ? focus : NULL;
}

void guide_update(guide *self, const hud_context *hud) {
    const scene *scene = hud->scene;
    const scene_entity *focus = living_focus(hud);
    const scene_entity *hazard =
        focus ? scene_hazard_at(scene, focus->position, focus->state.team) : NULL;
    if (!hazard) {
        *self = (guide){0};
        return;
    }
    if (self->hazard == hazard->state.id && hud->gui->time < self->searched_at + search_every)
        return;
    hazards known = {0};
    for (int i = 0; i < scene->pieces.count; i++)
        hazards_add(&known, &scene->pieces.items[i].state, focus->state.team);
    vec2 from = point_to_vec2(focus->position);
    self->hazard = hazard->state.id;
    self->searched_at = hud->gui->time;
    self->has_way_out = tilemap_contains(&scene->terrain->map, cell_at(from)) &&
                        hazards_find_way_out(&known, scene->terrain, from, &self->way_out);
}

typedef struct pointer {
    point target; /* It is in cells. */
    const char *icon, *word;
    colour tint;
    float rise; /* In view, its word goes this many cells above the target. */
    bool is_minor;
    const scene_entity *piece; /* Unless it is NULL, its icon takes the place of `icon`. */
} pointer;

/* Arrows stand on an ellipse, which keeps them out of the corners, where the panels are. */
typedef struct arrow_ring {
    rect view;
    point radii;
    int count;
    point taken[GUIDE_TARGETS_MAX + 1];
} arrow_ring;

static arrow_ring ring_of(const hud_context *hud) {
    const gui_context *gui = hud->gui;
    rect view = gui_visible(gui);
    point inset = !gui->compact ? (point){56, 122}
                  : is_portrait(gui->size) && view.height < view.width
                      ? (point){30, 30}
                      : (point){0.19F * view.width, 0.27F * view.height};
    if (!hud->scene->own && !is_portrait(gui->size)) /* A spectator's rosters take the sides. */
        inset.x = gui->compact ? COMPACT_CORNER + 32 : HUD_CORNER_WIDTH + 64;
    return (arrow_ring){view, .radii = {view.width / 2 - inset.x, view.height / 2 - inset.y}};
}

static bool is_taken(const arrow_ring *ring, point at) {
    for (int i = 0; i < ring->count; i++)
        if (point_distance(ring->taken[i], at) < BADGE + 16)
            return true;
    return false;
}

/* One whose place is taken goes to the nearest that is free, and still points the right way. */
static point take_place(arrow_ring *ring, point way) {
    float turn = atan2f(way.y / ring->radii.y, way.x / ring->radii.x);
    point at = {0};
    for (int i = 0; i < 24 && (i == 0 || is_taken(ring, at)); i++) {
        turn += 0.08F * (float)(i % 2 ? i : -i);
        at = point_add(rect_centre(ring->view),
                       (point){ring->radii.x * cosf(turn), ring->radii.y * sinf(turn)});
    }
    ring->taken[ring->count++] = at;
    return at;
}

static void draw_word(const gui_context *gui, point at, const char *word, colour tint) {
    text_style style = bold(gui->compact ? 11 : 12, tint, ALIGN_CENTRE);
    float width = fminf(gui_width(gui, style, word), 110);
    if (!*word)
        return;
    gui_panel(gui, "fill", rect_around(at, width + 10, 16), colour_faded(GUI_NIGHT, 0.75F));
    gui_text_within(gui, at, style, 110, word);
}

static void draw_in_view(const hud_context *hud, point at, const pointer *shown) {
    at.y -= shown->rise * hud_cell_size(hud) + 3 * (float)sin(hud->gui->time * 5);
    gui_context gui = hud_faded_over(hud, rect_around((point){at.x, at.y - 14}, 40, 10));
    gui_marker(&gui, "arrow", at, 15, TURN / 4, shown->tint);
    draw_word(&gui, (point){at.x, at.y - 16}, shown->word, shown->tint);
}

static void draw_pointer(const hud_context *hud, arrow_ring *ring, const pointer *shown) {
    point target = hud_to_screen(hud, shown->target);
    if (rect_contains(rect_grown(ring->view, -12), target)) {
        if (!shown->is_minor)
            draw_in_view(hud, target, shown);
        return;
    }
    point way = point_sub(target, rect_centre(ring->view)), at = take_place(ring, way);
    float size = BADGE * (shown->is_minor ? 0.6F : 1) * (hud->gui->compact ? 0.8F : 1),
          heading = atan2f(way.y, way.x);
    gui_context gui = hud_faded_over(hud, rect_around(at, size / 2, size / 2));
    gui_marker(&gui, "arrow", point_add(at, point_polar(heading, 0.72F * size)), 0.62F * size,
               heading, shown->tint);
    gui_round(&gui, "disc", at, size, 0, colour_faded(GUI_NIGHT, 0.85F));
    gui_round(&gui, "rim", at, size, 0, shown->tint);
    if (shown->piece)
        map_marks_draw_icon(HUD_WITH(hud, &gui), shown->piece, at, 0.66F * size, shown->tint);
    else
        gui_image(&gui, "icon", shown->icon, at, 0.66F * size, shown->tint);
    float drop = WORD_DROP * size / BADGE + 2;
    draw_word(&gui, (point){at.x, at.y + (sinf(heading) > 0.3F ? -drop : drop)}, shown->word,
              shown->tint);
}

static pointer pointer_to(const hud_context *hud, const guide_target *wanted) {
    const entity_state *state = &wanted->target->state;
    if (wanted->kind == ADVICE_REGROUP)
        return (pointer){wanted->at, chassis_names[state->chassis],
                         scene_name(hud->scene, state->id), GUI_CYAN, .is_minor = true};
    if (wanted->kind == ADVICE_REVIVE)
        return (pointer){wanted->at, "health", words[wanted->kind], GUI_GREEN, .rise = 1.5F};
    bool is_urgent = wanted->kind == ADVICE_STOP || wanted->kind == ADVICE_DEFEND;
    return (pointer){
        wanted->at,
        NULL,
        words[wanted->kind],
        is_urgent ? GUI_RED : hud_team_colour(hud, state->team),
        .piece = wanted->target,
        .rise = piece_carrier(wanted->target)                                              ? 2.5F
                : state->type == PIECE_ITEM && !piece_has_flag(wanted->target, PIECE_IDLE) ? 1.5F
                                                                                           : 1.9F};
}

/* Chevrons stream from the character too, because that is where the eyes are. */
static void draw_way_out(const guide *self, const hud_context *hud, arrow_ring *ring, point from) {
    point goal = point_of(cell_centre(self->way_out)), way = point_sub(goal, from);
    float heading = atan2f(way.y, way.x);
    for (int i = 0; i < 3; i++) {
        float along = ((float)i + (float)fmod(hud->gui->time * 2, 1)) / 3;
        gui_marker(hud->gui, "arrow",
                   hud_to_screen(hud, point_add(from, point_polar(heading, 1.2F + 1.5F * along))),
                   0.5F * hud_cell_size(hud), heading,
                   colour_faded(GUI_GREEN, sinf(along * TURN / 2)));
    }
    draw_pointer(hud, ring, &(pointer){goal, "dash", "WAY OUT", .tint = GUI_GREEN});
}

void guide_draw_arrows(const guide *self, const hud_context *hud) {
    const scene_entity *focus = living_focus(hud);
    if (!focus)
        return;
    arrow_ring ring = ring_of(hud);
    if (self->has_way_out)
        draw_way_out(self, hud, &ring, focus->position);
    guide_targets all = guide_targets_of(hud->scene, focus);
    for (int i = 0; i < all.count; i++) {
        pointer shown = pointer_to(hud, &all.items[i]);
        draw_pointer(hud, &ring, &shown);
    }
}

rect guide_draw_warning(const guide *self, const hud_context *hud, rect room) {
    const scene_entity *hazard = scene_find_piece(hud->scene, self->hazard);
    if (!hazard)
        return (rect){0};
    const char *advice = !hud->scene->own || scene_watched(hud->scene) ? ""
                         : self->has_way_out ? "Follow the green arrows out"
                                             : "There is nowhere safer to go";
    return hud_urgent_notice(hud, room, ui_text_hazard(hud->scene, hazard).text,
                             piece_seconds_left(hazard) > 5 ? GUI_GOLD : GUI_RED, advice);
}
