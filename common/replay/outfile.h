/* The file that a replay is written to. Every call waits for the disk. */
#ifndef COMMON_REPLAY_OUTFILE_H
#define COMMON_REPLAY_OUTFILE_H

#include "common/replay/chunk.h"

typedef struct outfile {
    file_path path;
    int descriptor;              /* -1 unless it is open. */
    bytes tileset, grid, packed; /* As last written. */
} outfile;

/* Checks that outfile_replace would work, and changes nothing. */
bool outfile_check(const outfile *out, problem *why);
/* Moves an older replay aside, to a name with its time in it. Any other file is refused. */
bool outfile_replace(outfile *out, problem *why);
/* Makes any missing folder, and adds a number to a name that is taken. */
bool outfile_create(outfile *out, problem *why);

/* Leaves out a tileset or a grid that is the same as the last. */
bool outfile_write(outfile *out, const chunk *header, bytes contents, problem *why);
bool outfile_close(outfile *out, problem *why);

#endif
