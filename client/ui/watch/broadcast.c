#include "client/ui/watch/broadcast.h"

enum { CARD_WIDTH = HUD_CORNER_WIDTH, CARD_HEIGHT = 32, CARD_PITCH = 35, ROSTER_TOP = 166 };
enum { ROWS_MAX = 8, HINT_SECONDS = 8 };

static void draw_condition(const hud_frame *hud, rect card, const entity_state *who) {
    float health = fminf((float)who->health / (float)hud->scene->rules->health, 1);
    point badge = {card.x + card.width - 47, card.y + card.height / 2};
    pen_bar(hud->ink, (rect){card.x + 11, card.y + 23, card.width - 74, 4}, health,
            hud_health_colour(health));
    if (who->status & STATUS_DEAD)
        pen_image(hud->ink, "icon", "skull", badge, 17, INK_WHITE);
    else if (who->orb.kind != ORB_NONE)
        pen_image(hud->ink, "orb", pickup_names[who->orb.kind], badge, 30, INK_WHITE);
}

static void draw_card(const hud_frame *hud, rect card, const standing *who) {
    pen ink = pen_faded(hud->ink, who->status & STATUS_DEAD ? 0.6F : 1);
    hud_frame faded = hud_with_pen(hud, &ink);
    colour paint = hud_paint(hud, who->id, who->team);
    pen_panel(hud->ink, "fill", card, colour_faded(INK_NIGHT, 0.8F));
    pen_fill(&ink, (rect){card.x + 2, card.y + 4, 3, card.height - 8}, paint);
    if (who->id == hud->subject)
        pen_panel(hud->ink, "frame", card, INK_GOLD);
    pen_text_within(&ink, (point){card.x + 11, card.y + 12}, bold(13, paint, ALIGN_LEFT),
                    card.width - 74, hud_name(hud, who->id));
    pen_text(&ink, (point){card.x + card.width - 8, card.y + card.height / 2},
             bold(who->score < 1000 ? TEXT_BODY : 11, INK_WHITE, ALIGN_RIGHT), "%d", who->score);
    const scene_entity *seen = scene_locate(hud->scene, who->id);
    if (seen)
        draw_condition(&faded, card, &seen->state);
}

static float slide(const broadcast *shown, entity_id id, float row, double now) {
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (shown->cards[i].id == id)
            return lerp(row, shown->cards[i].row, expf(-10 * (float)(now - shown->drawn_at)));
    return row;
}

/* Each team has its side of the screen. Without teams, the leaders are on the left. */
float broadcast_draw_rosters(broadcast *shown, const hud_frame *hud) {
    const pen *ink = hud->ink;
    float room =
        ink->size.y - ROSTER_TOP - HUD_MARGIN - HUD_FOOT - 130; /* The chat has the rest. */
    int rows = int_min((int)(room / CARD_PITCH), ROWS_MAX), filled[2] = {0};
    broadcast next = {.drawn_at = ink->time};
    for (int i = 0; i < STANDINGS_MAX && mode_has_score(hud->scene->mode); i++) {
        const standing *who = &hud->scene->head.standings[i];
        int side = who->team == TEAM_B;
        if (!who->id || filled[side] >= rows)
            continue;
        float row = slide(shown, who->id, (float)filled[side]++, ink->time);
        next.cards[i] = (struct card){who->id, row};
        draw_card(hud,
                  (rect){side ? ink->size.x - HUD_MARGIN - CARD_WIDTH : HUD_MARGIN,
                         ROSTER_TOP + row * CARD_PITCH, CARD_WIDTH, CARD_HEIGHT},
                  who);
    }
    *shown = next;
    return ROSTER_TOP + (float)filled[0] * CARD_PITCH;
}

/* From right to left. Returns where the next one ends. */
static float draw_tag(const pen *ink, point end, const char *icon, colour tint, const char *text) {
    text_style style = bold(13, tint, ALIGN_LEFT);
    float words = fminf(pen_width(ink, style, text), 200), indent = icon ? 30 : 10;
    rect plate = {end.x - words - indent - 10, end.y - 13, words + indent + 10, 26};
    pen_panel(ink, "fill", plate, colour_faded(INK_NIGHT, 0.8F));
    if (icon)
        pen_image(ink, "icon", icon, (point){plate.x + 16, end.y}, 17, tint);
    pen_text_within(ink, (point){plate.x + indent, end.y}, style, 200, text);
    return plate.x - 4;
}

static void draw_source(const hud_frame *hud, point end) {
    const net_client_status *link = hud_link_status(hud);
    char late[32];
    SDL_snprintf(late, sizeof late, "%.0f s DELAY", ceilf(link->lateness));
    end.x = link->lateness > 0 ? draw_tag(hud->ink, end, NULL, INK_GOLD, late)
                               : draw_tag(hud->ink, end, NULL, INK_RED, "LIVE");
    if (*link->server_name)
        draw_tag(hud->ink, end, NULL, INK_DIM, link->server_name);
}

static void draw_keys(const hud_frame *hud, point corner) {
    static const struct {
        command command;
        const char *text, *pad;
    } keys[] = {{COMMAND_CAMERA, "Camera", "A"},  {COMMAND_NEXT, "Next", NULL},
                {COMMAND_WHOLE_MAP, "Map", "X"},  {COMMAND_ZOOM_OUT, "Zoom", "LT"},
                {COMMAND_BROADCAST, "Hide", "Y"}, {COMMAND_INTENTS, "Paths", NULL}};
    enum { COLUMNS = 3, PITCH = 100, LINE = 25 };
    rect plate = {corner.x - COLUMNS * PITCH - 10, corner.y - 2 * LINE - 8, COLUMNS * PITCH + 10,
                  2 * LINE + 8};
    pen_panel(hud->ink, "fill", plate, colour_faded(INK_NIGHT, 0.8F));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        int row = i / COLUMNS;
        point at = {plate.x + 10 + (float)(i % COLUMNS * PITCH),
                    plate.y + 16 + (float)(row * LINE)};
        if (hud->home->devices.on_pad && keys[i].pad)
            pen_hint(hud->ink, at, keys[i].pad, keys[i].text);
        else
            hud_hint(hud, at, keys[i].command, keys[i].text);
    }
}

void broadcast_draw_camera(const hud_frame *hud, const spectator *camera) {
    static const char *const names[CAMERA_COUNT] = {"DIRECTOR", "FOLLOWING", "FREE CAMERA",
                                                    "WHOLE MAP"};
    const pen *ink = hud->ink;
    point end = {ink->size.x - HUD_MARGIN, ink->size.y - HUD_MARGIN - 13};
    pen fading = pen_faded(ink, SDL_clamp(HINT_SECONDS - camera->idle, 0, 1));
    hud_frame hinting = hud_with_pen(hud, &fading);
    draw_keys(&hinting, (point){end.x, end.y - 17});
    end.x = draw_tag(ink, end, "eye", INK_CYAN, names[camera->kind]);
    if (hud->client)
        draw_source(hud, end);
}
