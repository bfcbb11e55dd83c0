/* A client's recording of a match: what the server told it, and nothing that it predicted. */
#ifndef CLIENT_REPLAY_CLIENT_RECORDER_H
#define CLIENT_REPLAY_CLIENT_RECORDER_H

#include "client/link/net_client.h"
#include "common/replay/writer.h"

/* Recording begins when it is given a writer, and ends when the caller closes that. */
typedef struct client_recorder {
    replay_writer *writer;
    int matches;  /* The client's count of matches, as of the last frame. */
    int32_t tick; /* The snapshot that was last recorded. */
} client_recorder;

/* Call it after every net_client_update. Without a writer it does nothing. */
void client_recorder_update(client_recorder *self, const net_client *client);

#endif
