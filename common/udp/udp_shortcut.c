#include "common/udp/udp_shortcut.h"

#include <string.h>

#include "common/os/socket_batch.h"
#include "common/udp/udp_limits.h"

_Static_assert((int)DATAGRAM_BATCH_MAX <= (int)SOCKET_BATCH_MAX, "a batch takes one system call");
_Static_assert(UDP_PAYLOAD_MAX - UDP_SHORTCUT_HEADER_SIZE == DATAGRAM_SIZE_MAX,
               "it is what is left");

enum {
    UNSEQUENCED = ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
    COMMAND_OFFSET = offsetof(ENetProtocolHeader, sentTime),
    QUEUED_BYTES_MAX = 256 << 10,
    CLIENT_BATCH = 4,
};

/* In a queue, the data follows this. */
typedef struct queued {
    ENetAddress sender;
    uint16_t peer, size;
} queued;

static bool is_empty(const udp_queue *queue) {
    return queue->next == queue->bytes.count;
}

static void push(udp_queue *queue, queued head, const uint8_t *data) {
    if (is_empty(queue))
        queue->next = queue->bytes.count = 0;
    int start = queue->bytes.count;
    LIST_RESERVE(queue->bytes, queue->bytes.count += (int)sizeof head + head.size);
    memcpy(queue->bytes.items + start, &head, sizeof head);
    memcpy(queue->bytes.items + start + sizeof head, data, head.size);
}

static const uint8_t *pop(udp_queue *queue, queued *head) {
    const uint8_t *start = queue->bytes.items + queue->next;
    memcpy(head, start, sizeof *head);
    queue->next += (int)sizeof *head + head->size;
    return start + sizeof *head;
}

static bool is_connected_from(const ENetPeer *peer, ENetAddress sender) {
    return peer->state == ENET_PEER_STATE_CONNECTED && peer->address.host == sender.host &&
           peer->address.port == sender.port;
}

static uint16_t header_for(unsigned peer, unsigned session) {
    return htons((uint16_t)(peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
}

/* Returns the peer that sent it, or NULL if it is anything but one unsequenced packet. Repeats are
 * left for the cipher to find. */
static const ENetPeer *sender_of_packet(const ENetHost *host, const socket_packet *datagram) {
    uint16_t header;
    ENetProtocolSendUnsequenced command;
    if (datagram->size <= UDP_SHORTCUT_HEADER_SIZE)
        return NULL;
    memcpy(&header, datagram->data, sizeof header);
    memcpy(&command, datagram->data + COMMAND_OFFSET, sizeof command);
    size_t size = datagram->size - UDP_SHORTCUT_HEADER_SIZE;
    unsigned index = ntohs(header) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (index >= host->peerCount || command.header.command != UNSEQUENCED ||
        command.header.channelID != CHANNEL_DATAGRAM || ntohs(command.dataLength) != size ||
        size > host->maximumPacketSize)
        return NULL;
    const ENetPeer *peer = &host->peers[index];
    return header == header_for(index, peer->incomingSessionID) &&
                   is_connected_from(peer, (ENetAddress){datagram->host, datagram->port})
               ? peer
               : NULL;
}

static void read_batch(udp_inbox *inbox, ENetHost *host) {
    /* Buffers that lay whole pages apart would push each other out of the cache. */
    enum { SKEW = 64 };
    uint8_t buffers[SOCKET_BATCH_MAX][ENET_PROTOCOL_MAXIMUM_MTU + SKEW];
    socket_packet batch[SOCKET_BATCH_MAX];
    int wanted = host->peerCount == 1 ? CLIENT_BATCH : SOCKET_BATCH_MAX;
    for (int i = 0; i < wanted; i++)
        batch[i] = (socket_packet){.data = buffers[i], .size = ENET_PROTOCOL_MAXIMUM_MTU};
    int count = socket_batch_receive(host->socket, batch, wanted);
    inbox->is_socket_empty = count < wanted;
    for (const socket_packet *each = batch; each < batch + count; each++) {
        const ENetPeer *peer = sender_of_packet(host, each);
        queued head = {{each->host, each->port}, .size = (uint16_t)each->size};
        if (peer) {
            host->totalReceivedData += head.size;
            head.peer = (uint16_t)(peer - host->peers);
            head.size -= UDP_SHORTCUT_HEADER_SIZE;
            push(&inbox->packets, head, each->data + UDP_SHORTCUT_HEADER_SIZE);
        } else if (head.size > 0) {
            push(&inbox->for_enet, head, each->data);
        } else { /* ENet would take a size of 0 for an empty socket, and not count it as junk. */
            push(&inbox->for_enet, (queued){head.sender, .size = 1}, (const uint8_t[]){0});
        }
    }
}

static _Thread_local udp_inbox *serviced_inbox;
static _Thread_local ENetHost *serviced_host;

static int receive_for_enet(udp_inbox *inbox, ENetAddress *sender, const ENetBuffer *buffer) {
    while (is_empty(&inbox->for_enet)) {
        inbox->was_cut_short = inbox->packets.bytes.count - inbox->packets.next > QUEUED_BYTES_MAX;
        if (inbox->is_socket_empty || inbox->was_cut_short)
            return 0;
        read_batch(inbox, serviced_host);
    }
    queued head;
    const uint8_t *data = pop(&inbox->for_enet, &head);
    memcpy(buffer->data, data, head.size);
    *sender = head.sender;
    return head.size;
}

/* ENet cannot be handed a datagram, so this takes the place of the function with which it reads
 * one, into one buffer. Where the linker lets ENet keep its own, as in the bots' shared library,
 * every datagram reaches ENet, which is only slower. */
int enet_socket_receive(ENetSocket socket, ENetAddress *sender, ENetBuffer *buffers, size_t count) {
    (void)count;
    if (serviced_inbox)
        return receive_for_enet(serviced_inbox, sender, buffers);
    socket_packet datagram = {.data = buffers->data, .size = buffers->dataLength};
    if (socket_batch_receive(socket, &datagram, 1) == 0)
        return 0;
    if (sender)
        *sender = (ENetAddress){datagram.host, datagram.port};
    return (int)datagram.size;
}

int udp_shortcut_service(udp_inbox *inbox, ENetHost *host, ENetEvent *event) {
    inbox->is_socket_empty = inbox->was_cut_short = false;
    serviced_inbox = inbox;
    serviced_host = host;
    int result = enet_host_service(host, event, 0);
    serviced_inbox = NULL;
    return result;
}

/* The peer may have left since its packet was read, and someone else may have its slot. */
bool udp_shortcut_take(udp_inbox *inbox, const ENetHost *host, transport_event *event) {
    while (!is_empty(&inbox->packets)) {
        queued head;
        const uint8_t *data = pop(&inbox->packets, &head);
        *event = (transport_event){TRANSPORT_RECEIVED, head.peer, .channel = CHANNEL_DATAGRAM,
                                   .data = data, .size = head.size};
        if (host->peers[head.peer].data && is_connected_from(&host->peers[head.peer], head.sender))
            return true;
    }
    return false;
}

void udp_inbox_free(udp_inbox *inbox) {
    free(inbox->packets.bytes.items);
    free(inbox->for_enet.bytes.items);
}

size_t udp_shortcut_send(ENetHost *host, const outgoing_datagram *batch, int count) {
    uint8_t buffer[DATAGRAM_BATCH_MAX * UDP_PAYLOAD_MAX], *next = buffer;
    socket_packet datagrams[DATAGRAM_BATCH_MAX];
    int written = 0;
    for (const outgoing_datagram *each = batch; each < batch + count; each++) {
        ENetPeer *peer = &host->peers[each->peer];
        size_t size = UDP_SHORTCUT_HEADER_SIZE + each->size;
        if (peer->state != ENET_PEER_STATE_CONNECTED || each->size == 0 || size > peer->mtu ||
            size > UDP_PAYLOAD_MAX)
            continue;
        uint16_t header = header_for(peer->outgoingPeerID, peer->outgoingSessionID);
        ENetProtocolSendUnsequenced command = {{UNSEQUENCED, CHANNEL_DATAGRAM, 0},
                                               htons(++peer->outgoingUnsequencedGroup),
                                               htons((uint16_t)each->size)};
        memcpy(next, &header, sizeof header);
        memcpy(next + COMMAND_OFFSET, &command, sizeof command);
        memcpy(next + UDP_SHORTCUT_HEADER_SIZE, each->data, each->size);
        datagrams[written++] = (socket_packet){peer->address.host, peer->address.port, next, size};
        next += size;
    }
    return socket_batch_send(host->socket, datagrams, written);
}
