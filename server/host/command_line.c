#include "server/host/command_line.h"

#include <limits.h>
#include <string.h>

#include "common/base/options.h"
#include "common/base/process.h"
#include "common/base/text.h"
#include "common/net/udp.h"

enum { ROTATION_MAX = 256, PLACES_MAX = 4000 };

/* The options that need more work once they are all known. */
typedef struct raw_options {
    map_source first_map;
    const char *mode, *skill, *rotation;
    text_list assignments;
    int seed;
    bool list_rules;
} raw_options;

static void read_options(server_options *chosen, raw_options *raw, int argc, const char **argv) {
    server_def *def = &chosen->def;
    // clang-format off
    const option table[] = {
        {"map", "FILE|NAME", "the map: a CSV, Tiled or Moving AI file, or one that is shipped", .text = &raw->first_map.name},
        {"walls", "NAME", "in that map, if from Tiled, a layer, object or property that blocks; may be repeated", .texts = &raw->first_map.walls},
        {"tileset", "PNG", "draw that map with this image", .text = &raw->first_map.tileset},
        {"tile-size", "N", "the size of its tiles, in pixels", .integer = &raw->first_map.tile_size, .low = 1, .high = TILE_SIZE_MAX},
        {"rotation", "MAP,MAP,...", "the maps of the rounds, after any --map", .text = &raw->rotation},
        {"mode", "MODE", "deathmatch (default), teams, waves or sandbox", .text = &raw->mode},
        {"bind", "ADDR", "the address to listen on (default: all)", .text = &chosen->bind},
        {"port", "N", "the UDP port (default 7460; 0 picks a free one)", .integer = &chosen->port, .high = UINT16_MAX},
        {"max-players", "N", "places for players (default 64)", .integer = &def->max_players, .low = 1, .high = PLACES_MAX},
        {"max-spectators", "N", "places for spectators (default 128)", .integer = &def->max_spectators, .high = UDP_PEERS_MAX},
        {"max-per-address", "N", "connections from one address (default 32; 0 for any number)", .integer = &def->max_per_address, .high = UDP_PEERS_MAX},
        {"key", "FILE", "where the server's key is kept (default: the user's data folder)", .text = &chosen->key_file},
        {"bots", "N", "bots played by the server, which take no place", .integer = &def->bots, .high = PLACES_MAX},
        {"skill", "LEVEL", "of those bots: easy, normal (default) or hard", .text = &raw->skill},
        {"npcs", "N", "wandering characters (default: 8 in the sandbox)", .integer = &def->npcs, .high = NPCS_MAX},
        {"seed", "N", "for all that is random (default: a new one)", .integer = &raw->seed, .high = INT_MAX},
        {"lockstep", NULL, "start when all places are taken, and tick when every player has answered", .flag = &def->lockstep},
        {"lockstep-timeout", "S", "how long to wait for an answer (default 5; 0 for ever)", .real = &def->lockstep_timeout, .high = DURATION_MAX},
        {"set", "KEY=VALUE", "change a rule; may be repeated", .texts = &raw->assignments},
        {"list-rules", NULL, "show the rules and their values, and exit", .flag = &raw->list_rules},
        {"duration", "S", "stop after so many seconds", .real = &chosen->duration, .high = DURATION_MAX},
        {"stats", "FILE", "write figures as JSON at exit", .text = &chosen->stats},
    };
    // clang-format on
    text_list rest = options_parse(
        &(options_def){"orbyard-server", "[OPTION...]", table, COUNT_OF(table)}, argc, argv);
    if (rest.count > 0)
        options_reject("'%s' is not an option; name a map with --map", rest.items[0]);
}

static void choose_game(server_def *def, const raw_options *raw) {
    problem why;
    int index;
    if (!TEXT_TO_ROW(raw->mode, modes, MODE_COUNT, &index, &why))
        options_reject("--mode: %s", why.text);
    def->mode = (mode_id)index;
    if (!TEXT_TO_ROW(raw->skill, skills, SKILL_COUNT, &index, &why))
        options_reject("--skill: %s", why.text);
    def->skill = (skill_level)index;
    def->rules = mode_rules(&modes[def->mode]);
    for (int i = 0; i < raw->assignments.count; i++)
        if (!rules_assign(&def->rules, raw->assignments.items[i], &why))
            options_reject("--set: %s", why.text);
    if (def->max_players + def->bots > PLACES_MAX)
        options_reject("--max-players and --bots may come to %d at most", PLACES_MAX);
    if (def->npcs < 0)
        def->npcs = modes[def->mode].npcs;
    def->seed = raw->seed < 0 ? process_fresh_seed() : (uint64_t)raw->seed;
}

static void choose_maps(server_options *chosen, raw_options *raw) {
    static char names[ROTATION_MAX * 256];
    if (raw->first_map.name || !raw->rotation) {
        if (!raw->first_map.name)
            raw->first_map.name = modes[chosen->def.mode].map;
        LIST_PUSH(chosen->maps, raw->first_map);
    } else if (raw->first_map.tileset || raw->first_map.tile_size ||
               raw->first_map.walls.count > 0) {
        options_reject("--walls, --tileset and --tile-size are for the map that --map names");
    }
    if (!raw->rotation)
        return;
    if (!memccpy(names, raw->rotation, '\0', sizeof names))
        options_reject("--rotation is longer than %zu bytes", sizeof names - 1);
    for (char *rest = names, *name; (name = strsep(&rest, ","));) {
        name += strspn(name, " ");
        if (!name[0] || chosen->maps.count == ROTATION_MAX)
            options_reject("--rotation needs 1 to %d maps, with commas between", ROTATION_MAX);
        LIST_PUSH(chosen->maps, (map_source){.name = name});
    }
}

server_options command_line_parse(int argc, const char **argv) {
    server_options chosen = {.def = {.max_players = 64,
                                     .max_spectators = 128,
                                     .max_per_address = 32,
                                     .npcs = -1,
                                     .lockstep_timeout = 5},
                             .bind = "0.0.0.0",
                             .port = DEFAULT_PORT,
                             .duration = -1};
    raw_options raw = {
        .mode = modes[MODE_DEATHMATCH].name, .skill = skills[SKILL_NORMAL].name, .seed = -1};
    read_options(&chosen, &raw, argc, argv);
    choose_game(&chosen.def, &raw);
    free(raw.assignments.items);
    if (raw.list_rules) {
        rules_print(&chosen.def.rules);
        exit(EXIT_SUCCESS);
    }
    choose_maps(&chosen, &raw);
    return chosen;
}
