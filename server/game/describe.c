#include "server/game/describe.h"

#include "server/game/fallen.h"

void describe_entity_into(entity_state *restrict state, const world *world, const entity *self) {
    *state = (entity_state){.id = self->id,
                            .kind = self->kind,
                            .type = self->type,
                            .pose = self->pose,
                            .team = self->team,
                            .health = self->health,
                            .status = self->body.status,
                            .orb = self->body.orb,
                            .owner = self->owner,
                            .sprite = self->sprite};
    if (self->kind == KIND_CHARACTER) {
        const rules *rules = CHARACTER_RULES(world, self);
        state->power = entity_is(self, STATUS_DOWNED) ? fallen_revival(self)
                                                      : weapon_power(&self->body.weapon, rules);
        if (rules->health != world->rules.health)
            state->own_health = chassis_health(self->body.chassis, rules);
        state->spawn_count = self->spawn_count & SPAWN_COUNT_MASK;
        state->chassis = self->body.chassis;
        state->modules = self->character.modules.owned;
        state->boosters = self->character.boosters;
    } else if (self->kind == KIND_ENEMY) {
        state->spawn_count = self->spawn_count & SPAWN_COUNT_MASK;
    } else if (self->kind == KIND_PIECE) {
        state->spawn_count = self->spawn_count & SPAWN_COUNT_MASK;
        state->piece = self->piece.state;
    }
}

entity_intent describe_intent(const entity *self) {
    int32_t action = self->kind == KIND_CHARACTER ? self->character.action : 0;
    return entity_intent_of(&self->body, self->target, action, self->half_size);
}

standing describe_standing(const entity *player) {
    return (standing){.id = player->id,
                      .team = player->team,
                      .status = player->body.status & STANDING_STATUS,
                      .score = player->character.score,
                      .deaths = player->character.deaths,
                      .assists = player->character.assists,
                      .chassis = player->body.chassis};
}

void describe_own_into(own_state *restrict own, const entity *player) {
    const character *self = &player->character;
    *own = (own_state){.standing = describe_standing(player),
                       .rank = self->rank,
                       .health = player->health,
                       .spawn_count = player->spawn_count & SPAWN_COUNT_MASK,
                       .boosters = self->boosters,
                       .modules = self->modules.owned,
                       .offer = self->modules.offer,
                       .next_chassis = self->next_chassis,
                       .respawn_ticks = self->respawn_ticks,
                       .pose = player->pose,
                       .body = player->body,
                       .action = self->action,
                       .target = player->target,
                       .rules = self->rules,
                       .sprite = player->sprite,
                       .reward = self->reward & REWARD_MASK,
                       .watched = self->watched,
                       .eye = self->eye,
                       .revival = fallen_revival(player)};
    for (int i = 0; i < ACTION_COUNT; i++)
        own->cooldowns[i] = self->cooldowns[i];
}
