/* The kinds of thing, as a script names them. */
#ifndef SERVER_SCRIPT_API_THING_KINDS_H
#define SERVER_SCRIPT_API_THING_KINDS_H

#include "server/game/entity.h"

/* The first are those of pieces, with the same numbers. */
typedef enum thing_kind {
    THING_PLAYER = PIECE_SIGN + 1,
    THING_NPC,
    THING_ENEMY,
    THING_PICKUP,
    THING_KIND_COUNT, /* A script is not shown missiles, counters, notices or guides. */
} thing_kind;

/* Sets of kinds. */
enum {
    PLAYERS = 1 << THING_PLAYER,
    NPCS = 1 << THING_NPC,
    CHARACTERS = PLAYERS | NPCS,
    FIGHTERS = CHARACTERS | 1 << THING_ENEMY,
    PIECES = PLAYERS - 1,
    ITEMS = 1 << PIECE_ITEM,
    DOORS = 1 << PIECE_DOOR,
    HAZARDS = 1 << PIECE_HAZARD,
    AREAS = PIECES & ~ITEMS,
    ALL_THINGS = (1 << THING_KIND_COUNT) - 1,
};

/* A piece that has this `note` is a player's guide. */
enum { NOTE_GUIDE = 1 };

static const char *const thing_kind_names[THING_KIND_COUNT + 1] = {
    "item", "zone",   "goal", "door",  "waypoint", "hazard",
    "sign", "player", "npc",  "enemy", "pickup",   "thing"};

static inline int thing_kind_of(const entity *thing) {
    switch (thing->kind) {
    case KIND_CHARACTER: return entity_is_player(thing) ? THING_PLAYER : THING_NPC;
    case KIND_ENEMY: return THING_ENEMY;
    case KIND_PICKUP: return THING_PICKUP;
    case KIND_PIECE:
        return thing->type <= PIECE_SIGN && thing->piece.note != NOTE_GUIDE ? thing->type
                                                                            : THING_KIND_COUNT;
    default: return THING_KIND_COUNT;
    }
}

static inline bool thing_is(const entity *thing, int kinds) {
    return thing && (kinds >> thing_kind_of(thing) & 1);
}

/* One who has left during the results is only still shown. */
static inline bool thing_exists(const entity *thing) {
    return thing_is(thing, ALL_THINGS) && !thing->removed &&
           !(thing->kind == KIND_CHARACTER && thing->character.has_left);
}

#endif
