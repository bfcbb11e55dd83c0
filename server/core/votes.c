#include "server/core/votes.h"

#include "common/base/text.h"

enum {
    LEAST_PLAY_TICKS = 5 * TICK_HZ,
    LEAST_CHOSEN_PLAY_TICKS = 180 * TICK_HZ, /* Otherwise votes could keep everyone loading. */
};

static int by_address(const void *a, const void *b) {
    uint32_t first = (*(const session *const *)a)->address,
             second = (*(const session *const *)b)->address;
    return (first > second) - (first < second);
}

static void count_address(vote_tally *tally, const session *const *voters, int count) {
    tally->everyone.heads += count;
    tally->everyone.shares++;
    for (int i = 0; i < count; i++) {
        if (!voters[i]->vote)
            continue;
        tally->entries[voters[i]->vote - 1].heads++;
        tally->entries[voters[i]->vote - 1].shares += 1.0 / count;
    }
}

vote_tally votes_tally(const votes *votes) {
    const sessions *sessions = votes->chat->sessions;
    LIST(const session *) voters = {0};
    for (int i = 0; i < sessions->all.count; i++)
        if (session_is_person_playing(sessions->all.items[i]))
            LIST_PUSH(voters, sessions->all.items[i]);
    if (voters.count > 1)
        qsort(voters.items, (size_t)voters.count, sizeof(const session *), by_address);
    vote_tally tally = {0};
    for (int first = 0, end = 0; first < voters.count; first = end) {
        while (end < voters.count && voters.items[end]->address == voters.items[first]->address)
            end++;
        count_address(&tally, &voters.items[first], end - first);
    }
    free(voters.items);
    return tally;
}

/* Shares are sums of fractions, so two that should be equal may differ by a rounding error. */
static bool exceeds(double shares, double other) {
    return shares > other + 1e-6;
}

static int leader(const vote_tally *tally, const rounds *rounds) {
    int winner = rounds->next;
    for (int entry = 0; entry < rounds->rotation.entries.count; entry++)
        if (exceeds(tally->entries[entry].shares, tally->entries[winner].shares))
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
    if (!exceeds(2 * tally.entries[winner].shares, tally.everyone.shares))
        return;
    rounds_begin(rounds, winner);
    if (tally.everyone.heads > 1) /* One who is alone disturbs nobody. */
        votes->chosen_match = rounds->match->began;
}

void votes_clear(votes *votes) {
    const sessions *sessions = votes->chat->sessions;
    for (int i = 0; i < sessions->all.count; i++)
        sessions->all.items[i]->vote = 0;
}

/* Heads can be counted only where every voter has the same share. */
static void describe_progress(char *text, size_t capacity, const vote_tally *tally, int entry) {
    vote_count all = tally->everyone;
    if (all.shares == 1 || all.shares == all.heads)
        text_append(text, capacity, "%d of the %d that", tally->entries[entry].heads,
                    all.heads / 2 + 1);
    else
        text_append(text, capacity, "%.0f%% of the vote; more than half",
                    100 * tally->entries[entry].shares / all.shares);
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
    text_format(news, sizeof news, "%s votes for %s: ", voter->name.text,
                sessions->rounds->rotation.entries.items[entry].name);
    describe_progress(news, sizeof news, &tally, entry);
    text_append(news, sizeof news, " would start it %s.",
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
