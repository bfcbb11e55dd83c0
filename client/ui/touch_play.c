#include "client/ui/touch_play.h"

static const double aim_seconds = 0.6;
static const float firing_tilt = 0.35F; /* A lighter push only aims. */
static const double lob_seconds = 0.3;

static uint32_t controls_between(touch_control first, touch_control last) {
    return (2U << last) - (1U << first);
}

static uint32_t forbidden_controls(const body *body) {
    uint32_t controls = (body_may(body, ABILITY_DASH) ? 0 : 1U << TOUCH_DASH) |
                        (body_may(body, ABILITY_CHARGE) ? 0 : 1U << TOUCH_CHARGE) |
                        (body_may(body, ABILITY_SWING) ? 0 : 1U << TOUCH_SWING);
    for (int i = 0; i < ACTION_COUNT; i++)
        controls |= body_may_act(body, i) ? 0 : 1U << (TOUCH_ACTION + i);
    return controls;
}

uint32_t touch_play_controls(const hud_state *hud, const client_session *session, bool steering) {
    const scene *scene = &session->scene;
    if (!session->playing || session->def.replay.exporting_frames)
        return 0;
    if (hud->chat.open)
        return controls_between(mode_has_rival_teams(scene->mode) ? TOUCH_AUDIENCE : TOUCH_SEND,
                                TOUCH_CLOSE);
    bool has_results = scene->head.match.phase == PHASE_RESULTS;
    uint32_t shown =
        1U << TOUCH_MENU | 1U << TOUCH_SCORES | (session->client ? 1U << TOUCH_CHAT : 0);
    if (has_results || hud->shows_scores)
        return shown | (session->client ? 1U << TOUCH_RECORD : 0);
    if (!scene->own)
        return shown | controls_between(TOUCH_PREVIOUS, TOUCH_CAMERA);
    if (steering)
        shown |= (controls_between(TOUCH_WALK, TOUCH_MENU) | 1U << TOUCH_PING) &
                 ~forbidden_controls(&scene->head.own.body);
    const entity_state *own = &scene->own->state;
    if (hud->picker.shows && own->status & STATUS_DEAD) /* The cards lie over its button. */
        shown &= ~(1U << TOUCH_PING);
    bool can_swing = own->orb.kind != ORB_NONE || own->status & STATUS_CARRYING;
    return can_swing ? shown : shown & ~(1U << TOUCH_SWING);
}

key touch_play_key(touch_control control) {
    if (control >= TOUCH_ACTION && control < TOUCH_MENU)
        return commands[COMMAND_FOLLOW + control - TOUCH_ACTION].pad;
    switch (control) {
    case TOUCH_CHARGE: return commands[COMMAND_CHARGE].pad;
    case TOUCH_DASH: return commands[COMMAND_DASH].pad;
    case TOUCH_SWING: return commands[COMMAND_SWING].pad;
    default: return KEY_NONE;
    }
}

/* The push sets a shell's range, so a gun that lobs waits while the thumb finds its spot. */
bool touch_play_fires(touch_play *self, const touch_controls *touch, bool lobs, double now) {
    float tilt = point_length(touch_controls_tilt(touch, TOUCH_AIM));
    if (tilt == 0)
        self->rested_at = now;
    return lobs ? now > self->rested_at + lob_seconds : tilt >= firing_tilt;
}

devices touch_play_sticks(touch_play *self, const touch_controls *touch, double now) {
    point aim = touch_controls_tilt(touch, TOUCH_CHARGE);
    if (point_length(aim) == 0)
        aim = touch_controls_tilt(touch, TOUCH_AIM);
    if (point_length(aim) > 0)
        self->aim = aim;
    if (point_length(aim) > 0 || touch_controls_is_held(touch, TOUCH_CHARGE))
        self->aimed_at = now;
    if (now > self->aimed_at + aim_seconds)
        self->aim = (point){0};
    return (devices){
        .on_pad = true, .walk = touch_controls_tilt(touch, TOUCH_WALK), .aim = self->aim};
}

void touch_play_watch(spectator *spectator, const frontend *frontend, const finger *finger,
                      finger_phase phase) {
    const struct finger *other = fingers_other(&frontend->devices.fingers, finger);
    float cells_a_unit = spectator->spring.shown.span / frontend->gui.view.height;
    if (other)
        spectator->pinched = true;
    else if (phase == FINGER_DOWN)
        spectator->pinched = false;

    if (phase == FINGER_MOVE && other)
        spectator_pinch(spectator, fmaxf(point_distance(finger->at, other->at), FINGER) /
                                       fmaxf(point_distance(finger->before, other->at), FINGER));
    else if (phase == FINGER_MOVE && finger->dragged && !spectator->pinched)
        spectator_drag(spectator, point_scale(point_sub(finger->before, finger->at), cells_a_unit));
    else if (phase == FINGER_UP && !finger->dragged && !spectator->pinched)
        spectator_pick_within(spectator, frontend_to_cells(frontend, finger->at),
                              FINGER * 0.7F * cells_a_unit);
}
