#include "server/game/fallen.h"

#include "common/game/sweep.h"
#include "server/game/character.h"
#include "server/game/squads.h"
#include "server/game/targets.h"

enum {
    WRECK_TICKS = 2 * TICK_HZ,
    REVIVE_REACH = 2 * FIXED_ONE,
    REVIVED_HEALTH_PERCENT = 40,
};

void fallen_set_downed(const world *world, entity *self) {
    self->character.respawn_ticks = 0;
    self->character.fallen_ticks = world->rules.downed_time;
    self->body.status |= STATUS_DOWNED;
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
    player->revival += helper->target == self->id ? step : step / 2;
    if (player->revival < REVIVAL_FULL)
        return true;
    if (helper->target == self->id)
        character_stop_chase(helper);
    int32_t whole = entity_whole_health(self, &world->rules);
    character_revive(world, self, int_max(whole * REVIVED_HEALTH_PERCENT / 100, 1));
    player->calm_ticks = 0;
    world_emit(world, (event){.type = EVENT_REVIVE,
                              .position = self->pose.position,
                              .actor = helper->id,
                              .subject = self->id});
    return true;
}

static void watch_squad(const world *world, entity *self) {
    character *player = &self->character;
    bool is_firing = player->controls.buttons & BUTTONS_TRIGGER;
    const entity *watched = world_find(world, player->watched);
    if (!entity_is_alive(watched) || (is_firing && !player->was_firing))
        watched = squads_next_alive(world, self->team, player->watched);
    player->was_firing = is_firing;
    player->watched = watched ? watched->id : 0;
    player->eye = watched ? watched->pose.position : (vec2){0};
}

void fallen_step(world *world, entity *self) {
    bool is_helped = entity_is(self, STATUS_DOWNED) && world->match.phase != PHASE_RESULTS &&
                     accept_help(world, self);
    if (!is_helped && count_down(&self->character.fallen_ticks))
        self->body.status = (self->body.status & ~STATUS_DOWNED) | STATUS_OUT;
    if (entity_is(self, STATUS_FALLEN))
        watch_squad(world, self);
}
