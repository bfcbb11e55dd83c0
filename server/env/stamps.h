/* The shipped sprites, drawn on the CPU. Each sheet is read when it is first used. */
#ifndef SERVER_ENV_STAMPS_H
#define SERVER_ENV_STAMPS_H

#include "common/picture/bitmap.h"
#include "common/picture/sheet.h"

typedef struct stamp_sheet {
    const char *name;
    bitmap pixels; /* None, if it could not be read. */
    sheet_data data;
} stamp_sheet;

/* All zero is a new set. */
typedef LIST(stamp_sheet) stamps;
void stamps_free(stamps *all);

typedef struct stamp {
    const char *sheet, *state; /* The first must outlive the set. */
    double time;               /* Into the state's animation, in seconds. */
    float x, y;                /* Of its anchor, in pixels. */
    float scale, turn;         /* Clockwise, in radians. */
    uint32_t tint;             /* 0xRRGGBB, which multiplies it; 0 for none. */
} stamp;

/* It may lie partly or wholly off the picture. */
void stamps_draw(stamps *all, bitmap picture, stamp shape);

#endif
