#include "server/game/squads.h"

/* People who chose the same team come together, then the other people, and then the bots. */
enum { TURN_UNDECIDED = TEAM_ENEMY, TURN_BOTS };

static int32_t turn_of(const entity *player) {
    return entity_is(player, STATUS_BOT)                   ? TURN_BOTS
           : is_player_team(player->character.chosen_team) ? player->character.chosen_team
                                                           : TURN_UNDECIDED;
}

/* Before anyone has scored, the ranking is in the order of joining. */
void squads_deal(world *world, int size) {
    int players = world->match.players, dealt = 0, member = 0;
    world->squad_count = int_min((players + size - 1) / size, SQUADS_MAX);
    for (int32_t turn = TEAM_A; turn <= TURN_BOTS; turn++)
        for (int i = 0; i < players; i++) {
            entity *player = world_player(world, i);
            if (turn_of(player) != turn)
                continue;
            if (member == 0)
                world->squads[dealt] = (squad){0};
            world->squads[dealt].members[member++] = player->id;
            player->team = SQUAD_FIRST + dealt;
            if (member == players / world->squad_count + (dealt < players % world->squad_count)) {
                member = 0;
                dealt++;
            }
        }
}

void squads_rejoin(world *world, const entity *player) {
    entity_id *members = world->squads[player->team - SQUAD_FIRST].members;
    for (int i = 0; i < SQUAD_SIZE_MAX; i++)
        if (!world_find(world, members[i])) {
            members[i] = player->id;
            return;
        }
}

const entity *squads_next_alive(const world *world, int32_t team, entity_id after) {
    const squad *squad = squads_find(world, team);
    int first = 0;
    for (int i = 0; squad && after && i < SQUAD_SIZE_MAX; i++)
        first = squad->members[i] == after ? i + 1 : first;
    for (int i = 0; squad && i < SQUAD_SIZE_MAX; i++) {
        const entity *member = world_find(world, squad->members[(first + i) % SQUAD_SIZE_MAX]);
        if (entity_is_alive(member))
            return member;
    }
    return NULL;
}
