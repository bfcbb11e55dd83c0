/* Whole files, and where the game's own files are. */
#ifndef COMMON_OS_FILE_H
#define COMMON_OS_FILE_H

#include "common/base/memory.h"
#include "common/base/problem.h"

enum { MEGABYTE = 1 << 20 };

typedef struct file_path {
    char text[4096];
} file_path;

file_path file_path_of(const char *format, ...) PRINTF_LIKE(1);
/* `name` in the folder that holds `neighbour`, unless `name` is absolute. */
file_path file_beside(const char *neighbour, const char *name);
/* Of "maps/a.csv", these are "maps/a", "a" and ".csv". */
file_path file_without_extension(const char *path);
file_path file_stem(const char *path);
const char *file_extension(const char *path);
/* The folder that holds `path`. */
file_path file_folder(const char *path);
/* Where `path` leads if it is a symbolic link, even one to a file that is not there yet. */
file_path file_follow_links(const char *path);
/* Another of the game's programs. */
file_path file_program(const char *name);
/* A shipped file, such as "maps/drydock.csv". */
file_path file_shipped(const char *name);

typedef enum file_type { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_SPECIAL } file_type;
typedef struct file_status {
    file_type type; /* If it is FILE_MISSING, `errno` has the cause and the rest is 0. */
    int64_t size;
    double modified; /* In seconds since 1970. */
} file_status;
/* Follows symbolic links. */
file_status file_status_of(const char *path);
/* Whether something other than a folder has this name. */
bool file_exists(const char *path);
/* Whether the two name one file, or would once it is written. */
bool file_is_same(const char *path, const char *other);
/* Whether it is a pipe, a device, or an open descriptor such as /dev/stdout. */
bool file_is_stream(const char *path);
/* It changes when the file is written, replaced or removed, and is never 0. */
uint64_t file_stamp(const char *path);
/* Sets the time of its last change to now. */
void file_touch(const char *path);
/* Removes a file, or a symbolic link itself, but never a folder. */
void file_remove(const char *path);
/* A failure leaves its cause in `errno`, which is EEXIST if `to` is taken. */
bool file_rename_unless_taken(const char *from, const char *to);
/* Any that are missing, for the user alone. A failure shows when the file is written. */
void file_make_folders_for(const char *path);

/* Reads a file of at most `limit` bytes. A NUL follows the contents, which the caller frees. */
bool file_read(const char *path, size_t limit, bytes *contents, problem *why);
/* Writes through a draft, so that a crash never leaves half a file. */
bool file_write(const char *path, const void *data, size_t size, problem *why);
/* Checks at the start that `path` can be written later, and that it is none of the other files
 * that the program reads or writes. Those that are NULL or empty are passed over. */
bool file_check_output(const char *path, const char *const others[], int count, problem *why);

/* Turns a text file's contents into a string, in place: line ends become LF, no-break spaces become
 * spaces, and a byte order mark goes. */
bool file_to_text(bytes *contents, problem *why);

#endif
