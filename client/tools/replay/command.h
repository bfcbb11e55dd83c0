/* The commands of orbyard-replay, one to a file. */
#ifndef CLIENT_TOOLS_REPLAY_COMMAND_H
#define CLIENT_TOOLS_REPLAY_COMMAND_H

#include "common/replay/reader.h"

enum { ANY = -1 };

/* What the command line asks for. */
typedef struct request {
    const char *const *operands; /* The first is the replay. */
    bool json, force;
    int scale, chapter;
    int chassis, cause; /* A heat map shows only these, unless they are ANY. */
} request;

typedef bool command(const request *request, replay *replay, problem *why);
command command_info, command_export, command_heatmap;

/* The chassis of a character, or ANY if the frame does not tell. */
int command_chassis_of(const replay_frame *frame, entity_id id);

/* Calls `visit` with every frame in turn, for as long as it is true. Fails at the first damage, and
 * at a signal to stop. */
typedef bool frame_visitor(void *context, replay_frame *frame, const replay_chapter *chapter);
bool command_visit(replay *replay, frame_visitor *visit, void *context, problem *why);

#endif
