#include "server/core/social/ballot_box.h"

#include "common/base/text.h"

enum {
    VOTING_TICKS = 28 * TICK_HZ, /* The results last so long, unless the host has set their time. */
    READING_TICKS = 8 * TICK_HZ, /* No vote ends them sooner. */
    CLOSING_TICKS = 2 * TICK_HZ, /* After the last vote, everyone sees what has won. */
    FEW_READERS = 64,            /* More are sent the count once a second, and in turn. */
    COUNT_TICKS = TICK_HZ / 10,
};

void ballot_box_free(ballot_box *box) {
    offers_free(&box->offers);
    free(box->late.items);
}

bool ballot_box_is_open(const ballot_box *box) {
    return box->live.ballot.count > 0 &&
           box->live.began == box->votes->chat->sessions->rounds->match->began;
}

void ballot_box_take(ballot_box *box, session *voter, int card) {
    const rotation *rotation = &box->votes->chat->sessions->rounds->rotation;
    if (ballot_box_is_open(box) && session_is_person_playing(voter) &&
        card <= box->live.ballot.count && box->entries[card - 1] < rotation->entries.count) {
        voter->vote = box->entries[card - 1] + 1;
        voter->social.told.ballot = 0;
    }
}

static bool are_alike(const rounds *rounds, int first, int second) {
    const rotation_entry *entries = rounds->rotation.entries.items;
    return entries[first].map == entries[second].map &&
           strcmp(rounds_mode_of(rounds, first)->info.name,
                  rounds_mode_of(rounds, second)->info.name) == 0;
}

/* Returns the number of the entry's card, or 0. */
static int32_t card_of(const ballot_box *box, const rounds *rounds, int entry) {
    for (int i = 0;
         entry >= 0 && entry < rounds->rotation.entries.count && i < box->live.ballot.count; i++)
        if (are_alike(rounds, box->entries[i], entry))
            return i + 1;
    return 0;
}

static map_sketch sketch_of(const tilemap *map, int32_t card) {
    int longest = int_max(int_max(map->width, map->height), SKETCH_SIZE_MAX);
    map_sketch sketch = {card, .size = {int_max(map->width * SKETCH_SIZE_MAX / longest, 1),
                                        int_max(map->height * SKETCH_SIZE_MAX / longest, 1)}};
    for (int y = 0; y < sketch.size.y; y++)
        for (int x = 0; x < sketch.size.x; x++)
            sketch.kinds[y * sketch.size.x + x] =
                (uint8_t)tilemap_kind(map, (cell){(2 * x + 1) * map->width / (2 * sketch.size.x),
                                                  (2 * y + 1) * map->height / (2 * sketch.size.y)});
    return sketch;
}

static void add_card(ballot_box *box, const rounds *rounds, int entry) {
    if (entry < 0 || box->live.ballot.count == BALLOT_CARDS_MAX || card_of(box, rounds, entry))
        return;
    const rotation_entry *round = &rounds->rotation.entries.items[entry];
    const mode *mode = rounds_mode_of(rounds, entry);
    const tilemap *map = hosted_map_map(round->map);
    ballot_card *card = &box->live.ballot.cards[box->live.ballot.count];
    box->entries[box->live.ballot.count++] = entry;
    /* The command `mode` may have had that entry played in another mode than its own. */
    *card = (ballot_card){.is_repeat =
                              rounds->current >= 0 && are_alike(rounds, entry, rounds->current) &&
                              strcmp(mode->info.name, rounds_world(rounds)->mode->info.name) == 0};
    text_clean(card->mode, sizeof card->mode,
               *mode->info.title ? mode->info.title : mode->info.name);
    text_clean(card->goal, sizeof card->goal, mode->info.goal);
    bool is_generated = rounds_needs_station(rounds, entry, mode);
    text_clean(card->map, sizeof card->map, is_generated ? "A new station" : map->title);
    box->live.sketches[box->live.ballot.count - 1] =
        is_generated ? (map_sketch){.card = box->live.ballot.count}
                     : sketch_of(map, box->live.ballot.count);
}

/* The cards are the round that is next anyway, any that typed votes favour, those that follow, and
 * last the one that has just been played. */
static void deal(ballot_box *box, const rounds *rounds) {
    int count = rounds->rotation.entries.count;
    box->live.ballot = (ballot){0};
    add_card(box, rounds, rounds->next);
    add_card(box, rounds, votes_winner(box->votes));
    for (int i = 1; i < count && box->live.ballot.count < BALLOT_CARDS_MAX - (rounds->current >= 0);
         i++) {
        int entry = (rounds->next + i) % count;
        if (rounds->current < 0 || !are_alike(rounds, entry, rounds->current))
            add_card(box, rounds, entry);
    }
    add_card(box, rounds, rounds->current);
    box->live.ballot.count *= box->live.ballot.count > 1;
    box->rotation_number = rounds->rotation_number;
    box->live.deal++;
}

static void set_clock(rounds *rounds, int32_t ticks) {
    if (ticks != rounds_world(rounds)->phase_ticks)
        rounds_change_world(rounds, &(world_change){CHANGE_RESULTS_TIME, .what = ticks});
}

static bool has_hosts_time(const rounds *rounds) {
    const world *world = rounds_world(rounds);
    const rule_overrides *given = rounds->config->rules;
    return given[CONFIG_ANY_MODE].given[RULE_NUMBER(results_time)] ||
           given[mode_id_of(world->mode)].given[RULE_NUMBER(results_time)] ||
           world->rules.results_time != mode_rules(world->mode).results_time;
}

static int32_t delay_of_voters(const sessions *sessions) {
    for (int i = 0; i < sessions->all.count && sessions->rounds->delayed; i++)
        if (session_is_person_playing(sessions->all.items[i]) && sessions->all.items[i]->sidelined)
            return delayed_match_delay(sessions->rounds->delayed);
    return 0;
}

/* The clock is touched only for people, and never in lockstep, where a match must repeat. */
static void time_results(ballot_box *box, const sessions *sessions) {
    rounds *rounds = sessions->rounds;
    const world *world = rounds_world(rounds);
    const ballot *ballot = &box->live.ballot;
    int32_t shown = world->tick - box->first_tick, usual = world->rules.results_time;
    if (sessions->take_turns || (ballot->voters == 0 && !box->is_lengthened))
        return;
    if (!box->is_lengthened) {
        box->is_lengthened = true;
        int32_t whole = has_hosts_time(rounds) ? usual : int_max(usual, VOTING_TICKS);
        set_clock(rounds, int_max(world->phase_ticks, whole + delay_of_voters(sessions) - shown));
    }
    if (ballot->voted < ballot->voters)
        return;
    int32_t least = ballot->voters == 0 ? usual : READING_TICKS + delay_of_voters(sessions);
    set_clock(rounds, int_min(world->phase_ticks, int_max(least - shown, CLOSING_TICKS)));
}

static void count_votes(ballot_box *box, const sessions *sessions) {
    const rounds *rounds = sessions->rounds;
    ballot *ballot = &box->live.ballot;
    vote_tally tally = votes_tally(box->votes);
    ballot->voters = tally.everyone;
    ballot->voted = 0;
    for (int i = 0; i < ballot->count; i++)
        ballot->cards[i].votes = 0;
    for (int entry = 0; entry < rounds->rotation.entries.count; entry++) {
        int32_t heads = tally.entries[entry], card = heads ? card_of(box, rounds, entry) : 0;
        ballot->voted += heads;
        if (card)
            ballot->cards[card - 1].votes += heads;
    }
    ballot->leader = card_of(box, rounds, votes_winner(box->votes));
    time_results(box, sessions);
    ballot->seconds_left =
        int_min((rounds_world(rounds)->phase_ticks + TICK_HZ - 1) / TICK_HZ, POLL_SECONDS_MAX);
}

static void send_cards(const ballot_box *box, const ballot_cards *cards, session *reader) {
    const rounds *rounds = box->votes->chat->sessions->rounds;
    for (int i = 0; i < cards->ballot.count && reader->social.told.deal != cards->deal; i++)
        session_send_social(reader, &(social_message){SOCIAL_SKETCH, .sketch = cards->sketches[i]});
    reader->social.told.deal = cards->deal;
    social_message news = {SOCIAL_BALLOT, .ballot = cards->ballot};
    news.ballot.may_vote = session_is_person_playing(reader);
    news.ballot.chosen = news.ballot.may_vote ? card_of(box, rounds, reader->vote - 1) : 0;
    session_send_social(reader, &news);
    reader->social.told.ballot = cards->version;
}

static int count_period(const sessions *sessions) {
    return sessions->all.count > FEW_READERS ? TICK_HZ : COUNT_TICKS;
}

/* Returns the cards as they were at the tick that spectators are shown, or NULL. */
static const ballot_cards *watched_cards(ballot_box *box, const rounds *rounds) {
    if (!rounds->delayed)
        return &box->live;
    int32_t tick = delayed_match_tick(rounds->delayed);
    while (box->late.count > 1 && box->late.items[1].tick <= tick)
        memmove(box->late.items, box->late.items + 1,
                sizeof(late_cards) * (size_t)--box->late.count);
    return box->late.count > 0 && box->late.items[0].tick <= tick ? &box->late.items[0].cards
                                                                  : NULL;
}

/* A player who is out also watches late, but is sent the live cards, since it has a vote. */
static void send_ballots(ballot_box *box, const sessions *sessions) {
    const ballot_cards *watched = watched_cards(box, sessions->rounds);
    int period = count_period(sessions);
    for (int i = rounds_world(sessions->rounds)->tick % period; i < sessions->all.count;
         i += period) {
        session *reader = sessions->all.items[i];
        const ballot_cards *cards = reader->spectator ? watched : &box->live;
        if (cards && reader->social.told.ballot != cards->version &&
            sessions_shows_results(sessions, reader, cards->began))
            send_cards(box, cards, reader);
    }
}

static void update_cards(ballot_box *box) {
    const sessions *sessions = box->votes->chat->sessions;
    rounds *rounds = sessions->rounds;
    const world *world = rounds_world(rounds);
    bool has_offers = offers_update(&box->offers, rounds);
    if (!has_offers && rounds->players > 0 && world->match.phase == PHASE_RESULTS)
        set_clock(rounds, int_max(world->phase_ticks, COUNT_TICKS));
    if (world->match.phase != PHASE_RESULTS || !has_offers)
        return;
    const ballot before = box->live.ballot;
    bool is_new = box->live.began != rounds->match->began;
    if (is_new) {
        box->live.began = rounds->match->began;
        box->first_tick = world->tick - (world->rules.results_time - world->phase_ticks);
        box->is_lengthened = false;
    }
    bool deals = is_new || box->rotation_number != rounds->rotation_number;
    if (deals)
        deal(box, rounds);
    if (!sessions->config->voting || rounds_is_last(rounds, rounds->match))
        box->live.ballot = (ballot){0};
    if (box->live.ballot.count > 0 && (deals || world->tick % count_period(sessions) == 0))
        count_votes(box, sessions);
    if ((is_new && box->live.ballot.count > 0) ||
        memcmp(&before, &box->live.ballot, sizeof before) != 0) {
        box->live.version++;
        if (rounds->delayed)
            LIST_PUSH(box->late, (late_cards){world->tick, box->live});
    }
}

void ballot_box_update(ballot_box *box) {
    const sessions *sessions = box->votes->chat->sessions;
    update_cards(box);
    /* Outside the results, a crowd's ticks are spared the look at every session. */
    if (box->live.version > 0 &&
        (rounds_world(sessions->rounds)->match.phase == PHASE_RESULTS ||
         rounds_match_for(sessions->rounds, true)->world->match.phase == PHASE_RESULTS))
        send_ballots(box, sessions);
}
