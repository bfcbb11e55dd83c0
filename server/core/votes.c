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

static bool may_vote(const session *session) {
    return session->seated && !session->spectator && !session->bot;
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

static poll_result count_votes(const server *server) {
    LIST(const session *) voters = {0};
    for (int i = 0; i < server->sessions.count; i++)
        if (may_vote(server->sessions.items[i]))
            LIST_PUSH(voters, server->sessions.items[i]);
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

int votes_winner(const server *server, int otherwise) {
    poll_result result = count_votes(server);
    return leader(&result, otherwise);
}

static int32_t ticks_until_votes_count(const server *server) {
    return server->match->began +
           (server->chosen_by_vote ? LEAST_CHOSEN_PLAY_TICKS : LEAST_PLAY_TICKS) -
           server->match->world->tick;
}

void votes_attend(server *server) {
    if (server->paused || ticks_until_votes_count(server) > 0)
        return;
    poll_result result = count_votes(server);
    tally best = result.rounds[leader(&result, server->next_round)];
    if (2 * best.heads <= result.everyone.heads ||
        !exceeds(2 * best.shares, result.everyone.shares))
        return;
    rounds_begin_next(server);
    server->chosen_by_vote = result.everyone.heads > 1; /* One who is alone disturbs nobody. */
}

void votes_clear(server *server) {
    for (int i = 0; i < server->sessions.count; i++)
        server->sessions.items[i]->vote = 0;
}

static void list_rounds(const request *request) {
    const server *server = request->server;
    poll_result result = count_votes(server);
    for (int i = 0; i < server->rotation.entries.count; i++) {
        const rotation_entry *entry = &server->rotation.entries.items[i];
        request_list(request, i, "/vote %s:%s (%d so far)", entry->name,
                     mode_names[rotation_entry_mode(entry, &server->config)],
                     result.rounds[i].heads);
    }
}

/* The vote counts whether or not there is room to tell everyone of it. */
static void report_vote(const request *request, int round, bool is_news) {
    static const rate announcements = {.a_second = 1, .burst = 10};
    server *server = request->server;
    poll_result result = count_votes(server);
    char news[2 * CHAT_SIZE];
    snprintf(news, sizeof news, "%s votes for %s: %d of the %d that would start it %s.",
             request->caller->name.text, server->rotation.entries.items[round].name,
             result.rounds[round].heads, result.everyone.heads / 2 + 1,
             ticks_until_votes_count(server) > LEAST_PLAY_TICKS ? "once this round is 3 minutes old"
                                                                : "now");
    if (is_news && !request->caller->muted &&
        rate_limit_allows(&server->vote_news, announcements, server_play_time(server)))
        chat_announce(server, "%s", news);
    else
        request_reply(request, "%s", news);
}

bool command_vote(const request *request, problem *why) {
    server *server = request->server;
    session *voter = request->caller;
    if (!server->config.voting || server->rotation.entries.count < 2)
        return FAIL(why, "this server has no maps to vote on");
    if (!*request->arguments) {
        list_rounds(request);
        return true;
    }
    int round = rotation_find(&server->rotation, &server->config, request->arguments);
    if (round < 0)
        return FAIL(why, "'%.40s' is not in the rotation; /vote lists what is", request->arguments);
    if (!may_vote(voter))
        return FAIL(why, "only people who are playing can vote");

    bool is_news = voter->vote != round + 1;
    voter->vote = round + 1;
    report_vote(request, round, is_news);
    votes_attend(server);
    return true;
}
