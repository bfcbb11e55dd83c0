#include "common/net/secure_transport.h"

#include <sodium.h>
#include <string.h>

#include "common/base/rate_limit.h"
#include "common/net/cipher.h"
#include "common/net/message.h"
#include "common/net/protocol.h"

/* A few datagrams that fail to open may only have been damaged on the way. */
enum { FORGERIES_MAX = 16 };

/* Answering a client's key takes a quarter of a millisecond, so a crowd that joins at once is made
 * to queue, and those who are playing keep their tick. */
static const rate answer_rate = {.a_second = 1200, .burst = 24};

typedef struct secure_peer {
    bool keyed;
    bool is_queued; /* It has made an offer, which has not been answered yet. */
    int forgeries;
    cipher cipher;
} secure_peer;

typedef struct key_offer {
    int peer;
    net_key key;
} key_offer;

/* The server's half of the handshake. The client's is its public key alone. */
typedef struct key_reply {
    net_key identity, ephemeral;
    uint8_t proof[CIPHER_TAG_SIZE]; /* An empty message, sealed with the new keys. */
} key_reply;

typedef struct secure_transport {
    transport base;
    transport *inner;
    key_pair own;
    secure_transport_trust *trust; /* NULL on a server. */
    void *context;
    problem handshake_problem;
    secure_peer *peers;
    LIST(uint8_t) opened;
    LIST(key_offer) offers; /* The oldest is first, and no peer has two. */
    rate_limit answers;
} secure_transport;

static const char unusable_key[] = "it sent no usable key";

static void remove_offer(secure_transport *self, int index) {
    key_offer *offer = &self->offers.items[index];
    self->peers[offer->peer].is_queued = false;
    memmove(offer, offer + 1, sizeof *offer * (size_t)(--self->offers.count - index));
}

static void forget_keys(secure_transport *self, int peer) {
    for (int i = 0; self->peers[peer].is_queued; i++)
        if (self->offers.items[i].peer == peer)
            remove_offer(self, i);
    sodium_memzero(&self->peers[peer], sizeof(secure_peer));
}

static void secure_disconnect(transport *net, int peer, uint32_t code) {
    secure_transport *self = (secure_transport *)net;
    forget_keys(self, peer);
    self->inner->disconnect(self->inner, peer, code);
}

static void disconnect_peer(secure_transport *self, transport_event *event,
                            disconnect_reason reason, const char *explanation) {
    secure_disconnect(&self->base, event->peer, disconnect_code(reason));
    *event = (transport_event){TRANSPORT_DISCONNECTED, event->peer, disconnect_code(reason),
                               .explanation = explanation};
}

static bool queue_offer(secure_transport *self, const transport_event *event) {
    key_offer offer = {.peer = event->peer};
    if (event->size != sizeof offer.key || self->peers[event->peer].is_queued)
        return false;
    memcpy(&offer.key, event->data, sizeof offer.key);
    LIST_PUSH(self->offers, offer);
    return self->peers[event->peer].is_queued = true;
}

static bool answer_client(secure_transport *self, const key_offer *offer) {
    cipher *cipher = &self->peers[offer->peer].cipher;
    key_pair ephemeral = key_pair_create();
    key_reply reply = {self->own.public_key, ephemeral.public_key, {0}};
    bool agreed =
        keys_for_server(&self->own, &ephemeral, &offer->key, PROTOCOL_VERSION, &cipher->keys);
    sodium_memzero(&ephemeral, sizeof ephemeral);
    if (agreed) {
        cipher_seal(cipher, CHANNEL_RELIABLE, NULL, 0, reply.proof);
        self->inner->send(self->inner, offer->peer, CHANNEL_RELIABLE, (const uint8_t *)&reply,
                          sizeof reply);
    }
    return self->peers[offer->peer].keyed = agreed;
}

/* Returns true, with an event, if an offer has turned out to be unusable. */
static bool answer_queued_offers(secure_transport *self, double now, transport_event *event) {
    while (self->offers.count > 0 && rate_limit_allows(&self->answers, answer_rate, now)) {
        key_offer offer = self->offers.items[0];
        remove_offer(self, 0);
        if (!answer_client(self, &offer)) {
            event->peer = offer.peer;
            disconnect_peer(self, event, DISCONNECT_BAD_MESSAGE, unusable_key);
            return true;
        }
    }
    return false;
}

static bool check_server(secure_transport *self, const transport_event *answer) {
    cipher *cipher = &self->peers[answer->peer].cipher;
    key_reply reply;
    uint8_t nothing[sizeof reply.proof];
    size_t size;
    problem_set(&self->handshake_problem,
                "it could not prove its key; something may be tampering with the connection");
    if (answer->size != sizeof reply)
        return false;
    memcpy(&reply, answer->data, sizeof reply);
    bool proved = keys_for_client(&self->own, &reply.identity, &reply.ephemeral, PROTOCOL_VERSION,
                                  &cipher->keys) &&
                  cipher_open(cipher, CHANNEL_RELIABLE, reply.proof, sizeof reply.proof, nothing,
                              &size) == CIPHER_OPENED;
    sodium_memzero(&self->own, sizeof self->own);
    return proved && self->trust(self->context, &reply.identity, &self->handshake_problem);
}

static void handshake(secure_transport *self, transport_event *event) {
    bool client = self->trust != NULL;
    event->type = TRANSPORT_DISCARDED;
    if (event->channel != CHANNEL_RELIABLE)
        return;
    if (client ? !check_server(self, event) : !queue_offer(self, event)) {
        disconnect_peer(self, event, DISCONNECT_BAD_MESSAGE,
                        client ? self->handshake_problem.text : unusable_key);
    } else if (client) {
        self->peers[event->peer].keyed = true;
        event->type = TRANSPORT_CONNECTED;
    }
}

/* Counts datagrams for the measure of loss. A peer chooses its own packet numbers, so a gap counts
 * for no more than could be lost before a timeout. */
static void count_datagram(secure_transport *self, uint32_t advance) {
    enum { GAP_MAX = 1024 };
    self->base.datagrams_due += advance < GAP_MAX ? advance : GAP_MAX;
    self->base.datagrams_in++;
}

static void open_packet(secure_transport *self, transport_event *event) {
    secure_peer *from = &self->peers[event->peer];
    uint32_t newest = from->cipher.newest[CHANNEL_DATAGRAM];
    LIST_RESERVE(self->opened, (int)event->size);
    cipher_result result = cipher_open(&from->cipher, event->channel, event->data, event->size,
                                       self->opened.items, &event->size);
    event->data = self->opened.items;
    if (result != CIPHER_OPENED)
        event->type = TRANSPORT_DISCARDED;
    else if (event->channel == CHANNEL_DATAGRAM)
        count_datagram(self, from->cipher.newest[CHANNEL_DATAGRAM] - newest);
    if (result == CIPHER_FORGED &&
        (event->channel == CHANNEL_RELIABLE || ++from->forgeries == FORGERIES_MAX))
        disconnect_peer(self, event, DISCONNECT_BAD_MESSAGE,
                        "its packets were forged or damaged on the way");
}

static void count_traffic(secure_transport *self) {
    self->base.bytes_in = self->inner->bytes_in;
    self->base.bytes_out = self->inner->bytes_out;
    self->base.other_datagrams_out = self->inner->other_datagrams_out;
}

static bool secure_poll(transport *net, double now, transport_event *event) {
    secure_transport *self = (secure_transport *)net;
    if (answer_queued_offers(self, now, event))
        return true;
    bool arrived = self->inner->poll(self->inner, now, event);
    count_traffic(self);
    if (!arrived)
        return false;
    if (event->type == TRANSPORT_DISCARDED)
        return true;
    if (event->type == TRANSPORT_RECEIVED) {
        (self->peers[event->peer].keyed ? open_packet : handshake)(self, event);
        return true;
    }
    forget_keys(self, event->peer);
    if (event->type == TRANSPORT_CONNECTED && self->trust) {
        self->own = key_pair_create();
        self->inner->send(self->inner, event->peer, CHANNEL_RELIABLE, self->own.public_key.bytes,
                          KEY_SIZE);
        event->type = TRANSPORT_DISCARDED;
    }
    return true;
}

static void secure_send(transport *net, int peer, channel channel, const uint8_t *data,
                        size_t size) {
    secure_transport *self = (secure_transport *)net;
    uint8_t sealed[MESSAGE_SIZE_MAX + CIPHER_OVERHEAD];
    if (self->peers[peer].keyed && size <= MESSAGE_SIZE_MAX &&
        (size = cipher_seal(&self->peers[peer].cipher, channel, data, size, sealed)))
        self->inner->send(self->inner, peer, channel, sealed, size);
}

static void secure_send_batch(transport *net, const outgoing_datagram *batch, int count) {
    secure_transport *self = (secure_transport *)net;
    uint8_t buffer[DATAGRAM_BATCH_MAX * DATAGRAM_SIZE_MAX], *next = buffer;
    outgoing_datagram sealed[DATAGRAM_BATCH_MAX];
    int sealed_count = 0;
    for (int i = 0; i < count; i++)
        MEMORY_PREFETCH(&self->peers[batch[i].peer]);
    for (const outgoing_datagram *plain = batch; plain < batch + count; plain++) {
        secure_peer *to = &self->peers[plain->peer];
        if (!to->keyed || plain->size > DATAGRAM_SIZE_MAX - CIPHER_OVERHEAD)
            continue;
        size_t size = cipher_seal(&to->cipher, CHANNEL_DATAGRAM, plain->data, plain->size, next);
        if (size > 0)
            sealed[sealed_count++] = (outgoing_datagram){plain->peer, next, size};
        next += size;
    }
    transport_send_batch(self->inner, sealed, sealed_count);
}

static void secure_flush(transport *net) {
    secure_transport *self = (secure_transport *)net;
    self->inner->flush(self->inner);
    count_traffic(self);
}

static peer_quality secure_quality(const transport *net, int peer) {
    const transport *inner = ((const secure_transport *)net)->inner;
    peer_quality quality = inner->quality(inner, peer);
    quality.datagram_max -= CIPHER_OVERHEAD;
    return quality;
}

static void secure_destroy(transport *net) {
    secure_transport *self = (secure_transport *)net;
    self->inner->destroy(self->inner);
    sodium_memzero(self->peers, sizeof(secure_peer) * (size_t)net->peer_count);
    sodium_memzero(&self->own, sizeof self->own);
    free(self->peers);
    free(self->opened.items);
    free(self->offers.items);
    free(self);
}

static secure_transport *wrap(transport *inner) {
    secure_transport *self = NEW(secure_transport);
    self->base = (transport){.peer_count = inner->peer_count,
                             .socket = inner->socket,
                             .poll = secure_poll,
                             .send = secure_send,
                             .send_batch = secure_send_batch,
                             .flush = secure_flush,
                             .disconnect = secure_disconnect,
                             .quality = secure_quality,
                             .destroy = secure_destroy};
    self->inner = inner;
    self->peers = NEW_ARRAY(secure_peer, inner->peer_count);
    return self;
}

transport *secure_transport_listen(transport *inner, const key_pair *identity) {
    secure_transport *self = wrap(inner);
    self->own = *identity;
    return &self->base;
}

transport *secure_transport_connect(transport *inner, secure_transport_trust *trust,
                                    void *context) {
    secure_transport *self = wrap(inner);
    self->trust = trust;
    self->context = context;
    return &self->base;
}
