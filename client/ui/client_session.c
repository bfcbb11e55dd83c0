#include "client/ui/client_session.h"

#include "client/link/client_world.h"
#include "common/os/process.h"
#include "common/program/log.h"

/* Call it until there is a client, because a name takes a while to look up. */
static bool connect_to(client_session *session, const char *address, double now) {
    udp_address found;
    if (!session->lookup)
        session->lookup = name_lookup_start(address);
    name_lookup_state state = name_lookup_poll(session->lookup, &found, &session->reason);
    if (state != NAME_LOOKUP_FOUND)
        return state == NAME_LOOKUP_WAITING;
    udp_connector_open_resolved(&session->connector, address, found);
    session->connector.accept_new_key = session->def.accept_new_key;
    session->connector.approved_key = session->def.approved_key;
    session->connector.connector.has_password_key = session->def.has_password_key;
    session->connector.connector.password_key = session->def.password_key;
    net_client_def def = {.server = &session->connector.connector,
                          .address = address,
                          .password = session->def.password,
                          .name = session->name,
                          .host_token = session->server.process.id ? session->server.token : NULL,
                          .spectator = session->def.spectator,
                          .reconnects = true};
    session->client = net_client_create(&def, now);
    if (session->def.exec)
        session->program = exec_bot_start(session->def.exec, &session->reason);
    return !session->def.exec || session->program;
}

static bool start_local_server(client_session *session, double now) {
    session->local = local_server_start(session->def.local_settings, &session->reason);
    if (!session->local)
        return false;
    net_client_def def = {.server = local_server_connector(session->local),
                          .address = "the local server",
                          .name = session->name,
                          .spectator = session->def.spectator,
                          .reconnects = true};
    session->client = net_client_create(&def, now);
    return true;
}

void client_session_start(client_session *session, const session_def *def, const char *name,
                          double now) {
    *session = (client_session){.def = *def};
    SDL_strlcpy(session->name, name, sizeof session->name);
    problem *why = &session->reason;
    bool started = *def->replay.file.text
                       ? replay_player_open(&session->replay, &def->replay, &session->scene, why)
                   : def->local_settings ? start_local_server(session, now)
                   : *def->address       ? connect_to(session, session->def.address, now)
                                         : child_server_start(&session->server, &def->hosted, why);
    session->failed =
        !started || (def->record && !record_control_start(&session->recorder, def->record, why));
}

static void stop_program(client_session *session) {
    while (session->program && !exec_bot_stop(session->program, process_now()))
        process_sleep_until(process_now() + 0.005);
    session->program = NULL;
}

static void run_program(client_session *session, double now) {
    int exit_status;
    exec_bot_update(session->program, session->client, now);
    if (!exec_bot_has_ended(session->program, now, &exit_status))
        return;
    stop_program(session);
    log_info("the --exec program has ended, with exit status %d: the controls are yours",
             exit_status);
}

static bool advance(client_session *session, double now) {
    if (session->replay.playback) {
        replay_player_update(&session->replay, now, session->held);
        session->playing = true;
        return true;
    }
    if (session->server.process.id && !child_server_poll(&session->server, &session->reason))
        return false;
    const char *address = *session->def.address ? session->def.address : session->server.address;
    if (!session->client)
        return !*address || connect_to(session, address, now);
    if (session->local)
        local_server_update(session->local, now);
    net_client_update(session->client, now);
    record_control_update(&session->recorder, session->client, now);
    const net_client_status *status = net_client_get_status(session->client);
    session->refusal = status->refusal;
    if (status->stage == NET_CLIENT_CLOSED)
        return FAIL(&session->reason, "%s", status->reason.text);
    if (session->program)
        run_program(session, now);
    session->playing = status->stage == NET_CLIENT_PLAYING;
    if (session->playing)
        session->def.spectator = status->spectator;
    if (session->playing)
        net_client_fill_scene(session->client, &session->scene);
    return true;
}

void client_session_update(client_session *session, double now) {
    bool had_world = session->playing || session->reconnecting;
    session->playing = false;
    session->failed = session->failed || !advance(session, now);
    /* The scene points into the client's world. If a new match began just before the outage,
     * that world is gone and there is nothing to draw. */
    session->reconnecting =
        had_world && !session->failed && session->client && net_client_world(session->client) &&
        net_client_get_status(session->client)->stage == NET_CLIENT_RECONNECTING;
    if (session->reconnecting) {
        session->scene.event_count = 0;
        session->scene.elapsed = 0;
    }
}

void client_session_stop(client_session *session) {
    stop_program(session);
    record_control_close(&session->recorder);
    replay_player_close(&session->replay);
    net_client_destroy(session->client);
    local_server_stop(session->local);
    name_lookup_end(session->lookup);
    scene_free(&session->scene);
    path_finder_free(&session->finder);
    child_server_stop(&session->server);
    *session = (client_session){0};
}
