/* The shipped sprites, drawn on the CPU. Each sheet is read when it is first used. */
#ifndef SERVER_ENV_SPRITES_H
#define SERVER_ENV_SPRITES_H

#include "common/picture/bitmap.h"
#include "common/picture/sheet.h"

typedef struct soft_sheet {
    const char *name;
    bitmap pixels; /* None, if it could not be read. */
    sheet_data data;
} soft_sheet;

/* All zero is a new set. */
typedef LIST(soft_sheet) soft_sprites;
void soft_sprites_free(soft_sprites *sprites);

typedef struct soft_sprite {
    const char *sheet, *state; /* The first must outlive the set. */
    double time;               /* Into the state's animation, in seconds. */
    float x, y;                /* Of its anchor, in pixels. */
    float scale, turn;         /* Clockwise, in radians. */
    uint32_t tint;             /* 0xRRGGBB, which multiplies it; 0 for none. */
} soft_sprite;

/* It may lie partly or wholly off the picture. */
void soft_sprites_draw(soft_sprites *sprites, bitmap picture, soft_sprite sprite);

#endif
