/* One member of a record that is sent: where it lies, and what it may hold. */
#ifndef COMMON_NET_FIELD_H
#define COMMON_NET_FIELD_H

#include "common/net/bits.h"

typedef enum field_type { FIELD_NUMBER, FIELD_TEXT, FIELD_BYTES } field_type;

typedef struct field {
    field_type type;
    uint16_t offset;
    uint8_t bits;
    uint8_t step_bits; /* A change of about so many bits is sent in place of the value. */
    int32_t low, high; /* For text and bytes, `high` is the size. */
} field;

/* These describe members of the type that RECORD names where they are used. */
#define STEPPED(member, low, high, step_bits)                                                      \
    {                                                                                              \
        FIELD_NUMBER, offsetof(RECORD, member), BITS_FOR((int64_t)(high) - (low)), step_bits, low, \
            high                                                                                   \
    }
#define NUMBER(member, low, high) STEPPED(member, low, high, 0)
#define TEXT(member)                                                                               \
    { FIELD_TEXT, offsetof(RECORD, member), .high = sizeof((RECORD *)0)->member - 1 }
#define BYTES(member)                                                                              \
    { FIELD_BYTES, offsetof(RECORD, member), .high = sizeof((RECORD *)0)->member }

#endif
