/* The limits that the UDP transport and its filter hold each peer to. */
#ifndef COMMON_UDP_UDP_LIMITS_H
#define COMMON_UDP_UDP_LIMITS_H

enum {
    /* A path of 1,280 bytes carries this whole, even where it turns IPv4 into IPv6. */
    UDP_PAYLOAD_MAX = 1232,
    UDP_CLIENT_PACKET_MAX = 1024,
    /* A peer is dropped, as timed out, when more memory than this would wait to be sent to it. */
    UDP_BACKLOG_MAX = 512 << 10,
    /* This many reliable packets may wait for an earlier one. Any more go unacknowledged, and are
     * sent again. */
    UDP_EARLY_PACKETS_MAX = 32,
};

#endif
