#include "server/script/hooks.h"

#include "common/base/text.h"
#include "server/game/building.h"
#include "server/game/scoring.h"
#include "server/game/spawning.h"
#include "server/script/api/arguments.h"
#include "server/script/api/description.h"
#include "server/script/api/game_words.h"
#include "server/script/api/thing_kinds.h"
#include "server/script/interpreter.h"
#include "server/script/language/constants.h"
#include "server/script/language/state.h"
#include "server/script/language/timers.h"

/* Each tick gives a script more work to do, of which it can save up a reserve. */
enum { WORK_A_TICK = 100000, WORK_A_PLAYER = 500, WORK_RESERVE = 1000000, WORK_A_CALL = 100 };
enum { WORK_A_MICROSECOND = 10, DAMAGE_MAX = 1000000 };

typedef struct value {
    enum { VALUE_NONE, VALUE_THING, VALUE_TEXT, VALUE_NUMBER } type;
    entity_id thing;
    const char *text;
    double number;
} value;

#define THING(id)                                                                                  \
    { VALUE_THING, .thing = (id) }
#define TEXT(words)                                                                                \
    { VALUE_TEXT, .text = (words) }
#define NUMBER(amount)                                                                             \
    { VALUE_NUMBER, .number = (amount) }

typedef struct call {
    int function; /* A script_hook, or a command's number after those. */
    value arguments[4];
    /* What it has answered. */
    bool refuses, has_answer;
    int32_t damage;
    vec2 place;
} call;

static void read_answer(lua_State *lua, call *call) {
    call->has_answer = !lua_isnil(lua, -1);
    call->refuses = call->has_answer && !lua_toboolean(lua, -1);
    if (call->function == HOOK_SPAWN_POINT && lua_toboolean(lua, -1))
        call->place = argument_position(lua, -1);
    if (call->function == HOOK_DAMAGE && lua_toboolean(lua, -1))
        call->damage = argument_whole(lua, -1, -DAMAGE_MAX, DAMAGE_MAX, "what mode.damage returns");
}

static int call_hook(lua_State *lua) {
    call *call = lua_touserdata(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SLOT_HOOKS);
    lua_rawgeti(lua, -1, call->function + 1);
    vm_note_function(lua, -1);
    vm_charge(lua, WORK_A_CALL);
    if (call->function == HOOK_SPAWN_POINT || call->function == HOOK_DAMAGE)
        vm_of(lua)->question = hook_defs[call->function].name;
    int count = 0;
    for (; count < COUNT_OF(call->arguments) && call->arguments[count].type; count++) {
        const value *given = &call->arguments[count];
        if (given->type == VALUE_THING)
            vm_push_thing(lua, given->thing);
        else if (given->type == VALUE_TEXT)
            vm_push_text(lua, given->text);
        else
            push_number(lua, given->number);
    }
    lua_call(lua, count, 1);
    read_answer(lua, call);
    constants_check_locals(lua);
    state_tidy(lua);
    return 0;
}

static int call_timer(lua_State *lua) {
    timers_call_next(lua);
    vm_charge(lua, WORK_A_CALL);
    constants_check_locals(lua);
    state_tidy(lua);
    return 0;
}

/* After a failure the round ends, and the script is not called again in it. */
static bool run(world *world, lua_CFunction body, call *call) {
    if (*world->fault || world->is_in_script)
        return false;
    problem why;
    if (interpreters_run(world, body, call, &world->mode_memory[MEMORY_WORK_LEFT], &why))
        return true;
    text_clean(world->fault, sizeof world->fault, why.text);
    world->verdict = (outcome){.kind = OUTCOME_ENDED};
    return false;
}

static bool is_in_play(const world *world) {
    return world->started && world->match.phase == PHASE_PLAYING &&
           world->verdict.kind == OUTCOME_UNDECIDED;
}

static bool is_wanted(const world *world, script_hook hook) {
    return script_of(world->mode)->has_hook[hook] &&
           (hook_defs[hook].is_for_any_phase || is_in_play(world));
}

#define NOTIFY(world, hook, ...)                                                                   \
    (void)(is_wanted(world, hook) &&                                                               \
           run(world, call_hook, &(call){hook, .arguments = {__VA_ARGS__}}))

static bool ask(world *world, call *question) {
    return is_wanted(world, (script_hook)question->function) && run(world, call_hook, question);
}

static void grant_work(world *world) {
    int32_t share = WORK_A_TICK + WORK_A_PLAYER * world->match.players;
    int32_t *left = &world->mode_memory[MEMORY_WORK_LEFT];
    *left = int_min(*left, WORK_RESERVE) + share;
    int64_t allowed = share / WORK_A_MICROSECOND;
    world->script_lag = world->script_lag > allowed ? world->script_lag - allowed : 0;
}

static void begin(world *world) {
    mode_store_copy(&world->store, &script_of(world->mode)->first_store);
    world->mode_memory[MEMORY_WORK_LEFT] = WORK_RESERVE;
    NOTIFY(world, HOOK_BEGIN, {0});
}

static void start(world *world) {
    NOTIFY(world, HOOK_START, {0});
}

static void tick(world *world) {
    grant_work(world);
    game_words_step(world);
    while (world->match.phase != PHASE_RESULTS && timers_are_due(world) &&
           run(world, call_timer, NULL))
        continue;
    NOTIFY(world, HOOK_TICK, {0});
    if (world->phase_ticks == 1)
        NOTIFY(world, HOOK_TIME_UP, {0});
}

/* Any number may join, leave or type between two ticks, so each brings its own share of work. */
static void join(world *world, entity *player, bool returning) {
    (void)returning;
    grant_work(world);
    NOTIFY(world, HOOK_JOIN, THING(player->id));
}

static void leave(world *world, const entity *player) {
    grant_work(world);
    /* The script is shown the others, and can still read this one. */
    world_find(world, player->id)->character.has_left = true;
    NOTIFY(world, HOOK_LEAVE, THING(player->id));
    mode_store_forget(&world->store, player->id);
}

static void command(world *world, entity *player, int number, const char *text) {
    grant_work(world);
    run(world, call_hook,
        &(call){HOOK_COUNT + number, .arguments = {THING(player->id), TEXT(text)}});
}

/* One who has drawn spawn points means them, whoever can see them. */
static vec2 find_usual_place(world *world, const entity *character) {
    const cell_list *drawn = &world_map(world)->spawns;
    return script_of(world->mode)->drawing && drawn->count > 0
               ? cell_centre(drawn->items[rng_below(&world->rng, drawn->count)])
               : spawning_find_safe(world, character);
}

/* The script may have built on the map's own spawn points. */
static vec2 spawn(world *world, const entity *character) {
    call question = {HOOK_SPAWN_POINT, .arguments = {THING(character->id)}};
    vec2 place = character->character.post;
    if (entity_is_player(character) && ask(world, &question) && question.has_answer &&
        !question.refuses)
        place = question.place;
    else if (vec2_is_zero(place))
        place = find_usual_place(world, character);
    return building_open_place(world, place);
}

/* An attacker who has gone is nobody, and so is one who has hurt itself. */
static entity_id attacker_of(const world *world, entity_id attacker, entity_id victim) {
    return attacker != victim && thing_exists(world_find(world, attacker)) ? attacker : 0;
}

static int32_t damage(world *world, const entity *victim, const damage_info *attack) {
    if (!is_wanted(world, HOOK_DAMAGE))
        return attack->damage;
    call question = {HOOK_DAMAGE,
                     .arguments = {THING(victim->id),
                                   THING(attacker_of(world, attack->attacker, victim->id)),
                                   NUMBER(attack->damage), TEXT(cause_names[attack->cause])}};
    return ask(world, &question) && question.has_answer ? question.damage : attack->damage;
}

static bool touch(world *world, entity *player, entity *touched) {
    if (!is_wanted(world, HOOK_TOUCH) || !thing_is(touched, ALL_THINGS) ||
        (entity_is(touched, STATUS_HIDDEN) && entity_opposes(touched, player)))
        return true;
    call question = {HOOK_TOUCH, .arguments = {THING(player->id), THING(touched->id)}};
    return !(ask(world, &question) && question.refuses) && !touched->removed;
}

static bool action(world *world, entity *actor, action_id which, entity *target) {
    call question = {HOOK_ACTION,
                     .arguments = {THING(actor->id), TEXT(action_names[which]), THING(target->id)}};
    return !(ask(world, &question) && question.refuses);
}

static void fire(world *world, entity *shooter, int32_t power) {
    if (entity_is_player(shooter))
        NOTIFY(world, HOOK_FIRE, THING(shooter->id), NUMBER((double)power / SHOT_POWER_FULL));
}

/* It may have been removed in this tick, as an enemy that has died is. */
static bool is_still(const world *world, entity_id id, int kinds) {
    return id_pool_has(&world->entity_ids, id) &&
           thing_is(&world->entities[id_pool_slot(&world->entity_ids, id)], kinds);
}

static void pass_on(world *world, event news) {
    entity_id subject = news.subject, actor = news.actor;
    if (news.type == EVENT_SPAWN && is_still(world, subject, PLAYERS))
        NOTIFY(world, HOOK_SPAWN, THING(subject));
    else if (news.type == EVENT_HIT && news.amount > 0 && is_still(world, subject, FIGHTERS))
        NOTIFY(world, HOOK_HIT, THING(subject), THING(attacker_of(world, actor, subject)),
               NUMBER(news.amount));
    else if (news.type == EVENT_KILL && is_still(world, subject, FIGHTERS))
        NOTIFY(world, HOOK_DEATH, THING(subject), THING(attacker_of(world, actor, subject)),
               TEXT(cause_names[news.detail]));
    else if (news.type == EVENT_EXPLOSION && is_still(world, subject, FIGHTERS))
        NOTIFY(world, HOOK_DEATH, THING(subject), THING(attacker_of(world, actor, subject)));
    else if (news.type == EVENT_BLOCK && is_still(world, subject, PLAYERS))
        NOTIFY(world, HOOK_BLOCK, THING(subject), THING(attacker_of(world, actor, subject)));
    else if (news.type == EVENT_DASH && is_still(world, actor, PLAYERS))
        NOTIFY(world, HOOK_DASH, THING(actor));
    else if (news.type == EVENT_RELEASE && is_still(world, actor, PLAYERS))
        NOTIFY(world, HOOK_ORB, THING(actor), TEXT(pickup_names[news.detail]));
    else if (news.type == EVENT_OBJECTIVE && is_still(world, subject, PIECES))
        NOTIFY(world, HOOK_OBJECTIVE, THING(subject), TEXT(piece_change_names[news.detail]),
               THING(attacker_of(world, actor, subject)));
}

/* Each call costs work, so a script that answers every event with another comes to an end. */
static void settle(world *world) {
    while (world->events_settled < world->event_count) {
        world->events_settled = world_first_kept_event(world, world->events_settled);
        pass_on(world, *world_event(world, world->events_settled++));
    }
}

static outcome judge(const world *world, bool time_is_up) {
    const mode_info *info = &world->mode_info;
    if (!mode_has_score(info))
        return (outcome){.kind = OUTCOME_UNDECIDED};
    return (info->counters & COUNTER_TEAMS ? scoring_best_team : scoring_best_player)(world,
                                                                                      time_is_up);
}

const mode_hooks script_hooks = {.begin = begin,
                                 .start = start,
                                 .tick = tick,
                                 .join = join,
                                 .leave = leave,
                                 .spawn = spawn,
                                 .damage = damage,
                                 .touch = touch,
                                 .action = action,
                                 .fire = fire,
                                 .command = command,
                                 .settle = settle,
                                 .outcome = judge};
