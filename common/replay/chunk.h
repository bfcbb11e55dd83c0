/* A replay file is a signature and then chunks: each a checked header and a zstd frame.
 * docs/replays.md is the specification. */
#ifndef COMMON_REPLAY_CHUNK_H
#define COMMON_REPLAY_CHUNK_H

#include <cJSON.h>

#include "common/os/file.h"

#define REPLAY_SIGNATURE "Orbyard replay\r\n"
#define REPLAY_EXTENSION ".replay"

enum {
    REPLAY_FORMAT = 2,
    SIGNATURE_SIZE = sizeof REPLAY_SIGNATURE - 1,
    PREAMBLE_SIZE = SIGNATURE_SIZE + 4,
    CHUNK_HEADER_SIZE = 36,
    CHUNK_TICKS_MAX = 60,
};

typedef enum chunk_type {
    CHUNK_HEAD,
    CHUNK_TILESET,
    CHUNK_GRID,
    CHUNK_CHAPTER,
    CHUNK_PLAY,
    CHUNK_CAPTURE, /* The play that follows has a capture in it. */
    CHUNK_STILL,   /* One frame that takes no time, and is not shown. */
    CHUNK_END,
    CHUNK_UNKNOWN
} chunk_type;

typedef struct chunk {
    chunk_type type;
    uint32_t start; /* How many ticks of play come before it. */
    uint32_t ticks; /* How many ticks of play it holds. */
    uint32_t kills;
    uint64_t kill_ticks;     /* A bit for each of its ticks that has a kill. */
    uint32_t size, checksum; /* These are of the packed contents, which follow the header. */
    int64_t offset;          /* Where its header is in the file. */
} chunk;

void chunk_write_preamble(uint8_t preamble[PREAMBLE_SIZE]);
/* Returns the header and the compressed contents, which the caller frees. */
bytes chunk_pack(const chunk *header, bytes contents);

/* Each reading function that fails says what is damaged, and where. */
bool chunk_read_header(int file, int64_t offset, chunk *header, problem *why);
/* The caller frees `contents`, even after a failure. */
bool chunk_read_contents(int file, const chunk *header, bytes *contents, problem *why);
/* Reads the header and the contents of a chunk that holds JSON. The caller deletes the result. */
cJSON *chunk_read_json(int file, int64_t offset, chunk *header, problem *why);
/* Puts the chunk's place in front of the cause, and is false. */
bool chunk_locate_problem(const chunk *header, problem *why);

#endif
