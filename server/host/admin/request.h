/* A command that someone has typed, and what the commands need to read and answer it. */
#ifndef SERVER_HOST_ADMIN_REQUEST_H
#define SERVER_HOST_ADMIN_REQUEST_H

#include "server/host/server.h"

typedef struct request {
    server *host;
    guest *caller;         /* NULL at the console. */
    const char *arguments; /* Trimmed. */
} request;

typedef bool command_routine(const request *asked, problem *why);

void request_reply(const request *asked, const char *format, ...) PRINTF_LIKE(2);
/* The line of a list that has `index` before it. In the game, a long list is cut short. */
void request_list(const request *asked, int index, const char *format, ...) PRINTF_LIKE(3);

/* The guest that `typed` names: by "#NUMBER", by name, or by the start of one. NULL on failure. */
guest *request_find_guest(const server *host, const char *typed, problem *why);

/* Reads arguments such as "some words 3 4": a cell, and what comes before it. */
bool request_read_cell(const request *asked, char words[CHAT_SIZE], cell *at, problem *why);

#endif
