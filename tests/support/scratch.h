/* An empty working folder for each test that needs files. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "common/base/memory.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *text);

/* A copy with a NUL after it, as file_read gives. The caller frees it. */
bytes scratch_contents(const void *data, size_t size);

#endif
