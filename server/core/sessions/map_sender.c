#include "server/core/sessions/map_sender.h"

#include <math.h>

#include "server/core/server.h"

enum {
    BYTES_A_SECOND = 8 << 20, /* To everyone together. */
    LEAST_COST = 2048,        /* Of sending even a tiny map, in bytes. */
    AHEAD = 4 * MAP_CHUNK_SIZE,
};

bool map_sender_take_order(server *host, session *visitor, int32_t held) {
    int32_t size = (int32_t)server_match_for(host, visitor)->place->packed.size;
    visitor->deadline = host->now + LOADING_SECONDS;
    if (held >= size)
        return held == size;
    if (held % MAP_CHUNK_SIZE != 0 || held + AHEAD <= visitor->ordered)
        return false;
    visitor->ordered = held + AHEAD;
    visitor->fetched = int_max(visitor->fetched, held);
    return true;
}

/* Returns how much it sent. */
static int32_t send_part(session *visitor, const match *play) {
    bytes packed = play->place->packed;
    int32_t offset = visitor->fetched, left = (int32_t)packed.size - offset;
    if (visitor->stage != SESSION_LOADING || offset >= visitor->ordered || left == 0)
        return 0;
    int32_t size = int_min(left, MAP_CHUNK_SIZE);
    visitor->fetched += size;
    message_send(visitor->net, visitor->peer,
                 &(message){MESSAGE_CHUNK, .progress = {play->first_tick, offset},
                            .chunk = packed.data + offset, .chunk_size = (size_t)size});
    return size;
}

void map_sender_deliver(server *host) {
    map_sender *self = &host->maps;
    self->busy_until = fmax(self->busy_until, host->now - 1.0 / TICK_HZ);
    for (int passed = 0; passed < host->sessions.count && self->busy_until < host->now; passed++) {
        self->turn = (self->turn + 1) % host->sessions.count;
        session *next = host->sessions.items[self->turn];
        int32_t size = send_part(next, server_match_for(host, next));
        if (size > 0) {
            self->busy_until += (double)int_max(size, LEAST_COST) / BYTES_A_SECOND;
            passed = -1;
        }
    }
}
