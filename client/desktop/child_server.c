#include "client/desktop/child_server.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/net/protocol.h"
#include "common/os/file.h"
#include "common/os/io.h"
#include "common/os/output.h"
#include "common/program/log.h"

#define LOOPBACK "127.0.0.1"
#define EVERY_ADDRESS "0.0.0.0"
#define ERROR_PREFIX "error: "

static bool make_token(char token[HOST_TOKEN_SIZE], problem *why) {
    unsigned char secret[24];
    if (sodium_init() < 0)
        return FAIL(why, "cannot host: the system has no source of random numbers");
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(token, HOST_TOKEN_SIZE, secret, sizeof secret);
    return true;
}

static void pass(text_list *arguments, const char *name, const char *value) {
    if (!value)
        return;
    LIST_PUSH(*arguments, name);
    LIST_PUSH(*arguments, value);
}

static bool launch(child_server *server, problem *why) {
    const hosted_def *def = server->def;
    char usual_port[8];
    snprintf(usual_port, sizeof usual_port, "%d", DEFAULT_PORT);
    /* Any user can read a program's arguments, so secrets go in its environment. */
    char token[sizeof HOST_TOKEN_VARIABLE + HOST_TOKEN_SIZE];
    char password[sizeof PASSWORD_VARIABLE + PASSWORD_SIZE];
    snprintf(token, sizeof token, HOST_TOKEN_VARIABLE "=%s", server->token);
    snprintf(password, sizeof password, PASSWORD_VARIABLE "=%s", def->password);
    const char *variables[] = {token, *def->password ? password : NULL, NULL};

    file_path program = file_program("orbyard-server");
    text_list arguments = {0};
    LIST_PUSH(arguments, program.text);
    pass(&arguments, "--bind", hosted_is_solo(def) ? LOOPBACK : def->bind);
    pass(&arguments, "--port", hosted_is_solo(def) ? "0" : def->port);
    if (!*server->no_page.text)
        pass(&arguments, "--web", def->port ? def->port : usual_port);
    pass(&arguments, "--log-format", "plain");
    pass(&arguments, "--name", *def->name ? def->name : NULL);
    pass(&arguments, "--map", def->map);
    pass(&arguments, "--mode", def->mode);
    char fill[24];
    snprintf(fill, sizeof fill, "%ld", def->bots ? strtol(def->bots, NULL, 10) + 1 : 0);
    pass(&arguments, def->lobby ? "--fill" : "--bots", def->lobby ? fill : def->bots);
    pass(&arguments, "--set", def->lobby ? "lobby=yes" : NULL);
    pass(&arguments, "--set", def->variety ? "variety=yes" : NULL);
    pass(&arguments, "--skill", def->skill);
    pass(&arguments, "--npcs", def->npcs);
    pass(&arguments, "--seed", def->seed);
    pass(&arguments, "--set", def->daily ? "daily=yes" : NULL);
    pass(&arguments, "--tileset", def->tileset);
    pass(&arguments, "--tile-size", def->tile_size);
    for (int i = 0; i < def->walls.count; i++)
        pass(&arguments, "--walls", def->walls.items[i]);
    for (int i = 0; i < def->rules.count; i++)
        pass(&arguments, "--set", def->rules.items[i]);
    LIST_PUSH(arguments, NULL);
    bool started = child_start_logged(&server->process, arguments.items, variables, why);
    free((void *)arguments.items);
    return started;
}

static void do_without_page(child_server *server, const char *reason) {
    problem_set(&server->no_page, "%s", reason);
    log_warning("browsers cannot join: %s", reason);
}

bool child_server_start(child_server *server, const hosted_def *def, problem *why) {
    *server = (child_server){.def = def};
    if (!def->web || hosted_is_solo(def))
        problem_set(&server->no_page, "This match does not serve the page. Host from the menu, or "
                                      "add --web to the command line.");
    else if (file_status_of(file_shipped("web/index.html").text).type != FILE_ORDINARY)
        do_without_page(server, "The page is not built. Run ./run web in Orbyard's source folder, "
                                "and then host again.");
    return make_token(server->token, why) && launch(server, why);
}

/* Starts the server again without the page, in case that was why it failed. */
static bool relaunch(child_server *server, problem *why) {
    child_kill(&server->process);
    /* After its semicolon, the server's error advises those who start a server by hand. */
    problem_set(
        &server->no_page,
        "The page's TCP port could not be opened (%.*s). To invite browsers, host on another port.",
        (int)strcspn(server->error.text, ";"), server->error.text);
    server->error = (problem){""};
    server->relaunched = true;
    return launch(server, why);
}

static void take_line(child_server *server, const char *line) {
    char bound[32], port[8];
    if (!*server->address && sscanf(line, "listening on %31[^:]:%7[0-9]", bound, port) == 2) {
        snprintf(server->address, sizeof server->address, "%s:%s",
                 strcmp(bound, EVERY_ADDRESS) == 0 ? LOOPBACK : bound, port);
        address_from_text(bound, &server->bound.host);
        server->bound.port = (uint16_t)strtol(port, NULL, 10);
        output_line(OUTPUT_STANDARD, "%s", line);
        if (server->relaunched)
            log_warning("browsers cannot join: %s", server->no_page.text);
    } else if (!server->web_port &&
               sscanf(line, "web on http://%31[^:]:%7[0-9]", bound, port) == 2) {
        server->web_port = (int)strtol(port, NULL, 10);
        output_line(OUTPUT_STANDARD, "%s", line);
    } else if (strncmp(line, ERROR_PREFIX, strlen(ERROR_PREFIX)) == 0) {
        problem_set(&server->error, "%s", line + strlen(ERROR_PREFIX));
    } else if (!server->misused) {
        log_info("%s", line);
    }
}

bool child_server_poll(child_server *server, problem *why) {
    int exit_status;
    bool ended =
        /* This comes before the reading, so that the last lines of a server that has ended are
         * not missed. */
        child_has_ended(&server->process, &exit_status);
    server->misused = ended && exit_status == EXIT_USAGE;
    for (char next; io_read(server->process.output, &next, 1) == 1;) {
        if (next == '\n') {
            server->line[server->line_length] = '\0';
            server->line_length = 0;
            take_line(server, server->line);
        } else if (server->line_length + 1 < sizeof server->line) {
            server->line[server->line_length++] = next;
        }
    }
    if (!ended)
        return true;
    if (!*server->address && !*server->no_page.text && !server->misused)
        return relaunch(server, why);
    if (*server->error.text)
        return FAIL(why, "%s", server->error.text);
    return FAIL(why, "the server has stopped, with exit status %d", exit_status);
}

void child_server_stop(child_server *server) {
    child_stop(&server->process);
}
