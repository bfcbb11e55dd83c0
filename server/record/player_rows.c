#include "server/record/player_rows.h"

static bool is_playing(const entity *self) {
    return entity_is_player(self) && !self->character.has_left;
}

/* The goal of a walk, a chassis and a module all show in the entity's own row. */
static input stored_part(const input *controls) {
    bool has_target = controls->order == ORDER_ACTION;
    return (input){.move = controls->move,
                   .aim = controls->aim,
                   .buttons = controls->buttons,
                   .rewind = controls->rewind,
                   .order = controls->order,
                   .action = has_target ? controls->action : 0,
                   .target = has_target ? controls->target : 0,
                   .range = controls->range};
}

void player_rows_take_inputs(replay_frame *frame, const world *world) {
    frame->inputs.count = 0;
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        if (is_playing(self))
            LIST_PUSH(frame->inputs,
                      (replay_input){self->id, stored_part(&self->character.controls)});
    }
}

static int32_t end_of(const world *world, int32_t wait) {
    return wait > 0 ? world->tick + wait : 0;
}

static replay_player row_of(const world *world, const entity *self) {
    const character *player = &self->character;
    replay_player row = {.id = self->id,
                         .rank = player->rank,
                         .trigger = self->body.weapon.held,
                         .charge = self->body.weapon.charge,
                         .forbidden = self->body.forbidden,
                         .reload_ends = end_of(world, self->body.weapon.reload),
                         .dash_ends = end_of(world, self->body.dash_cooldown),
                         .respawn_ends = end_of(world, player->respawn_ticks),
                         .watched = player->watched,
                         .eye = player->eye,
                         .reward = player->reward & REWARD_MASK};
    for (int i = 0; i < ACTION_COUNT; i++)
        row.cooldown_ends[i] = end_of(world, player->cooldowns[i]);
    for (int i = 0; i < module_offer_count(&player->modules.offer); i++)
        row.offered |= 1 << module_offer_at(&player->modules.offer, i);
    return row;
}

void player_rows_complete(replay_frame *frame, const world *world) {
    frame->head.has_inputs = true;
    for (int i = 0; i < world_entity_count(world); i++)
        if (is_playing(world_entity(world, i)))
            LIST_PUSH(frame->players, row_of(world, world_entity(world, i)));
    for (int i = 0; i < frame->inputs.count; i++) {
        replay_input *row = &frame->inputs.items[i];
        const entity *self = world_find(world, row->id);
        row->controls.aim = self ? angle_wrap(row->controls.aim - self->pose.heading) : 0;
    }
}
