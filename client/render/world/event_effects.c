#include "client/render/world/event_effects.h"

#include "client/render/world/bursts.h"
#include "client/render/world/entity_anim.h"
#include "client/render/world/gear.h"
#include "client/render/world/pieces.h"

#define EXPLOSION_RADIUS_MAX 3.5F
#define BLAST_RADIUS_MAX 6.0F
#define DUST ((colour){0.6F, 0.68F, 0.8F, 0.4F})
#define TELEPORT ((colour){0.65F, 0.52F, 1, 1})

/* Others are shown a little in the past, so an effect goes where its subject is shown. */
typedef struct event_context {
    const event *event;
    const scene_entity *actor, *subject; /* Either may be NULL. */
    point at, subject_at;
    bool hostile; /* The actor is, or is not known. */
    colour fire;  /* This is the colour of the actor's fire. */
} event_context;

static void shed_ice(const draw_context *context, point at, int count, float travel) {
    particles_scatter(context, count, ALL_ROUND,
                      (particle){PARTICLE_SHARD, at, ICE, 0.9F, .size = 0.8F, .growth = -0.4F,
                                 .spin = 7, .travel = travel});
}

static void show_hit(const draw_context *context, const event_context *hit) {
    if (!hit->event->actor && scene_is_airless(context->scene, hit->at)) {
        shed_ice(context, hit->subject_at, 2, 1.2F);
        return;
    }
    float heading = radians_of(hit->event->detail);
    float force = fminf((float)hit->event->amount /
                            (float)int_max(2 * context->scene->rules->blaster_damage, 1),
                        2.5F);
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
    if (death->event->detail == CAUSE_PIT) {
        if (death->subject)
            entity_anims_get(context->anims, death->subject->state.id)->fell = true;
        burst_ring(context, death->at, 1.1F, 0.1F, colour_faded(ICE, 0.7F), 0.7F);
        return;
    }
    if (death->event->detail == CAUSE_VACUUM) {
        shed_ice(context, death->subject_at, 26, 4);
        burst_ring(context, death->subject_at, 0.3F, 2.6F, ICE, 0.6F);
        burst_lamp(context, death->subject_at, 4, colour_faded(ICE, 2.5F), 0.7F);
        burst_wreckage(context, death->subject_at, 0.8F);
        return;
    }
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
        burst_shock_wave(context, blast->subject_at, 8, EMBER);
    }
}

static void show_action(const draw_context *context, const event_context *done) {
    colour tint = palette_action(done->event->detail);
    burst_ring(context, done->subject_at, 0.3F, 1.3F, tint, 0.35F);
    burst_impact(context, done->subject_at, 0, 1, tint);
    if (!done->actor || !done->subject)
        return;
    if (done->event->detail == ACTION_SLOW || done->event->detail == ACTION_DRAIN) {
        entity_anim *subject = entity_anims_get(context->anims, done->subject->state.id);
        subject->tethered = context->scene->time;
        subject->tether_actor = done->actor->state.id;
        subject->tether_action = done->event->detail;
    }
    if (done->event->detail == ACTION_DRAIN)
        particles_scatter(context, 4, ALL_ROUND,
                          (particle){PARTICLE_PLUS, done->actor->position, tint, 0.7F, .size = 0.7F,
                                     .travel = 0.6F, .rise = 1, .delay = 0.4F});
}

static void show_dash(const draw_context *context, const event_context *dash) {
    point feet = point_below(dash->actor ? dash->actor->position : dash->at, 0.25F);
    particles_scatter(context, 5, ALL_ROUND,
                      (particle){PARTICLE_SMOKE, feet, DUST, 0.45F, .size = 0.7F, .growth = 0.9F,
                                 .travel = 0.6F});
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
    burst_shock_wave(context, at, fminf(reach, 6), tint);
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

static void show_mend(const draw_context *context, const event_context *mend) {
    burst_ring(context, mend->subject_at, 1.1F, 0.5F, MENDING, 0.45F);
    burst_lamp(context, mend->subject_at, 2, MENDING, 0.5F);
    particles_scatter(context, 6, ALL_ROUND,
                      (particle){PARTICLE_PLUS, mend->subject_at, MENDING, 0.8F, .size = 0.7F,
                                 .travel = 1.6F, .rise = 1.1F, .delay = 0.2F});
    particles_scatter(context, 6, ALL_ROUND,
                      (particle){PARTICLE_FLARE, mend->subject_at, MENDING, 0.6F, .size = 0.6F,
                                 .spin = 2, .travel = 1.4F, .rise = 0.6F, .delay = 0.2F});
}

static void show_revive(const draw_context *context, const event_context *revival) {
    show_mend(context, revival);
    burst_ring(context, revival->subject_at, 0.4F, 3, MENDING, 0.6F);
    burst_shock_wave(context, revival->subject_at, 2.6F, MENDING);
    particles_add(context, (particle){PARTICLE_FLARE, revival->subject_at, MENDING, 0.4F, .size = 4,
                                      .growth = -2});
}

static void show_objective(const draw_context *context, const event_context *change) {
    pieces_show_change(context, change->event);
}

static void show_shove(const draw_context *context, const event_context *shove) {
    float heading = radians_of(shove->event->detail);
    particles_add(context,
                  (particle){PARTICLE_GHOST, point_ahead(shove->subject_at, heading, -0.8F),
                             colour_mix(shove->fire, WHITE, 0.5F), 0.3F, .size = 0.9F,
                             .growth = 0.6F, .heading = heading, .travel = 1.2F,
                             .picture = draw_get_image(context, "ring", "bow")});
    particles_scatter(context, 5, 0.5F,
                      (particle){PARTICLE_SMOKE, point_below(shove->subject_at, 0.3F), DUST, 0.55F,
                                 .size = 0.7F, .growth = 0.9F, .heading = heading, .travel = 2});
    if (shove->subject && shove->subject->own)
        camera_kick(context->camera, point_polar(heading, 0.3F));
}

static void show_blast(const draw_context *context, const event_context *blast) {
    float radius = SDL_clamp(cells_of(blast->event->amount), 0.3F, BLAST_RADIUS_MAX);
    /* A barrel hurts everyone, so its blast is never a friend's. */
    bool barrel = blast->event->detail == CAUSE_BARREL;
    burst_blast(context, blast->at, radius, barrel || blast->hostile);
    if (barrel) {
        burst_wreckage(context, blast->at, 0.5F * radius);
        burst_shock_wave(context, blast->at, radius, EMBER);
    }
}

static void show_break(const draw_context *context, const event_context *crate) {
    particles_scatter(context, 12, ALL_ROUND,
                      (particle){PARTICLE_SPLINTER, crate->at, WHITE, 1.1F, .size = 1.1F,
                                 .spin = 11, .travel = 1.9F});
    particles_scatter(context, 6, ALL_ROUND,
                      (particle){PARTICLE_SMOKE, crate->at, (colour){0.62F, 0.54F, 0.42F, 0.55F},
                                 0.8F, .size = 1.2F, .growth = 1.2F, .spin = 1.5F, .travel = 0.9F});
}

/* Rings close on one who leaves, and open round one who arrives. */
static void show_teleport(const draw_context *context, const event_context *jump) {
    float from = jump->event->detail ? 0.2F : 1.4F, to = 1.6F - from;
    burst_ring(context, jump->at, from, to, TELEPORT, 0.3F);
    burst_ring(context, jump->at, from, to, TELEPORT, 0.55F);
    burst_lamp(context, jump->at, 3, colour_faded(TELEPORT, 2), 0.5F);
    for (int i = -2; i <= 2; i++)
        particles_add(context, (particle){PARTICLE_SPARK,
                                          {jump->at.x + 0.24F * (float)i, jump->at.y},
                                          colour_mix(TELEPORT, WHITE, 0.25F),
                                          0.45F,
                                          .size = 1.7F,
                                          .growth = -0.8F,
                                          .heading = -TURN / 4,
                                          .travel = 2.2F - 0.55F * (float)abs(i)});
}

static void show_spent(const draw_context *context, const event_context *spent) {
    colour tint = palette_pickup(spent->event->detail);
    point at = spent->subject ? gear_orb_position(context, spent->subject) : spent->at;
    burst_ring(context, at, 0.8F, 0.1F, tint, 0.3F);
    particles_scatter(context, 8, ALL_ROUND,
                      (particle){PARTICLE_SHARD, at, tint, 0.7F, .size = 0.7F, .spin = 9,
                                 .travel = 1.1F, .rise = -0.4F});
    particles_scatter(context, 3, ALL_ROUND,
                      (particle){PARTICLE_SMOKE, at, DUST, 0.9F, .size = 0.7F, .growth = 0.8F,
                                 .travel = 0.3F, .rise = 0.9F});
}

static void show_gun_fired(const draw_context *context, const event_context *shot) {
    const scene_entity *shooter = shot->actor;
    const chassis_def *chassis = chassis_defs[shooter->state.chassis];
    bool charged = shot->event->shot > 0;
    float heading = radians_of(shot->event->amount), size = charged ? 1.6F : 1.1F;
    /* The event has the direction of the first of a fan. */
    const gun_def *gun = charged ? &chassis->charged : &chassis->plain;
    heading += radians_of(gun->spread * (gun->count - 1) / 2);
    point muzzle = gear_muzzle(context, shooter);
    particles_add(context, (particle){PARTICLE_MUZZLE, muzzle, colour_mix(shot->fire, WHITE, 0.4F),
                                      0.1F, size, .heading = heading,
                                      .state = chassis_names[shooter->state.chassis]});
    burst_lamp(context, muzzle, 2 * size, shot->fire, 0.12F);
    if (shot->event->detail == SHOT_LANCE) {
        const rules *rules = context->scene->rules;
        fixed speed = fixed_mul(charged ? rules->charged_speed : rules->blaster_speed, gun->speed);
        float reach =
            point_distance(shooter->position, gear_shot_end(context, shooter, heading, charged));
        particle trail = {PARTICLE_TRAIL,
                          shooter->position,
                          shot->fire,
                          0.5F,
                          .size = charged ? 1.4F : 0.9F,
                          .growth = cells_of(speed) * TICK_HZ,
                          .heading = heading,
                          .travel = reach};
        particles_add(context, trail);
        trail.tint = WHITE;
        trail.size *= 0.4F;
        trail.life *= 0.7F;
        particles_add(context, trail);
    }
    if (charged) {
        burst_shock_wave(context, muzzle, 1.8F, shot->fire);
        particles_scatter(context, 8, 0.6F,
                          (particle){PARTICLE_SPARK, muzzle, shot->fire, 0.35F, .size = 1,
                                     .heading = heading, .travel = 3});
    }
    if (shooter->own) /* A slower gun kicks harder. */
        camera_kick(
            context->camera,
            point_polar(heading, charged ? -0.35F : -0.07F * sqrtf(cells_of(chassis->reload))));
}

static void show_fired(const draw_context *context, const event_context *shot) {
    const scene_entity *shooter = shot->actor;
    if (!shooter || flight_motion(shot->event->detail) == MOTION_LINGERS)
        return;
    if (shot->event->detail == SHOT_RAPID) {
        point muzzle =
            point_ahead(gear_orb_position(context, shooter), radians_of(shot->event->amount), 0.4F);
        particles_add(context,
                      (particle){PARTICLE_IMPACT, muzzle, colour_mix(shot->fire, WHITE, 0.4F),
                                 0.08F, .size = 0.5F});
        burst_lamp(context, muzzle, 1.4F, shot->fire, 0.12F);
        return;
    }
    entity_anims_get(context->anims, shooter->state.id)->fired = context->scene->time;
    if (shooter->state.kind == KIND_CHARACTER)
        show_gun_fired(context, shot);
}

static void show_wall_hit(const draw_context *context, const event_context *hit) {
    float back = radians_of(hit->event->amount) + TURN / 2;
    int32_t kind = hit->event->detail;
    /* Enemy bullets come in hundreds and pellets in fans, so each gets one particle. */
    if (shot_defs[kind].cause == CAUSE_ENEMY || kind == SHOT_PELLET) {
        particles_scatter(context, 1, 0,
                          (particle){PARTICLE_IMPACT, hit->at, hit->fire, 0.16F, .size = 0.6F});
        return;
    }
    bool heavy = shot_defs[kind].full_half_size > shot_defs[kind].half_size;
    burst_impact(context, hit->at, back, heavy ? 2 : kind == SHOT_RAPID ? 0.1F : 0.5F, hit->fire);
    if (heavy)
        burst_ring(context, hit->at, 0.2F, 1.2F, hit->fire, 0.3F);
}

void event_effects_show(const draw_context *context, const event *event) {
    static void (*const shows[EVENT_TYPE_COUNT])(const draw_context *, const event_context *) = {
        [EVENT_HIT] = show_hit,
        [EVENT_BLOCK] = show_block,
        [EVENT_KILL] = show_kill,
        [EVENT_EXPLOSION] = show_explosion,
        [EVENT_ACTION] = show_action,
        [EVENT_DASH] = show_dash,
        [EVENT_SPAWN] = show_spawn,
        [EVENT_RELEASE] = show_release,
        [EVENT_PICKUP] = show_pickup,
        [EVENT_FIRED] = show_fired,
        [EVENT_WALL_HIT] = show_wall_hit,
        [EVENT_MEND] = show_mend,
        [EVENT_SHOVE] = show_shove,
        [EVENT_BLAST] = show_blast,
        [EVENT_BREAK] = show_break,
        [EVENT_TELEPORT] = show_teleport,
        [EVENT_SPENT] = show_spent,
        [EVENT_REVIVE] = show_revive,
        [EVENT_OBJECTIVE] = show_objective,
    };
    event_context shown = {event, scene_find(context->scene, event->actor),
                           scene_find(context->scene, event->subject),
                           .at = point_of(event->position)};
    if (!shows[event->type] || !camera_sees(context->camera, shown.at, 8))
        return;
    shown.subject_at = shown.subject ? shown.subject->position : shown.at;
    const scene_entity *side = scene_locate(context->scene, event->actor);
    shown.hostile = !side || side->hostile;
    shown.fire = palette_fire(shown.hostile);
    shows[event->type](context, &shown);
}
