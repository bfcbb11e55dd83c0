#include "server/core/gathering.h"

enum {
    LOOK_TICKS = TICK_HZ / 4,
    SETTLE_TICKS = TICK_HZ,           /* The crowd is complete when nobody has come for so long. */
    WAIT_TICKS_MAX = 20 * TICK_HZ,    /* Coming and going cannot hold up a round for longer. */
    EMPTY_TICKS = 80 * TICK_HZ,       /* By then, nobody can still be coming back from an outage. */
    RESTART_TICKS_MAX = 60 * TICK_HZ, /* Nor can a flood of newcomers undo more play than this. */
};

static bool is_anyone_loading(const sessions *sessions) {
    for (int i = 0; i < sessions->all.count; i++)
        if (sessions->all.items[i]->stage == SESSION_LOADING &&
            !session_watches(sessions->all.items[i]))
            return true;
    return false;
}

static void note_arrivals(gathering *gathering, const sessions *sessions) {
    const rounds *rounds = sessions->rounds;
    gathering->empty_ticks =
        rounds->players > 0 ? 0 : int_min(gathering->empty_ticks + LOOK_TICKS, EMPTY_TICKS);
    if (gathering->began != rounds->match->began)
        *gathering =
            (struct gathering){gathering->votes, gathering->awaits_host, gathering->empty_ticks,
                               .began = rounds->match->began, .crowd = rounds_crowd(rounds)};
    if (rounds_crowd(rounds) > gathering->crowd || is_anyone_loading(sessions) ||
        (gathering->awaits_host && sessions->arrivals == 0))
        gathering->arrived_at = rounds_world(rounds)->tick;
    gathering->crowd = rounds_crowd(rounds);
}

/* Where there is one life, a round that is under way is never taken from those who are in it. */
static bool is_outgrown(const gathering *gathering, const rounds *rounds) {
    const world *world = rounds_world(rounds);
    if (rounds->map_players == 0 || rounds->current < 0)
        return false;
    if (world->match.phase == PHASE_WARMUP)
        return 4 * gathering->crowd > 5 * rounds->map_players;
    return world->match.phase == PHASE_PLAYING && !world->mode_info.one_life &&
           gathering->played_ticks < RESTART_TICKS_MAX &&
           gathering->crowd > 2 * rounds->map_players;
}

/* With one life, whoever finds only the server's bots playing would have to watch them finish. */
static bool keeps_first_comer_out(const gathering *gathering, const rounds *rounds) {
    const world *world = rounds_world(rounds);
    return gathering->empty_ticks > 0 && rounds->players > 0 && rounds->current >= 0 &&
           world->mode_info.one_life && world->match.phase == PHASE_PLAYING;
}

static void prepare_next_map(const gathering *gathering, rounds *rounds) {
    int next = votes_winner(gathering->votes);
    rounds_prepare_map(rounds, next, rounds_mode_of(rounds, next));
}

void gathering_update(gathering *gathering) {
    const sessions *sessions = gathering->votes->chat->sessions;
    rounds *rounds = sessions->rounds;
    const world *world = rounds_world(rounds);
    if (world->tick % LOOK_TICKS != 0 || sessions->take_turns)
        return;
    if (keeps_first_comer_out(gathering, rounds)) {
        gathering->empty_ticks = 0;
        rounds_begin_as(rounds, rounds->current, world->mode);
        return;
    }
    note_arrivals(gathering, sessions);
    if (world->match.phase == PHASE_PLAYING && rounds->players > 0)
        gathering->played_ticks = int_min(gathering->played_ticks + LOOK_TICKS, RESTART_TICKS_MAX);
    bool is_in_lobby = rounds_is_in_lobby(rounds);
    if ((world->match.phase == PHASE_RESULTS || is_in_lobby) && world->tick % TICK_HZ == 0)
        prepare_next_map(gathering, rounds);
    if (rounds->rotation.lobby && !is_in_lobby && gathering->empty_ticks == EMPTY_TICKS) {
        gathering->empty_ticks = 0;
        rounds_begin_lobby(rounds);
        return;
    }
    bool may_wait = gathering->waited_ticks < WAIT_TICKS_MAX;
    bool is_arriving =
        may_wait && gathering->arrived_at && world->tick < gathering->arrived_at + SETTLE_TICKS;
    bool needs_map = is_outgrown(gathering, rounds);
    if (needs_map && !is_arriving && rounds_prepare_map(rounds, rounds->current, world->mode)) {
        rounds_begin_as(rounds, rounds->current, world->mode);
    } else if (world->mode->gathers && world->match.phase == PHASE_WARMUP &&
               (is_arriving || needs_map)) {
        gathering->waited_ticks += LOOK_TICKS;
        rounds_change_world(rounds, &(world_change){.type = CHANGE_WAIT});
    }
}
