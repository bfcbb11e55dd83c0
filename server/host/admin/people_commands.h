/* The commands that deal with guests. */
#ifndef SERVER_HOST_ADMIN_PEOPLE_COMMANDS_H
#define SERVER_HOST_ADMIN_PEOPLE_COMMANDS_H

#include "server/host/admin/request.h"

command_routine command_status, command_say, command_login;
command_routine command_ignore, command_unignore;

#endif
