/* orbyard/bot.h as it was first released. This compiles for as long as the header only grows. */
#include <orbyard/bot.h>
#include <stddef.h>

#define KEPT(type, member)                                                                         \
    _Static_assert(offsetof(orbyard_##type, member) == offsetof(struct type, member) &&            \
                       sizeof((orbyard_##type *)0)->member == sizeof((struct type *)0)->member,    \
                   #member)

struct thing {
    int32_t id;
    int32_t owner;
    const char *name;
    const char *kind;
    const char *team;
    bool hostile;
    double x, y, vx, vy, heading;
    double radius;
    int32_t hp;
    uint32_t flags;
    double charge;
    int32_t boosters;
    const char *orb;
    double orb_bearing;
};
// clang-format off
KEPT(thing, id); KEPT(thing, owner); KEPT(thing, name); KEPT(thing, kind);
KEPT(thing, team); KEPT(thing, hostile); KEPT(thing, x); KEPT(thing, y); KEPT(thing, vx);
KEPT(thing, vy); KEPT(thing, heading); KEPT(thing, radius); KEPT(thing, hp);
KEPT(thing, flags); KEPT(thing, charge); KEPT(thing, boosters); KEPT(thing, orb);
KEPT(thing, orb_bearing);
// clang-format on

struct view {
    int32_t tick;
    double lag;
    const orbyard_thing *self;
    bool walking;
    const char *action;
    int32_t target;
    int32_t score, deaths, rank;
    double respawn;
    int32_t match;
    const char *mode;
    const char *phase;
    int32_t seconds_left, players, score_a, score_b;
    int32_t wave, enemies, reserves, high_score, boss_phase;
    double boss_health;
    const char *title;
    int32_t width, height;
    const uint8_t *walls;
};
// clang-format off
KEPT(view, tick); KEPT(view, lag); KEPT(view, self); KEPT(view, walking);
KEPT(view, action); KEPT(view, target); KEPT(view, score); KEPT(view, deaths);
KEPT(view, rank); KEPT(view, respawn); KEPT(view, match); KEPT(view, mode);
KEPT(view, phase); KEPT(view, seconds_left); KEPT(view, players); KEPT(view, score_a);
KEPT(view, score_b); KEPT(view, wave); KEPT(view, enemies); KEPT(view, reserves);
KEPT(view, high_score); KEPT(view, boss_phase); KEPT(view, boss_health); KEPT(view, title);
KEPT(view, width); KEPT(view, height); KEPT(view, walls);
// clang-format on

struct event {
    const char *type;
    int32_t tick, actor, subject;
    bool in_view;
    double x, y;
    const char *detail;
    double amount;
    const char *name;
    bool team_only;
};
// clang-format off
KEPT(event, type); KEPT(event, tick); KEPT(event, actor); KEPT(event, subject);
KEPT(event, in_view); KEPT(event, x); KEPT(event, y); KEPT(event, detail);
KEPT(event, amount); KEPT(event, name); KEPT(event, team_only);
// clang-format on

struct standing {
    int32_t id;
    const char *name, *team;
    int32_t score, deaths;
};
// clang-format off
KEPT(standing, id); KEPT(standing, name); KEPT(standing, team); KEPT(standing, score);
KEPT(standing, deaths);
// clang-format on

struct path {
    bool complete;
    double length;
    int32_t count;
    const int32_t *cells;
};
// clang-format off
KEPT(path, complete); KEPT(path, length); KEPT(path, count); KEPT(path, cells);
// clang-format on

_Static_assert(ORBYARD_BOT_CLOSED == -1 && ORBYARD_BOT_WAITING == 0 && ORBYARD_BOT_VIEW == 1 &&
                   ORBYARD_STUNNED == 1 << 0 && ORBYARD_SLOWED == 1 << 1 &&
                   ORBYARD_DEAD == 1 << 2 && ORBYARD_FROZEN == 1 << 3 && ORBYARD_PULLED == 1 << 4 &&
                   ORBYARD_SHIELDED == 1 << 5 && ORBYARD_DASHING == 1 << 6 &&
                   ORBYARD_CHASING == 1 << 7 && ORBYARD_WINDING_UP == 1 << 8 &&
                   ORBYARD_RELEASING == 1 << 9 && ORBYARD_IS_BOT == 1 << 10 &&
                   ORBYARD_IS_NPC == 1 << 11,
               "constants");

orbyard_bot *orbyard_bot_connect(const char *address, const char *name);
void orbyard_bot_close(orbyard_bot *bot);
orbyard_server *orbyard_server_open(const char *address);
void orbyard_server_set_password(orbyard_server *server, const char *password);
void orbyard_server_accept_new_key(orbyard_server *server);
orbyard_bot *orbyard_server_connect(orbyard_server *server, const char *name);
void orbyard_server_close(orbyard_server *server);
orbyard_bot_state orbyard_bot_poll(orbyard_bot *bot, double timeout);
int orbyard_bot_socket(const orbyard_bot *bot);
const char *orbyard_bot_error(const orbyard_bot *bot);
const orbyard_view *orbyard_bot_view(orbyard_bot *bot);
const orbyard_thing *orbyard_bot_character(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_enemy(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_missile(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_pickup(orbyard_bot *bot, int index);
const orbyard_thing *orbyard_bot_projectile(orbyard_bot *bot, int index);
const orbyard_event *orbyard_bot_event(orbyard_bot *bot, int index);
const orbyard_standing *orbyard_bot_standing(orbyard_bot *bot, int index);
const char *orbyard_bot_name(orbyard_bot *bot, int32_t id);
double orbyard_bot_cooldown(orbyard_bot *bot, const char *what);
double orbyard_bot_rule(orbyard_bot *bot, const char *name);
const orbyard_path *orbyard_bot_path(orbyard_bot *bot, double from_x, double from_y, double to_x,
                                     double to_y);
bool orbyard_bot_move(orbyard_bot *bot, double x, double y);
bool orbyard_bot_aim(orbyard_bot *bot, double x, double y);
void orbyard_bot_fire(orbyard_bot *bot, bool held);
void orbyard_bot_swing(orbyard_bot *bot, bool held);
bool orbyard_bot_goto(orbyard_bot *bot, double x, double y);
bool orbyard_bot_action(orbyard_bot *bot, const char *action, int32_t target);
void orbyard_bot_stop(orbyard_bot *bot);
void orbyard_bot_dash(orbyard_bot *bot);
bool orbyard_bot_say(orbyard_bot *bot, const char *text, bool team_only);
void orbyard_bot_send(orbyard_bot *bot);
bool orbyard_bot_observe(orbyard_bot *bot, orbyard_grid *cells, orbyard_features *features);
bool orbyard_bot_act(orbyard_bot *bot, const orbyard_action *action);
