#include "server/game/reserves.h"

#include "server/game/fallen.h"

static bool is_anyone_alive(const world *world) {
    for (int i = 0; i < world->match.players; i++)
        if (entity_is_alive(world_player(world, i)))
            return true;
    return false;
}

static void add(world *world, int32_t count) {
    world->match.reserves = int_min(world->match.reserves + count, SCORE_MAX);
}

void reserves_death(reserves *self, world *world, entity *fallen) {
    if (world->match.phase != PHASE_PLAYING || !entity_is_player(fallen))
        return;
    bool is_paid = world->match.reserves > 0;
    world->match.reserves -= is_paid;
    self->exhausted |= !is_paid;
    int32_t wait = int_max(world->rules.downed_time, fallen->character.respawn_ticks);
    if (is_anyone_alive(world) && (world->rules.downed_time > 0 || !is_paid))
        fallen_await_help(fallen, is_paid ? wait : 0);
    else if (!is_paid)
        fallen->character.respawn_ticks = 0;
}

void reserves_revive(world *world, const entity *downed) {
    add(world, entity_is(downed, STATUS_DOWNED) && downed->character.respawn_ticks > 0);
}

void reserves_relieve(reserves *self, world *world) {
    self->exhausted = false;
    for (int i = 0; i < world->match.players; i++) {
        entity *player = world_player(world, i);
        reserves_revive(world, player);
        if (!entity_is_alive(player))
            player->character.respawn_ticks = 1;
    }
}

bool reserves_are_all_down(const world *world) {
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        if (entity_is_alive(player) || player->character.respawn_ticks > 0)
            return false;
    }
    return true;
}

/* One who leaves takes its share of the reserves along, and the next to come brings that back. Only
 * a larger crowd than ever before brings new ones, so coming and going earns nothing. */
static void count_shares(reserves *self, world *world) {
    match_state *match = &world->match;
    for (; self->players_present > match->players; self->players_present--) {
        int32_t share = int_min(world->rules.reserves, match->reserves);
        match->reserves -= share;
        self->away += share;
    }
    for (; self->players_present < match->players && !self->exhausted; self->players_present++) {
        if (self->players_present == self->players_funded) {
            self->players_funded++;
            self->away += world->rules.reserves;
        }
        int32_t share = int_min(world->rules.reserves, self->away);
        match->reserves += share;
        self->away -= share;
    }
}

/* A reserve that has come back goes to one who had none, and nobody waits for help that cannot
 * come. */
void reserves_tick(reserves *self, world *world) {
    count_shares(self, world);
    int32_t longest = is_anyone_alive(world)
                          ? int_max(world->rules.downed_time, world->rules.respawn_time)
                          : world->rules.respawn_time;
    for (int i = 0; i < world->match.players; i++) {
        entity *player = world_player(world, i);
        int32_t *ticks = &player->character.respawn_ticks;
        if (!entity_is(player, STATUS_DOWNED))
            continue;
        if (*ticks == 0 && world->match.reserves > 0) {
            world->match.reserves--;
            *ticks = longest;
        }
        *ticks = int_min(*ticks, longest);
    }
}

/* Someone who takes the place of one who has left gets that one's life, or else pays as the fallen
 * do, and nobody comes in while anyone is out. So no order of joining and leaving, under any number
 * of names, yields a life. */
void reserves_join(reserves *self, world *world, entity *player) {
    bool is_new_place = world->match.players > self->players_funded;
    count_shares(self, world);
    if (self->exhausted)
        player->character.respawn_ticks = 0;
    if (self->exhausted || is_new_place)
        return;
    if (self->lives_away > 0)
        self->lives_away--;
    else if (world->match.reserves > 0)
        world->match.reserves--;
    else
        player->character.respawn_ticks = 0;
}

void reserves_leave(reserves *self, const entity *player) {
    self->lives_away += entity_is_alive(player) || player->character.respawn_ticks > 0;
}
