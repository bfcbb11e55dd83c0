/* Effects made of several particles, which more than one event calls for. */
#ifndef CLIENT_RENDER_WORLD_BURSTS_H
#define CLIENT_RENDER_WORLD_BURSTS_H
#include "client/render/world/particles.h"

/* Lights the deck for a moment. */
void burst_lamp(const draw_context *context, point at, float radius, colour tint, float life);
void burst_ring(const draw_context *context, point at, float from_radius, float to_radius,
                colour tint, float life);
void burst_shock_wave(const draw_context *context, point at, float radius, colour glow);
/* Shows a blow of about `force` times a blaster shot, whose sparks fly along `heading`. */
void burst_impact(const draw_context *context, point at, float heading, float force, colour tint);
void burst_explosion(const draw_context *context, point at, float radius, bool has_debris);
/* Leaves a stain and smoke, and throws scraps of metal. */
void burst_wreckage(const draw_context *context, point at, float radius);
/* The ring stops at `radius`, where the harm does. A friend's blast is cool, and has no fire. */
void burst_blast(const draw_context *context, point at, float radius, bool hostile);

#endif
