#include "client/render/world/areas.h"

enum { CLOSE_ROWS = 48, EDGE_REACH = 3 };

rect area_in_view(const draw_context *context, rect area, float margin) {
    point first = camera_to_cells(context->camera, (point){0}),
          last = camera_to_cells(context->camera, context->camera->frame);
    point from = {fmaxf(area.x, first.x - margin), fmaxf(area.y, first.y - margin)};
    return (rect){from.x, from.y, fmaxf(fminf(area.x + area.width, last.x + margin) - from.x, 0),
                  fmaxf(fminf(area.y + area.height, last.y + margin) - from.y, 0)};
}

cell_span area_cells(const draw_context *context, rect area, float margin) {
    rect seen = area_in_view(context, area, margin);
    return (cell_span){{(int)lroundf(seen.x), (int)lroundf(seen.y)},
                       {(int)lroundf(seen.x + seen.width), (int)lroundf(seen.y + seen.height)}};
}

bool area_is_close(const draw_context *context) {
    point frame = context->camera->frame;
    return fminf(frame.x, frame.y) < CLOSE_ROWS * context->camera->cell;
}

cell_span area_cells_to_decorate(draw_context *context, rect area, float margin) {
    cell_span span = area_cells(context, area, margin);
    int count = (span.end.x - span.first.x) * (span.end.y - span.first.y);
    if (count > context->details_left || !area_is_close(context))
        return (cell_span){0};
    context->details_left -= count;
    return span;
}

void area_fill(const draw_context *context, rect area, colour tint) {
    rect seen = area_in_view(context, area, 0);
    point corner = camera_to_screen(context->camera, (point){seen.x, seen.y});
    float side = context->camera->cell;
    if (seen.width > 0 && seen.height > 0)
        canvas_fill(context->canvas, LAYER_BACKGROUND,
                    (rect){corner.x, corner.y, seen.width * side, seen.height * side}, tint);
}

void area_outline(const draw_context *context, rect area, float width, colour tint) {
    width = fmaxf(width, 1 / context->camera->cell);
    float inner = area.height - 2 * width;
    area_fill(context, (rect){area.x, area.y, area.width, width}, tint);
    area_fill(context, (rect){area.x, area.y + area.height - width, area.width, width}, tint);
    area_fill(context, (rect){area.x, area.y + width, width, inner}, tint);
    area_fill(context, (rect){area.x + area.width - width, area.y + width, width, inner}, tint);
}

/* The sides are numbered clockwise from the top, and each runs left to right or downwards. */
static rect side_of(rect area, int side) {
    return side % 2 ? (rect){area.x + (side == 1 ? area.width : 0), area.y, 0, area.height}
                    : (rect){area.x, area.y + (side == 2 ? area.height : 0), area.width, 0};
}

static int steps_in(rect line) {
    return int_max((int)lroundf(line.width + line.height), 1);
}

static void begin_side(const draw_context *context, edge_walk *walk) {
    rect line = side_of(walk->area, walk->sides_begun++);
    rect seen = area_in_view(
        context, (rect){line.x, line.y, line.width + 0.01F, line.height + 0.01F}, EDGE_REACH);
    float length = line.width + line.height;
    walk->next = walk->end = 0;
    if (seen.width == 0 || seen.height == 0 || length <= 0)
        return;
    float steps_a_cell = (float)steps_in(line) / length,
          skipped = seen.x - line.x + seen.y - line.y;
    walk->next = (int)(skipped * steps_a_cell);
    walk->end =
        int_min((int)((skipped + seen.width + seen.height) * steps_a_cell) + 1, steps_in(line));
}

bool area_next_step(const draw_context *context, edge_walk *walk, edge_step *step) {
    while (walk->next >= walk->end) {
        if (walk->sides_begun == 4)
            return false;
        begin_side(context, walk);
    }
    int side = walk->sides_begun - 1;
    rect line = side_of(walk->area, side);
    float steps = (float)steps_in(line), along = ((float)walk->next++ + 0.5F) / steps;
    *step = (edge_step){{line.x + line.width * along, line.y + line.height * along},
                        TURN / 4 * (float)(side + 1),
                        (line.width + line.height) / steps,
                        ((float)side + (side < 2 ? along : 1 - along)) / 4};
    return true;
}

void area_stripe(const draw_context *context, const edge_step *step, colour tint) {
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "piece_tile", "stripes"), step->at,
                         step->length * 1.01F, step->inward, .tint = tint});
}
