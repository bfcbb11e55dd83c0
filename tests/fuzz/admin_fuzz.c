/* Commands from an administrator in the game, made of real words and raw bytes. The match goes on.
 */
#include <assert.h>

#include "server/core/commands/commands.h"
#include "tests/support/fuzz.h"
#include "tests/support/sim_match.h"

static const char *const words[] = {
    "help ",  "status ", "say ",    "kick ",       "ban ",         "unban ",      "bans ",
    "mute ",  "mode ",   "set ",    "pause ",      "spawn ",       "teleport ",   "tile ",
    "vote ",  "ignore ", "login ",  "map ",        "map1 ",        "ada ",        "#1 ",
    "bot ",   "boss ",   "dart ",   "rapid ",      "wall ",        "floor ",      "3_1 ",
    "bots ",  "fill ",   "health ", "time_limit ", "pickup_time ", "view_width ", "waves ",
    "teams ", "0 ",      "1 ",      "2 ",          "3 ",           "9 "};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sim_set_up(NULL);
    sim_set("map=map1");
    sim_set("max_players=2");
    sim_add_hosted_map(sim_open_floor(8, 5));
    sim.def.host_token = "token";
    sim_host();
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .host_token = "token"});
    file_path line = {""};
    for (size_t i = 0; i < size && i < 200; i++) {
        if (data[i] >= 128) {
            line = file_path_of("%s%s", line.text, words[data[i] % COUNT_OF(words)]);
        } else if (data[i] >= ' ') {
            line = file_path_of("%s%c", line.text, data[i] == '/' ? '_' : data[i]);
        } else if (!strcasestr(line.text, "npcs")) { /* Thousands of those are only slow. */
            commands_run(sim.server, sim.server->sessions->by_peer[0], line.text);
            sim.server->config.bots %= 10;
            sim.server->config.fill %= 10;
            line = (file_path){""};
            sim_run(0.05);
        }
    }
    assert(ada->status->stage != NET_CLIENT_CLOSED);
    sim_tear_down(NULL);
    return 0;
}
