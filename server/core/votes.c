#include "server/core/votes.h"

#include <stdio.h>

#include "server/core/chat.h"
#include "server/core/rounds/rounds.h"

enum {
    LEAST_PLAY_TICKS = 5 * TICK_HZ,
    LEAST_CHOSEN_PLAY_TICKS = 180 * TICK_HZ, /* So that votes cannot keep everyone loading. */
};

/* Each address has one share, which the voters at it divide. One person with several connections
 * then outweighs nobody, and a room behind one router still has its own majority. */
typedef struct tally {
    int heads;
    double shares;
} tally;

typedef struct poll_result {
    tally rounds[ROTATION_ROUNDS_MAX], everyone;
} poll_result;

static bool may_vote(const session *visitor) {
    return visitor->seated && !visitor->spectator && !visitor->bot;
}

static int by_address(const void *a, const void *b) {
    uint32_t first = (*(const session *const *)a)->address,
             second = (*(const session *const *)b)->address;
    return (first > second) - (first < second);
}

static void count_address(poll_result *result, const session *const *voters, int count) {
    result->everyone.heads += count;
    result->everyone.shares++;
    for (int i = 0; i < count; i++) {
        if (!voters[i]->vote)
            continue;
        result->rounds[voters[i]->vote - 1].heads++;
        result->rounds[voters[i]->vote - 1].shares += 1.0 / count;
    }
}

static poll_result count_votes(const server *host) {
    LIST(const session *) voters = {0};
    for (int i = 0; i < host->sessions.count; i++)
        if (may_vote(host->sessions.items[i]))
            LIST_PUSH(voters, host->sessions.items[i]);
    if (voters.count > 1)
        qsort(voters.items, (size_t)voters.count, sizeof(const session *), by_address);
    poll_result result = {0};
    for (int first = 0, end = 0; first < voters.count; first = end) {
        while (end < voters.count && voters.items[end]->address == voters.items[first]->address)
            end++;
        count_address(&result, &voters.items[first], end - first);
    }
    free(voters.items);
    return result;
}

/* Shares are sums of fractions, so two that should be equal may differ by a rounding error. */
static bool exceeds(double shares, double other) {
    return shares > other + 1e-6;
}

static int leader(const poll_result *result, int otherwise) {
    int winner = otherwise;
    for (int round = 0; round < ROTATION_ROUNDS_MAX; round++)
        if (exceeds(result->rounds[round].shares, result->rounds[winner].shares))
            winner = round;
    return winner;
}

int votes_winner(const server *host, int otherwise) {
    poll_result result = count_votes(host);
    return leader(&result, otherwise);
}

static int32_t ticks_until_votes_count(const server *host) {
    return host->play->began + (host->chosen_by_vote ? LEAST_CHOSEN_PLAY_TICKS : LEAST_PLAY_TICKS) -
           host->play->game->tick;
}

void votes_attend(server *host) {
    if (host->paused || ticks_until_votes_count(host) > 0)
        return;
    poll_result result = count_votes(host);
    tally best = result.rounds[leader(&result, host->next_round)];
    if (2 * best.heads <= result.everyone.heads ||
        !exceeds(2 * best.shares, result.everyone.shares))
        return;
    rounds_begin_next(host);
    host->chosen_by_vote = result.everyone.heads > 1; /* One who is alone disturbs nobody. */
}

void votes_clear(server *host) {
    for (int i = 0; i < host->sessions.count; i++)
        host->sessions.items[i]->vote = 0;
}

static void list_rounds(const request *asked) {
    const server *host = asked->host;
    poll_result result = count_votes(host);
    for (int i = 0; i < host->rounds.entries.count; i++) {
        const rotation_entry *round = &host->rounds.entries.items[i];
        request_list(asked, i, "/vote %s:%s (%d so far)", round->name,
                     modes[rotation_entry_mode(round, &host->config)].name, result.rounds[i].heads);
    }
}

/* The vote counts whether or not there is room to tell everyone of it. */
static void report_vote(const request *asked, int round, bool is_news) {
    static const rate announcements = {.a_second = 1, .burst = 10};
    server *host = asked->host;
    poll_result result = count_votes(host);
    char news[2 * CHAT_SIZE];
    snprintf(news, sizeof news, "%s votes for %s: %d of the %d that would start it %s.",
             asked->caller->name.text, host->rounds.entries.items[round].name,
             result.rounds[round].heads, result.everyone.heads / 2 + 1,
             ticks_until_votes_count(host) > LEAST_PLAY_TICKS ? "once this round is 3 minutes old"
                                                              : "now");
    if (is_news && !asked->caller->muted &&
        rate_limit_allows(&host->vote_news, announcements, server_play_time(host)))
        chat_announce(host, "%s", news);
    else
        request_reply(asked, "%s", news);
}

bool command_vote(const request *asked, problem *why) {
    server *host = asked->host;
    session *voter = asked->caller;
    if (!host->config.voting || host->rounds.entries.count < 2)
        return FAIL(why, "this server has no maps to vote on");
    if (!*asked->arguments) {
        list_rounds(asked);
        return true;
    }
    int round = rotation_find(&host->rounds, &host->config, asked->arguments);
    if (round < 0)
        return FAIL(why, "'%.40s' is not in the rotation; /vote lists what is", asked->arguments);
    if (!may_vote(voter))
        return FAIL(why, "only people who are playing can vote");

    bool is_news = voter->vote != round + 1;
    voter->vote = round + 1;
    report_vote(asked, round, is_news);
    votes_attend(host);
    return true;
}
