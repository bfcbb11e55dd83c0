#include "client/ui/play.h"

#include "client/ui/hud/abilities.h"
#include "client/ui/replay/timeline.h"

enum { REACH_MARGIN = 5 }; /* Cells that a spectator asks for beyond the window's edge. */

static point pointer_in_cells(const shell *home) {
    return stage_to_cells(home->world, point_scale(shell_pointer(home), home->ink.unit));
}

void play_change_role(play *game) {
    if (game->stay->client)
        net_client_ask_role(game->stay->client, !game->stay->def.spectator);
}

static void hear_screen_command(void *context, const key_event *heard) {
    play *game = context;
    if (heard->command == COMMAND_SCORES)
        game->shown.shows_scores = heard->edge != EDGE_UP;
    if (heard->edge != EDGE_DOWN)
        return;
    if (heard->command == COMMAND_PAUSE) {
        game->wish = WISH_PAUSE;
    } else if (!game->stay->client) {
        return;
    } else if (heard->command == COMMAND_ROLE) {
        play_change_role(game);
    } else if (heard->command == COMMAND_RECORD) {
        camcorder_toggle(&game->stay->recorder, &game->stay->scene, game->home->ink.time);
    } else if (heard->command == COMMAND_CHAT || heard->command == COMMAND_TEAM_CHAT) {
        chat_open(&game->shown.chat, heard->command == COMMAND_TEAM_CHAT);
    }
}

static void hear_steering(void *context, const key_event *heard) {
    play *game = context;
    if (game->stay->def.spectator)
        spectator_hear(&game->camera, heard);
    else if (!game->stay->program)
        pilot_hear(&game->player, heard);
}

void play_start(play *game, shell *home, visit *stay) {
    *game = (play){.home = home,
                   .stay = stay,
                   .player = pilot_create(&stay->scene),
                   .camera = {.scene = &stay->scene}};
    if (stay->show.reel)
        game->camera.preferred = playback_get_status(stay->show.reel)->frame->head.viewpoint;
    listeners_add(&game->keys, hear_screen_command, game);
    listeners_add(&game->keys, hear_steering, game);
}

/* Runs after every key as well as every frame, so that a tap within one frame is not lost. */
static void steer(play *game) {
    if (!play_is_by_hand(game))
        return;
    input controls = pilot_take_input(&game->player);
    net_client_steer(game->stay->client, &controls);
}

static void press_in_match(play *game, key pressed) {
    point pointer = pointer_in_cells(game->home);
    pilot_point(&game->player, &game->home->devices, pointer);
    action_id clicked;
    if (pressed == SDL_SCANCODE_ESCAPE && game->player.armed)
        game->player.armed = false;
    else if (pressed == SDL_SCANCODE_ESCAPE)
        game->wish = WISH_MENU;
    else if (pressed == KEY_MOUSE_LEFT && play_is_by_hand(game) &&
             abilities_action_at(&game->home->ink, shell_pointer(game->home), &clicked))
        pilot_arm(&game->player, clicked);
    else if (pressed == KEY_MOUSE_LEFT && game->player.armed)
        pilot_pick(&game->player);
    else if (pressed == KEY_MOUSE_LEFT && game->stay->def.spectator)
        spectator_pick(&game->camera, pointer);
    else
        listeners_press(&game->keys, shell_keys(game->home), pressed);
    steer(game);
    if (game->shown.chat.open)
        play_let_go(game);
}

void play_press(play *game, key pressed, bool repeated) {
    if (game->stay->show.reel && projector_press(&game->stay->show, game->home, pressed, repeated))
        return;
    if (game->shown.chat.open)
        chat_press(&game->shown.chat, game->stay->client, pressed, game->home->ink.time);
    else if (!repeated)
        press_in_match(game, pressed);
}

void play_release(play *game, key released) {
    listeners_release(&game->keys, released);
    projector_release(&game->stay->show, released);
    steer(game);
}

void play_let_go(play *game) {
    listeners_release_all(&game->keys);
    projector_release(&game->stay->show, KEY_MOUSE_LEFT);
    game->player.armed = false;
    steer(game);
}

/* From the pointer's place in the window, which unlike its place on the map the camera does not
 * move. */
static point aim_lead(const play *game) {
    const shell *home = game->home;
    if (!play_is_by_hand(game))
        return (point){0};
    if (home->devices.on_pad)
        return point_scale(home->devices.aim, 0.7F);
    point at = shell_pointer(home);
    return (point){SDL_clamp(2 * at.x / home->ink.size.x - 1, -1, 1),
                   SDL_clamp(2 * at.y / home->ink.size.y - 1, -1, 1)};
}

/* The server is told where the camera is heading, so that it finds the characters there. */
static void move_spectator(play *game, point stick) {
    const spectator *camera = &game->camera;
    point frame = canvas_size(game->home->canvas);
    spectator_update(&game->camera, stick, frame.x / frame.y, game->elapsed);
    if (!game->stay->client)
        return;
    framing shown = camera->glass.shown;
    point centre = point_add(shown.centre, point_scale(camera->glass.velocity, 0.1F));
    net_client_watch(game->stay->client, 0, point_to_vec2(centre));
    net_client_widen(game->stay->client,
                     (cell){(int)(shown.span * frame.x / frame.y / 2) + REACH_MARGIN,
                            (int)(shown.span / 2) + REACH_MARGIN});
}

void play_update(play *game, float elapsed, bool has_hands) {
    visit *stay = game->stay;
    const devices *devices = &game->home->devices;
    game->elapsed = elapsed;
    stay->held = !has_hands;
    if (stay->show.reel)
        projector_point(&stay->show, game->home);
    has_hands &= !game->shown.chat.open;
    listeners_hold(&game->keys);
    if (stay->playing && !stay->def.spectator) {
        if (has_hands)
            pilot_point(&game->player, devices, pointer_in_cells(game->home));
        else
            game->player.stick = (point){0};
        steer(game);
    }
    visit_update(stay, game->home->ink.time);
    if (stay->playing && stay->client &&
        game->inputs_sent != net_client_get_status(stay->client)->inputs) {
        game->inputs_sent = net_client_get_status(stay->client)->inputs;
        pilot_ticked(&game->player);
    }
    if (stay->playing && stay->scene.own)
        wake_update(&game->fallen, &stay->scene);
    else if (stay->playing)
        move_spectator(game, has_hands ? devices->walk : (point){0});
    if (has_hands && stay->playing)
        game->lead = aim_lead(game);
}

point play_focus(const play *game) {
    const scene *scene = &game->stay->scene;
    return scene->own ? wake_focus(&game->fallen, scene) : game->camera.glass.shown.centre;
}

void play_draw_world(play *game, point offset) {
    const settings *settings = &game->home->settings;
    stage_draw(game->home->world, &game->stay->scene,
               &(stage_look){.focus = point_add(play_focus(game), offset),
                             .lead = game->lead,
                             .span = game->stay->scene.own ? 0 : game->camera.glass.shown.span,
                             .elapsed = game->stay->show.reel ? game->elapsed : 0,
                             .quality = (quality)settings->quality,
                             .shake = settings->shake,
                             .flashes = settings->flashes});
}

static void hear_recorded_chat(play *game, const hud_frame *hud) {
    const playback_status *state = playback_get_status(game->stay->show.reel);
    for (int i = 0; i < state->chat.count; i++) {
        const replay_chat *line = &state->chat.items[i];
        message_chat chat = {.from = line->from, .team_only = line->team_only};
        SDL_strlcpy(chat.name, line->name, sizeof chat.name);
        SDL_strlcpy(chat.text, line->text, sizeof chat.text);
        chat_hear(&game->shown.chat, hud, &chat);
    }
}

void play_draw_hud(play *game, bool hidden) {
    const visit *stay = game->stay;
    bool has_timeline = stay->show.reel && !stay->def.shown.filming;
    pen above = game->home->ink;
    above.size.y -= has_timeline ? TIMELINE_HEIGHT : 0;
    const scene *scene = &game->stay->scene;
    hud_frame hud = {&above, game->home, game->stay->client, scene,
                     scene->own ? scene->own->state.id : game->camera.followed};
    if (!hidden)
        pilot_point(&game->player, &game->home->devices, pointer_in_cells(game->home));
    game->shown.camera = &game->camera;
    game->shown.has_program = game->stay->program != NULL;
    game->shown.filming = stay->def.shown.filming;
    hud_update(&game->shown, &hud, &game->player);
    if (stay->show.reel)
        hear_recorded_chat(game, &hud);
    if (hidden)
        return;
    hud_draw(&game->shown, &hud, &game->player);
    camcorder_draw(&stay->recorder, &above, hud_badge_place(&game->shown, &hud));
    if (has_timeline && !game->camera.hides_overlay)
        timeline_draw(&stay->show, game->home);
}
