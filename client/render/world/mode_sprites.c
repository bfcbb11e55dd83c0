#include "client/render/world/mode_sprites.h"

#include "client/render/world/draw.h"

/* Each is brought to one size, which keeps small pixel art sharp and large art from sparkling. A
 * clear pixel all round keeps filtering from reaching the neighbours. */
enum { SIDE = 96, PITCH = SIDE + 2, COLUMNS = 16 };

void mode_sprites_load(mode_sprites *self, const tilemap *map) {
    bitmap sheet;
    int size = map->sprite_size;
    if (size == 0 || !bitmap_decode(map->sprites_png, &sheet, &(problem){""}))
        return;
    int across = sheet.width / size;
    self->count = int_min(across * (sheet.height / size), SPRITES_MAX);
    bitmap packed = bitmap_create(COLUMNS * PITCH, (self->count / COLUMNS + 1) * PITCH);
    float half = ART_PIXELS_PER_CELL / 2.0F, width = (float)packed.width,
          height = (float)packed.height;
    for (int i = 0; i < self->count; i++) {
        pixel_box place = {i % COLUMNS * PITCH + 1, i / COLUMNS * PITCH + 1, SIDE, SIDE};
        bitmap_resample(
            bitmap_part(packed, place),
            bitmap_part(sheet, (pixel_box){i % across * size, i / across * size, size, size}));
        self->images[i] =
            (image){.extent = {-half, -half, half, half},
                    .source = {(float)place.x / width, (float)place.y / height,
                               (float)(place.x + SIDE) / width, (float)(place.y + SIDE) / height},
                    .texture = &self->texture};
    }
    texture_assign(&self->texture, packed);
    texture_clamp(&self->texture);
    free(packed.pixels);
    free(sheet.pixels);
}

void mode_sprites_free(mode_sprites *self) {
    texture_free(&self->texture);
    self->count = 0;
}
