#include "server/core/social/idling.h"

enum { WARNING_TICKS = 15 * TICK_HZ };

/* The aim does not count, since it follows the camera even when the mouse lies still. */
static bool is_playing(const entity *player) {
    const input *controls = &player->character.controls;
    return !vec2_is_zero(controls->move) || controls->buttons || controls->order != ORDER_NONE;
}

static bool has_nothing_to_do(const world *world, const entity *player) {
    return !player || world->match.phase == PHASE_RESULTS ||
           (!entity_is_alive(player) && player->character.respawn_ticks == 0);
}

/* One who is alone keeps nobody waiting. */
static bool is_in_force(const sessions *sessions) {
    int people = 0;
    for (int i = 0; i < sessions->all.count && people < 2; i++)
        people += session_is_person_playing(sessions->all.items[i]);
    return people > 1 && sessions->config->idle_time > 0 && !sessions->take_turns &&
           sessions->rounds->spectators < config_spectator_places(sessions->config);
}

static void tell(session *session, idle_notice notice) {
    if (memcmp(&session->social.told.idle, &notice, sizeof notice) != 0)
        session_send_social(session, &(social_message){SOCIAL_IDLE, .idle = notice});
    session->social.told.idle = notice;
}

static void bench(sessions *sessions, session *idler) {
    idler->role_changes = (rate_limit){0}; /* It must be able to go, and to come straight back. */
    sessions_change_role(sessions, idler, true);
    if (idler->spectator)
        tell(idler, (idle_notice){.is_benched = true});
    idler->social.idle_ticks = 0;
}

void idling_update(sessions *sessions) {
    const world *world = rounds_world(sessions->rounds);
    bool in_force = is_in_force(sessions);
    int32_t limit = (int32_t)ceil(sessions->config->idle_time * TICK_HZ);
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        if (!session_is_person_playing(session) || session->stage != SESSION_PLAYING)
            continue;
        const entity *player = world_find(world, session->character);
        int32_t *idle_ticks = &session->social.idle_ticks,
                warning = int_min(WARNING_TICKS, (limit + 1) / 2);
        bool counts = in_force && !has_nothing_to_do(world, player);
        if (!in_force || (player && is_playing(player)))
            *idle_ticks = 0;
        else
            *idle_ticks += counts;
        /* A warning that was broken off begins again, so that nobody misses it. */
        if (!session->social.told.idle.seconds_left)
            *idle_ticks = int_min(*idle_ticks, limit - warning);
        int32_t left = limit - *idle_ticks;
        if (counts && left <= 0) {
            bench(sessions, session);
            in_force = is_in_force(sessions);
        } else {
            bool warns = counts && left <= warning;
            tell(session,
                 (idle_notice){.seconds_left = warns ? (left + TICK_HZ - 1) / TICK_HZ : 0});
        }
    }
}
