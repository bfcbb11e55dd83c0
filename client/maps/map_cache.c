#include "client/maps/map_cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <sodium.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/program/log.h"

enum { DIGITS = 2 * sizeof(map_hash) };

typedef struct cached_file {
    char name[NAME_MAX + 1];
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
            utimensat(AT_FDCWD, path.text, NULL, 0);
            return true;
        }
        free(packed->data);
    }
    unlink(path.text);
    return false;
}

/* Drafts that a crash left behind are listed too, and nothing that is not the cache's own. */
static cached_files list_files(DIR *folder) {
    cached_files all = {0};
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat about;
        if (strspn(entry->d_name, "0123456789abcdef") != DIGITS ||
            fstatat(dirfd(folder), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        cached_file file = {.used_at =
                                (double)about.st_mtim.tv_sec + (double)about.st_mtim.tv_nsec * 1e-9,
                            .size = (size_t)about.st_size};
        memcpy(file.name, entry->d_name, strlen(entry->d_name));
        LIST_PUSH(all, file);
    }
    return all;
}

static int newest_first(const void *a, const void *b) {
    const cached_file *first = a, *second = b;
    return (first->used_at < second->used_at) - (first->used_at > second->used_at);
}

static void make_room(const char *path, size_t wanted) {
    DIR *folder = opendir(path);
    if (!folder)
        return;
    cached_files all = list_files(folder);
    if (all.count > 0)
        qsort(all.items, (size_t)all.count, sizeof *all.items, newest_first);
    size_t total = wanted;
    for (int i = 0; i < all.count; i++) {
        total += all.items[i].size;
        if (i + 1 >= MAP_CACHE_FILES_MAX || total > MAP_CACHE_BYTES_MAX)
            unlinkat(dirfd(folder), all.items[i].name, 0);
    }
    free(all.items);
    closedir(folder);
}

void map_cache_write(const char *folder, bytes packed) {
    map_hash hash = map_pack_hash(packed);
    file_path path = path_for(folder, &hash);
    file_make_folders_for(path.text);
    unlink(path.text); /* Were it a link, the write would follow it. */
    make_room(folder, packed.size);
    problem why;
    if (!file_write(path.text, packed.data, packed.size, &why))
        log_warning("the map will have to be fetched again next time: %s", why.text);
}
