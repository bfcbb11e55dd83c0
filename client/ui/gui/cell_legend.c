#include "client/ui/gui/cell_legend.h"

#include "common/picture/sprite_sheet.h"

enum { LAYERS_MAX = 3 };

static const struct {
    const char *layers[LAYERS_MAX]; /* These are states of assets/tiles/cells, the lowest first. */
    description words;
} cells[LEGEND_CELLS] = {
    {{"pit"}, {"Pit", "Shots and dashes cross. The shoved fall in."}},
    {{"floor", "crate"}, {"Crate", "Cover that breaks, and comes back."}},
    {{"floor", "barrel"}, {"Barrel", "Explodes, and sets off its neighbours."}},
    {{"floor", "belt", "belt_arrow"}, {"Conveyor", "Carries whoever stands on it."}},
    {{"floor", "steam"}, {"Steam", "Hides you, until you fire or one comes near."}},
    {{"floor", "teleporter"}, {"Teleporter", "Step on one to come out of its twin."}},
};

texture cell_legend_load(void) {
    sprite_sheet_data data = {0};
    bitmap sheet = {0};
    sprite_sheet_load("tiles/cells", &data, &sheet);
    bitmap strip = bitmap_create(int_max(data.width, 1) * LEGEND_CELLS, int_max(data.height, 1));
    bitmap_fill(strip, 0xff04060e);
    for (int i = 0; sheet.pixels && i < LEGEND_CELLS; i++)
        for (int layer = 0; layer < LAYERS_MAX && cells[i].layers[layer]; layer++) {
            const sprite_sheet_state *state = sprite_sheet_find(&data, cells[i].layers[layer]);
            bitmap frame = state
                               ? sprite_sheet_cut(&data, sheet, sprite_sheet_frame(&data, state, 0))
                               : (bitmap){0};
            if (frame.pixels)
                bitmap_overlay(
                    bitmap_part(strip, (pixel_box){i * data.width, 0, data.width, data.height}),
                    frame);
        }
    texture legend = {0};
    texture_assign(&legend, strip);
    free(strip.pixels);
    free(sheet.pixels);
    sprite_sheet_free(&data);
    return legend;
}

const description *cell_legend_words(int index) {
    return &cells[index].words;
}

/* Half a texel is left off each edge, where filtering would blend in a neighbour. */
void cell_legend_draw(const texture *legend, const gui_context *gui, int index, rect area) {
    float width = (float)legend->width / LEGEND_CELLS;
    rect source = rect_grown((rect){width * (float)index, 0, width, (float)legend->height}, -0.5F);
    canvas_picture(gui->canvas, LAYER_TEXT,
                   (textured_rect){legend, source, gui_to_pixels(gui, area)}, gui->opacity);
}
