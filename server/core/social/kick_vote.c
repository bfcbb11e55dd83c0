#include "server/core/social/kick_vote.h"

#include "common/net/address.h"

enum {
    POLL_SECONDS = 30,
    REST_SECONDS = 180, /* For so long a caller cannot call again, nor its target be called on. */
    COUNT_TICKS = TICK_HZ / 4,
};

static const kick_call *latest_call(const kick_vote *vote) {
    return &vote->calls[vote->call_count % KICK_CALLS_KEPT];
}

/* One machine has many addresses of its own. */
static uint32_t voice_of(const session *session) {
    return address_is_loopback(session->address) || address_is_local_browser(session->address)
               ? 0
               : session->address;
}

static bool may_vote(const session *session, int64_t target, int64_t last_voter) {
    return session_is_person_playing(session) && session->number != target &&
           session->number <= last_voter;
}

static int32_t answer_of(const session *voter, int32_t poll) {
    return voter->social.kick_poll == poll ? voter->social.kick_answer : KICK_UNANSWERED;
}

typedef struct voice {
    uint32_t address;
    int leaning; /* Its yeses, less its noes. */
} voice;

static int by_address(const void *a, const void *b) {
    uint32_t first = ((const voice *)a)->address, second = ((const voice *)b)->address;
    return (first > second) - (first < second);
}

typedef struct voice_count {
    int all, yes, no;
} voice_count;

static voice_count count_voices(const sessions *sessions, int32_t poll, int64_t target,
                                int64_t last_voter) {
    voice *voices = NEW_ARRAY(voice, sessions->all.count + 1);
    int voters = 0;
    for (int i = 0; i < sessions->all.count; i++) {
        const session *each = sessions->all.items[i];
        int32_t answer = answer_of(each, poll);
        if (may_vote(each, target, last_voter))
            voices[voters++] = (voice){voice_of(each), (answer == KICK_YES) - (answer == KICK_NO)};
    }
    qsort(voices, (size_t)voters, sizeof *voices, by_address);
    voice_count count = {0};
    for (int i = 0, leaning = 0; i < voters; i++) {
        leaning += voices[i].leaning;
        if (i + 1 < voters && voices[i + 1].address == voices[i].address)
            continue;
        count = (voice_count){count.all + 1, count.yes + (leaning > 0), count.no + (leaning < 0)};
        leaning = 0;
    }
    free(voices);
    return count;
}

static bool check_call(const kick_vote *vote, const session *caller, const session *target,
                       problem *why) {
    const sessions *sessions = vote->chat->sessions;
    if (vote->poll.number)
        return FAIL(why, "another vote to kick is under way");
    if (target == caller)
        return FAIL(why, "to go, leave the match from the menu");
    if (target->hosts || target->administers)
        return FAIL(why, "%s runs this server, and cannot be voted out", target->name.text);
    if (caller->muted)
        return FAIL(why, "one who is muted cannot call a vote");
    for (const kick_call *call = vote->calls; call < vote->calls + KICK_CALLS_KEPT; call++)
        if (call->target && sessions->clock.play < call->made_at + REST_SECONDS &&
            (call->caller == voice_of(caller) || call->target == target->number))
            return FAIL(why, "there has just been such a vote; wait a few minutes");
    return count_voices(sessions, 0, target->number, sessions->arrivals).all >= KICK_VOICES_LEAST ||
           FAIL(why,
                "a vote to kick needs %d other players, on different connections; "
                "you can ignore them, or ask the host",
                KICK_VOICES_LEAST);
}

bool kick_vote_call(kick_vote *vote, session *caller, const session *target, problem *why) {
    const sessions *sessions = vote->chat->sessions;
    if (!sessions->config->kick_votes || sessions->take_turns)
        return FAIL(why, "this server has no votes to kick");
    if (!session_is_person_playing(caller))
        return FAIL(why, "only people who are playing can vote");
    if (!vote->poll.number || latest_call(vote)->target != target->number) {
        if (!check_call(vote, caller, target, why))
            return false;
        vote->poll = (kick_poll){.number = ++vote->call_count};
        vote->calls[vote->call_count % KICK_CALLS_KEPT] =
            (kick_call){voice_of(caller), target->number, sessions->clock.play};
        vote->last_voter = sessions->arrivals;
        memcpy(vote->poll.target, target->name.text, NAME_SIZE);
        memcpy(vote->poll.caller, caller->name.text, NAME_SIZE);
        chat_announce(vote->chat, "%s calls a vote to kick %s.", caller->name.text,
                      target->name.text);
    }
    kick_vote_answer(vote, caller, &(kick_poll){vote->poll.number, .answer = KICK_YES});
    return true;
}

void kick_vote_answer(const kick_vote *vote, session *voter, const kick_poll *answer) {
    if (answer->number != vote->poll.number)
        return;
    voter->social.kick_poll = answer->number;
    voter->social.kick_answer = answer->answer;
    voter->social.told.kick_poll = -1;
}

/* Leaving, or coming back under a new number, is no way out. Returns false if the target has become
 * an administrator. */
static bool kick(const kick_vote *vote) {
    sessions *sessions = vote->chat->sessions;
    departure *gone = NULL;
    for (int i = 0; i < sessions->departures.kept.count; i++)
        if (sessions->departures.kept.items[i].number == latest_call(vote)->target)
            gone = &sessions->departures.kept.items[i];
    for (int i = 0; i < sessions->all.count; i++) {
        session *each = sessions->all.items[i];
        if (each->number != latest_call(vote)->target &&
            !(gone && each->address == gone->address && each->name.look == gone->name.look))
            continue;
        bool may_be_kicked = !each->administers;
        if (may_be_kicked)
            admission_kick(vote->admission, each);
        return may_be_kicked;
    }
    if (gone && !gone->administers) {
        gone->kicked = true;
        gone->left_at = sessions->clock.now;
    }
    return gone && gone->kicked;
}

/* What is needed never falls, so that a few cannot win by outstaying the rest. */
static void count_poll(kick_vote *vote) {
    const sessions *sessions = vote->chat->sessions;
    const kick_call *call = latest_call(vote);
    kick_poll *poll = &vote->poll, before = *poll;
    voice_count count = count_voices(sessions, poll->number, call->target, vote->last_voter);
    poll->yes = count.yes;
    poll->needed = int_max(poll->needed, int_max(KICK_VOICES_LEAST, count.all / 2 + 1));
    poll->seconds_left = int_clamp(
        (int32_t)ceil(call->made_at + POLL_SECONDS - sessions->clock.play), 0, POLL_SECONDS);
    bool is_carried = count.yes >= poll->needed;
    if (is_carried || poll->seconds_left == 0 || count.all - count.no < poll->needed) {
        bool is_kicked = is_carried && kick(vote);
        chat_announce(vote->chat, is_kicked ? "%s was voted out." : "%s stays.", poll->target);
        *poll = (kick_poll){0};
    }
    vote->version += memcmp(poll, &before, sizeof before) != 0;
}

void kick_vote_update(kick_vote *vote) {
    const sessions *sessions = vote->chat->sessions;
    if (vote->version == 0 && !vote->poll.number)
        return;
    int32_t tick = rounds_world(sessions->rounds)->tick;
    if (vote->poll.number && (tick % COUNT_TICKS == 0 || !vote->poll.needed))
        count_poll(vote);
    for (int i = tick % COUNT_TICKS; i < sessions->all.count; i += COUNT_TICKS) {
        session *reader = sessions->all.items[i];
        if (reader->social.told.kick_poll == vote->version || !reader->seated || reader->bot)
            continue;
        social_message news = {SOCIAL_KICK_POLL, .kick = vote->poll};
        news.kick.may_vote =
            vote->poll.number && may_vote(reader, latest_call(vote)->target, vote->last_voter);
        news.kick.answer = news.kick.may_vote ? answer_of(reader, vote->poll.number) : 0;
        session_send_social(reader, &news);
        reader->social.told.kick_poll = vote->version;
    }
}
