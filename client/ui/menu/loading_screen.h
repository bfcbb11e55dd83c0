/* What shows while a session cannot be played: connecting, loading the map, and reconnecting. */
#ifndef CLIENT_UI_MENU_LOADING_SCREEN_H
#define CLIENT_UI_MENU_LOADING_SCREEN_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/session/client_session.h"

/* Returns where a finger leaves the screen. */
rect loading_screen_leave_area(const gui_context *gui);
/* Fades in from `since`. */
void loading_screen_draw(const frontend *frontend, const client_session *session, double since);

#endif
