#include "common/os/output.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/file.h"
#include "common/os/io.h"
#include "common/os/worker.h"

static int descriptors[OUTPUT_STREAM_COUNT] = {IO_STANDARD_OUTPUT, IO_STANDARD_ERROR};
static worker *writers[OUTPUT_STREAM_COUNT];

/* This avoids stdio, whose lock would hold up the exit while a write is stuck. */
static void write_line(void *context, const void *line, size_t size) {
    io_write_all(*(const int *)context, line, size);
}

void output_flush(double seconds) {
    for (int i = 0; i < OUTPUT_STREAM_COUNT; i++)
        if (writers[i])
            worker_wait(writers[i], seconds);
}

static void flush_at_exit(void) {
    output_flush(1);
}

void output_start_threads(void) {
    for (int i = 0; i < OUTPUT_STREAM_COUNT; i++)
        writers[i] = worker_start(write_line, &descriptors[i], MEGABYTE);
    atexit(flush_at_exit);
}

bool output_line(output_stream stream, const char *format, ...) {
    char line[8192];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    line[length++] = '\n';
    if (writers[stream])
        return worker_add(writers[stream], line, length);
    FILE *file = stream == OUTPUT_STANDARD ? stdout : stderr;
    fwrite(line, 1, length, file);
    fflush(file);
    return true;
}
