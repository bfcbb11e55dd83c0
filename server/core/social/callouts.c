#include "server/core/social/callouts.h"

#include "common/game/visibility.h"
#include "server/game/describe.h"

enum {
    FEW_PLAYERS = 32, /* Among more, a callout reaches only its squad and those who are near. */
    PING_REACH = 48 * FIXED_ONE,
    LATE_MAX = 1024,
};

void callouts_free(callouts *callouts) {
    free(callouts->late.items);
    free(callouts->callers.items);
}

void callouts_take(const sessions *sessions, session *speaker, const callout *asked) {
    static const rate own_callouts = {.a_second = 0.7, .burst = 4};
    double now = sessions->clock.play;
    if (speaker->muted) {
        session_warn(speaker, now, "An administrator has muted you.");
    } else if (!rate_limit_allows(&speaker->social.callouts, own_callouts, now)) {
        session_warn(speaker, now, "Too many pings and emotes at once: that one was not sent.");
    } else {
        speaker->social.callout = *asked;
        speaker->social.is_calling = true;
    }
}

static bool sees(const world *world, const entity *viewer, const entity *seen) {
    own_state own = describe_own(viewer);
    entity_state state = describe_entity(world, seen);
    viewpoint viewpoint = viewpoint_of_own(&world->rules, &own);
    return (viewpoint_sees(&viewpoint, state.pose.position) ||
            is_known_from_afar(&state, viewer->team)) &&
           !is_hidden_from(&state, viewer->id, viewer->team);
}

static callout_kind kind_of_ping_at(const entity *pinger, const entity *target) {
    if (target->kind == KIND_PICKUP ||
        (target->kind == KIND_PIECE && piece_kind_is_objective(target->type)))
        return CALLOUT_OBJECTIVE;
    return entity_is_alive(target) && entity_opposes(pinger, target) ? CALLOUT_ENEMY
                                                                     : CALLOUT_PLACE;
}

/* A target that the speaker cannot see is treated just as one that does not exist. */
static callout compose(const world *world, const entity *speaker, const callout *asked) {
    callout made = {asked->kind, speaker->id, .team = speaker->team};
    memcpy(made.name, speaker->character.name, NAME_SIZE);
    if (made.kind == CALLOUT_HELP)
        made.place = speaker->pose.position;
    if (made.kind >= CALLOUT_HELP)
        return made;
    const entity *target = world_find(world, asked->target);
    const tilemap *map = world_map(world);
    made.kind = CALLOUT_PLACE;
    made.place = (vec2){int_min(asked->place.x, map->width * FIXED_ONE - 1),
                        int_min(asked->place.y, map->height * FIXED_ONE - 1)};
    if (target && sees(world, speaker, target) &&
        (made.kind = (int32_t)kind_of_ping_at(speaker, target)) != CALLOUT_PLACE) {
        made.target = target->id;
        made.place = target->pose.position;
    }
    return made;
}

static bool reaches(const world *world, const entity *speaker, const entity *listener,
                    const callout *made) {
    bool is_ally = !entity_opposes(speaker, listener);
    if (callout_is_ping(made) && !is_ally)
        return false;
    if (world->match.players <= FEW_PLAYERS || (is_ally && team_is_squad(speaker->team)) ||
        world->match.phase == PHASE_RESULTS)
        return true;
    return vec2_within(speaker->pose.position, listener->pose.position, PING_REACH) &&
           (callout_is_ping(made) || sees(world, listener, speaker));
}

/* Each listener has an allowance, so a crowd's callouts do not cost players squared. Emotes, which
 * rivals send too, cannot use up that of the pings. */
static void deliver(const sessions *sessions, session *listener, uint64_t identity,
                    const social_message *news) {
    static const rate heard = {.a_second = 3, .burst = 12};
    rate_limit *allowance = &listener->social.heard[callout_is_ping(&news->callout)];
    if (listener->stage == SESSION_PLAYING && !chat_is_ignored(listener, identity) &&
        (listener->character == news->callout.from ||
         rate_limit_allows(allowance, heard, sessions->clock.play)))
        session_send_social(listener, news);
}

/* Spectators who watch live could tell a team what its rivals plan, so they get only emotes. */
static void relay(callouts *callouts, const sessions *sessions, uint64_t identity,
                  const entity *speaker, const callout *made) {
    rounds *rounds = sessions->rounds;
    const world *world = rounds_world(rounds);
    const social_message news = {SOCIAL_CALLOUT, .callout = *made};
    for (int i = 0; i < sessions->all.count; i++) {
        session *listener = sessions->all.items[i];
        const entity *player = world_find(world, listener->character);
        if (session_watches(listener) ? !rounds->delayed && !callout_is_ping(made)
                                      : player && reaches(world, speaker, player, made))
            deliver(sessions, listener, identity, &news);
    }
    recording_hear_callout(&rounds->recording, made);
    bool gives_away = callout_is_ping(made) && entity_is(speaker, STATUS_HIDDEN);
    if (rounds->delayed && !gives_away && callouts->late.count < LATE_MAX)
        LIST_PUSH(callouts->late, (late_callout){world->tick, identity, *made});
}

static void pass_on(callouts *callouts, const sessions *sessions, session *caller) {
    rounds *rounds = sessions->rounds;
    const world *world = rounds_world(rounds);
    const entity *speaker = world_find(world, caller->character);
    caller->social.is_calling = false;
    if (!speaker || session_watches(caller))
        return;
    callout made = compose(world, speaker, &caller->social.callout);
    relay(callouts, sessions, chat_identity(caller), speaker, &made);
    const entity *helper = callout_is_ping(&made) && !caller->bot
                               ? server_bots_send_to(&rounds->bots, world, speaker, made.place)
                               : NULL;
    if (helper) {
        callout assent = compose(world, helper, &(callout){.kind = CALLOUT_YES});
        relay(callouts, sessions, chat_identity(caller), helper, &assent);
    }
}

static void release_late(callouts *callouts, const sessions *sessions) {
    const delayed_match *delayed = sessions->rounds->delayed;
    int32_t watched_tick = delayed ? delayed_match_tick(delayed) : TICK_MAX;
    int due = 0;
    for (; due < callouts->late.count && callouts->late.items[due].tick <= watched_tick; due++) {
        const late_callout *late = &callouts->late.items[due];
        const social_message news = {SOCIAL_CALLOUT, .callout = late->callout};
        for (int i = 0; i < sessions->all.count && late->tick == watched_tick; i++)
            if (session_watches(sessions->all.items[i]))
                deliver(sessions, sessions->all.items[i], late->identity, &news);
    }
    callouts->late.count -= due;
    if (due > 0)
        memmove(callouts->late.items, callouts->late.items + due,
                (size_t)callouts->late.count * sizeof(late_callout));
}

static int by_character(const void *a, const void *b) {
    return (*(session *const *)a)->character - (*(session *const *)b)->character;
}

/* They go in the order of the characters, which in lockstep does not depend on the network. */
void callouts_update(callouts *callouts, const sessions *sessions) {
    callouts->callers.count = 0;
    for (int i = 0; i < sessions->all.count; i++)
        if (sessions->all.items[i]->social.is_calling)
            LIST_PUSH(callouts->callers, sessions->all.items[i]);
    if (callouts->callers.count > 1)
        qsort(callouts->callers.items, (size_t)callouts->callers.count, sizeof(session *),
              by_character);
    for (int i = 0; i < callouts->callers.count; i++)
        pass_on(callouts, sessions, callouts->callers.items[i]);
    release_late(callouts, sessions);
}
