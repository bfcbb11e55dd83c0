/* Threads, and the small things that are built on them. CI also runs this under ThreadSanitizer. */
#include <string.h>
#include <unistd.h>

#include "client/udp/name_lookup.h"
#include "common/os/file.h"
#include "common/os/io.h"
#include "common/os/output.h"
#include "common/os/process.h"
#include "common/os/thread.h"
#include "common/os/thread_pool.h"
#include "common/os/worker.h"
#include "common/program/log.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

enum { THREADS = 4, JOBS_A_THREAD = 200, PATIENCE = 60 };

typedef struct numbered_job {
    int sender, number;
} numbered_job;

typedef struct job_counts {
    int done[THREADS], out_of_order;
} job_counts;

static void count_job(void *context, const void *data, size_t size) {
    (void)size;
    job_counts *counts = context;
    const numbered_job *job = data;
    counts->out_of_order += job->number != counts->done[job->sender]++;
}

typedef struct sender {
    worker *worker;
    int index;
} sender;

static void send_jobs(void *senders, int number) {
    const sender *sender = (struct sender *)senders + number;
    for (numbered_job job = {sender->index, 0}; job.number < JOBS_A_THREAD; job.number++)
        worker_add(sender->worker, &job, sizeof job);
}

TEST(a_worker_does_the_jobs_of_each_thread_in_order) {
    job_counts counts = {0};
    worker *worker = worker_start(count_job, &counts, MEGABYTE);
    sender senders[THREADS];
    for (int i = 0; i < THREADS; i++)
        senders[i] = (sender){worker, i};
    thread_pool_run_once(THREADS, send_jobs, senders);
    assert_true(worker_wait(worker, PATIENCE));
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(counts.done[i], JOBS_A_THREAD);
    assert_int_equal(counts.out_of_order, 0);
    worker_stop(worker);
}

typedef struct stuck_reader {
    int pipe[2];
    semaphore begun;
    int discarded;
} stuck_reader;

static void read_for_ever(void *context, const void *job, size_t size) {
    (void)job, (void)size;
    static char never_written;
    stuck_reader *reader = context;
    semaphore_post(&reader->begun);
    io_read(reader->pipe[0], &never_written, 1);
}

static void count_discarded(void *context, const void *job, size_t size) {
    (void)job, (void)size;
    ((stuck_reader *)context)->discarded++;
}

TEST(a_stuck_worker_refuses_jobs_past_its_backlog_and_hands_back_the_rest_when_aborted) {
    stuck_reader reader = {0};
    assert_int_equal(pipe(reader.pipe), 0);
    semaphore_init(&reader.begun);
    worker *worker = worker_start(read_for_ever, &reader, 3);
    for (int i = 0; i < 5; i++)
        assert_int_equal(worker_add(worker, "x", 1), i < 3);
    assert_true(semaphore_wait_until(&reader.begun, process_now() + PATIENCE));
    assert_false(worker_wait(worker, 0));
    worker_abort(worker, count_discarded);
    assert_int_equal(reader.discarded, 3);
    io_close(reader.pipe[0]);
    io_close(reader.pipe[1]);
}

static void log_lines(void *context, int number) {
    (void)context, (void)number;
    for (int i = 0; i < JOBS_A_THREAD; i++)
        log_info("a whole line");
}

TEST(lines_that_threads_log_together_all_arrive_whole) {
    int errors = dup(STDERR_FILENO), log = io_open("log", IO_OPEN_NEW);
    dup2(log, STDERR_FILENO);
    output_start_threads();
    thread_pool_run_once(THREADS, log_lines, NULL);
    output_flush(PATIENCE);
    dup2(errors, STDERR_FILENO);
    io_close(errors);
    io_close(log);

    bytes text;
    assert_true(file_read("log", MEGABYTE, &text, &(problem){""}));
    int count = 0;
    for (char *rest = (char *)text.data; *rest; count++)
        assert_string_equal(strsep(&rest, "\n"), "a whole line");
    assert_int_equal(count, THREADS * JOBS_A_THREAD);
    free(text.data);
}

TEST(a_name_is_looked_up_in_the_background_and_a_lookup_may_be_abandoned) {
    for (int i = 0; i < THREADS; i++)
        name_lookup_end(name_lookup_start("localhost"));
    name_lookup *lookup = name_lookup_start("localhost:7001");
    udp_address address = {0};
    problem why;
    double deadline = process_now() + PATIENCE;
    while (name_lookup_poll(lookup, &address, &why) == NAME_LOOKUP_WAITING &&
           process_now() < deadline)
        process_sleep_until(process_now() + 0.001);
    assert_string_equal(udp_describe(address).text, "127.0.0.1:7001");
    name_lookup_end(lookup);
}

static void count_call(void *calls, int number) {
    ((int *)calls)[number]++;
}

TEST(a_pool_makes_each_call_once_a_job_whether_its_threads_wait_or_sleep) {
    int calls[THREADS] = {0};
    thread_pool *pool = thread_pool_create(THREADS);
    for (int job = 1; job <= 200; job++) {
        thread_pool_run(pool, count_call, calls);
        for (int i = 0; i < THREADS; i++)
            assert_int_equal(calls[i], job);
        if (job % 50 == 0)
            io_wait(NULL, 0, 0.02);
    }
    thread_pool_destroy(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_looked_up_in_the_background_and_a_lookup_may_be_abandoned),
        cmocka_unit_test(a_worker_does_the_jobs_of_each_thread_in_order),
        cmocka_unit_test(
            a_stuck_worker_refuses_jobs_past_its_backlog_and_hands_back_the_rest_when_aborted),
        cmocka_unit_test(a_pool_makes_each_call_once_a_job_whether_its_threads_wait_or_sleep),
        SCRATCH_TEST(lines_that_threads_log_together_all_arrive_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
