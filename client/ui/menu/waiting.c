#include "client/ui/menu/waiting.h"

#include "client/ui/words.h"

enum { BAR_WIDTH = 360, SWEEP_WIDTH = 120 };

static rect bar_area(const pen *ink) {
    return rect_around((point){ink->size.x / 2, ink->size.y / 2 + 50}, BAR_WIDTH, 6);
}

static void draw_caption(const pen *ink, const char *left, const char *right) {
    rect bar = bar_area(ink);
    pen_text(ink, (point){bar.x, bar.y + 26}, plain(TEXT_BODY, INK_WHITE, ALIGN_LEFT), "%s", left);
    pen_text(ink, (point){bar.x + bar.width, bar.y + 26}, bold(TEXT_BODY, INK_WHITE, ALIGN_RIGHT),
             "%s", right);
}

static void draw_connecting(const pen *ink, const char *address) {
    rect bar = bar_area(ink);
    float sweep = 0.5F + 0.5F * (float)sin(ink->time * 3);
    pen_bar(ink, bar, 0, INK_CYAN);
    pen_ribbon(ink,
               (rect){bar.x + sweep * (bar.width - SWEEP_WIDTH), bar.y, SWEEP_WIDTH, bar.height},
               INK_CYAN);
    pen_text(ink, (point){ink->size.x / 2, bar.y + 26}, plain(TEXT_BODY, INK_WHITE, ALIGN_CENTRE),
             "%s%s", *address ? "Connecting to " : "Starting the server", address);
}

static void draw_download(const pen *ink, const net_client_status *status) {
    int kilobytes = (status->map_size + 999) / 1000;
    char amount[2 * sizeof(phrase) + 8];
    SDL_snprintf(amount, sizeof amount, "%s of %s kB",
                 words_number((int)(status->loaded * (float)kilobytes)).text,
                 words_number(kilobytes).text);
    pen_bar(ink, bar_area(ink), status->loaded, INK_CYAN);
    if (status->loaded < 1)
        draw_caption(ink, "Downloading the map", amount);
    else
        draw_caption(ink, status->lockstep ? "Waiting for the other players" : "Entering the match",
                     "");
}

static void draw_reconnecting(const pen *ink, const net_client_status *status) {
    char left[32];
    SDL_snprintf(left, sizeof left, "%.0f s left", (double)ceilf(status->patience));
    pen_headline(ink, ink->size.y / 2 - 40, "CONNECTION LOST", INK_GOLD,
                 "The server keeps your place and your score for a while");
    pen_bar(ink, bar_area(ink), status->patience / RECONNECT_SECONDS, INK_GOLD);
    draw_caption(ink, "Reconnecting…", left);
}

void waiting_draw(const shell *home, const visit *stay, double since) {
    pen ink = pen_faded(&home->ink, pen_ease(&home->ink, since, 0.4));
    const net_client_status *status =
        stay->client ? net_client_get_status(stay->client) : &(net_client_status){0};
    point middle = point_scale(ink.size, 0.5F);
    pen_veil(&ink, stay->stranded ? 0.8F : 0.6F);
    if (status->stage == NET_CLIENT_RECONNECTING)
        draw_reconnecting(&ink, status);
    else
        pen_image(&ink, "logo", "idle", (point){middle.x, middle.y - 50}, 36, WHITE);
    if (status->stage == NET_CLIENT_LOADING)
        draw_download(&ink, status);
    else if (status->stage == NET_CLIENT_CONNECTING)
        draw_connecting(&ink, server_address_without_key(stay->def.address).text);
    pen_hint(&ink, (point){middle.x - 42, middle.y + 126}, home->devices.on_pad ? "B" : "Esc",
             status->joined ? "Leave" : "Cancel");
}
