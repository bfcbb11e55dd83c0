#include "server/core/votes.h"

#include "common/base/text.h"

enum {
    LEAST_PLAY_TICKS = 5 * TICK_HZ,
    LEAST_CHOSEN_PLAY_TICKS = 180 * TICK_HZ, /* Otherwise votes could keep everyone loading. */
};

vote_tally votes_tally(const votes *votes) {
    const sessions *sessions = votes->chat->sessions;
    vote_tally tally = {0};
    for (int i = 0; i < sessions->all.count; i++) {
        const session *voter = sessions->all.items[i];
        if (!session_is_person_playing(voter))
            continue;
        tally.everyone++;
        if (voter->vote)
            tally.entries[voter->vote - 1]++;
    }
    return tally;
}

static int leader(const vote_tally *tally, const rounds *rounds) {
    int winner = rounds->next;
    for (int entry = 0; entry < rounds->rotation.entries.count; entry++)
        if (tally->entries[entry] > tally->entries[winner])
            winner = entry;
    return winner;
}

int votes_winner(const votes *votes) {
    vote_tally tally = votes_tally(votes);
    return leader(&tally, votes->chat->sessions->rounds);
}

static int32_t ticks_until_votes_count(const votes *votes) {
    const match *match = votes->chat->sessions->rounds->match;
    int32_t least =
        match->began == votes->chosen_match ? LEAST_CHOSEN_PLAY_TICKS : LEAST_PLAY_TICKS;
    return match->began + least - match->world->tick;
}

/* Where results are kept or counted, cutting a round short would be a way not to lose it. */
static bool must_play_out(const rounds *rounds) {
    return rounds->results.sink.take || rounds->config->rounds != CONFIG_AUTOMATIC;
}

void votes_apply_majority(votes *votes) {
    rounds *rounds = votes->chat->sessions->rounds;
    if (must_play_out(rounds) || ticks_until_votes_count(votes) > 0)
        return;
    vote_tally tally = votes_tally(votes);
    int winner = leader(&tally, rounds);
    if (2 * tally.entries[winner] <= tally.everyone)
        return;
    rounds_begin(rounds, winner);
    if (tally.everyone > 1) /* One who is alone disturbs nobody. */
        votes->chosen_match = rounds->match->began;
}

void votes_clear(votes *votes) {
    const sessions *sessions = votes->chat->sessions;
    for (int i = 0; i < sessions->all.count; i++)
        sessions->all.items[i]->vote = 0;
}

/* The vote counts whether or not there is room to tell everyone of it. */
bool votes_cast(votes *votes, session *voter, int entry) {
    static const rate announcements = {.a_second = 1, .burst = 10};
    const sessions *sessions = votes->chat->sessions;
    if (!session_is_person_playing(voter))
        return false;
    bool is_news = voter->vote != entry + 1 && !voter->muted;
    voter->vote = entry + 1;

    vote_tally tally = votes_tally(votes);
    char news[2 * CHAT_SIZE];
    text_format(news, sizeof news, "%s votes for %s: %d of the %d that would start it %s.",
                voter->name.text, sessions->rounds->rotation.entries.items[entry].name,
                tally.entries[entry], tally.everyone / 2 + 1,
                must_play_out(sessions->rounds) ? "after this round"
                : ticks_until_votes_count(votes) > LEAST_PLAY_TICKS
                    ? "once this round is 3 minutes old"
                    : "now");
    if (is_news && rate_limit_allows(&votes->announcements, announcements, sessions->clock.play))
        chat_announce(votes->chat, "%s", news);
    else
        session_tell(voter, "%s", news);
    return true;
}
