#include "common/formats/map_source.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

#include "common/program/log.h"

/* macOS also takes an accent to be the same whether or not it is a character of its own. */
static bool is_same_name(const char *one, const char *other) {
    char *a = (char *)utf8proc_NFKC_Casefold((const uint8_t *)one),
         *b = (char *)utf8proc_NFKC_Casefold((const uint8_t *)other);
    bool same = a && b && strcmp(a, b) == 0;
    free(a);
    free(b);
    return same;
}

/* Respells the last part of `path` as its folder does. */
static bool match_case(file_path *path) {
    DIR *folder = opendir(file_beside(path->text, ".").text);
    if (!folder)
        return false;
    file_path wanted = *path;
    int matches = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (is_same_name(entry->d_name, basename(wanted.text)) && matches++ == 0)
            *path = file_beside(wanted.text, entry->d_name);
    closedir(folder);
    if (matches > 1)
        log_warning("%s could be any of %d names that differ only in letter case; spell it exactly",
                    wanted.text, matches);
    return matches == 1;
}

file_path map_source_find(const char *neighbour, const char *name) {
    file_path portable = file_path_of("%s", name);
    for (char *backslash = portable.text; (backslash = strchr(backslash, '\\'));)
        *backslash = '/';
    file_path exact = file_beside(neighbour, portable.text);
    if (file_exists(exact.text))
        return exact;
    file_path found = file_beside(neighbour, portable.text[0] == '/' ? "/" : "");
    for (char *rest = portable.text, *part; (part = strsep(&rest, "/"));) {
        found = file_path_of("%s%s", found.text, part);
        if (access(found.text, F_OK) != 0 && !match_case(&found))
            return exact;
        found = file_path_of("%s%s", found.text, rest ? "/" : "");
    }
    return found;
}

void map_source_add_file(const map_source *source, const char *path) {
    file_list *files = source->files;
    for (int i = 0; files && i < files->count; i++)
        if (strcmp(files->items[i].text, path) == 0)
            return;
    if (files)
        LIST_PUSH(*files, file_path_of("%s", path));
}

bool map_source_read(const map_source *source, const char *path, size_t limit, bytes *contents,
                     problem *why) {
    map_source_add_file(source, path);
    return file_read(path, limit, contents, why);
}

bool map_source_read_tileset(const map_source *source, const char *path, tilemap *map,
                             tile_bounds *bounds, problem *why) {
    map->tileset = TILESET_CUSTOM;
    return map_source_read(source, path, TILESET_BYTES_MAX, &map->tileset_png, why) &&
           (tileset_measure(map, bounds, why) || FAIL_AT(why, "%s", path));
}
