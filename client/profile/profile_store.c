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

/* Returns false if the file must be left alone. If it is damaged, `damaged` gets its bytes. */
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
                                ? profile_from_json((const char *)text.data, stored)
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

/* If the last save is not in the file, what it held is unsaved again. */
static void take_in(profile_store *store, const stored_profile *stored) {
    bool is_lost = store->unchecked_mark != 0;
    for (int i = 0; i < PROFILE_SAVES_MAX; i++)
        is_lost &= stored->saves[i] != store->unchecked_mark;
    if (is_lost) {
        profile_add(&store->unchecked, &store->unsaved);
        store->unsaved = store->unchecked;
        store->unchecked_mark = 0;
        store->has_unsaved = store->is_urgent = true;
    }
    store->profile = stored->profile;
    profile_add(&store->profile, &store->unsaved);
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
    problem_set(&why, "%.400s is damaged. It will be copied before it is changed",
                store->path.text);
    if (damaged.data)
        warn(store, &why);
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
                        gain.figures[FIGURE_ROUNDS] || gain.figures[FIGURE_WINS] ||
                        challenges_met(&store->profile) != met;
}

static bool write_unsaved(profile_store *store, stored_profile *stored, problem *why) {
    take_in(store, stored);
    stored->profile = store->profile;
    memmove(stored->saves + 1, stored->saves, sizeof stored->saves - sizeof *stored->saves);
    stored->saves[0] = 1 + (int32_t)(process_fresh_seed() % PROFILE_COUNT_MAX);
    cJSON *root = profile_to_json(stored);
    bool written = user_data_write(store->path.text, root, why);
    cJSON_Delete(root);
    if (!written)
        return false;
    store->unchecked = store->unsaved;
    store->unchecked_mark = stored->saves[0];
    store->unsaved = (profile){0};
    store->has_unsaved = false;
    return true;
}

void profile_store_flush(profile_store *store, double now) {
    const char *path = store->path.text;
    if (!store->has_unsaved || !*path)
        return;
    stored_profile stored;
    bytes damaged = {0};
    problem why;
    int lock = user_data_lock(path, &why);
    if (lock < 0 || !read_file(path, &stored, &damaged, &why) ||
        (damaged.data && !keep_copy(path, &damaged, &why)) || !write_unsaved(store, &stored, &why))
        warn(store, &why);
    else
        *store->warning.text = '\0';
    user_data_unlock(lock);
    free(damaged.data);
    store->saved_at = now;
    store->is_urgent = false;
}

void profile_store_update(profile_store *store, double now) {
    if (store->unchecked_mark && now < store->saved_at + PROFILE_CHECK_SECONDS)
        return;
    if (store->unchecked_mark)
        profile_store_refresh(store);
    store->unchecked_mark = 0;
    if (store->is_urgent || now > store->saved_at + PROFILE_SAVE_SECONDS)
        profile_store_flush(store, now);
}
