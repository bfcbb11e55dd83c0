#include "tests/support/bot_match.h"

#include "tests/support/terrains.h"

server_bots bots_in_play;

void bot_match_add(match *match, skill_level level) {
    world_change join = {
        CHANGE_JOIN, .player = {.bot = true, .chassis = bots_in_play.all.count % CHASSIS_COUNT}};
    brain_name(bots_in_play.all.count, join.player.name);
    const entity *player = match_change_world(match, &join);
    server_bots_adopt(&bots_in_play, player, level, world_spare_seed(match->world));
}

void bot_match_step(match *match) {
    match_step(match);
    server_bots_think(&bots_in_play, match);
}

match *bot_match_open(mode_id mode, terrain *terrain, int bots, skill_level level) {
    bots_in_play = (server_bots){0};
    hosted_map *map = NEW(hosted_map);
    map->terrain = terrain;
    world_def def = {.mode = modes[mode],
                     .rules = mode_rules(modes[mode]),
                     .seed = 7,
                     .max_players = 16,
                     .npcs = modes[mode]->npcs,
                     .tick = 1};
    def.rules.score_limit = 0;
    match *match = match_create(map, def);
    for (int i = 0; i < bots; i++)
        bot_match_add(match, level);
    return match;
}

void bot_match_close(match *match) {
    match_destroy(match);
    server_bots_free(&bots_in_play);
}

/* Unlike world_hash, this does not depend on how the world's structs are laid out. */
static uint64_t hash_play(uint64_t hash, const world *world) {
    hash = rng_mix(hash ^ world->rng.state);
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *each = world_entity(world, i);
        const int32_t facts[] = {each->id,
                                 each->pose.position.x,
                                 each->pose.position.y,
                                 each->pose.heading,
                                 each->health,
                                 each->body.status,
                                 team_names[each->team][0],
                                 each->kind == KIND_CHARACTER ? each->character.score : 0,
                                 world->projectile_count,
                                 world->match.phase,
                                 world->match.reserves};
        for (int fact = 0; fact < COUNT_OF(facts); fact++)
            hash = rng_mix(hash ^ (uint32_t)facts[fact]) + 1;
    }
    return hash;
}

uint64_t bot_match_play_pinned(void) {
    uint64_t hash = 0;
    const mode_id pinned[] = {MODE_DEATHMATCH, MODE_TEAMS, MODE_WAVES, MODE_SANDBOX};
    for (unsigned i = 0; i < COUNT_OF(pinned); i++) {
        match *match =
            bot_match_open(pinned[i], terrain_random_kinds(&(rng){i}, 44, 32, 14), 6, SKILL_HARD);
        match->world->rules.first_wave = 4;
        for (int second = 0; second < 90; second++) {
            for (int tick = 0; tick < TICK_HZ; tick++)
                bot_match_step(match);
            hash = hash_play(hash, match->world);
        }
        bot_match_close(match);
    }
    return hash;
}
