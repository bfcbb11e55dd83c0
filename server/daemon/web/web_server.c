#include "server/daemon/web/web_server.h"

#include <string.h>
#include <strings.h>

#include "common/base/rate_limit.h"
#include "common/base/rng.h"
#include "common/net/protocol.h"
#include "common/os/process.h"
#include "common/os/socket.h"
#include "common/os/tcp.h"
#include "common/os/thread.h"
#include "common/program/json.h"
#include "common/program/log.h"
#include "server/daemon/web/browser_transport.h"
#include "server/daemon/web/handshake.h"
#include "server/daemon/web/joined_transport.h"
#include "server/daemon/web/page_files.h"
#include "server/daemon/web/visitor.h"

enum {
    CONNECTIONS_MAX = 1024, /* A browser opens up to six. WebSockets are not counted here. */
    UNREAD_SIZE_MAX = 32 << 10,
    CALLS_A_SECOND = 8,
    CALL_BUCKETS = 1 << 14,
    FORWARDED_SIZE = 1024,
};

static const char content_security_policy[] =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob: data:; media-src 'self' blob:; connect-src 'self'; manifest-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

typedef struct web_settings {
    char name[SERVER_NAME_SIZE];
    visitor_policy policy;
} web_settings;

struct web_server {
    http_listener *listener;
    transport *browsers;
    file_path folder;

    mutex lock; /* Only the main thread changes the settings, and it holds this to do so. */
    web_settings settings;
    file_path typed_proxies;
    char typed_url[WEB_URL_SIZE];

    /* Only the listener's thread touches these. */
    rate calls;
    uint64_t salt;
    rate_limit calls_by_visitor[CALL_BUCKETS];
    rate_limit proxy_warnings;
};

static web_settings current_settings(web_server *web) {
    mutex_lock(&web->lock);
    web_settings settings = web->settings;
    mutex_unlock(&web->lock);
    return settings;
}

void web_server_follow(web_server *web, const server_config *config) {
    if ((strcmp(web->settings.name, config->name) == 0 &&
         strcmp(web->typed_proxies.text, config->web_proxy.text) == 0 &&
         strcmp(web->typed_url, config->web_url) == 0) ||
        !mutex_try_lock(&web->lock))
        return;
    memcpy(web->settings.name, config->name, SERVER_NAME_SIZE);
    memcpy(web->typed_url, config->web_url, WEB_URL_SIZE);
    web->typed_proxies = config->web_proxy;
    problem why; /* config_check has passed them both. */
    proxy_list_parse(config->web_proxy.text, &web->settings.policy.proxies, &why);
    web_url_parse(config->web_url, &web->settings.policy.url, &why);
    mutex_unlock(&web->lock);
}

/* Only the end of the list is the proxies' own, so it is the start that gives way. */
static enum MHD_Result gather_forwarded(void *context, enum MHD_ValueKind kind, const char *name,
                                        const char *value) {
    (void)kind;
    char *list = context;
    if (strcasecmp(name, "X-Forwarded-For") != 0 || !value)
        return MHD_YES;
    size_t length = strlen(value), room = FORWARDED_SIZE - 2;
    if (strlen(list) + length > room)
        *list = '\0';
    text_append(list, FORWARDED_SIZE, ",%s", value + (length > room ? length - room : 0));
    return MHD_YES;
}

static void warn_of_proxy(web_server *web, const visitor *visitor, uint32_t peer) {
    static const rate warnings = {.a_second = 1.0 / 600, .burst = 1};
    if (rate_limit_allows(&web->proxy_warnings, warnings, process_now()))
        log_warning(
            "browsers come through what says it is a proxy, so they %s; if it is yours, set "
            "web_proxy to %s",
            visitor->is_unnamed_proxy ? "are refused"
                                      : "share its limits and can be banned only by name",
            address_to_text(peer).text);
}

static visitor identify(web_server *web, const web_settings *settings,
                        const http_request *request) {
    char forwarded[FORWARDED_SIZE] = "";
    MHD_get_connection_values(request->connection, MHD_HEADER_KIND, gather_forwarded, forwarded);
    visitor_claims claims = {
        .peer = request->peer,
        .host = http_header(request, MHD_HTTP_HEADER_HOST),
        .origin = http_header(request, MHD_HTTP_HEADER_ORIGIN),
        .forwarded_for = *forwarded ? forwarded : NULL,
        .forwarded_host = http_header(request, "X-Forwarded-Host"),
        .forwarded_proto = http_header(request, "X-Forwarded-Proto"),
        .names_a_proxy = http_header(request, "Forwarded") || http_header(request, "X-Real-IP"),
        .has_via = http_header(request, "Via") != NULL,
        .has_fetch_metadata = http_header(request, "Sec-Fetch-Site") != NULL,
        .key = MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, "key")};
    visitor visitor = visitor_identify(&settings->policy, &claims);
    if (visitor.is_unnamed_proxy ||
        (visitor.claimed_address && !proxy_list_has(&settings->policy.proxies, request->peer)))
        warn_of_proxy(web, &visitor, request->peer);
    return visitor;
}

static http_reply describe_server(const web_settings *settings, const visitor *visitor) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "protocol", PROTOCOL_VERSION);
    cJSON_AddStringToObject(root, "name", visitor->may_know_name ? settings->name : "");
    if (visitor->refusal)
        cJSON_AddStringToObject(root, "refusal", visitor->refusal);
    char *text = cJSON_PrintUnformatted(root);
    http_reply reply =
        text ? http_reply_with(MHD_HTTP_OK, "application/json", text) : (http_reply){0};
    cJSON_free(text);
    cJSON_Delete(root);
    return reply;
}

/* The library closes its own descriptor, and so no longer counts the connection. A client must wait
 * for the handshake's answer, so one that has sent more is not taken. */
static void hand_over(void *context, struct MHD_Connection *connection, void *state,
                      const char *extra, size_t extra_size, MHD_socket socket,
                      struct MHD_UpgradeResponseHandle *upgrade) {
    (void)state, (void)extra;
    web_server *web = context;
    web_settings settings = current_settings(web);
    uint32_t peer = socket_address_host(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    visitor visitor = identify(web, &settings, &(http_request){connection, .peer = peer});
    int descriptor = extra_size == 0 ? tcp_take_over(socket, UNREAD_SIZE_MAX) : -1;
    if (descriptor >= 0)
        browser_transport_hand_over(
            web->browsers, &(browser_arrival){descriptor, visitor.address, visitor.behind_proxy});
    MHD_upgrade_action(upgrade, MHD_UPGRADE_ACTION_CLOSE);
}

static bool may_call(web_server *web, const visitor *visitor) {
    uint64_t who = (uint64_t)visitor->claimed_address << 32 | visitor->address;
    return rate_limit_allows(&web->calls_by_visitor[rng_mix(web->salt + who) % CALL_BUCKETS],
                             web->calls, process_now());
}

static http_reply open_websocket(web_server *web, const web_settings *settings,
                                 const http_request *request) {
    visitor visitor = identify(web, settings, request);
    if (visitor.refusal)
        return http_reply_with(MHD_HTTP_FORBIDDEN, HTTP_PLAIN_TEXT, visitor.refusal);
    if (!may_call(web, &visitor))
        return http_reply_with(MHD_HTTP_TOO_MANY_REQUESTS, HTTP_PLAIN_TEXT,
                               "Your address connects too often. Try again in a moment.\n");
    return handshake_answer(request, hand_over, web);
}

/* Without its last slash, a sub-path would make the page's relative links miss. */
static http_reply redirect_to_folder(const char *name) {
    http_reply reply = http_reply_with(MHD_HTTP_FOUND, HTTP_PLAIN_TEXT, "");
    http_reply_add_header(&reply, MHD_HTTP_HEADER_LOCATION, file_path_of("./%s/", name).text);
    return reply;
}

static http_reply find_reply(web_server *web, const http_request *request) {
    if (strcmp(request->method, MHD_HTTP_METHOD_GET) != 0 &&
        strcmp(request->method, MHD_HTTP_METHOD_HEAD) != 0) {
        http_reply reply =
            http_reply_with(MHD_HTTP_METHOD_NOT_ALLOWED, HTTP_PLAIN_TEXT, "Use GET or HEAD.\n");
        http_reply_add_header(&reply, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
        return reply;
    }
    web_settings settings = current_settings(web);
    const char *slash = strrchr(request->path, '/'), *name = slash ? slash + 1 : request->path;
    if (*name && strcmp(request->path, settings.policy.url.path) == 0 &&
        !http_header(request, MHD_HTTP_HEADER_UPGRADE))
        return redirect_to_folder(name);
    if (strcmp(name, "play") == 0)
        return open_websocket(web, &settings, request);
    if (strcmp(name, "server.json") != 0)
        return page_files_answer(web->folder.text, name, request);
    visitor visitor = identify(web, &settings, request);
    return describe_server(&settings, &visitor);
}

static http_reply answer(void *web, const http_request *request) {
    http_reply reply = find_reply(web, request);
    http_reply_add_header(&reply, "Content-Security-Policy", content_security_policy);
    http_reply_add_header(&reply, "Referrer-Policy", "no-referrer");
    http_reply_add_header(&reply, "Cross-Origin-Resource-Policy", "same-origin");
    return reply;
}

static bool open_for_browsers(web_server *web, const server_config *config, transport **net,
                              problem *why) {
    http_listener_def def = {.flag = "--web",
                             .connections_max = CONNECTIONS_MAX,
                             .keeps_alive = true,
                             .answer = answer,
                             .context = web};
    if (!web_address_parse(config->web, config->bind, &def.address, why))
        return false;
    web->browsers = browser_transport_create((*net)->peer_count, why);
    if (!web->browsers)
        return false;
    transport *joined = joined_transport_create(*net, web->browsers, why);
    if (!joined) {
        web->browsers->destroy(web->browsers);
        return false;
    }
    *net = joined;
    web->listener = http_listener_start(&def, why);
    return web->listener != NULL;
}

web_server *web_server_start(const server_config *config, const net_key *key, transport **net,
                             problem *why) {
    web_server *web = NEW(web_server);
    web->folder = file_shipped("web");
    web->settings.policy.key = *key;
    web->calls = (rate){CALLS_A_SECOND, .burst = 2 * (*net)->peer_count};
    web->salt = process_fresh_seed();
    web_server_follow(web, config);
    process_raise_file_limit();
    if (!open_for_browsers(web, config, net, why)) {
        free(web);
        return NULL;
    }
    if (!page_files_are_built(web->folder.text))
        log_warning("the page for browsers is not in %s; build it with ./run web",
                    web->folder.text);
    return web;
}

void web_server_stop(web_server *web) {
    if (web)
        http_listener_stop(web->listener);
    free(web);
}

udp_address web_server_address(const web_server *web) {
    return http_listener_address(web->listener);
}
