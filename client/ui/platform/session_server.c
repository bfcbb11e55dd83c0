#include "client/ui/platform/session_server.h"

typedef struct local_session_server {
    session_server base;
    local_server *server;
} local_session_server;

static bool update_local(session_server *self, double now, problem *why) {
    (void)why;
    local_server_update(((local_session_server *)self)->server, now);
    return true;
}

static void close_local(session_server *self) {
    local_server_stop(((local_session_server *)self)->server);
    free(self);
}

session_server *session_server_start_local(const local_server_def *def, problem *why) {
    local_server *server = local_server_start(def, why);
    if (!server)
        return NULL;
    local_session_server *self = NEW(local_session_server);
    *self = (local_session_server){{.update = update_local,
                                    .close = close_local,
                                    .connector = local_server_connector(server),
                                    .address = "the local server",
                                    .host_token = LOCAL_HOST_TOKEN},
                                   server};
    return &self->base;
}

void session_server_pass_trust(secure_connector *connector, const session_def *def) {
    connector->accept_new_key = def->accept_new_key;
    connector->approved_key = def->approved_key;
    connector->connector.has_password_key = def->has_password_key;
    connector->connector.password_key = def->password_key;
}
