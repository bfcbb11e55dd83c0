#include "server/env/piece_painter.h"

#include "common/ai/public_piece.h"
#include "common/game/hazard.h"

enum { FAINT = 36, STRONG = 84, SOLID = 230, EDGE = FIXED_ONE / 10 }; /* The three are opacities. */

static uint32_t opaque(uint32_t paint) {
    return 0xff000000 | paint;
}

static int to_pixels(fixed length, int scale, int limit) {
    return int_clamp((int)((int64_t)length * scale / FIXED_ONE), 0, limit);
}

static void tint(bitmap picture, int scale, box area, uint32_t paint, uint32_t opacity) {
    uint32_t faded = pixel_fade(opaque(paint), opacity);
    int left = to_pixels(area.min.x, scale, picture.width),
        right = to_pixels(area.max.x, scale, picture.width),
        bottom = to_pixels(area.max.y, scale, picture.height);
    for (int y = to_pixels(area.min.y, scale, picture.height); y < bottom; y++) {
        uint32_t *row = bitmap_row(picture, y);
        for (int x = left; x < right; x++)
            row[x] = faded + pixel_fade(row[x], 255 - opacity);
    }
}

static void outline(bitmap picture, int scale, box area, uint32_t paint) {
    box inner = box_grown(area, -int_max(EDGE, FIXED_ONE / scale + 1));
    const box sides[] = {{area.min, {area.max.x, inner.min.y}},
                         {{area.min.x, inner.max.y}, area.max},
                         {area.min, {inner.min.x, area.max.y}},
                         {{inner.max.x, area.min.y}, area.max}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        tint(picture, scale, sides[i], paint, SOLID);
}

static void disc(bitmap picture, int scale, vec2 centre, float radius, uint32_t colour) {
    float x = (float)centre.x * (float)scale / FIXED_ONE,
          y = (float)centre.y * (float)scale / FIXED_ONE;
    bitmap_stroke(picture, (capsule){x, y, x, y, radius * (float)scale, colour});
}

vec2 piece_item_place(const entity_state *item) {
    return vec2_sub(item->pose.position, (vec2){0, item->owner ? 3 * FIXED_ONE / 2 : 0});
}

static void paint_item(bitmap picture, int scale, const entity_state *item, uint32_t paint) {
    vec2 at = piece_item_place(item);
    uint32_t opacity = item->piece.flags & PIECE_IDLE ? STRONG : 255;
    disc(picture, scale, at, 0.45F, pixel_fade(opaque(0xffffff), opacity));
    disc(picture, scale, at, 0.33F, pixel_fade(opaque(paint), opacity));
}

void piece_paint(bitmap picture, int scale, const entity_state *piece, uint32_t paint,
                 uint32_t taker_paint) {
    if (piece->type == PIECE_ITEM) {
        paint_item(picture, scale, piece, paint);
        return;
    }
    if (!piece_kind_is_objective(piece->type) && hazard_level_of(piece, TEAM_NONE) == HAZARD_NONE)
        return;
    box area = piece_area(piece), taken = area;
    bool is_strong = piece->type == PIECE_HAZARD || piece->type == PIECE_DOOR;
    tint(picture, scale, area, paint,
         is_strong && !(piece->piece.flags & PIECE_IDLE) ? STRONG : FAINT);
    taken.min.y = fixed_lerp(area.max.y, area.min.y,
                             FIXED_ONE * public_piece_progress(piece) / PIECE_PROGRESS_FULL);
    tint(picture, scale, taken, taker_paint, STRONG);
    outline(picture, scale, area, paint);
}
