#include "server/game/bases.h"

#include "server/game/pieces.h"
#include "server/game/spawning.h"

static int count_marked_teams(const tilemap *map) {
    int teams = 0;
    for (int i = 0; i < map->markers.count; i++)
        if (map->markers.items[i].kind == MARKER_BASE)
            teams = int_max(teams, map->markers.items[i].team);
    return teams;
}

void bases_begin(world *world, marker_wants wants, marker_plan *plan) {
    int asked = world->rules.team_count;
    wants.teams = int_clamp(asked ? asked : count_marked_teams(world_map(world)), 2, wants.teams);
    world->mode_info.teams = wants.teams;
    marker_plan_make(plan, world->cells.loaded, wants);
    for (int i = 0; i < wants.teams; i++)
        world->bases[i] = pieces_add_at(world, PIECE_HAZARD, PIECE_LOOK_BASE, &plan->bases[i])->id;
}

vec2 bases_spawn(world *world, const entity *character) {
    const entity *base = is_player_team(character->team)
                             ? world_find(world, world->bases[character->team - TEAM_A])
                             : NULL;
    return base ? spawning_find_around(world, character, base, world->team_sizes[character->team])
                : spawning_find_safe(world, character);
}
