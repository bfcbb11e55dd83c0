/* A trained policy's way into a live match. */
#include "client/bot/handle.h"
#include "common/ai/action.h"
#include "common/ai/observation.h"

static entity_id observe(const view *seen, orbyard_grid *cells, orbyard_features *features) {
    survey all = {0};
    survey_take(&all, seen);
    entity_id target = observation_encode(&all, seen, cells, features);
    survey_free(&all);
    return target;
}

bool orbyard_bot_observe(orbyard_bot *bot, orbyard_grid *cells, orbyard_features *features) {
    const view *seen = bot_view(bot);
    if (!seen)
        return FAIL(&bot->refusal, "the bot is not in a match");
    observe(seen, cells, features);
    return true;
}

bool orbyard_bot_act(orbyard_bot *bot, const orbyard_action *action) {
    if (!action_check(action, &bot->refusal))
        return false;
    const view *seen = bot_view(bot);
    if (!seen)
        return FAIL(&bot->refusal, "the bot is not in a match");
    input controls = action_decode(action, observe(seen, NULL, NULL));
    bot_set_input(bot, &controls);
    return true;
}
