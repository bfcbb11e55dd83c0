/* What an --exec program is told, as JSON. Lengths are in cells, times in seconds, and angles in
 * radians. The caller deletes each result. */
#ifndef CLIENT_BOT_VIEW_JSON_H
#define CLIENT_BOT_VIEW_JSON_H

#include <cJSON.h>

#include "client/link/uplink.h"

cJSON *view_json_welcome(const view *seen);
/* All but `events`. `link` gives the names. */
cJSON *view_json_view(const view *seen, const uplink *link);
cJSON *view_json_event(const event *happened);
cJSON *view_json_chat(const message_chat *chat, int32_t tick);
cJSON *view_json_error(const problem *why);

#endif
