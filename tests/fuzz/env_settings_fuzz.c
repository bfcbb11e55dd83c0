/* Whatever settings an env is given, they are refused or lie within the limits of a world. */
#include "server/env/settings.h"
#include "server/game/world.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes text = scratch_contents(data, size);
    const char *lines[24] = {0};
    char *rest = (char *)text.data;
    for (int i = 0; i + 1 < COUNT_OF(lines); i++)
        lines[i] = strsep(&rest, "\n");
    env_settings settings;
    problem why;
    if (env_settings_read(&settings, lines, &why)) {
        assert(rules_in_range(&settings.rules) &&
               settings.agents + settings.lineup.bots <= lineup_room(&settings.lineup, &settings));
        assert(settings.least_lag <= settings.most_lag && settings.most_lag <= LAG_TICKS_MAX);
        for (int i = 0; i < settings.lineup.agent_teams.count; i++)
            assert(settings.lineup.agent_teams.items[i] < TEAMS_MAX);
        assert(settings.chassis.count >= 1 && settings.chassis.items[0] < CHASSIS_COUNT);
        assert(settings.spare >= 0 && settings.threads >= 1 && settings.threads <= settings.worlds);
        mode_release(settings.mode);
    }
    free(text.data);
    return 0;
}
