#include "client/ui/frontend/unlocks.h"

#include "common/base/text_format.h"

static const double showing_seconds = 5;

void unlocks_update(unlocks *self, frontend *frontend, const scene *played, bool is_steered) {
    profile_store *store = &frontend->profile;
    double now = frontend->gui.time;
    profile earned;
    if (played && tracker_update(&self->tracker, played, is_steered, &earned)) {
        uint32_t before = challenges_met(&store->profile);
        profile_store_add(store, &earned);
        self->waiting |= challenges_met(&store->profile) & ~before;
    }
    profile_store_update(store, now);
    if (!self->waiting || (self->shown && now < self->shown_at + showing_seconds))
        return;
    int next = 0;
    while (!(self->waiting >> next & 1))
        next++;
    self->waiting &= ~(1U << next);
    self->shown = &challenges[next];
    self->shown_at = now;
    sound_play_ui(frontend->sound, UI_SOUND_UNLOCK);
}

long_text unlocks_reward_name(const challenge *challenge) {
    livery reward = challenge->reward;
    long_text name;
    text_format(
        name.text, sizeof name.text, reward.paint ? "%s paint" : "%s head",
        ui_text_capitalised(reward.paint ? paint_names[reward.paint] : head_names[reward.head])
            .text);
    return name;
}

void unlocks_draw_reward(const gui_context *gui, const challenge *challenge, livery own, point at,
                         float size) {
    livery reward = challenge->reward;
    gui_round(gui, "disc", at, size, 0, colour_faded(GUI_FAINT, 0.55F));
    if (reward.paint)
        gui_dressed_robot(gui, CHASSIS_RANGER, "down_right", (point){at.x, at.y + size * 0.22F},
                          size * 0.66F, outfit_of_livery((livery){reward.paint, own.head}));
    else
        gui_head(gui, (point){at.x, at.y + size * 0.12F}, size * 1.05F,
                 (outfit){.trim = palette_paint(own.paint), .head = reward.head});
}

/* It slides in from the right, where neither the fight nor the results are. */
void unlocks_draw(const unlocks *self, const frontend *frontend) {
    enum { WIDTH = 290, HEIGHT = 76 };
    if (!self->shown || frontend->gui.time > self->shown_at + showing_seconds)
        return;
    gui_context gui = gui_timed(&frontend->gui, self->shown_at, showing_seconds);
    float arrived = gui_ease(&gui, self->shown_at, 0.35);
    rect plate = {gui.size.x - (WIDTH + 12) * arrived, gui.compact ? 58 : gui.size.y - HEIGHT - 132,
                  WIDTH, HEIGHT};
    gui_panel(&gui, "fill", plate, GUI_NIGHT);
    gui_panel(&gui, "plate", plate, GUI_WHITE);
    gui_panel(&gui, "frame", plate, GUI_GOLD);
    point middle = {plate.x + 42, rect_centre(plate).y}, at = {plate.x + 82, plate.y + 17};
    unlocks_draw_reward(&gui, self->shown, frontend_livery(frontend), middle, 60);
    gui_round(&gui, "rim", middle, 60, 0, GUI_GOLD);
    gui_text(&gui, at, bold(12, GUI_GOLD, ALIGN_LEFT), "UNLOCKED");
    gui_text(&gui, (point){at.x, at.y + 20}, bold(20, GUI_WHITE, ALIGN_LEFT), "%s",
             unlocks_reward_name(self->shown).text);
    gui_text(&gui, (point){at.x, at.y + 42}, plain(13, GUI_DIM, ALIGN_LEFT), "%s",
             self->shown->task);
}
