/* What an --exec program is told during a match, as JSON. Lengths are in cells, times in seconds,
 * and angles in radians. The caller deletes each result. */
#ifndef CLIENT_BOT_VIEW_JSON_H
#define CLIENT_BOT_VIEW_JSON_H

#include <cJSON.h>

#include "common/ai/view.h"
#include "common/game/callout.h"
#include "common/net/message.h"

/* A view with no character of its own, such as a replay's, gives no `lag`, `self` or `hostile`. */
cJSON *view_json_view(const view *view); /* The caller adds `events`. */
cJSON *view_json_event(const view *view, const event *event);
cJSON *view_json_callout(const callout *heard, int32_t tick);
cJSON *view_json_chat(const message_chat *chat, int32_t tick);
cJSON *view_json_path(cell from, cell to, const path *found);
cJSON *view_json_error(const problem *why);

#endif
