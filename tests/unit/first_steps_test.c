/* The tutorial and the first match, played through a client and a local server. */
#include "tests/support/check.h"

#include "client/link/net_client.h"
#include "client/local/local_server.h"
#include "client/local/local_settings.h"
#include "tests/support/newcomer.h"

enum { TASK_COUNT = 15, READING_TICKS = 2 * TICK_HZ, SECONDS_MAX = 900 };

typedef struct lesson_log {
    int tasks;
    bool was_passed_over, has_won;
    double seconds;
} lesson_log;

/* `ticks` is how long the task has shown. */
typedef input pupil(const view *view, const char *task, int ticks);

static const entity_state *newest_piece(const view *view, int32_t kind, int32_t look) {
    const entity_state *newest = NULL;
    for (int i = 0; i < view->pieces.count; i++) {
        const entity_state *piece = &view->pieces.items[i];
        if (piece->type == kind && piece->piece.look == look && (!newest || piece->id > newest->id))
            newest = piece;
    }
    return newest;
}

static const entity_state *find_robot(const view *view) {
    for (int i = 0; i < view->entities.count; i++)
        if (view->entities.items[i].kind == KIND_CHARACTER && view->entities.items[i].health > 0)
            return &view->entities.items[i];
    return NULL;
}

static int32_t buttons_for(const char *task, const entity_state *robot, int ticks) {
    if (strstr(task, "{dash}"))
        return !robot || robot->status & STATUS_WINDING_UP ? BUTTON_DASH : 0;
    if (strstr(task, "{charge}"))
        return ticks % 120 < 90 ? BUTTON_CHARGE : 0;
    return strstr(task, "{fire}") ? BUTTON_AUTOFIRE : strstr(task, "{swing}") ? BUTTON_SWING : 0;
}

/* It reads, follows the arrow, closes in to shoot, and uses whichever control the task names. */
static input follow_instructions(const view *view, const char *task, int ticks) {
    const entity_state *guide = newest_piece(view, PIECE_WAYPOINT, PIECE_LOOK_BEACON),
                       *robot = find_robot(view);
    vec2 here = view->own.pose.position;
    input next = {.aim = view->own.pose.heading};
    if (ticks < READING_TICKS)
        return next;
    if (guide && !view->own.target)
        next.move = angle_vector(angle_towards(here, guide->pose.position), MOVE_FULL);
    if (robot && !strstr(task, "{swing}")) { /* Swinging must do it, with no help from the aim. */
        next.aim = angle_towards(here, robot->pose.position);
        next.range = input_range(vec2_distance(here, robot->pose.position));
    }
    next.buttons = buttons_for(task, robot, ticks);
    bool shoots = next.buttons & BUTTONS_TRIGGER;
    if (shoots && robot && !vec2_within(here, robot->pose.position, FIXED(5)))
        next.move = angle_vector(next.aim, MOVE_FULL);
    for (int32_t action = 0; robot && !guide && ticks % 30 == 0 && action < ACTION_COUNT; action++)
        if ((!view->own.target || view->own.action != action) &&
            strstr(task, file_path_of("{%s}", action_names[action]).text))
            input_copy_order(
                &next, &(input){.order = ORDER_ACTION, .action = action, .target = robot->id});
    return next;
}

static input do_nothing(const view *view, const char *task, int ticks) {
    (void)view, (void)task, (void)ticks;
    return (input){0};
}

static input press_everything(const view *view, const char *task, int ticks) {
    (void)task, (void)ticks;
    uint64_t bits = rng_mix((uint64_t)view->tick / 45 + (uint64_t)view->own.body.chassis * 9999);
    const entity_state *robot = find_robot(view);
    return (input){.move = bits >> 40 & 1 ? angle_vector((angle)(bits % ANGLE_TURN), MOVE_FULL)
                                          : (vec2){0},
                   .aim = (angle)(bits >> 12) & (ANGLE_TURN - 1),
                   .buttons = (int32_t)(bits >> 24) & BUTTONS_ALL,
                   .order = robot && view->tick % 46 == 0 ? ORDER_ACTION : ORDER_NONE,
                   .action = (int32_t)((bits >> 32) % ACTION_COUNT),
                   .target = robot ? robot->id : 0};
}

static lesson_log attend(pupil *act, chassis_id chassis) {
    local_server *server = newcomer_start_server(local_tutorial, 1 + (int)chassis);
    net_client *client = net_client_create(
        &(net_client_def){local_server_connector(server), "", "Ada", .chassis = chassis}, 1000);
    lesson_log log = {0};
    entity_id shown = 0;
    for (int tick = 0, shown_at = 0; tick < SECONDS_MAX * TICK_HZ; tick++) {
        log.seconds = (double)tick / TICK_HZ;
        local_server_update(server, 1000 + log.seconds);
        net_client_update(client, 1000 + log.seconds);
        if (net_client_get_status(client)->stage != NET_CLIENT_PLAYING)
            continue;
        const view *view = net_client_view(client);
        log.has_won = outcome_is_win_for(&view->match.outcome, &view->own.standing);
        if (view->match.phase == PHASE_RESULTS)
            break;
        const entity_state *task = newest_piece(view, PIECE_COUNTER, PIECE_LOOK_TASK);
        log.was_passed_over |= newest_piece(view, PIECE_NOTICE, PIECE_LOOK_NEWS) != NULL;
        if (task && task->id != shown) {
            shown = task->id;
            shown_at = tick;
            log.tasks++;
        }
        input next = act(view, task ? view_name(view, task->id) : "", tick - shown_at);
        net_client_steer(client, &next);
    }
    net_client_destroy(client);
    local_server_stop(server);
    return log;
}

TEST(one_who_does_as_the_tutorial_says_does_every_task_within_two_minutes_in_any_chassis) {
    for (chassis_id chassis = 0; chassis < CHASSIS_COUNT; chassis++) {
        lesson_log log = attend(follow_instructions, chassis);
        print_message("%s: %.0f s\n", chassis_names[chassis], log.seconds);
        assert_true(log.has_won);
        assert_false(log.was_passed_over);
        assert_int_equal(log.tasks, TASK_COUNT);
        assert_true(log.seconds < 120);
    }
}

TEST(nobody_is_stuck_in_the_tutorial_for_doing_nothing_or_for_doing_anything) {
    lesson_log idle = attend(do_nothing, CHASSIS_RANGER);
    assert_true(idle.has_won && idle.was_passed_over);
    for (chassis_id chassis = 0; chassis < CHASSIS_COUNT; chassis++)
        assert_true(attend(press_everything, chassis).has_won);
}

TEST(a_newcomer_wins_most_first_matches) {
    int wins = 0;
    for (int seed = 1; seed <= 4; seed++)
        wins += newcomer_play(local_first_match, seed).has_won;
    assert_true(wins >= 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            one_who_does_as_the_tutorial_says_does_every_task_within_two_minutes_in_any_chassis),
        cmocka_unit_test(nobody_is_stuck_in_the_tutorial_for_doing_nothing_or_for_doing_anything),
        cmocka_unit_test(a_newcomer_wins_most_first_matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
