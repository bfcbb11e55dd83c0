#include "server/daemon/results_file.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "common/os/file.h"
#include "common/os/worker.h"
#include "common/program/log.h"

enum { BACKLOG_MAX = 64 * MEGABYTE, PATIENCE_SECONDS = 3 };

struct results_file {
    file_path path;
    FILE *stream;
    worker *writer;
    atomic_bool failed;
};

static void fail(results_file *file, const char *cause) {
    if (!atomic_exchange(&file->failed, true))
        log_error("cannot write %s: %s", file->path.text, cause);
}

/* The stream has no buffer, so each line is one write, and servers that share the file do not mix
 * their lines. */
static void write_line(void *context, const void *line, size_t size) {
    results_file *file = context;
    if (fwrite(line, 1, size, file->stream) != size)
        fail(file, strerror(errno));
}

static void take_line(void *context, const char *line) {
    results_file *file = context;
    size_t length = strlen(line);
    bytes whole = bytes_copy(line, length + 1);
    whole.data[length] = '\n';
    if (!worker_add(file->writer, whole.data, whole.size))
        fail(file, "it does not keep up with the rounds");
    free(whole.data);
}

/* A crash or a full disk may have left half a line, which would spoil the next one. */
static bool prepare_to_append(FILE *stream) {
    static const char beginning[] = "{\"mode\":";
    char found[sizeof beginning - 1];
    rewind(stream);
    if (memcmp(found, beginning, fread(found, 1, sizeof found, stream)) != 0)
        return false;
    bool is_cut = fseek(stream, -1, SEEK_END) == 0 && fgetc(stream) != '\n';
    fseek(stream, 0, SEEK_END);
    if (is_cut)
        fputc('\n', stream);
    return true;
}

results_file *results_file_open(const char *path, problem *why) {
    bool is_standard = strcmp(path, "-") == 0, is_stream = is_standard || file_is_stream(path);
    FILE *stream = is_standard ? stdout : fopen(path, is_stream ? "abe" : "a+be");
    if (!stream) {
        problem_set(why, "cannot write %.400s: %s", path, strerror(errno));
        return NULL;
    }
    setvbuf(stream, NULL, _IONBF, 0);
    if (!is_stream && !prepare_to_append(stream)) {
        problem_set(why,
                    "%.400s holds something other than results, so nothing is added to it; choose "
                    "another name",
                    path);
        fclose(stream);
        return NULL;
    }
    results_file *file = NEW(results_file);
    file->path = file_path_of("%s", path);
    file->stream = stream;
    file->writer = worker_start(write_line, file, BACKLOG_MAX);
    return file;
}

results_sink results_file_sink(results_file *file) {
    return (results_sink){take_line, file};
}

bool results_file_close(results_file *file) {
    if (!file)
        return true;
    if (!worker_wait(file->writer, PATIENCE_SECONDS)) {
        fail(file, "it did not take the last lines in time");
        return false; /* Its thread is stuck, and ends with the process. */
    }
    worker_stop(file->writer);
    bool whole = (file->stream == stdout || fclose(file->stream) == 0) && !file->failed;
    free(file);
    return whole;
}
