/* Saving an env or a state as bytes, and loading them in any process of the same release. */
#include "common/base/text.h"
#include "common/net/map_pack.h"
#include "server/env/clone.h"
#include "server/env/save_format.h"
#include "server/game/collision.h"

/* cmake/source_hash.cmake writes it. */
extern const char source_hash[];

/* Structs are saved as they lie in memory, so only the same source can read them, on the same kind
 * of processor. */
static saved_label label_of(const char *kind) {
    static _Thread_local char release[96];
    snprintf(release, sizeof release, ORBYARD_VERSION " (source %s, layout %d-%zu)", source_hash,
             __BYTE_ORDER__, sizeof(world));
    return (saved_label){kind, release};
}

static void *finish(saved_writer *out, size_t *size) {
    bytes whole = saved_end(out);
    *size = whole.size;
    return whole.data;
}

static void write_state(saved_writer *out, const orbyard_env_state *state) {
    saved_add(out, &state->signature, sizeof state->signature);
    saved_add(out, &state->progress, sizeof state->progress);
    saved_add(out, state->image.items, (size_t)state->image.count);
    saved_add(out, state->agents.data, state->agents.size);
    saved_add(out, state->bots.data, state->bots.size);
    saved_add(out, state->advisers.data, state->advisers.size);
    saved_add(out, state->past_ticks.data, state->past_ticks.size);
    saved_add(out, state->past_states.data, state->past_states.size);
    saved_add(out, state->kinds.data, state->kinds.size);
}

static orbyard_env_state *read_state(saved_reader *in) {
    orbyard_env_state *state = NEW(orbyard_env_state);
    saved_read(in, &state->signature, sizeof state->signature);
    saved_read(in, &state->progress, sizeof state->progress);
    bytes image = saved_take(in);
    state->image = (world_image){image.data, (int)image.size, (int)image.size};
    state->agents = saved_take(in);
    state->bots = saved_take(in);
    state->advisers = saved_take(in);
    state->past_ticks = saved_take(in);
    state->past_states = saved_take(in);
    state->kinds = saved_take(in);
    if (!in->failed)
        return state;
    orbyard_env_state_destroy(state);
    problem_set(env_problem(), "a saved world lacks some of its parts");
    return NULL;
}

void *orbyard_env_state_save(const orbyard_env_state *state, size_t *size) {
    if (!state || !size) {
        problem_set(env_problem(), "the state or the size is NULL");
        return NULL;
    }
    saved_writer out;
    saved_begin(&out, label_of("state"));
    write_state(&out, state);
    return finish(&out, size);
}

orbyard_env_state *orbyard_env_state_load(const void *saved, size_t size) {
    saved_reader in;
    return saved_open(&in, saved, size, label_of("state"), env_problem()) ? read_state(&in) : NULL;
}

/* A map is written once, with the first world that has it. Later ones give that world's number. */
static void write_map(saved_writer *out, const orbyard_env *env, int32_t world_number) {
    const orbyard_map *map = env->episodes[world_number].map;
    int32_t first = 0;
    while (env->episodes[first].map != map)
        first++;
    saved_add(out, &first, sizeof first);
    if (first < world_number)
        return;
    bytes packed = map_pack(&map->tiles);
    saved_add(out, packed.data, packed.size);
    free(packed.data);
}

/* The maps and any script go with it, since their files may have changed, or be on another machine.
 */
void *orbyard_env_save(orbyard_env *env, size_t *size) {
    if (!size) {
        problem_set(env_problem(), "the size is NULL");
        return NULL;
    }
    saved_writer out;
    saved_begin(&out, label_of("environment"));
    env_settings settings = env->settings;
    const mode *mode = settings.mode;
    const char *name = mode_is_script(mode) ? script_of(mode)->path.text : mode->info.name;
    settings.mode = NULL;
    saved_add(&out, &settings, sizeof settings);
    saved_add(&out, name, strlen(name) + 1);
    saved_add(&out, mode_source(mode), strlen(mode_source(mode)) + 1);
    for (int i = 0; i < settings.worlds; i++) {
        const lineup *own = env->episodes[i].own_lineup;
        write_map(&out, env, i);
        saved_add(&out, own, own ? sizeof *own : 0);
        orbyard_env_state *state = orbyard_env_clone(env, i);
        write_state(&out, state);
        orbyard_env_state_destroy(state);
    }
    return finish(&out, size);
}

static bool is_text(bytes part) {
    return part.size > 0 && part.data[part.size - 1] == '\0';
}

static const mode *read_mode(saved_reader *in) {
    bytes name = saved_take(in), source = saved_take(in);
    const mode *mode = NULL;
    int number;
    if (!is_text(name) || !is_text(source))
        problem_set(env_problem(), "a saved environment lacks its mode");
    else if (TEXT_TO_ROW((const char *)name.data, mode_names, MODE_COUNT, &number, env_problem()))
        mode = modes[number];
    else
        mode = script_compile((const char *)name.data, (const char *)source.data, env_problem());
    free(name.data);
    free(source.data);
    return mode;
}

/* The caller holds the result. `earlier` has the worlds that have been read so far. */
static orbyard_map *read_map(saved_reader *in, const episode *earlier, int32_t world_number) {
    int32_t first = 0;
    saved_read(in, &first, sizeof first);
    if (first >= 0 && first < world_number)
        return env_map_hold(earlier[first].map);
    bytes packed = saved_take(in);
    tilemap tiles;
    bool unpacked =
        map_unpack(packed, &tiles, env_problem()) || FAIL_AT(env_problem(), "the saved map");
    free(packed.data);
    return unpacked ? env_map_create(&tiles) : NULL;
}

static bool read_world(saved_reader *in, orbyard_env *env, int world_number, orbyard_map *map) {
    episode *episode = &env->episodes[world_number];
    bytes own = saved_take(in);
    bool has_lineup = own.size == sizeof(lineup);
    if (has_lineup || map != episode->map)
        episode_configure(episode, map, has_lineup ? (const lineup *)own.data : episode->lineup);
    free(own.data);
    orbyard_env_state *state = read_state(in);
    bool is_restored = state && orbyard_env_restore(env, world_number, state);
    orbyard_env_state_destroy(state);
    return is_restored;
}

orbyard_env *orbyard_env_load(const void *saved, size_t size) {
    saved_reader in;
    if (!saved_open(&in, saved, size, label_of("environment"), env_problem()))
        return NULL;
    env_settings settings = {0};
    saved_read(&in, &settings, sizeof settings);
    settings.mode = read_mode(&in);
    orbyard_map *map = settings.mode ? read_map(&in, NULL, 0) : NULL;
    if (!map) {
        mode_release(settings.mode);
        return NULL;
    }
    orbyard_env *env = env_create(&settings, map);
    for (int i = 0; env && i < settings.worlds; i++) {
        map = i == 0 ? map : read_map(&in, env->episodes, i);
        if (!map || !read_world(&in, env, i, map)) {
            orbyard_env_destroy(env);
            env = NULL;
        }
        orbyard_map_destroy(map);
    }
    return env;
}

void orbyard_env_free(void *saved) {
    free(saved);
}
