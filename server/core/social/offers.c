#include "server/core/social/offers.h"

#include "common/base/text.h"
#include "common/program/log.h"

#define MAPS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ARENAS "drydock", "shards", "beltway", "hothouse", "depot", "relay", "stacks"

// clang-format off
const offer_def offer_defs[] = {
    {"deathmatch", 2,  3,          MAPS("crucible", "commons")},
    {"deathmatch", 4,  16,         MAPS(ARENAS)},
    {"deathmatch", 17, 96,         MAPS("sprawl")},
    {"teams",      4,  16,         MAPS(ARENAS)},
    {"teams",      17, 96,         MAPS("sprawl")},
    {"capture",    4,  16,         MAPS("slipway", "depot", "relay", "drydock")},
    {"control",    4,  16,         MAPS("junction", "beltway", "hothouse", "shards")},
    {"control",    17, PLACES_MAX, MAPS("")},
    {"royale",     6,  PLACES_MAX, MAPS("")},
    {"waves",      0,  64,         MAPS("")},
    {"infection",  3,  16,         MAPS("stacks", "hothouse", "depot")},
    {"football",   2,  12,         MAPS("")},
    {"maze",       1,  8,          MAPS("")},
};
// clang-format on
const int offer_def_count = COUNT_OF(offer_defs);

void offers_free(offers *offers) {
    map_loader_destroy(offers->loader);
}

/* It is 0 for what has not been played lately, and highest for the last round's. */
static int staleness(const offers *offers, const char *name, bool is_map) {
    for (int i = 0; i < OFFERS_REMEMBERED; i++)
        if (*name && strcmp(is_map ? offers->played[i].map : offers->played[i].mode, name) == 0)
            return OFFERS_REMEMBERED - i;
    return 0;
}

typedef struct offer {
    const char *mode, *map;
} offer;

/* No two offers share a mode, and none is the last round. Its `mode` is NULL if there is none. */
static offer choose_offer(const offers *offers, int crowd, const offer taken[], int count,
                          rng *rng) {
    enum { LUCK = 100 };
    offer best = {0};
    int32_t least = INT32_MAX;
    for (const offer_def *def = offer_defs; def < offer_defs + offer_def_count; def++) {
        int stale_mode = staleness(offers, def->mode, false);
        int32_t mode_cost = LUCK * stale_mode + rng_below(rng, LUCK);
        bool suits = crowd >= def->least && crowd <= def->most;
        for (int i = 0; i < count; i++)
            suits &= strcmp(taken[i].mode, def->mode) != 0;
        for (const char *const *map = def->maps; suits && *map; map++) {
            int stale_map = staleness(offers, *map, true);
            bool is_repeat = stale_mode == OFFERS_REMEMBERED && (!**map || stale_map == stale_mode);
            int32_t cost = 8 * mode_cost + LUCK * stale_map + rng_below(rng, LUCK);
            for (int i = 0; i < count; i++)
                cost += **map && strcmp(taken[i].map, *map) == 0 ? LUCK : 0;
            if (!is_repeat && cost < least) {
                least = cost;
                best = (offer){def->mode, *map};
            }
        }
    }
    return best;
}

static void remember_round(offers *offers, const rounds *rounds) {
    played_round round = {"", ""};
    memcpy(round.mode, rounds_world(rounds)->mode_info.name, sizeof round.mode);
    if (rounds->current >= 0)
        memcpy(round.map, rounds->rotation.entries.items[rounds->current].name, sizeof round.map);
    memmove(offers->played + 1, offers->played, sizeof offers->played - sizeof round);
    offers->played[0] = round;
}

static void begin_loading(offers *offers, const rounds *rounds) {
    server_config config = *rounds->config;
    config.map = config.rotation = config.file = (file_path){""};
    config.lobby = false;
    rng rng = {world_spare_seed(rounds_world(rounds))};
    offer taken[OFFERS_MAX];
    for (int i = 0; i < OFFERS_MAX; i++) {
        taken[i] = choose_offer(offers, rounds_crowd(rounds), taken, i, &rng);
        if (!taken[i].mode)
            break;
        text_append(config.rotation.text, sizeof config.rotation.text, "%s:%s,", taken[i].map,
                    taken[i].mode);
    }
    if (!*config.rotation.text)
        return;
    if (!offers->loader)
        offers->loader = map_loader_create(&(rotation){0});
    map_loader_begin(offers->loader, &config, NULL);
    offers->is_loading = true;
}

static void finish_loading(offers *offers, rounds *rounds) {
    if (config_waits_for_maps(rounds->config))
        map_loader_await(offers->loader, NULL);
    if (!map_loader_wait(offers->loader, 0))
        return;
    offers->is_loading = false;
    rotation loaded;
    problem why;
    if (!map_loader_take(offers->loader, &loaded, &why)) {
        log_warning("no other rounds are offered: %s", why.text);
    } else if (offers->began == rounds->match->began && !*rounds->config->rotation.text) {
        rounds->next = rounds->rotation.entries.count;
        rotation_take_offers(&rounds->rotation, &loaded);
        offers->are_in_rotation = true;
    }
    rotation_free(&loaded);
}

bool offers_update(offers *offers, rounds *rounds) {
    const server_config *config = rounds->config;
    bool is_new_match = offers->began != rounds->match->began;
    if (is_new_match && offers->are_in_rotation) {
        offers->are_in_rotation = false;
        rounds->current = rotation_drop_offers(&rounds->rotation, rounds->current);
        rounds->next = 0;
    }
    if (is_new_match && rounds_world(rounds)->match.phase == PHASE_RESULTS && config->variety &&
        !*config->rotation.text && !offers->is_loading && !rounds_is_last(rounds, rounds->match)) {
        offers->began = rounds->match->began;
        remember_round(offers, rounds);
        begin_loading(offers, rounds);
    }
    if (offers->is_loading)
        finish_loading(offers, rounds);
    else if (offers->loader)
        map_loader_sweep(offers->loader);
    return !offers->is_loading;
}
