/* Sprites, drawn on the CPU. Each shipped sheet is read when it is first used. */
#ifndef SERVER_ENV_SPRITES_H
#define SERVER_ENV_SPRITES_H

#include "common/picture/bitmap.h"
#include "common/picture/sprite_sheet.h"

typedef struct soft_sheet {
    const char *name;
    bitmap pixels; /* This is empty if the sheet could not be read. */
    sprite_sheet_data data;
} soft_sheet;

/* All zero is a new set. */
typedef LIST(soft_sheet) soft_sprites;
void soft_sprites_free(soft_sprites *sprites);

typedef struct soft_sprite {
    const char *sheet, *state; /* The sheet's name must outlive the set. */
    double time;               /* How many seconds the state's animation has run. */
    float x, y;                /* Where its anchor goes, in pixels. */
    float scale, turn;         /* The turn is clockwise, in radians. */
    uint32_t tint;             /* 0xRRGGBB, which multiplies it; 0 for none. */
} soft_sprite;

/* The sprite may lie partly or wholly off the picture. */
void soft_sprites_draw(soft_sprites *sprites, bitmap picture, soft_sprite sprite);
/* Stretches a square frame over `place`, which may likewise. The opacity is up to 255. */
void soft_sprite_stretch(bitmap picture, bitmap frame, pixel_box place, uint32_t opacity);

#endif
