/* The commands that deal with clients. */
#ifndef SERVER_CORE_COMMANDS_CLIENT_COMMANDS_H
#define SERVER_CORE_COMMANDS_CLIENT_COMMANDS_H

#include "server/core/commands/request.h"

command_routine command_status, command_say, command_login;
command_routine command_ignore, command_unignore, command_votekick;

#endif
