/* The functions of bitmap.h that read and write PNG, whose alpha is not premultiplied. */
#include <assert.h>
#include <endian.h>
#include <png.h>

#include "common/os/file.h"
#include "common/picture/bitmap.h"
#include "common/picture/png_file.h"

enum { PNG_BYTES_MAX = 64 * MEGABYTE, QUICK_FROM_PIXELS = 1 << 22 };

bool bitmap_decode(bytes png, bitmap *decoded, problem *why) {
    int width, height;
    if (!png_file_measure(png, &width, &height, why))
        return false;
    bitmap read = bitmap_create(width, height);
    png_image image = {.version = PNG_IMAGE_VERSION};
    png_image_begin_read_from_memory(&image, png.data, png.size);
    image.format = PNG_FORMAT_BGRA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (!png_image_finish_read(&image, NULL, read.pixels, 0, NULL)) {
        free(read.pixels);
        return FAIL(why, "the PNG is damaged (%s)", image.message);
    }
    for (int i = 0; i < width * height; i++) {
        uint32_t straight = le32toh(read.pixels[i]);
        read.pixels[i] = pixel_fade(straight | 0xff000000, straight >> 24);
    }
    *decoded = read;
    return true;
}

bool bitmap_load(const char *path, bitmap *loaded, problem *why) {
    bytes png;
    if (!file_read(path, PNG_BYTES_MAX, &png, why))
        return false;
    bool decoded = bitmap_decode(png, loaded, why);
    free(png.data);
    return decoded || FAIL_AT(why, "%s", path);
}

static void store_straight(uint8_t *rgba, uint32_t pixel, int channels) {
    uint32_t alpha = pixel >> 24;
    for (int i = 0; i < 3; i++) {
        uint32_t value = pixel >> (16 - 8 * i) & 0xff;
        rgba[i] =
            (uint8_t)(alpha == 0 || alpha == 0xff ? value : (value * 0xff + alpha / 2) / alpha);
    }
    if (channels == 4)
        rgba[3] = (uint8_t)alpha;
}

bytes bitmap_encode(bitmap pixels) {
    int channels = bitmap_is_opaque(pixels) ? 3 : 4, area = pixels.width * pixels.height;
    uint8_t *straight = NEW_ARRAY(uint8_t, area * channels), *next = straight;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++, next += channels)
            store_straight(next, bitmap_row(pixels, y)[x], channels);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .format = channels == 3 ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA,
                       .flags = area >= QUICK_FROM_PIXELS ? PNG_IMAGE_FLAG_FAST : 0,
                       .width = (png_uint_32)pixels.width,
                       .height = (png_uint_32)pixels.height};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *png = NEW_ARRAY(uint8_t, size);
    bool written = png_image_write_to_memory(&image, png, &size, false, straight, 0, NULL);
    assert(written); /* There is room for the worst case. */
    free(straight);
    return (bytes){png, size};
}
