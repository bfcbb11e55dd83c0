#include "client/bot/view_fields.h"

#include <orbyard/bot.h>

#include "client/bot/units.h"
#include "common/net/state_fields.h"

const status_field status_fields[STATUS_FIELD_COUNT] = {
    {"stunned", STATUS_STUNNED, ORBYARD_STUNNED},
    {"slowed", STATUS_SLOWED, ORBYARD_SLOWED},
    {"dead", STATUS_DEAD, ORBYARD_DEAD},
    {"frozen", STATUS_FROZEN, ORBYARD_FROZEN},
    {"pulled", STATUS_PULLED, ORBYARD_PULLED},
    {"immune", STATUS_IMMUNE, ORBYARD_IMMUNE},
    {"shielded", STATUS_SHIELDED, ORBYARD_SHIELDED},
    {"dashing", STATUS_DASHING, ORBYARD_DASHING},
    {"chasing", STATUS_CHASING, ORBYARD_CHASING},
    {"winding_up", STATUS_WINDING_UP, ORBYARD_WINDING_UP},
    {"releasing", STATUS_RELEASING, ORBYARD_RELEASING},
    {"bot", STATUS_BOT, ORBYARD_IS_BOT},
    {"npc", STATUS_NPC, ORBYARD_IS_NPC},
};

event_field view_fields_of_event(const event *event) {
    int32_t amount = event->amount, detail = event->detail;
    switch (event->type) {
    case EVENT_HIT: return (event_field){"damage", .number = amount};
    case EVENT_KILL: return (event_field){"cause", .word = cause_names[detail]};
    case EVENT_ACTION: return (event_field){"action", .word = action_names[detail]};
    case EVENT_REFUSED: return (event_field){"reason", .word = refusal_names[detail]};
    case EVENT_RELEASE:
    case EVENT_PICKUP: return (event_field){"kind", .word = pickup_names[detail]};
    case EVENT_FIRED: return (event_field){"kind", .word = shot_names[detail]};
    case EVENT_EXPLOSION: return (event_field){"radius", .number = units_cells(amount)};
    case EVENT_WAVE: return (event_field){"wave", .number = amount};
    default: return (event_field){0};
    }
}

bool view_fields_event_in_view(const event *event) {
    return event->position.x != POSITION_MAX;
}

const char *view_fields_cooldown_name(int number) {
    return number == 0 ? "fire" : number == 1 ? "dash" : action_names[number - 2];
}

double view_fields_cooldown(const own_state *own, int number) {
    return units_seconds(number == 0   ? own->body.weapon.reload
                         : number == 1 ? own->body.dash_cooldown
                                       : own->cooldowns[number - 2]);
}

int view_fields_score_count(const view *view) {
    return int_max(view->mode->teams, 2);
}

const char *view_fields_winner(const view *view) {
    const outcome *outcome = &view->match.outcome;
    return mode_winner_name(view->mode, outcome, view_name(view, outcome->player));
}
