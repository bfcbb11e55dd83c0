#include "server/core/admission/passwords.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { PATIENCE_SECONDS = 12 }; /* A client waits 15 s for its welcome. */

static void remove_at(password_queue *queue, int index) {
    memmove(&queue->items[index], &queue->items[index + 1],
            (size_t)(--queue->count - index) * sizeof *queue->items);
}

void passwords_withdraw(password_queue *queue, const struct session *owner) {
    for (int i = queue->count - 1; i >= 0; i--)
        if (queue->items[i].owner == owner)
            remove_at(queue, i);
}

void passwords_offer(password_queue *queue, const password_attempt *attempt) {
    passwords_withdraw(queue, attempt->owner);
    LIST_PUSH(*queue, *attempt);
}

bool passwords_match(const char *secret, const char *offered) {
    char padded[2][CHAT_SIZE] = {"", ""};
    snprintf(padded[0], CHAT_SIZE, "%s", secret ? secret : "");
    snprintf(padded[1], CHAT_SIZE, "%s", offered);
    return *offered && sodium_memcmp(padded[0], padded[1], CHAT_SIZE) == 0;
}

/* The secret is part of it, because a wrong guess may become right when the password is changed. */
static uint64_t hash_guess(const char *secret, const char *offered) {
    uint64_t hash = 0;
    for (const char *const *text = (const char *const[]){secret, offered, NULL}; *text; text++)
        for (size_t i = 0, length = strlen(*text); i <= length; i++)
            hash = rng_mix(hash + (uint8_t)(*text)[i]) + 1;
    return hash;
}

/* To repeat a wrong password is no new guess, so a room full of stale ones costs only one turn. */
static password_verdict check(const password_attempt *attempt, addresses *addresses,
                              const char *secret, double now) {
    if (passwords_match(secret, attempt->text))
        return PASSWORD_RIGHT;
    guess_history *past = &addresses_find(addresses, attempt->address)->guesses[attempt->kind];
    uint64_t guess = hash_guess(secret, attempt->text);
    if (guess != past->last_guess)
        addresses_guessed_wrong(addresses, attempt->address, attempt->kind, now);
    past->last_guess = guess;
    past->last_guesser = attempt->guesser;
    return PASSWORD_WRONG;
}

/* Whoever made an address's last wrong guess goes after everyone else. */
static int find_next(const password_queue *queue, addresses *addresses, double now) {
    int guesser = -1;
    for (int i = 0; i < queue->count; i++) {
        const password_attempt *each = &queue->items[i];
        if (!addresses_may_guess(addresses, each->address, each->kind, now))
            continue;
        if (each->guesser !=
            addresses_find(addresses, each->address)->guesses[each->kind].last_guesser)
            return i;
        guesser = guesser < 0 ? i : guesser;
    }
    return guesser;
}

bool passwords_judge_next(password_queue *queue, addresses *addresses,
                          const char *const secrets[PASSWORD_KIND_COUNT], double now,
                          password_attempt *judged, password_verdict *verdict) {
    bool expired = queue->count > 0 && now > queue->items[0].made_at + PATIENCE_SECONDS;
    int index = expired ? 0 : find_next(queue, addresses, now);
    if (index < 0)
        return false;
    *judged = queue->items[index];
    remove_at(queue, index);
    *verdict = expired ? PASSWORD_EXPIRED : check(judged, addresses, secrets[judged->kind], now);
    return true;
}
