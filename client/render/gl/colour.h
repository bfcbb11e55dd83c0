/* Colours, with straight alpha and each part from 0 to 1. */
#ifndef CLIENT_RENDER_GL_COLOUR_H
#define CLIENT_RENDER_GL_COLOUR_H
#include "client/render/gl/canvas.h"

#define WHITE ((colour){1, 1, 1, 1})

static inline colour colour_of(uint32_t rgb) {
    return (colour){(float)(rgb >> 16 & 0xff) / 255, (float)(rgb >> 8 & 0xff) / 255,
                    (float)(rgb & 0xff) / 255, 1};
}

static inline colour colour_faded(colour tint, float opacity) {
    tint.a *= opacity;
    return tint;
}

static inline colour colour_mix(colour from, colour to, float weight) {
    return (colour){lerp(from.r, to.r, weight), lerp(from.g, to.g, weight),
                    lerp(from.b, to.b, weight), lerp(from.a, to.a, weight)};
}

#endif
