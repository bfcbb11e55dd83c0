/* Paths: taking them apart, finding the game's own files, and looking at or changing what a path
 * names without opening it. */
#ifndef COMMON_OS_FILE_PATH_H
#define COMMON_OS_FILE_PATH_H

#include <stdint.h>

#include "common/base/problem.h"

enum { FILE_PATH_MAX = 4096 }; /* The system takes paths of fewer bytes than this. */

/* It has room for a character more than the system takes. So a path that had to be cut is refused
 * as too long, and is never taken for another file. */
typedef struct file_path {
    char text[FILE_PATH_MAX + 4];
} file_path;

file_path file_path_of(const char *format, ...) PRINTF_LIKE(1);
/* `name` in the folder that holds `neighbour`, unless `name` is absolute. */
file_path file_beside(const char *neighbour, const char *name);
/* Of "maps/a.csv", these are "a.csv", "maps/a", "a" and ".csv". */
const char *file_name(const char *path);
file_path file_without_extension(const char *path);
file_path file_stem(const char *path);
const char *file_extension(const char *path);
/* The folder that holds `path`. */
file_path file_folder(const char *path);
/* Where `path` leads if it is a symbolic link, even one to a file that is not there yet. */
file_path file_follow_links(const char *path);
/* The path of another of the game's programs, which lies beside this one. */
file_path file_program(const char *name);
/* The path of a file that ships with the game, such as "maps/drydock.csv". */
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
/* Whether the file, with every link followed, is in the folder or below it. */
bool file_is_within(const char *folder, const char *path);
/* Whether it is a pipe, a device, or an open descriptor such as /dev/stdout. */
bool file_is_stream(const char *path);
/* A number that changes when the file is written, replaced or removed. It is never 0. */
uint64_t file_stamp(const char *path);
/* Sets the time of its last change to now. */
void file_touch(const char *path);
/* Removes a file, or a symbolic link itself, but never a folder. */
void file_remove(const char *path);
/* Makes the missing folders above `path`, for the user alone. A failure shows when the file is
 * written. */
void file_make_folders_for(const char *path);

#endif
