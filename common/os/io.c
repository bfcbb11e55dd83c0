#include "common/os/io.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/os/timespec.h"

int io_open(const char *path, io_mode mode) {
    static const int flags[] = {[IO_OPEN_READ] = O_RDONLY | O_NONBLOCK,
                                [IO_OPEN_APPEND] = O_WRONLY | O_CREAT | O_APPEND,
                                [IO_OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL};
    return open(path, flags[mode] | O_CLOEXEC, 0666);
}

bool io_close(int descriptor) {
    return descriptor < 0 || close(descriptor) == 0;
}

ptrdiff_t io_read(int descriptor, void *data, size_t size) {
    return read(descriptor, data, size);
}

ptrdiff_t io_read_at(int descriptor, int64_t offset, void *data, size_t size) {
    return pread(descriptor, data, size, offset);
}

ptrdiff_t io_write(int descriptor, const void *data, size_t size) {
    return write(descriptor, data, size);
}

bool io_write_all(int descriptor, const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, (const char *)data + done, size - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

int64_t io_file_size(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

bool io_is_terminal(int descriptor) {
    return isatty(descriptor);
}

void io_close_on_exec(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

io_pipe io_pipe_open(void) {
    int ends[2];
    return pipe2(ends, O_NONBLOCK | O_CLOEXEC) == 0 ? (io_pipe){ends[0], ends[1]}
                                                    : (io_pipe){-1, -1};
}

int io_pipe_unread(int descriptor) {
    int unread = 0;
    return ioctl(descriptor, FIONREAD, &unread) == 0 ? unread : -1;
}

void io_pipe_resize(int descriptor, int size) {
    fcntl(descriptor, F_SETPIPE_SZ, size);
}

int io_pipe_open_reader(int descriptor) {
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    return io_open(path, IO_OPEN_READ);
}

bool io_prepare_standard_input(void) {
    /* A read in the background then fails with EIO, where it would have stopped the program. */
    signal(SIGTTIN, SIG_IGN);
    return fcntl(STDIN_FILENO, F_GETFD) >= 0;
}

ptrdiff_t io_read_standard_input(void *data, size_t size) {
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)
        return 0;
    ssize_t count = read(STDIN_FILENO, data, size);
    if (count < 0 && (errno == EINTR || errno == EAGAIN || errno == EIO))
        return 0;
    return count > 0 ? count : -1;
}

bool io_wait(const io_watch *watches, int count, double seconds) {
    struct pollfd few[64];
    struct pollfd *polled = count <= COUNT_OF(few) ? few : NEW_ARRAY(struct pollfd, count);
    for (int i = 0; i < count; i++)
        polled[i] = (struct pollfd){.fd = watches[i].descriptor,
                                    .events = watches[i].event == IO_READABLE ? POLLIN : POLLOUT};
    struct timespec limit = timespec_from_seconds(seconds > 0 ? seconds : 0);
    bool undisturbed = ppoll(polled, (nfds_t)count, &limit, NULL) >= 0;
    if (polled != few)
        free(polled);
    return undisturbed;
}
