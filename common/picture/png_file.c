#include "common/picture/png_file.h"

#include <png.h>
#include <string.h>

#include "common/os/file.h"
#include "common/os/io.h"

/* This text chunk follows the header, and says that the picture was saved here. */
static const char MARK[] = "\0\0\0\x10tEXtSoftware\0Orbyard\xaa\xa1\xc4\x5d";
enum { HEADER_SIZE = 33, MARK_SIZE = sizeof MARK - 1 };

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

bool png_file_save(const char *path, bytes png, problem *why) {
    uint8_t *marked = NEW_ARRAY(uint8_t, png.size + MARK_SIZE);
    memcpy(marked, png.data, HEADER_SIZE);
    memcpy(marked + HEADER_SIZE, MARK, MARK_SIZE);
    memcpy(marked + HEADER_SIZE + MARK_SIZE, png.data + HEADER_SIZE, png.size - HEADER_SIZE);
    bool saved = file_write(path, marked, png.size + MARK_SIZE, why);
    free(marked);
    return saved;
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
                     ? png_file_save(path, (bytes){png, size}, why)
                     : FAIL(why, "cannot write %s: %s", path, image.message);
    free(png);
    return saved;
}

bool png_file_may_replace(const char *path) {
    if (file_status_of(path).type != FILE_ORDINARY)
        return true;
    char start[HEADER_SIZE + MARK_SIZE];
    int old = io_open(path, IO_OPEN_READ);
    ptrdiff_t size = old < 0 ? -1 : io_read(old, start, sizeof start);
    io_close(old);
    return size == 0 || (size == sizeof start && memcmp(start + HEADER_SIZE, MARK, MARK_SIZE) == 0);
}
