#include "client/ui/menu/page_frame.h"

page_frame page_frame_draw(menu *menu, const gui_context *screen, const char *title, point most,
                           const char *help, colour help_tint) {
    page_frame frame = {.gui = gui_faded(screen, gui_ease(screen, menu->opened_at, 0.25))};
    const gui_context *gui = &frame.gui;
    bool on_phone = gui_is_phone(gui), upright = is_portrait(gui->size);
    float header = on_phone ? 50 : 68, footer = !on_phone ? 40 : upright ? 48 : 26;
    float hints = on_phone ? 0 : 36, margin = on_phone ? 10 : 32;
    point size = {fminf(gui->size.x - 2 * margin, most.x),
                  fminf(gui->size.y - header - footer - hints, upright ? INFINITY : most.y)};
    float top = (gui->size.y - hints - header - footer - size.y) / 2;
    frame.body = (rect){(gui->size.x - size.x) / 2, top + header, size.x, size.y};

    gui_dim_screen(screen, 0.88F);
    point at = {frame.body.x + FINGER + 6, top + header / 2};
    menu->form.back = (rect){frame.body.x - 3, at.y - FINGER / 2.0F, FINGER, FINGER};
    gui_glyph_button(gui, menu->form.back, "back", false);
    at.x += gui_text(gui, at, bold(on_phone ? 20 : TEXT_TITLE, GUI_WHITE, ALIGN_LEFT), "%s", title);
    if (!upright)
        frame.beside_title =
            (rect){at.x + 20, menu->form.back.y, rect_right(frame.body) - at.x - 20, FINGER};
    at = (point){rect_centre(frame.body).x, rect_bottom(frame.body) + (on_phone ? 13.0F : 22.0F)};
    text_style style = plain(on_phone ? 13 : 16, help_tint, ALIGN_CENTRE);
    if (upright)
        gui_paragraph(gui, at, style, size.x, help);
    else
        gui_text_within(gui, at, style, size.x, help);
    return frame;
}
