/* What must never change between versions, so that any two builds can tell that they differ. */
#ifndef COMMON_NET_PROTOCOL_H
#define COMMON_NET_PROTOCOL_H

#include <stdint.h>

enum { PROTOCOL_VERSION = 2, DEFAULT_PORT = 7460 };

/* The number that a client connects with. */
enum { PROTOCOL_GREETING = 0x4f590000 | PROTOCOL_VERSION };

/* Why a connection ended. It travels in the low half of ENet's number, under the version. */
typedef enum farewell {
    FAREWELL_TIMED_OUT,
    FAREWELL_LEFT,
    FAREWELL_WRONG_VERSION,
    FAREWELL_FULL,
    FAREWELL_SHUTDOWN,
    FAREWELL_BAD_MESSAGE,
    FAREWELL_TOO_SLOW,
    FAREWELL_FLOODING,
    FAREWELL_PASSWORD, /* Missing or wrong. */
    FAREWELL_GUESSING,
    FAREWELL_TOO_MANY, /* Connections from one address. */
    FAREWELL_KICKED,
    FAREWELL_BANNED,
    FAREWELL_NO_WATCHING,
    FAREWELL_GAVE_WAY, /* One address had most of a full server. */
    FAREWELL_COUNT
} farewell;

static inline uint32_t farewell_code(farewell reason) {
    return (uint32_t)PROTOCOL_VERSION << 16 | reason;
}
static inline uint32_t farewell_reason(uint32_t code) {
    return code & 0xffff;
}
static inline uint32_t farewell_version(uint32_t code) {
    return code >> 16;
}

#endif
