#include "server/daemon/agones/sidecar.h"

#include <curl/curl.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    PATIENCE_MS = 1000,
    REPLY_MAX = 2 << 20, /* This is more than Kubernetes will store for one object. */
};

struct sidecar {
    int port;
    CURL *curl;
    struct curl_slist *headers;
    LIST(char) reply;
};

static size_t collect(const char *data, size_t one, size_t size, void *context) {
    (void)one;
    sidecar *sidecar = context;
    if (size > (size_t)(REPLY_MAX - sidecar->reply.count))
        return 0;
    LIST_RESERVE(sidecar->reply, sidecar->reply.count + (int)size);
    memcpy(sidecar->reply.items + sidecar->reply.count, data, size);
    sidecar->reply.count += (int)size;
    return size;
}

sidecar *sidecar_create(int port) {
    sidecar *sidecar = NEW(struct sidecar);
    sidecar->port = port;
    sidecar->headers = curl_slist_append(NULL, "Content-Type: application/json");
    sidecar->curl = curl_easy_init();
    if (!sidecar->curl)
        abort();
    curl_easy_setopt(sidecar->curl, CURLOPT_PROXY,
                     ""); /* The sidecar is on loopback, so any proxy is ignored. */
    curl_easy_setopt(sidecar->curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(sidecar->curl, CURLOPT_TIMEOUT_MS, (long)PATIENCE_MS);
    curl_easy_setopt(sidecar->curl, CURLOPT_HTTPHEADER, sidecar->headers);
    curl_easy_setopt(sidecar->curl, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(sidecar->curl, CURLOPT_WRITEDATA, sidecar);
    return sidecar;
}

void sidecar_destroy(sidecar *sidecar) {
    curl_easy_cleanup(sidecar->curl);
    curl_slist_free_all(sidecar->headers);
    curl_global_cleanup();
    free(sidecar->reply.items);
    free(sidecar);
}

sidecar_reply sidecar_call(sidecar *sidecar, const char *method, const char *target,
                           const char *json) {
    char url[128];
    snprintf(url, sizeof url, "http://127.0.0.1:%d%s", sidecar->port, target);
    curl_easy_setopt(sidecar->curl, CURLOPT_URL, url);
    curl_easy_setopt(sidecar->curl, CURLOPT_CUSTOMREQUEST, method);
    if (json)
        curl_easy_setopt(sidecar->curl, CURLOPT_POSTFIELDS, json);
    else
        curl_easy_setopt(sidecar->curl, CURLOPT_HTTPGET, 1L);

    sidecar->reply.count = 0;
    CURLcode result = curl_easy_perform(sidecar->curl);
    if (result != CURLE_OK)
        return (sidecar_reply){.text = curl_easy_strerror(result)};
    long status = 0;
    curl_easy_getinfo(sidecar->curl, CURLINFO_RESPONSE_CODE, &status);
    LIST_PUSH(sidecar->reply, '\0');
    return (sidecar_reply){
        .answered = true, .accepted = status == 200, .text = sidecar->reply.items};
}
