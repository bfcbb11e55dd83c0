#include "client/ui/app.h"

#include "client/local/local_settings.h"
#include "client/render/world/camera.h"
#include "client/ui/input/text_field.h"
#include "client/ui/menu/invite_page_draw.h"
#include "client/ui/menu/loading_screen.h"
#include "client/ui/menu/menu_draw.h"
#include "common/os/process.h"
#include "common/program/log.h"

static const double fade_out = 0.18, fade_in = 0.45;

int64_t app_snapshots(const app *self) {
    return self->past_snapshots +
           (self->session.client ? net_client_get_status(self->session.client)->snapshots : 0);
}

static void begin_session(app *self, const session_def *def, bool at_title) {
    double now = self->frontend.gui.time;
    fingers_cancel(&self->frontend.devices.fingers);
    self->past_snapshots = app_snapshots(self);
    client_session_stop(&self->session);

    client_session_start(&self->session, self->frontend.platform, def,
                         self->frontend.settings.name);
    self->session.chassis =
        def->exec ? def->exec_chassis : (chassis_id)self->frontend.settings.chassis;
    self->session.livery = frontend_livery(&self->frontend);
    self->unlocks.tracker = (tracker){0};
    profile_store_flush(&self->frontend.profile, now);
    game_screen_start(&self->screen, &self->frontend, &self->session);
    menu_close(&self->menu);
    self->menu.guests = 0;
    self->at_title = at_title;
    self->exit_status = EXIT_SUCCESS;
    self->exits_on_failure = self->asked_pause = self->remembered = false;
    self->screen_at = self->view_at = self->waiting_at = now;
}

static void show_title(app *self) {
    begin_session(self, &(session_def){.spectator = true, .local_settings = local_title_match},
                  true);
    menu_open(&self->menu, PAGE_TITLE);
}

/* A match that the command line asked for ends the program when it fails, unless a person can put
 * that right. If they choose not to, the exit status still says that it failed. */
static void fail(app *self) {
    const session_server *server = self->session.server;
    client_session failed = self->session;
    net_key server_key = server && server->connector ? server->connector->key : (net_key){0};
    int exit_status = server && server->misused ? EXIT_USAGE : EXIT_FAILURE;
    bool outright = self->exits_on_failure;
    bool answerable =
        failed.refusal == NET_CLIENT_NEEDS_PASSWORD || failed.refusal == NET_CLIENT_KEY_CHANGED;
    log_error("%s", failed.reason.text);
    self->done = outright && (self->unattended || !answerable);
    if (!self->done) {
        show_title(self);
        menu_explain(&self->menu, &failed, &server_key);
    }
    if (outright)
        self->exit_status = exit_status;
}

static bool is_in_tutorial(const app *self) {
    return game_screen_is_steering(&self->screen) && client_session_is_solo(&self->session) &&
           self->session.scene.mode->practice;
}

/* Opens the menu over a match, pauses, resumes, changes role or leaves, as the screen or the
 * menu has asked. */
static void handle_requests(app *self) {
    screen_request asked = self->screen.request;
    self->screen.request = SCREEN_REQUEST_NONE;
    if (asked != SCREEN_REQUEST_NONE) {
        game_screen_release_all(&self->screen);
        self->menu.other_role = !game_screen_may_change_role(&self->screen) ? NULL
                                : self->session.def.spectator               ? "Play"
                                                                            : "Spectate";
        self->menu.offers_chassis = game_screen_is_steering(&self->screen);
        self->menu.offers_skip = is_in_tutorial(self);
        players_page_open(&self->menu.players, &self->session, &self->screen.hud.chat);
        menu_open(&self->menu, asked == SCREEN_REQUEST_CHASSIS ? PAGE_CHASSIS : PAGE_MATCH);
    }
    if (self->menu.asked_role)
        game_screen_change_role(&self->screen);
    if (self->menu.was_welcomed)
        frontend_keep_name(&self->frontend);
    self->menu.asked_role = self->menu.was_welcomed = false;
    players_page_send(&self->menu.players, self->session.client);
    bool pauses = asked == SCREEN_REQUEST_PAUSE ||
                  (asked != SCREEN_REQUEST_NONE && client_session_is_solo(&self->session));
    if (self->session.client && (pauses || (self->asked_pause && self->menu.depth == 0))) {
        net_client_ask_pause(self->session.client, pauses);
        self->asked_pause = pauses;
    }
    if (self->menu.request != REQUEST_NONE) {
        self->leaving = self->menu.request;
        self->leaving_at = self->frontend.gui.time;
        self->menu.request = REQUEST_NONE;
    }
}

static void sound_result(app *self, form_result result) {
    static const ui_sound sounds[] = {[FORM_MOVED] = UI_SOUND_MOVE,
                                      [FORM_CHOSEN] = UI_SOUND_ACCEPT,
                                      [FORM_DENIED] = UI_SOUND_DENIED,
                                      [FORM_BACK] = UI_SOUND_BACK};
    if (result != FORM_IGNORED)
        sound_play_ui(self->frontend.sound, sounds[result]);
}

/* Returns the field that is being typed in, or NULL. */
static text_field *focused_field(app *self) {
    chat *chat = &self->screen.hud.chat;
    if (self->menu.depth > 0)
        return self->menu.form.state == FORM_TYPING ? &self->menu.form.draft : NULL;
    return chat->open ? &chat->draft : NULL;
}

/* The key that opens a page over a match closes it again, unless it is one that works a menu. */
static bool closes_menu(const menu *menu, const bindings *keys, key pressed) {
    if (menu->depth == 0)
        return false;
    if (menu_page(menu) == PAGE_MATCH)
        return bindings_match(keys, COMMAND_PAUSE, pressed);
    return menu_page(menu) == PAGE_CHASSIS && bindings_match(keys, COMMAND_CHASSIS, pressed) &&
           key_navigation(pressed) == NAV_NONE && pressed != KEY_MOUSE_LEFT;
}

/* Handles the keys that mean the same on every screen, and returns false for any other. */
static bool press_anywhere(app *self, key pressed) {
    settings *settings = &self->frontend.settings;
    const bindings *keys = frontend_keys(&self->frontend);
    if (focused_field(self) || self->menu.form.state != FORM_BROWSING)
        return false;
    if (bindings_match(keys, COMMAND_FULL_SCREEN, pressed))
        settings->full_screen = !settings->full_screen;
    else if (bindings_match(keys, COMMAND_OVERLAY, pressed))
        settings->overlay = !settings->overlay;
    else if (closes_menu(&self->menu, keys, pressed))
        menu_close(&self->menu);
    else
        return false;
    return true;
}

/* The card gives way to whatever the player opens. */
static bool shows_invitation_card(const app *self) {
    const hud_state *hud = &self->screen.hud;
    return self->menu.invite.hosting && self->menu.depth == 0 && self->session.playing &&
           self->session.scene.mode->counters & COUNTER_INVITATION && !self->frontend.gui.compact &&
           !hud->picker.shows && !hud->round.wheel.is_open && !hud->shows_scores &&
           !hud->shows_large_map;
}

static bool points_at_invitation(const app *self) {
    return shows_invitation_card(self) &&
           rect_contains(invite_page_card_area(&self->menu.invite, &self->frontend.gui),
                         frontend_pointer(&self->frontend));
}

static void copy_invitation(app *self) {
    invite_page *page = &self->menu.invite;
    problem why;
    bool has_copied = invite_page_copy(page, invite_page_best_part(page), &why);
    if (!has_copied)
        log_warning("%s", why.text);
    sound_result(self, has_copied ? FORM_CHOSEN : FORM_DENIED);
}

static void press(app *self, key pressed, bool repeated) {
    if (self->leaving != REQUEST_NONE || (!repeated && press_anywhere(self, pressed)))
        return;
    if (repeated && !key_may_repeat(pressed) &&
        (self->menu.depth > 0 || !self->session.replay.playback))
        return;
    if (self->menu.depth > 0)
        sound_result(self, menu_press(&self->menu, pressed, frontend_pointer(&self->frontend)));
    else if (pressed == KEY_MOUSE_LEFT && points_at_invitation(self))
        copy_invitation(self);
    else if (self->session.playing)
        game_screen_press(&self->screen, pressed, repeated);
    else if (pressed == SDL_SCANCODE_ESCAPE || pressed == KEY_PAD_B)
        menu_depart(&self->menu, REQUEST_LEAVE);
}

static void on_key(void *context, key which, key_action action) {
    app *self = context;
    if (action == KEY_ACTION_RELEASE) {
        form_release(&self->menu.form, which);
        game_screen_release(&self->screen, which);
    } else {
        press(self, which, action == KEY_ACTION_REPEAT);
        handle_requests(self);
    }
}

/* The button waits until it shows, because a thumb may be in the middle of a fight. */
static bool taps_leave(const app *self, const finger *finger) {
    const gui_context *gui = &self->frontend.gui;
    return !self->session.playing && gui->time > self->waiting_at + fade_in && !finger->dragged &&
           rect_contains(loading_screen_leave_area(gui), finger->at);
}

/* Whatever took a finger hears of its end, even if another screen has opened since. */
static void on_finger(void *context, const finger *finger, finger_phase phase) {
    app *self = context;
    const gui_context *gui = &self->frontend.gui;
    bool in_menu = self->menu.depth > 0, leaving = self->leaving != REQUEST_NONE;
    if (leaving && phase == FINGER_UP)
        phase = FINGER_CANCEL;
    /* The first touch changes the menus' layout, so it must not choose what moves under it. */
    if (phase != FINGER_DOWN || (in_menu && gui->compact && !leaving))
        sound_result(self, menu_touch_handle(&self->menu_touch, &self->menu, finger, phase));
    if (!in_menu || phase == FINGER_CANCEL)
        game_screen_touch(&self->screen, finger, phase);
    if (phase != FINGER_UP)
        return;
    if (in_menu && self->menu.depth == 0)
        fingers_cancel(&self->frontend.devices.fingers);
    if (!in_menu && taps_leave(self, finger))
        menu_depart(&self->menu, REQUEST_LEAVE);
    handle_requests(self);
}

/* A host with guests is asked first, and closing the window again is a yes. */
static void close_window(app *self) {
    if (self->menu.guests == 0 || self->unattended) {
        self->done = true;
        return;
    }
    game_screen_release_all(&self->screen);
    menu_depart(&self->menu, REQUEST_QUIT);
    handle_requests(self);
}

static void handle(app *self, const SDL_Event *event) {
    text_field *draft = focused_field(self);
    if (draft)
        text_field_handle(draft, event);
    self->frontend.devices.typing = draft != NULL;
    devices_handle(&self->frontend.devices, event, self->frontend.gui.time);
    if (event->type == SDL_QUIT)
        close_window(self);
    else if (event->type == SDL_MOUSEMOTION)
        sound_result(self, menu_point(&self->menu, frontend_pointer(&self->frontend)));
    else if (event->type == SDL_TEXTEDITING_EXT)
        SDL_free(event->editExt.text);
    else if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                                event->window.event == SDL_WINDOWEVENT_HIDDEN))
        game_screen_release_all(&self->screen);
}

static void leave(app *self) {
    request request = self->leaving;
    self->leaving = REQUEST_NONE;
    if (request == REQUEST_SESSION)
        begin_session(self, &self->menu.destination, false);
    else if (request == REQUEST_LEAVE)
        show_title(self);
    else
        self->done = true;
}

static void follow_progress(app *self) {
    const client_session *session = &self->session;
    bool is_played = session->playing && session->client && !client_session_has_program(session);
    unlocks_update(&self->unlocks, &self->frontend, is_played ? &session->scene : NULL,
                   self->screen.was_steered);
    self->screen.was_steered = false;
    self->screen.hud.round.results.remark = round_flaw_texts[self->unlocks.tracker.flaw];
    bool is_trained = is_in_tutorial(self) && session->scene.head.match.phase == PHASE_RESULTS;
    if (is_trained && !self->was_trained && self->menu.depth == 0) {
        game_screen_release_all(&self->screen);
        menu_open(&self->menu, PAGE_TRAINED);
        net_client_ask_pause(session->client, self->asked_pause = true);
    }
    self->was_trained = is_trained;
}

static void update(app *self, float elapsed) {
    const client_session *session = &self->session;
    if (self->leaving != REQUEST_NONE && self->frontend.gui.time > self->leaving_at + fade_out)
        leave(self);
    game_screen_update(&self->screen, elapsed, self->menu.depth == 0);
    if (session->failed && !self->at_title && !self->done)
        fail(self);
    if (session->playing && *session->def.address && !self->remembered) {
        settings_remember_server(&self->frontend.settings, session->def.address);
        self->remembered = true;
    }
    follow_progress(self);
    if (session->playing) /* Guests stay while a round loads. */
        self->menu.guests = client_session_guests(session);
    invite_page_follow(&self->menu.invite, session->server ? session->server->hosting : NULL,
                       self->frontend.gui.time);
    menu_update(&self->menu, process_now());
    if (self->menu.form.state != FORM_DRAGGING)
        frontend_save(&self->frontend);
}

static void draw_view(app *self) {
    const gui_context *gui = &self->frontend.gui;
    const client_session *session = &self->session;
    int showing = session->playing || session->reconnecting ? session->scene.match : 0;
    if (showing != self->view_shown)
        self->view_at = gui->time;
    self->view_shown = showing;
    if (session->playing)
        self->waiting_at = gui->time;
    if (showing) {
        /* The title's menu covers the left, so the fighting is kept to the right. */
        game_screen_draw_world(&self->screen, (point){self->at_title ? -5.5F : 0, 0});
        if (!self->at_title && session->playing)
            game_screen_draw_hud(&self->screen, self->menu.depth > 0);
    } else {
        renderer_draw_backdrop(self->frontend.renderer, gui->time);
    }
    if (!session->def.replay.exporting_frames)
        gui_dim_screen(gui, 1 - gui_ease(gui, self->view_at, 2 * fade_in));
    if (!session->playing && self->menu.depth == 0)
        loading_screen_draw(&self->frontend, session, self->waiting_at);
}

/* A player's window is letterboxed, so that no shape of it sees more of the world than another. */
static void fit_frame(app *self) {
    const client_session *session = &self->session;
    bool is_player = (session->playing || session->reconnecting) && session->scene.own;
    frontend_letterbox(
        &self->frontend,
        is_player ? camera_player_frame(&session->scene, canvas_window_size(self->frontend.canvas))
                  : (point){0});
}

static void draw_invitation(app *self) {
    invite_page *page = &self->menu.invite;
    if (shows_invitation_card(self)) {
        invite_page_update(page, self->frontend.gui.time);
        invite_page_draw_card(page, &self->frontend);
    } else {
        invite_page_draw_hint(page, &self->frontend);
    }
}

static void draw(app *self) {
    const gui_context *gui = &self->frontend.gui;
    self->screen.hud.corner_taken =
        shows_invitation_card(self) ? rect_bottom(invite_page_card_area(&self->menu.invite, gui))
                                    : 0;
    draw_view(self);
    if (self->menu.depth > 0)
        menu_draw(&self->menu, &self->frontend, &self->session);
    else if (!gui->compact && !self->screen.hud.picker.shows && !self->screen.hud.shows_scores)
        draw_invitation(self);
    unlocks_draw(&self->unlocks, &self->frontend);
    if (!self->session.def.replay.exporting_frames)
        gui_dim_screen(gui, self->leaving != REQUEST_NONE
                                ? gui_ease(gui, self->leaving_at, fade_out)
                                : 1 - gui_ease(gui, self->screen_at, fade_in));
}

static void edit_text(app *self) {
    const menu *menu = &self->menu;
    const form_row *row = menu->depth > 0 ? &menu->form.rows[menu->form.focus] : NULL;
    const char *hint = !row ? "Chat" : *menu->error.text ? menu->error.text : row->label;
    self->frontend.platform->edit_text(focused_field(self), hint, row && row->secret);
}

void app_frame(app *self, double now) {
    frontend *frontend = &self->frontend;
    float elapsed = (float)fmin(now - frontend->gui.time, 0.25);
    frontend_begin_frame(frontend, now);
    for (SDL_Event event; SDL_PollEvent(&event);)
        handle(self, &event);
    devices_repeat(&frontend->devices, now);
    update(self, elapsed);
    fit_frame(self);
    draw(self);

    bool in_match =
        self->session.playing && !self->at_title && !self->session.def.replay.exporting_frames;
    sound_update(frontend->sound, in_match ? &self->session.scene : NULL,
                 in_match ? game_screen_focus(&self->screen) : (point){0});
    bool typing = focused_field(self) != NULL;
    bool aiming = self->menu.depth == 0 && game_screen_is_steering(&self->screen) &&
                  !self->screen.hud.round.results.shows;
    edit_text(self);
    bool on_mouse = devices_on_mouse(&frontend->devices);
    frontend_set_cursor(on_mouse && (!aiming || points_at_invitation(self)));
    canvas_confine_mouse(frontend->canvas, aiming && !typing && on_mouse);
}

void app_start(app *self, const session_def *first, double now) {
    self->frontend.gui.time = now;
    self->frontend.devices.on_key = on_key;
    self->frontend.devices.context = self;
    self->frontend.devices.fingers.on_finger = on_finger;
    self->frontend.devices.fingers.context = self;
    menu_create(&self->menu, self->frontend.platform, &self->frontend.settings,
                &self->frontend.profile);
    bool asks = self->welcomes && self->frontend.is_new;
    if (first && !asks)
        begin_session(self, first, false);
    else
        show_title(self);
    if (asks)
        menu_welcome(&self->menu, first, self->frontend.is_named, !self->frontend.devices.on_touch);
    self->exits_on_failure = first && self->frontend.platform->can_quit;
}

void app_open(app *self, const session_def *def) {
    self->menu.destination = *def;
    self->menu.request = REQUEST_SESSION;
    handle_requests(self);
}

void app_stop(app *self) {
    client_session_stop(&self->session);
    menu_destroy(&self->menu);
}
