/* Who is let in: connections, passwords, places, and coming back. A connection holds no place until
 * it is ready to play. */
#ifndef SERVER_CORE_ADMISSION_H
#define SERVER_CORE_ADMISSION_H

#include "server/core/server.h"

void admission_connect(server *host, int peer, uint32_t greeting);
void admission_hello(server *host, session *visitor, const message_hello *hello);
void admission_ready(server *host, session *visitor);

/* The client is answered when its turn comes. */
void admission_offer_password(server *host, session *visitor, password_kind kind, const char *text);
/* Ends every login that was made with the administrators' password. */
void admission_revoke_logins(server *host);

/* Each tick: judges passwords, follows the file of bans, and hangs up on those who were refused. */
void admission_attend(server *host);

/* Takes in the bans of other servers. They are enforced within a second. */
void admission_refresh_bans(server *host);
/* After a failure, which is logged, it tries again by itself. */
bool admission_save_bans(server *host);
/* Sends away all who are at a banned address, but for administrators. */
void admission_enforce_bans(server *host);
void admission_kick(server *host, session *visitor);

/* Frees a client whose connection has ended. */
void admission_forget(server *host, session *visitor, disconnect_reason reason);
/* Ends the connection first, and says why. */
void admission_send_away(server *host, session *visitor, disconnect_reason reason);
/* Call when a peer's connection has ended, whether or not it has a client. */
void admission_note_closed(server *host, int peer);

#endif
