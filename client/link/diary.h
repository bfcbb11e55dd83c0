/* A client's recording of a match: what the server told it, and nothing that it predicted. */
#ifndef CLIENT_LINK_DIARY_H
#define CLIENT_LINK_DIARY_H

#include "client/link/net_client.h"
#include "common/replay/writer.h"

/* Set `out` to begin, and close it to end. */
typedef struct diary {
    replay_writer *out;
    int matches;  /* The client's count, */
    int32_t tick; /* and the snapshot, that were last recorded. */
} diary;

/* After every net_client_update. */
void diary_update(diary *self, const net_client *client);

#endif
