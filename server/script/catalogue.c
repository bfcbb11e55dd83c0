#include "server/script/catalogue.h"

#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_source.h"
#include "common/os/folder.h"
#include "common/program/log.h"
#include "common/program/user_data.h"

enum { SHIPPED, USERS, FOLDER_COUNT };

static file_path folder_path(int folder) {
    return folder == SHIPPED ? file_shipped("modes") : user_data_path("modes");
}

static int find_listed(const mode_listing *listing, const char *name) {
    for (int i = 0; i < listing->count; i++)
        if (strcasecmp(listing->items[i].name, name) == 0)
            return i;
    return -1;
}

static void add_name(mode_listing *listing, const char *name) {
    listed_mode entry;
    text_clean(entry.name, sizeof entry.name, name);
    if (strcmp(entry.name, name) == 0 && find_listed(listing, name) < 0)
        LIST_PUSH(*listing, entry);
}

mode_listing catalogue_list(void) {
    mode_listing listing = {0};
    for (int i = 0; i < MODE_COUNT; i++)
        add_name(&listing, mode_names[i]);
    for (int folder = 0; folder < FOLDER_COUNT; folder++) {
        folder_listing files = folder_list(folder_path(folder).text, "*.[lL][uU][aA]");
        for (int i = 0; i < files.count; i++)
            add_name(&listing, file_stem(files.items[i].name).text);
        free(files.items);
    }
    return listing;
}

bool catalogue_is_path(const char *typed) {
    return strcasecmp(file_extension(typed), ".lua") == 0 || strchr(typed, '/');
}

static bool find_name(const char *typed, listed_mode *found, problem *why) {
    mode_listing listing = catalogue_list();
    int index = find_listed(&listing, typed);
    char names[512] = "";
    for (int i = 0; i < listing.count; i++)
        text_append(names, sizeof names, "%s, ", listing.items[i].name);
    if (index >= 0)
        *found = listing.items[index];
    free(listing.items);
    return index >= 0 || FAIL(why, "'%.40s' is not one of: %sor a FILE.lua", typed, names);
}

bool catalogue_check(const char *typed, problem *why) {
    return catalogue_is_path(typed) || find_name(typed, &(listed_mode){""}, why);
}

/* One who has copied a shipped script to change it means the copy. */
const mode *catalogue_open(const char *typed, const char *neighbour, problem *why) {
    int built_in;
    listed_mode found;
    if (TEXT_TO_ROW(typed, mode_names, MODE_COUNT, &built_in, why))
        return modes[built_in];
    if (catalogue_is_path(typed)) {
        file_path beside = file_beside(neighbour, typed);
        return script_load(file_exists(beside.text) ? beside.text : typed, why);
    }
    if (!find_name(typed, &found, why))
        return NULL;
    file_path path = map_source_find(file_path_of("%s/", folder_path(USERS).text).text,
                                     file_path_of("%s.lua", found.name).text);
    if (!file_exists(path.text))
        path = file_path_of("%s/%s.lua", folder_path(SHIPPED).text, found.name);
    return script_load(path.text, why);
}

const mode *catalogue_open_quietly(const char *typed, const char *neighbour, problem *why) {
    log_level usual = log_set_least_level(LEVEL_WARNING);
    const mode *opened = catalogue_open(typed, neighbour, why);
    log_set_least_level(usual);
    return opened;
}
