#include "client/ui/visit.h"

#include "client/link/client_world.h"
#include "common/os/process.h"
#include "common/program/log.h"

/* Call it until there is a link: a name takes a while to look up. */
static bool connect_to(visit *stay, const char *address, double now) {
    udp_address found;
    if (!stay->finding)
        stay->finding = name_lookup_start(address);
    name_lookup_state state = name_lookup_poll(stay->finding, &found, &stay->reason);
    if (state != NAME_LOOKUP_FOUND)
        return state == NAME_LOOKUP_WAITING;
    udp_connector_open_found(&stay->connector, address, found);
    stay->connector.accept_new_key = stay->def.accept_new_key;
    stay->connector.approved = stay->def.approved_key;
    stay->connector.connector.has_asker = stay->def.has_asker;
    stay->connector.connector.asker = stay->def.asker;
    net_client_def def = {.server = &stay->connector.connector,
                          .address = address,
                          .password = stay->def.password,
                          .name = stay->name,
                          .host_token = stay->host.server.id ? stay->host.token : NULL,
                          .spectator = stay->def.spectator,
                          .reconnects = true};
    stay->client = net_client_create(&def, now);
    if (stay->def.exec)
        stay->program = exec_bot_start(stay->def.exec, &stay->reason);
    return !stay->def.exec || stay->program;
}

void visit_start(visit *stay, const visit_def *def, const char *name, double now) {
    *stay = (visit){.def = *def};
    SDL_strlcpy(stay->name, name, sizeof stay->name);
    problem *why = &stay->reason;
    bool started = *def->shown.file.text
                       ? projector_open(&stay->show, &def->shown, &stay->scene, why)
                   : *def->address ? connect_to(stay, stay->def.address, now)
                                   : hosting_start(&stay->host, &def->hosted, why);
    stay->failed = !started || (def->record && !camcorder_start(&stay->recorder, def->record, why));
}

static void stop_program(visit *stay) {
    while (stay->program && !exec_bot_stop(stay->program, process_now()))
        process_sleep_until(process_now() + 0.005);
    stay->program = NULL;
}

static void run_program(visit *stay, double now) {
    int exit_status;
    exec_bot_update(stay->program, stay->client, now);
    if (!exec_bot_has_ended(stay->program, now, &exit_status))
        return;
    stop_program(stay);
    log_info("the --exec program has ended, with exit status %d: the controls are yours",
             exit_status);
}

static bool advance(visit *stay, double now) {
    if (stay->show.reel) {
        projector_update(&stay->show, now, stay->held);
        stay->playing = true;
        return true;
    }
    if (stay->host.server.id && !hosting_poll(&stay->host, &stay->reason))
        return false;
    const char *address = *stay->def.address ? stay->def.address : stay->host.address;
    if (!stay->client)
        return !*address || connect_to(stay, address, now);
    net_client_update(stay->client, now);
    camcorder_update(&stay->recorder, stay->client, now);
    const net_client_status *status = net_client_get_status(stay->client);
    stay->refusal = status->refusal;
    if (status->stage == NET_CLIENT_CLOSED)
        return FAIL(&stay->reason, "%s", status->reason.text);
    if (stay->program)
        run_program(stay, now);
    stay->playing = status->stage == NET_CLIENT_PLAYING;
    if (stay->playing)
        stay->def.spectator = status->spectator;
    if (stay->playing)
        net_client_fill_scene(stay->client, &stay->scene);
    return true;
}

void visit_update(visit *stay, double now) {
    bool had_world = stay->playing || stay->stranded;
    stay->playing = false;
    stay->failed = stay->failed || !advance(stay, now);
    /* The scene points into the replica, which a new match just before the outage has ended. */
    stay->stranded = had_world && !stay->failed && stay->client && net_client_world(stay->client) &&
                     net_client_get_status(stay->client)->stage == NET_CLIENT_RECONNECTING;
    if (stay->stranded) {
        stay->scene.event_count = 0;
        stay->scene.elapsed = 0;
    }
}

void visit_stop(visit *stay) {
    stop_program(stay);
    camcorder_close(&stay->recorder);
    projector_close(&stay->show);
    net_client_destroy(stay->client);
    name_lookup_end(stay->finding);
    scene_free(&stay->scene);
    hosting_stop(&stay->host);
    *stay = (visit){0};
}
