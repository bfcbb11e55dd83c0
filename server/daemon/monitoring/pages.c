#include "server/daemon/monitoring/pages.h"

#include <string.h>

#include "common/os/process.h"
#include "common/program/json.h"
#include "common/program/log.h"
#include "server/daemon/monitoring/prometheus.h"

enum { CONNECTIONS_MAX = 256 };

typedef struct page {
    const char *target, *content_type;
    unsigned (*print)(FILE *out, const server_metrics *metrics); /* Returns the HTTP status. */
} page;

static unsigned print_health(FILE *out, const server_metrics *metrics) {
    double now = process_now();
    if (server_metrics_are_fresh(metrics, now)) {
        fputs("ok\n", out);
        return MHD_HTTP_OK;
    }
    fprintf(out, "the main loop has been stuck for %.0f s\n", now - metrics->taken_at);
    return MHD_HTTP_SERVICE_UNAVAILABLE;
}

static unsigned print_status(FILE *out, const server_metrics *metrics) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "name", metrics->name);
    cJSON_AddStringToObject(root, "version", ORBYARD_VERSION);
    cJSON_AddBoolToObject(root, "password", metrics->has_password);
    cJSON_AddStringToObject(root, "map", metrics->map);
    cJSON_AddStringToObject(root, "mode", metrics->mode);
    cJSON_AddStringToObject(root, "phase", metrics->phase);
    cJSON_AddBoolToObject(root, "paused", metrics->paused);
    stats_add_count(root, "seconds_left", metrics->seconds_left);
    stats_add_count(root, "tick", metrics->tick);
    stats_add_count(root, "players", metrics->players);
    stats_add_count(root, "max_players", metrics->max_players);
    stats_add_count(root, "spectators", metrics->spectators);
    stats_add_count(root, "max_spectators", metrics->max_spectators);
    stats_add_count(root, "bots", metrics->bots);
    stats_add_count(root, "browser_players", metrics->browser_players);
    json_print_line(out, root);
    return MHD_HTTP_OK;
}

static unsigned print_metrics(FILE *out, const server_metrics *metrics) {
    metrics_print(out, metrics);
    return MHD_HTTP_OK;
}

static unsigned print_not_found(FILE *out, const server_metrics *metrics) {
    (void)metrics;
    fputs("there is no such page; try /healthz, /status or /metrics\n", out);
    return MHD_HTTP_NOT_FOUND;
}

static unsigned print_read_only(FILE *out, const server_metrics *metrics) {
    (void)metrics;
    fputs("these pages are read-only; use GET or HEAD\n", out);
    return MHD_HTTP_METHOD_NOT_ALLOWED;
}

static const page pages[] = {
    {"/healthz", HTTP_PLAIN_TEXT, print_health},
    {"/status", "application/json", print_status},
    {"/metrics", "text/plain; version=0.0.4; charset=utf-8", print_metrics},
};
static const page not_found = {NULL, HTTP_PLAIN_TEXT, print_not_found};
static const page read_only = {NULL, HTTP_PLAIN_TEXT, print_read_only};

/* If no page answers the request, the result is a page that says why. */
static const page *page_find(const char *method, const char *target) {
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        return &read_only;
    for (int i = 0; i < COUNT_OF(pages); i++)
        if (strcmp(target, pages[i].target) == 0)
            return &pages[i];
    return &not_found;
}

static http_reply answer(void *shared, const http_request *request) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return (http_reply){0};
    const page *wanted = page_find(request->method, request->path);
    server_metrics metrics = shared_metrics_read(shared);
    unsigned status = wanted->print(out, &metrics);
    fclose(out);

    http_reply reply = http_reply_with(status, wanted->content_type, text);
    free(text);
    http_reply_add_header(&reply, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    return reply;
}

http_listener *pages_serve(const char *typed_address, shared_metrics *shared, problem *why) {
    http_listener_def def = {
        .flag = "--http", .connections_max = CONNECTIONS_MAX, .answer = answer, .context = shared};
    if (!listen_address_parse(typed_address, &def.address, why))
        return NULL;
    http_listener *listener = http_listener_start(&def, why);
    if (listener)
        log_info("serving /healthz, /status and /metrics at http://%s",
                 udp_describe(http_listener_address(listener)).text);
    return listener;
}
