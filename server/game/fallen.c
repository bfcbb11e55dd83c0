#include "server/game/fallen.h"

#include "common/game/sweep.h"
#include "server/game/character.h"
#include "server/game/squads.h"
#include "server/game/targets.h"

enum {
    WRECK_TICKS = 2 * TICK_HZ,
    LINGER_TICKS = 2 * TICK_HZ / 3, /* It outlasts the sending of the fatal hit's events. */
    REVIVE_REACH = 2 * FIXED_ONE,
    REVIVED_HEALTH_PERCENT = 40,
};

void fallen_await_help(entity *self, int32_t ticks) {
    character *player = &self->character;
    player->respawn_ticks = ticks;
    player->linger_ticks = LINGER_TICKS;
    player->watched = self->id;
    player->eye = self->pose.position;
    self->body.status |= STATUS_DOWNED;
}

void fallen_set_downed(const world *world, entity *self) {
    fallen_await_help(self, 0);
    self->character.fallen_ticks = world->rules.downed_time;
}

void fallen_set_out(entity *self) {
    self->character.respawn_ticks = self->character.revival = 0;
    self->character.fallen_ticks = WRECK_TICKS;
    self->body.status &= ~STATUS_DOWNED;
}

/* One who follows the downed is the best helper. One who only stands by works at half the speed. */
static entity *find_helper(world *world, const entity *self) {
    vec2 at = self->pose.position;
    entity *helper = NULL;
    grid_search search = grid_within(&world->collider_grid, box_square(at, REVIVE_REACH));
    for (entity *near; (near = targets_next_inside(world, &search));)
        if (!entity_opposes(self, near) && !entity_is(near, STATUS_HELPLESS) &&
            (!helper || near->target == self->id) &&
            sweep_in_sight(world_map(world), at, near->pose.position))
            helper = near;
    return helper;
}

/* Returns whether it is being helped, which stops its time from running out. */
static bool accept_help(world *world, entity *self) {
    character *player = &self->character;
    entity *helper = find_helper(world, self);
    int32_t step = REVIVAL_FULL / world->rules.revive_time + 1;
    if (!helper) {
        player->revival = int_max(player->revival - step, 0);
        return false;
    }
    step *= entity_has_module(helper, MODULE_MEDIC) ? 2 : 1;
    player->revival += helper->target == self->id ? step : step / 2;
    if (player->revival < REVIVAL_FULL)
        return true;
    if (helper->target == self->id)
        character_stop_chase(helper);
    if (world->mode->hooks.revive)
        world->mode->hooks.revive(world, self);
    int32_t whole = entity_whole_health(self, &world->rules);
    character_revive(world, self, int_max(whole * REVIVED_HEALTH_PERCENT / 100, 1));
    player->calm_ticks = 0;
    world_emit(world, (event){.type = EVENT_REVIVE,
                              .position = self->pose.position,
                              .actor = helper->id,
                              .subject = self->id});
    return true;
}

/* A team goes round in the order of its ids. */
static const entity *next_alive(const world *world, int32_t team, entity_id after) {
    if (!is_player_team(team))
        return squads_next_alive(world, team, after);
    const entity *next = NULL;
    for (int i = 0; i < world->match.players; i++) {
        const entity *each = world_player(world, i);
        if (each->team == team && entity_is_alive(each) &&
            (!next || (uint32_t)(each->id - after - 1) < (uint32_t)(next->id - after - 1)))
            next = each;
    }
    return next;
}

static void watch_allies(const world *world, entity *self) {
    character *player = &self->character;
    bool is_firing = player->controls.buttons & BUTTONS_TRIGGER;
    const entity *watched = world_find(world, player->watched);
    bool is_cooperative = mode_is_cooperative(&world->mode_info);
    if (is_cooperative && player->respawn_ticks > 0)
        watched = NULL;
    else if (!entity_is_alive(watched) || (is_firing && !player->was_firing))
        watched = next_alive(world, self->team, player->watched);
    watched = !watched && is_cooperative ? self : watched;
    player->was_firing = is_firing;
    player->watched = watched ? watched->id : 0;
    player->eye = watched ? watched->pose.position : (vec2){0};
}

void fallen_step(world *world, entity *self) {
    bool is_helped = entity_is(self, STATUS_DOWNED) && world->match.phase != PHASE_RESULTS &&
                     accept_help(world, self);
    self->character.respawn_ticks += is_helped && self->character.respawn_ticks > 0;
    if (!is_helped && count_down(&self->character.fallen_ticks))
        self->body.status = (self->body.status & ~STATUS_DOWNED) | STATUS_OUT;
    count_down(&self->character.linger_ticks);
    if (entity_is(self, STATUS_FALLEN) && self->character.linger_ticks == 0)
        watch_allies(world, self);
}
