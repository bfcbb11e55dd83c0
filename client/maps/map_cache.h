/* Packed maps, with their tilesets, kept on disk. A file's name is the hash of what it holds, so a
 * server chooses no path, and cannot put anything in another map's place. */
#ifndef CLIENT_MAPS_MAP_CACHE_H
#define CLIENT_MAPS_MAP_CACHE_H

#include "common/net/map_pack.h"
#include "common/os/file.h"

enum { MAP_CACHE_FILES_MAX = 200, MAP_CACHE_BYTES_MAX = 512 * MEGABYTE };

/* Returns the usual place, which is under the user's cache folder. */
file_path map_cache_folder(void);

/* Returns false if the map is not cached. A damaged copy is removed. The caller frees `packed`. */
bool map_cache_read(const char *folder, const map_hash *hash, bytes *packed);

/* Makes room by removing what was used longest ago. A failure only logs a warning. */
void map_cache_write(const char *folder, bytes packed);

#endif
