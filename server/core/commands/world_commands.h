/* The commands that reach into the world. */
#ifndef SERVER_CORE_COMMANDS_WORLD_COMMANDS_H
#define SERVER_CORE_COMMANDS_WORLD_COMMANDS_H

#include "server/core/commands/request.h"

command_routine command_spawn, command_teleport, command_tile;

#endif
