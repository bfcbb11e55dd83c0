/* A cell in Tiled: a global tile id, or 0 for none, with flips in the top bits. */
#ifndef COMMON_FORMATS_TILED_GID_H
#define COMMON_FORMATS_TILED_GID_H

#include "common/map/tilemap.h"

#define GID_FLIP_H 0x80000000U
#define GID_FLIP_V 0x40000000U
#define GID_FLIP_D 0x20000000U
#define GID_NUMBER 0x0fffffffU

static inline tile gid_to_flips(uint32_t gid) {
    return (gid & GID_FLIP_H ? TILE_FLIP_H : 0) | (gid & GID_FLIP_V ? TILE_FLIP_V : 0) |
           (gid & GID_FLIP_D ? TILE_FLIP_D : 0);
}

static inline uint32_t gid_from_flips(tile drawn) {
    return (drawn & TILE_FLIP_H ? GID_FLIP_H : 0) | (drawn & TILE_FLIP_V ? GID_FLIP_V : 0) |
           (drawn & TILE_FLIP_D ? GID_FLIP_D : 0);
}

#endif
