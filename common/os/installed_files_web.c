/* The page unpacks the game's own files into a folder of the file system that it keeps in memory.
 */
#include "common/os/file_path.h"

file_path file_shipped(const char *name) {
    return file_path_of("/share/%s", name);
}
