/* The commands that reach into the world. */
#ifndef SERVER_HOST_ADMIN_WORLD_COMMANDS_H
#define SERVER_HOST_ADMIN_WORLD_COMMANDS_H

#include "server/host/admin/request.h"

command_routine command_spawn, command_teleport, command_tile;

#endif
