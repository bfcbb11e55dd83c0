#include "client/ui/game_screen.h"

#include "client/ui/hud/abilities.h"
#include "client/ui/hud/touch_hud.h"

enum { REACH_MARGIN = 5 }; /* A spectator asks for this many cells beyond the window's edge. */

static point pointer_in_cells(const frontend *frontend) {
    return frontend_to_cells(frontend, frontend_pointer(frontend));
}

static void point_controls(game_screen *screen) {
    const frontend *frontend = screen->frontend;
    devices sticks = frontend->devices.on_touch
                         ? touch_play_sticks(&screen->touch, &screen->hud.touch, frontend->gui.time)
                         : frontend->devices;
    screen->controls.preset = (preset)frontend->settings.controls;
    player_controls_point(&screen->controls, &sticks, pointer_in_cells(frontend));
}

bool game_screen_may_change_role(const game_screen *screen) {
    const client_session *session = screen->session;
    return session->client &&
           (session->def.spectator || !session->playing || !session->scene.mode->practice);
}

void game_screen_change_role(game_screen *screen) {
    if (game_screen_may_change_role(screen))
        net_client_ask_role(screen->session->client, !screen->session->def.spectator);
}

/* The key opens the picker, or steps through the cards that already show. */
static void change_chassis(game_screen *screen) {
    int *chosen = &screen->frontend->settings.chassis;
    if (screen->hud.picker.shows) {
        *chosen = (*chosen + 1) % CHASSIS_COUNT;
        sound_play_ui(screen->frontend->sound, UI_SOUND_MOVE);
    } else if (game_screen_is_steering(screen)) {
        screen->request = SCREEN_REQUEST_CHASSIS;
    }
}

static void choose_chassis(game_screen *screen, chassis_id chosen) {
    screen->frontend->settings.chassis = (int)chosen;
    sound_play_ui(screen->frontend->sound, UI_SOUND_ACCEPT);
}

static void on_screen_key(void *context, const key_event *event) {
    game_screen *screen = context;
    if (event->command == COMMAND_SCORES)
        screen->hud.shows_scores = event->edge != EDGE_UP;
    if (event->edge != EDGE_DOWN)
        return;
    if (event->command == COMMAND_PAUSE) {
        screen->request = SCREEN_REQUEST_PAUSE;
    } else if (event->command == COMMAND_WHOLE_MAP && screen->session->scene.own) {
        screen->hud.shows_large_map = !screen->hud.shows_large_map;
    } else if (!screen->session->client) {
        return;
    } else if (event->command == COMMAND_CHASSIS) {
        change_chassis(screen);
    } else if (event->command == COMMAND_ROLE) {
        game_screen_change_role(screen);
    } else if (event->command == COMMAND_RECORD) {
        record_control_toggle(&screen->session->recorder, &screen->session->scene,
                              screen->frontend->gui.time);
    } else if (event->command == COMMAND_CHAT || event->command == COMMAND_TEAM_CHAT) {
        chat_open(&screen->hud.chat, event->command == COMMAND_TEAM_CHAT);
    }
}

static void on_steering_key(void *context, const key_event *event) {
    game_screen *screen = context;
    if (screen->session->def.spectator)
        spectator_on_key(&screen->spectator, event);
    else if (!client_session_has_program(screen->session))
        player_controls_on_key(&screen->controls, event);
}

void game_screen_start(game_screen *screen, frontend *frontend, client_session *session) {
    *screen = (game_screen){.frontend = frontend,
                            .session = session,
                            .controls = player_controls_create(&session->scene),
                            .spectator = {.scene = &session->scene}};
    if (session->replay.playback)
        screen->spectator.preferred =
            playback_get_status(session->replay.playback)->frame->head.viewpoint;
    screen->social =
        (social_controls){frontend, &screen->hud, &screen->controls, .client = &session->client};
    key_listeners_add(&screen->listeners, social_controls_on_key, &screen->social);
    key_listeners_add(&screen->listeners, on_screen_key, screen);
    key_listeners_add(&screen->listeners, on_steering_key, screen);
}

/* Runs after every key as well as every frame, so that a tap within one frame is not lost. */
static void steer(game_screen *screen) {
    if (!game_screen_is_steering(screen))
        return;
    input controls = player_controls_take_input(&screen->controls);
    screen->was_steered |= controls.buttons || controls.order || !vec2_is_zero(controls.move);
    controls.chassis = screen->frontend->settings.chassis + 1;
    controls.module = screen->hud.round.cards.chosen;
    net_client_steer(screen->session->client, &controls);
}

static void press_in_match(game_screen *screen, key pressed) {
    point pointer = pointer_in_cells(screen->frontend);
    point_controls(screen);
    action_id clicked;
    chassis_id card;
    if (module_picker_press(&screen->hud.round.cards, pressed, frontend_pointer(screen->frontend),
                            screen->frontend->gui.time))
        return;
    if (pressed == SDL_SCANCODE_ESCAPE && screen->controls.armed)
        screen->controls.armed = false;
    else if (pressed == SDL_SCANCODE_ESCAPE)
        screen->request = SCREEN_REQUEST_MENU;
    else if (pressed == KEY_MOUSE_LEFT &&
             chassis_picker_press(&screen->hud.picker, frontend_pointer(screen->frontend),
                                  screen->frontend->gui.time, &card))
        choose_chassis(screen, card);
    else if (pressed == KEY_MOUSE_LEFT && game_screen_is_steering(screen) &&
             !screen->hud.picker.shows &&
             abilities_action_at(&screen->frontend->gui, frontend_pointer(screen->frontend),
                                 &clicked))
        player_controls_arm(&screen->controls, clicked);
    else if (pressed == KEY_MOUSE_LEFT && screen->controls.armed)
        player_controls_pick(&screen->controls);
    else if (pressed == KEY_MOUSE_LEFT && screen->session->def.spectator)
        spectator_pick(&screen->spectator, pointer);
    else
        key_listeners_press(&screen->listeners, frontend_keys(screen->frontend), pressed);
    steer(screen);
    if (screen->hud.chat.open)
        game_screen_release_all(screen);
}

void game_screen_press(game_screen *screen, key pressed, bool repeated) {
    if (screen->session->replay.playback &&
        replay_controls_press(&screen->session->replay, screen->frontend, pressed, repeated))
        return;
    if (screen->hud.chat.open)
        chat_press(&screen->hud.chat, screen->session->client, pressed, screen->frontend->gui.time);
    else if (!repeated && !social_controls_press(&screen->social, pressed))
        press_in_match(screen, pressed);
}

void game_screen_release(game_screen *screen, key released) {
    key_listeners_release(&screen->listeners, released);
    replay_controls_release(&screen->session->replay, released);
    steer(screen);
}

static void fire_from_stick(game_screen *screen) {
    bool fires =
        game_screen_is_steering(screen) &&
        touch_play_fires(&screen->touch, &screen->hud.touch,
                         player_controls_lobs(&screen->controls), screen->frontend->gui.time);
    if (fires == screen->touch.firing)
        return;
    screen->touch.firing = fires;
    if (fires)
        press_in_match(screen, commands[COMMAND_FIRE].pad);
    else
        game_screen_release(screen, commands[COMMAND_FIRE].pad);
}

static void tap(game_screen *screen, touch_control control) {
    static const command meanings[TOUCH_COUNT] = {[TOUCH_CHAT] = COMMAND_CHAT,
                                                  [TOUCH_RECORD] = COMMAND_RECORD,
                                                  [TOUCH_PREVIOUS] = COMMAND_PREVIOUS,
                                                  [TOUCH_NEXT] = COMMAND_NEXT,
                                                  [TOUCH_CAMERA] = COMMAND_CAMERA};
    hud_state *hud = &screen->hud;
    switch (control) {
    case TOUCH_MENU: screen->request = SCREEN_REQUEST_MENU; break;
    case TOUCH_SCORES:
        hud->shows_scores =
            !hud->shows_scores && screen->session->scene.head.match.phase != PHASE_RESULTS;
        break;
    case TOUCH_PING: social_controls_open_wheel(&screen->social); break;
    case TOUCH_AUDIENCE: hud->chat.team_only = !hud->chat.team_only; break;
    case TOUCH_SEND: game_screen_press(screen, SDL_SCANCODE_RETURN, false); break;
    case TOUCH_CLOSE: game_screen_press(screen, SDL_SCANCODE_ESCAPE, false); break;
    default: key_listeners_tap(&screen->listeners, meanings[control]);
    }
    if (control == TOUCH_CHAT || control == TOUCH_SCORES)
        game_screen_release_all(screen);
}

/* Handles a finger that is on none of the controls. */
static void touch_view(game_screen *screen, const finger *finger, finger_phase phase) {
    client_session *session = screen->session;
    if (session->replay.playback &&
        replay_controls_touch(&session->replay, screen->frontend, finger, phase))
        return;
    if (screen->hud.chat.open)
        chat_drag(&screen->hud.chat, phase == FINGER_MOVE ? finger->at.y - finger->before.y : 0);
    else if (screen->hud.shows_scores)
        screen->hud.shows_scores = phase != FINGER_UP;
    else if (session->playing && !session->scene.own)
        touch_play_watch(&screen->spectator, screen->frontend, finger, phase);
}

static void show_touch_controls(game_screen *screen) {
    const frontend *frontend = screen->frontend;
    touch_controls *touch = &screen->hud.touch;
    touch->size = frontend->devices.fingers.size;
    touch->size.y -= screen->session->replay.playback ? TIMELINE_HEIGHT : 0;
    touch->shown = frontend->devices.on_touch ? touch_play_controls(&screen->hud, screen->session,
                                                                    game_screen_is_steering(screen))
                                              : 0;
    if (frontend->platform && frontend->platform->has_typing_bar)
        touch->shown &= ~(1U << TOUCH_SEND | 1U << TOUCH_CLOSE);
}

static bool is_on_minimap(const game_screen *screen, point at) {
    const gui_context *gui = &screen->frontend->gui;
    return screen->frontend->settings.minimap &&
           touch_controls_shows(&screen->hud.touch, TOUCH_WALK) && !screen->hud.picker.shows &&
           !screen->hud.round.cards.shows &&
           rect_contains(compact_layout_of(gui->size, gui->view, true).minimap, at);
}

void game_screen_touch(game_screen *screen, const finger *finger, finger_phase phase) {
    show_touch_controls(screen);
    if (social_controls_touch(&screen->social, finger, phase))
        return;
    if (phase == FINGER_DOWN && is_on_minimap(screen, finger->at)) {
        screen->hud.shows_large_map = !screen->hud.shows_large_map;
        return;
    }
    touch_control control = touch_controls_handle(&screen->hud.touch, finger, phase);
    key held = touch_play_key(control);
    chassis_id card;
    module_picker_touch(&screen->hud.round.cards, finger, phase, screen->frontend->gui.time);
    if (chassis_picker_touch(&screen->hud.picker, finger, phase, screen->frontend->gui.time, &card))
        choose_chassis(screen, card);
    if (game_screen_is_steering(screen))
        point_controls(screen);
    if (control == TOUCH_COUNT)
        touch_view(screen, finger, phase);
    else if (held != KEY_NONE && phase == FINGER_DOWN)
        press_in_match(screen, held);
    else if (held != KEY_NONE && phase != FINGER_MOVE)
        game_screen_release(screen, held);
    else if (control >= TOUCH_MENU && phase == FINGER_UP &&
             touch_controls_is_on(&screen->hud.touch, control, finger))
        tap(screen, control);
    fire_from_stick(screen);
}

void game_screen_release_all(game_screen *screen) {
    screen->hud.round.wheel = (callout_wheel){0};
    fingers_cancel(&screen->frontend->devices.fingers);
    key_listeners_release_all(&screen->listeners);
    replay_controls_release(&screen->session->replay, KEY_MOUSE_LEFT);
    screen->controls.armed = false;
    steer(screen);
}

/* The lead goes by the pointer's place in the window. Its place on the map would move with the
 * camera, and feed back. */
static point aim_lead(const game_screen *screen) {
    const frontend *frontend = screen->frontend;
    if (!game_screen_is_steering(screen) || scene_watched(&screen->session->scene))
        return (point){0};
    if (frontend->devices.on_touch)
        return point_scale(screen->touch.aim, 0.7F);
    if (frontend->devices.on_pad)
        return point_scale(frontend->devices.aim, 0.7F);
    point at = frontend_pointer(frontend);
    return (point){SDL_clamp(2 * at.x / frontend->gui.size.x - 1, -1, 1),
                   SDL_clamp(2 * at.y / frontend->gui.size.y - 1, -1, 1)};
}

/* The server is told where the camera is heading, so that it finds the characters there. */
static void move_spectator(game_screen *screen, point stick) {
    const spectator *spectator = &screen->spectator;
    point frame = canvas_size(screen->frontend->canvas);
    screen->spectator.keeps_close = screen->frontend->gui.compact;
    spectator_update(&screen->spectator, stick, frame.x / frame.y, screen->elapsed);
    if (!screen->session->client)
        return;
    framing shown = spectator->spring.shown;
    point centre = point_add(shown.centre, point_scale(spectator->spring.velocity, 0.1F));
    net_client_watch(screen->session->client, 0, point_to_vec2(centre));
    net_client_widen(screen->session->client,
                     (cell){(int)(shown.span * frame.x / frame.y / 2) + REACH_MARGIN,
                            (int)(shown.span / 2) + REACH_MARGIN});
}

void game_screen_update(game_screen *screen, float elapsed, bool has_input) {
    client_session *session = screen->session;
    const devices *devices = &screen->frontend->devices;
    screen->elapsed = elapsed;
    session->held = !has_input;
    show_touch_controls(screen);
    if (session->replay.playback && !devices->on_touch)
        replay_controls_point(&session->replay, screen->frontend);
    has_input &= !screen->hud.chat.open;
    key_listeners_hold(&screen->listeners);
    if (session->playing && !session->def.spectator) {
        if (has_input)
            point_controls(screen);
        else
            screen->controls.stick = (point){0};
        steer(screen);
        fire_from_stick(screen);
    }
    client_session_update(session, screen->frontend->gui.time);
    if (session->playing && session->client &&
        screen->inputs_sent != net_client_get_status(session->client)->inputs) {
        screen->inputs_sent = net_client_get_status(session->client)->inputs;
        player_controls_ticked(&screen->controls);
    }
    if (session->playing && session->scene.own) {
        player_controls_watch_chase(&screen->controls);
        death_camera_update(&screen->death_camera, &session->scene);
    } else if (session->playing) {
        move_spectator(screen, has_input ? devices->walk : (point){0});
    }
    if (has_input && session->playing)
        screen->lead = aim_lead(screen);
}

point game_screen_focus(const game_screen *screen) {
    const scene *scene = &screen->session->scene;
    return scene->own ? death_camera_focus(&screen->death_camera, scene)
                      : screen->spectator.spring.shown.centre;
}

void game_screen_draw_world(game_screen *screen, point offset) {
    const settings *settings = &screen->frontend->settings;
    renderer_draw(screen->frontend->renderer, &screen->session->scene,
                  &(render_options){
                      .focus = point_add(game_screen_focus(screen), offset),
                      .lead = screen->lead,
                      .span = screen->session->scene.own ? 0 : screen->spectator.spring.shown.span,
                      .elapsed = screen->session->replay.playback ? screen->elapsed : 0,
                      .quality = (quality)settings->quality,
                      .shake = settings->shake,
                      .flashes = settings->flashes,
                      .centred = screen->frontend->gui.compact});
    if (screen->frontend->gui.compact)
        touch_hud_draw_surround(&screen->frontend->gui);
}

static void add_recorded_chat(game_screen *screen, const hud_context *hud) {
    const playback_status *status = playback_get_status(screen->session->replay.playback);
    for (int i = 0; i < status->chat.count; i++) {
        const replay_chat *line = &status->chat.items[i];
        message_chat chat = {.from = line->from, .team_only = line->team_only};
        SDL_strlcpy(chat.name, line->name, sizeof chat.name);
        SDL_strlcpy(chat.text, line->text, sizeof chat.text);
        chat_add_line(&screen->hud.chat, hud, &chat);
    }
}

void game_screen_draw_hud(game_screen *screen, bool hidden) {
    const client_session *session = screen->session;
    bool has_timeline = session->replay.playback && !session->def.replay.exporting_frames;
    gui_context above = screen->frontend->gui;
    above.size.y -= has_timeline ? TIMELINE_HEIGHT : 0;
    const scene *scene = &screen->session->scene;
    hud_context hud = {&above, screen->frontend, screen->session->client, scene,
                       scene->own ? scene->own->state.id : screen->spectator.followed};
    if (!hidden)
        point_controls(screen);
    show_touch_controls(screen);
    screen->hud.has_badge = record_control_shows(&session->recorder, above.time);
    screen->hud.recording = session->recorder.recorder.writer != NULL;
    screen->hud.spectator = &screen->spectator;
    screen->hud.finder = &screen->session->finder;
    screen->hud.has_program = client_session_has_program(session);
    screen->hud.exporting_frames = session->def.replay.exporting_frames;
    hud_update(&screen->hud, &hud, &screen->controls);
    if (session->replay.playback)
        add_recorded_chat(screen, &hud);
    if (hidden)
        return;
    hud_draw(&screen->hud, &hud, &screen->controls);
    record_control_draw(&session->recorder, &above, hud_badge_place(&screen->hud, &hud));
    if (has_timeline && (!screen->spectator.hides_overlay || screen->hud.touch.shown))
        replay_controls_draw(&session->replay, screen->frontend);
}
