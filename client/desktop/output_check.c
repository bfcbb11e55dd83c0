#include "client/desktop/output_check.h"

#include "common/base/text.h"
#include "common/formats/map_file.h"
#include "common/picture/png_file.h"
#include "common/program/stats.h"
#include "common/program/user_data.h"

static bool is_png(const char *path) {
    bytes old = {0};
    int width, height;
    problem why;
    bool found = file_read(path, 256 * MEGABYTE, &old, &why) &&
                 (old.size == 0 || png_file_measure(old, &width, &height, &why));
    free(old.data);
    return found;
}

static bool check_screenshot(const char *path, const char *const others[], int count,
                             problem *why) {
    return file_check_output(path, others, count, why) &&
           (!file_exists(path) || file_is_stream(path) || is_png(path) ||
            FAIL(why, "%.400s is not a picture, so it is not written over; choose another name",
                 path));
}

/* Only loading a map tells which settings, layers and pictures belong to it. */
static bool list_map_files(const hosted_def *hosted, file_list *files, problem *why) {
    map_source source = {hosted->map, hosted->tileset, .walls = hosted->walls, .files = files};
    if (hosted->tile_size) /* If the size is bad, the server says why. */
        text_to_int(hosted->tile_size, 1, INT16_MAX, &source.tile_size, why);
    tilemap map;
    if (!map_load(&source, &map, why))
        return false;
    tilemap_free(&map);
    return true;
}

bool output_check(const session_def *first, const char *screenshot, const char *stats,
                  const char *settings_path, problem *why) {
    static const char *const options[] = {"--record", "--screenshot", "--stats"};
    bool (*const checks[])(const char *, const char *const[], int,
                           problem *) = {file_check_output, check_screenshot, stats_check_output};
    static const char *const kept[] = {"known_servers.json", "server_key.json", "bans.json",
                                       "high_scores.json"};
    const char *const outputs[COUNT_OF(options)] = {first->record, screenshot, stats};
    file_list inputs = {0};
    for (int i = 0; i < COUNT_OF(kept); i++)
        LIST_PUSH(inputs, user_data_path(kept[i]));
    bool replaces = false;
    for (int i = 0; i < COUNT_OF(outputs); i++)
        replaces |= outputs[i] && file_exists(outputs[i]);
    bool safe = !replaces || !first->hosted.map || list_map_files(&first->hosted, &inputs, why);

    text_list in_use = {0};
    LIST_PUSH(in_use, settings_path);
    LIST_PUSH(in_use, first->replay.file.text);
    LIST_PUSH(in_use, first->hosted.tileset);
    for (int i = 0; i < inputs.count; i++)
        LIST_PUSH(in_use, inputs.items[i].text);
    for (int i = 0; safe && i < COUNT_OF(outputs); i++) {
        safe = !outputs[i] || checks[i](outputs[i], in_use.items, in_use.count, why) ||
               FAIL_AT(why, "%s", options[i]);
        LIST_PUSH(in_use, outputs[i]);
    }
    free((void *)in_use.items);
    free(inputs.items);
    return safe;
}
