#include "client/profile/profile.h"

#include <string.h>

#include "common/base/rng.h"

#define METRIC_NAME(number, name, ...) #name,
const char *const metric_names[METRIC_COUNT] = {METRICS(METRIC_NAME)};

void record_add(record *to, const record *more) {
#define METRIC_KIND(number, name, kind) kind,
    static const enum { SUM, BEST } kinds[METRIC_COUNT] = {METRICS(METRIC_KIND)};
    for (int i = 0; i < METRIC_COUNT; i++)
        to->metrics[i] = kinds[i] == BEST
                             ? int_max(to->metrics[i], more->metrics[i])
                             : int_min(to->metrics[i] + more->metrics[i], PROFILE_COUNT_MAX);
}

static int find_mode(const profile *profile, const char *name) {
    for (int i = 0; i < profile->mode_count; i++)
        if (strcmp(profile->modes[i].name, name) == 0)
            return i;
    return -1;
}

const record *profile_find_mode(const profile *profile, const char *name) {
    int index = find_mode(profile, name);
    return index < 0 ? NULL : &profile->modes[index].record;
}

static int make_room(profile *profile) {
    if (profile->mode_count < PROFILE_MODES_MAX)
        return profile->mode_count++;
    int least = 0;
    for (int i = 1; i < profile->mode_count; i++)
        if (profile->modes[i].record.metrics[METRIC_SECONDS] <
            profile->modes[least].record.metrics[METRIC_SECONDS])
            least = i;
    record_add(&profile->other_modes, &profile->modes[least].record);
    return least;
}

void profile_add_mode(profile *to, const mode_record *more) {
    int index = find_mode(to, more->name);
    if (index < 0)
        to->modes[make_room(to)] = *more;
    else
        record_add(&to->modes[index].record, &more->record);
}

void profile_add(profile *to, const profile *more) {
    if (more->livery.paint)
        to->livery = more->livery;
    to->has_chosen_name |= more->has_chosen_name;
    for (int i = 0; i < CHASSIS_COUNT; i++)
        record_add(&to->chassis[i], &more->chassis[i]);
    for (int i = 0; i < more->mode_count; i++)
        profile_add_mode(to, &more->modes[i]);
    record_add(&to->other_modes, &more->other_modes);
}

record profile_total(const profile *profile) {
    record total = {0};
    for (int i = 0; i < CHASSIS_COUNT; i++)
        record_add(&total, &profile->chassis[i]);
    return total;
}

livery profile_livery(const profile *profile, const char *name) {
    uint64_t hash = 0;
    for (; *name; name++)
        hash = rng_mix(hash + (uint8_t)*name);
    return profile->livery.paint ? profile->livery : livery_numbered(hash);
}
