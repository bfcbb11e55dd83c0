#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/os/file.h"
#include "tests/support/check.h"

static file_path folder;

int scratch_enter(void **state) {
    (void)state;
    folder = file_path_of("%s/orbyard-test-XXXXXX", P_tmpdir);
    return mkdtemp(folder.text) ? chdir(folder.text) : -1;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *where) {
    (void)about, (void)type, (void)where;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    return chdir("/") == 0 ? nftw(folder.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
}

void scratch_write(const char *path, const char *text) {
    problem why;
    assert_true(file_write(path, text, strlen(text), &why));
}

bytes scratch_contents(const void *data, size_t size) {
    bytes contents = {NEW_ARRAY(uint8_t, size + 1), size};
    memcpy(contents.data, data, size);
    return contents;
}
