/* The file that a replay is written to. Every call waits for the disk. */
#ifndef COMMON_REPLAY_OUTPUT_FILE_H
#define COMMON_REPLAY_OUTPUT_FILE_H

#include "common/replay/chunk.h"

typedef struct output_file {
    file_path path;
    int descriptor; /* It is -1 unless the file is open. */
    /* The last tileset and grid, to tell a repeat, and the last chunk as it was packed. They are
     * kept here so that a write which is cancelled leaks nothing. */
    bytes tileset, grid, packed;
} output_file;

/* Checks that output_file_replace would work, and changes nothing. */
bool output_file_check(const output_file *file, problem *why);
/* Moves an older replay aside, to a name with its time in it. Any other file is refused. */
bool output_file_replace(output_file *file, problem *why);
/* Makes any missing folder, and adds a number to a name that is taken. */
bool output_file_create(output_file *file, problem *why);

/* Leaves out a tileset or a grid that is the same as the last. */
bool output_file_write(output_file *file, const chunk *header, bytes contents, problem *why);
bool output_file_close(output_file *file, problem *why);

#endif
