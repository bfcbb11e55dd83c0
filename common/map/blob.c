#include "common/map/blob.h"

unsigned blob_mask(cell at, bool (*joins)(const void *context, cell neighbour),
                   const void *context) {
    static const cell around[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                   {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned mask = 0;
    for (int i = 0; i < 8; i++)
        if (joins(context, (cell){at.x + around[i].x, at.y + around[i].y}))
            mask |= 1U << i;
    /* A corner makes a difference only between two like edges. */
    unsigned edges = mask & 0x55;
    return edges | (mask & edges << 1 & (edges >> 1 | edges << 7));
}

int blob_slot(unsigned mask) {
    static const uint8_t ascending[] = {0,   1,   4,   5,   7,   16,  17,  20,  21,  23,  28,  29,
                                        31,  64,  65,  68,  69,  71,  80,  81,  84,  85,  87,  92,
                                        93,  95,  112, 113, 116, 117, 119, 124, 125, 127, 193, 197,
                                        199, 209, 213, 215, 221, 223, 241, 245, 247, 253, 255};
    int slot = 0;
    while (ascending[slot] < mask)
        slot++;
    return slot;
}
