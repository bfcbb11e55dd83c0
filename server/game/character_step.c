#include "server/game/character_step.h"

#include "common/game/wander.h"
#include "server/game/character.h"
#include "server/game/chase.h"
#include "server/game/collision.h"
#include "server/game/combat.h"
#include "server/game/fallen.h"
#include "server/game/missiles.h"
#include "server/game/module_effects.h"
#include "server/game/modules.h"
#include "server/game/orbs.h"
#include "server/game/projectiles.h"
#include "server/game/roster.h"
#include "server/game/spawning.h"
#include "server/game/steam.h"
#include "server/game/wounds.h"

/* A team cannot sit out a round behind the shields of its base. */
enum { SHELTER_TICKS = 6 * TICK_HZ };

static void respawn(world *world, entity *self) {
    character *player = &self->character;
    if (world->spawned_count == SPAWNS_A_TICK_MAX) {
        player->respawn_ticks = 1;
        return;
    }
    roster_balance(world, self);
    entity_place(self, spawning_find(world, self));
    world->spawned[world->spawned_count++] = self->id;
    self->body.chassis = player->next_chassis;
    character_revive(world, self, entity_whole_health(self, &world->rules));
    player->shield_ticks = CHARACTER_RULES(world, self)->spawn_shield;
    player->shelter_ticks = SHELTER_TICKS;
    if (player->shield_ticks > 0)
        self->body.status |= STATUS_SHIELDED;
}

static input take_controls(world *world, entity *self) {
    character *player = &self->character;
    input controls = player->controls;
    player->controls = input_held(&controls);
    if (controls.chassis)
        player->next_chassis = controls.chassis - 1;
    /* Where there is no fight, a new chassis need not wait for a death. */
    if (world->mode->peaceful && entity_is_alive(self) &&
        player->next_chassis != self->body.chassis)
        character_set_dead(self, 1);
    if (world->match.phase == PHASE_RESULTS)
        return (input){.aim = controls.aim};
    if (entity_is(self, STATUS_NPC) && !player->is_directed)
        return wander(&player->leave_at, world->tick, &self->pose, &self->body, world->terrain,
                      &world->rng);
    return controls;
}

static void run_timers(entity *self) {
    character *player = &self->character;
    for (int i = 0; i < ACTION_COUNT; i++)
        count_down(&player->cooldowns[i]);
    count_down(&player->missile_reload);
    count_down(&player->shelter_ticks);
    if (count_down(&player->shield_ticks))
        character_drop_shield(self);
}

static void fire(world *world, entity *self, const volley *shot) {
    character_drop_shield(self);
    steam_reveal(world, self);
    projectiles_fire(world, self, *shot);
    missiles_launch(world, self);
    if (self->character.modules.owned)
        module_effects_fire(world, self, shot);
    if (shot->power > 0)
        orbs_release(world, self, shot->power);
}

/* Unlike any other teleport, this one was predicted, and leaves the walk and the dash as they are.
 */
static void note_teleport(world *world, entity *self, vec2 left) {
    self->previous = self->pose.position;
    self->trail_ticks = 0;
    self->spawn_count++;
    entity_report_teleport(world, self, left);
}

static void move_and_fire(world *world, entity *self, const input *controls) {
    bool own_walk = entity_is_player(self) &&
                    (controls->order == ORDER_GOTO || !entity_is(self, STATUS_CHASING));
    /* A player has predicted its own route, so that may be found after the tick's budget is spent.
     */
    int overdraft = own_walk ? SEARCH_OVERDRAFT : 0;
    self->route.on_foot = entity_is(self, STATUS_NPC);
    body_context context = {world->terrain, CHARACTER_RULES(world, self), world->finder,
                            .may_search = world->search_budget + overdraft > 0};
    body_report report = body_step(&self->pose, &self->body, &self->route, controls, &context);
    world->search_budget -= report.search_work;
    if (report.teleported)
        note_teleport(world, self, report.left);
    if (report.dashed)
        world_emit(world,
                   (event){.type = EVENT_DASH, .position = self->pose.position, .actor = self->id});
    if (report.refused)
        character_report_refusal(world, self, 0, REFUSAL_NO_ROUTE);
    if (report.fired)
        fire(world, self, &report.shot);
    if (report.falls)
        combat_kill(world, self,
                    &(damage_info){.attacker = wounds_last_attacker(self), .cause = CAUSE_PIT});
    if (report.fired && world->mode->hooks.fire)
        world->mode->hooks.fire(world, self, report.shot.power);
}

void character_act(world *world, entity *self) {
    input controls = take_controls(world, self);
    modules_step(world, self, &controls);
    if (!entity_is_alive(self))
        fallen_step(world, self);
    if (entity_is(self, STATUS_OUT))
        return;
    run_timers(self);
    if (controls.order == ORDER_ACTION && vec2_is_zero(controls.move) &&
        !entity_is(self, STATUS_HELPLESS) && body_may_act(&self->body, controls.action))
        chase_order(world, self, (action_id)controls.action, controls.target);
    move_and_fire(world, self, &controls);
    chase_step(world, self);
    orbs_step(world, self);
    if (self->character.modules.owned)
        module_effects_step(world, self);
    wounds_heal(world, self);
    if (count_down(&self->character.respawn_ticks))
        respawn(world, self);
    steam_step(world, self);
}

/* It strikes each victim once, as it enters. */
void character_touch(world *world, entity *self) {
    fixed shove = chassis_defs[self->body.chassis]->dash_shove;
    if (!entity_is(self, STATUS_DASHING) || shove == 0)
        return;
    collider shape = collider_of(self, HIT_DASH);
    contact contacts[CONTACTS_MAX];
    int count = collision_sweep(world, &shape, contacts);
    for (const contact *met = contacts; met < contacts + count; met++) {
        if (entity_is(met->other, STATUS_SHOVED) ||
            (met->already && self->body.dash_ticks != CHARACTER_RULES(world, self)->dash_time))
            continue;
        damage_info hit = combat_damage(self, met->other, CAUSE_SHOVE, world->rules.blaster_damage);
        hit.direction = angle_of(self->pose.velocity);
        hit.shove = shove;
        character_drop_shield(self);
        combat_hurt(world, met->other, &hit);
    }
}
