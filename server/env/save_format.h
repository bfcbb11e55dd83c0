/* The container of a saved env or state: a line that names the release, parts that each follow
 * their size, and a checksum. The parts are structs as they lie in memory. */
#ifndef SERVER_ENV_SAVE_FORMAT_H
#define SERVER_ENV_SAVE_FORMAT_H

#include <stdio.h>

#include "common/base/memory.h"
#include "common/base/problem.h"

typedef struct saved_label {
    const char *kind;    /* One word. */
    const char *release; /* Whatever the layout of the parts depends on. */
} saved_label;

typedef struct saved_writer {
    FILE *stream;
    char *data;
    size_t size;
} saved_writer;

/* The writer must not move until it has ended. */
void saved_begin(saved_writer *out, saved_label label);
void saved_add(saved_writer *out, const void *part, size_t size);
/* The caller frees the result. */
bytes saved_end(saved_writer *out);

typedef struct saved_reader {
    const uint8_t *next, *end;
    bool failed; /* A part was missing, or had another size than was asked for. */
} saved_reader;

/* Checks the label and the checksum. */
bool saved_open(saved_reader *in, const void *data, size_t size, saved_label label, problem *why);
/* A copy of the next part, which the caller frees. An empty or missing one has no data. */
bytes saved_take(saved_reader *in);
/* Reads a part whose size is known. */
void saved_read(saved_reader *in, void *part, size_t size);

#endif
