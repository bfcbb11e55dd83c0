/* Reading and writing whole files. */
#ifndef COMMON_OS_FILE_H
#define COMMON_OS_FILE_H

#include "common/base/memory.h"
#include "common/os/file_path.h"

enum { MEGABYTE = 1 << 20 };

/* Reads a file of at most `limit` bytes. A NUL follows the contents, which the caller frees. */
bool file_read(const char *path, size_t limit, bytes *contents, problem *why);
/* Writes an atomic_file, so that a crash never leaves half a file. */
bool file_write(const char *path, const void *data, size_t size, problem *why);
/* Checks at the start that `path` can be written later, and that it is none of the other files
 * that the program reads or writes. Those that are NULL or empty are passed over. */
bool file_check_output(const char *path, const char *const others[], int count, problem *why);

/* Turns a text file's contents into a string, in place: line ends become LF, no-break spaces become
 * spaces, and a byte order mark goes. */
bool file_to_text(bytes *contents, problem *why);

#endif
