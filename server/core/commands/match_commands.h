/* The commands that choose what is played, and how. */
#ifndef SERVER_CORE_COMMANDS_MATCH_COMMANDS_H
#define SERVER_CORE_COMMANDS_MATCH_COMMANDS_H

#include "server/core/commands/request.h"

command_routine command_map, command_lobby, command_mode, command_set, command_vote;
command_routine command_pause, command_resume, command_reload, command_shutdown;

#endif
