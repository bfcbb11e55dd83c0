#include "client/ui/hud/banner.h"

#include "client/ui/frontend/control_names.h"
#include "client/ui/hud/objective_strip.h"

enum { MAIN_ROW = 4, SMALL_WIDTH = 150 };
enum { WIDTH = 120, HEIGHT = 54, GAP = 4, COMPACT_WIDTH = 88, COMPACT_HEIGHT = (HEIGHT - GAP) / 2 };

/* The banner never reaches the minimap, and where it can it also clears the kill feed. */
enum { LEAST_MARGIN = HUD_MARGIN + HUD_CORNER_WIDTH + 8, WANTED_MARGIN = 290, NOTICE_WIDTH = 520 };

static banner_counter *add_counter(banner_layout *layout, const char *caption, const char *value,
                                   colour tint) {
    banner_counter *counter = &layout->counters[layout->count++];
    counter->tint = tint;
    SDL_utf8strlcpy(counter->caption.text, caption, sizeof counter->caption.text);
    SDL_utf8strlcpy(counter->value.text, value, sizeof counter->value.text);
    return counter;
}

static banner_counter *add_score(banner_layout *layout, const hud_context *hud, const char *caption,
                                 int32_t score, colour tint) {
    int32_t limit = hud->scene->head.match.score_limit;
    banner_counter *counter = add_counter(layout, caption, ui_text_number(score).text, tint);
    counter->has_progress = limit > 0;
    counter->progress = (float)score / (float)int_max(limit, 1);
    return counter;
}

/* A time limit shows even in a mode that usually has none. */
static bool shows_clock(const scene *scene) {
    const match_state *match = &scene->head.match;
    return scene->mode->counters & COUNTER_CLOCK || match->overtime ||
           (match->phase == PHASE_PLAYING && match->seconds_left > 0);
}

static void add_clock(banner_layout *layout, const scene *scene) {
    const match_state *match = &scene->head.match;
    bool warming = match->phase == PHASE_WARMUP;
    bool urgent =
        match->overtime || (!warming && match->seconds_left > 0 && match->seconds_left <= 30);
    char caption[32] = "TIME";
    /* The limit may depend on how many play, so an empty match does not know it yet. */
    if (match->score_limit && match->players > 0 &&
        scene->mode->counters & (COUNTER_LEADERS | COUNTER_TEAMS | COUNTER_SCORE))
        SDL_snprintf(caption, sizeof caption, "FIRST TO %s",
                     ui_text_number(match->score_limit).text);
    add_counter(layout,
                warming           ? "WARM-UP"
                : match->overtime ? "OVERTIME"
                                  : caption,
                match->seconds_left ? ui_text_clock(match->seconds_left).text : "–:––",
                urgent ? GUI_RED : GUI_WHITE);
}

/* With nobody to show it leaves a gap, which keeps the clock in the middle. */
static void add_leader(banner_layout *layout, const hud_context *hud, const standing *leader) {
    const own_state *own = &hud->scene->head.own;
    if (!leader->id) {
        add_counter(layout, "", "", GUI_WHITE);
        return;
    }
    char you[32];
    SDL_snprintf(you, sizeof you, "YOU · %s", ui_text_ordinal(own->rank).text);
    add_score(layout, hud, leader->id == own->standing.id ? you : hud_name(hud, leader->id),
              leader->score, hud_colour(hud, leader->id, leader->team));
}

static void add_waves(banner_layout *layout, const scene *scene) {
    const match_state *match = &scene->head.match;
    int32_t number = match->wave ? match->wave : scene->rules->first_wave,
            last = scene->rules->last_wave;
    char caption[32], wave[32];
    SDL_snprintf(caption, sizeof caption, "BEST %s", ui_text_number(match->high_score).text);
    add_counter(layout, match->high_score ? caption : "SCORE",
                ui_text_number(match->scores[0]).text, GUI_GOLD);
    SDL_snprintf(caption, sizeof caption, "%d %s", match->enemies,
                 match->enemies == 1 ? "ENEMY" : "ENEMIES");
    SDL_snprintf(wave, sizeof wave, number <= last ? "Wave %d/%d" : "Wave %d", number, last);
    const char *lull = match->wave && match->scores[0] ? "ALL CLEAR" : "INCOMING";
    add_counter(layout, match->enemies ? caption : lull, wave, GUI_WHITE);
    add_counter(layout, "RESERVES", ui_text_number(match->reserves).text,
                match->reserves ? GUI_CYAN : GUI_RED);
}

/* A spectator sees the score of the one that it follows, if that is among the leaders. */
static void add_own_score(banner_layout *layout, const hud_context *hud) {
    const snapshot_head *head = &hud->scene->head;
    const standing *shown = hud->scene->own ? &head->own.standing : &head->standings[0];
    for (int i = 0; !hud->scene->own && hud->subject && i < STANDINGS_MAX; i++)
        shown = head->standings[i].id == hud->subject ? &head->standings[i] : shown;
    add_score(layout, hud, hud->scene->own || !shown->id ? "SCORE" : hud_name(hud, shown->id),
              shown->score, GUI_GOLD);
}

static bool names_boss(const scene_entity *piece) {
    return piece->state.type == PIECE_COUNTER && piece->state.piece.look == PIECE_LOOK_BOSS;
}

/* Between two leaders there is room for one clock, so a mode's own takes the place of the round's
 * while it will run out first. Returns NULL if there is none. */
static const scene_entity *nearer_clock(const scene *scene) {
    const match_state *match = &scene->head.match;
    if (!(scene->mode->counters & COUNTER_LEADERS) || match->phase != PHASE_PLAYING ||
        match->overtime)
        return NULL;
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *each = &scene->pieces.items[i];
        if (piece_shown_look(each) == PIECE_LOOK_CLOCK &&
            (!match->seconds_left || each->state.piece.value <= match->seconds_left))
            return each;
    }
    return NULL;
}

static void add_piece(banner_layout *layout, const hud_context *hud, const scene_entity *piece) {
    piece_look look = piece_shown_look(piece);
    int32_t value = piece->state.piece.value;
    long_text label = control_names_fill(hud->frontend, scene_name(hud->scene, piece->state.id));
    banner_counter *counter =
        add_counter(layout, ui_text_upper_case(label.text).text, ui_text_counter(look, value).text,
                    piece->state.team ? hud_team_colour(hud, piece->state.team) : GUI_WHITE);
    counter->has_progress = look == PIECE_LOOK_GAUGE;
    counter->progress = (float)value / 100;
}

/* Adds up to `most` of the mode's own counters, in order of id from the one after `*last`. */
static void add_pieces(banner_layout *layout, const hud_context *hud, entity_id *last, int most) {
    const scene *scene = hud->scene;
    const scene_entity *clock = nearer_clock(scene);
    for (int added = 0; added < most; added++) {
        const scene_entity *next = NULL;
        for (int i = 0; i < scene->pieces.count; i++) {
            const scene_entity *each = &scene->pieces.items[i];
            if (each->state.type == PIECE_COUNTER && !names_boss(each) && each->state.id > *last &&
                piece_shown_look(each) != PIECE_LOOK_TASK && each != clock &&
                (!next || each->state.id < next->state.id))
                next = each;
        }
        if (!next)
            return;
        *last = next->state.id;
        add_piece(layout, hud, next);
    }
}

/* Adds every counter but the teams' as one centred row. The leaders at its ends are the player and
 * their best rival, or for a spectator the best two. */
static void add_main_row(banner_layout *layout, const hud_context *hud, entity_id *last_piece) {
    const scene *scene = hud->scene;
    const snapshot_head *head = &scene->head;
    const standing *first = scene->own ? &head->own.standing : &head->standings[0];
    if (scene->mode->counters & COUNTER_LEADERS)
        add_leader(layout, hud, first);
    if (scene->mode->counters & COUNTER_WAVES)
        add_waves(layout, scene);
    if (nearer_clock(scene))
        add_piece(layout, hud, nearer_clock(scene));
    else if (shows_clock(scene))
        add_clock(layout, scene);
    if (scene->mode->counters & COUNTER_LEADERS)
        add_leader(layout, hud, &head->standings[head->standings[0].id == first->id]);
    else if (scene->mode->counters & COUNTER_SCORE)
        add_own_score(layout, hud);
    if (!(scene->mode->counters & COUNTER_TEAMS))
        add_pieces(layout, hud, last_piece, MAIN_ROW - layout->count);

    float room = hud->gui->size.x - 2 * LEAST_MARGIN;
    float pitch = fminf(WIDTH + GAP, room / (float)int_max(layout->count, 1));
    float left = (hud->gui->size.x - pitch * (float)layout->count + GAP) / 2;
    for (int i = 0; i < layout->count; i++)
        layout->counters[i].area = (rect){left + pitch * (float)i, HUD_MARGIN, pitch - GAP, HEIGHT};
}

/* Half of the teams go on each side of a lone counter, or under a longer row. Where they would be
 * too wide, they lose their captions and are stacked in pairs. */
static void add_teams(banner_layout *layout, const hud_context *hud) {
    const scene *scene = hud->scene;
    int teams = scene->mode->teams, on_left = (teams + 1) / 2;
    float top = layout->count > 1 ? HUD_MARGIN + HEIGHT + GAP : HUD_MARGIN;
    float middle = hud->gui->size.x / 2;
    float inset = layout->count == 1 ? WIDTH / 2.0F + GAP : GAP / 2.0F;
    bool compact = teams > 2 && inset + (float)(on_left * (WIDTH + GAP)) > middle - WANTED_MARGIN;
    int rows = compact ? 2 : 1, left_columns = (on_left + rows - 1) / rows;
    point size = compact ? (point){COMPACT_WIDTH, COMPACT_HEIGHT} : (point){WIDTH, HEIGHT};

    for (int i = 0; i < teams; i++) {
        int32_t team = TEAM_A + i;
        bool own = scene->head.own.standing.team == team;
        char caption[48];
        SDL_snprintf(caption, sizeof caption, own ? "YOU · %s" : "%s",
                     ui_text_upper_case(mode_team_title(scene->mode, team)).text);
        banner_counter *counter =
            add_score(layout, hud, caption, scene->head.match.scores[i], hud_colour(hud, 0, team));
        counter->shape = palette_team_shape(team);
        counter->is_own_team = own;
        int index = i < on_left ? i : i - on_left, column = index / rows;
        float start = i < on_left ? middle - inset + GAP - (float)left_columns * (size.x + GAP)
                                  : middle + inset;
        counter->area = (rect){start + (float)column * (size.x + GAP),
                               top + (float)(index % rows) * (size.y + GAP), size.x, size.y};
    }
    layout->bottom = top + HEIGHT;
}

/* Shares a row of `room` among some counters, and moves `room` on to the next. */
static void share_row(banner_counter *counters, int count, rect *room, point most) {
    float pitch = fminf(most.x + GAP, (room->width + GAP) / (float)count);
    float left = rect_centre(*room).x - (pitch * (float)count - GAP) / 2;
    for (int i = 0; i < count; i++)
        counters[i].area = (rect){left + pitch * (float)i, room->y, pitch - GAP, most.y};
    room->y += most.y + GAP;
}

/* Two teams stand either side of a lone counter. Any more, or beside more, go in rows below. */
static void fit_compact(banner_layout *layout, rect room, int teams) {
    enum { TEAMS_ACROSS = 4, TEAM_WIDTH = 64 };
    banner_counter *counters = layout->counters;
    int others = layout->count - teams;
    if (teams == 2 && others <= 1) {
        banner_counter first = counters[0];
        counters[0] = counters[others];
        counters[others] = first;
        others += teams;
    }
    int across = others == MAIN_ROW ? MAIN_ROW : MAIN_ROW - 1;
    for (int i = 0; i < others; i += across)
        share_row(&counters[i], int_min(others - i, across), &room, (point){WIDTH, room.height});
    for (int i = others; i < layout->count; i += TEAMS_ACROSS)
        share_row(&counters[i], int_min(layout->count - i, TEAMS_ACROSS), &room,
                  (point){TEAM_WIDTH, COMPACT_HEIGHT});
    layout->bottom = room.y - GAP;
}

static rect room_below(const hud_context *hud, float top) {
    rect room = hud_compact_layout(hud).banner;
    if (!hud->gui->compact)
        room = rect_around((point){hud->gui->size.x / 2, 0},
                           fminf(hud->gui->size.x - 2 * LEAST_MARGIN - 100, NOTICE_WIDTH), 0);
    room.y = top;
    return room;
}

static void add_small_rows(banner_layout *layout, const hud_context *hud, entity_id last_piece) {
    int first = layout->count, across = hud->gui->compact ? 2 : 3;
    add_pieces(layout, hud, &last_piece, hud->gui->compact ? 2 * across : OWN_COUNTERS_MAX);
    rect room = room_below(hud, layout->bottom + GAP);
    for (int i = first; i < layout->count; i += across)
        share_row(&layout->counters[i], int_min(layout->count - i, across), &room,
                  (point){SMALL_WIDTH, COMPACT_HEIGHT});
    layout->bottom = room.y - GAP;
}

static bool shows_boss(const scene *scene) {
    return scene->head.match.boss_phase > 0;
}

static const char *boss_name(const scene *scene) {
    for (int i = 0; i < scene->pieces.count; i++)
        if (names_boss(&scene->pieces.items[i]))
            return scene_name(scene, scene->pieces.items[i].state.id);
    return "Boss";
}

static bool is_boss_shielded(const scene *scene) {
    for (int i = 0; i < scene->entities.count; i++)
        if (entity_state_is_boss(&scene->entities.items[i].state))
            return scene->entities.items[i].state.status & STATUS_SHIELDED;
    return false;
}

rect banner_notice_room(const hud_context *hud) {
    float boss_height = hud->gui->compact ? 24 : 44;
    return room_below(hud, banner_lay_out(hud).bottom + objective_strip_height(hud->scene) + 8 +
                               (shows_boss(hud->scene) ? boss_height : 0));
}

banner_layout banner_lay_out(const hud_context *hud) {
    banner_layout layout = {.bottom = HUD_MARGIN + HEIGHT};
    entity_id last_piece = 0;
    add_main_row(&layout, hud, &last_piece);
    int others = layout.count;
    if (hud->scene->mode->counters & COUNTER_TEAMS && hud->scene->mode->teams > 0)
        add_teams(&layout, hud);
    if (hud->gui->compact)
        fit_compact(&layout, hud_compact_layout(hud).banner, layout.count - others);
    add_small_rows(&layout, hud, last_piece);
    return layout;
}

/* A long number is set smaller, because an ellipsis would change its meaning. */
static void draw_value(const gui_context *gui, const banner_counter *counter, point at, float size,
                       float room) {
    text_style style = bold(size, counter->tint, ALIGN_CENTRE);
    style.size *= fminf(room / gui_width(gui, style, counter->value.text), 1);
    gui_text(gui, at, style, "%s", counter->value.text);
}

static void draw_counter(const gui_context *gui, const banner_counter *counter) {
    rect area = counter->area;
    bool low = area.height < HEIGHT;
    float x = rect_centre(area).x, y = area.y + (low ? 27.0F : 32.0F);
    gui_panel(gui, "plate", area, GUI_WHITE);
    gui_text_within(gui, (point){x, area.y + (low ? 11.0F : 13.0F)},
                    bold(12, GUI_DIM, ALIGN_CENTRE), area.width - (low ? 6.0F : 24.0F),
                    counter->caption.text);
    draw_value(gui, counter, (point){x, y}, low ? TEXT_BODY : TEXT_LARGE,
               area.width - (counter->shape ? 64 : 16));
    if (counter->shape)
        gui_marker(gui, counter->shape, (point){area.x + 22, y}, low ? 16 : 20, 0, counter->tint);
    if (counter->has_progress)
        gui_bar(gui,
                (rect){area.x + 12, area.y + area.height - (low ? 6.0F : 8.0F), area.width - 30, 2},
                counter->progress, counter->tint);
}

static void draw_compact_counter(const gui_context *gui, const banner_counter *counter) {
    rect area = counter->area;
    float y = area.y + 12;
    gui_panel(gui, "fill", area, colour_faded(GUI_NIGHT, 0.85F));
    if (counter->is_own_team)
        gui_panel(gui, "frame", area, GUI_WHITE);
    if (counter->shape) {
        gui_marker(gui, counter->shape, (point){area.x + 16, y}, 16, 0, counter->tint);
        draw_value(gui, counter, (point){rect_centre(area).x + 10, y}, TEXT_BODY, area.width - 36);
    } else {
        gui_text_within(gui, (point){area.x + 8, y}, bold(12, GUI_DIM, ALIGN_LEFT), area.width - 66,
                        counter->caption.text);
        draw_value(gui, counter, (point){rect_right(area) - 30, y}, TEXT_BODY, 50);
    }
    if (counter->has_progress)
        gui_bar(gui, (rect){area.x + 8, area.y + area.height - 3, area.width - 16, 1},
                counter->progress, counter->tint);
}

static void draw_boss(const hud_context *hud, float top) {
    gui_context see_through =
        hud_faded_over(hud, rect_around((point){hud->gui->size.x / 2, top + 24}, 420, 36));
    const gui_context *gui = &see_through;
    const match_state *match = &hud->scene->head.match;
    float middle = gui->size.x / 2;
    rect bar = gui->compact ? rect_around((point){middle, top + 26},
                                          hud_compact_layout(hud).banner.width - 24, 6)
                            : rect_around((point){middle, top + 32}, 400, 11);
    gui_ribbon(gui,
               gui->compact ? rect_around((point){middle, bar.y - 7}, bar.width, 30)
                            : rect_around((point){middle, bar.y - 4}, 640, 44),
               colour_faded(GUI_NIGHT, 0.55F));
    gui_image(gui, "icon", "enemy", (point){bar.x + 9, bar.y - 12}, 18, GUI_RED);
    bool is_shielded = is_boss_shielded(hud->scene);
    gui_text_within(gui, (point){bar.x + 24, bar.y - 12}, bold(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT),
                    bar.width - 110, ui_text_upper_case(boss_name(hud->scene)).text);
    gui_text(gui, (point){bar.x + bar.width, bar.y - 12}, bold(12, GUI_DIM, ALIGN_RIGHT),
             is_shielded ? "SHIELDED" : "PHASE %d OF %d", match->boss_phase, BOSS_PHASES);
    gui_bar(gui, bar, cells_of(match->boss_health), is_shielded ? GUI_DIM : GUI_RED);
    for (int i = 1; i < BOSS_PHASES; i++)
        gui_fill(gui, (rect){bar.x + bar.width * (float)i / BOSS_PHASES - 1, bar.y, 2, bar.height},
                 GUI_NIGHT);
}

void banner_draw(const hud_context *hud) {
    banner_layout layout = banner_lay_out(hud);
    for (int i = 0; i < layout.count; i++) {
        const banner_counter *counter = &layout.counters[i];
        gui_context gui = hud_faded_over(hud, counter->area);
        if (counter->area.height == COMPACT_HEIGHT)
            draw_compact_counter(&gui, counter);
        else if (*counter->value.text)
            draw_counter(&gui, counter);
    }
    objective_strip_draw(hud, (point){hud->gui->size.x / 2, layout.bottom});
    if (shows_boss(hud->scene))
        draw_boss(hud, layout.bottom + objective_strip_height(hud->scene));
}
