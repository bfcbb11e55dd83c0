#include "server/game/character.h"

#include <string.h>

#include "server/game/timed_effects.h"

void character_drop_shield(entity *self) {
    self->character.shield_ticks = 0;
    self->body.status &= ~STATUS_SHIELDED;
}

void character_set_dead(entity *self, int32_t ticks) {
    character *player = &self->character;
    effects_clear(self);
    self->health = 0;
    self->target = self->last_attacker = 0;
    self->pose.velocity = (vec2){0};
    /* The count of shots goes on, because the client matches its predictions by it. */
    self->body = (body){.status = (self->body.status & (STATUS_NPC | STATUS_BOT | STATUS_UNARMED)) |
                                  STATUS_DEAD,
                        .chassis = self->body.chassis,
                        .forbidden = self->body.forbidden,
                        .weapon.shots = self->body.weapon.shots};
    memset(player->wounds, 0, sizeof player->wounds);
    player->respawn_ticks = ticks;
    player->item = player->fallen_ticks = player->revival = player->watched = 0;
    player->shield_ticks = player->release_ticks = player->boosters = player->missile_reload = 0;
}

void character_revive(world *world, entity *self, int32_t health) {
    self->health = health;
    self->body.status &= ~(STATUS_DEAD | STATUS_FALLEN);
    self->character.fallen_ticks = self->character.revival = self->character.watched = 0;
    self->character.respawn_ticks = 0;
    self->spawn_count++;
    world_emit(world,
               (event){.type = EVENT_SPAWN, .position = self->pose.position, .subject = self->id});
}

void entity_teleport(entity *self, vec2 place) {
    entity_place(self, place);
    body_halt(&self->body);
    self->spawn_count++; /* Clients then know not to show the move as a walk. */
}

void entity_report_teleport(world *world, const entity *self, vec2 left) {
    event passed = {EVENT_TELEPORT, .position = left, .actor = self->id, .subject = self->id};
    world_emit(world, passed);
    passed.position = self->pose.position;
    passed.detail = 1;
    world_emit(world, passed);
}

void character_report_refusal(world *world, const entity *actor, entity_id target_id,
                              refusal reason) {
    world_emit(world, (event){.type = EVENT_REFUSED,
                              .position = actor->pose.position,
                              .actor = actor->id,
                              .subject = target_id,
                              .detail = (int32_t)reason});
}

void character_stop_chase(entity *actor) {
    body_halt(&actor->body);
    actor->target = 0;
}

void character_abort_chase(world *world, entity *actor, refusal reason) {
    character_report_refusal(world, actor, actor->target, reason);
    character_stop_chase(actor);
}
