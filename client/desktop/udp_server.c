#include "client/desktop/udp_server.h"

#include "client/bot/exec_bot.h"
#include "client/desktop/child_server.h"
#include "client/desktop/desktop_hosting.h"
#include "client/udp/name_lookup.h"
#include "client/udp/udp_connector.h"
#include "common/os/process.h"
#include "common/program/log.h"

typedef struct udp_server {
    session_server base;
    const session_def *def;
    child_server child;
    name_lookup *lookup;
    udp_connector connector;
    exec_bot *program;
} udp_server;

/* It is called until there is a connector, because a name takes a while to look up. */
static bool find(udp_server *self, problem *why) {
    udp_address found;
    if (!self->lookup)
        self->lookup = name_lookup_start(self->base.address);
    name_lookup_state state = name_lookup_poll(self->lookup, &found, why);
    if (state != NAME_LOOKUP_FOUND)
        return state == NAME_LOOKUP_WAITING;
    udp_connector_open_resolved(&self->connector, self->base.address, found);
    session_server_pass_trust(&self->connector.secure, self->def);
    self->base.connector = &self->connector.secure.connector;
    if (self->base.host_token && !hosted_is_solo(&self->def->hosted))
        self->base.open_port = found.port;
    if (self->def->exec)
        self->program = exec_bot_start(self->def->exec, why);
    self->base.has_program = self->program != NULL;
    return !self->def->exec || self->program;
}

static bool update(session_server *base, double now, problem *why) {
    (void)now;
    udp_server *self = (udp_server *)base;
    if (self->child.process.id && !child_server_poll(&self->child, why)) {
        base->misused = self->child.misused;
        return false;
    }
    return base->connector || !*base->address || find(self, why);
}

static void stop_program(udp_server *self) {
    while (self->program && !exec_bot_stop(self->program, process_now()))
        process_sleep_until(process_now() + 0.005);
    self->program = NULL;
    self->base.has_program = false;
}

static void steer(session_server *base, net_client *client, double now) {
    udp_server *self = (udp_server *)base;
    int exit_status;
    /* The server's key is known once the host has joined. */
    if (base->open_port && !base->hosting &&
        net_client_get_status(client)->stage == NET_CLIENT_PLAYING)
        base->hosting = desktop_hosting_start(&self->child, &base->connector->key);
    if (!self->program)
        return;
    exec_bot_update(self->program, client, now);
    if (!exec_bot_has_ended(self->program, now, &exit_status))
        return;
    stop_program(self);
    log_info("the --exec program has ended, with exit status %d: the controls are yours",
             exit_status);
}

static void close_server(session_server *base) {
    udp_server *self = (udp_server *)base;
    stop_program(self);
    desktop_hosting_stop(base->hosting);
    name_lookup_end(self->lookup);
    child_server_stop(&self->child);
    free(self);
}

session_server *udp_server_open(const session_def *def, problem *why) {
    udp_server *self = NEW(udp_server);
    self->base = (session_server){update, steer, close_server, .address = def->address};
    self->def = def;
    if (*def->address)
        return &self->base;
    self->base.address = self->child.address;
    self->base.host_token = self->child.token;
    if (child_server_start(&self->child, &def->hosted, why))
        return &self->base;
    free(self);
    return NULL;
}
