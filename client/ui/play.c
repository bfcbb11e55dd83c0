#include "client/ui/play.h"

#include "client/ui/hud/abilities.h"
#include "client/ui/replay/timeline.h"

enum { REACH_MARGIN = 5 }; /* Cells that a spectator asks for beyond the window's edge. */

static point pointer_in_cells(const shell *home) {
    return stage_to_cells(home->world, point_scale(shell_pointer(home), home->ink.unit));
}

void play_change_role(play *game) {
    if (game->stay->link)
        net_client_ask_role(game->stay->link, !game->stay->def.spectator);
}

static void hear_screen_command(void *context, const key_event *heard) {
    play *game = context;
    if (heard->command == COMMAND_SCORES)
        game->shown.shows_scores = heard->edge != EDGE_UP;
    if (heard->edge != EDGE_DOWN)
        return;
    if (heard->command == COMMAND_PAUSE) {
        game->wish = WISH_PAUSE;
    } else if (!game->stay->link) {
        return;
    } else if (heard->command == COMMAND_ROLE) {
        play_change_role(game);
    } else if (heard->command == COMMAND_RECORD) {
        camcorder_toggle(&game->stay->recorder, &game->stay->world, game->home->ink.time);
    } else if (heard->command == COMMAND_CHAT || heard->command == COMMAND_TEAM_CHAT) {
        chat_open(&game->shown.talk, heard->command == COMMAND_TEAM_CHAT);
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
                   .player = pilot_create(&stay->world),
                   .camera = {.world = &stay->world}};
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
    net_client_steer(game->stay->link, &controls);
}

static void press_in_match(play *game, key pressed) {
    point pointer = pointer_in_cells(game->home);
    pilot_point(&game->player, &game->home->hands, pointer);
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
    if (game->shown.talk.open)
        play_let_go(game);
}

void play_press(play *game, key pressed, bool repeated) {
    if (game->stay->show.reel && projector_press(&game->stay->show, game->home, pressed, repeated))
        return;
    if (game->shown.talk.open)
        chat_press(&game->shown.talk, game->stay->link, pressed, game->home->ink.time);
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
    if (home->hands.on_pad)
        return point_scale(home->hands.aim, 0.7F);
    point at = shell_pointer(home);
    return (point){SDL_clamp(2 * at.x / home->ink.size.x - 1, -1, 1),
                   SDL_clamp(2 * at.y / home->ink.size.y - 1, -1, 1)};
}

/* The server is told where the camera is heading, so that it finds the characters there. */
static void move_spectator(play *game, point stick) {
    const spectator *camera = &game->camera;
    point frame = canvas_size(game->home->screen);
    spectator_update(&game->camera, stick, frame.x / frame.y, game->elapsed);
    if (!game->stay->link)
        return;
    framing shown = camera->glass.shown;
    point centre = point_add(shown.centre, point_scale(camera->glass.velocity, 0.1F));
    net_client_watch(game->stay->link, 0, point_to_vec2(centre));
    net_client_widen(game->stay->link,
                     (cell){(int)(shown.span * frame.x / frame.y / 2) + REACH_MARGIN,
                            (int)(shown.span / 2) + REACH_MARGIN});
}

void play_update(play *game, float elapsed, bool has_hands) {
    visit *stay = game->stay;
    const devices *hands = &game->home->hands;
    game->elapsed = elapsed;
    stay->held = !has_hands;
    if (stay->show.reel)
        projector_point(&stay->show, game->home);
    has_hands &= !game->shown.talk.open;
    listeners_hold(&game->keys);
    if (stay->playing && !stay->def.spectator) {
        if (has_hands)
            pilot_point(&game->player, hands, pointer_in_cells(game->home));
        else
            game->player.stick = (point){0};
        steer(game);
    }
    visit_update(stay, game->home->ink.time);
    if (stay->playing && stay->link &&
        game->inputs_sent != net_client_get_status(stay->link)->inputs) {
        game->inputs_sent = net_client_get_status(stay->link)->inputs;
        pilot_ticked(&game->player);
    }
    if (stay->playing && stay->world.own)
        wake_update(&game->fallen, &stay->world);
    else if (stay->playing)
        move_spectator(game, has_hands ? hands->walk : (point){0});
    if (has_hands && stay->playing)
        game->lead = aim_lead(game);
}

point play_focus(const play *game) {
    const scene *now = &game->stay->world;
    return now->own ? wake_focus(&game->fallen, now) : game->camera.glass.shown.centre;
}

void play_draw_world(play *game, point offset) {
    const settings *prefs = &game->home->prefs;
    stage_draw(game->home->world, &game->stay->world,
               &(stage_look){.focus = point_add(play_focus(game), offset),
                             .lead = game->lead,
                             .span = game->stay->world.own ? 0 : game->camera.glass.shown.span,
                             .elapsed = game->stay->show.reel ? game->elapsed : 0,
                             .quality = (quality)prefs->quality,
                             .shake = prefs->shake,
                             .flashes = prefs->flashes});
}

static void hear_recorded_chat(play *game, const hud_frame *hud) {
    const playback_status *state = playback_get_status(game->stay->show.reel);
    for (int i = 0; i < state->chat.count; i++) {
        const replay_chat *line = &state->chat.items[i];
        message_chat said = {.from = line->from, .team_only = line->team_only};
        SDL_strlcpy(said.name, line->name, sizeof said.name);
        SDL_strlcpy(said.text, line->text, sizeof said.text);
        chat_hear(&game->shown.talk, hud, &said);
    }
}

void play_draw_hud(play *game, bool hidden) {
    const visit *stay = game->stay;
    bool has_timeline = stay->show.reel && !stay->def.shown.filming;
    pen above = game->home->ink;
    above.size.y -= has_timeline ? TIMELINE_HEIGHT : 0;
    const scene *now = &game->stay->world;
    hud_frame hud = {&above, game->home, game->stay->link, now,
                     now->own ? now->own->state.id : game->camera.followed};
    if (!hidden)
        pilot_point(&game->player, &game->home->hands, pointer_in_cells(game->home));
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
