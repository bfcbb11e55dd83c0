#include "client/bot/view_fields.h"

#include "common/ai/public_piece.h"
#include "common/ai/units.h"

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
    {"aiming", STATUS_AIMING, ORBYARD_AIMING},
    {"shoved", STATUS_SHOVED, ORBYARD_SHOVED},
    {"recovering", STATUS_RECOVERING, ORBYARD_RECOVERING},
    {"hidden", STATUS_HIDDEN, ORBYARD_HIDDEN},
    {"carrying", STATUS_CARRYING, ORBYARD_CARRYING},
    {"escorted", STATUS_ESCORTED, ORBYARD_ESCORTED},
    {"downed", STATUS_DOWNED, ORBYARD_DOWNED},
    {"out", STATUS_OUT, ORBYARD_OUT},
    {"bot", STATUS_BOT, ORBYARD_IS_BOT},
    {"npc", STATUS_NPC, ORBYARD_IS_NPC},
};

double view_fields_charge(const entity_state *character) {
    return character->status & STATUS_DOWNED ? 0 : (double)character->power / SHOT_POWER_FULL;
}

double view_fields_revival(const entity_state *character) {
    return character->status & STATUS_DOWNED ? (double)character->power / SHOT_POWER_FULL : 0;
}

piece_list view_fields_list_for(const entity_state *piece) {
    switch (piece->type) {
    case PIECE_HAZARD: return PIECE_LIST_HAZARDS;
    case PIECE_SIGN: return PIECE_LIST_SIGNS;
    case PIECE_COUNTER: return PIECE_LIST_COUNTERS;
    case PIECE_NOTICE: return PIECE_LIST_NOTICES;
    default: return PIECE_LIST_OBJECTIVES;
    }
}

orbyard_piece view_fields_of_piece(const view *view, const entity_state *piece) {
    return public_piece(piece, view_name(view, piece->id), view->own.standing.team);
}

const char *view_fields_cooldown_name(int number) {
    return number == 0 ? "fire" : number == 1 ? "dash" : action_names[number - 2];
}

double view_fields_cooldown(const own_state *own, int number) {
    return units_seconds(number == 0   ? own->body.weapon.reload
                         : number == 1 ? own->body.dash_cooldown
                                       : own->cooldowns[number - 2]);
}

/* The figures are those of a real volley, so that they cannot differ from what is fired. */
static orbyard_gun describe_gun(int32_t chassis, int32_t power, const rules *rules) {
    volley fired = weapon_volley(chassis, power, &(input){.range = RANGE_MAX}, rules);
    return (orbyard_gun){.kind = shot_names[fired.kind],
                         .count = fired.count,
                         .spread = units_radians(fired.spread),
                         .damage = fired.damage,
                         .speed = units_speed(fired.speed),
                         .range = units_cells(fired.speed * fired.life),
                         .radius = units_cells(flight_half_size(&fired)),
                         .shove = units_cells(fired.shove)};
}

void view_fields_of_chassis(chassis_fields *fields, int32_t chassis, const rules *rules) {
    const chassis_def *def = chassis_defs[chassis];
    fields->plain = describe_gun(chassis, 0, rules);
    fields->charged = describe_gun(chassis, SHOT_POWER_FULL, rules);
    fields->chassis =
        (orbyard_chassis){.name = chassis_names[chassis],
                          .max_hp = chassis_health(chassis, rules),
                          .speed = units_speed(fixed_mul(rules->walk_speed, def->pace)),
                          .reload = units_seconds(chassis_reload(chassis, rules)),
                          .aim_time = units_seconds(def->aim_ticks),
                          .dash_shove = units_cells(def->dash_shove),
                          .best_action = action_names[def->best_action],
                          .plain = &fields->plain,
                          .charged = &fields->charged};
}

orbyard_marker view_fields_of_marker(const map_marker *marker) {
    cell_box box = marker->cells;
    return (orbyard_marker){.kind = marker_names[marker->kind],
                            .team = team_names[marker->team],
                            .x = box.min.x,
                            .y = box.min.y,
                            .width = box.max.x - box.min.x + 1,
                            .height = box.max.y - box.min.y + 1,
                            .label = marker->label};
}

int view_fields_score_count(const view *view) {
    return int_max(view->mode->teams, 2);
}

const char *view_fields_winner(const view *view) {
    const outcome *outcome = &view->match.outcome;
    return mode_winner_name(view->mode, outcome, view_name(view, outcome->player));
}
