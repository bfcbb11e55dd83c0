/* The fields that a bot's view has in both of its forms, JSON and C. They are defined once, so that
 * the two always agree. */
#ifndef CLIENT_BOT_VIEW_FIELDS_H
#define CLIENT_BOT_VIEW_FIELDS_H

#include <orbyard/bot.h>

#include "common/ai/view.h"

typedef struct status_field {
    const char *name;
    status bit;
    uint32_t flag; /* Its value in orbyard/bot.h, which must never change. */
} status_field;
enum { STATUS_FIELD_COUNT = 21 };
extern const status_field status_fields[STATUS_FIELD_COUNT];

/* A character's `power` is one or the other of these, each from 0 to 1. */
double view_fields_charge(const entity_state *character);
double view_fields_revival(const entity_state *character);

/* The lists that the pieces are sorted into. */
typedef enum piece_list {
    PIECE_LIST_OBJECTIVES,
    PIECE_LIST_HAZARDS,
    PIECE_LIST_SIGNS,
    PIECE_LIST_COUNTERS,
    PIECE_LIST_NOTICES,
    PIECE_LIST_COUNT
} piece_list;
piece_list view_fields_list_for(const entity_state *piece);
orbyard_piece view_fields_of_piece(const view *view, const entity_state *piece);

/* Cooldowns are numbered: the gun's, the dash's, and then the actions'. */
enum { COOLDOWN_COUNT = 2 + ACTION_COUNT };
const char *view_fields_cooldown_name(int number);
double view_fields_cooldown(const own_state *own, int number);

/* `plain` and `charged` point into it, so it is filled where it stays. */
typedef struct chassis_fields {
    orbyard_chassis chassis;
    orbyard_gun plain, charged;
} chassis_fields;
void view_fields_of_chassis(chassis_fields *fields, int32_t chassis, const rules *rules);

orbyard_marker view_fields_of_marker(const map_marker *marker);

/* How many teams' scores are listed. "a" and "b" are listed even in a mode without teams, because
 * programs rely on finding them. */
int view_fields_score_count(const view *view);
/* Returns NULL before the results, and if nobody won. */
const char *view_fields_winner(const view *view);

#endif
