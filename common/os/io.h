/* Open files, pipes and standard streams by their descriptors, and waiting until they are ready.
 * Every failure leaves its cause in `errno`, and no child inherits what is opened here. */
#ifndef COMMON_OS_IO_H
#define COMMON_OS_IO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { IO_STANDARD_INPUT, IO_STANDARD_OUTPUT, IO_STANDARD_ERROR };

typedef enum io_mode {
    IO_OPEN_READ,   /* Neither opening a pipe nor reading from it waits. */
    IO_OPEN_APPEND, /* The file is made if it is missing. */
    IO_OPEN_NEW,    /* For writing. It fails with EEXIST if the name is taken. */
} io_mode;

/* Returns the descriptor, or -1. */
int io_open(const char *path, io_mode mode);
/* False if data that was written has been lost. Does nothing with -1. */
bool io_close(int descriptor);

/* Each of these returns how many bytes it moved, or -1. A read returns 0 at the end. */
ptrdiff_t io_read(int descriptor, void *data, size_t size);
ptrdiff_t io_read_at(int descriptor, int64_t offset, void *data, size_t size);
ptrdiff_t io_write(int descriptor, const void *data, size_t size);
/* Waits for as long as it takes, even if the descriptor does not block. */
bool io_write_all(int descriptor, const void *data, size_t size);

/* The size of an ordinary file, or -1 for anything else. */
int64_t io_file_size(int descriptor);
bool io_is_terminal(int descriptor);
/* Keeps a descriptor that a library opened from being inherited by child processes. */
void io_close_on_exec(int descriptor);

typedef struct io_pipe {
    int reader, writer;
} io_pipe;
/* Neither end blocks. Both are -1 on failure. */
io_pipe io_pipe_open(void);
/* How many bytes lie unread in a pipe, given either end of it, or -1. */
int io_pipe_unread(int descriptor);
/* Linux rounds the size up to whole pages, and refuses one that is less than what is unread. */
void io_pipe_resize(int descriptor, int size);
/* Given a pipe's writing end, opens a reading end that does not block. Returns it, or -1. */
int io_pipe_open_reader(int descriptor);

/* Call once before io_read_standard_input. False if the program has no standard input. */
bool io_prepare_standard_input(void);
/* Never waits, and never stops a program that runs in the background. Returns how many bytes it
 * read, which is 0 if none are there yet, or -1 once the input has ended. */
ptrdiff_t io_read_standard_input(void *data, size_t size);

typedef enum io_event { IO_READABLE, IO_WRITABLE } io_event;
typedef struct io_watch {
    int descriptor; /* A watch with -1 here is passed over. */
    io_event event;
} io_watch;

/* Sleeps until one of them is ready or `seconds` have passed. False if a signal arrived. */
bool io_wait(const io_watch *watches, int count, double seconds);

#endif
