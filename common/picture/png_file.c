#include "common/picture/png_file.h"

#include <png.h>

#include "common/os/file.h"

bool png_file_measure(bytes png, int *width, int *height, problem *why) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, png.data, png.size))
        return FAIL(why, "this is not a PNG image (%s)", image.message);
    png_image_free(&image);
    if (image.width > PICTURE_SIZE_MAX || image.height > PICTURE_SIZE_MAX)
        return FAIL(why, "the image is %ux%u, and the limit is %d pixels a side", image.width,
                    image.height, PICTURE_SIZE_MAX);
    *width = (int)image.width;
    *height = (int)image.height;
    return true;
}

bool png_file_save_rgb(const char *path, const uint8_t *pixels, int width, int height,
                       problem *why) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .format = PNG_FORMAT_RGB,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *png = NEW_ARRAY(uint8_t, size);
    bool saved = png_image_write_to_memory(&image, png, &size, false, pixels, -3 * width, NULL)
                     ? file_write(path, png, size, why)
                     : FAIL(why, "cannot write %s: %s", path, image.message);
    free(png);
    return saved;
}
