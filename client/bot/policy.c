/* A trained policy's way into a live match. */
#include "client/bot/handle.h"
#include "common/ai/action.h"
#include "common/ai/observation.h"

bool orbyard_bot_observe(orbyard_bot *bot, orbyard_grid *cells, orbyard_features *features) {
    const view *seen = bot_view(bot);
    if (!seen)
        return FAIL(&bot->refusal, "the bot is not in a match");
    observation_encode(seen, cells, features);
    return true;
}

bool orbyard_bot_act(orbyard_bot *bot, const orbyard_action *action) {
    if (!action_check(action, &bot->refusal))
        return false;
    const view *seen = bot_view(bot);
    if (!seen)
        return FAIL(&bot->refusal, "the bot is not in a match");
    input controls = action_decode(action, observation_encode(seen, NULL, NULL));
    bot_set_input(bot, &controls);
    return true;
}
