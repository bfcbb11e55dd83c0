/* The field tables of the game's state. To send one more thing, add it to its table. */
#ifndef COMMON_NET_STATE_FIELDS_H
#define COMMON_NET_STATE_FIELDS_H

#include "common/game/state.h"
#include "common/net/schema.h"

typedef struct name_tag {
    entity_id id;
    char text[LABEL_SIZE]; /* A character's name, or a piece's label. */
    livery livery;
} name_tag;

/* A cell_change, in the whole words that a schema describes. */
typedef struct sent_cell {
    cell at;
    int32_t kind, ground;
} sent_cell;

extern const schema entity_schemas[KIND_COUNT]; /* These leave out the id and the kind. */
extern const schema own_schema, match_schema, standing_schema;
extern const schema volley_schema, event_schema, name_schema, cell_schema;
extern const schema input_schema;

#define ID(member) STEPPED(member, 0, ID_MAX, 12)
#define TICK(member) STEPPED(member, 0, TICK_MAX, 6)
#define FLAG(member) NUMBER(member, 0, 1)
#define POINT(member, step_bits)                                                                   \
    STEPPED(member.x, 0, POSITION_MAX, step_bits), STEPPED(member.y, 0, POSITION_MAX, step_bits)

#endif
