#include "server/game/world_change.h"

#include <assert.h>

#include "server/game/character.h"
#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/cover.h"
#include "server/game/enemy.h"
#include "server/game/modules.h"
#include "server/game/pickups.h"
#include "server/game/round.h"
#include "server/game/world_cells.h"

/* A step begins by searching the collision grid of the step before, which may be out by no more
 * than a tick's movement. So a change that moves or revives anyone rebuilds the grid. */

static entity *join(world *world, const world_change *change) {
    entity *player = roster_add(world, &change->player);
    if (player && !vec2_is_zero(change->place)) {
        entity_place(player, change->place);
        character_revive(world, player, entity_whole_health(player, &world->rules));
        collision_index(world);
    }
    return player;
}

static entity *add_pickup(world *world, const world_change *change) {
    entity *pickup = pickups_drop(world, change->what, change->place);
    if (pickup && change->permanent)
        pickup->lifetime = 0;
    return pickup;
}

static void teleport(world *world, entity *subject, vec2 place) {
    entity_teleport(subject, place);
    collision_index(world);
}

/* The mode would work this out only on the next tick, and training may look before then. */
static void update_boss_health(world *world) {
    world->match.boss_health = enemy_boss_health(world);
}

static void set_health(world *world, entity *subject, int32_t health) {
    if (health > 0 && !entity_is_alive(subject))
        character_revive(world, subject, health);
    else if (health == 0 && entity_is_alive(subject))
        combat_kill(world, subject,
                    &(damage_info){.cause = CAUSE_KILL, .position = subject->pose.position});
    else
        subject->health = health;
    if (subject->removed && !world->mode->hooks.settle)
        world_release(world, subject);
    update_boss_health(world);
    collision_index(world);
}

static void remove_entity(world *world, entity *subject) {
    assert(!entity_is_player(subject));
    if (subject->kind == KIND_ENEMY)
        enemy_remove(world, subject);
    world_release(world, subject);
    update_boss_health(world);
}

static void replace_cell(world *world, cell_change change) {
    if (world_change_cell(world, change))
        cover_forget(world, cell_change_at(&change));
}

/* What the mode has changed in play stays so, unless the host changes that very rule. */
static void adopt_rules(world *world, const rules *wanted) {
    rules merged = world->rules;
    for (int i = 0; i < RULE_COUNT; i++)
        if (rules_raw(wanted, i) != rules_raw(&world->host_rules, i))
            rules_copy_one(&merged, wanted, i);
    world->host_rules = *wanted;
    round_change_rules(world, &merged);
    modules_follow_rules(world);
}

/* round_change_rules judges a change of rules for itself. */
static bool spoils_high_score(const world_change *change) {
    return !vec2_is_zero(change->place) || change->type == CHANGE_HEALTH ||
           change->type == CHANGE_REMOVE || change->type == CHANGE_TERRAIN ||
           change->type == CHANGE_CELL;
}

static entity *apply(world *world, const world_change *change) {
    entity *subject = world_find(world, change->subject);
    world->altered |= spoils_high_score(change);
    switch (change->type) {
    case CHANGE_JOIN: return join(world, change);
    case CHANGE_PICKUP: return add_pickup(world, change);
    case CHANGE_ENEMY:
        return enemy_add_formation(world, (enemy_type)change->what, change->place, FIXED_ONE);
    case CHANGE_FORFEIT: combat_forfeit(world, subject); break;
    case CHANGE_LEAVE: roster_leave(world, change->subject); break;
    case CHANGE_TELEPORT: teleport(world, subject, change->place); break;
    case CHANGE_HEALTH: set_health(world, subject, change->what); break;
    case CHANGE_REMOVE: remove_entity(world, subject); break;
    case CHANGE_WAIT: round_prolong_warmup(world); break;
    case CHANGE_RESULTS_TIME: round_time_results(world, change->what); break;
    case CHANGE_COMMAND:
        world->mode->hooks.command(world, subject, change->what, change->text);
        break;
    case CHANGE_MODULE: modules_choose(world, subject, change->what); break;
    case CHANGE_RULES: adopt_rules(world, &change->rules); break;
    case CHANGE_TERRAIN: world_set_terrain(world, change->terrain); break;
    case CHANGE_CELL: replace_cell(world, change->cell); break;
    }
    return NULL;
}

entity *world_change_apply(world *world, const world_change *change) {
    world->is_between_steps = world->mode->hooks.settle != NULL;
    const entity *added = apply(world, change);
    entity_id id = added ? added->id : 0;
    world_settle(world);
    world->is_between_steps = false;
    return world_find(world, id);
}
