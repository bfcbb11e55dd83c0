#include "client/ui/hud/spectator_hud.h"

enum { CARD_HEIGHT = 32, ROSTER_TOP = 166 };
enum { INDENT = 32, ROWS_MAX = 8, CHAT_ROOM = 130, HINT_SECONDS = 8 };

static void draw_condition(const hud_context *hud, rect card, const entity_state *state) {
    float health = scene_health_share(hud->scene, state);
    point badge = {card.x + card.width - 47, card.y + card.height / 2};
    gui_bar(hud->gui, (rect){card.x + INDENT, card.y + 23, card.width - INDENT - 63, 4}, health,
            hud_health_colour(health));
    if (state->status & STATUS_DEAD)
        gui_image(hud->gui, "icon", "skull", badge, 17, GUI_WHITE);
    else if (state->orb.kind != ORB_NONE)
        gui_image(hud->gui, "orb", pickup_names[state->orb.kind], badge, 30, GUI_WHITE);
}

static void draw_card(const hud_context *screen, rect card, const standing *standing) {
    gui_context see_through = hud_faded_over(screen, card);
    const hud_context *hud = HUD_WITH(screen, &see_through);
    gui_context gui = gui_faded(hud->gui, standing->status & STATUS_DEAD ? 0.6F : 1);
    colour paint = hud_colour(hud, standing->id, standing->team);
    gui_panel(hud->gui, "fill", card, colour_faded(GUI_NIGHT, 0.8F));
    gui_dressed_robot(&gui, standing->chassis, "idle_down", (point){card.x + 17, card.y + 20}, 23,
                      outfit_of(hud->scene, standing->id, standing->team));
    if (standing->id == hud->subject)
        gui_panel(hud->gui, "frame", card, GUI_GOLD);
    float indent = mode_has_rival_teams(hud->scene->mode) ? 15 : 0;
    if (indent > 0)
        gui_marker(&gui, palette_team_shape(standing->team),
                   (point){card.x + INDENT + 6, card.y + 12}, 13, 0, paint);
    gui_text_within(&gui, (point){card.x + INDENT + indent, card.y + 12},
                    bold(13, paint, ALIGN_LEFT), card.width - INDENT - 56 - indent,
                    hud_name(hud, standing->id));
    int32_t score = standing->score; /* A long one must keep clear of the orb. */
    gui_text(&gui, (point){card.x + card.width - 8, card.y + card.height / 2},
             bold(score < 100    ? TEXT_BODY
                  : score < 1000 ? 13
                                 : 11,
                  GUI_WHITE, ALIGN_RIGHT),
             "%d%s", score < 10000 ? score : score / 1000, score < 10000 ? "" : "k");
    const scene_entity *seen = scene_locate(hud->scene, standing->id);
    if (seen)
        draw_condition(HUD_WITH(hud, &gui), card, &seen->state);
}

static float slide(const rosters *self, entity_id id, float row, double now) {
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (self->cards[i].id == id)
            return lerp(row, self->cards[i].row, expf(-10 * (float)(now - self->drawn_at)));
    return row;
}

/* The first half of the teams share the left of the screen, and the rest the right. Those on one
 * side have an equal number of rows for their best players. Without rival teams the leaders are on
 * the left. */
float spectator_hud_draw_rosters(rosters *self, const hud_context *hud) {
    const gui_context *gui = hud->gui;
    const mode_info *mode = hud->scene->mode;
    rect room = gui->compact ? hud_compact_layout(hud).rosters
                             : (rect){HUD_MARGIN, ROSTER_TOP, gui->size.x - 2 * HUD_MARGIN,
                                      gui->size.y - ROSTER_TOP - HUD_MARGIN - HUD_FOOT - CHAT_ROOM};
    float width = gui->compact ? (float)COMPACT_CORNER : HUD_CORNER_WIDTH;
    int rows = int_min((int)(room.height / ROSTER_LINE), ROWS_MAX), filled[2] = {0};
    int groups = int_max(mode->teams, 1), on_left = (groups + 1) / 2;
    rosters next = {.drawn_at = gui->time};
    for (int group = 0; group < groups && mode_has_score(mode); group++) {
        int side = group >= on_left, sharing = side ? groups - on_left : on_left;
        int end = int_min(filled[side] + int_max(rows / sharing, 1), rows);
        for (int i = 0; i < STANDINGS_MAX && filled[side] < end; i++) {
            const standing *standing = &hud->scene->head.standings[i];
            if (!standing->id || (groups > 1 && standing->team != TEAM_A + group))
                continue;
            float row = slide(self, standing->id, (float)filled[side]++, gui->time);
            next.cards[i] = (struct card){standing->id, row};
            draw_card(hud,
                      (rect){side ? rect_right(room) - width : room.x, room.y + row * ROSTER_LINE,
                             width, CARD_HEIGHT},
                      standing);
        }
    }
    *self = next;
    return room.y + (float)filled[0] * ROSTER_LINE;
}

/* Draws leftwards from `end`, and returns where the next tag ends. */
static float draw_tag(const gui_context *gui, point end, const char *icon, colour tint,
                      const char *text) {
    text_style style = bold(13, tint, ALIGN_LEFT);
    float words = fminf(gui_width(gui, style, text), 200), indent = icon ? 30 : 10;
    rect plate = {end.x - words - indent - 10, end.y - 13, words + indent + 10, 26};
    gui_panel(gui, "fill", plate, colour_faded(GUI_NIGHT, 0.8F));
    if (icon)
        gui_image(gui, "icon", icon, (point){plate.x + 16, end.y}, 17, tint);
    gui_text_within(gui, (point){plate.x + indent, end.y}, style, 200, text);
    return plate.x - 4;
}

static float draw_delay(const hud_context *hud, point end) {
    const net_client_status *status = hud_link_status(hud);
    char late[32];
    SDL_snprintf(late, sizeof late, "%.0f s DELAY", ceilf(status->spectator_delay));
    return status->spectator_delay > 0 ? draw_tag(hud->gui, end, NULL, GUI_GOLD, late)
                                       : draw_tag(hud->gui, end, NULL, GUI_RED, "LIVE");
}

static void draw_source(const hud_context *hud, point end) {
    const net_client_status *status = hud_link_status(hud);
    end.x = draw_delay(hud, end);
    if (*status->server_name && !gui_is_phone(hud->gui))
        draw_tag(hud->gui, end, NULL, GUI_DIM, status->server_name);
}

static void draw_keys(const hud_context *hud, point corner) {
    static const struct {
        command command;
        const char *text, *pad;
    } keys[] = {{COMMAND_CAMERA, "Camera", "A"},  {COMMAND_NEXT, "Next", "→"},
                {COMMAND_WHOLE_MAP, "Map", "X"},  {COMMAND_ZOOM_OUT, "Zoom", "LT"},
                {COMMAND_BROADCAST, "Hide", "Y"}, {COMMAND_INTENTS, "Paths", NULL}};
    enum { COLUMNS = 3, PITCH = 100, LINE = 25 };
    rect plate = {corner.x - COLUMNS * PITCH - 10, corner.y - 2 * LINE - 8, COLUMNS * PITCH + 10,
                  2 * LINE + 8};
    gui_panel(hud->gui, "fill", plate, colour_faded(GUI_NIGHT, 0.8F));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int row = i / COLUMNS;
        point at = {plate.x + 10 + (float)(i % COLUMNS * PITCH),
                    plate.y + 16 + (float)(row * LINE)};
        if (hud->frontend->devices.on_pad && keys[i].pad)
            gui_hint(hud->gui, at, keys[i].pad, keys[i].text);
        else
            hud_hint(hud, at, keys[i].command, keys[i].text);
    }
}

const char *spectator_hud_camera_name(const spectator *spectator) {
    static const char *const names[CAMERA_COUNT] = {"DIRECTOR", "FOLLOWING", "FREE CAMERA",
                                                    "WHOLE MAP"};
    return names[spectator->kind];
}

void spectator_hud_draw_camera(const hud_context *hud, const spectator *spectator) {
    const gui_context *gui = hud->gui;
    point end = {gui->size.x - HUD_MARGIN, gui->size.y - HUD_MARGIN - 13};
    if (hud->frontend->devices.on_touch) { /* The camera's name is on its button. */
        gui_context invisible = gui_faded(gui, 0);
        if (hud->client)
            draw_delay(hud,
                       (point){TOUCH_MARGIN - draw_delay(HUD_WITH(hud, &invisible), (point){0}),
                               gui->size.y - TOUCH_MARGIN - FINGER / 2.0F});
        return;
    }
    gui_context fading = gui_faded(gui, SDL_clamp(HINT_SECONDS - spectator->idle, 0, 1));
    draw_keys(HUD_WITH(hud, &fading), (point){end.x, end.y - 17});
    end.x = draw_tag(gui, end, "eye", GUI_CYAN, spectator_hud_camera_name(spectator));
    if (hud->client)
        draw_source(hud, end);
}
