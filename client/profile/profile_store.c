#include "client/profile/profile_store.h"

#include <string.h>

#include "client/profile/challenges.h"
#include "client/profile/profile_json.h"
#include "common/os/atomic_file.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/user_data.h"

static void warn(profile_store *store, const problem *why) {
    if (strcmp(store->warning.text, why->text) != 0)
        log_warning("%s", why->text);
    store->warning = *why;
}

/* Returns false if the file must be left alone. If it is damaged, `damaged` gets its bytes, and
 * `why` the cause. */
static bool read_file(const char *path, stored_profile *stored, bytes *damaged, problem *why) {
    memset(stored, 0, sizeof *stored);
    bytes contents;
    if (!file_exists(path))
        return true;
    if (!file_read(path, MEGABYTE, &contents, why))
        return false;
    bytes text = bytes_copy(contents.data, contents.size + 1);
    text.size = contents.size;
    profile_health health = file_to_text(&text, why)
                                ? profile_from_json((const char *)text.data, stored, why)
                                : PROFILE_DAMAGED;
    free(text.data);
    if (health == PROFILE_DAMAGED)
        *damaged = contents;
    else
        free(contents.data);
    return health != PROFILE_NEWER ||
           FAIL(why, "%.400s is from a newer version of Orbyard, so records are not being kept",
                path);
}

static bool keep_copy(const char *path, const bytes *contents, problem *why) {
    file_path kept;
    int number = 0;
    do
        kept = file_path_of("%s.kept-%d", path, ++number);
    while (file_exists(kept.text));
    log_info("the damaged profile is kept as %s", kept.text);
    return atomic_file_write(kept.text, ATOMIC_FILE_NEW | ATOMIC_FILE_PRIVATE, contents->data,
                             contents->size, why);
}

static void add_save(stored_profile *stored, const profile *more, int32_t mark) {
    profile_add(&stored->profile, more);
    memmove(stored->saves + 1, stored->saves, sizeof stored->saves - sizeof *stored->saves);
    stored->saves[0] = mark;
}

/* Puts the last save back if the file has lost it, and returns whether it had. It keeps its mark,
 * because the copy that has it may yet come back. */
static bool take_in(profile_store *store, stored_profile *stored) {
    bool is_lost = store->unchecked_mark != 0;
    for (int i = 0; i < PROFILE_SAVES_MAX; i++)
        is_lost &= stored->saves[i] != store->unchecked_mark;
    if (is_lost)
        add_save(stored, &store->unchecked, store->unchecked_mark);
    store->profile = stored->profile;
    profile_add(&store->profile, &store->unsaved);
    return is_lost;
}

void profile_store_refresh(profile_store *store) {
    stored_profile stored;
    bytes damaged = {0};
    problem why;
    if (!*store->path.text)
        return;
    if (!read_file(store->path.text, &stored, &damaged, &why)) {
        warn(store, &why);
        return;
    }
    take_in(store, &stored);
    if (damaged.data) {
        problem warning;
        problem_set(&warning, "%.300s is damaged: %.100s. It will be copied before it is changed",
                    store->path.text, why.text);
        warn(store, &warning);
    }
    free(damaged.data);
}

void profile_store_open(profile_store *store, const char *path, double now) {
    *store = (profile_store){.path = file_path_of("%s", path), .saved_at = now};
    profile_store_refresh(store);
}

void profile_store_add(profile_store *store, const profile *more) {
    uint32_t met = challenges_met(&store->profile);
    profile_add(&store->profile, more);
    profile_add(&store->unsaved, more);
    record gain = profile_total(more);
    store->has_unsaved = true;
    store->is_urgent |= more->livery.paint || more->has_chosen_name ||
                        gain.metrics[METRIC_ROUNDS] || gain.metrics[METRIC_WINS] ||
                        challenges_met(&store->profile) != met;
}

static bool write_file(profile_store *store, const stored_profile *stored, const bytes *damaged,
                       problem *why) {
    cJSON *root = profile_to_json(stored);
    bool written = (!damaged->data || keep_copy(store->path.text, damaged, why)) &&
                   user_data_write(store->path.text, root, why);
    cJSON_Delete(root);
    if (written)
        *store->warning.text = '\0';
    return written;
}

static bool save_unsaved(profile_store *store, stored_profile *stored, const bytes *damaged,
                         problem *why) {
    int32_t mark = 1 + (int32_t)(process_fresh_seed() % PROFILE_COUNT_MAX);
    take_in(store, stored);
    add_save(stored, &store->unsaved, mark);
    if (!write_file(store, stored, damaged, why))
        return false;
    store->unchecked = store->unsaved;
    store->unchecked_mark = mark;
    store->unsaved = (profile){0};
    store->has_unsaved = store->is_urgent = false;
    return true;
}

static bool check_last_save(profile_store *store, stored_profile *stored, const bytes *damaged,
                            problem *why) {
    if (take_in(store, stored))
        return write_file(store, stored, damaged, why);
    store->unchecked_mark = 0;
    return true;
}

typedef bool file_change(profile_store *store, stored_profile *stored, const bytes *damaged,
                         problem *why);

static void change_file(profile_store *store, file_change *change, double now) {
    stored_profile stored;
    bytes damaged = {0};
    problem why;
    int lock = user_data_lock(store->path.text, &why);
    store->has_failed = lock < 0 || !read_file(store->path.text, &stored, &damaged, &why) ||
                        !change(store, &stored, &damaged, &why);
    user_data_unlock(lock);
    free(damaged.data);
    if (store->has_failed)
        warn(store, &why);
    store->saved_at = now;
}

void profile_store_flush(profile_store *store, double now) {
    if (store->has_unsaved && *store->path.text)
        change_file(store, save_unsaved, now);
}

void profile_store_update(profile_store *store, double now) {
    double since = now - store->saved_at;
    if (store->has_failed && since < PROFILE_SAVE_SECONDS)
        return;
    if (store->unchecked_mark && since >= PROFILE_CHECK_SECONDS)
        change_file(store, check_last_save, now);
    if (!store->unchecked_mark && (store->is_urgent || since >= PROFILE_SAVE_SECONDS))
        profile_store_flush(store, now);
}
