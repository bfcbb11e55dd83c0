#include "common/formats/tiled/layer_data.h"

#include <assert.h>
#include <ctype.h>
#include <endian.h>
#include <sodium.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define BLANKS " \t\r\n"
enum { BASE64 = sodium_base64_VARIANT_ORIGINAL, ZLIB_OR_GZIP = 32 + MAX_WBITS };

static int area_of(const tiled_grid *grid) {
    return grid->width * grid->height;
}

static const char *skip_blanks(const char *text) {
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

static bool decode_csv(tiled_grid *grid, const char *text, problem *why) {
    int count = 0;
    for (text = skip_blanks(text); *text; count++) {
        if (count == area_of(grid))
            return FAIL(why, "there are more than its %dx%d cells", grid->width, grid->height);
        char *end;
        unsigned long long gid = strtoull(text, &end, 10);
        const char *next = skip_blanks(end);
        if (!isdigit((unsigned char)*text) || gid > UINT32_MAX || (*next && *next != ','))
            return FAIL(why, "row %d, column %d: '%.*s' is not the number of a tile",
                        count / grid->width + 1, count % grid->width + 1,
                        int_min((int)strcspn(text, ",\n"), 40), text);
        grid->gids[count] = (uint32_t)gid;
        text = skip_blanks(*next ? next + 1 : next);
    }
    return count == area_of(grid) || FAIL(why, "there are %d cells, and %dx%d needs %d", count,
                                          grid->width, grid->height, area_of(grid));
}

/* Each of these must fill `plain` exactly, so nothing can grow past the layer's size. */
static bool expand_nothing(bytes packed, bytes plain) {
    if (packed.size == plain.size)
        memcpy(plain.data, packed.data, plain.size);
    return packed.size == plain.size;
}

static bool expand_deflate(bytes packed, bytes plain) {
    z_stream stream = {.next_in = packed.data,
                       .avail_in = (uInt)packed.size,
                       .next_out = plain.data,
                       .avail_out = (uInt)plain.size};
    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

static bool expand_zstd(bytes packed, bytes plain) {
    return ZSTD_decompress(plain.data, plain.size, packed.data, packed.size) == plain.size;
}

static const struct method {
    const char *name;
    bool (*expand)(bytes packed, bytes plain);
} methods[] = {{"", expand_nothing},
               {"zlib", expand_deflate},
               {"gzip", expand_deflate},
               {"zstd", expand_zstd}};

static bool decode_base64(tiled_grid *grid, const char *text, const struct method *method,
                          problem *why) {
    size_t length = strlen(text);
    bytes packed = {NEW_ARRAY(uint8_t, length + 1), 0};
    bool sound = sodium_base642bin(packed.data, length, text, length, BLANKS, &packed.size, NULL,
                                   BASE64) == 0 &&
                 method->expand(packed, (bytes){(uint8_t *)grid->gids,
                                                (size_t)area_of(grid) * sizeof *grid->gids});
    free(packed.data);
    for (int i = 0; i < area_of(grid) && sound; i++)
        grid->gids[i] = le32toh(grid->gids[i]);
    return sound ||
           FAIL(why, "its data is damaged, or is not of %dx%d cells; save the map again from Tiled",
                grid->width, grid->height);
}

bool tiled_grid_decode(tiled_grid *grid, const char *text, const char *encoding,
                       const char *compression, problem *why) {
    grid->gids = NEW_ARRAY(uint32_t, area_of(grid));
    if (!encoding[0] || strcmp(encoding, "csv") == 0)
        return decode_csv(grid, text, why);
    if (strcmp(encoding, "base64") != 0)
        return FAIL(why, "the encoding '%.40s' is unknown; use CSV or base64", encoding);
    for (int i = 0; i < COUNT_OF(methods); i++)
        if (strcmp(compression, methods[i].name) == 0)
            return decode_base64(grid, text, &methods[i], why);
    return FAIL(why, "the compression '%.40s' is unknown; use zlib, gzip or zstd", compression);
}

char *tiled_grid_encode(const tiled_grid *grid) {
    uint32_t *plain = NEW_ARRAY(uint32_t, area_of(grid));
    for (int i = 0; i < area_of(grid); i++)
        plain[i] = htole32(grid->gids[i]);
    uLong plain_size = (uLong)area_of(grid) * sizeof *plain, size = compressBound(plain_size);
    uint8_t *packed = NEW_ARRAY(uint8_t, size);
    int result = compress2(packed, &size, (const Bytef *)plain, plain_size, Z_BEST_SPEED);
    assert(result == Z_OK); /* There is room for the worst case. */
    size_t length = sodium_base64_encoded_len(size, BASE64);
    char *text = sodium_bin2base64(NEW_ARRAY(char, length), length, packed, size, BASE64);
    free(packed);
    free(plain);
    return text;
}
