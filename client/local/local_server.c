#include "client/local/local_server.h"

#include "client/local/loopback.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/tick.h"

/* After a long frame the server runs this many ticks at most, and lets the rest of the time go. */
enum { CATCH_UP_TICKS = TICK_HZ / 4 };

struct local_server {
    connector connector;
    server *server;
    double due; /* When the next tick is. */
};

static transport *connect_to_server(connector *self, problem *why) {
    (void)why;
    return loopback_connect(((local_server *)self)->server->net, PROTOCOL_GREETING);
}

local_server *local_server_start(const local_server_def *local_def, problem *why) {
    server_def def = {.config = config_default(),
                      .host_token = LOCAL_HOST_TOKEN,
                      .rounds.high_scores = local_def->high_scores,
                      .date = process_date};
    def.config.max_players = def.config.max_spectators = 1;
    for (const char *const *setting = local_def->settings; *setting; setting++)
        if (!config_assign(&def.config, *setting, why))
            return NULL;
    if (!config_check(&def.config, why) || !rotation_load(&def.rounds.rotation, &def.config, why))
        return NULL;
    def.net = loopback_listen();
    local_server *local = NEW(local_server);
    local->connector.call = connect_to_server;
    log_level usual = log_set_least_level(LEVEL_WARNING);
    local->server = server_create(&def);
    log_set_least_level(usual);
    return local;
}

connector *local_server_connector(local_server *local) {
    return &local->connector;
}

void local_server_update(local_server *local, double now) {
    log_level usual = log_set_least_level(LEVEL_WARNING);
    if (now - local->due > (double)CATCH_UP_TICKS / TICK_HZ)
        local->due = now;
    for (; local->due <= now; local->due += 1.0 / TICK_HZ)
        server_tick(local->server, local->due);
    log_set_least_level(usual);
}

void local_server_stop(local_server *local) {
    if (!local)
        return;
    server_destroy(local->server);
    free(local);
}
