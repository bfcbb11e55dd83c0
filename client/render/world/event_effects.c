#include "client/render/world/event_effects.h"

#include "client/render/world/bursts.h"
#include "client/render/world/entity_anim.h"
#include "client/render/world/gear.h"

#define EXPLOSION_RADIUS_MAX 3.5F

/* Others are shown a little in the past, so an effect goes where its subject is shown. */
typedef struct event_context {
    const event *event;
    const scene_entity *actor, *subject; /* Either may be NULL. */
    point at, subject_at;
    colour fire; /* This is the colour of the actor's fire. */
} event_context;

static void show_hit(const draw_context *context, const event_context *hit) {
    float heading = radians_of(hit->event->detail);
    float force = fminf(
        (float)hit->event->amount / (float)int_max(context->scene->rules->blaster_damage, 1), 2.5F);
    point off_centre = point_sub(hit->at, hit->subject_at);
    float reach = hit->subject && hit->subject->state.kind == KIND_ENEMY ? 1.4F : 0.4F;
    point at = point_add(hit->subject_at,
                         point_scale(off_centre, reach / fmaxf(point_length(off_centre), reach)));
    burst_impact(context, at, heading, force, hit->fire);
    if (!hit->subject)
        return;
    /* Hits in quick succession flash less, or a robot under a beam would be nothing but a white
     * shape. */
    entity_anim *victim = entity_anims_get(context->anims, hit->subject->state.id);
    victim->hurt_flash = 1 - 0.85F * draw_fade(context, victim->hurt + 0.1, 0.2);
    victim->hurt = context->scene->time;
    if (hit->subject->own) {
        camera_shake(context->camera, 0.15F + 0.2F * force);
        camera_kick(context->camera, point_polar(heading, 0.12F * force));
    }
}

static void show_block(const draw_context *context, const event_context *block) {
    burst_impact(context, block->at, radians_of(block->event->detail) + TURN / 2, 0.5F, ICE);
    if (block->subject)
        entity_anims_get(context->anims, block->subject->state.id)->blocked = context->scene->time;
}

static void show_kill(const draw_context *context, const event_context *death) {
    burst_explosion(context, death->subject_at, 1.1F, true);
    if (death->subject)
        particles_scatter(context, 6, ALL_ROUND,
                          (particle){PARTICLE_SHARD, death->subject_at,
                                     palette_character(context->scene, death->subject->state.id,
                                                       death->subject->state.team),
                                     0.9F, .size = 0.8F, .spin = 12, .travel = 2.6F});
}

static void show_explosion(const draw_context *context, const event_context *blast) {
    float radius = SDL_clamp(cells_of(blast->event->amount), 0.3F, EXPLOSION_RADIUS_MAX);
    burst_explosion(context, blast->subject_at, radius, radius > 0.6F);
    if (radius > 3) { /* A boss goes on bursting. */
        particles_scatter(context, 14, ALL_ROUND,
                          (particle){PARTICLE_FIRE, blast->subject_at, WHITE, 0.7F, .size = 1.2F,
                                     .travel = 4, .delay = 1.3F});
        burst_lamp(context, blast->subject_at, 8, colour_faded(WARM, 4), 2);
        burst_shock_wave(context, blast->subject_at, 6, 0.6F);
    }
}

static void show_action(const draw_context *context, const event_context *done) {
    static const colour colours[ACTION_COUNT] = {[ACTION_STUN] = {1, 0.85F, 0.25F, 1},
                                                 [ACTION_SLOW] = {0.35F, 0.55F, 1, 1},
                                                 [ACTION_KILL] = {1, 0.16F, 0.2F, 1},
                                                 [ACTION_DRAIN] = {1, 0.3F, 0.65F, 1}};
    colour tint = colours[done->event->detail];
    burst_ring(context, done->subject_at, 0.3F, 1.3F, tint, 0.35F);
    burst_impact(context, done->subject_at, 0, 1, tint);
    if (done->event->detail != ACTION_DRAIN || !done->actor)
        return;
    point way = point_sub(done->actor->position, done->subject_at);
    particles_scatter(context, 14, 0.35F,
                      (particle){PARTICLE_DOT, done->subject_at, tint, 0.45F, .size = 0.9F,
                                 .heading = point_heading(way), .travel = 1.3F * point_length(way),
                                 .delay = 0.3F});
    particles_scatter(context, 4, ALL_ROUND,
                      (particle){PARTICLE_PLUS, done->actor->position, tint, 0.7F, .size = 0.7F,
                                 .travel = 0.6F, .rise = 1, .delay = 0.4F});
}

static void show_dash(const draw_context *context, const event_context *dash) {
    point feet = point_below(dash->actor ? dash->actor->position : dash->at, 0.25F);
    particles_scatter(context, 5, ALL_ROUND,
                      (particle){PARTICLE_SMOKE, feet, (colour){0.6F, 0.68F, 0.8F, 0.4F}, 0.45F,
                                 .size = 0.7F, .growth = 0.9F, .travel = 0.6F});
}

static void show_spawn(const draw_context *context, const event_context *arrival) {
    bool enemy = arrival->subject && arrival->subject->state.kind == KIND_ENEMY;
    colour tint = enemy ? DANGER : ICE;
    burst_ring(context, arrival->at, 1.5F, 0.3F, tint, 0.4F);
    burst_lamp(context, arrival->at, 3, colour_faded(tint, 1.6F), 0.6F);
    particles_add(context, (particle){PARTICLE_FLARE, arrival->at, tint, 0.35F, .size = 2.6F,
                                      .growth = -1.5F});
    particles_scatter(context, 9, ALL_ROUND,
                      (particle){PARTICLE_DOT, point_below(arrival->at, 0.3F), tint, 0.6F,
                                 .size = 0.5F, .travel = 0.6F, .rise = 1.8F, .delay = 0.25F});
    if (enemy)
        entity_anims_get(context->anims, arrival->subject->state.id)->spawned =
            context->scene->time;
}

static void show_release(const draw_context *context, const event_context *release) {
    int32_t kind = release->event->detail;
    colour tint = palette_pickup(kind);
    point at = release->actor ? release->actor->position : release->at;
    if (kind != ORB_CRYSTAL) {
        at = release->actor ? gear_orb_position(context, release->actor) : at;
        burst_ring(context, at, 0.3F, 1.5F, tint, 0.3F);
        burst_lamp(context, at, 3.5F, colour_faded(tint, 2), 0.3F);
        return;
    }
    float reach =
        fminf(cells_of(release->event->amount), cells_of(context->scene->rules->crystal_range));
    burst_ring(context, at, 0.5F, reach, tint, 0.6F);
    burst_lamp(context, at, 1.5F * reach, colour_faded(tint, 2.2F), 1.1F);
    burst_shock_wave(context, at, fminf(reach, 6), 0);
    particles_scatter(
        context, (int)(9 * reach), ALL_ROUND,
        (particle){PARTICLE_SHARD, at, ICE, 0.8F, .size = 1.3F, .growth = -0.4F, .travel = reach});
    particles_scatter(
        context, (int)(5 * reach), ALL_ROUND,
        (particle){PARTICLE_FLARE, at, ICE, 1.2F, .size = 0.6F, .spin = 3, .travel = reach});
}

static void show_pickup(const draw_context *context, const event_context *taken) {
    colour tint = palette_pickup(taken->event->detail);
    burst_ring(context, taken->at, 0.3F, 1.4F, tint, 0.4F);
    burst_lamp(context, taken->at, 3, colour_faded(tint, 2), 0.5F);
    particles_scatter(
        context, 9, ALL_ROUND,
        (particle){taken->event->detail == PICKUP_HEALTH ? PARTICLE_PLUS : PARTICLE_FLARE,
                   taken->subject_at, tint, 0.7F, .size = 0.65F, .travel = 0.9F, .rise = 1.2F,
                   .delay = 0.15F});
}

static void show_fired(const draw_context *context, const event_context *shot) {
    const scene_entity *shooter = shot->actor;
    if (!shooter)
        return;
    float heading = radians_of(shot->event->amount);
    bool charged = shot->event->detail == SHOT_CHARGED,
         from_orb = shot->event->detail == SHOT_RAPID;
    if (!from_orb)
        entity_anims_get(context->anims, shooter->state.id)->fired = context->scene->time;
    if (shooter->state.kind != KIND_CHARACTER)
        return;
    point muzzle = from_orb ? point_ahead(gear_orb_position(context, shooter), heading, 0.4F)
                            : gear_muzzle(shooter);
    float size = charged ? 1.9F : from_orb ? 0.7F : 1.1F;
    particles_add(context,
                  (particle){PARTICLE_MUZZLE, point_ahead(muzzle, heading, 0.1F * size),
                             colour_mix(shot->fire, WHITE, 0.4F), 0.1F, size, .heading = heading});
    burst_lamp(context, muzzle, 2 * size, shot->fire, 0.12F);
    if (charged) {
        burst_shock_wave(context, muzzle, 2.2F, 0);
        particles_scatter(context, 10, 0.6F,
                          (particle){PARTICLE_SPARK, muzzle, shot->fire, 0.35F, .size = 1,
                                     .heading = heading, .travel = 3});
    }
    if (shooter->own && !from_orb)
        camera_kick(context->camera, point_polar(heading, charged ? -0.35F : -0.07F));
}

static void show_wall_hit(const draw_context *context, const event_context *hit) {
    float back = radians_of(hit->event->amount) + TURN / 2;
    int32_t kind = hit->event->detail;
    if (kind >= SHOT_ROUND) { /* Enemy bullets come in hundreds, so each gets one particle. */
        particles_scatter(context, 1, 0,
                          (particle){PARTICLE_IMPACT, hit->at, WARM, 0.16F, .size = 0.6F});
        return;
    }
    burst_impact(context, hit->at, back,
                 kind == SHOT_CHARGED ? 2
                 : kind == SHOT_RAPID ? 0.1F
                                      : 0.5F,
                 hit->fire);
    if (kind == SHOT_CHARGED)
        burst_ring(context, hit->at, 0.2F, 1.2F, hit->fire, 0.3F);
}

void event_effects_show(const draw_context *context, const event *event) {
    static void (*const shows[EVENT_TYPE_COUNT])(const draw_context *, const event_context *) = {
        [EVENT_HIT] = show_hit,           [EVENT_BLOCK] = show_block,
        [EVENT_KILL] = show_kill,         [EVENT_EXPLOSION] = show_explosion,
        [EVENT_ACTION] = show_action,     [EVENT_DASH] = show_dash,
        [EVENT_SPAWN] = show_spawn,       [EVENT_RELEASE] = show_release,
        [EVENT_PICKUP] = show_pickup,     [EVENT_FIRED] = show_fired,
        [EVENT_WALL_HIT] = show_wall_hit,
    };
    event_context shown = {event, scene_find(context->scene, event->actor),
                           scene_find(context->scene, event->subject),
                           .at = point_of(event->position)};
    if (!shows[event->type] || !camera_sees(context->camera, shown.at, 8))
        return;
    shown.subject_at = shown.subject ? shown.subject->position : shown.at;
    shown.fire = palette_fire(!shown.actor || shown.actor->hostile);
    shows[event->type](context, &shown);
}
