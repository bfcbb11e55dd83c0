#include "server/daemon/monitoring/http.h"

#include "common/program/log.h"
#include "server/daemon/monitoring/pages.h"

enum { CONNECTIONS_MAX = 256 };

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

http_listener *http_start(const char *typed_address, shared_metrics *shared, problem *why) {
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
