/* Blob sets: the 47 ways in which a cell's picture can join those of its eight neighbours. */
#ifndef COMMON_MAP_BLOB_H
#define COMMON_MAP_BLOB_H

#include "common/map/cell.h"

/* A mask has one bit a neighbour, clockwise from north. */
enum { BLOB_THIN_RUN = 68, BLOB_SOUTH_EDGE = 199, BLOB_SURROUNDED = 255 };

/* The neighbours of `at` that it `joins`, less each corner that cannot change the picture. */
unsigned blob_mask(cell at, bool (*joins)(const void *context, cell neighbour),
                   const void *context);
/* Where the picture for a result of blob_mask is in its set. */
int blob_slot(unsigned mask);

#endif
