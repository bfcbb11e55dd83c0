#include "common/picture/sprite_sheet.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/file.h"
#include "common/program/ini_file.h"
#include "common/program/log.h"

enum { FRAME_SIZE_MAX = 2046, NO_ANCHOR = -1, DEFAULT_FPS = 10 };

const sprite_sheet_state *sprite_sheet_find(const sprite_sheet_data *data, const char *name) {
    for (int i = 0; i < data->states.count; i++)
        if (strcmp(data->states.items[i].name, name) == 0)
            return &data->states.items[i];
    return NULL;
}

/* Reads one frame, as in "3", or a range, as in "0-7", which may run backwards. */
static bool read_range(sprite_sheet_data *data, char *text, problem *why) {
    const char *from = strsep(&text, "-");
    int first, last;
    if (!text_to_int(from, 0, SHEET_FRAMES_MAX - 1, &first, why) ||
        !text_to_int(text ? text : from, 0, SHEET_FRAMES_MAX - 1, &last, why))
        return false;
    if (data->frames.count + abs(last - first) >= SHEET_FRAMES_MAX)
        return FAIL(why, "a sheet's states may list at most %d frames", SHEET_FRAMES_MAX);
    for (int i = 0; i <= abs(last - first); i++)
        LIST_PUSH(data->frames, first + (last < first ? -i : i));
    return true;
}

static bool read_frames(sprite_sheet_data *data, sprite_sheet_state *state, const char *value,
                        problem *why) {
    bytes list = bytes_copy(value, strlen(value) + 1);
    state->first = data->frames.count;
    bool read = true;
    for (char *rest = (char *)list.data; read && rest;)
        read = read_range(data, strsep(&rest, ","), why);
    state->count = data->frames.count - state->first;
    free(list.data);
    return read;
}

static bool read_mount(sprite_sheet_data *data, char *text, problem *why) {
    int numbers[4], count = 0;
    for (const char *word; (word = strsep(&text, " \t"));)
        if (*word && (count == COUNT_OF(numbers) ||
                      !text_to_int(word, -FRAME_SIZE_MAX, FRAME_SIZE_MAX, &numbers[count++], why)))
            return false;
    if (count < COUNT_OF(numbers) || data->mounts.count == SHEET_FRAMES_MAX)
        return false;
    LIST_PUSH(data->mounts, (sprite_mount){numbers[0], numbers[1], numbers[2], numbers[3]});
    return true;
}

static bool read_mounts(sprite_sheet_data *data, sprite_sheet_state *state, const char *value,
                        problem *why) {
    bytes list = bytes_copy(value, strlen(value) + 1);
    state->first_mount = data->mounts.count;
    bool read = true;
    for (char *rest = (char *)list.data; read && rest;)
        read = read_mount(data, strsep(&rest, ","), why);
    state->mount_count = data->mounts.count - state->first_mount;
    free(list.data);
    return read || FAIL(why, "each frame's mount is 'X Y DEGREES PERCENT', with commas between");
}

static bool read_layout(sprite_sheet_data *data, const ini_entry *entry, problem *why) {
    if (strcmp(entry->key, "frame") == 0)
        return text_to_pair(entry->value, 1, FRAME_SIZE_MAX, &data->width, &data->height, why);
    if (strcmp(entry->key, "anchor") == 0)
        return text_to_pair(entry->value, 0, FRAME_SIZE_MAX, &data->anchor_x, &data->anchor_y, why);
    return FAIL(why, "[sheet] has no '%s'; it takes frame and anchor", entry->key);
}

static bool read_state(sprite_sheet_data *data, const ini_entry *entry, problem *why) {
    if (!*entry->section || strlen(entry->section) >= SHEET_NAME_SIZE)
        return FAIL(why, "'%s' belongs under a [state] of 1 to %d letters", entry->key,
                    SHEET_NAME_SIZE - 1);
    if (!sprite_sheet_find(data, entry->section)) {
        if (data->states.count == SHEET_STATES_MAX)
            return FAIL(why, "a sheet may have at most %d states", SHEET_STATES_MAX);
        sprite_sheet_state added = {.fps = DEFAULT_FPS, .loops = true};
        snprintf(added.name, sizeof added.name, "%s", entry->section);
        LIST_PUSH(data->states, added);
    }
    sprite_sheet_state *state = (sprite_sheet_state *)sprite_sheet_find(data, entry->section);
    if (strcmp(entry->key, "frames") == 0)
        return read_frames(data, state, entry->value, why);
    if (strcmp(entry->key, "mounts") == 0)
        return read_mounts(data, state, entry->value, why);
    if (strcmp(entry->key, "fps") == 0)
        return text_to_real(entry->value, 0, 1000, &state->fps, why);
    if (strcmp(entry->key, "loop") == 0)
        return text_to_bool(entry->value, &state->loops, why);
    if (strcmp(entry->key, "mirror") == 0)
        return text_to_bool(entry->value, &state->mirrored, why);
    return FAIL(why, "a state has no '%s'; it takes frames, fps, loop, mirror and mounts",
                entry->key);
}

static bool read_entry(void *data, const ini_entry *entry, problem *why) {
    return (strcmp(entry->section, "sheet") == 0 ? read_layout : read_state)(data, entry, why);
}

static bool is_complete(const sprite_sheet_data *data, problem *why) {
    if (data->width == 0)
        return FAIL(why, "[sheet] needs 'frame = WIDTH, HEIGHT'");
    for (int i = 0; i < data->states.count; i++)
        if (data->states.items[i].count == 0)
            return FAIL(why, "[%s] needs frames, such as 'frames = 0-3, 7'",
                        data->states.items[i].name);
    return true;
}

bool sprite_sheet_parse(bytes *contents, sprite_sheet_data *data, problem *why) {
    *data = (sprite_sheet_data){.anchor_x = NO_ANCHOR};
    if (!ini_file_parse(contents, read_entry, data, why) || !is_complete(data, why)) {
        sprite_sheet_free(data);
        return false;
    }
    if (data->anchor_x == NO_ANCHOR) {
        data->anchor_x = data->width / 2;
        data->anchor_y = data->height / 2;
    }
    return true;
}

void sprite_sheet_free(sprite_sheet_data *data) {
    free(data->states.items);
    free(data->frames.items);
    free(data->mounts.items);
    *data = (sprite_sheet_data){0};
}

void sprite_sheet_load(const char *name, sprite_sheet_data *data, bitmap *pixels) {
    file_path stem = file_shipped(file_path_of("assets/%s", name).text);
    bytes text = {0};
    problem why;
    if (!file_read(file_path_of("%s.ini", stem.text).text, MEGABYTE, &text, &why) ||
        !sprite_sheet_parse(&text, data, &why) ||
        !bitmap_load(file_path_of("%s.png", stem.text).text, pixels, &why))
        log_error("%s; install the game again", why.text);
    free(text.data);
}

bitmap sprite_sheet_cut(const sprite_sheet_data *data, bitmap pixels, int frame) {
    int columns = data->width ? pixels.width / data->width : 0;
    if (columns == 0 || frame / columns >= pixels.height / data->height)
        return (bitmap){0};
    return bitmap_part(pixels,
                       (pixel_box){frame % columns * data->width, frame / columns * data->height,
                                   data->width, data->height});
}

static int step_at(const sprite_sheet_state *playing, double time) {
    double step = fmin(fmax(time * playing->fps, 0), 1e15);
    return playing->loops ? (int)((int64_t)step % playing->count)
                          : (int)fmin(step, playing->count - 1);
}

int sprite_sheet_frame(const sprite_sheet_data *data, const sprite_sheet_state *playing,
                       double time) {
    return data->frames.items[playing->first + step_at(playing, time)];
}

sprite_mount sprite_sheet_mount(const sprite_sheet_data *data, const sprite_sheet_state *playing,
                                double time) {
    int step = step_at(playing, time);
    if (step >= playing->mount_count)
        return (sprite_mount){.percent = 100};
    sprite_mount mount = data->mounts.items[playing->first_mount + step];
    return playing->mirrored ? (sprite_mount){-mount.x, mount.y, -mount.degrees, mount.percent}
                             : mount;
}
