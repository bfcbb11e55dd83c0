#include "client/ui/app.h"

#include "client/ui/input/text_field.h"
#include "client/ui/menu/menu_art.h"
#include "client/ui/menu/waiting.h"
#include "common/os/process.h"
#include "common/program/log.h"

static const double fade_out = 0.18, fade_in = 0.45;

int64_t app_snapshots(const app *self) {
    return self->past_snapshots +
           (self->stay.client ? net_client_get_status(self->stay.client)->snapshots : 0);
}

static void begin_visit(app *self, const visit_def *def, bool at_title) {
    double now = self->home.ink.time;
    self->past_snapshots = app_snapshots(self);
    visit_stop(&self->stay);

    visit_start(&self->stay, def, self->home.settings.name, now);
    play_start(&self->game, &self->home, &self->stay);
    menu_close(&self->menu);
    self->at_title = at_title;
    self->exit_status = EXIT_SUCCESS;
    self->fails_outright = self->asked_pause = self->remembered = false;
    self->screen_at = self->view_at = self->waiting_at = now;
}

static void show_title(app *self) {
    static const char *endless[] = {"warmup_time=0", "score_limit=0", "time_limit=0",
                                    "pickup_time=6"};
    visit_def scenery = {.spectator = true,
                         .hosted = {.mode = "teams",
                                    .map = "reactor",
                                    .bots = "14",
                                    .rules = {endless, .count = COUNT_OF(endless)},
                                    .quiet = true}};
    begin_visit(self, &scenery, true);
    menu_open(&self->menu, PAGE_TITLE);
}

/* A match that the command line asked for ends the program when it fails, unless a person can put
 * that right. If they choose not to, the exit status still says that it failed. */
static void fail(app *self) {
    visit failed = self->stay;
    bool outright = self->fails_outright;
    bool answerable =
        failed.refusal == NET_CLIENT_NEEDS_PASSWORD || failed.refusal == NET_CLIENT_KEY_CHANGED;
    log_error("%s", failed.reason.text);
    self->done = outright && (self->unattended || !answerable);
    if (!self->done) {
        show_title(self);
        menu_explain(&self->menu, &failed);
    }
    if (outright)
        self->exit_status = failed.host.misused ? EXIT_USAGE : EXIT_FAILURE;
}

/* Keeps the menu over a match, and the pause that goes with it, in step with the player's wishes.
 */
static void grant_wishes(app *self) {
    play_wish wish = self->game.wish;
    self->game.wish = WISH_NONE;
    if (wish != WISH_NONE) {
        play_let_go(&self->game);
        self->menu.other_role = !self->stay.client         ? NULL
                                : self->stay.def.spectator ? "Play"
                                                           : "Spectate";
        menu_open(&self->menu, PAGE_MATCH);
    }
    if (self->menu.asked_role)
        play_change_role(&self->game);
    self->menu.asked_role = false;
    bool pauses = wish == WISH_PAUSE || (wish == WISH_MENU && visit_is_solo(&self->stay));
    if (self->stay.client && (pauses || (self->asked_pause && self->menu.depth == 0))) {
        net_client_ask_pause(self->stay.client, pauses);
        self->asked_pause = pauses;
    }
    if (self->menu.request != REQUEST_NONE) {
        self->leaving = self->menu.request;
        self->leaving_at = self->home.ink.time;
        self->menu.request = REQUEST_NONE;
    }
}

static void sound_result(app *self, form_result result) {
    static const ui_sound sounds[] = {[FORM_MOVED] = UI_SOUND_MOVE,
                                      [FORM_CHOSEN] = UI_SOUND_ACCEPT,
                                      [FORM_DENIED] = UI_SOUND_DENIED,
                                      [FORM_BACK] = UI_SOUND_BACK};
    if (result != FORM_IGNORED)
        sound_play_ui(self->home.mixer, sounds[result]);
}

/* The field that is being typed in, or NULL. */
static text_field *focused_field(app *self) {
    chat *chat = &self->game.shown.chat;
    if (self->menu.depth > 0)
        return self->menu.form.state == FORM_TYPING ? &self->menu.form.draft : NULL;
    return chat->open ? &chat->draft : NULL;
}

/* Keys that mean the same on every screen. */
static bool press_anywhere(app *self, key pressed) {
    settings *settings = &self->home.settings;
    const bindings *keys = shell_keys(&self->home);
    if (focused_field(self) || self->menu.form.state != FORM_BROWSING)
        return false;
    if (bindings_match(keys, COMMAND_FULL_SCREEN, pressed))
        settings->full_screen = !settings->full_screen;
    else if (bindings_match(keys, COMMAND_OVERLAY, pressed))
        settings->overlay = !settings->overlay;
    else if (self->menu.depth > 0 && menu_page(&self->menu) == PAGE_MATCH &&
             bindings_match(keys, COMMAND_PAUSE, pressed))
        menu_close(&self->menu);
    else
        return false;
    return true;
}

static void press(app *self, key pressed, bool repeated) {
    if (self->leaving != REQUEST_NONE || (!repeated && press_anywhere(self, pressed)))
        return;
    if (repeated && !key_may_repeat(pressed) && (self->menu.depth > 0 || !self->stay.show.reel))
        return;
    if (self->menu.depth > 0)
        sound_result(self, menu_press(&self->menu, pressed, shell_pointer(&self->home)));
    else if (self->stay.playing)
        play_press(&self->game, pressed, repeated);
    else if (pressed == SDL_SCANCODE_ESCAPE || pressed == KEY_PAD_B)
        self->menu.request = REQUEST_LEAVE;
}

static void on_stroke(void *context, key which, stroke how) {
    app *self = context;
    if (how == STROKE_RELEASE) {
        form_release(&self->menu.form, which);
        play_release(&self->game, which);
    } else {
        press(self, which, how == STROKE_REPEAT);
        grant_wishes(self);
    }
}

static void handle(app *self, const SDL_Event *happened) {
    text_field *draft = focused_field(self);
    if (draft)
        text_field_handle(draft, happened);
    devices_handle(&self->home.devices, happened, self->home.ink.time);
    if (happened->type == SDL_QUIT)
        self->done = true;
    else if (happened->type == SDL_MOUSEMOTION)
        sound_result(self, menu_point(&self->menu, shell_pointer(&self->home)));
    else if (happened->type == SDL_TEXTEDITING_EXT)
        SDL_free(happened->editExt.text);
    else if (happened->type == SDL_WINDOWEVENT &&
             happened->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        play_let_go(&self->game);
}

static void leave(app *self) {
    request request = self->leaving;
    self->leaving = REQUEST_NONE;
    if (request == REQUEST_VISIT)
        begin_visit(self, &self->menu.destination, false);
    else if (request == REQUEST_LEAVE)
        show_title(self);
    else
        self->done = true;
}

static void update(app *self, float elapsed) {
    const visit *stay = &self->stay;
    if (self->leaving != REQUEST_NONE && self->home.ink.time > self->leaving_at + fade_out)
        leave(self);
    play_update(&self->game, elapsed, self->menu.depth == 0);
    if (stay->failed && !self->at_title && !self->done)
        fail(self);
    if (stay->playing && *stay->def.address && !self->remembered) {
        settings_remember_server(&self->home.settings, stay->def.address);
        self->remembered = true;
    }
    menu_update(&self->menu, process_now());
    if (self->menu.form.state != FORM_DRAGGING)
        shell_save(&self->home);
}

static void draw_view(app *self) {
    const pen *ink = &self->home.ink;
    const visit *stay = &self->stay;
    int showing = stay->playing || stay->stranded ? stay->scene.match : 0;
    if (showing != self->view_shown)
        self->view_at = ink->time;
    self->view_shown = showing;
    if (stay->playing)
        self->waiting_at = ink->time;
    if (showing) {
        /* The title's menu covers the left, so the fighting is kept to the right. */
        play_draw_world(&self->game, (point){self->at_title ? -5.5F : 0, 0});
        if (!self->at_title && stay->playing)
            play_draw_hud(&self->game, self->menu.depth > 0);
    } else {
        stage_draw_backdrop(self->home.world, ink->time);
    }
    if (!stay->def.shown.filming)
        pen_veil(ink, 1 - pen_ease(ink, self->view_at, 2 * fade_in));
    if (!stay->playing && self->menu.depth == 0)
        waiting_draw(&self->home, stay, self->waiting_at);
}

/* A player's window is letterboxed, so that no shape of it sees more of the world than another. */
static void fit_frame(app *self) {
    const visit *stay = &self->stay;
    bool is_player = (stay->playing || stay->stranded) && stay->scene.own;
    shell_letterbox(&self->home,
                    is_player
                        ? stage_player_frame(&stay->scene, canvas_window_size(self->home.canvas))
                        : (point){0});
}

static void draw(app *self) {
    const pen *ink = &self->home.ink;
    draw_view(self);
    if (self->menu.depth > 0)
        menu_draw(&self->menu, &self->home, &self->stay);
    if (!self->stay.def.shown.filming)
        pen_veil(ink, self->leaving != REQUEST_NONE ? pen_ease(ink, self->leaving_at, fade_out)
                                                    : 1 - pen_ease(ink, self->screen_at, fade_in));
}

void app_frame(app *self, double now) {
    shell *home = &self->home;
    float elapsed = (float)fmin(now - home->ink.time, 0.25);
    shell_begin_frame(home, now);
    for (SDL_Event happened; SDL_PollEvent(&happened);)
        handle(self, &happened);
    devices_repeat(&home->devices, now);
    update(self, elapsed);
    fit_frame(self);
    draw(self);

    bool in_match = self->stay.playing && !self->at_title && !self->stay.def.shown.filming;
    sound_update(home->mixer, in_match ? &self->stay.scene : NULL,
                 in_match ? play_focus(&self->game) : (point){0});
    bool typing = focused_field(self) != NULL;
    bool aiming = self->menu.depth == 0 && play_is_by_hand(&self->game);
    shell_set_typing(typing);
    shell_set_cursor(!home->devices.on_pad && !aiming);
    canvas_confine_mouse(home->canvas, aiming && !typing && !home->devices.on_pad);
}

void app_start(app *self, const visit_def *first, double now) {
    self->home.ink.time = now;
    self->home.devices.on_stroke = on_stroke;
    self->home.devices.context = self;
    menu_create(&self->menu, &self->home.settings);
    if (first)
        begin_visit(self, first, false);
    else
        show_title(self);
    self->fails_outright = first != NULL;
}

void app_stop(app *self) {
    visit_stop(&self->stay);
    menu_destroy(&self->menu);
}
