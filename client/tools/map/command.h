/* The commands of orbyard-map, one to a file, and what they share. */
#ifndef CLIENT_TOOLS_MAP_COMMAND_H
#define CLIENT_TOOLS_MAP_COMMAND_H

#include "common/formats/map_source.h"
#include "common/map/path.h"

/* What the command line asks for. */
typedef struct request {
    map_source source;           /* Its name is the first operand. */
    const char *const *operands; /* There are as many as the command takes. */
    const char *size, *from, *to;
    int neighbours, seed, scale, players, teams;
    bool json, places, force, plain;
} request;

/* Prints its result on standard output. Wrong usage ends the program, by options_reject. */
typedef bool command(const request *request, problem *why);
command command_check, command_path, command_scen, command_convert, command_render,
    command_generate;

/* The map that the first operand names, or NULL. */
terrain *command_load(const request *request, problem *why);

/* Returns `name`, if it is one that a map can be saved under. */
const char *command_output(const char *name);

/* The shortest path between two cells, which fails with the reason if there is none. */
bool command_find_path(const request *request, path_finder *finder, const terrain *terrain,
                       const cell ends[2], path *found, problem *why);

/* From here on SIGINT and SIGTERM wait, so that they cannot leave some of a map's files old and
 * some new. */
void command_begin_writing(void);

#endif
