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

static void leave_touch(devices *devices) {
    fingers_cancel(&devices->fingers);
    devices->on_touch = false;
}

static void report_key(devices *devices, key which, key_action action) {
    if (action == KEY_ACTION_PRESS)
        devices->on_pad = key_is_pad(which);
    if (action == KEY_ACTION_PRESS && (!devices->typing || which >= KEY_MOUSE_LEFT))
        leave_touch(devices);
    devices->on_key(devices->context, which, action);
}

static void set_pad_key(devices *devices, key which, bool down, double now) {
    if (devices->pad_down[which] == down)
        return;
    devices->pad_down[which] = down;
    if (down) {
        devices->repeating = which;
        devices->repeat_at = now + repeat_delay;
    }
    report_key(devices, which, down ? KEY_ACTION_PRESS : KEY_ACTION_RELEASE);
}

/* The dead zone is round, and the stick's travel starts from its rim. */
static point read_stick(float x, float y) {
    float length = point_length((point){x, y});
    if (length <= dead_zone)
        return (point){0};
    return point_scale((point){x, y}, (fminf(length, 1) - dead_zone) / (1 - dead_zone) / length);
}

static void read_axes(devices *devices, double now) {
    const float *axes = devices->axes;
    devices->walk = read_stick(axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]);
    devices->aim = read_stick(axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]);
    devices->on_pad |= point_length(devices->walk) > 0 || point_length(devices->aim) > 0;
    if (devices->on_pad)
        leave_touch(devices);
    for (int i = 0; i < COUNT_OF(axis_keys); i++) {
        key which = axis_keys[i].key;
        float threshold = devices->pad_down[which] ? release_point : press_point;
        set_pad_key(devices, which, axes[axis_keys[i].axis] * axis_keys[i].sign > threshold, now);
    }
}

static void handle_pad(devices *devices, const SDL_Event *event, double now) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        memset(devices->axes, 0, sizeof devices->axes);
        read_axes(devices, now);
        for (key each = KEY_PAD_A; each < KEY_COUNT; each++)
            set_pad_key(devices, each, false, now);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
            set_pad_key(devices, KEY_PAD_A + event->cbutton.button, event->cbutton.state, now);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis < SDL_CONTROLLER_AXIS_MAX)
            devices->axes[event->caxis.axis] = (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX;
        read_axes(devices, now);
        break;
    default: break;
    }
}

void devices_handle(devices *devices, const SDL_Event *event, double now) {
    if (fingers_is_event(event)) {
        devices->on_touch |= event->type == SDL_FINGERDOWN;
        devices->on_pad &= !devices->on_touch;
        fingers_handle(&devices->fingers, &event->tfinger);
        return;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
        report_key(devices, (key)event->key.keysym.scancode,
                   event->key.repeat ? KEY_ACTION_REPEAT : KEY_ACTION_PRESS);
        break;
    case SDL_KEYUP: report_key(devices, (key)event->key.keysym.scancode, KEY_ACTION_RELEASE); break;
    case SDL_MOUSEMOTION:
        devices->pointer = (point){(float)event->motion.x, (float)event->motion.y};
        devices->on_pad = false;
        /* Some systems move their pointer to wherever a finger is. */
        devices->on_touch &= fingers_count(&devices->fingers) > 0;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        devices->pointer = (point){(float)event->button.x, (float)event->button.y};
        if (event->button.button <= SDL_BUTTON_X2)
            report_key(devices, KEY_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                       event->button.state ? KEY_ACTION_PRESS : KEY_ACTION_RELEASE);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            key notch = event->wheel.y > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
            report_key(devices, notch, KEY_ACTION_PRESS);
            report_key(devices, notch, KEY_ACTION_RELEASE);
        }
        break;
    default: handle_pad(devices, event, now);
    }
}

void devices_repeat(devices *devices, double now) {
    if (!devices->pad_down[devices->repeating] || now < devices->repeat_at)
        return;
    devices->repeat_at = now + repeat_interval;
    report_key(devices, devices->repeating, KEY_ACTION_REPEAT);
}
