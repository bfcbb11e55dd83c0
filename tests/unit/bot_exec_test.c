/* What an --exec program is sent when its player changes between playing and watching. */
#include <cJSON.h>
#include <string.h>

#include "client/bot/exec_bot.h"
#include "common/os/process.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

static sim_client *ada;
static exec_bot *program;

static int set_up(void **state) {
    return scratch_enter(state) || sim_set_up(state);
}

static int tear_down(void **state) {
    return sim_tear_down(state) || scratch_leave(state);
}

static void run(double seconds) {
    SIM_FOR(seconds) {
        if (ada->updated)
            exec_bot_update(program, ada->client, sim.link.now);
    }
}

static void start(void) {
    problem why;
    sim_host();
    ada = sim_join("ada");
    program = exec_bot_start("cat > received.jsonl", &why);
    assert_non_null(program);
    run(1);
}

static void change_role(bool spectator) {
    net_client_ask_role(ada->client, spectator);
    run(6);
    assert_int_equal(ada->status->stage, NET_CLIENT_PLAYING);
    assert_int_equal(ada->status->spectator, spectator);
}

static entity_id id_of(const cJSON *object) {
    const cJSON *id = cJSON_GetObjectItem(object, "id");
    assert_true(cJSON_IsNumber(id));
    return id->valueint;
}

/* Ends the program, checks that every view it got was of the character in the welcome before it,
 * and returns the character in the last view. */
static entity_id stop_and_check_views(void) {
    /* The simulated time stands still, so the program is never killed for being slow. */
    while (!exec_bot_stop(program, sim.link.now))
        process_sleep_until(process_now() + 0.001);
    bytes received;
    problem why;
    assert_true(file_read("received.jsonl", (size_t)16 * MEGABYTE, &received, &why));
    entity_id welcomed = 0, viewed = 0;
    for (char *line = strtok((char *)received.data, "\n"); line; line = strtok(NULL, "\n")) {
        cJSON *object = cJSON_Parse(line);
        if (strcmp(cJSON_GetObjectItem(object, "type")->valuestring, "welcome") == 0) {
            welcomed = id_of(object);
        } else {
            viewed = id_of(cJSON_GetObjectItem(object, "self"));
            assert_int_equal(viewed, welcomed);
        }
        cJSON_Delete(object);
    }
    free(received.data);
    return viewed;
}

TEST(a_program_gets_no_views_while_its_player_watches) {
    start();
    entity_id played = sim_id(ada);
    change_role(true);
    assert_int_equal(stop_and_check_views(), played);
}

TEST(a_program_gets_a_welcome_and_views_when_its_player_plays_again) {
    start();
    entity_id first = sim_id(ada);
    change_role(true);
    change_role(false);
    assert_int_not_equal(sim_id(ada), first);
    assert_int_equal(stop_and_check_views(), sim_id(ada));
}

#define EXEC_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        EXEC_TEST(a_program_gets_no_views_while_its_player_watches),
        EXEC_TEST(a_program_gets_a_welcome_and_views_when_its_player_plays_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
