/* A client's recording of a match: what the server told it, and nothing that it predicted. */
#ifndef CLIENT_REPLAY_CLIENT_RECORDER_H
#define CLIENT_REPLAY_CLIENT_RECORDER_H

#include "client/link/net_client.h"
#include "common/replay/writer.h"

/* Set `out` to begin, and close it to end. */
typedef struct client_recorder {
    replay_writer *out;
    int matches;  /* The client's count, */
    int32_t tick; /* and the snapshot, that were last recorded. */
} client_recorder;

/* After every net_client_update. */
void client_recorder_update(client_recorder *self, const net_client *client);

#endif
