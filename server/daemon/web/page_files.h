/* Serves the files of the browser client, which lie directly in one folder. They are opened for
 * each request, so a page that is built or rebuilt while the server runs is served at once. */
#ifndef SERVER_DAEMON_WEB_PAGE_FILES_H
#define SERVER_DAEMON_WEB_PAGE_FILES_H

#include "server/daemon/http_listener.h"

bool page_files_are_built(const char *folder);
/* Returns the content type, or NULL unless a file of the page could have this name. */
const char *page_file_type(const char *name);
/* `name` is "" for the page itself. */
http_reply page_files_answer(const char *folder, const char *name, const http_request *request);

#endif
