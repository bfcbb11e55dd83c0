#include "client/ui/hud/objective_strip.h"

#include "client/ui/hud/map_marks.h"

enum { HEIGHT = 26, PITCH = 28, MARKS_MAX = 9, BAR_WIDTH = 280 };

typedef struct objectives {
    int count; /* It may be more than there is room for in `first`. */
    const scene_entity *first[MARKS_MAX];
    int zones, held[TEAMS_MAX];
} objectives;

/* They are kept in order of id, so that none changes places. */
static void insert(objectives *self, const scene_entity *piece) {
    int place = self->count++;
    if (place >= MARKS_MAX)
        return;
    for (; place > 0 && self->first[place - 1]->state.id > piece->state.id; place--)
        self->first[place] = self->first[place - 1];
    self->first[place] = piece;
}

static objectives objectives_of(const scene *scene) {
    objectives found = {0};
    for (int i = 0; i < scene->pieces.count; i++) {
        const scene_entity *piece = &scene->pieces.items[i];
        bool is_zone = piece->state.type == PIECE_ZONE && !piece_has_flag(piece, PIECE_IDLE);
        bool has_team = is_player_team(piece->state.team);
        if (piece_has_flag(piece, PIECE_NEARBY) ||
            !(is_zone || (piece->state.type == PIECE_ITEM && has_team)))
            continue;
        insert(&found, piece);
        found.zones += is_zone;
        if (is_zone && has_team)
            found.held[piece->state.team - TEAM_A]++;
    }
    return found;
}

float objective_strip_height(const scene *scene) {
    objectives all = objectives_of(scene);
    return all.zones > 0 || (all.count > 0 && all.count <= MARKS_MAX) ? HEIGHT + 4 : 0;
}

static const char *state_of_item(const scene_entity *item) {
    return item->state.owner                  ? "TAKEN"
           : piece_has_flag(item, PIECE_AWAY) ? "LOOSE"
           : piece_has_flag(item, PIECE_IDLE) ? "WAIT"
                                              : "HOME";
}

static void draw_marks(const hud_context *hud, const objectives *all, rect plate, bool has_words) {
    float pitch = (plate.width - 8) / (float)all->count;
    for (int i = 0; i < all->count; i++) {
        const scene_entity *piece = all->first[i];
        point at = {plate.x + 4 + pitch * (float)i + PITCH / 2.0F, rect_centre(plate).y};
        map_marks_draw_objective(hud, piece, at, 16);
        if (!has_words)
            continue;
        text_style style =
            bold(12, piece_has_flag(piece, PIECE_AWAY) ? GUI_GOLD : GUI_DIM, ALIGN_LEFT);
        at.x += 15;
        if (piece_seconds_left(piece))
            gui_text(hud->gui, at, style, "%s %d", state_of_item(piece),
                     int_min(piece_seconds_left(piece), 99));
        else
            gui_text(hud->gui, at, style, "%s", state_of_item(piece));
    }
}

/* Many zones make a bar, of which each team has its share. What is left is free. */
static void draw_shares(const hud_context *hud, const objectives *all, rect plate) {
    gui_image(hud->gui, "icon", "zone", (point){plate.x + 15, rect_centre(plate).y}, 16, GUI_DIM);
    rect bar = {plate.x + 29, plate.y + 5, plate.width - 36, plate.height - 10}, part = bar;
    gui_fill(hud->gui, bar, colour_faded(GUI_FAINT, 0.5F));
    for (int i = 0; i < TEAMS_MAX; i++, part.x += part.width) {
        part.width = bar.width * (float)all->held[i] / (float)all->zones;
        point at = rect_centre(part);
        gui_fill(hud->gui, part,
                 colour_mix(palette_piece(hud->scene, TEAM_A + i), GUI_NIGHT, 0.35F));
        if (part.width > 32)
            gui_marker(hud->gui, palette_team_shape(TEAM_A + i), (point){at.x - 9, at.y}, 12, 0,
                       GUI_WHITE);
        if (part.width > 8)
            gui_text(hud->gui, (point){at.x + (part.width > 32 ? 7.0F : 0), at.y},
                     bold(12, GUI_WHITE, ALIGN_CENTRE), "%d", all->held[i]);
    }
}

void objective_strip_draw(const hud_context *hud, point top_middle) {
    if (objective_strip_height(hud->scene) == 0)
        return;
    objectives all = objectives_of(hud->scene);
    bool has_words = all.zones == 0 && all.count <= (hud->gui->compact ? 3 : 4);
    float width =
        all.count > MARKS_MAX ? BAR_WIDTH : (float)(all.count * (has_words ? 88 : PITCH) + 8);
    rect plate = {top_middle.x - width / 2, top_middle.y + 4, width, HEIGHT};
    gui_context gui = hud_faded_over(hud, plate);
    const hud_context *see_through = HUD_WITH(hud, &gui);
    gui_panel(&gui, "fill", plate, colour_faded(GUI_NIGHT, 0.8F));
    if (all.count > MARKS_MAX)
        draw_shares(see_through, &all, plate);
    else
        draw_marks(see_through, &all, plate, has_words);
}
