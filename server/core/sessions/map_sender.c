#include "server/core/sessions/map_sender.h"

#include <math.h>

#include "server/core/server.h"

enum {
    BYTES_A_SECOND = 8 << 20, /* To everyone together. */
    LEAST_COST = 2048,        /* Of sending even a tiny map, in bytes. */
    AHEAD = 4 * MAP_CHUNK_SIZE,
};

bool map_sender_take_order(server *server, session *session, int32_t held) {
    int32_t size = (int32_t)server_match_for(server, session)->map->packed.size;
    session->deadline = server->now + LOADING_SECONDS;
    if (held >= size)
        return held == size;
    if (held % MAP_CHUNK_SIZE != 0 || held + AHEAD <= session->ordered)
        return false;
    session->ordered = held + AHEAD;
    session->fetched = int_max(session->fetched, held);
    return true;
}

/* Returns how much it sent. */
static int32_t send_part(session *session, const match *match) {
    bytes packed = match->map->packed;
    int32_t offset = session->fetched, left = (int32_t)packed.size - offset;
    if (session->stage != SESSION_LOADING || offset >= session->ordered || left == 0)
        return 0;
    int32_t size = int_min(left, MAP_CHUNK_SIZE);
    session->fetched += size;
    message_send(session->net, session->peer,
                 &(message){MESSAGE_CHUNK, .progress = {match->first_tick, offset},
                            .chunk = packed.data + offset, .chunk_size = (size_t)size});
    return size;
}

void map_sender_deliver(server *server) {
    map_sender *self = &server->maps;
    self->busy_until = fmax(self->busy_until, server->now - 1.0 / TICK_HZ);
    for (int passed = 0; passed < server->sessions.count && self->busy_until < server->now;
         passed++) {
        self->turn = (self->turn + 1) % server->sessions.count;
        session *next = server->sessions.items[self->turn];
        int32_t size = send_part(next, server_match_for(server, next));
        if (size > 0) {
            self->busy_until += (double)int_max(size, LEAST_COST) / BYTES_A_SECOND;
            passed = -1;
        }
    }
}
