#include "client/ui/visit.h"

static bool connect_to(visit *stay, const char *address, double now) {
    if (!dialer_open(&stay->line, address, &stay->reason))
        return false;
    uplink_def def = {.server = &stay->line.handset,
                      .address = address,
                      .password = getenv(PASSWORD_VARIABLE),
                      .name = stay->name,
                      .host_token = stay->host.server.id ? stay->host.token : NULL,
                      .spectator = stay->def.spectator,
                      .reconnects = true};
    stay->link = uplink_create(&def, now);
    return true;
}

void visit_start(visit *stay, const visit_def *def, const char *name, double now) {
    *stay = (visit){.def = *def};
    SDL_strlcpy(stay->name, name, sizeof stay->name);
    stay->failed = *def->address ? !connect_to(stay, stay->def.address, now)
                                 : !hosting_start(&stay->host, &def->hosted, &stay->reason);
}

static bool advance(visit *stay, double now) {
    if (stay->host.server.id && !hosting_poll(&stay->host, &stay->reason))
        return false;
    if (!stay->link)
        return !*stay->host.address || connect_to(stay, stay->host.address, now);
    uplink_update(stay->link, now);
    const uplink_status *state = uplink_get_status(stay->link);
    if (state->stage == UPLINK_CLOSED)
        return FAIL(&stay->reason, "%s", state->reason.text);
    stay->playing = state->stage == UPLINK_PLAYING;
    if (stay->playing)
        scene_update(&stay->world, stay->link);
    return true;
}

void visit_update(visit *stay, double now) {
    stay->playing = false;
    stay->failed = stay->failed || !advance(stay, now);
}

void visit_stop(visit *stay) {
    if (stay->link)
        uplink_destroy(stay->link);
    scene_free(&stay->world);
    hosting_stop(&stay->host);
    *stay = (visit){0};
}
