#include "common/ai/public_event.h"

#include "common/ai/units.h"

static event_fields number_field(const char *key, double number) {
    return (event_fields){.number_key = key, .number = number};
}

event_fields public_event_fields(const event *event) {
    int32_t amount = event->amount, detail = event->detail;
    switch (event->type) {
    case EVENT_HIT: return number_field("damage", amount);
    case EVENT_KILL:
        return (event_fields){"cause", cause_names[detail], "actor_hp", .number = amount};
    case EVENT_ACTION: return (event_fields){"action", .word = action_names[detail]};
    case EVENT_REFUSED: return (event_fields){"reason", .word = refusal_names[detail]};
    case EVENT_RELEASE:
    case EVENT_SPENT:
    case EVENT_PICKUP: return (event_fields){"kind", .word = pickup_names[detail]};
    case EVENT_FIRED: return (event_fields){"kind", .word = shot_names[detail]};
    case EVENT_EXPLOSION: return number_field("radius", units_cells(amount));
    case EVENT_MODULE: return (event_fields){"module", .word = module_names[detail]};
    case EVENT_WAVE: return number_field("wave", amount);
    case EVENT_MEND: return number_field("hp", amount);
    case EVENT_SHOVE: return number_field("heading", units_radians(detail));
    case EVENT_BLAST:
        return (event_fields){"cause", cause_names[detail], "radius",
                              .number = units_cells(amount)};
    case EVENT_TELEPORT: return (event_fields){"stage", .word = detail ? "arrived" : "left"};
    case EVENT_OBJECTIVE:
        return (event_fields){"change", piece_change_names[detail],
                              .team = team_names[int_clamp(amount, TEAM_NONE, TEAM_LAST)]};
    default: return (event_fields){0};
    }
}

bool public_event_is_in_view(const event *event) {
    return event->position.x != POSITION_MAX;
}

orbyard_event public_event(const event *event) {
    event_fields fields = public_event_fields(event);
    bool in_view = public_event_is_in_view(event);
    return (orbyard_event){.type = event_names[event->type],
                           .tick = event->tick,
                           .actor = event->actor,
                           .subject = event->subject,
                           .in_view = in_view,
                           .x = in_view ? units_cells(event->position.x) : 0,
                           .y = in_view ? units_cells(event->position.y) : 0,
                           .detail = fields.word ? fields.word : "",
                           .amount = fields.number,
                           .name = "",
                           .team = fields.team ? fields.team : ""};
}
