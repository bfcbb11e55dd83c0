/* Measuring a PNG image, and saving one that is marked as ours. bitmap.h decodes and encodes
 * bitmaps. */
#ifndef COMMON_PICTURE_PNG_FILE_H
#define COMMON_PICTURE_PNG_FILE_H

#include "common/base/memory.h"
#include "common/base/problem.h"

enum { PICTURE_SIZE_MAX = 8192 };

/* Reads only the header, so an oversized image is refused before it costs memory. */
bool png_file_measure(bytes png, int *width, int *height, problem *why);

bool png_file_save(const char *path, bytes png, problem *why);
/* `pixels` is RGB, three bytes each, with the bottom row first. */
bool png_file_save_rgb(const char *path, const uint8_t *pixels, int width, int height,
                       problem *why);
/* False if `path` holds anything but a picture that one of those two saved. */
bool png_file_may_replace(const char *path);

#endif
