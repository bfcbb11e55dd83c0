#include "client/maps/map_cache.h"

#include <sodium.h>
#include <string.h>

#include "common/os/folder.h"
#include "common/program/log.h"

enum { DIGITS = 2 * sizeof(map_hash) };

typedef struct cached_file {
    const char *name;
    double used_at;
    size_t size;
} cached_file;
typedef LIST(cached_file) cached_files;

file_path map_cache_folder(void) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && cache[0])
        return file_path_of("%s/orbyard/maps", cache);
    return file_path_of("%s/.cache/orbyard/maps", home && home[0] ? home : ".");
}

static file_path path_for(const char *folder, const map_hash *hash) {
    char digits[DIGITS + 1];
    sodium_bin2hex(digits, sizeof digits, hash->bytes, sizeof hash->bytes);
    return file_path_of("%s/%s.pack", folder, digits);
}

bool map_cache_read(const char *folder, const map_hash *hash, bytes *packed) {
    file_path path = path_for(folder, hash);
    problem why;
    if (file_read(path.text, MAP_PACK_SIZE_MAX, packed, &why)) {
        map_hash found = map_pack_hash(*packed);
        if (memcmp(&found, hash, sizeof found) == 0) {
            file_touch(path.text);
            return true;
        }
        free(packed->data);
    }
    file_remove(path.text);
    return false;
}

static int newest_first(const void *a, const void *b) {
    const cached_file *first = a, *second = b;
    return (first->used_at < second->used_at) - (first->used_at > second->used_at);
}

/* Removes the files that were used longest ago, until one of `wanted` bytes fits. Only names that
 * begin with a hash count, which takes in drafts that a crash left and nothing of the user's. */
static void evict(const char *folder, size_t wanted) {
    folder_listing listing = folder_list(folder, NULL);
    cached_files files = {0};
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.items[i].name;
        if (strspn(name, "0123456789abcdef") != DIGITS)
            continue;
        file_status status = file_status_of(file_path_of("%s/%s", folder, name).text);
        LIST_PUSH(files, (cached_file){name, status.modified, (size_t)status.size});
    }
    if (files.count > 0)
        qsort(files.items, (size_t)files.count, sizeof *files.items, newest_first);
    size_t total = wanted;
    for (int i = 0; i < files.count; i++) {
        total += files.items[i].size;
        if (i + 1 >= MAP_CACHE_FILES_MAX || total > MAP_CACHE_BYTES_MAX)
            file_remove(file_path_of("%s/%s", folder, files.items[i].name).text);
    }
    free(files.items);
    free(listing.items);
}

void map_cache_write(const char *folder, bytes packed) {
    map_hash hash = map_pack_hash(packed);
    file_path path = path_for(folder, &hash);
    file_make_folders_for(path.text);
    file_remove(path.text); /* The write would follow a symbolic link. */
    evict(folder, packed.size);
    problem why;
    if (!file_write(path.text, packed.data, packed.size, &why))
        log_warning("the map will have to be fetched again next time: %s", why.text);
}
