/* A command that someone has typed, and what the commands need to read and answer it. */
#ifndef SERVER_CORE_COMMANDS_REQUEST_H
#define SERVER_CORE_COMMANDS_REQUEST_H

#include "server/core/server.h"

typedef struct request {
    server *server;
    session *caller;       /* NULL at the console. */
    const char *arguments; /* They have no blanks around them. */
} request;

/* Runs the rest of a command: at once or, if it has left a reload pending, when that has succeeded.
 */
bool request_then(const request *request, command_routine *continuation, problem *why);

void request_reply(const request *request, const char *format, ...) PRINTF_LIKE(2);
/* Replies with line number `index` of a list. In the game, a long list is cut short. */
void request_list(const request *request, int index, const char *format, ...) PRINTF_LIKE(3);

/* Whether that line, or the note that ends a list, would be shown. */
bool request_lists_more(const request *request, int index);

/* Someone who is here, or who has left lately. */
typedef struct person {
    session *present; /* One of these two is NULL. */
    departure *departure;
    const player_name *name;
    uint32_t address;
} person;

/* As request_find_session does, but it also finds one who has left, by #number or whole name. */
bool request_find_person(const server *server, const char *typed, person *found, problem *why);

/* The client that `typed` names: by "#NUMBER", by name, or by the start of one. NULL on failure. */
session *request_find_session(const server *server, const char *typed, problem *why);

/* Reads arguments such as "some words 3 4": a cell, and what comes before it. */
bool request_read_cell(const request *request, char words[CHAT_SIZE], cell *at, problem *why);

#endif
