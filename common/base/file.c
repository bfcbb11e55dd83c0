#include "common/base/file.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

file_path file_path_of(const char *format, ...) {
    file_path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

file_path file_beside(const char *neighbour, const char *name) {
    const char *slash = strrchr(neighbour, '/');
    int folder_length = slash && name[0] != '/' ? (int)(slash - neighbour) + 1 : 0;
    return file_path_of("%.*s%s", folder_length, neighbour, name);
}

const char *file_extension(const char *path) {
    const char *dot = strrchr(basename(path), '.');
    return dot ? dot : path + strlen(path);
}

file_path file_without_extension(const char *path) {
    return file_path_of("%.*s", (int)(file_extension(path) - path), path);
}

file_path file_stem(const char *path) {
    return file_without_extension(basename(path));
}

file_path file_program(const char *name) {
    file_path self = {0};
    if (readlink("/proc/self/exe", self.text, sizeof self.text - 1) < 0)
        return file_path_of("%s", name);
    return file_beside(self.text, name);
}

/* A shared library has its data beside itself, and not beside the program that loaded it. Debian
 * keeps libraries one folder deeper. */
file_path file_shipped(const char *name) {
    static const char landmark;
    file_path relative = file_path_of("../share/orbyard/%s", name);
    Dl_info unused;
    struct link_map *holder;
    if (!dladdr1(&landmark, &unused, (void **)&holder, RTLD_DL_LINKMAP) || !*holder->l_name)
        return file_program(relative.text);
    bool deeper = access(file_beside(holder->l_name, "../../share/orbyard").text, F_OK) == 0 &&
                  access(file_beside(holder->l_name, "../share/orbyard").text, F_OK) != 0;
    return file_beside(holder->l_name,
                       file_path_of("%s%s", deeper ? "../" : "", relative.text).text);
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

void file_make_folders_for(const char *path) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));)
        mkdir(file_path_of("%.*s", (int)(slash - path), path).text, S_IRWXU);
}

static bool read_open_file(int file, size_t limit, bytes *contents, problem *why) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return FAIL(why, "this is not an ordinary file");
    size_t size = (size_t)status.st_size;
    if (size > limit)
        return FAIL(why, "the file is larger than the limit of %zu MB", limit / MEGABYTE);
    uint8_t *data = NEW_ARRAY(uint8_t, size + 1);
    if (read(file, data, size) != (ssize_t)size) {
        free(data);
        return FAIL(why, "the file could not be read to its end");
    }
    *contents = (bytes){data, size};
    return true;
}

bool file_read(const char *path, size_t limit, bytes *contents, problem *why) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* Opening a pipe must not hang. */
    if (file < 0)
        return FAIL(why, "%.400s: %s", path, strerror(errno));
    bool done = read_open_file(file, limit, contents, why);
    close(file);
    if (!done)
        problem_locate(why, "%s", path);
    return done;
}

static bool write_directly(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wbe");
    if (!file)
        return false;
    bool written = fwrite(data, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

bool file_write(const char *path, const void *data, size_t size, problem *why) {
    struct stat status;
    bool special = lstat(path, &status) == 0 && !S_ISREG(status.st_mode); /* Such as /dev/stdout. */
    file_path draft = file_path_of("%s.%d.part", path, (int)getpid());
    if (special ? write_directly(path, data, size)
                : write_directly(draft.text, data, size) && rename(draft.text, path) == 0)
        return true;
    problem_set(why, "cannot write %s: %s", path, strerror(errno));
    unlink(draft.text);
    return false;
}

bool file_to_text(bytes *contents, problem *why) {
    char *text = (char *)contents->data;
    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)
        return FAIL(why, "this is UTF-16, not UTF-8 text; save it again in UTF-8");
    if (strlen(text) != contents->size)
        return FAIL(why, "this is not UTF-8 text; save it as plain text or CSV, in UTF-8");
    const char *next = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    for (; *next; next++) {
        if (next[0] == '\xc2' && next[1] == '\xa0') {
            *text++ = ' ';
            next++;
        } else if (*next != '\r') {
            *text++ = *next;
        } else if (next[1] != '\n') {
            *text++ = '\n';
        }
    }
    *text = '\0';
    contents->size = (size_t)(text - (char *)contents->data);
    return true;
}
