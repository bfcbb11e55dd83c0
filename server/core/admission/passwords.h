/* Passwords that wait their turn to be checked. Guesses must be slow, and yet one who guesses must
 * not shut out the others behind the same router, so a password that comes too soon is held and not
 * refused. Nothing is learned from it until its turn. */
#ifndef SERVER_CORE_ADMISSION_PASSWORDS_H
#define SERVER_CORE_ADMISSION_PASSWORDS_H

#include "common/net/message.h"
#include "server/core/sessions/address_limits.h"

struct session;

typedef enum password_verdict { PASSWORD_RIGHT, PASSWORD_WRONG, PASSWORD_EXPIRED } password_verdict;

typedef struct password_attempt {
    struct session *owner;
    uint32_t address;
    uint64_t guesser; /* The look of its name. */
    password_kind kind;
    double made_at;
    char text[CHAT_SIZE];
} password_attempt;

/* The oldest comes first. All zero is empty. */
typedef LIST(password_attempt) password_queue;

/* It takes the place of any other that its owner has waiting. */
void passwords_offer(password_queue *queue, const password_attempt *attempt);
void passwords_withdraw(password_queue *queue, const struct session *owner);

/* Takes out the next attempt that can be judged now against `secrets`, if there is one. */
bool passwords_judge_next(password_queue *queue, addresses *addresses,
                          const char *const secrets[PASSWORD_KIND_COUNT], double now,
                          password_attempt *judged, password_verdict *verdict);

/* Compares in constant time. An empty offer matches nothing, and `secret` may be NULL. */
bool passwords_match(const char *secret, const char *offered);

#endif
