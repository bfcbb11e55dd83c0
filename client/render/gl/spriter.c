#include "client/render/gl/spriter.h"

#include <stdio.h>
#include <string.h>

#include "common/os/file.h"
#include "common/os/folder.h"

enum { RESOLUTIONS = 3 }; /* Each frame is kept at whole, half and quarter size. */

typedef struct frame_images {
    image at[RESOLUTIONS], mirrored[RESOLUTIONS];
} frame_images;

typedef struct loaded_sheet {
    char name[SHEET_NAME_SIZE];
    sprite_sheet_data data;
    frame_images *frames;
} loaded_sheet;

struct spriter {
    LIST(loaded_sheet) by_name;
};

static bool add_frame(atlas *atlas, bitmap pixels, point anchor, frame_images *frame) {
    for (int i = 0; i < RESOLUTIONS; i++) {
        if (!atlas_add(atlas, pixels, anchor, 1 << i, &frame->at[i]))
            return false;
        frame->at[i].smaller = i + 1 < RESOLUTIONS ? &frame->at[i + 1] : NULL;
        bounds extent = frame->at[i].extent, source = frame->at[i].source;
        frame->mirrored[i] =
            (image){{-extent.right, extent.top, -extent.left, extent.bottom},
                    {source.right, source.top, source.left, source.bottom},
                    .smaller = i + 1 < RESOLUTIONS ? &frame->mirrored[i + 1] : NULL};
    }
    return true;
}

static bool add_frames(loaded_sheet *sheet, bitmap picture, atlas *atlas, problem *why) {
    const sprite_sheet_data *data = &sheet->data;
    int columns = picture.width / data->width, count = columns * (picture.height / data->height);
    sheet->frames = NEW_ARRAY(frame_images, int_min(count, SHEET_FRAMES_MAX) + 1);
    for (int i = 0; i < data->frames.count; i++) {
        int number = data->frames.items[i];
        if (number >= count)
            return FAIL(why, "there is no frame %d: the picture holds %d, from 0", number, count);
        frame_images *frame = &sheet->frames[number];
        pixel_box place = {number % columns * data->width, number / columns * data->height,
                           data->width, data->height};
        point anchor = {(float)data->anchor_x, (float)data->anchor_y};
        if (!frame->at[0].smaller && !add_frame(atlas, bitmap_part(picture, place), anchor, frame))
            return FAIL(why, "frame %d does not fit in the atlas; make it smaller", number);
    }
    return true;
}

static bool load_sheet(loaded_sheet *sheet, const char *folder, atlas *atlas, problem *why) {
    file_path ini = file_path_of("%s/%s.ini", folder, sheet->name);
    bytes contents = {0};
    bitmap picture = {0};
    bool loaded = file_read(ini.text, MEGABYTE, &contents, why) &&
                  bitmap_load(file_path_of("%s/%s.png", folder, sheet->name).text, &picture, why);
    if (loaded && !(sprite_sheet_parse(&contents, &sheet->data, why) &&
                    add_frames(sheet, picture, atlas, why))) {
        problem_locate(why, "%s", ini.text);
        loaded = false;
    }
    free(contents.data);
    free(picture.pixels);
    return loaded;
}

/* A loaded_sheet begins with its name, so this compares sheets and names alike. */
static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

static void list_sheets(spriter *spriter, const char *folder) {
    folder_listing files = folder_list(folder, "*.ini");
    for (int i = 0; i < files.count; i++) {
        const char *file = files.items[i].name;
        loaded_sheet found = {0};
        snprintf(found.name, sizeof found.name, "%.*s", (int)(strlen(file) - strlen(".ini")), file);
        LIST_PUSH(spriter->by_name, found);
    }
    free(files.items);
}

spriter *spriter_create(const char *folder, atlas *atlas, problem *why) {
    spriter *spriter = NEW(struct spriter);
    list_sheets(spriter, folder);
    bool loaded = spriter->by_name.count > 0 ||
                  FAIL(why, "%s has no sprite sheets; install the game again", folder);
    if (loaded)
        qsort(spriter->by_name.items, (size_t)spriter->by_name.count, sizeof(loaded_sheet),
              compare_names);
    for (int i = 0; loaded && i < spriter->by_name.count; i++)
        loaded = load_sheet(&spriter->by_name.items[i], folder, atlas, why);
    if (loaded)
        return spriter;
    spriter_destroy(spriter);
    return NULL;
}

void spriter_destroy(spriter *spriter) {
    if (!spriter)
        return;
    for (int i = 0; i < spriter->by_name.count; i++) {
        sprite_sheet_free(&spriter->by_name.items[i].data);
        free(spriter->by_name.items[i].frames);
    }
    free(spriter->by_name.items);
    free(spriter);
}

static const loaded_sheet *find_sheet(const spriter *spriter, const char *name) {
    return bsearch(name, spriter->by_name.items, (size_t)spriter->by_name.count,
                   sizeof(loaded_sheet), compare_names);
}

sprite_mount spriter_mount(const spriter *spriter, const char *sheet, const char *state,
                           double time) {
    const sprite_sheet_data *data = &find_sheet(spriter, sheet)->data;
    return sprite_sheet_mount(data, sprite_sheet_find(data, state), time);
}

const image *spriter_image(const spriter *spriter, const char *sheet, const char *state,
                           double time) {
    const loaded_sheet *found = find_sheet(spriter, sheet);
    const sprite_sheet_state *playing = found ? sprite_sheet_find(&found->data, state) : NULL;
    if (!playing)
        return NULL;
    const frame_images *frame = &found->frames[sprite_sheet_frame(&found->data, playing, time)];
    return playing->mirrored ? frame->mirrored : frame->at;
}
