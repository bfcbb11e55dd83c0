#include "client/ui/menu/loading_screen.h"

#include "client/ui/gui/ui_text.h"

enum { BAR_WIDTH = 360, SWEEP_WIDTH = 120 };

static rect bar_area(const gui_context *gui) {
    return rect_around((point){gui->size.x / 2, gui->size.y / 2 + (gui->compact ? 30.0F : 50.0F)},
                       fminf(BAR_WIDTH, gui->size.x - 40), 6);
}

rect loading_screen_leave_area(const gui_context *gui) {
    return rect_around((point){gui->size.x / 2, bar_area(gui).y + 76}, 160, FINGER + 6);
}

static void draw_caption(const gui_context *gui, const char *left, const char *right) {
    rect bar = bar_area(gui);
    gui_text(gui, (point){bar.x, bar.y + 26}, plain(TEXT_BODY, GUI_WHITE, ALIGN_LEFT), "%s", left);
    gui_text(gui, (point){bar.x + bar.width, bar.y + 26}, bold(TEXT_BODY, GUI_WHITE, ALIGN_RIGHT),
             "%s", right);
}

static void draw_connecting(const gui_context *gui, const char *address) {
    rect bar = bar_area(gui);
    float sweep = 0.5F + 0.5F * (float)sin(gui->time * 3);
    gui_bar(gui, bar, 0, GUI_CYAN);
    gui_ribbon(gui,
               (rect){bar.x + sweep * (bar.width - SWEEP_WIDTH), bar.y, SWEEP_WIDTH, bar.height},
               GUI_CYAN);
    char text[ADDRESS_SIZE + 32];
    SDL_snprintf(text, sizeof text, "%s%s", *address ? "Connecting to " : "Starting the server",
                 address);
    gui_text_within(gui, (point){gui->size.x / 2, bar.y + 26},
                    plain(TEXT_BODY, GUI_WHITE, ALIGN_CENTRE), gui->size.x - 24, text);
}

static void draw_download(const gui_context *gui, const net_client_status *status) {
    int kilobytes = (status->map_size + 999) / 1000;
    char amount[2 * sizeof(short_text) + 8];
    SDL_snprintf(amount, sizeof amount, "%s of %s kB",
                 ui_text_number((int)(status->loaded * (float)kilobytes)).text,
                 ui_text_number(kilobytes).text);
    gui_bar(gui, bar_area(gui), status->loaded, GUI_CYAN);
    if (status->loaded < 1)
        draw_caption(gui, "Downloading the map", amount);
    else
        draw_caption(gui, status->lockstep ? "Waiting for the other players" : "Entering the match",
                     "");
}

static void draw_reconnecting(const gui_context *gui, const net_client_status *status) {
    char left[32];
    SDL_snprintf(left, sizeof left, "%.0f s left", (double)ceilf(status->reconnect_time_left));
    gui_headline(gui, gui->size.y / 2 - 40, "CONNECTION LOST", GUI_GOLD,
                 "The server keeps your place and your score for a while");
    gui_bar(gui, bar_area(gui), status->reconnect_time_left / RECONNECT_SECONDS, GUI_GOLD);
    draw_caption(gui, "Reconnecting…", left);
}

void loading_screen_draw(const frontend *frontend, const client_session *session, double since) {
    gui_context gui = gui_faded(&frontend->gui, gui_ease(&frontend->gui, since, 0.4));
    const net_client_status *status =
        session->client ? net_client_get_status(session->client) : &(net_client_status){0};
    point middle = point_scale(gui.size, 0.5F);
    gui_dim_screen(&gui, session->reconnecting ? 0.8F : 0.6F);
    if (status->stage == NET_CLIENT_RECONNECTING)
        draw_reconnecting(&gui, status);
    else
        gui_image(&gui, "logo", "idle", (point){middle.x, middle.y - 50},
                  fminf(36, gui.size.x / 13), WHITE);
    if (status->stage == NET_CLIENT_LOADING)
        draw_download(&gui, status);
    else if (status->stage == NET_CLIENT_CONNECTING)
        draw_connecting(&gui, server_address_without_key(session->def.address).text);
    if (frontend->devices.on_touch)
        gui_text_button(&gui, loading_screen_leave_area(&gui), status->joined ? "LEAVE" : "CANCEL",
                        false);
    else
        gui_hint(&gui, (point){middle.x - 42, middle.y + 126},
                 frontend->devices.on_pad ? "B" : "Esc", status->joined ? "Leave" : "Cancel");
}
