#include "client/link/predictor.h"

#include <string.h>

enum {
    TOLERANCE = FIXED_ONE / 8,
    MOVED_BY_SERVER = STATUS_CHASING | STATUS_WINDING_UP | STATUS_PULLED | STATUS_SHOVED,
    PACE_SET_BY_SERVER = STATUS_HELPLESS | STATUS_SLOWED,
};

static predicted_tick *slot_of(predictor *self, int32_t tick) {
    return &self->ticks[tick % PREDICTOR_TICKS];
}

static body_report run_tick(predictor *self, int32_t tick) {
    predicted_tick *before = slot_of(self, tick - 1), *after = slot_of(self, tick);
    input controls =
        self->phase == PHASE_RESULTS ? (input){.aim = after->controls.aim} : after->controls;
    after->pose = before->pose;
    after->body = before->body;
    body_context context = self->context;
    context.rules = OWN_RULES(&self->rules, context.rules);
    body_report report = body_step(&after->pose, &after->body, &self->route, &controls, &context);
    after->teleported = report.teleported;
    return report;
}

void predictor_set_initial_input(predictor *self, const input *held) {
    slot_of(self, self->newest)->controls = input_held(held);
}

body_report predictor_step(predictor *self, const input *controls, double clock_offset) {
    *slot_of(self, ++self->newest) =
        (predicted_tick){.controls = *controls, .clock_offset = clock_offset};
    return run_tick(self, self->newest);
}

static bool is_foreseeable(predictor *self, const snapshot *snapshot) {
    int32_t before = self->status, after = snapshot->head.own.body.status;
    /* A chase may begin and end between two snapshots. */
    for (int32_t tick = self->confirmed + 1; tick <= snapshot->tick; tick++)
        if (slot_of(self, tick)->controls.order == ORDER_ACTION)
            return false;
    const own_state *own = &snapshot->head.own;
    if (own->body.forbidden != slot_of(self, snapshot->tick)->body.forbidden ||
        memcmp(&own->rules, &self->rules, sizeof own->rules) != 0)
        return false;
    return snapshot->head.match.phase == self->phase && !((before | after) & MOVED_BY_SERVER) &&
           !((before ^ after) & PACE_SET_BY_SERVER);
}

void predictor_note_cell(predictor *self, cell at, bool matters_to_routes) {
    self->cells_changed = true;
    if (matters_to_routes && route_depends_on(&self->route, at))
        self->route.count = 0;
}

/* What the server's count of spawns should be at that tick, since each teleporter raises it. */
static int32_t expected_spawn_count(predictor *self, int32_t tick) {
    int32_t count = self->spawn_count;
    for (int32_t each = self->confirmed + 1; each <= tick && tick <= self->newest; each++)
        count += slot_of(self, each)->teleported;
    return count & SPAWN_COUNT_MASK;
}

correction predictor_reconcile(predictor *self, const snapshot *snapshot) {
    const own_state *own = &snapshot->head.own;
    predicted_tick *slot = slot_of(self, snapshot->tick);
    vec2 old_position = predictor_newest(self)->pose.position;
    bool teleport =
        self->confirmed == 0 || own->spawn_count != expected_spawn_count(self, snapshot->tick);
    bool predicted = snapshot->tick <= self->newest;
    bool foreseeable =
        predicted && !teleport && !self->cells_changed && is_foreseeable(self, snapshot);
    bool exact = foreseeable && memcmp(&slot->pose, &own->pose, sizeof own->pose) == 0 &&
                 memcmp(&slot->body, &own->body, sizeof own->body) == 0;
    if (!predicted) {
        slot->controls = input_held(&predictor_newest(self)->controls);
        self->first = self->newest = snapshot->tick;
    }
    self->cells_changed = false;
    self->confirmed = snapshot->tick;
    self->phase = snapshot->head.match.phase;
    self->spawn_count = own->spawn_count;
    self->status = own->body.status;
    self->rules = own->rules;
    slot->pose = own->pose;
    slot->body = own->body;
    for (int32_t tick = snapshot->tick + 1; tick <= self->newest && !exact; tick++)
        run_tick(self, tick);

    vec2 new_position = predictor_newest(self)->pose.position;
    return (correction){.shift = vec2_sub(new_position, old_position),
                        .teleport = teleport,
                        .mispredicted =
                            foreseeable && !vec2_within(old_position, new_position, TOLERANCE)};
}

const predicted_tick *predictor_find(const predictor *self, int32_t tick) {
    bool kept = tick > self->first && tick <= self->newest && tick > self->newest - PREDICTOR_TICKS;
    return kept ? predictor_at(self, tick) : NULL;
}

void predictor_fill_packet(const predictor *self, int32_t received, input_packet *packet) {
    int32_t after = int_max(int_max(received, self->first), self->newest - PACKET_INPUTS_MAX);
    packet->count = int_max(self->newest - after, 0);
    packet->first_tick = packet->count ? after + 1 : 0;
    for (int i = 0; i < packet->count; i++)
        packet->inputs[i] = predictor_find(self, packet->first_tick + i)->controls;
}
