#include "common/os/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const atomic_file *self, problem *why) {
    return FAIL(why, "cannot write %s: %s", self->path.text, strerror(errno));
}

static file_path descriptor_path(int descriptor) {
    return file_path_of("/proc/self/fd/%d", descriptor);
}

/* The name is short, because the target's own may already be as long as a name can be. */
static file_path temporary_name(const atomic_file *self, int attempt) {
    return file_beside(self->target.text,
                       file_path_of(".orbyard-%d-%d.part", (int)gettid(), attempt).text);
}

/* A file with no name vanishes with its process, however that ends. FAT and NFS have no such files,
 * so there it has a temporary name from the start. */
static int create_file(atomic_file *self, mode_t permissions) {
    int descriptor =
        open(file_folder(self->target.text).text, O_TMPFILE | O_WRONLY | O_CLOEXEC, permissions);
    if (descriptor >= 0 && access(descriptor_path(descriptor).text, F_OK) == 0)
        return descriptor;
    if (descriptor >= 0)
        close(descriptor);
    for (int attempt = 0;; attempt++) {
        file_path name = temporary_name(self, attempt);
        descriptor = open(name.text, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, permissions);
        if (descriptor >= 0)
            self->temporary = name;
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

/* Root may be saving for the user of a service, who must still own the file afterwards. */
static void inherit_access(const atomic_file *self, int descriptor, const struct stat *old) {
    if (!(self->flags & ATOMIC_FILE_PRIVATE))
        fchmod(descriptor, old->st_mode & ACCESSPERMS);
    int refused = fchown(descriptor, old->st_uid, old->st_gid);
    (void)refused;
}

static int open_descriptor(atomic_file *self) {
    struct stat old;
    bool exists = stat(self->target.text, &old) == 0;
    if (!exists && (errno != ENOENT || !*file_name(self->target.text)))
        return -1;
    self->direct = file_is_stream(self->path.text);
    if (self->direct)
        return open(self->target.text, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (exists && (S_ISDIR(old.st_mode) || (self->flags & ATOMIC_FILE_NEW))) {
        errno = S_ISDIR(old.st_mode) ? EISDIR : EEXIST;
        return -1;
    }
    if (exists && access(self->target.text, W_OK) != 0)
        return -1;
    int descriptor = create_file(self, self->flags & ATOMIC_FILE_PRIVATE ? 0600 : 0666);
    if (descriptor >= 0 && exists)
        inherit_access(self, descriptor, &old);
    return descriptor;
}

bool atomic_file_open(atomic_file *self, const char *path, int flags, problem *why) {
    *self = (atomic_file){
        .flags = flags, .path = file_path_of("%s", path), .target = file_follow_links(path)};
    int descriptor = open_descriptor(self);
    if (descriptor < 0)
        return cannot_write(self, why);
    self->stream = fdopen(descriptor, "wb");
    if (!self->stream)
        abort();
    return true;
}

bool atomic_file_finish(atomic_file *self, problem *why) {
    return (fflush(self->stream) == 0 && !ferror(self->stream) &&
            (self->direct || fsync(fileno(self->stream)) == 0)) ||
           cannot_write(self, why);
}

/* NFS cannot rename in this way, and FAT cannot link. */
bool file_rename_unless_taken(const char *from, const char *to) {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ||
           (errno == EINVAL && link(from, to) == 0 && unlink(from) == 0);
}

static bool link_as(const atomic_file *self, const char *name) {
    return linkat(AT_FDCWD, descriptor_path(fileno(self->stream)).text, AT_FDCWD, name,
                  AT_SYMLINK_FOLLOW) == 0;
}

/* A link cannot replace a file, so to do that the new file has a temporary name for an instant. */
static bool take_name(atomic_file *self) {
    const char *target = self->target.text;
    if (!*self->temporary.text && link_as(self, target))
        return true;
    for (int attempt = 0; !*self->temporary.text; attempt++) {
        if (errno != EEXIST || (self->flags & ATOMIC_FILE_NEW))
            return false;
        if (link_as(self, temporary_name(self, attempt).text))
            self->temporary = temporary_name(self, attempt);
    }
    bool named = self->flags & ATOMIC_FILE_NEW
                     ? file_rename_unless_taken(self->temporary.text, target)
                     : rename(self->temporary.text, target) == 0;
    if (named)
        self->temporary = (file_path){""};
    return named;
}

/* Without this, a loss of power could undo the new name. */
static void sync_folder(const atomic_file *self) {
    int folder = open(file_folder(self->target.text).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

bool atomic_file_commit(atomic_file *self, problem *why) {
    bool done = atomic_file_finish(self, why) &&
                (self->direct || take_name(self) || cannot_write(self, why));
    if (done && !self->direct)
        sync_folder(self);
    atomic_file_discard(self);
    return done;
}

void atomic_file_discard(atomic_file *self) {
    if (!self->stream)
        return;
    fclose(self->stream);
    self->stream = NULL;
    if (*self->temporary.text)
        unlink(self->temporary.text);
}
