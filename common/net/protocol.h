/* The protocol's version and the reasons for disconnecting. How these two travel never changes, so
 * that any two builds can tell that they differ. */
#ifndef COMMON_NET_PROTOCOL_H
#define COMMON_NET_PROTOCOL_H

#include <stdint.h>

/* tests/unit/protocol_test.c fails if what is sent changes and the version does not. */
enum { PROTOCOL_VERSION = 2, DEFAULT_PORT = 7460 };

/* The number that a client connects with. */
enum { PROTOCOL_GREETING = 0x4f590000 | PROTOCOL_VERSION };

/* Why a connection ended. It travels in the low 16 bits of ENet's disconnect data, and the version
 * in the high 16. */
typedef enum disconnect_reason {
    DISCONNECT_TIMED_OUT,
    DISCONNECT_LEFT,
    DISCONNECT_WRONG_VERSION,
    DISCONNECT_FULL,
    DISCONNECT_SHUTDOWN,
    DISCONNECT_BAD_MESSAGE,
    DISCONNECT_TOO_SLOW,
    DISCONNECT_FLOODING,
    DISCONNECT_PASSWORD, /* The password was missing or wrong. */
    DISCONNECT_GUESSING, /* Too many wrong passwords were tried. */
    DISCONNECT_TOO_MANY, /* There are too many connections from one address. */
    DISCONNECT_KICKED,
    DISCONNECT_BANNED,
    DISCONNECT_NO_WATCHING,
    DISCONNECT_GAVE_WAY, /* The server was full, and this address held most of its places. */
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
