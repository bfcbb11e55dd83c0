#include "common/formats/map_source.h"

#include <string.h>
#include <utf8proc.h>

#include "common/base/text.h"
#include "common/os/folder.h"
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
    folder_listing folder = folder_list(file_folder(path->text).text, NULL);
    file_path wanted = *path;
    int matches = 0;
    for (int i = 0; i < folder.count; i++)
        if (is_same_name(folder.items[i].name, file_name(wanted.text)) && matches++ == 0)
            *path = file_beside(wanted.text, folder.items[i].name);
    free(folder.items);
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
        if (file_status_of(found.text).type == FILE_MISSING && !match_case(&found))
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

void map_source_set_title(const char *path, const char *title, tilemap *map) {
    size_t size = strlen(title) + 1;
    char *whole = NEW_ARRAY(char, size);
    text_clean(whole, size, title);
    text_clean(map->title, sizeof map->title, title);
    if (strcmp(whole, map->title) != 0)
        log_warning("%s: a title may be at most %d bytes long, so it is cut to '%s'", path,
                    MAP_TITLE_SIZE - 1, map->title);
    free(whole);
}

bool map_source_read_tileset(const map_source *source, const char *path, tilemap *map,
                             tile_bounds *bounds, problem *why) {
    map->tileset = TILESET_CUSTOM;
    return map_source_read(source, path, TILESET_BYTES_MAX, &map->tileset_png, why) &&
           (tileset_measure(map, bounds, why) || FAIL_AT(why, "%s", path));
}
