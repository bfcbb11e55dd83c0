/* A trained policy's way into a live match. */
#include "client/bot/handle.h"
#include "common/ai/action.h"
#include "common/ai/observation.h"

static entity_id observe(const view *view, orbyard_grid *cells, orbyard_features *features) {
    scan_table all = {0};
    scan_table_build(&all, view);
    entity_id target = observation_encode(&all, view, cells, features);
    scan_table_free(&all);
    return target;
}

bool orbyard_bot_observe(orbyard_bot *bot, orbyard_grid *cells, orbyard_features *features) {
    const view *view = bot_view(bot);
    if (!view)
        return FAIL(&bot->refusal, "the bot is not in a match");
    observe(view, cells, features);
    return true;
}

bool orbyard_bot_act(orbyard_bot *bot, const orbyard_action *action) {
    if (!action_check(action, &bot->refusal))
        return false;
    const view *view = bot_view(bot);
    if (!view)
        return FAIL(&bot->refusal, "the bot is not in a match");
    input controls = action_decode(action, observe(view, NULL, NULL));
    bot_set_input(bot, &controls);
    return true;
}
