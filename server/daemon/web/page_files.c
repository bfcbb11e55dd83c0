#include "server/daemon/web/page_files.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/os/file_path.h"
#include "common/os/io.h"

static const char index_name[] = "index.html";

static const struct {
    const char *extension, *type;
} content_types[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", HTTP_PLAIN_TEXT},
    {".wasm", "application/wasm"},
    {".data", "application/octet-stream"},
    {".webmanifest", "application/manifest+json"},
    {".ogg", "audio/ogg"},
    {".ttf", "font/ttf"},
    {".png", "image/png"},
};

bool page_files_are_built(const char *folder) {
    return file_exists(file_path_of("%s/%s", folder, index_name).text);
}

const char *page_file_type(const char *name) {
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    if (*name == '.' || name[strspn(name, allowed)])
        return NULL;
    for (int i = 0; i < COUNT_OF(content_types); i++)
        if (strcmp(file_extension(name), content_types[i].extension) == 0)
            return content_types[i].type;
    return NULL;
}

static http_reply not_found(void) {
    return http_reply_with(MHD_HTTP_NOT_FOUND, HTTP_PLAIN_TEXT, "There is no such page.\n");
}

/* The library leaves out the body of a 304, and of an answer to HEAD. */
static http_reply send_file(const char *path, const http_request *request) {
    char tag[24];
    text_format(tag, sizeof tag, "\"%016" PRIx64 "\"", file_stamp(path));
    int file = io_open(path, IO_OPEN_READ);
    int64_t size = io_file_size(file);
    const char *known = http_header(request, MHD_HTTP_HEADER_IF_NONE_MATCH);
    http_reply reply = {known && strstr(known, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                        size < 0 ? NULL : MHD_create_response_from_fd((size_t)size, file), size};
    if (!reply.response)
        io_close(file);
    http_reply_add_header(&reply, MHD_HTTP_HEADER_ETAG, tag);
    return reply;
}

http_reply page_files_answer(const char *folder, const char *name, const http_request *request) {
    name = *name ? name : index_name;
    bool is_index = strcmp(name, index_name) == 0;
    if (is_index && !page_files_are_built(folder))
        return http_reply_with(MHD_HTTP_SERVICE_UNAVAILABLE, HTTP_PLAIN_TEXT,
                               "This Orbyard server is running, but its page for browsers has not "
                               "been built.\nIts host can build it with ./run web, and need not "
                               "restart the server.\n");
    const char *type = page_file_type(name);
    if (!type)
        return not_found();
    file_path plain = file_path_of("%s/%s", folder, name),
              packed = file_path_of("%s.gz", plain.text);
    bool is_packed = http_list_has(http_header(request, MHD_HTTP_HEADER_ACCEPT_ENCODING), "gzip") &&
                     file_exists(packed.text);
    http_reply reply = send_file(is_packed ? packed.text : plain.text, request);
    if (!reply.response)
        return not_found();
    http_reply_add_header(&reply, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    http_reply_add_header(&reply, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ACCEPT_ENCODING);
    /* Every other file has a hash of its contents in its name. */
    http_reply_add_header(&reply, MHD_HTTP_HEADER_CACHE_CONTROL,
                          is_index ? "no-cache" : "public, max-age=31536000, immutable");
    if (is_packed)
        http_reply_add_header(&reply, MHD_HTTP_HEADER_CONTENT_ENCODING, "gzip");
    return reply;
}
