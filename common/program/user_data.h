/* The small JSON files that the programs keep for their user, each with a "format" number. */
#ifndef COMMON_PROGRAM_USER_DATA_H
#define COMMON_PROGRAM_USER_DATA_H

#include <cJSON.h>

#include "common/os/file.h"

/* The path of a file in the user's data folder. */
file_path user_data_path(const char *name);

/* A missing file reads as an object with only its format. Returns NULL if the file is damaged or of
 * another format. */
cJSON *user_data_read(const char *file, int format, problem *why);
/* The object of this name in `root`, which is added if it is missing. Returns NULL if `root` is
 * NULL, or if the member is not an object. */
cJSON *user_data_table(cJSON *root, const char *name, const char *file, problem *why);
/* Makes any missing folder. Only the user can read the result. */
bool user_data_write(const char *file, const cJSON *root, problem *why);

/* Programs share these files, so each must hold the lock from reading one until it has written it.
 * Waits two seconds at most. The result is negative on failure, and may be unlocked all the same.
 */
int user_data_lock(const char *file, problem *why);
void user_data_unlock(int lock);

#endif
