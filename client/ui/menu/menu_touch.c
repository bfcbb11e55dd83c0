#include "client/ui/menu/menu_touch.h"

static form_result tap(menu *menu, point at) {
    /* A finger cannot be bound to a command, so it only ends the wait for a key. */
    return menu_press(
        menu, menu->form.state == FORM_CAPTURING ? SDL_SCANCODE_ESCAPE : KEY_MOUSE_LEFT, at);
}

static form_result drag(menu_touch *self, menu *menu, const finger *finger) {
    form *form = &menu->form;
    if (self->drag == MENU_DRAG_UNDECIDED) {
        point moved = point_sub(finger->at, finger->start);
        bool slides = fabsf(moved.x) > fabsf(moved.y) && form_grab_slider(form, finger->start);
        self->drag = slides ? MENU_DRAG_SLIDER : MENU_DRAG_SCROLL;
    }
    if (self->drag == MENU_DRAG_SLIDER)
        return form_point(form, finger->at);
    float distance = finger->at.y - finger->before.y;
    if (menu_page(menu) == PAGE_JOIN && rect_contains(menu->browser.area, finger->start))
        server_browser_drag(&menu->browser, form, distance);
    else
        form_drag(form, distance);
    return FORM_IGNORED;
}

form_result menu_touch_handle(menu_touch *self, menu *menu, const finger *finger,
                              finger_phase phase) {
    if (phase == FINGER_DOWN && !self->finger)
        *self = (menu_touch){.finger = finger, .page = menu->opened};
    if (self->finger != finger)
        return FORM_IGNORED;
    if (!finger->down)
        self->finger = NULL;
    if (menu->depth == 0 || self->page != menu->opened)
        return FORM_IGNORED;

    form_result result = FORM_IGNORED;
    if (phase == FINGER_DOWN)
        menu_point(menu, finger->at);
    else if (phase == FINGER_MOVE && finger->dragged)
        result = drag(self, menu, finger);
    else if (phase == FINGER_UP && !finger->dragged)
        result = tap(menu, finger->start);
    if (!finger->down)
        form_release(&menu->form, KEY_MOUSE_LEFT);
    return result;
}
