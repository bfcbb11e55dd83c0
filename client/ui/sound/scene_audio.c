#include "client/ui/sound/scene_audio.h"

#include "client/ui/sound/piece_audio.h"

static const float STRIDE = 1.5F; /* It is in cells. */
static const float FRIENDLY_WARNING_GAIN = 0.3F;

enum { COUNTDOWN_FROM = 3, LAST_SECONDS = 10, LOW_HEALTH_PERCENT = 30, NEAREST_SHOT = -1 };

static const sfx_id verdict_sfx[] = {[VERDICT_NEUTRAL] = SFX_ROUND_OVER,
                                     [VERDICT_VICTORY] = SFX_VICTORY,
                                     [VERDICT_DEFEAT] = SFX_DEFEAT};
/* These are the shots that no gun of a chassis fires. */
static const sfx_id shot_sfx[SHOT_KIND_COUNT] = {[SHOT_FLAME] = SFX_IGNITE,
                                                 [SHOT_RAPID] = SFX_RAPID,
                                                 [SHOT_ROUND] = SFX_ROUND,
                                                 [SHOT_NEEDLE] = SFX_NEEDLE,
                                                 [SHOT_STAR] = SFX_STAR};
static const sfx_id action_sfx[ACTION_COUNT] = {[ACTION_FOLLOW] = SFX_FOLLOW,
                                                [ACTION_STUN] = SFX_STUN,
                                                [ACTION_SLOW] = SFX_SLOW,
                                                [ACTION_KILL] = SFX_EXECUTE,
                                                [ACTION_DRAIN] = SFX_DRAIN};
static const sfx_id release_sfx[ORB_KIND_COUNT] = {[ORB_LIGHTNING] = SFX_RELEASE_LIGHTNING,
                                                   [ORB_RAPID] = SFX_RELEASE_RAPID,
                                                   [ORB_MAGNETIC] = SFX_RELEASE_MAGNETIC,
                                                   [ORB_CRYSTAL] = SFX_RELEASE_CRYSTAL};

/* Plays something that one character did to another, so that both hear it up close. */
static void play_between(const hearing *ear, sfx_id sfx, const event *event) {
    hearing_play_by(ear, sfx, hearing_is_own(ear, event->actor) ? event->actor : event->subject,
                    event);
}

static void hear_hit(const hearing *ear, const event *hit) {
    if (hearing_is_own(ear, hit->subject)) {
        /* It is heard from the side that the blow came from. */
        mixer_play(ear->mixer, SFX_HIT_TAKEN,
                   (voice_params){.gain = 1, .pan = -0.6F * cosf(radians_of(hit->detail))});
        return;
    }
    hearing_play_by(ear, SFX_HIT, 0, hit);
    if (hearing_is_own(ear, hit->actor))
        hearing_announce(ear, SFX_HIT_GIVEN);
}

static const chassis_sfx *sfx_of(const hearing *ear, entity_id robot) {
    const scene_entity *entity = scene_locate(ear->scene, robot);
    return &sfx_of_chassis[entity ? entity->state.chassis : CHASSIS_RANGER];
}

/* The shooter may be out of view, and then any chassis that has such a gun stands in for it. */
static sfx_id fired_sfx(const hearing *ear, const event *fired) {
    const scene_entity *shooter = scene_locate(ear->scene, fired->actor);
    for (int i = 0; i < CHASSIS_COUNT; i++) {
        int chassis = (i + (shooter ? shooter->state.chassis : 0)) % CHASSIS_COUNT;
        bool plain = (int32_t)chassis_defs[chassis]->plain.kind == fired->detail;
        if ((int32_t)chassis_defs[chassis]->charged.kind == fired->detail &&
            (fired->shot > 0 || !plain))
            return sfx_of_chassis[chassis].charged;
        if (plain)
            return sfx_of_chassis[chassis].plain;
    }
    return shot_sfx[fired->detail];
}

static void hear_kill(const hearing *ear, const event *kill) {
    hearing_play_by(ear, kill->detail == CAUSE_PIT ? SFX_FALL : sfx_of(ear, kill->subject)->wreck,
                    kill->subject, kill);
    if (hearing_is_own(ear, kill->subject))
        hearing_announce(ear, SFX_DEATH);
    else if (hearing_is_own(ear, kill->actor))
        hearing_announce(ear, SFX_KILL_GIVEN);
}

static sfx_id pickup_sfx(int32_t type) {
    if (type == PICKUP_HEALTH)
        return SFX_PICKUP_HEALTH;
    return type == PICKUP_BOOSTER ? SFX_PICKUP_BOOSTER : SFX_PICKUP_ORB;
}

static void hear_explosion(const hearing *ear, const event *blast) {
    if (blast->amount >= FIXED(3))
        hearing_announce(ear, SFX_EXPLOSION_HUGE); /* Everyone hears the end of a boss. */
    else
        hearing_play_by(ear, blast->amount >= FIXED(1) ? SFX_EXPLOSION : SFX_EXPLOSION_SMALL, 0,
                        blast);
    if (hearing_is_own(ear, blast->actor))
        hearing_announce(ear, SFX_SCORED);
}

static void hear_event(const hearing *ear, const event *event) {
    switch ((event_type)event->type) {
    case EVENT_HIT: hear_hit(ear, event); break;
    case EVENT_KILL: hear_kill(ear, event); break;
    case EVENT_ACTION: play_between(ear, action_sfx[event->detail], event); break;
    /* The HUD sounds the other refusals, because it also knows of orders that were never sent. */
    case EVENT_REFUSED:
        if (event->detail == REFUSAL_COUNTERED)
            play_between(ear, SFX_COUNTERED, event);
        break;
    case EVENT_DASH: hearing_play_by(ear, SFX_DASH, event->actor, event); break;
    case EVENT_SPAWN: hearing_play_by(ear, SFX_SPAWN, event->subject, event); break;
    case EVENT_OBJECTIVE: piece_audio_hear_change(ear, event); break;
    case EVENT_REVIVE: play_between(ear, SFX_REVIVE, event); break;
    case EVENT_MODULE:
        if (hearing_is_own(ear, event->subject))
            hearing_announce(ear, SFX_MODULE);
        break;
    case EVENT_JOIN: hearing_announce(ear, SFX_JOIN); break;
    case EVENT_LEAVE: hearing_announce(ear, SFX_LEAVE); break;
    case EVENT_BLOCK: hearing_play_by(ear, SFX_BLOCK, event->subject, event); break;
    case EVENT_RELEASE:
        if (event->detail != ORB_NONE)
            hearing_play_by(ear, release_sfx[event->detail], event->actor, event);
        break;
    case EVENT_ZAP: play_between(ear, SFX_ZAP, event); break;
    case EVENT_PICKUP:
        hearing_play_by(ear, pickup_sfx(event->detail), event->subject, event);
        break;
    case EVENT_EXPLOSION: hear_explosion(ear, event); break;
    case EVENT_WAVE:
        hearing_announce(ear, ear->scene->head.match.boss_phase > 0 ? SFX_BOSS : SFX_WAVE);
        break;
    case EVENT_FIRED:
        hearing_play_by(ear, fired_sfx(ear, event), event->detail == SHOT_FLAME ? 0 : event->actor,
                        event);
        break;
    case EVENT_WALL_HIT:
        hearing_play_by(ear,
                        event->detail == SHOT_CHARGED || event->detail == SHOT_SLUG ? SFX_WALL_BLAST
                                                                                    : SFX_WALL_HIT,
                        0, event);
        break;
    case EVENT_ASSIST:
        if (hearing_is_own(ear, event->actor))
            hearing_announce(ear, SFX_ASSIST);
        break;
    case EVENT_MEND: play_between(ear, SFX_MEND, event); break;
    case EVENT_SHOVE: play_between(ear, SFX_SHOVE, event); break;
    case EVENT_BLAST:
        hearing_play_by(ear, event->detail == CAUSE_BARREL ? SFX_BARREL_BLAST : SFX_SHELL_BURST, 0,
                        event);
        break;
    case EVENT_BREAK: hearing_play_by(ear, SFX_CRATE_BREAK, 0, event); break;
    case EVENT_TELEPORT: /* The traveller hears only the arrival. */
        if (event->detail || !hearing_is_own(ear, event->subject))
            hearing_play_by(ear, SFX_TELEPORT, event->subject, event);
        break;
    case EVENT_SPENT: hearing_play_by(ear, SFX_ORB_SPENT, event->subject, event); break;
    case EVENT_TYPE_COUNT: break;
    }
}

/* The hum of a charge climbs an octave. A mere tap stays silent. */
static void hold_charge(const hearing *ear, entity_id holder, float charge, voice_params params) {
    if (charge <= 0.1F)
        return;
    params.gain *= fminf(charge * 1.5F, 1);
    params.semitones = 12 * (charge - 1);
    mixer_hold_loop(ear->mixer, SFX_CHARGING, holder, params);
}

static void hear_character(const hearing *ear, const scene_entity *entity) {
    const entity_state *state = &entity->state;
    voice_params params = hearing_from_source(ear, state->id, entity->position);
    /* One's own charge is known to the tick, which makes its glide smooth. */
    float charge =
        entity->own ? scene_own_charge(ear->scene) : (float)state->power / SHOT_POWER_FULL;
    if (!(state->status & STATUS_DEAD))
        hold_charge(ear, state->id, fminf(charge, 1), params);
    if (state->status & STATUS_WINDING_UP)
        mixer_hold_loop(ear->mixer, SFX_WIND_UP, state->id, params);
    if (state->status & STATUS_RELEASING && state->orb.kind == ORB_MAGNETIC)
        mixer_hold_loop(ear->mixer, SFX_MAGNET, state->id, params);
    if (state->status & STATUS_AIMING) {
        params.gain *= entity->hostile ? 1 : FRIENDLY_WARNING_GAIN;
        mixer_hold_loop(ear->mixer, SFX_AIMING, state->id, params);
    }
}

static void hear_enemy(const hearing *ear, const scene_entity *enemy) {
    int32_t status = enemy->state.status;
    if (status & (STATUS_AIMING | STATUS_DASHING))
        mixer_hold_loop(ear->mixer, status & STATUS_DASHING ? SFX_STAMPEDE : SFX_AIMING,
                        enemy->state.id, hearing_from_afar(ear, enemy->position));
}

/* Shots have no ids to hold a loop by, so of each kind only the one that ends nearest is heard. A
 * shell's whistle falls as the shell does. */
static void hold_nearest_shot(const hearing *ear, shot_motion motion, sfx_id sfx) {
    voice_params loudest = {0};
    for (int i = 0; i < ear->scene->shots.count; i++) {
        const scene_shot *shot = &ear->scene->shots.items[i];
        if (flight_motion((int32_t)shot->kind) != motion)
            continue;
        voice_params params = hearing_from_afar(ear, shot->end);
        params.gain *= params.gain / OTHERS_GAIN * (shot->hostile ? 1 : FRIENDLY_WARNING_GAIN);
        params.semitones = motion == MOTION_LOBBED ? -7 * shot->flown * shot->flown : 0;
        if (params.gain > loudest.gain)
            loudest = params;
    }
    if (loudest.gain > 0)
        mixer_hold_loop(ear->mixer, sfx, NEAREST_SHOT, loudest);
}

static bool note_launch(scene_audio *audio, entity_id missile) {
    for (int i = 0; i < MISSILES_REMEMBERED; i++)
        if (audio->missiles[i] == missile)
            return false;
    audio->missiles[audio->next_missile] = missile;
    audio->next_missile = (audio->next_missile + 1) % MISSILES_REMEMBERED;
    return true;
}

static void hear_missile(scene_audio *audio, const hearing *ear, const scene_entity *missile) {
    voice_params params = hearing_from_afar(ear, missile->position);
    if (missile->hostile)
        mixer_hold_loop(ear->mixer, SFX_MISSILE_FLIGHT, missile->state.id, params);
    /* A missile that flies into view was launched out of earshot, so its launch is not played. */
    const scene_entity *owner = scene_find(ear->scene, missile->state.owner);
    if (owner && point_distance(owner->position, missile->position) < NEARBY &&
        note_launch(audio, missile->state.id))
        mixer_play(ear->mixer, SFX_MISSILE_LAUNCH, params);
}

static void hear_footsteps(scene_audio *audio, const hearing *ear, const scene_entity *walker) {
    if (walker->state.status & (STATUS_DASHING | STATUS_PULLED | STATUS_SHOVED))
        return;
    audio->stride += point_length(walker->velocity) * ear->scene->elapsed;
    if (audio->stride >= STRIDE) {
        audio->stride = 0;
        hearing_announce(ear, sfx_of_chassis[walker->state.chassis].step);
    }
}

static void hear_self(scene_audio *audio, const hearing *ear) {
    const own_state *was = &audio->own, *own = &ear->scene->head.own;
    const rules *rules = SCENE_OWN_RULES(ear->scene);
    if (module_offer_count(&own->offer) > 0 && module_offer_count(&was->offer) == 0)
        hearing_announce(ear, SFX_OFFER);
    if (!ear->scene->own || own->body.status & STATUS_DEAD)
        return;
    hear_footsteps(audio, ear, ear->scene->own);
    if (own->body.weapon.charge >= rules->charge_full &&
        was->body.weapon.charge < rules->charge_full)
        hearing_announce(ear, SFX_CHARGE_FULL);
    int32_t gained = own->body.status & ~was->body.status;
    if (gained & STATUS_HIDDEN)
        hearing_announce(ear, SFX_HIDE);
    if (gained & STATUS_RECOVERING)
        hearing_announce(ear, SFX_RECOVER);
    if (ear->scene->head.match.phase != PHASE_PLAYING)
        return;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (own->cooldowns[action] == 0 && was->cooldowns[action] > 0 &&
            own->spawn_count == was->spawn_count)
            hearing_announce(ear, SFX_READY);
    if (own->health * 100 <= chassis_health(own->body.chassis, rules) * LOW_HEALTH_PERCENT)
        mixer_hold_loop(ear->mixer, SFX_LOW_HEALTH, own->standing.id, UP_CLOSE);
}

static void hear_round(scene_audio *audio, const hearing *ear) {
    const match_state *was = &audio->round, *is = &ear->scene->head.match;
    int32_t counted_from = is->phase == PHASE_WARMUP ? COUNTDOWN_FROM : LAST_SECONDS;
    if (is->phase == PHASE_RESULTS) {
        if (was->phase != PHASE_RESULTS)
            hearing_announce(ear, verdict_sfx[verdict_of(&ear->scene->head)]);
    } else if (is->phase == PHASE_PLAYING && was->phase != PHASE_PLAYING) {
        hearing_announce(ear, SFX_ROUND_START);
    } else if (is->boss_phase > was->boss_phase && was->boss_phase > 0) {
        hearing_announce(ear, SFX_BOSS_PHASE);
    } else if (is->boss_phase == 0 && was->boss_phase > 0) {
        hearing_announce(ear, SFX_BOSS_DEFEATED);
    } else if (is->seconds_left < was->seconds_left && is->seconds_left > 0 &&
               is->seconds_left <= counted_from) {
        hearing_announce(ear, SFX_COUNTDOWN);
    }
}

static void hear_scene(scene_audio *audio, const hearing *ear) {
    const scene *scene = ear->scene;
    for (int i = 0; i < scene->event_count; i++)
        hear_event(ear, &scene->events[i]);
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (entity->state.kind == KIND_CHARACTER)
            hear_character(ear, entity);
        else if (entity->state.kind == KIND_ENEMY)
            hear_enemy(ear, entity);
        else if (entity->state.kind == KIND_MISSILE)
            hear_missile(audio, ear, entity);
    }
    hold_nearest_shot(ear, MOTION_LOBBED, SFX_SHELL_FLIGHT);
    hold_nearest_shot(ear, MOTION_LINGERS, SFX_BURNING);
    piece_audio_update(&audio->notices, ear);
    hear_self(audio, ear);
    hear_round(audio, ear);
    mixer_release_unheld(ear->mixer);
}

void scene_audio_update(scene_audio *audio, mixer *mixer, const scene *scene, point listener) {
    mixer->paused = scene && scene->elapsed == 0;
    if (!scene) {
        mixer_stop_effects(mixer);
        audio->in_match = false;
        return;
    }
    /* The state that is found on arrival is not a change, so it makes no sound. */
    if (!audio->in_match || audio->match != scene->match)
        *audio = (scene_audio){.in_match = true,
                               .match = scene->match,
                               .round = scene->head.match,
                               .own = scene->head.own};
    hear_scene(audio, &(hearing){mixer, scene, listener, scene_is_airless(scene, listener)});
    audio->round = scene->head.match;
    audio->own = scene->head.own;
}
