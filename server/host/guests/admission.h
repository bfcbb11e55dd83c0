/* Who is let in: connections, passwords, places, and coming back. A connection holds no place until
 * it is ready to play. */
#ifndef SERVER_HOST_GUESTS_ADMISSION_H
#define SERVER_HOST_GUESTS_ADMISSION_H

#include "server/host/server.h"

void admission_connect(server *host, int peer, uint32_t greeting);
void admission_hello(server *host, guest *visitor, const message_hello *hello);
void admission_ready(server *host, guest *visitor);

/* Compares in constant time, unless the guest's address has guessed wrong too often. */
typedef enum guess { GUESS_RIGHT, GUESS_WRONG, GUESS_REFUSED } guess;
guess admission_try_password(server *host, const guest *visitor, const char *password,
                             const char *offered);

/* Sends away all who are at a banned address, but for administrators. */
void admission_enforce_bans(server *host);

/* Frees a guest whose connection has ended. */
void admission_forget(server *host, guest *visitor, farewell reason);
/* Ends the connection first, and says why. */
void admission_send_away(server *host, guest *visitor, farewell reason);

#endif
