#include "common/ai/extras.h"

#include <string.h>

#include "common/ai/features.h"
#include "common/ai/long_lists.h"
#include "common/ai/piece_features.h"
#include "common/ai/pixels.h"
#include "common/ai/policy_action.h"
#include "common/base/text.h"

typedef struct extra_job {
    const view *view;
    const tilemap *map;
    int length;
    void *out;
} extra_job;

static void encode_status(const extra_job *job) {
    const own_state *own = &job->view->own;
    *(orbyard_status_features *)job->out =
        features_of_status(&(entity_state){.kind = KIND_CHARACTER,
                                           .team = own->standing.team,
                                           .health = own->health,
                                           .status = own->body.status,
                                           .chassis = own->body.chassis,
                                           .orb = own->body.orb,
                                           .boosters = own->boosters});
}

static void encode_opponents(const extra_job *job) {
    long_list_opponents(job->view, job->length, job->out);
}

static void encode_allies(const extra_job *job) {
    long_list_allies(job->view, job->length, job->out);
}

static void encode_threats(const extra_job *job) {
    long_list_threats(job->view, job->length, job->out);
}

static void encode_pickups(const extra_job *job) {
    long_list_pickups(job->view, job->length, job->out);
}

static void encode_objectives(const extra_job *job) {
    piece_features_objectives(job->view, job->out);
}

static void encode_hazards(const extra_job *job) {
    piece_features_hazards(job->view, job->out);
}

_Static_assert((int)MODULE_COUNT <= (int)ORBYARD_MODULE_ROWS, "the layout cannot grow");

static void encode_modules(const extra_job *job) {
    const own_state *own = &job->view->own;
    orbyard_modules *out = job->out;
    *out = (orbyard_modules){0};
    for (int i = 0; i < MODULE_COUNT; i++) {
        out->rows[i].owned = module_set_has(own->modules, i);
        out->rows[i].offered = module_offer_has(&own->offer, i);
    }
}

static void encode_allowed(const extra_job *job) {
    *(orbyard_allowed *)job->out =
        action_allowed(&job->view->own, long_list_has_opponent(job->view));
}

#define CHANNEL(name) (1U << ORBYARD_CELL_##name)
static const unsigned cell_channels[CELL_KIND_COUNT] = {
    [CELL_WALL] = CHANNEL(WALL),
    [CELL_DOOR] = CHANNEL(DOOR),
    [CELL_PIT] = CHANNEL(PIT),
    [CELL_CRATE] = CHANNEL(CRATE),
    [CELL_CRATE_CRACKED] = CHANNEL(CRATE) | CHANNEL(DAMAGED),
    [CELL_BARREL] = CHANNEL(BARREL),
    [CELL_BARREL_LIT] = CHANNEL(BARREL) | CHANNEL(DAMAGED),
    [CELL_STEAM] = CHANNEL(STEAM),
    [CELL_TELEPORTER] = CHANNEL(TELEPORTER),
    [CELL_CONVEYOR_UP] = CHANNEL(CONVEYOR_UP),
    [CELL_CONVEYOR_RIGHT] = CHANNEL(CONVEYOR_RIGHT),
    [CELL_CONVEYOR_DOWN] = CHANNEL(CONVEYOR_DOWN),
    [CELL_CONVEYOR_LEFT] = CHANNEL(CONVEYOR_LEFT)};

static void encode_cells(const extra_job *job) {
    int side = job->length;
    cell own = cell_at(job->view->own.pose.position);
    uint8_t *out = memset(job->out, 0, (size_t)(ORBYARD_CELL_CHANNELS * side * side));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            cell at = {own.x - side / 2 + x, own.y - side / 2 + y};
            for (unsigned left = cell_channels[tilemap_kind(job->map, at)]; left; left &= left - 1)
                out[(__builtin_ctz(left) * side + y) * side + x] = 1;
        }
}

static void encode_pixels(const extra_job *job) {
    pixels_draw(job->view, job->map, job->length, job->out);
}

typedef enum extra_shape { SHAPE_ROWS, SHAPE_SQUARE, SHAPE_CENTRED_SQUARE } extra_shape;

typedef struct extra_def {
    const char *name;
    void (*encode)(const extra_job *job);
    size_t item_size;
    int shortest, longest;
    extra_shape shape;
} extra_def;

#define LONG_LIST(type) sizeof(type), 1, ORBYARD_LIST_ROWS_MAX, SHAPE_ROWS
#define FIXED_ROWS(type, rows) sizeof(type) / (rows), (rows), (rows), SHAPE_ROWS
static const extra_def extra_defs[] = {
    {"status", encode_status, FIXED_ROWS(orbyard_status_features, 1)},
    {"opponents", encode_opponents, LONG_LIST(orbyard_fighter_features)},
    {"allies", encode_allies, LONG_LIST(orbyard_fighter_features)},
    {"threats", encode_threats, LONG_LIST(orbyard_shot_features)},
    {"pickups", encode_pickups, LONG_LIST(orbyard_pickup_features)},
    {"objectives", encode_objectives, FIXED_ROWS(orbyard_objectives, ORBYARD_OBJECTIVE_ROWS)},
    {"hazards", encode_hazards, FIXED_ROWS(orbyard_hazards, ORBYARD_HAZARD_ROWS)},
    {"modules", encode_modules, FIXED_ROWS(orbyard_modules, ORBYARD_MODULE_ROWS)},
    {"allowed", encode_allowed, FIXED_ROWS(orbyard_allowed, 1)},
    {"cells", encode_cells, ORBYARD_CELL_CHANNELS, 3, 127, SHAPE_CENTRED_SQUARE},
    {"pixels", encode_pixels, 3, PIXELS_SIDE_MIN, PIXELS_SIDE_MAX, SHAPE_SQUARE}};

static bool check_length(const extra_def *def, int length, problem *why) {
    if (def->shortest == def->longest && length != def->longest)
        return FAIL(why, "the length is %d, and can only be %d", length, def->longest);
    if (length < def->shortest || length > def->longest)
        return FAIL(why, "the length is %d, and must be from %d to %d", length, def->shortest,
                    def->longest);
    return def->shape != SHAPE_CENTRED_SQUARE || length % 2 == 1 ||
           FAIL(why, "the length is %d, and must be odd, so that the player's cell is the middle",
                length);
}

bool extras_read(extra_list *list, const orbyard_extra *asked, int count, problem *why) {
    if (count < 0 || count > EXTRAS_MAX || (count > 0 && !asked))
        return FAIL(why, "there must be from 0 to %d extras", EXTRAS_MAX);
    for (list->count = 0; list->count < count; asked++) {
        int row, length = asked->length;
        if (!TEXT_TO_ROW(asked->name ? asked->name : "", extra_defs, COUNT_OF(extra_defs), &row,
                         why))
            return FAIL_AT(why, "extras");
        const extra_def *def = &extra_defs[row];
        if (!check_length(def, length, why) || !(asked->data || FAIL(why, "the data is NULL")))
            return FAIL_AT(why, "%s", def->name);
        int items = def->shape == SHAPE_ROWS ? length : length * length;
        list->items[list->count++] =
            (struct extra_request){def, length, asked->data, (size_t)items * def->item_size};
    }
    return true;
}

void extras_encode(const extra_list *list, const view *view, const tilemap *map, int index) {
    for (const struct extra_request *each = list->items; each < list->items + list->count; each++)
        each->def->encode(
            &(extra_job){view, map, each->length, each->data + (size_t)index * each->size});
}
