#include "client/local/local_modes.h"

#include "common/base/text.h"
#include "server/script/catalogue.h"

enum { LISTED_MAX = 64 };

static struct {
    mode_listing listing;
    const char *names[LISTED_MAX];
    local_mode modes[LISTED_MAX];
    bool is_described[LISTED_MAX];
} known;

void local_modes_refresh(void) {
    free(known.listing.items);
    memset(&known, 0, sizeof known);
    known.listing = catalogue_list();
    known.listing.count = int_min(known.listing.count, LISTED_MAX);
    for (int i = 0; i < known.listing.count; i++)
        known.names[i] = known.listing.items[i].name;
}

int local_mode_count(void) {
    if (known.listing.count == 0)
        local_modes_refresh();
    return known.listing.count;
}

const char *const *local_mode_names(void) {
    local_mode_count();
    return known.names;
}

static void describe(const char *name, local_mode *described) {
    problem why;
    const mode *mode = catalogue_open_quietly(name, "", &why);
    text_clean(described->goal, sizeof described->goal, mode ? mode->info.goal : why.text);
    if (mode)
        described->info = mode->info;
    else
        text_clean(described->info.name, sizeof described->info.name, name);
    described->bots = mode ? mode->bots : 0;
    described->has_own_map = mode && mode_has_own_map(mode);
    mode_release(mode);
}

const local_mode *local_mode_at(int index) {
    const char *name = local_mode_names()[index];
    if (!known.is_described[index])
        describe(name, &known.modes[index]);
    known.is_described[index] = true;
    return &known.modes[index];
}

tilemap local_mode_load_map(int index, const char *name) {
    problem why;
    tilemap map = {0};
    const mode *mode = catalogue_open_quietly(local_mode_names()[index], "", &why);
    if (mode)
        mode_load_map(mode, &(map_source){.name = name ? name : mode->map}, &map, &why);
    mode_release(mode);
    return map;
}
