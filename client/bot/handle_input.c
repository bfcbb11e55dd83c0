/* orbyard/bot.h: sending input. */
#include "client/bot/handle.h"
#include "common/base/c_locale.h"
#include "common/base/text.h"

bool orbyard_bot_move(orbyard_bot *bot, double x, double y) {
    return orders_move(&bot->orders, x, y, &bot->refusal) || FAIL_AT(&bot->refusal, "move");
}

bool orbyard_bot_aim(orbyard_bot *bot, double x, double y) {
    return orders_aim(&bot->orders, x, y, &bot->refusal) || FAIL_AT(&bot->refusal, "aim");
}

void orbyard_bot_fire(orbyard_bot *bot, bool held) {
    orders_press(&bot->orders, BUTTON_FIRE, held);
}

void orbyard_bot_swing(orbyard_bot *bot, bool held) {
    orders_press(&bot->orders, BUTTON_SWING, held);
}

void orbyard_bot_dash(orbyard_bot *bot) {
    orders_press(&bot->orders, BUTTON_DASH, true);
}

static void give_order(orbyard_bot *bot, const input *given) {
    input_copy_order(&bot->orders.controls, given);
    bot->orders.controls.move = (vec2){0};
}

bool orbyard_bot_goto(orbyard_bot *bot, double x, double y) {
    input given = {.order = ORDER_GOTO};
    if (!bot_view(bot))
        return FAIL(&bot->refusal, "goto: the bot is not in a match");
    if (!orders_read_cell(&bot_view(bot)->terrain->map, x, y, &given.goal, &bot->refusal))
        return FAIL_AT(&bot->refusal, "goto");
    give_order(bot, &given);
    return true;
}

bool orbyard_bot_action(orbyard_bot *bot, const char *action, int32_t target) {
    USE_C_LOCALE();
    input given = {.order = ORDER_ACTION};
    if (!TEXT_TO_ROW(action ? action : "", action_names, ACTION_COUNT, &given.action,
                     &bot->refusal) ||
        !orders_read_id(target, &given.target, &bot->refusal))
        return FAIL_AT(&bot->refusal, "action");
    give_order(bot, &given);
    return true;
}

void orbyard_bot_stop(orbyard_bot *bot) {
    give_order(bot, &(input){.order = ORDER_STOP});
}

bool orbyard_bot_say(orbyard_bot *bot, const char *text, bool team_only) {
    if (!orders_say(&bot->orders, text, &bot->refusal))
        return FAIL_AT(&bot->refusal, "say");
    bot->orders.team_only = team_only;
    return true;
}

void bot_set_input(orbyard_bot *bot, const input *controls) {
    bot->orders.controls = *controls;
    bot->orders.aiming = false;
}

void orbyard_bot_send(orbyard_bot *bot) {
    if (!bot_view(bot))
        return;
    orders_send(&bot->orders, bot->client, bot_view(bot));
    net_client_answer(bot->client);
}
