/* What must never change between versions, so that any two builds can tell that they differ. */
#ifndef COMMON_NET_PROTOCOL_H
#define COMMON_NET_PROTOCOL_H

#include <stdint.h>

enum { PROTOCOL_VERSION = 2, DEFAULT_PORT = 7460 };

/* The number that a client connects with. */
enum { PROTOCOL_GREETING = 0x4f590000 | PROTOCOL_VERSION };

/* Why a connection ended. It travels in the low half of ENet's number, under the version. */
typedef enum disconnect_reason {
    DISCONNECT_TIMED_OUT,
    DISCONNECT_LEFT,
    DISCONNECT_WRONG_VERSION,
    DISCONNECT_FULL,
    DISCONNECT_SHUTDOWN,
    DISCONNECT_BAD_MESSAGE,
    DISCONNECT_TOO_SLOW,
    DISCONNECT_FLOODING,
    DISCONNECT_PASSWORD, /* Missing or wrong. */
    DISCONNECT_GUESSING,
    DISCONNECT_TOO_MANY, /* Connections from one address. */
    DISCONNECT_KICKED,
    DISCONNECT_BANNED,
    DISCONNECT_NO_WATCHING,
    DISCONNECT_GAVE_WAY, /* One address had most of a full server. */
    DISCONNECT_COUNT
} disconnect_reason;

static inline uint32_t disconnect_code(disconnect_reason reason) {
    return (uint32_t)PROTOCOL_VERSION << 16 | reason;
}
static inline uint32_t disconnect_code_reason(uint32_t code) {
    return code & 0xffff;
}
static inline uint32_t disconnect_code_version(uint32_t code) {
    return code >> 16;
}

#endif
