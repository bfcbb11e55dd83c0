#include "server/host/admin/votes.h"

#include <stdio.h>

#include "server/host/guests/chat.h"
#include "server/host/rounds.h"

enum { ANY_OR_NONE = -1 };

static int count_voters(const server *host, int round) {
    int count = 0;
    for (int i = 0; i < host->guests.count; i++) {
        const guest *each = host->guests.items[i];
        count += each->seated && !each->spectator && !each->bot &&
                 (round == ANY_OR_NONE || each->vote == round + 1);
    }
    return count;
}

int votes_winner(const server *host, int otherwise) {
    int winner = otherwise, most = count_voters(host, otherwise);
    for (int round = 0; round < host->rounds.fixtures.count; round++) {
        int votes = count_voters(host, round);
        if (votes > most) {
            most = votes;
            winner = round;
        }
    }
    return winner;
}

static int votes_needed(const server *host) {
    return count_voters(host, ANY_OR_NONE) / 2 + 1;
}

bool votes_are_carried(const server *host) {
    enum { LEAST_PLAY = 5 * TICK_HZ }; /* So that votes cannot keep everyone loading. */
    return !host->paused && host->play->game->tick - host->play->began >= LEAST_PLAY &&
           count_voters(host, votes_winner(host, host->next_round)) >= votes_needed(host);
}

void votes_clear(server *host) {
    for (int i = 0; i < host->guests.count; i++)
        host->guests.items[i]->vote = 0;
}

static void list_rounds(const request *asked) {
    const server *host = asked->host;
    for (int i = 0; i < host->rounds.fixtures.count; i++) {
        const fixture *round = &host->rounds.fixtures.items[i];
        request_list(asked, i, "/vote %s:%s (%d so far)", round->name,
                     modes[fixture_mode(round, &host->config)].name, count_voters(host, i));
    }
}

bool command_vote(const request *asked, problem *why) {
    server *host = asked->host;
    guest *voter = asked->caller;
    if (!host->config.voting || host->rounds.fixtures.count < 2)
        return FAIL(why, "this server has no maps to vote on");
    if (!*asked->arguments) {
        list_rounds(asked);
        return true;
    }
    int round = playlist_find(&host->rounds, &host->config, asked->arguments);
    if (round < 0)
        return FAIL(why, "'%.40s' is not in the rotation; /vote lists what is", asked->arguments);
    if (voter->spectator || voter->bot)
        return FAIL(why, "only people who are playing can vote");

    voter->vote = round + 1;
    char news[2 * CHAT_SIZE];
    snprintf(news, sizeof news, "%s votes for %s: %d of the %d that would start it now.",
             voter->name, host->rounds.fixtures.items[round].name, count_voters(host, round),
             votes_needed(host));
    if (voter->muted)
        request_reply(asked, "%s", news);
    else
        chat_announce(host, "%s", news);
    if (votes_are_carried(host))
        rounds_begin_next(host);
    return true;
}
