#include "client/bot/terms.h"

#include <math.h>
#include <orbyard/bot.h>

#include "common/net/records.h"

const status_term status_terms[STATUS_TERM_COUNT] = {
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

event_particular terms_particular(const event *event) {
    int32_t amount = event->amount, detail = event->detail;
    switch (event->type) {
    case EVENT_HIT: return (event_particular){"damage", .number = amount};
    case EVENT_KILL: return (event_particular){"cause", .word = cause_names[detail]};
    case EVENT_ACTION: return (event_particular){"action", .word = action_names[detail]};
    case EVENT_REFUSED: return (event_particular){"reason", .word = refusal_names[detail]};
    case EVENT_RELEASE:
    case EVENT_PICKUP: return (event_particular){"kind", .word = pickup_names[detail]};
    case EVENT_FIRED: return (event_particular){"kind", .word = shot_names[detail]};
    case EVENT_EXPLOSION: return (event_particular){"radius", .number = terms_cells(amount)};
    case EVENT_WAVE: return (event_particular){"wave", .number = amount};
    default: return (event_particular){0};
    }
}

bool terms_is_in_view(const event *event) {
    return event->position.x != POSITION_MAX;
}

double terms_radians(angle direction) {
    return direction * M_PI / ANGLE_HALF;
}

const char *terms_cooldown_name(int number) {
    return number == 0 ? "fire" : number == 1 ? "dash" : action_names[number - 2];
}

double terms_cooldown(const own_state *own, int number) {
    return terms_seconds(number == 0   ? own->body.gun.reload
                         : number == 1 ? own->body.dash_cooldown
                                       : own->cooldowns[number - 2]);
}

path terms_path(path_finder *finder, const terrain *terrain, cell from, cell to) {
    enum { CELLS_MAX = 8192 };
    path found =
        path_find(finder, terrain,
                  &(path_query){from, to, .max_visits = PATH_VISITS_PROMPT, .horizon = CELLS_MAX});
    if (found.result == PATH_FOUND && !cell_equal(found.cells[found.count - 1], to))
        found.result = PATH_PARTIAL;
    found.beyond = 0;
    return found;
}
