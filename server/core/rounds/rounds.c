#include "server/core/rounds/rounds.h"

#include <math.h>

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/game/describe.h"
#include "server/game/lobby.h"

enum { SPARE_BOTS = 16 }; /* So many more can be added in the middle of a round. */

static bool keeps_high_score(const rounds *rounds, const mode *mode) {
    return rounds->high_scores.file && mode->keeps_high_score;
}

static void end_round(rounds *rounds) {
    const world *world = rounds_world(rounds);
    if (keeps_high_score(rounds, world->mode))
        high_scores_end_round(&rounds->high_scores, world->match.high_score);
    recording_end_round(&rounds->recording);
    results_clear(&rounds->results);
    player_stats_clear(&rounds->player_stats);
    for (int i = 0; i < rounds->bots.all.count; i++)
        name_registry_remove(&rounds->names, rounds->bot_names.items[i].look);
    rounds->bots.all.count = rounds->bot_names.count = rounds->bench.count = 0;
    match_destroy(rounds->match);
}

rounds *rounds_create(const server_config *config, const rounds_def *def) {
    rounds *rounds = NEW(struct rounds);
    rounds->config = config;
    rounds->rotation = def->rotation;
    rounds->recording = def->recording;
    rounds->high_scores.file = def->high_scores;
    rounds->date = def->date;
    rounds->results.sink = def->results;
    if (rounds->rotation.lobby)
        rounds_begin_lobby(rounds);
    else
        rounds_begin(rounds, 0);
    return rounds;
}

void rounds_destroy(rounds *rounds) {
    end_round(rounds);
    recording_close(&rounds->recording);
    high_scores_close(&rounds->high_scores);
    results_free(&rounds->results);
    delayed_match_destroy(rounds->delayed);
    server_bots_free(&rounds->bots);
    station_maker_free(&rounds->stations);
    rotation_free(&rounds->rotation);
    free(rounds->bot_names.items);
    free(rounds->bench.items);
    free(rounds->names.items);
    free(rounds);
}

bool rounds_is_last(const rounds *rounds, const match *match) {
    bool is_decided = rounds_world(rounds)->match.phase == PHASE_RESULTS;
    return rounds->config->rounds != CONFIG_AUTOMATIC && match->began == rounds->match->began &&
           rounds->stats.decided + !is_decided >= rounds->config->rounds;
}

const mode *rounds_mode_of(const rounds *rounds, int entry) {
    return rotation_entry_mode(&rounds->rotation.entries.items[entry], rounds->config);
}

/* The range shows the host's guns, and there is a pad for each team of the next round. No limit
 * ends a lobby. */
static rules lobby_rules(const rounds *rounds) {
    rules chosen =
        config_rules(rounds->config, rounds_mode_of(rounds, rounds->next), (rotation_facts){0});
    for (const char *const *change = lobby_mode.rules; *change; change++)
        rules_assign(&chosen, *change, &(problem){""});
    return chosen;
}

rules rounds_rules(const rounds *rounds, const mode *mode) {
    if (mode == &rounds->lobby)
        return lobby_rules(rounds);
    const rotation *rotation = &rounds->rotation;
    const char *name = mode->info.name;
    bool has_others =
        rounds->has_changed_mode || (*rounds->first_mode && strcmp(rounds->first_mode, name) != 0);
    for (int i = 0; i < rotation->entries.count; i++)
        has_others |=
            strcmp(rotation_entry_mode(&rotation->entries.items[i], rounds->config)->info.name,
                   name) != 0;
    rules chosen =
        config_rules(rounds->config, mode,
                     (rotation_facts){.has_other_modes = has_others,
                                      .needs_an_end = rotation->entries.count > 1 ||
                                                      rounds->config->rounds != CONFIG_AUTOMATIC});
    /* With one life, those who are connected need a warm-up in which to enter the round. */
    if (mode->info.one_life && !rounds->config->lockstep)
        chosen.warmup_time = int_max(chosen.warmup_time, TICK_HZ / 2);
    return chosen;
}

static uint64_t choose_seed(const rounds *rounds) {
    enum { SECONDS_A_DAY = 24 * 60 * 60 };
    int seed = rounds->config->seed;
    if (rounds->config->daily && rounds->date)
        return rng_mix((uint64_t)(rounds->date() / SECONDS_A_DAY));
    return seed == CONFIG_AUTOMATIC ? process_fresh_seed() : (uint64_t)(seed + rounds->stats.begun);
}

static world_def define_world(const rounds *rounds, const mode *mode) {
    const server_config *config = rounds->config;
    return (world_def){.mode = mode,
                       .rules = rounds_rules(rounds, mode),
                       .settings = config_mode_settings(config, mode),
                       .seed = choose_seed(rounds),
                       .max_players = config->max_players + RETURN_PLACES +
                                      int_max(config->bots, config->fill) + SPARE_BOTS,
                       .npcs = config->npcs == CONFIG_AUTOMATIC || mode == &rounds->lobby
                                   ? mode->npcs
                                   : config->npcs,
                       .tick = 1};
}

/* Ticks and ids carry on from the last match. A packet that was meant for that match can then never
 * be taken for one of this match, and a match's first tick can serve as its name. */
static void carry_on_numbers(const match *last, world_def *next) {
    const world *world = last->world;
    next->tick = world->tick + (match_has_begun(last) ? 0 : TICKS_PER_SNAPSHOT);
    next->last_entity = world->entity_ids.last_id;
    next->last_volley = world->volley_ids.last_id;
}

/* Whether a live view of the whole map would help someone against another person, or would help
 * the squad of one who is out. */
static bool could_watching_help(const rounds *rounds) {
    const world *world = rounds_world(rounds);
    const mode_info *mode = &world->mode->info;
    bool has_rivals =
        mode_has_score(mode) && !mode_is_cooperative(mode) && rounds->people_playing > 1;
    return rounds->config->max_spectators > 0 && world->match.phase != PHASE_RESULTS &&
           (has_rivals || mode->one_life);
}

static double delay_needed(const rounds *rounds) {
    if (rounds->config->spectator_delay != CONFIG_AUTOMATIC)
        return rounds->config->spectator_delay;
    return could_watching_help(rounds) ? USUAL_SPECTATOR_DELAY : 0;
}

static void begin_any_delay(rounds *rounds) {
    if (rounds->delayed || delay_needed(rounds) == 0)
        return;
    int snapshots = (int)ceil(delay_needed(rounds) * TICK_HZ / TICKS_PER_SNAPSHOT);
    rounds->delayed = delayed_match_create(snapshots * TICKS_PER_SNAPSHOT, rounds->match);
}

/* A delay ends only between rounds, and not while a spectator would miss the end of the last. */
static void carry_on_delay(rounds *rounds) {
    if (delay_needed(rounds) == 0 && rounds->spectators == 0) {
        delayed_match_destroy(rounds->delayed);
        rounds->delayed = NULL;
    }
    if (rounds->delayed)
        delayed_match_note_match(rounds->delayed, rounds->match);
    begin_any_delay(rounds);
}

static void note_mode(rounds *rounds, const mode *mode) {
    if (!*rounds->first_mode)
        memcpy(rounds->first_mode, mode->info.name, sizeof rounds->first_mode);
    rounds->has_changed_mode |= strcmp(rounds->first_mode, mode->info.name) != 0;
}

void rounds_begin_once(rounds *rounds, hosted_map *map, const mode *mode) {
    /* They may be the last match's, which is about to let go of them. */
    hosted_map_hold(map);
    mode_hold(mode);
    world_def next = define_world(rounds, mode);
    if (rounds->match) {
        carry_on_numbers(rounds->match, &next);
        end_round(rounds);
    }
    if (keeps_high_score(rounds, mode))
        next.high_score = high_scores_begin_round(&rounds->high_scores, &map->scored);
    rounds->match = match_create(map, next);
    carry_on_delay(rounds);
    hosted_map_release(map);
    mode_release(mode);

    rounds->current = -1;
    rounds->map_players = 0;
    if (mode != &rounds->lobby)
        note_mode(rounds, mode);
    rounds->stats.begun++;
    log_info("playing %s on %s", mode->info.name, world_map(rounds_world(rounds))->title);
    rounds_balance_bots(rounds);
}

/* A match in lockstep begins only when every place is taken. */
int rounds_crowd(const rounds *rounds) {
    const server_config *config = rounds->config;
    int clients = config->lockstep ? config->max_players : rounds->players;
    return int_max(clients + config->bots, config->fill);
}

bool rounds_needs_station(const rounds *rounds, int entry, const mode *mode) {
    return rounds->rotation.entries.items[entry].is_modes_own && mode->map_players > 0 &&
           rounds_crowd(rounds) > mode->map_players;
}

bool rounds_prepare_map(rounds *rounds, int entry, const mode *mode) {
    if (!rounds_needs_station(rounds, entry, mode))
        return true;
    rules rules = rounds_rules(rounds, mode);
    int crowd = rounds_crowd(rounds);
    station_def wanted = {crowd, mode_station_teams(mode, &rules, crowd), choose_seed(rounds)};
    bool waits = !rounds->match || config_waits_for_maps(rounds->config);
    return station_maker_prepare(&rounds->stations, &wanted, waits);
}

void rounds_begin_as(rounds *rounds, int entry, const mode *mode) {
    const rotation_entry *chosen = &rounds->rotation.entries.items[entry];
    if (rounds_needs_station(rounds, entry, mode) && rounds_prepare_map(rounds, entry, mode)) {
        hosted_map *station = station_maker_take(&rounds->stations);
        rounds_begin_once(rounds, station, mode);
        hosted_map_release(station);
        rounds->map_players = rounds->stations.ordered.players;
    } else {
        rounds_begin_once(rounds, chosen->map, mode);
        rounds->map_players = chosen->is_modes_own ? mode->map_players : 0;
    }
    rounds->current = entry;
    rounds->next = (entry + 1) % rounds->rotation.entries.count;
}

void rounds_begin(rounds *rounds, int entry) {
    rounds_begin_as(rounds, entry, rounds_mode_of(rounds, entry));
}

void rounds_begin_lobby(rounds *rounds) {
    const mode_info *next = &rounds_mode_of(rounds, rounds->next)->info;
    rounds->lobby = lobby_mode;
    text_format(rounds->lobby.info.goal, sizeof rounds->lobby.info.goal,
                "%s the robots, and stand on Ready. Next: %s.",
                mode_has_rival_teams(next) ? "Pick a team, try" : "Try", next->title);
    rounds_begin_once(rounds, rounds->rotation.lobby, &rounds->lobby);
}

void rounds_replace_rotation(rounds *rounds, const rotation *fresh) {
    rotation_free(&rounds->rotation);
    rounds->rotation = *fresh;
    rounds->rotation_number++;
    rounds->current = -1;
    rounds->next = 0;
}

void rounds_refresh_rotation(rounds *rounds, const rotation *fresh) {
    int entry = rounds->current;
    bool edited = entry >= 0 &&
                  memcmp(&fresh->entries.items[entry].map->hash,
                         &rounds->rotation.entries.items[entry].map->hash, sizeof(map_hash)) != 0;
    const mode *mode = rounds_world(rounds)->mode;
    const struct mode *script =
        entry >= 0 && mode_is_script(mode) ? fresh->entries.items[entry].script : NULL;
    edited |= script && !modes_are_alike(script, mode);
    rotation_free(&rounds->rotation);
    rounds->rotation = *fresh;
    rounds->rotation_number++;
    if (edited)
        rounds_begin_as(rounds, entry, script ? script : mode);
}

entity *rounds_change_world(rounds *rounds, const world_change *change) {
    if (rounds->delayed)
        delayed_match_note_change(rounds->delayed, rounds_world(rounds), change);
    results_note_change(&rounds->results, rounds_world(rounds), change);
    if (change->type == CHANGE_LEAVE)
        player_stats_note_leave(&rounds->player_stats, rounds_world(rounds), change->subject);
    entity *added = match_change_world(rounds->match, change);
    if (change->type == CHANGE_JOIN && added && change->player.past.id)
        player_stats_note_return(&rounds->player_stats, rounds_world(rounds),
                                 change->player.past.id, added);
    return added;
}

bool rounds_add_bot(rounds *rounds, vec2 place) {
    const world *world = rounds_world(rounds);
    int count = rounds->bots.all.count;
    if (count >= world->max_players - rounds->config->max_players - RETURN_PLACES)
        return false;
    /* With nobody on the bench, the numbers below `count` are those that are in use. */
    benched_bot bot = rounds->bench.count ? rounds->bench.items[--rounds->bench.count]
                                          : (benched_bot){.number = count};
    player_def def = {.bot = true,
                      .chassis = brain_chassis(bot.number),
                      .livery = livery_numbered((uint64_t)bot.number),
                      .carried_over = world->tick == rounds->match->began,
                      .past = bot.standing,
                      .past_kills = bot.kills,
                      .past_modules = bot.modules};
    brain_name(bot.number, def.name);
    player_name name = name_registry_add(&rounds->names, names_accept(def.name, ""), NULL, 0);
    LIST_PUSH(rounds->bot_names, (bot_name){bot.number, name.look});
    memcpy(def.name, name.text, NAME_SIZE);
    world_change join = {CHANGE_JOIN, .place = place, .player = def};
    const entity *player = rounds_change_world(rounds, &join);
    server_bots_adopt(&rounds->bots, player, (skill_level)rounds->config->skill,
                      world_spare_seed(world));
    return true;
}

/* The lowest-ranked bot of the largest team goes, so that joining is no way to remove a rival. */
static int choose_bot_to_bench(const rounds *rounds) {
    const world *world = rounds_world(rounds);
    const entity *chosen = NULL;
    int index = 0;
    for (int i = 0; i < rounds->bots.all.count; i++) {
        const entity *bot = world_find(world, rounds->bots.all.items[i].character);
        int excess = chosen ? world->team_sizes[bot->team] - world->team_sizes[chosen->team] : 1;
        if (excess > 0 || (excess == 0 && bot->character.place > chosen->character.place)) {
            chosen = bot;
            index = i;
        }
    }
    return index;
}

static void bench_a_bot(rounds *rounds) {
    int index = choose_bot_to_bench(rounds);
    const entity *bot = world_find(rounds_world(rounds), rounds->bots.all.items[index].character);
    bot_name name = rounds->bot_names.items[index];
    LIST_PUSH(rounds->bench, (benched_bot){name.number, describe_standing(bot),
                                           bot->character.kills, bot->character.modules.owned});
    name_registry_remove(&rounds->names, name.look);
    LIST_REMOVE(rounds->bots.all, index);
    LIST_REMOVE(rounds->bot_names, index);
    rounds_change_world(rounds, &(world_change){CHANGE_LEAVE, .subject = bot->id});
}

void rounds_balance_bots(rounds *rounds) {
    int wanted = rounds_is_in_lobby(rounds)
                     ? 0
                     : int_max(rounds->config->bots, rounds->config->fill - rounds->players);
    while (rounds->bots.all.count > wanted)
        bench_a_bot(rounds);
    while (rounds->bots.all.count < wanted && rounds_add_bot(rounds, (vec2){0}))
        continue;
}

void rounds_step(rounds *rounds) {
    const world *world = rounds_world(rounds);
    bool was_decided = world->match.phase == PHASE_RESULTS;
    int64_t kills_before = world->kills;
    if (rounds->delayed)
        delayed_match_step(rounds->delayed, world);
    match_step(rounds->match);
    if (!was_decided)
        player_stats_take_events(&rounds->player_stats, world);
    server_bots_think(&rounds->bots, rounds->match);
    begin_any_delay(rounds);

    recording_take(&rounds->recording, rounds->config, rounds->match,
                   rounds->players + rounds->spectators > 0);
    if (keeps_high_score(rounds, world->mode))
        high_scores_offer(&rounds->high_scores, world->match.high_score);
    rounds->stats.script_failed |= *world->fault != '\0';
    rounds->stats.kills += world->kills - kills_before;
    rounds->stats.projectiles_peak =
        int_max(rounds->stats.projectiles_peak, world->projectile_count);
    if (world->match.phase == PHASE_RESULTS && !was_decided) {
        rounds->stats.decided++;
        results_log(world);
        results_publish(&rounds->results, world);
    }
}
