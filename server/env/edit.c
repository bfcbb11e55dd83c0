/* The calls of orbyard/env.h that inspect and edit a world's entities and rules between steps. Each
 * edit checks its arguments, and then goes through world_change_apply, as a console command does.
 */
#include <string.h>

#include "common/ai/public_piece.h"
#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "common/game/sweep.h"
#include "common/game/walk.h"
#include "server/env/env.h"
#include "server/game/describe.h"

enum { HEALTH_MAX = 10000 };

static const char *type_of(const episode *episode, const entity *self) {
    switch (self->kind) {
    case KIND_ENEMY: return enemy_names[self->type];
    case KIND_PICKUP: return pickup_names[self->type];
    case KIND_MISSILE: return "";
    default:
        if (entity_is(self, STATUS_NPC))
            return "npc";
        return episode_agent_number(episode, self->id) >= 0 ? "agent" : "bot";
    }
}

static orbyard_env_entity entry_for(const episode *episode, const entity *self) {
    bool is_character = self->kind == KIND_CHARACTER;
    return (orbyard_env_entity){.kind = kind_names[self->kind],
                                .type = type_of(episode, self),
                                .team = team_names[self->team],
                                .x = (double)self->pose.position.x / FIXED_ONE,
                                .y = (double)self->pose.position.y / FIXED_ONE,
                                .id = self->id,
                                .agent = episode_agent_number(episode, self->id),
                                .health = self->health,
                                .score = is_character ? self->character.score : 0,
                                .deaths = is_character ? self->character.deaths : 0};
}

int orbyard_env_entities(const orbyard_env *env, int world_number, orbyard_env_entity *entities,
                         int capacity) {
    const episode *episode = env_episode(env, world_number);
    if (!episode)
        return -1;
    int count = 0;
    for (int i = 0; i < world_entity_count(episode->world); i++) {
        const entity *self = world_entity(episode->world, i);
        if (self->kind != KIND_PIECE && count++ < capacity)
            entities[count - 1] = entry_for(episode, self);
    }
    return count;
}

const orbyard_piece *orbyard_env_piece(orbyard_env *env, int world_number, int index) {
    const episode *episode = env_episode(env, world_number);
    for (int i = 0, listed = 0; episode && i < episode->world->piece_count; i++) {
        const entity *piece = world_piece(episode->world, i);
        entity_state state = describe_entity(episode->world, piece);
        if (piece->removed || public_piece_is_withheld(&state) || listed++ != index)
            continue;
        env->piece = public_piece(&state, piece->piece.label, episode_agent(episode, 0)->team);
        return &env->piece;
    }
    return NULL;
}

/* A mode relies on its pieces, so no edit may reach one. */
static entity *find(const episode *episode, entity_id id) {
    entity *found = episode ? world_find(episode->world, id) : NULL;
    if (episode && !found)
        problem_set(env_problem(), "nothing in this world has the id %d", id);
    if (!found || found->kind != KIND_PIECE)
        return found;
    problem_set(env_problem(), "the %s with the id %d is a piece of the mode, and not an entity",
                piece_kind_names[found->type], id);
    return NULL;
}

const char *orbyard_env_chassis(const orbyard_env *env, int world_number, int32_t id) {
    const entity *self = find(env_episode(env, world_number), id);
    if (self && self->kind == KIND_CHARACTER)
        return chassis_names[self->body.chassis];
    if (self)
        problem_set(env_problem(), "the %s with the id %d has no chassis", kind_names[self->kind],
                    id);
    return NULL;
}

static bool read_chassis(const char *name, int *chassis) {
    return TEXT_TO_ROW(name ? name : "", chassis_names, CHASSIS_COUNT, chassis, env_problem());
}

const char *orbyard_env_module_name(int index) {
    return index >= 0 && index < MODULE_COUNT ? module_names[index] : NULL;
}

bool orbyard_env_choose_module(orbyard_env *env, int world_number, int agent, const char *module) {
    USE_C_LOCALE();
    world_change choice = {CHANGE_MODULE, orbyard_env_agent_id(env, world_number, agent),
                           .what = 0};
    if (!choice.subject ||
        !TEXT_TO_ROW(module ? module : "", module_names, MODULE_COUNT, &choice.what, env_problem()))
        return false;
    world *world = env->episodes[world_number].world;
    if (!module_offer_has(&world_find(world, choice.subject)->character.modules.offer, choice.what))
        return FAIL(env_problem(), "%s is not on offer to agent %d", module_names[choice.what],
                    agent);
    world_change_apply(world, &choice);
    return true;
}

bool orbyard_env_choose_chassis(orbyard_env *env, int world_number, int agent,
                                const char *chassis) {
    USE_C_LOCALE();
    int chosen;
    if (!orbyard_env_agent_id(env, world_number, agent) || !read_chassis(chassis, &chosen))
        return false;
    env->episodes[world_number].agents[agent].chassis = chosen;
    return true;
}

static bool find_room(const episode *episode, double x, double y, vec2 *place) {
    const tilemap *map = world_map(episode->world);
    if (!(x >= 0 && x < map->width && y >= 0 && y < map->height))
        return FAIL(env_problem(), "%g, %g is off the map, which is %d by %d cells", x, y,
                    map->width, map->height);
    *place = (vec2){(fixed)(x * FIXED_ONE), (fixed)(y * FIXED_ONE)};
    return sweep_fits(map, *place, *place, WALK_HALF_SIZE) ||
           FAIL(env_problem(),
                "%g, %g cannot be walked on, or is too close to a cell that cannot; the centre of "
                "a floor "
                "cell, such as 3.5, 4.5, always has room",
                x, y);
}

int32_t orbyard_env_add_character(orbyard_env *env, int world_number, const char *behaviour,
                                  double x, double y) {
    return orbyard_env_add_character_in(env, world_number, behaviour, chassis_names[CHASSIS_RANGER],
                                        x, y);
}

int32_t orbyard_env_add_character_in(orbyard_env *env, int world_number, const char *behaviour,
                                     const char *chassis, double x, double y) {
    USE_C_LOCALE();
    episode *episode = env_episode_to_change(env, world_number);
    int kind, chosen;
    vec2 place;
    if (!episode || !find_room(episode, x, y, &place) || !read_chassis(chassis, &chosen) ||
        !TEXT_TO_ROW(behaviour ? behaviour : "", brain_types, BRAIN_KIND_COUNT, &kind,
                     env_problem()))
        return 0;
    entity *added = episode_add_bot(episode, (brain_kind)kind, chosen, place);
    if (!added)
        return FAIL(env_problem(), "the world is full; the setting 'spare' makes more room");

    return added->id;
}

int32_t orbyard_env_add_pickup(orbyard_env *env, int world_number, const char *type, double x,
                               double y) {
    USE_C_LOCALE();
    episode *episode = env_episode_to_change(env, world_number);
    int chosen;
    vec2 place;
    if (!episode || !find_room(episode, x, y, &place) ||
        !TEXT_TO_ROW(type ? type : "", pickup_names, PICKUP_TYPE_COUNT, &chosen, env_problem()))
        return 0;
    entity *added =
        world_change_apply(episode->world, &(world_change){CHANGE_PICKUP, .place = place,
                                                           .what = chosen, .permanent = true});
    if (!added)
        return FAIL(env_problem(), "the world has no room for another pickup");

    return added->id;
}

bool orbyard_env_remove(orbyard_env *env, int world_number, int32_t id) {
    episode *episode = env_episode_to_change(env, world_number);
    entity *gone = find(episode, id);
    if (!gone)
        return false;
    if (episode_agent_number(episode, id) >= 0)
        return FAIL(env_problem(), "an agent cannot be removed; a health of 0 kills it");

    if (entity_is_player(gone))
        episode_remove_bot(episode, id);
    else
        world_change_apply(episode->world, &(world_change){CHANGE_REMOVE, .subject = id});
    return true;
}

bool orbyard_env_teleport(orbyard_env *env, int world_number, int32_t id, double x, double y) {
    episode *episode = env_episode_to_change(env, world_number);
    entity *moved = find(episode, id);
    vec2 place;
    if (!moved || !find_room(episode, x, y, &place))
        return false;
    world_change_apply(episode->world, &(world_change){CHANGE_TELEPORT, id, .place = place});
    return true;
}

bool orbyard_env_set_health(orbyard_env *env, int world_number, int32_t id, int32_t health) {
    episode *episode = env_episode_to_change(env, world_number);
    entity *self = find(episode, id);
    if (!self)
        return false;
    if (self->kind != KIND_CHARACTER && self->kind != KIND_ENEMY)
        return FAIL(env_problem(), "a %s has no hit points", kind_names[self->kind]);
    int32_t most = self->kind == KIND_ENEMY ? self->enemy.full_health : HEALTH_MAX;
    if (health < 0 || health > most)
        return FAIL(env_problem(), "the health is %d, and must be from 0 to %d", health, most);
    world_change_apply(episode->world, &(world_change){CHANGE_HEALTH, id, .what = health});
    return true;
}

bool orbyard_env_set_rule(orbyard_env *env, int world_number, const char *name, double value) {
    USE_C_LOCALE();
    episode *episode = env_episode_to_change(env, world_number);
    if (!episode)
        return false;
    world_change change = {CHANGE_RULES, .rules = episode->world->host_rules};
    char assignment[128];
    text_format(assignment, sizeof assignment, "%.64s=%.17g", name ? name : "", value);
    if (!rules_assign(&change.rules, assignment, env_problem()))
        return false;
    world_change_apply(episode->world, &change);
    return true;
}

bool orbyard_env_rule(const orbyard_env *env, int world_number, const char *name, double *value) {
    const episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    for (int i = 0; name && i < RULE_COUNT; i++)
        if (strcmp(rules_name(i), name) == 0) {
            *value = rules_value(&episode->world->rules, i);
            return true;
        }
    return FAIL(env_problem(),
                "there is no rule '%.64s'; orbyard-server --list-rules shows them all",
                name ? name : "");
}
