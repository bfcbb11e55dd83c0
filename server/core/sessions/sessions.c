#include "server/core/sessions/sessions.h"

#include <inttypes.h>

#include "common/net/address.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "server/game/describe.h"

enum {
    GREETING_SECONDS = 5,
    SILENCE_SECONDS = 10,
    ADDRESS_SHARE = 32, /* An address keeps this many places, whoever else wants one. */
};

static const char *const leave_phrases[DISCONNECT_COUNT] = {
    [DISCONNECT_TIMED_OUT] = "timed out",
    [DISCONNECT_LEFT] = "left",
    [DISCONNECT_BAD_MESSAGE] = "was dropped for a malformed message",
    [DISCONNECT_TOO_SLOW] = "was dropped for taking too long to load",
    [DISCONNECT_FLOODING] = "was dropped for flooding",
    [DISCONNECT_KICKED] = "was kicked",
    [DISCONNECT_BANNED] = "was banned",
    [DISCONNECT_GAVE_WAY] = "gave way to someone at another address",
};

sessions *sessions_create(transport *net, rounds *rounds) {
    sessions *sessions = NEW(struct sessions);
    sessions->net = net;
    sessions->rounds = rounds;
    sessions->config = rounds->config;
    sessions->by_peer = NEW_ARRAY(session *, net->peer_count);
    sessions->addresses.salt = process_fresh_seed();
    return sessions;
}

void sessions_destroy(sessions *sessions) {
    free(sessions->departures.kept.items);
    free(sessions->all.items);
    free(sessions->by_peer);
    free(sessions);
}

void sessions_log(sessions *sessions, const session *session, const char *what) {
    rate lines = {.a_second = 2, .burst = 2 * sessions->net->peer_count};
    if (!rate_limit_allows(&sessions->log_lines, lines, sessions->clock.now)) {
        sessions->lines_left_out++;
        return;
    }
    if (sessions->lines_left_out > 0)
        log_info("(%d more lines about connections were left out)", sessions->lines_left_out);
    sessions->lines_left_out = 0;
    ipv4_text address = address_to_text(session->address);
    if (session->number)
        log_info("%s #%" PRId64 " '%s' %s", address.text, session->number, session->name.text,
                 what);
    else
        log_info("%s '%s' %s", address.text, session->name.text, what);
}

session *sessions_add(sessions *sessions, int peer, const peer_quality *quality) {
    session *session = NEW(struct session);
    session->net = sessions->net;
    session->peer = peer;
    session->index = sessions->all.count;
    session->address = quality->address;
    session->is_browser = quality->is_browser;
    session->behind_proxy = quality->behind_proxy;
    session->heard_at = sessions->clock.now;
    session->deadline = sessions->clock.now + GREETING_SECONDS;
    addresses_find(&sessions->addresses, session->address)->connections++;
    LIST_PUSH(sessions->all, session);
    return sessions->by_peer[peer] = session;
}

/* `change` is 1 as it takes its place, and -1 as it gives that up. */
static void count_place(sessions *sessions, const session *session, int change) {
    rounds *rounds = sessions->rounds;
    rounds->people_playing += session->bot || session->spectator ? 0 : change;
    if (session->spectator) {
        rounds->spectators += change;
    } else {
        rounds->players += change;
        sessions->browser_players += session->is_browser ? change : 0;
        addresses_find(&sessions->addresses, session->address)->players += change;
    }
    sessions->stats.players_peak = int_max(sessions->stats.players_peak, rounds->players);
    sessions->stats.spectators_peak = int_max(sessions->stats.spectators_peak, rounds->spectators);
}

static departure departure_of(const session *session, disconnect_reason reason, double now) {
    bool kicked = reason == DISCONNECT_KICKED;
    /* A client calls again after the first two, and after a kick that did not reach it. */
    bool expected = reason == DISCONNECT_TIMED_OUT || reason == DISCONNECT_TOO_SLOW || kicked;
    return (departure){.number = session->number,
                       .address = session->address,
                       .behind_proxy = session->behind_proxy,
                       .name = session->name,
                       .left_at = now,
                       .expected = expected,
                       .kicked = kicked,
                       .muted = session->muted,
                       .ticket = session->ticket,
                       .record = session->record,
                       .played = !session->spectator,
                       .administers = session->administers,
                       .ignored = session->ignored,
                       .wins = session->wins};
}

static void unseat(sessions *sessions, const session *session, disconnect_reason reason) {
    if (leave_phrases[reason])
        sessions_log(sessions, session, leave_phrases[reason]);
    departure departure = departure_of(session, reason, sessions->clock.now);
    departures_add(&sessions->departures, &departure);
    name_registry_remove(&sessions->rounds->names, session->name.look);
    count_place(sessions, session, -1);
    sessions->phase_sizes[session->snapshot_phase]--;
}

void sessions_remove(sessions *sessions, session *session, disconnect_reason reason) {
    (session->seated ? sessions->stats.departures : sessions->stats.refusals)[reason]++;
    if (session->seated)
        unseat(sessions, session, reason);
    else if (session->returning)
        departures_add(&sessions->departures, &session->past); /* It may try again. */
    addresses_find(&sessions->addresses, session->address)->connections--;
    sessions->all.items[sessions->all.count - 1]->index = session->index;
    LIST_REMOVE(sessions->all, session->index);
    sessions->by_peer[session->peer] = NULL;
    session_stop_viewing(session);
    free(session);
}

void sessions_resume(sessions *sessions, session *session) {
    const departure *past = &session->past;
    if (!departures_claim(&sessions->departures, &session->ticket, sessions->clock.now,
                          &session->past))
        return;
    session->returning = true;
    session->number = past->number;
    session->name = past->name;
    session->administers |= past->administers;
    session->muted = past->muted;
    session->record = past->record;
    session->ignored = past->ignored;
    session->wins = past->wins;
}

/* A place is not held empty for one who may never return. One who does return is fitted in. */
bool sessions_has_place_for(const sessions *sessions, const session *newcomer) {
    const server_config *config = sessions->config;
    if (newcomer->spectator)
        return sessions->rounds->spectators < config_spectator_places(config);
    return sessions->rounds->players <
           config->max_players + (newcomer->past.played ? RETURN_PLACES : 0);
}

/* One address may fill a server, as a school would. But on a server that is open to all, it must
 * not be able to keep everyone else out. */
session *sessions_find_crowder(sessions *sessions, const session *newcomer) {
    addresses *addresses = &sessions->addresses;
    if (newcomer->spectator || *sessions->config->password || sessions->take_turns ||
        sessions->config->max_per_address != CONFIG_AUTOMATIC ||
        addresses_find(addresses, newcomer->address)->players >= ADDRESS_SHARE)
        return NULL;
    session *latest = NULL;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        if (session_is_player(session) && !session->administers &&
            !address_is_loopback(session->address) &&
            addresses_find(addresses, session->address)->players > ADDRESS_SHARE &&
            (!latest || session->number > latest->number))
            latest = session;
    }
    return latest;
}

/* A name is kept for someone in an outage, but not from that person's own address. */
static void give_distinct_name(sessions *sessions, session *session) {
    name_registry reserved = {0};
    for (int i = 0; i < sessions->departures.kept.count; i++) {
        const departure *departure = &sessions->departures.kept.items[i];
        if (departure_may_return(departure, sessions->clock.now) &&
            departure->address != session->address)
            LIST_PUSH(reserved, departure->name.look);
    }
    player_name distinct =
        name_registry_add(&sessions->rounds->names, session->name, &reserved, sessions->arrivals);
    free(reserved.items);
    bool was_taken = distinct.look != session->name.look;
    if (was_taken && sessions->take_turns)
        log_warning("two players are called '%s'; for a match that repeats, name them apart",
                    session->name.text);
    if (was_taken || (session->renamed && !session->returning))
        session_tell(session, "That name is taken or could mislead, so here you are %s.",
                     distinct.text);
    session->name = distinct;
}

/* A second window is no way round a mute, any more than leaving and coming back is. */
static bool inherits_mute(sessions *sessions, const session *newcomer) {
    for (int i = 0; i < sessions->all.count; i++) {
        const session *session = sessions->all.items[i];
        if (session->muted && session->address == newcomer->address &&
            (!(address_is_loopback(session->address) || session->behind_proxy) ||
             names_share_stem(&session->name, &newcomer->name)))
            return true;
    }
    return departures_pass_on_mute(&sessions->departures, newcomer->address, &newcomer->name);
}

/* A crowd's snapshots are spread over both ticks of a pair. A few people's are not, which saves
 * indexing the world twice. */
static int choose_snapshot_phase(const sessions *sessions) {
    enum { FEW = 64 };
    const int *sizes = sessions->phase_sizes;
    return !sessions->take_turns && sizes[0] >= FEW && sizes[1] < sizes[0];
}

void sessions_seat(sessions *sessions, session *session) {
    if (!session->returning) {
        session->number = ++sessions->arrivals;
        session->muted = !session->hosts && inherits_mute(sessions, session);
    }
    give_distinct_name(sessions, session);
    if (!session->returning)
        session->record = departures_take_record(&sessions->departures, session->address,
                                                 &session->name, sessions->clock.now);
    session->wins += departures_take_wins(&sessions->departures, session->address, &session->name,
                                          sessions->clock.now);
    session->seated = true;
    session->snapshot_phase = choose_snapshot_phase(sessions);
    sessions->phase_sizes[session->snapshot_phase]++;
    count_place(sessions, session, 1);
    sessions_log(sessions, session,
                 session->spectator   ? "joined to watch"
                 : session->returning ? "came back"
                                      : "joined");
    if (*sessions->config->welcome && !session->returning)
        session_tell(session, "%s", sessions->config->welcome);
}

/* NULL if there is none. */
static const char *objection_to_role(const sessions *sessions, session *session, bool spectator) {
    static const rate changes = {.a_second = 0.2, .burst = 2}; /* Each is announced to everyone. */
    const server_config *config = sessions->config;
    if (sessions->take_turns)
        return "In lockstep, nobody can change between playing and watching.";
    if (spectator && sessions->rounds->spectators >= config_spectator_places(config))
        return config->max_spectators ? "Every place for a spectator is taken."
                                      : "This server allows no spectators.";
    if (!spectator && sessions->rounds->players >= config->max_players)
        return "Every place for a player is taken.";
    return rate_limit_allows(&session->role_changes, changes, sessions->clock.now)
               ? NULL
               : "Wait a few seconds before you change again.";
}

void sessions_change_role(sessions *sessions, session *session, bool spectator) {
    if (session->stage != SESSION_PLAYING || session->spectator == spectator)
        return;
    const char *objection = objection_to_role(sessions, session, spectator);
    if (objection) {
        session_warn(session, sessions->clock.now, objection);
        return;
    }
    sessions_leave_world(sessions, session);
    count_place(sessions, session, -1);
    session->spectator = spectator;
    session->was_watching = !spectator;
    session->sidelined = false;
    count_place(sessions, session, 1);
    log_info("'%s' is now %s", session->name.text, spectator ? "watching" : "playing");
    sessions_welcome(sessions, session);
}

void sessions_welcome(const sessions *sessions, session *session) {
    const match *match = sessions_match_for(sessions, session);
    const delayed_match *delayed = session_watches(session) ? sessions->rounds->delayed : NULL;
    int32_t began = rounds_match_for(sessions->rounds, session->spectator)->began;
    session_stop_viewing(session);
    if (session->began != began) {
        session->carried_over |= session->character != 0;
        session->character = 0;
    }
    session->began = began;
    session->first_tick = match->first_tick;
    session->stage = SESSION_LOADING;
    session->deadline = sessions->clock.now + LOADING_SECONDS;
    session->map_sent = session->map_allowed = 0;
    session->turn = (session_turn){0};
    memset(&session->social.told, 0, sizeof session->social.told);
    message_welcome welcome = {.first_tick = match->first_tick,
                               .entity_slots = match->world->entity_ids.capacity,
                               .map_size = (int32_t)match->map->packed.size,
                               .lockstep = sessions->take_turns,
                               .spectator = session_watches(session),
                               .sidelined = session->sidelined,
                               .last_round = rounds_is_last(sessions->rounds, match),
                               .delay = delayed ? delayed_match_delay(delayed) : 0,
                               .map_hash = match->map->hash,
                               .mode = match->world->mode_info,
                               .rules = match->world->rules};
    memcpy(welcome.server_name, sessions->config->name, SERVER_NAME_SIZE);
    message_send(session->net, session->peer, &(message){MESSAGE_WELCOME, .welcome = welcome});
}

void sessions_catch_up(sessions *sessions) {
    int32_t played = rounds_match_for(sessions->rounds, false)->first_tick,
            watched = rounds_match_for(sessions->rounds, true)->first_tick;
    if (played == sessions->played_chapter && watched == sessions->watched_chapter)
        return;
    sessions->played_chapter = played;
    sessions->watched_chapter = watched;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        session->sidelined &= session->began == sessions->rounds->match->began;
        if (session->stage != SESSION_GREETING &&
            session->first_tick != sessions_match_for(sessions, session)->first_tick)
            sessions_welcome(sessions, session);
    }
}

/* A crowd's sessions and characters do not fit in the cache, so each is fetched a few turns ahead.
 */
void sessions_steer(const sessions *sessions) {
    enum { AHEAD = 4 };
    match *match = sessions->rounds->match;
    session **all = sessions->all.items;
    for (int i = 0, count = sessions->all.count; i < count; i++) {
        if (i + 2 * AHEAD < count) {
            session_prefetch(all[i + 2 * AHEAD]);
            world_prefetch_entity(match->world, all[i + AHEAD]->character);
        }
        session_steer(all[i], match);
    }
}

void sessions_sideline_those_out(sessions *sessions) {
    enum { LOOK_TICKS = TICK_HZ / 2, PLACING_TICKS = 4 * TICK_HZ };
    const world *world = rounds_world(sessions->rounds);
    if (!world->mode_info.one_life || world->match.phase != PHASE_PLAYING ||
        world->tick % LOOK_TICKS != 0 || sessions->take_turns || !sessions->config->max_spectators)
        return;
    for (int i = 0; i < sessions->all.count; i++) {
        session *session = sessions->all.items[i];
        const entity *player = session->bot ? NULL : world_find(world, session->character);
        /* The wait lets the player see how it placed. */
        if (player && session->stage == SESSION_PLAYING && !session->sidelined &&
            player->character.out_at && world->tick >= player->character.out_at + PLACING_TICKS) {
            session->sidelined = true;
            sessions_welcome(sessions, session);
        }
    }
}

static void add_character(sessions *sessions, session *session) {
    player_def player = {
        .livery = session->livery.paint
                      ? session->livery
                      : livery_numbered((uint64_t)rounds_world(sessions->rounds)->match.players),
        .bot = session->bot,
        .chassis = session->chassis,
        .chosen_team = session->chosen_team,
        .carried_over = session->carried_over,
        .waits = addresses_waits(&sessions->addresses, session->address, session->began)};
    memcpy(player.name, session->name.text, NAME_SIZE);
    if (session->record.began == session->began) {
        player.past = session->record.standing;
        player.past_kills = session->record.kills;
        player.past_modules = session->record.modules;
        player.waits = player_waits_longer(player.waits, &session->record.waits);
    }
    /* A spectator sends no inputs, and it is they that say which chassis it has chosen since. */
    if (session->was_watching)
        player.waits.spawn_at =
            int_max(player.waits.spawn_at, rounds_world(sessions->rounds)->tick + TICK_HZ);
    session->was_watching = false;
    world_change join = {CHANGE_JOIN, .player = player};
    session->character = rounds_change_world(sessions->rounds, &join)->id;
    session->carried_over = false;
}

void sessions_enter_world(sessions *sessions, session *session) {
    /* One who has a character is only entering a new chapter, and keeps its finger on the trigger.
     */
    input held = session->inputs.held;
    session->inputs = (input_queue){0};
    if (session->character)
        session->inputs.held = held;
    if (!session->spectator && !session->character)
        add_character(sessions, session);
    session_start_viewing(session, sessions_match_for(sessions, session));
    session->viewer->is_exact = sessions->take_turns;
    session->stage = SESSION_PLAYING;
}

entity_id sessions_disown_character(sessions *sessions, session *session) {
    const world *world = rounds_world(sessions->rounds);
    const entity *player = world_find(world, session->character);
    session_stop_viewing(session);
    session->character = 0;
    if (!player)
        return 0;
    session->record =
        (player_record){session->began, describe_standing(player), player->character.kills,
                        roster_waits(world, player), player->character.modules.owned};
    addresses_note_waits(&sessions->addresses, session->address, session->began,
                         &session->record.waits);
    return player->id;
}

/* The forfeit comes first, so that the player's record has the death in it. */
void sessions_leave_world(sessions *sessions, session *session) {
    entity_id id = session->character;
    if (!world_find(rounds_world(sessions->rounds), id))
        return;
    rounds_change_world(sessions->rounds, &(world_change){CHANGE_FORFEIT, .subject = id});
    sessions_disown_character(sessions, session);
    rounds_change_world(sessions->rounds, &(world_change){CHANGE_LEAVE, .subject = id});
}

bool sessions_is_overdue(const sessions *sessions, session *session, bool paused,
                         disconnect_reason *reason) {
    double now = sessions->clock.now;
    if (paused || sessions->take_turns) /* While the world waits, a client has nothing to say. */
        session->heard_at = session->stage == SESSION_PLAYING ? now : session->heard_at;
    *reason = session->stage == SESSION_PLAYING ? DISCONNECT_TIMED_OUT : DISCONNECT_TOO_SLOW;
    return now > (session->stage == SESSION_PLAYING ? session->heard_at + SILENCE_SECONDS
                                                    : session->deadline);
}
