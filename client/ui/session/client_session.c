#include "client/ui/session/client_session.h"

#include "client/link/client_world.h"

static bool open_source(client_session *session, const platform *platform, problem *why) {
    const session_def *def = &session->def;
    if (*def->replay.file.text)
        return replay_controls_open(&session->replay, &def->replay, &session->scene, why);
    session->server =
        def->local_settings
            ? session_server_start_local(&(local_server_def){.settings = def->local_settings}, why)
            : platform->open_server(def, why);
    return session->server != NULL;
}

void client_session_start(client_session *session, const platform *platform, const session_def *def,
                          const char *name) {
    *session = (client_session){.def = *def};
    SDL_strlcpy(session->name, name, sizeof session->name);
    problem *why = &session->reason;
    session->failed = !open_source(session, platform, why) ||
                      (def->record && !record_control_start(&session->recorder, def->record, why));
}

static net_client *create_client(const client_session *session, double now) {
    net_client_def def = {.server = session->server->connector,
                          .address = session->server->address,
                          .password = session->def.password,
                          .name = session->name,
                          .host_token = session->server->host_token,
                          .spectator = session->def.spectator,
                          .livery = session->livery,
                          .chassis = session->chassis,
                          .reconnects = true};
    return net_client_create(&def, now);
}

static bool advance(client_session *session, double now) {
    if (session->replay.playback) {
        replay_controls_update(&session->replay, now, session->held);
        session->playing = true;
        return true;
    }
    session_server *server = session->server;
    if (server->update && !server->update(server, now, &session->reason))
        return false;
    if (!server->connector)
        return true;
    if (!session->client)
        session->client = create_client(session, now);
    net_client_update(session->client, now);
    record_control_update(&session->recorder, session->client, now);
    const net_client_status *status = net_client_get_status(session->client);
    session->refusal = status->refusal;
    memcpy(session->server_name, status->server_name, SERVER_NAME_SIZE);
    if (status->stage == NET_CLIENT_CLOSED)
        return FAIL(&session->reason, "%s", status->reason.text);
    if (server->steer)
        server->steer(server, session->client, now);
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
    record_control_close(&session->recorder);
    replay_controls_close(&session->replay);
    net_client_destroy(session->client);
    if (session->server)
        session->server->close(session->server);
    scene_free(&session->scene);
    path_finder_free(&session->finder);
    *session = (client_session){0};
}
