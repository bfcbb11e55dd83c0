/* Who is let in and who is sent away: versions, bans, kicks, passwords and places. */
#ifndef SERVER_CORE_ADMISSION_ADMISSION_H
#define SERVER_CORE_ADMISSION_ADMISSION_H

#include "server/core/admission/bans.h"
#include "server/core/admission/passwords.h"
#include "server/core/pacing/pacing.h"

/* A connection that has been told why it is refused, and is expected to hang up. */
typedef struct pending_refusal {
    int peer;
    disconnect_reason reason;
    double deadline;
} pending_refusal;

/* Set the first six members, and leave the rest zero. */
typedef struct admission {
    sessions *sessions;
    pacing *pacing;
    pause_state *pause;
    ban_list bans;
    const char
        *host_token;       /* The program that started the server is known by it. It may be NULL. */
    int64_t (*date)(void); /* Seconds since 1970. If it is NULL, the ticks' own time stands in. */

    password_queue passwords;
    LIST(pending_refusal) refusals;
    uint64_t enforced_bans; /* The stamp that the file of bans had when they were last enforced. */
    double next_ban_look, next_ban_retry;
} admission;

/* Tells every client that the server is shutting down, and saves any bans that are not saved. */
void admission_close(admission *admission);

/* A connection goes through these three in turn. */
void admission_connect(admission *admission, int peer, uint32_t greeting);
void admission_hello(admission *admission, session *session, const message_hello *hello);
void admission_ready(admission *admission, session *session);
/* The peer's connection has ended, whether or not it had a session. */
void admission_disconnected(admission *admission, int peer, disconnect_reason reason);

/* These two free the session. A kick takes any other that has its address and asked for its name.
 */
void admission_drop(admission *admission, session *session, disconnect_reason reason);
void admission_kick(admission *admission, session *session);

/* The client is answered when its turn comes. */
void admission_offer_password(admission *admission, session *session, password_kind kind,
                              const char *text);
/* Ends every login that was made with the administrators' password. */
void admission_revoke_logins(admission *admission);

int64_t admission_date(const admission *admission);
/* Takes in the bans of other servers. They are enforced within a second. */
void admission_refresh_bans(admission *admission);
/* Whether changes to the bans are on their way to the disk. After a failure, which is logged, this
 * is false, though it goes on trying. */
static inline bool admission_is_saving_bans(const admission *admission) {
    return admission->bans.unsaved.count > 0 && admission->next_ban_retry == 0;
}
/* Sends away all who are at a banned address, but for administrators. */
void admission_enforce_bans(admission *admission);

/* Call on each tick. It checks passwords, saves and follows the file of bans, and drops those who
 * are overdue. */
void admission_update(admission *admission);

#endif
