/* The whole program, for a test that works it through SDL's events. */
#ifndef TESTS_SUPPORT_RUNNING_APP_H
#define TESTS_SUPPORT_RUNNING_APP_H

#include "tests/support/check.h"

#include "client/desktop/desktop.h"
#include "client/ui/app.h"
#include "common/os/process.h"
#include "tests/support/scratch.h"

enum { PATIENCE = 60 }; /* It is in seconds. Only a failing test waits this long. */

static app test_app;
static platform test_platform; /* It is the desktop's, but broadcasts to no network. */

static inline void run_frame(void) {
    process_sleep_until(process_now() + 0.01);
    app_frame(&test_app, process_now());
}

#define RUN_UNTIL(condition)                                                                       \
    for (double deadline = process_now() + PATIENCE; !(condition); run_frame())                    \
    assert_true(process_now() < deadline)

static inline void search_nowhere(server_list *list, double now) {
    (void)list, (void)now;
}

/* Opens the title in a window of a size. */
static inline void start_test_app(int width, int height) {
    settings_file_load(&test_app.frontend.file, "settings.ini");
    test_app.frontend.settings = test_app.frontend.file.stored;
    problem why;
    test_platform = desktop_platform;
    test_platform.search = search_nowhere;
    test_app.frontend.platform = &test_platform;
    if (!frontend_open(&test_app.frontend, &(window_def){width, height, true}, &why))
        fail_msg("%s", why.text);
    app_start(&test_app, NULL, process_now());
}

#endif
