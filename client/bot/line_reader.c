#include "client/bot/line_reader.h"

#include <string.h>

#include "common/os/io.h"

bool line_reader_fill(line_reader *reader) {
    if (reader->next < reader->count)
        return true;
    ptrdiff_t size = io_read(reader->pipe, reader->chunk, sizeof reader->chunk);
    if (size == 0 && !reader->closed) {
        reader->closed = true;
        reader->chunk[size++] = '\n'; /* The last line may lack a newline. */
        reader->taken--;              /* The added newline is not the writer's. */
    }
    reader->next = 0;
    reader->count = size > 0 ? (int)size : 0;
    return reader->count > 0;
}

bool line_reader_next(line_reader *reader) {
    while (reader->next < reader->count) {
        if (reader->complete)
            reader->length = 0;
        char letter = reader->chunk[reader->next++];
        reader->taken++;
        reader->complete = letter == '\n';
        size_t index = reader->length < COMMAND_LINE_MAX ? reader->length : COMMAND_LINE_MAX;
        reader->line[index] = reader->complete ? '\0' : letter;
        if (!reader->complete)
            reader->length++;
        else if (strspn(reader->line, " \t\r") != reader->length)
            return true;
    }
    return false;
}

int line_reader_waiting(const line_reader *reader) {
    return int_max(io_pipe_unread(reader->pipe), 0) + reader->count - reader->next;
}
