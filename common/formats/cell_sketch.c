#include "common/formats/cell_sketch.h"

static const uint32_t VOID = 0xff070a14, WOOD = 0xff9a6a34, PLANK = 0xff5c3c1a, FUEL = 0xffe0452e,
                      BELT = 0xff20242e, ARROW = 0xffffc83c, STEAM = 0x99909699, GATE = 0xffb46cff;

/* The line is measured in cells, from the centre of the square. */
static void stroke(bitmap square, capsule line) {
    float size = (float)square.width;
    bitmap_stroke(square, (capsule){(line.from_x + 0.5F) * size, (line.from_y + 0.5F) * size,
                                    (line.to_x + 0.5F) * size, (line.to_y + 0.5F) * size,
                                    line.radius * size, line.colour});
}

static void disc(bitmap square, float radius, uint32_t colour) {
    stroke(square, (capsule){.radius = radius, .colour = colour});
}

static void sketch_crate(bitmap square) {
    int gap = square.width / 12, side = square.width - 2 * gap;
    bitmap_fill(bitmap_part(square, (pixel_box){gap, gap, side, side}), WOOD);
    stroke(square, (capsule){-0.3F, -0.3F, 0.3F, 0.3F, 0.05F, PLANK});
    stroke(square, (capsule){-0.3F, 0.3F, 0.3F, -0.3F, 0.05F, PLANK});
}

static void sketch_conveyor(bitmap square, cell push) {
    float x = (float)push.x, y = (float)push.y;
    bitmap_fill(square, BELT);
    for (int side = -1; side <= 1; side += 2) {
        float out = 0.25F * (float)side;
        stroke(square, (capsule){0.15F * x, 0.15F * y, out * y - 0.12F * x, out * x - 0.12F * y,
                                 0.06F, ARROW});
    }
}

static void sketch_ring(bitmap square, uint32_t colour, float hole) {
    disc(square, 0.42F, colour);
    disc(square, hole, VOID);
}

void cell_sketch(bitmap square, cell_kind kind) {
    if (kind == CELL_PIT)
        bitmap_fill(square, VOID);
    else if (kind == CELL_CRATE)
        sketch_crate(square);
    else if (kind == CELL_BARREL)
        sketch_ring(square, FUEL, 0.1F);
    else if (kind == CELL_TELEPORTER)
        sketch_ring(square, GATE, 0.28F);
    else if (kind == CELL_STEAM)
        disc(square, 0.62F, STEAM);
    else if (cell_kind_is_conveyor(kind))
        sketch_conveyor(square, cell_kinds[kind].push);
}
