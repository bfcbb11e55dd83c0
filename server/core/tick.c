#include "server/core/tick.h"

#include "server/core/commands/commands.h"
#include "server/core/receive.h"
#include "server/core/reload.h"

static void step(server *server) {
    rounds *rounds = server->rounds;
    const sessions *sessions = server->sessions;
    rounds_balance_bots(rounds);
    sessions_steer(sessions);
    social_update(&server->social);
    recording_note_inputs(&rounds->recording, rounds_world(rounds));
    rounds_step(rounds);
    chat_speak_for_mode(&server->chat);

    const world *world = rounds_world(rounds);
    if (world->finished && !server_is_done(server))
        rounds_begin(rounds, votes_winner(&server->votes));
    else if (world->tick % TICK_HZ == 0 && !server->pause.paused &&
             !ballot_box_is_open(&server->social.ballot))
        votes_apply_majority(&server->votes);
    gathering_update(&server->gathering);
    sessions_sideline_those_out(server->sessions);
    bool is_same_match = server->followed_match == rounds->match->began;
    server_follow_match(server);
    if (is_same_match)
        server->pacing->hooks->send_snapshots(server->pacing, server->snapshot_sender);
}

bool server_tick(server *server, double now) {
    pacing *pacing = server->pacing;
    server->sessions->clock = pacing->hooks->read_clock(pacing, now);
    reload_watch_maps(server);
    commands_catch_up(server);
    map_loader_sweep(server->map_loader);
    receive_all(server);
    admission_update(&server->admission);

    bool steps = pacing->hooks->prepare_step(pacing);
    server_follow_match(server);
    if (steps)
        step(server);
    else if (server->pause.paused)
        pause_show(&server->pause);

    map_sender_send(&server->map_sender, server->sessions);
    server->net->flush(server->net);
    return steps;
}

pacing_wait server_schedule(server *server, double began, double ended) {
    return server->pacing->hooks->schedule(server->pacing, began, ended);
}
