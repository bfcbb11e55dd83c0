#include "server/core/sessions/map_sender.h"

#include <math.h>

enum {
    BYTES_A_SECOND = 8 << 20, /* This is for everyone together. */
    LEAST_COST = 2048,        /* Even a tiny map counts as this many bytes. */
    WINDOW = 4 * MAP_CHUNK_SIZE,
};

bool map_sender_take_request(const sessions *sessions, session *session, int32_t held) {
    int32_t size = (int32_t)sessions_match_for(sessions, session)->map->packed.size;
    session->deadline = sessions->clock.now + LOADING_SECONDS;
    if (held >= size)
        return held == size;
    if (held % MAP_CHUNK_SIZE != 0 || held + WINDOW <= session->map_allowed)
        return false;
    session->map_allowed = held + WINDOW;
    session->map_sent = int_max(session->map_sent, held);
    return true;
}

/* Returns how much it sent. */
static int32_t send_chunk(session *session, const match *match) {
    bytes packed = match->map->packed;
    int32_t offset = session->map_sent, left = (int32_t)packed.size - offset;
    if (offset >= session->map_allowed || left == 0)
        return 0;
    int32_t size = int_min(left, MAP_CHUNK_SIZE);
    session->map_sent += size;
    message_send(session->net, session->peer,
                 &(message){MESSAGE_CHUNK, .progress = {match->first_tick, offset},
                            .chunk = packed.data + offset, .chunk_size = (size_t)size});
    return size;
}

void map_sender_send(map_sender *sender, const sessions *sessions) {
    double now = sessions->clock.now;
    sender->busy_until = fmax(sender->busy_until, now - 1.0 / TICK_HZ);
    for (int passed = 0; passed < sessions->all.count && sender->busy_until < now; passed++) {
        sender->turn = sender->turn + 1 < sessions->all.count ? sender->turn + 1 : 0;
        session *next = sessions->all.items[sender->turn];
        int32_t size = next->stage == SESSION_LOADING
                           ? send_chunk(next, sessions_match_for(sessions, next))
                           : 0;
        if (size > 0) {
            sender->busy_until += (double)int_max(size, LEAST_COST) / BYTES_A_SECOND;
            passed = -1;
        }
    }
}
