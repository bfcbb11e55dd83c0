/* The game's balance, measured over many rounds of bots with no server round them.
 *
 *     balance_bench [PART [ROUNDS [NAME]]]
 *
 * PART is maps, handicaps or scripts, and NAME picks the rows whose names hold it. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/formats/map_file.h"
#include "common/os/folder.h"
#include "common/os/thread_pool.h"
#include "server/game/roster.h"
#include "server/game/step.h"
#include "server/sync/world_index.h"
#include "tests/support/trivial_scripts.h"

enum {
    PLAYERS = 8,
    LIFE_TENTHS_MAX = 1200,
    THREADS = 2,
    OUT_OF_CONTROL = STATUS_STUNNED | STATUS_FROZEN | STATUS_PULLED
};

/* Half of the players are on trial: they have the handicaps, or the first has the script. */
typedef struct trial {
    const terrain *terrain;
    skill_level skill;
    int32_t handicaps;
    const trivial_script *script;
    int rounds, first_round;
} trial;

typedef struct figures {
    int lives[LIFE_TENTHS_MAX + 1]; /* How many ended after each number of tenths of a second. */
    int deaths, kills[CHASSIS_COUNT], losses[CHASSIS_COUNT], causes[CAUSE_COUNT];
    int longest_helpless, script_wins, script_kills;
    double seconds;
    double lead, lead_squared; /* By how much those on trial trail the others, in each round. */
} figures;

typedef struct player {
    entity_id id;
    brain brain;
    int32_t born, helpless_ticks;
    bool on_trial;
} player;

static void take_events(const world *world, int64_t first, player players[], figures *seen) {
    for (int64_t i = first; i < world->event_count; i++) {
        const event *event = world_event(world, i);
        if (event->type != EVENT_SPAWN && event->type != EVENT_KILL)
            continue;
        player *subject = players;
        while (subject->id != event->subject)
            subject++;
        if (event->type == EVENT_SPAWN) {
            subject->born = world->tick;
            continue;
        }
        seen->lives[int_min(10 * (world->tick - subject->born) / TICK_HZ, LIFE_TENTHS_MAX)]++;
        seen->deaths++;
        seen->causes[event->detail]++;
        seen->losses[world_find(world, event->subject)->body.chassis]++;
        if (event->actor)
            seen->kills[world_find(world, event->actor)->body.chassis]++;
    }
}

static void think(const trial *trial, world *world, world_index *index, view *view,
                  player players[]) {
    world_index_update_for_views(index, world);
    for (int i = 0; i < PLAYERS; i++) {
        entity *self = world_find(world, players[i].id);
        world_index_view(index, self, view);
        self->character.controls =
            trial->script && i == 0 ? trivial_script_think(trial->script, &players[i].brain, view)
                                    : brain_think(&players[i].brain, view);
    }
}

static void watch_control(const trial *trial, world *world, player players[], figures *seen) {
    for (player *each = players; each < players + PLAYERS; each++) {
        entity *self = world_find(world, each->id);
        each->helpless_ticks = entity_is(self, OUT_OF_CONTROL) ? each->helpless_ticks + 1 : 0;
        seen->longest_helpless = int_max(seen->longest_helpless, each->helpless_ticks);
        if (each->on_trial && trial->handicaps & HANDICAP_ORBS)
            self->body.orb = (orb){0}; /* It may have walked over one. */
    }
}

static void add_players(const trial *trial, world *world, int round, player players[]) {
    for (int i = 0; i < PLAYERS; i++) {
        player_def def = {.bot = true, .chassis = (i + round) % CHASSIS_COUNT};
        if (trial->script && i == 0)
            def.chassis = (int32_t)trial->script->chassis;
        players[i] = (player){
            .id = roster_add(world, &def)->id,
            .brain = brain_create(BRAIN_HUNTER, trial->skill, (uint64_t)(round * PLAYERS + i)),
            .on_trial = i < PLAYERS / 2};
        players[i].brain.handicaps = players[i].on_trial ? trial->handicaps : 0;
    }
}

static void play_round(const trial *trial, int round, figures *seen) {
    const mode *mode = modes[MODE_DEATHMATCH];
    world_def def = {trial->terrain,      mode,    mode_rules(mode),
                     (uint64_t)round + 1, PLAYERS, .tick = 1};
    def.rules.warmup_time = 0;
    world *world = world_create(&def);
    world_index index = world_index_create(world);
    view view = {0};
    player players[PLAYERS];
    add_players(trial, world, round, players);
    while (world->match.phase != PHASE_RESULTS) {
        int64_t first = world->event_count;
        world_step(world);
        take_events(world, first, players, seen);
        watch_control(trial, world, players, seen);
        if (world->tick % TICKS_PER_SNAPSHOT == 0)
            think(trial, world, &index, &view, players);
    }
    double lead = 0;
    for (int i = 0; i < PLAYERS; i++) {
        const character *each = &world_find(world, players[i].id)->character;
        lead += (players[i].on_trial ? -1 : 1) * (each->kills - each->deaths) / (PLAYERS / 2.0);
    }
    seen->lead += lead;
    seen->lead_squared += lead * lead;
    seen->seconds += (double)world->play_ticks / TICK_HZ;
    seen->script_wins += world->match.outcome.player == players[0].id;
    seen->script_kills += world_find(world, players[0].id)->character.kills;
    view_free(&view);
    world_index_free(&index);
    world_destroy(world);
}

typedef struct share {
    const trial *trial;
    int first;
    figures seen;
} share;

static void play_share(void *shares, int number) {
    share *self = (share *)shares + number;
    for (int round = self->first; round < self->trial->rounds; round += THREADS)
        play_round(self->trial, self->trial->first_round + round, &self->seen);
}

static void add_counts(int *to, const int *from, int count) {
    for (int i = 0; i < count; i++)
        to[i] += from[i];
}

static figures play(const trial *trial) {
    share shares[THREADS];
    for (int i = 0; i < THREADS; i++)
        shares[i] = (share){trial, i, {.deaths = 0}};
    thread_pool_run_once(THREADS, play_share, shares);
    figures all = {.deaths = 0};
    for (const share *each = shares; each < shares + THREADS; each++) {
        add_counts(all.lives, each->seen.lives, COUNT_OF(all.lives));
        add_counts(all.kills, each->seen.kills, CHASSIS_COUNT);
        add_counts(all.losses, each->seen.losses, CHASSIS_COUNT);
        add_counts(all.causes, each->seen.causes, CAUSE_COUNT);
        all.deaths += each->seen.deaths;
        all.longest_helpless = int_max(all.longest_helpless, each->seen.longest_helpless);
        all.script_wins += each->seen.script_wins;
        all.script_kills += each->seen.script_kills;
        all.seconds += each->seen.seconds;
        all.lead += each->seen.lead;
        all.lead_squared += each->seen.lead_squared;
    }
    return all;
}

static terrain *load(const char *name) {
    tilemap map;
    problem why;
    if (!map_load(&(map_source){.name = name}, &map, &why)) {
        fprintf(stderr, "%s\n", why.text);
        exit(EXIT_FAILURE);
    }
    return terrain_create(&map);
}

static int ended_before(const figures *seen, int tenths) {
    int count = 0;
    for (int i = 0; i < tenths; i++)
        count += seen->lives[i];
    return count;
}

static double median_life(const figures *seen) {
    int tenths = 0;
    while (2 * ended_before(seen, tenths + 1) < seen->deaths)
        tenths++;
    return tenths / 10.0;
}

static void print_shares(const int counts[], const char *const names[], int count) {
    int total = 0;
    for (int i = 0; i < count; i++)
        total += counts[i];
    for (int i = 0, listed = 0; i < count; i++)
        if (100 * counts[i] >= total)
            printf("%s%s %.0f%%", listed++ ? ", " : "", names[i], 100.0 * counts[i] / total);
}

static void measure_map(const char *name, int rounds) {
    bool is_default = strcmp(name, modes[MODE_DEATHMATCH]->map) == 0;
    terrain *terrain = load(name);
    trial trial = {terrain, SKILL_NORMAL, .rounds = is_default ? 4 * rounds : rounds};
    figures seen = play(&trial);
    printf("balance: kills on %s, %d rounds\t", name, trial.rounds);
    print_shares(seen.kills, chassis_names, CHASSIS_COUNT);
    printf("\t\t%s\n", is_default ? "20 to 30%" : "15 to 35%");
    printf("  median life; dead in 3 s; longest helpless\t%.1f s; %.1f%%; %.2f s\t\t%s2.5 s\n",
           median_life(&seen), 100.0 * ended_before(&seen, 30) / seen.deaths,
           (double)seen.longest_helpless / TICK_HZ, is_default ? "15 s; 3%; " : "");
    if (is_default) {
        printf("  deaths, in rounds of %.0f s\t", seen.seconds / trial.rounds);
        print_shares(seen.losses, chassis_names, CHASSIS_COUNT);
        printf("\t\t\n  causes\t");
        print_shares(seen.causes, cause_names, CAUSE_COUNT);
        printf("\t\t\n");
    }
    terrain_destroy(terrain);
}

static void measure_maps(int rounds, const char *filter) {
    folder_listing maps = folder_list(file_shipped("maps").text, "*.csv");
    for (int i = 0; i < maps.count; i++)
        if (strstr(maps.items[i].name, filter))
            measure_map(file_stem(maps.items[i].name).text, rounds);
    free(maps.items);
}

/* With no handicap the two halves are equal, which shows what chance alone does. */
static void measure_handicaps(const terrain *terrain, int rounds, const char *filter) {
    static const struct {
        const char *name;
        int32_t handicaps;
    } rows[] = {{"nothing", 0},
                {"stun", 1 << ACTION_STUN},
                {"slow", 1 << ACTION_SLOW},
                {"kill", 1 << ACTION_KILL},
                {"drain", 1 << ACTION_DRAIN},
                {"orbs", HANDICAP_ORBS},
                {"charges", HANDICAP_CHARGES}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (!strstr(rows[i].name, filter))
            continue;
        figures seen = play(&(trial){terrain, SKILL_NORMAL, rows[i].handicaps, .rounds = rounds});
        double mean = seen.lead / rounds;
        double margin = 1.96 * sqrt((seen.lead_squared / rounds - mean * mean) / (rounds - 1));
        printf("balance: kills less deaths lost without %s, %d rounds\t%.2f ± %.2f\t\t%s\n",
               rows[i].name, rounds, mean, margin, rows[i].handicaps ? "over 0" : "");
    }
}

typedef struct entrant {
    trivial_script script;
    int kills;
} entrant;

static int most_kills_first(const void *a, const void *b) {
    return ((const entrant *)b)->kills - ((const entrant *)a)->kills;
}

/* Every script plays two rounds, and the best third go on to play twice as many, until three are
 * left. Those then play fresh rounds, so that luck in the heats counts for nothing. */
static void measure_scripts(const terrain *terrain, int rounds, const char *filter) {
    enum { FINALISTS = 3 };
    entrant entrants[TRIVIAL_SCRIPT_COUNT];
    int count = 0;
    for (int i = 0; i < TRIVIAL_SCRIPT_COUNT; i++)
        if (strstr(trivial_script_at(i).name, filter))
            entrants[count++] = (entrant){.script = trivial_script_at(i)};
    trial trial = {terrain, SKILL_HARD, .rounds = 2};
    for (; count > FINALISTS; count = int_max(count / 3, FINALISTS)) {
        for (int i = 0; i < count; i++) {
            trial.script = &entrants[i].script;
            entrants[i].kills += play(&trial).script_kills;
        }
        qsort(entrants, (size_t)count, sizeof *entrants, most_kills_first);
        trial.first_round += trial.rounds;
        trial.rounds *= 2;
    }
    trial.rounds = rounds;
    for (int i = 0; i < count; i++) {
        trial.script = &entrants[i].script;
        figures seen = play(&trial);
        printf("balance: script '%s' against seven hard bots\twins %d of %d, with %.1f kills a "
               "round\t\tone in five\n",
               trial.script->name, seen.script_wins, rounds, (double)seen.script_kills / rounds);
    }
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "", *filter = argc > 3 ? argv[3] : "";
    int rounds = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    terrain *usual = load(modes[MODE_DEATHMATCH]->map);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strstr("maps", part))
        measure_maps(rounds ? rounds : 25, filter);
    if (strstr("handicaps", part))
        measure_handicaps(usual, rounds ? rounds : 100, filter);
    if (strstr("scripts", part))
        measure_scripts(usual, rounds ? rounds : 100, filter);
    terrain_destroy(usual);
    return EXIT_SUCCESS;
}
