/* The commands by which an administrator keeps order. */
#ifndef SERVER_CORE_COMMANDS_MODERATION_H
#define SERVER_CORE_COMMANDS_MODERATION_H

#include "server/core/commands/request.h"

command_routine command_kick, command_ban, command_unban, command_bans;
command_routine command_mute, command_unmute;

#endif
