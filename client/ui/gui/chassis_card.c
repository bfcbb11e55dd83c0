#include "client/ui/gui/chassis_card.h"

#include "client/ui/gui/ui_text.h"
#include "common/game/weapon.h"

enum { GAP = 3, PADDING = 10, RATING_COUNT = 4, NAME_HEIGHT = 52, WIDTH_LEAST = 150 };

static const char *const rating_names[RATING_COUNT] = {"Health", "Speed", "Damage/s", "Range"};

static float rating_of(chassis_id chassis, const rules *rules, int rating) {
    const chassis_def *def = chassis_defs[chassis];
    volley shot = weapon_volley((int32_t)chassis, 0, &(input){0}, rules);
    int32_t shot_ticks = chassis_reload((int32_t)chassis, rules) + def->aim_ticks;
    const float ratings[RATING_COUNT] = {
        (float)chassis_health((int32_t)chassis, rules),
        roundf(cells_of(rules->walk_speed) * cells_of(def->pace) * TICK_HZ * 10) / 10,
        roundf((float)(shot.damage * shot.count * TICK_HZ) / (float)shot_ticks),
        roundf(cells_of(gun_range(&def->plain, rules)))};
    return ratings[rating];
}

/* Each bar is a share of the best that any chassis has. */
static void draw_ratings(const gui_context *gui, rect line, const chassis_card *card) {
    float size = line.height < 16 ? 11 : 13, label = size * 5.2F, number = size * 2.3F;
    for (int rating = 0; rating < RATING_COUNT; rating++, line.y += line.height) {
        float own = rating_of(card->chassis, card->rules, rating), best = 1;
        for (chassis_id other = 0; other < CHASSIS_COUNT; other++)
            best = fmaxf(best, rating_of(other, card->rules, rating));
        float y = rect_centre(line).y;
        rect bar = {line.x + label, y - 2, line.width - label - number, 4};
        gui_text(gui, (point){line.x, y}, plain(size, GUI_DIM, ALIGN_LEFT), "%s",
                 rating_names[rating]);
        if (bar.width > 12)
            gui_bar(gui, bar, own / best, card->chosen ? GUI_GOLD : GUI_CYAN);
        gui_text(gui, (point){rect_right(line), y}, bold(size, GUI_WHITE, ALIGN_RIGHT), "%g",
                 (double)own);
    }
}

/* Draws an icon and its words downwards from the top of `room`, and returns their height. */
static float draw_trait(const gui_context *gui, rect room, const char *icon, colour tint,
                        const char *text) {
    text_style style = plain(room.width < 220 ? 12 : 13, GUI_WHITE, ALIGN_LEFT);
    gui_image(gui, "icon", icon, (point){room.x + 8, room.y + 8}, 16, tint);
    return 2 + gui_paragraph(gui, (point){room.x + 22, room.y + 8}, style, room.width - 22, text);
}

static float draw_traits(const gui_context *gui, rect room, const chassis_card *card) {
    const chassis_def *def = chassis_defs[card->chassis];
    float top = room.y;
    char text[160];
    SDL_snprintf(text, sizeof text, "Best action: %s", action_descriptions[def->best_action].title);
    int32_t cooldown = chassis_cooldown((int32_t)card->chassis, def->best_action, card->rules);
    if (cooldown > 0)
        SDL_snprintf(text + strlen(text), sizeof text - strlen(text), ", %g s",
                     round(10.0 * cooldown / TICK_HZ) / 10);
    room.y += draw_trait(gui, room, action_names[def->best_action], GUI_GOLD, text);
    room.y += draw_trait(gui, room, cause_names[shot_defs[def->plain.kind].cause], GUI_CYAN,
                         def->plain_text);
    SDL_snprintf(text, sizeof text, "Charged: %c%s", SDL_tolower(*def->charged_text),
                 def->charged_text + 1);
    return room.y + draw_trait(gui, room, "charged", GUI_CYAN, text) - top;
}

static float draw_brief_traits(const gui_context *gui, rect room, const chassis_card *card) {
    const chassis_def *def = chassis_defs[card->chassis];
    cause gun = shot_defs[def->plain.kind].cause;
    draw_trait(gui, room, cause_names[gun], GUI_CYAN, cause_titles[gun]);
    room.x = rect_right(room) - 56;
    return draw_trait(gui, room, action_names[def->best_action], GUI_GOLD,
                      action_descriptions[def->best_action].title);
}

static void draw_robot(const gui_context *gui, point at, float size, const chassis_card *card) {
    gui_round(gui, "disc", at, size * 1.2F, 0,
              colour_faded(card->chosen ? GUI_GOLD : GUI_DIM, 0.16F));
    at.y += size * 0.16F;
    gui_robot(gui, (int32_t)card->chassis, card->focused ? "down_right" : "idle_down_right", at,
              size, card->paint);
    gui_image(gui, "gun", chassis_names[card->chassis], (point){at.x + size * 0.06F, at.y},
              size * 0.85F, WHITE);
}

static void draw_name(const gui_context *gui, point at, text_style style, float room,
                      const chassis_card *card) {
    style.tint = card->chosen ? GUI_GOLD : GUI_WHITE;
    gui_text_within(gui, at, style, room, ui_text_upper_case(chassis_names[card->chassis]).text);
}

/* Returns the height that the card needs. With no opacity it only measures. */
static float draw_face(const gui_context *gui, rect area, const chassis_card *card) {
    rect room = rect_grown(area, -PADDING);
    float middle = rect_centre(area).x;
    if (card->detail == CARD_NAME) {
        draw_robot(gui, (point){middle, area.y + 20}, 24, card);
        draw_name(gui, (point){middle, area.y + 43}, bold(11, GUI_WHITE, ALIGN_CENTRE),
                  area.width - 4, card);
        return NAME_HEIGHT;
    }
    if (card->detail == CARD_FULL) {
        text_style style = plain(13, GUI_DIM, ALIGN_CENTRE);
        float picture = gui_is_phone(gui) ? 50 : 84, line = gui_is_phone(gui) ? 14 : 18;
        draw_robot(gui, (point){middle, room.y + picture * 0.68F}, picture, card);
        room.y += picture * 1.4F + 14;
        draw_name(gui, (point){middle, room.y}, bold(line + 4, GUI_WHITE, ALIGN_CENTRE), room.width,
                  card);
        room.y += line + 4;
        room.y += fmaxf(gui_paragraph(gui, (point){middle, room.y}, style, room.width,
                                      chassis_defs[card->chassis]->summary),
                        34) -
                  6;
        draw_ratings(gui, (rect){room.x + 2, room.y, room.width - 4, line}, card);
        room.y += RATING_COUNT * line + 8;
    } else {
        float picture = fminf(room.width * 0.33F, 76), left = room.x + picture + 6;
        draw_robot(gui, (point){room.x + picture / 2, room.y + 29}, picture * 0.66F, card);
        draw_name(gui, (point){left, room.y + 5}, bold(15, GUI_WHITE, ALIGN_LEFT),
                  rect_right(room) - left, card);
        draw_ratings(gui, (rect){left, room.y + 15, rect_right(room) - left, 12}, card);
        room.y += 15 + RATING_COUNT * 12 + 5;
    }
    room.y += card->detail >= CARD_WORDS ? draw_traits(gui, room, card)
                                         : draw_brief_traits(gui, room, card);
    return room.y + PADDING - 3 - area.y;
}

void chassis_card_draw(const gui_context *gui, rect area, const chassis_card *card) {
    area = rect_grown(area, -GAP);
    gui_panel(gui, "fill", area,
              colour_faded(colour_mix(GUI_NIGHT, GUI_FAINT, card->focused ? 0.4F : 0.14F), 0.94F));
    gui_panel(gui, "frame", area, card->focused ? GUI_WHITE : card->chosen ? GUI_GOLD : GUI_FAINT);
    draw_face(gui, area, card);
}

static int lines_of(const card_grid *grid) {
    return (CHASSIS_COUNT + grid->columns - 1) / grid->columns;
}

static card_grid lay_out(const gui_context *gui, const rules *rules, rect room,
                         card_detail detail) {
    card_grid grid = {room, CHASSIS_COUNT, detail};
    while (detail > CARD_NAME && grid.columns > 1 && room.width / (float)grid.columns < WIDTH_LEAST)
        grid.columns = (grid.columns + 1) / 2;
    gui_context invisible = gui_faded(gui, 0);
    rect area = {.width = room.width / (float)grid.columns - 2 * GAP};
    for (chassis_id each = 0; each < CHASSIS_COUNT; each++)
        area.height = fmaxf(area.height, draw_face(&invisible, area,
                                                   &(chassis_card){each, rules, .detail = detail}));
    grid.area.height = (area.height + 2 * GAP) * (float)lines_of(&grid);
    return grid;
}

card_grid card_grid_fit(const gui_context *gui, const rules *rules, rect room, card_detail most) {
    card_grid grid = lay_out(gui, rules, room, most);
    while (grid.detail > CARD_NAME && grid.area.height > room.height)
        grid = lay_out(gui, rules, room, grid.detail - 1);
    return grid;
}

/* A short last line is centred, as a form's is. */
rect card_grid_cell(const card_grid *grid, chassis_id chassis) {
    int line = (int)chassis / grid->columns, column = (int)chassis % grid->columns;
    int missing = int_max((line + 1) * grid->columns - CHASSIS_COUNT, 0);
    point size = {grid->area.width / (float)grid->columns,
                  grid->area.height / (float)lines_of(grid)};
    return (rect){grid->area.x + size.x * ((float)column + (float)missing / 2),
                  grid->area.y + size.y * (float)line, size.x, size.y};
}
