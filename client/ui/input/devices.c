#include "client/ui/input/devices.h"

#include "common/base/memory.h"

static const float dead_zone = 0.22F, press_point = 0.55F, release_point = 0.4F;
static const double repeat_delay = 0.4, repeat_interval = 0.09;

static const struct {
    SDL_GameControllerAxis axis;
    float sign;
    key key;
} axis_keys[] = {
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, KEY_PAD_LEFT_TRIGGER},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, KEY_PAD_RIGHT_TRIGGER},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, KEY_STICK_UP},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, KEY_STICK_DOWN},
    {SDL_CONTROLLER_AXIS_LEFTX, -1, KEY_STICK_LEFT},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, KEY_STICK_RIGHT},
};

static void strike(devices *all, key which, stroke how) {
    if (how == STROKE_PRESS)
        all->on_pad = key_is_pad(which);
    all->on_stroke(all->context, which, how);
}

static void set_pad_key(devices *all, key which, bool down, double now) {
    if (all->pad_down[which] == down)
        return;
    all->pad_down[which] = down;
    if (down) {
        all->repeating = which;
        all->repeat_at = now + repeat_delay;
    }
    strike(all, which, down ? STROKE_PRESS : STROKE_RELEASE);
}

/* The dead zone is round, and the stick's travel starts from its rim. */
static point read_stick(float x, float y) {
    float length = point_length((point){x, y});
    if (length <= dead_zone)
        return (point){0};
    return point_scale((point){x, y}, (fminf(length, 1) - dead_zone) / (1 - dead_zone) / length);
}

static void read_axes(devices *all, double now) {
    const float *axes = all->axes;
    all->walk = read_stick(axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]);
    all->aim = read_stick(axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]);
    all->on_pad |= point_length(all->walk) > 0 || point_length(all->aim) > 0;
    for (int i = 0; i < COUNT_OF(axis_keys); i++) {
        key which = axis_keys[i].key;
        float threshold = all->pad_down[which] ? release_point : press_point;
        set_pad_key(all, which, axes[axis_keys[i].axis] * axis_keys[i].sign > threshold, now);
    }
}

static void handle_pad(devices *all, const SDL_Event *happened, double now) {
    switch (happened->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(happened->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(happened->cdevice.which));
        memset(all->axes, 0, sizeof all->axes);
        read_axes(all, now);
        for (key each = KEY_PAD_A; each < KEY_COUNT; each++)
            set_pad_key(all, each, false, now);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (happened->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            set_pad_key(all, KEY_PAD_A + happened->cbutton.button, happened->cbutton.state, now);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (happened->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            all->axes[happened->caxis.axis] = (float)happened->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        read_axes(all, now);
        break;
    default: break;
    }
}

void devices_handle(devices *all, const SDL_Event *happened, double now) {
    switch (happened->type) {
    case SDL_KEYDOWN:
        strike(all, (key)happened->key.keysym.scancode,
               happened->key.repeat ? STROKE_REPEAT : STROKE_PRESS);
        break;
    case SDL_KEYUP: strike(all, (key)happened->key.keysym.scancode, STROKE_RELEASE); break;
    case SDL_MOUSEMOTION:
        all->pointer = (point){(float)happened->motion.x, (float)happened->motion.y};
        all->on_pad = false;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        all->pointer = (point){(float)happened->button.x, (float)happened->button.y};
        if (happened->button.button <= SDL_BUTTON_X2)
            strike(all, KEY_MOUSE_LEFT + happened->button.button - SDL_BUTTON_LEFT,
                   happened->button.state ? STROKE_PRESS : STROKE_RELEASE);
        break;
    case SDL_MOUSEWHEEL:
        if (happened->wheel.y != 0) {
            key notch = happened->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
            strike(all, notch, STROKE_PRESS);
            strike(all, notch, STROKE_RELEASE);
        }
        break;
    default: handle_pad(all, happened, now);
    }
}

void devices_repeat(devices *all, double now) {
    if (!all->pad_down[all->repeating] || now < all->repeat_at)
        return;
    all->repeat_at = now + repeat_interval;
    strike(all, all->repeating, STROKE_REPEAT);
}
