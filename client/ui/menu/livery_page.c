#include "client/ui/menu/livery_page.h"

#include "client/ui/frontend/unlocks.h"
#include "client/ui/menu/form_draw.h"
#include "client/ui/menu/page_frame.h"
#include "common/base/text_format.h"

enum { GAP = 16, NAME_ROW = 0, HEAD_ROW = 2 };

static bool is_welcome(const menu *menu) {
    return menu_page(menu) == PAGE_WELCOME;
}

/* A new player is offered only what is free. */
static livery offered(const menu *menu) {
    return is_welcome(menu) ? (livery){FREE_PAINTS, FREE_HEADS}
                            : (livery){PAINT_COUNT - 1, HEAD_COUNT - 1};
}

static livery tried(const menu *menu) {
    return (livery){menu->livery.paint + 1, menu->livery.head + 1};
}

void livery_page_fill(menu *menu, int when_named) {
    livery_choice *choice = &menu->livery;
    livery worn = menu_livery(menu);
    choice->paint = worn.paint - 1;
    choice->head = int_max(worn.head - 1, 0);
    form_row name = {ROW_TEXT, "Name", "What other players see, from your next match on.",
                     .text = menu->settings->name, NAME_SIZE};
    if (is_welcome(menu))
        name = (form_row){ROW_TEXT,
                          "Name",
                          "What should the others call you? Type a name, or keep this one.",
                          when_named,
                          .text = choice->typed,
                          NAME_SIZE,
                          choice->suggested};
    form_add(&menu->form, name);
    form_add(&menu->form,
             (form_row){ROW_CHOICE, "Paint",
                        "In a team your armour is the team's colour, and your head has your paint.",
                        .value = &choice->paint, offered(menu).paint, paint_names + 1});
    form_add(&menu->form, (form_row){ROW_CHOICE, "Head",
                                     "Challenges unlock more paints and heads. None adds power.",
                                     .value = &choice->head, offered(menu).head, head_names + 1});
}

static int lines_of(const livery_choice *choice, int count) {
    return (count + choice->columns - 1) / choice->columns;
}

/* The paints come first, and the heads begin on a line of their own. */
static rect swatch_area(const menu *menu, livery swatch) {
    const livery_choice *choice = &menu->livery;
    int index = swatch.paint ? swatch.paint - 1 : swatch.head - 1;
    int line = index / choice->columns + (swatch.paint ? 0 : lines_of(choice, offered(menu).paint));
    float side = choice->swatches.width / (float)choice->columns;
    return (rect){choice->swatches.x + side * (float)(index % choice->columns),
                  choice->swatches.y + side * (float)line, side, side};
}

static livery nth_swatch(const menu *menu, int index) {
    int paints = offered(menu).paint;
    return index < paints ? (livery){.paint = index + 1} : (livery){.head = index - paints + 1};
}

static int swatch_count(const menu *menu) {
    return menu->livery.swatches.width > 0 ? offered(menu).paint + offered(menu).head : 0;
}

bool livery_page_click(menu *menu, point at) {
    for (int i = 0; i < swatch_count(menu); i++) {
        livery swatch = nth_swatch(menu, i);
        if (!rect_contains(swatch_area(menu, swatch), at))
            continue;
        if (menu->form.state == FORM_TYPING)
            form_press(&menu->form, SDL_SCANCODE_TAB, at);
        *(swatch.paint ? &menu->livery.paint : &menu->livery.head) = swatch.paint + swatch.head - 1;
        menu->form.focus = swatch.paint ? HEAD_ROW - 1 : HEAD_ROW;
        return true;
    }
    return false;
}

void livery_page_keep(menu *menu, page_id page) {
    const livery_choice *choice = &menu->livery;
    const profile *own = &menu->profile->profile;
    livery wanted = tried(menu), worn = menu_livery(menu);
    if (page == PAGE_WELCOME)
        SDL_strlcpy(menu->settings->name, *choice->typed ? choice->typed : choice->suggested,
                    NAME_SIZE);
    if (challenge_locking(own, (livery){.paint = wanted.paint}))
        wanted.paint = worn.paint;
    if (challenge_locking(own, (livery){.head = wanted.head}))
        wanted.head = worn.head;
    if (wanted.paint != own->livery.paint || wanted.head != own->livery.head)
        profile_store_add(menu->profile, &(profile){.livery = wanted});
}

void livery_page_draw_stand(const gui_context *gui, rect area, int32_t chassis, livery livery) {
    static const char *const turning[] = {
        "down_right", "down", "down_left", "down_left", "down",      "down_right", "right",
        "up_right",   "up",   "up_left",   "left",      "down_left", "down",       "down_right"};
    float size = fminf(fminf(area.height * 0.45F, area.width * 0.45F), 150);
    point at = {rect_centre(area).x, rect_centre(area).y + size * 0.26F};
    point feet = {at.x, at.y + size * 0.27F};
    colour paint = palette_paint(livery.paint);
    gui_image(gui, "glow", "soft", rect_centre(area), size * 3, colour_faded(paint, 0.5F));
    gui_image(gui, "footing", "own", feet, size, colour_mix(paint, WHITE, 0.4F));
    gui_dressed_robot(gui, chassis, turning[(int64_t)(gui->time / 0.8) % COUNT_OF(turning)], at,
                      size, outfit_of_livery(livery));
}

/* Shows what the same paint looks like on each of two sides. */
static void draw_sides(const gui_context *gui, rect area, int32_t chassis, livery livery) {
    static const scene sides;
    for (int32_t team = TEAM_A; team <= TEAM_B; team++) {
        point at = {team == TEAM_A ? area.x + 58 : rect_right(area) - 58, rect_bottom(area) - 68};
        colour side = palette_piece(&sides, team);
        gui_image(gui, "footing", palette_team_shape(team), (point){at.x, at.y + 15}, 50, side);
        gui_dressed_robot(gui, chassis, team == TEAM_A ? "idle_down_right" : "idle_down_left", at,
                          55, (outfit){side, palette_paint(livery.paint), livery.head});
        gui_text(gui, (point){at.x, at.y + 52}, bold(12, GUI_DIM, ALIGN_CENTRE),
                 team == TEAM_A ? "TO ALLIES" : "TO RIVALS");
    }
}

static void draw_stage(const menu *menu, const gui_context *gui, rect area) {
    const form *form = &menu->form;
    bool is_typing = form->state == FORM_TYPING && form->focus == NAME_ROW && *form->draft.text;
    bool is_large = area.height > 330;
    livery shown = tried(menu);
    gui_panel(gui, "plate", area, GUI_WHITE);
    livery_page_draw_stand(
        gui, (rect){area.x, area.y + 36, area.width, area.height - (is_large ? 90.0F : 40.0F)},
        menu->settings->chassis, shown);
    gui_text_within(
        gui, (point){rect_centre(area).x, area.y + (is_large ? 40.0F : 24.0F)},
        bold(is_large ? 30 : 20, colour_mix(palette_paint(shown.paint), WHITE, 0.3F), ALIGN_CENTRE),
        area.width - 32, is_typing ? form->draft.text : menu->settings->name);
    if (is_large)
        draw_sides(gui, area, menu->settings->chassis, shown);
}

static void draw_swatch(const menu *menu, const gui_context *screen, livery swatch) {
    rect area = rect_grown(swatch_area(menu, swatch), -3);
    point at = rect_centre(area);
    livery shown = tried(menu);
    bool is_locked = challenge_locking(&menu->profile->profile, swatch);
    gui_context gui = gui_faded(screen, is_locked ? 0.35F : 1);
    gui_panel(screen, "fill", area, colour_faded(GUI_FAINT, 0.35F));
    if (swatch.paint) {
        gui_round(&gui, "disc", at, area.width * 0.72F, 0, palette_paint(swatch.paint));
        gui_round(&gui, "disc", at, area.width * 0.26F, 0, palette_second_paint(swatch.paint));
    } else {
        gui_head(&gui, (point){at.x, at.y + area.height * 0.12F}, area.width * 1.05F,
                 outfit_of_livery((livery){shown.paint, swatch.head}));
    }
    if (is_locked)
        gui_image(screen, "badge", "lock", (point){rect_right(area) - 10, rect_bottom(area) - 11},
                  15, GUI_WHITE);
    if (swatch.paint == shown.paint || swatch.head == shown.head)
        gui_panel(screen, "frame", rect_grown(area, 2), GUI_GOLD);
}

/* Takes the swatches' room from the top of `room`, unless they would be too small to tap. */
static void draw_swatches(menu *menu, const gui_context *gui, rect *room, float form_height) {
    livery_choice *choice = &menu->livery;
    choice->columns = FREE_PAINTS;
    float lines =
        (float)(lines_of(choice, offered(menu).paint) + lines_of(choice, offered(menu).head));
    float side = fminf(room->width / FREE_PAINTS, (room->height - form_height - 8) / lines);
    choice->swatches = (rect){0};
    if (side < (gui->compact ? FINGER : 32))
        return;
    choice->swatches = (rect){rect_centre(*room).x - side * FREE_PAINTS / 2, room->y,
                              side * FREE_PAINTS, side * lines};
    for (int i = 0; i < swatch_count(menu); i++)
        draw_swatch(menu, gui, nth_swatch(menu, i));
    room->y += choice->swatches.height + 8;
    room->height -= choice->swatches.height + 8;
}

void livery_page_draw(menu *menu, const frontend *frontend, const char *help) {
    const profile *profile = &menu->profile->profile;
    livery shown = tried(menu);
    const challenge *lock =
        challenge_locking(profile, menu->form.focus == HEAD_ROW ? (livery){.head = shown.head}
                                                                : (livery){.paint = shown.paint});
    lock = lock ? lock : challenge_locking(profile, shown);
    long_text locked;
    if (lock)
        text_format(locked.text, sizeof locked.text, "%s is locked. %s: %d of %d.",
                    unlocks_reward_name(lock).text, lock->task, challenge_progress(lock, profile),
                    lock->goal);
    page_frame frame = page_frame_draw(menu, &frontend->gui,
                                       is_welcome(menu) ? "WELCOME TO THE YARD" : "NAME AND PAINT",
                                       (point){980, is_welcome(menu) ? 400 : 440},
                                       lock ? locked.text : help, lock ? GUI_GOLD : GUI_DIM);
    const gui_context *gui = &frame.gui;
    float row_height = FINGER + 4, form_height = row_height * (float)menu->form.count;
    rect stage = frame.body, side = frame.body;
    if (is_portrait(gui->size)) {
        float swatches = side.width / FREE_PAINTS * (is_welcome(menu) ? 2.0F : 4.0F) + 10;
        stage.height = fmaxf(side.height - form_height - swatches - GAP, 140);
        side.y += stage.height + GAP;
        side.height -= stage.height + GAP;
    } else {
        stage.width = floorf(stage.width * (gui_is_phone(gui) ? 0.4F : 0.48F));
        side.x += stage.width + GAP;
        side.width -= stage.width + GAP;
    }
    draw_stage(menu, gui, stage);
    draw_swatches(menu, gui, &side, form_height);
    form_place(&menu->form, side,
               SDL_clamp(floorf(side.height / (float)menu->form.count), FINGER, 56));
    form_draw_rows(&menu->form, gui);
}
