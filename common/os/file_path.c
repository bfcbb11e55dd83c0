#include "common/os/file_path.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/rng.h"
#include "common/os/timespec.h"

file_path file_path_of(const char *format, ...) {
    file_path path;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

file_path file_beside(const char *neighbour, const char *name) {
    const char *slash = strrchr(neighbour, '/');
    int folder_length = slash && name[0] != '/' ? (int)(slash - neighbour) + 1 : 0;
    return file_path_of("%.*s%s", folder_length, neighbour, name);
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_extension(const char *path) {
    const char *dot = strrchr(file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

file_path file_without_extension(const char *path) {
    return file_path_of("%.*s", (int)(file_extension(path) - path), path);
}

file_path file_stem(const char *path) {
    return file_without_extension(file_name(path));
}

file_path file_folder(const char *path) {
    return file_beside(path, ".");
}

static bool names_descriptor(const char *path) {
    return strncmp(path, "/proc/", 6) == 0 || strncmp(path, "/dev/fd/", 8) == 0;
}

file_path file_follow_links(const char *path) {
    enum { LINKS_MAX = 40 }; /* The kernel follows no more either. */
    file_path found = file_path_of("%s", path);
    for (int i = 0; i < LINKS_MAX && !names_descriptor(found.text); i++) {
        file_path next = {""};
        if (readlink(found.text, next.text, sizeof next.text - 1) < 0)
            break;
        found = file_beside(found.text, next.text);
    }
    return found;
}

file_status file_status_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (file_status){.type = FILE_MISSING};
    file_type type = S_ISREG(status.st_mode)   ? FILE_ORDINARY
                     : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                               : FILE_SPECIAL;
    return (file_status){type, status.st_size, timespec_to_seconds(status.st_mtim)};
}

bool file_exists(const char *path) {
    file_type type = file_status_of(path).type;
    return type != FILE_MISSING && type != FILE_FOLDER;
}

static bool is_one_inode(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_is_same(const char *path, const char *other) {
    file_path first = file_follow_links(path), second = file_follow_links(other);
    return is_one_inode(path, other) || strcmp(first.text, second.text) == 0 ||
           (strcmp(file_name(first.text), file_name(second.text)) == 0 &&
            is_one_inode(file_folder(first.text).text, file_folder(second.text).text));
}

bool file_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || names_descriptor(file_follow_links(path).text));
}

uint64_t file_stamp(const char *path) {
    struct stat status = {0};
    stat(path, &status);
    uint64_t changed = (uint64_t)status.st_mtim.tv_sec << 30 | (uint64_t)status.st_mtim.tv_nsec;
    return rng_mix(rng_mix(rng_mix(status.st_ino) + (uint64_t)status.st_size) + changed) | 1;
}

void file_touch(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

void file_remove(const char *path) {
    unlink(path);
}

void file_make_folders_for(const char *path) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));)
        mkdir(file_path_of("%.*s", (int)(slash - path), path).text, S_IRWXU);
}

bool file_is_within(const char *folder, const char *path) {
    char *outer = realpath(*folder ? folder : ".", NULL), *inner = realpath(path, NULL);
    size_t length = outer && strcmp(outer, "/") != 0 ? strlen(outer) : 0;
    bool is_within = outer && inner && strncmp(outer, inner, length) == 0 && inner[length] == '/';
    free(outer);
    free(inner);
    return is_within;
}
