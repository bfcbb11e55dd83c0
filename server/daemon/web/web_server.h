/* What --web answers: the page's files, server.json, and the WebSocket `play`. A route is the last
 * part of a path, so it does not matter whether a proxy strips its sub-path. */
#ifndef SERVER_DAEMON_WEB_WEB_SERVER_H
#define SERVER_DAEMON_WEB_WEB_SERVER_H

#include "common/net/keys.h"
#include "common/udp/udp.h"
#include "server/config/config.h"

typedef struct web_server web_server;

/* Replaces `*net` with a transport that owns it, and that has the browsers' peers too. The web
 * server must be stopped before that is destroyed. Returns NULL on failure. */
web_server *web_server_start(const server_config *config, const net_key *key, transport **net,
                             problem *why);
/* Does nothing with NULL. */
void web_server_stop(web_server *web);

udp_address web_server_address(const web_server *web);
/* Passes on the settings that can change while the server runs. It never waits. */
void web_server_follow(web_server *web, const server_config *config);

#endif
