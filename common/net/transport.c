#include "common/net/transport.h"

#include "common/os/thread.h"

void transport_send_batch(transport *net, const outgoing_datagram *batch, int count) {
    static mutex turn;
    if (count == 0)
        return;
    if (net->send_batch) {
        net->send_batch(net, batch, count);
        return;
    }
    mutex_lock(&turn);
    for (int i = 0; i < count; i++)
        net->send(net, batch[i].peer, CHANNEL_DATAGRAM, batch[i].data, batch[i].size);
    mutex_unlock(&turn);
}
