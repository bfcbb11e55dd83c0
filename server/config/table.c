/* To add a setting, give it a member and a row. */
#include <limits.h>

#include "common/ai/brain.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "server/config/config.h"
#include "server/game/world.h"

#define KEY(member) #member, offsetof(server_config, member), sizeof((server_config *)0)->member
#define INTEGER(low, high) CONFIG_INTEGER, low, high, .choices = NULL
#define SECONDS(high) CONFIG_SECONDS, 0, high, .choices = NULL
#define CHOICE(rows, count) CONFIG_CHOICE, 0, count, rows, sizeof *(rows)
#define PLAIN(kind) .type = CONFIG_##kind

// clang-format off
const config_key config_keys[] = {
    {KEY(name),             EFFECT_AT_ONCE,    ACCESS_ADMIN,   "Orbyard",    "the server's name, as players see it", PLAIN(PROSE)},
    {KEY(welcome),          EFFECT_AT_ONCE,    ACCESS_ADMIN,   "",           "a line for everyone who joins", PLAIN(PROSE)},
    {KEY(password),         EFFECT_AT_ONCE,    ACCESS_CONSOLE, "",           "needed to join; ORBYARD_PASSWORD overrides it", PLAIN(SECRET)},
    {KEY(admin_password),   EFFECT_AT_ONCE,    ACCESS_CONSOLE, "",           "for /login in the game; with none, nobody can", PLAIN(SECRET)},

    {KEY(map),              EFFECT_NEXT_ROUND, ACCESS_CONSOLE, "",           "a map file, or a shipped map's name; with none, the mode's own, or one made to fit a crowd", PLAIN(MAP)},
    {KEY(tileset),          EFFECT_NEXT_ROUND, ACCESS_CONSOLE, "",           "a PNG to draw that map with", PLAIN(FILE)},
    {KEY(tile_size),        EFFECT_NEXT_ROUND, ACCESS_ADMIN,   "",           "the size of its tiles, in pixels", INTEGER(1, TILE_SIZE_MAX)},
    {KEY(walls),            EFFECT_NEXT_ROUND, ACCESS_CONSOLE, "",           "the layers, objects or tile numbers that block, if that map is from Tiled", PLAIN(LIST)},
    {KEY(mode),             EFFECT_NEXT_ROUND, ACCESS_ADMIN,   "deathmatch", "the way to play", CONFIG_MODE, 0, MODE_COUNT, mode_names, sizeof *mode_names},
    {KEY(rotation),         EFFECT_NEXT_ROUND, ACCESS_CONSOLE, "",           "the rounds after that map's, each as MAP, MAP:MODE or :MODE", PLAIN(LIST)},
    {KEY(watch_maps),       EFFECT_AT_ONCE,    ACCESS_ADMIN,   "no",         "load the maps and scripts again when their files change", PLAIN(SWITCH)},
    {KEY(voting),           EFFECT_AT_ONCE,    ACCESS_ADMIN,   "yes",        "let players vote for a round of the rotation", PLAIN(SWITCH)},
    {KEY(variety),          EFFECT_AT_ONCE,    ACCESS_ADMIN,   "no",         "with no rotation, offer other modes and maps after each round", PLAIN(SWITCH)},
    {KEY(kick_votes),       EFFECT_AT_ONCE,    ACCESS_ADMIN,   "yes",        "let players vote to kick one of them", PLAIN(SWITCH)},
    {KEY(idle_time),        EFFECT_AT_ONCE,    ACCESS_ADMIN,   "90",         "make a spectator of a person who does nothing for so long; 0 for never", SECONDS(DURATION_MAX)},

    {KEY(lobby),            EFFECT_RESTART,    ACCESS_CONSOLE, "no",         "gather in a lobby until the players are ready, at the start and after the server has stood empty", PLAIN(SWITCH)},
    {KEY(bots),             EFFECT_AT_ONCE,    ACCESS_ADMIN,   "0",          "bots played by the server, which take no place", INTEGER(0, PLACES_MAX)},
    {KEY(fill),             EFFECT_AT_ONCE,    ACCESS_ADMIN,   "0",          "have so many playing, with bots that give way to people", INTEGER(0, PLACES_MAX)},
    {KEY(skill),            EFFECT_NEXT_ROUND, ACCESS_ADMIN,   "normal",     "of those bots", CHOICE(skills, SKILL_COUNT)},
    {KEY(npcs),             EFFECT_NEXT_ROUND, ACCESS_ADMIN,   "",           "wandering characters; by default 8 in the sandbox", INTEGER(0, NPCS_MAX)},
    {KEY(seed),             EFFECT_NEXT_ROUND, ACCESS_ADMIN,   "",           "for all that is random; by default a new one", INTEGER(0, INT_MAX)},
    {KEY(daily),            EFFECT_NEXT_ROUND, ACCESS_ADMIN,   "no",         "in place of that, use the seed that everyone shares until midnight UTC", PLAIN(SWITCH)},

    {KEY(bind),             EFFECT_RESTART,    ACCESS_CONSOLE, "0.0.0.0",    "the address to listen on", PLAIN(TEXT)},
    {KEY(port),             EFFECT_RESTART,    ACCESS_CONSOLE, "7460",       "the UDP port; 0 picks a free one", INTEGER(0, UINT16_MAX)},
    {KEY(listed),           EFFECT_AT_ONCE,    ACCESS_ADMIN,   "yes",        "describe the server to the menus that ask; those on its LAN find ports 7460 to 7469", PLAIN(SWITCH)},
    {KEY(upnp),             EFFECT_RESTART,    ACCESS_CONSOLE, "no",         "ask the router to forward the server's ports while it runs", PLAIN(SWITCH)},
    {KEY(max_players),      EFFECT_RESTART,    ACCESS_CONSOLE, "64",         "places for players", INTEGER(1, PLACES_MAX)},
    {KEY(threads),          EFFECT_RESTART,    ACCESS_CONSOLE, "1",          "threads that share the snapshots; more than one helps only a crowd of many hundreds", INTEGER(1, 64)},
    {KEY(max_spectators),   EFFECT_RESTART,    ACCESS_CONSOLE, "128",        "places for spectators; 0 forbids them", INTEGER(0, TRANSPORT_PEERS_MAX)},
    {KEY(spectator_delay),  EFFECT_RESTART,    ACCESS_CONSOLE, "",           "how late spectators see the match; by default 15 s where people play against each other or have one life", SECONDS(SPECTATOR_DELAY_MAX)},
    {KEY(max_per_address),  EFFECT_AT_ONCE,    ACCESS_ADMIN,   "",           "connections from one address; 0 for any number; by default any, but past 32 players they give way to others", INTEGER(0, TRANSPORT_PEERS_MAX)},
    {KEY(lockstep),         EFFECT_RESTART,    ACCESS_CONSOLE, "no",         "start when all places are taken, and tick when every player has answered", PLAIN(SWITCH)},
    {KEY(unpaced),          EFFECT_RESTART,    ACCESS_CONSOLE, "no",         "while nobody is connected, tick as fast as possible", PLAIN(SWITCH)},
    {KEY(lockstep_timeout), EFFECT_AT_ONCE,    ACCESS_ADMIN,   "5",          "how long to wait for an answer; 0 for ever", SECONDS(DURATION_MAX)},

    {KEY(web),              EFFECT_RESTART,    ACCESS_CONSOLE, "",           "serve the game to browsers on this TCP [ADDR:]PORT; 0 picks a free one", PLAIN(TEXT)},
    {KEY(web_proxy),        EFFECT_AT_ONCE,    ACCESS_CONSOLE, "",           "the addresses or networks of the proxies whose X-Forwarded-For is believed, or none", PLAIN(LIST)},
    {KEY(web_url),          EFFECT_AT_ONCE,    ACCESS_CONSOLE, "",           "the link that players open, where a proxy or a name is in front", PLAIN(TEXT)},

    {KEY(key),              EFFECT_RESTART,    ACCESS_CONSOLE, "",           "where the server's key is kept; by default in the user's data folder", PLAIN(FILE)},
    {KEY(bans),             EFFECT_RESTART,    ACCESS_CONSOLE, "",           "where bans are kept; by default in the user's data folder", PLAIN(FILE)},
    {KEY(log_format),       EFFECT_RESTART,    ACCESS_CONSOLE, "text",       "of the log on standard error", CHOICE(log_format_names, LOG_FORMAT_COUNT)},
    {KEY(http),             EFFECT_RESTART,    ACCESS_CONSOLE, "",           "serve /healthz, /status and /metrics on this ADDR:PORT", PLAIN(TEXT)},
    {KEY(agones_idle_time), EFFECT_AT_ONCE,    ACCESS_ADMIN,   "60",         "in a fleet, end an allocated match that has no players for this long; 0 for never", SECONDS(DURATION_MAX)},
    {KEY(duration),         EFFECT_RESTART,    ACCESS_CONSOLE, "",           "stop after this long", SECONDS(DURATION_MAX)},
    {KEY(rounds),           EFFECT_RESTART,    ACCESS_CONSOLE, "",           "stop when this many rounds have been decided", INTEGER(1, INT_MAX)},
    {KEY(results),          EFFECT_RESTART,    ACCESS_CONSOLE, "",           "add a line of JSON to this file for each round, as it is decided; - for standard output", PLAIN(FILE)},
    {KEY(record),           EFFECT_RESTART,    ACCESS_CONSOLE, "",           "record the whole run in this file, as a replay", PLAIN(FILE)},
    {KEY(record_folder),    EFFECT_NEXT_ROUND, ACCESS_CONSOLE, "",           "record each round as a replay of its own, in this folder", PLAIN(FILE)},
    {KEY(record_inputs),    EFFECT_RESTART,    ACCESS_CONSOLE, "yes",        "keep the players' inputs in replays, for imitation", PLAIN(SWITCH)},
    {KEY(stats),            EFFECT_RESTART,    ACCESS_CONSOLE, "",           "write figures to this file, as JSON, at exit", PLAIN(FILE)},
};
// clang-format on

const int config_key_count = COUNT_OF(config_keys);
