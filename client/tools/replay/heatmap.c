/* Where characters went and where they died, drawn over the map. */
#include <math.h>
#include <string.h>
#include <strings.h>

#include "client/tools/replay/command.h"
#include "common/os/file.h"
#include "common/picture/map_picture.h"
#include "common/program/options.h"

enum { LONGEST_SIDE = 2048, PIXELS_MAX = 1 << 26 };

typedef struct heatmap {
    const request *request;
    /* The walls of the first chapter. Any later chapter with the same walls counts too. */
    tilemap walls;
    int chapter;
    bool counts, too_large;
    int scale, samples; /* How many pixels, and how many samples of heat, a cell has each way. */
    bitmap picture;
    float *heat;
    LIST(vec2) deaths;
} heatmap;

static bool begin(heatmap *self, const tilemap *map) {
    if (!self->scale)
        self->scale = int_min(map_picture_scale(map, LONGEST_SIDE), 32);
    self->too_large = (int64_t)tilemap_area(map) * self->scale * self->scale > PIXELS_MAX;
    if (self->too_large)
        return false;
    self->walls = (tilemap){map->width, map->height,
                            .kinds = bytes_copy(map->kinds, (size_t)tilemap_area(map)).data};
    self->samples = int_min(self->scale, 6);
    self->picture = map_picture(map, self->scale);
    self->heat = NEW_ARRAY(float, tilemap_area(map) * self->samples * self->samples);
    return true;
}

static bool has_same_walls(const tilemap *a, const tilemap *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->kinds, b->kinds, (size_t)tilemap_area(a)) == 0;
}

static bool passes(int filter, int value) {
    return filter == ANY || filter == value;
}

static void count_frame(heatmap *self, const replay_frame *frame) {
    const request *request = self->request;
    int samples = self->samples, width = self->walls.width * samples;
    for (int i = 0; i < frame->entities.count; i++) {
        const entity_state *who = &frame->entities.items[i].state;
        cell sample = cell_at(vec2_times(who->pose.position, samples));
        if (who->kind == KIND_CHARACTER && !(who->status & STATUS_DEAD) &&
            passes(request->chassis, who->chassis) &&
            tilemap_contains(&self->walls, cell_at(who->pose.position)))
            self->heat[sample.y * width + sample.x]++;
    }
    for (int i = 0; i < frame->events.count; i++) {
        const event *event = &frame->events.items[i];
        if (event->type == EVENT_KILL && passes(request->cause, event->detail) &&
            passes(request->chassis, command_chassis_of(frame, event->subject)))
            LIST_PUSH(self->deaths, event->position);
    }
}

static bool note_frame(void *context, replay_frame *frame, const replay_chapter *chapter) {
    heatmap *self = context;
    if (frame->chapter < self->request->chapter)
        return true;
    if (!self->heat && !begin(self, &chapter->terrain->map))
        return false;
    if (self->chapter != frame->chapter)
        self->counts = has_same_walls(&self->walls, &chapter->terrain->map);
    self->chapter = frame->chapter;
    if (self->counts)
        count_frame(self, frame);
    return true;
}

static void blur_line(float *first, int count, int step) {
    float before = 0;
    for (float *at = first; count-- > 0; at += step) {
        float here = *at;
        *at = (before + here + (count > 0 ? at[step] : 0)) / 3;
        before = here;
    }
}

/* Blurs the heat, and returns the value that gets the hottest colour. That is several times the
 * mean and not the maximum, so that one player who idles does not dim the rest. */
static float smooth(float *heat, int width, int height, int passes) {
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < height; y++)
            blur_line(heat + y * width, width, 1);
        for (int x = 0; x < width; x++)
            blur_line(heat + x, height, width);
    }
    double total = 0, visited = 0;
    for (int i = 0; i < width * height; i++) {
        total += heat[i];
        visited += heat[i] > 0;
    }
    return visited > 0 ? (float)(8 * total / visited) : 1;
}

static float heat_at(const heatmap *self, int x, int y) {
    int width = self->walls.width * self->samples, height = self->walls.height * self->samples;
    float step = (float)self->samples / (float)self->scale;
    float u = fmaxf(((float)x + 0.5F) * step - 0.5F, 0),
          v = fmaxf(((float)y + 0.5F) * step - 0.5F, 0);
    float sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        int column = (int)u + corner % 2, row = (int)v + corner / 2;
        sum += self->heat[int_min(row, height - 1) * width + int_min(column, width - 1)] *
               (1 - fabsf((float)column - u)) * (1 - fabsf((float)row - v));
    }
    return sum;
}

/* The colour grows lighter all the way, so that the picture can be read in grey too. */
static uint32_t glow_of(float share) {
    static const uint32_t ramp[] = {0x00000000, 0x90281868, 0xd0962470, 0xf0e86428, 0xfffff0a0};
    float place = sqrtf(fminf(share, 1)) * (COUNT_OF(ramp) - 1);
    int lower = int_min((int)place, COUNT_OF(ramp) - 2);
    uint32_t weight = (uint32_t)((place - (float)lower) * 254);
    return pixel_fade(ramp[lower], 254 - weight) + pixel_fade(ramp[lower + 1], weight);
}

static void mark_death(bitmap picture, float scale, vec2 place) {
    float x = (float)place.x / FIXED_ONE * scale, y = (float)place.y / FIXED_ONE * scale;
    float arm = fmaxf(scale * 0.17F, 2), radius = arm * 0.25F;
    for (int stroke = 0; stroke < 4; stroke++) {
        float rise = stroke % 2 ? arm : -arm;
        bool outline = stroke < 2;
        bitmap_stroke(picture, (capsule){x - arm, y - rise, x + arm, y + rise,
                                         outline ? radius + 1.2F : radius,
                                         outline ? 0xe0000000 : 0xff9ff4ff});
    }
}

static void paint(heatmap *self) {
    float hottest = smooth(self->heat, self->walls.width * self->samples,
                           self->walls.height * self->samples, self->samples);
    for (int y = 0; y < self->picture.height; y++) {
        uint32_t *row = bitmap_row(self->picture, y);
        for (int x = 0; x < self->picture.width; x++) {
            uint32_t glow = glow_of(heat_at(self, x, y) / hottest);
            row[x] = 0xff000000 | (glow + pixel_fade(row[x], (255 - (glow >> 24)) * 2 / 3));
        }
    }
    for (int i = 0; i < self->deaths.count; i++)
        mark_death(self->picture, (float)self->scale, self->deaths.items[i]);
}

bool command_heatmap(const request *request, replay *replay, problem *why) {
    if (strcasecmp(file_extension(request->operands[1]), ".png") != 0)
        options_reject("the picture's name must end in .png");
    if (!file_check_output(request->operands[1], request->operands, 1, why))
        return false;
    heatmap self = {.request = request, .scale = request->scale};
    bool done = command_visit(replay, note_frame, &self, why);
    if (done && !self.heat)
        done = self.too_large
                   ? FAIL(why, "the picture would be too large; lower --scale")
                   : FAIL(why, "%s has no play in chapter %d; `orbyard-replay info` lists them",
                          request->operands[0], request->chapter);
    if (done)
        paint(&self);
    done = done && map_picture_save(self.picture, request->operands[1], request->force, why);
    free(self.walls.kinds);
    free(self.picture.pixels);
    free(self.heat);
    free(self.deaths.items);
    return done;
}
