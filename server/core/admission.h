/* Who is let in: connections, passwords, places, and coming back. A connection holds no place until
 * it is ready to play. */
#ifndef SERVER_CORE_ADMISSION_H
#define SERVER_CORE_ADMISSION_H

#include "server/core/server.h"

void admission_connect(server *server, int peer, uint32_t greeting);
void admission_hello(server *server, session *session, const message_hello *hello);
void admission_ready(server *server, session *session);

/* The client is answered when its turn comes. */
void admission_offer_password(server *server, session *session, password_kind kind,
                              const char *text);
/* Ends every login that was made with the administrators' password. */
void admission_revoke_logins(server *server);

/* Each tick: judges passwords, follows the file of bans, and hangs up on those who were refused. */
void admission_attend(server *server);

/* Takes in the bans of other servers. They are enforced within a second. */
void admission_refresh_bans(server *server);
/* After a failure, which is logged, it tries again by itself. */
bool admission_save_bans(server *server);
/* Sends away all who are at a banned address, but for administrators. */
void admission_enforce_bans(server *server);
void admission_kick(server *server, session *session);

/* Frees a client whose connection has ended. */
void admission_forget(server *server, session *session, disconnect_reason reason);
/* Ends the connection first, and says why. */
void admission_send_away(server *server, session *session, disconnect_reason reason);
/* Call when a peer's connection has ended, whether or not it has a client. */
void admission_note_closed(server *server, int peer);

#endif
