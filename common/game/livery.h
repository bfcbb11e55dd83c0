/* How a player's robot is painted, and what it wears on its head. It changes nothing in play, and
 * travels with the player's name. */
#ifndef COMMON_GAME_LIVERY_H
#define COMMON_GAME_LIVERY_H

#include "common/game/content.h"

// clang-format off
/* The rest of a row is its colour, and a second that goes with it. */
#define PAINTS(X) \
    X(PAINT_SCARLET,  scarlet,  0xff4c47, 0xffe9d0) \
    X(PAINT_AZURE,    azure,    0x33a8ff, 0xffe45c) \
    X(PAINT_LEMON,    lemon,    0xffd829, 0x4a5a78) \
    X(PAINT_CLOVER,   clover,   0x4ce066, 0xfff3b0) \
    X(PAINT_VIOLET,   violet,   0xb873ff, 0x7dffd8) \
    X(PAINT_AMBER,    amber,    0xff8c24, 0x59c8ff) \
    X(PAINT_LAGOON,   lagoon,   0x26e6d1, 0xff8f7a) \
    X(PAINT_ROSE,     rose,     0xff6bc2, 0xffffff) \
    X(PAINT_ACID,     acid,     0xb8f233, 0xc055ff) \
    X(PAINT_INDIGO,   indigo,   0x6e73ff, 0xff9de0) \
    X(PAINT_COPPER,   copper,   0xd98a55, 0x5fe0b8) \
    X(PAINT_ARCTIC,   arctic,   0xe8f6ff, 0x2f9bff) \
    X(PAINT_MOSS,     moss,     0x94a85a, 0xff9a30) \
    X(PAINT_WINE,     wine,     0xc9366e, 0xffd060) \
    X(PAINT_GRAPHITE, graphite, 0x737c90, 0xff3a3a) \
    X(PAINT_GOLD,     gold,     0xf0bd4a, 0xffffff)

#define HEADS(X) \
    X(HEAD_FIN, fin)     X(HEAD_EARS, ears)     X(HEAD_VISOR, visor) X(HEAD_BEACON, beacon) \
    X(HEAD_HORNS, horns) X(HEAD_CONE, cone)     X(HEAD_ROTOR, rotor) X(HEAD_SPIKES, spikes) \
    X(HEAD_WINGS, wings) X(HEAD_TOPPER, topper) X(HEAD_HALO, halo)   X(HEAD_CROWN, crown)
// clang-format on

typedef enum paint_id { PAINT_NONE, PAINTS(CONTENT_NUMBER) PAINT_COUNT } paint_id;
typedef enum head_id { HEAD_NONE, HEADS(CONTENT_NUMBER) HEAD_COUNT } head_id;

/* The first so many of each are everyone's from the start. */
enum { FREE_PAINTS = PAINT_ROSE, FREE_HEADS = HEAD_BEACON };

/* All zero is that of a robot that nobody has painted. */
typedef struct livery {
    int32_t paint, head;
} livery;

extern const char *const paint_names[PAINT_COUNT];
extern const char *const head_names[HEAD_COUNT];

/* Returns one that is free. Numbers that are near each other give different paints. */
livery livery_numbered(uint64_t number);

#endif
