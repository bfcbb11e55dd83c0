#include "tests/support/newcomer.h"

#include <stdio.h>

#include "client/link/net_client.h"
#include "common/game/sweep.h"

enum { THOUGHTS_A_SECOND = 10, LATE_THOUGHTS = 3, SETTINGS_MAX = 16, AIM_ERROR = DEGREES(12) };
enum { LATE_TICKS = LATE_THOUGHTS * TICK_HZ / THOUGHTS_A_SECOND };
#define NOTICED_RANGE FIXED(10)

typedef struct newcomer {
    rng rng;
    int thoughts;
    vec2 seen[LATE_THOUGHTS]; /* Each is zero if nobody was in sight. */
    angle aim, error;
} newcomer;

/* Returns where it will be if it keeps its course for as long as the newcomer takes to react. */
static vec2 nearest_in_sight(const view *view) {
    vec2 here = view->own.pose.position, nearest = {0};
    fixed least = NOTICED_RANGE;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        fixed distance = vec2_distance(here, other->pose.position);
        if (other->kind == KIND_CHARACTER && !(other->status & STATUS_DEAD) && distance < least &&
            view_is_opponent(view, other->id, other->team) &&
            sweep_in_sight(&view->terrain->map, here, other->pose.position)) {
            least = distance;
            nearest = vec2_add(other->pose.position,
                               vec2_scale(other->pose.velocity, LATE_TICKS * FIXED_ONE));
        }
    }
    return nearest;
}

static input think(newcomer *self, const view *view) {
    vec2 *slot = &self->seen[self->thoughts % LATE_THOUGHTS], target = *slot;
    *slot = nearest_in_sight(view);
    if (self->thoughts++ % LATE_THOUGHTS == 0)
        self->error = (angle)(rng_next(&self->rng) % (2 * AIM_ERROR + 1)) - AIM_ERROR;
    if (!vec2_is_zero(target))
        self->aim = angle_wrap(angle_towards(view->own.pose.position, target) + self->error);
    input next = {.aim = self->aim, .buttons = vec2_is_zero(target) ? 0 : BUTTON_AUTOFIRE};
    if (!vec2_is_zero(target)) {
        next.order =
            vec2_within(view->own.pose.position, target, FIXED(4)) ? ORDER_STOP : ORDER_GOTO;
        next.goal = cell_at(vec2_is_zero(*slot) ? view->own.pose.position : target);
    } else if (!route_is_walking(&view->own.body.route)) {
        next.order = ORDER_GOTO;
        next.goal = regions_random_cell(&view->terrain->regions, &self->rng);
    }
    return next;
}

local_server *newcomer_start_server(const char *const settings[], int seed) {
    char seeding[32];
    snprintf(seeding, sizeof seeding, "seed=%d", seed);
    const char *all[SETTINGS_MAX] = {seeding};
    for (int i = 0; settings[i] && i < SETTINGS_MAX - 2; i++)
        all[i + 1] = settings[i];
    problem why;
    local_server *server = local_server_start(&(local_server_def){.settings = all}, &why);
    if (!server) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
    return server;
}

newcomer_result newcomer_play(const char *const settings[], int seed) {
    local_server *server = newcomer_start_server(settings, seed);
    const double start = 1000;
    net_client *client = net_client_create(
        &(net_client_def){.server = local_server_connector(server), .address = "", .name = "New"},
        start);
    newcomer self = {.rng = {rng_mix((uint64_t)seed)}};
    newcomer_result result = {0};
    for (int tick = 0; net_client_get_status(client)->stage != NET_CLIENT_CLOSED; tick++) {
        double now = start + (double)tick / TICK_HZ;
        local_server_update(server, now);
        net_client_update(client, now);
        if (net_client_get_status(client)->stage != NET_CLIENT_PLAYING ||
            tick % (TICK_HZ / THOUGHTS_A_SECOND) != 0)
            continue;
        const view *view = net_client_view(client);
        const standing *own = &view->own.standing;
        if (view->match.phase == PHASE_RESULTS) {
            result = (newcomer_result){outcome_is_win_for(&view->match.outcome, own), own->score,
                                       own->deaths, now - start};
            break;
        }
        input next = think(&self, view);
        net_client_steer(client, &next);
    }
    net_client_destroy(client);
    local_server_stop(server);
    return result;
}
