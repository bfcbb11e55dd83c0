#include "client/ui/sound/scene.h"

/* In cells. Hearing reaches a little past the corners of the usual view. */
static const float NEARBY = 3, EARSHOT = 30, PAN_WIDTH = 12, STRIDE = 1.5F;
static const float OTHERS_GAIN = 0.7F, PAN_MOST = 0.85F, DULLNESS_MOST = 0.85F;
static const voicing UP_CLOSE = {.gain = 1};

enum { COUNTDOWN_FROM = 3, LAST_SECONDS = 10, LOW_HEALTH_PERCENT = 30 };

static const cue shot_cues[SHOT_KIND_COUNT] = {
    [SHOT_BLASTER] = CUE_BLASTER, [SHOT_CHARGED] = CUE_CHARGED, [SHOT_RAPID] = CUE_RAPID,
    [SHOT_ROUND] = CUE_ROUND,     [SHOT_NEEDLE] = CUE_NEEDLE,   [SHOT_STAR] = CUE_STAR};
static const cue action_cues[ACTION_COUNT] = {[ACTION_FOLLOW] = CUE_FOLLOW,
                                              [ACTION_STUN] = CUE_STUN,
                                              [ACTION_SLOW] = CUE_SLOW,
                                              [ACTION_KILL] = CUE_EXECUTE,
                                              [ACTION_DRAIN] = CUE_DRAIN};
static const cue release_cues[ORB_KIND_COUNT] = {[ORB_LIGHTNING] = CUE_RELEASE_LIGHTNING,
                                                 [ORB_RAPID] = CUE_RELEASE_RAPID,
                                                 [ORB_MAGNETIC] = CUE_RELEASE_MAGNETIC,
                                                 [ORB_CRYSTAL] = CUE_RELEASE_CRYSTAL};

/* All that one frame's listening works with. */
typedef struct moment {
    hearing *ears;
    voices *mix;
    const scene *scene;
    point listener;
} moment;

static bool is_own(const moment *at, entity_id id) {
    return id != 0 && id == at->scene->head.own.standing.id;
}

static voicing from_afar(const moment *at, point source) {
    point offset = point_sub(source, at->listener);
    float farness = fminf(fmaxf(point_length(offset) - NEARBY, 0) / (EARSHOT - NEARBY), 1);
    return (voicing){.gain = OTHERS_GAIN * (1 - farness) * (1 - farness),
                     .pan = PAN_MOST * tanhf(offset.x / PAN_WIDTH),
                     .dullness = DULLNESS_MOST * sqrtf(farness)};
}

/* The player's own sounds stay in the middle, wherever the camera leads. */
static voicing from_source(const moment *at, entity_id maker, point source) {
    return is_own(at, maker) ? UP_CLOSE : from_afar(at, source);
}

static void play_by(const moment *at, cue which, entity_id maker, const event *event) {
    voices_play(at->mix, which, from_source(at, maker, point_of(event->position)));
}

/* For what is done by one to another, and is news to both. */
static void play_between(const moment *at, cue which, const event *event) {
    play_by(at, which, is_own(at, event->actor) ? event->actor : event->subject, event);
}

static void announce(const moment *at, cue which) {
    voices_play(at->mix, which, UP_CLOSE);
}

static void hear_hit(const moment *at, const event *hit) {
    if (is_own(at, hit->subject)) {
        /* From the side that the blow came from. */
        voices_play(at->mix, CUE_HIT_TAKEN,
                    (voicing){.gain = 1, .pan = -0.6F * cosf(radians_of(hit->detail))});
        return;
    }
    play_by(at, CUE_HIT, 0, hit);
    if (is_own(at, hit->actor))
        announce(at, CUE_HIT_GIVEN);
}

static void hear_kill(const moment *at, const event *kill) {
    play_by(at, CUE_WRECK, kill->subject, kill);
    if (is_own(at, kill->subject))
        announce(at, CUE_DEATH);
    else if (is_own(at, kill->actor))
        announce(at, CUE_KILL_GIVEN);
}

static cue pickup_cue(int32_t type) {
    if (type == PICKUP_HEALTH)
        return CUE_PICKUP_HEALTH;
    return type == PICKUP_BOOSTER ? CUE_PICKUP_BOOSTER : CUE_PICKUP_ORB;
}

static void hear_explosion(const moment *at, const event *blast) {
    if (blast->amount >= FIXED(3))
        announce(at, CUE_EXPLOSION_HUGE); /* The end of a boss is everyone's news. */
    else
        play_by(at, blast->amount >= FIXED(1) ? CUE_EXPLOSION : CUE_EXPLOSION_SMALL, 0, blast);
    if (is_own(at, blast->actor))
        announce(at, CUE_SCORED);
}

static void hear_event(const moment *at, const event *news) {
    switch ((event_type)news->type) {
    case EVENT_HIT: hear_hit(at, news); break;
    case EVENT_KILL: hear_kill(at, news); break;
    case EVENT_ACTION: play_between(at, action_cues[news->detail], news); break;
    case EVENT_REFUSED: /* The HUD buzzes for the others, as it knows of more than the server does.
                         */
        if (news->detail == REFUSAL_COUNTERED)
            play_between(at, CUE_COUNTERED, news);
        break;
    case EVENT_DASH: play_by(at, CUE_DASH, news->actor, news); break;
    case EVENT_SPAWN: play_by(at, CUE_SPAWN, news->subject, news); break;
    case EVENT_JOIN: announce(at, CUE_JOIN); break;
    case EVENT_LEAVE: announce(at, CUE_LEAVE); break;
    case EVENT_BLOCK: play_by(at, CUE_BLOCK, news->subject, news); break;
    case EVENT_RELEASE:
        if (news->detail != ORB_NONE)
            play_by(at, release_cues[news->detail], news->actor, news);
        break;
    case EVENT_ZAP: play_between(at, CUE_ZAP, news); break;
    case EVENT_PICKUP: play_by(at, pickup_cue(news->detail), news->subject, news); break;
    case EVENT_EXPLOSION: hear_explosion(at, news); break;
    case EVENT_WAVE: announce(at, news->amount % WAVES_PER_BOSS ? CUE_WAVE : CUE_BOSS); break;
    case EVENT_FIRED: play_by(at, shot_cues[news->detail], news->actor, news); break;
    case EVENT_WALL_HIT:
        play_by(at, news->detail == SHOT_CHARGED ? CUE_WALL_BLAST : CUE_WALL_HIT, 0, news);
        break;
    case EVENT_TYPE_COUNT: break;
    }
}

/* The hum of a charge climbs an octave. A mere tap stays silent. */
static void hold_charge(const moment *at, entity_id holder, float charge, voicing heard) {
    if (charge <= 0.1F)
        return;
    heard.gain *= fminf(charge * 1.5F, 1);
    heard.semitones = 12 * (charge - 1);
    voices_hold(at->mix, CUE_CHARGING, holder, heard);
}

static void hear_character(const moment *at, const scene_entity *who) {
    const entity_state *state = &who->state;
    voicing heard = from_source(at, state->id, who->position);
    /* One's own charge is known to the tick, which makes its glide smooth. */
    float charge =
        who->own ? (float)at->scene->head.own.body.gun.charge / (float)at->scene->rules->charge_full
                 : (float)state->power / SHOT_POWER_FULL;
    hold_charge(at, state->id, fminf(charge, 1), heard);
    if (state->status & STATUS_WINDING_UP)
        voices_hold(at->mix, CUE_WIND_UP, state->id, heard);
    if (state->status & STATUS_RELEASING && state->orb.kind == ORB_MAGNETIC)
        voices_hold(at->mix, CUE_MAGNET, state->id, heard);
}

static bool note_launch(hearing *ears, entity_id missile) {
    for (int i = 0; i < MISSILES_REMEMBERED; i++)
        if (ears->missiles[i] == missile)
            return false;
    ears->missiles[ears->next_missile] = missile;
    ears->next_missile = (ears->next_missile + 1) % MISSILES_REMEMBERED;
    return true;
}

static void hear_missile(const moment *at, const scene_entity *missile) {
    voicing heard = from_afar(at, missile->position);
    if (missile->hostile)
        voices_hold(at->mix, CUE_MISSILE_FLIGHT, missile->state.id, heard);
    /* One that flies into view was launched out of earshot. */
    const scene_entity *owner = scene_find(at->scene, missile->state.owner);
    if (owner && point_distance(owner->position, missile->position) < NEARBY &&
        note_launch(at->ears, missile->state.id))
        voices_play(at->mix, CUE_MISSILE_LAUNCH, heard);
}

static void hear_footsteps(const moment *at, const scene_entity *walker) {
    if (walker->state.status & (STATUS_DASHING | STATUS_PULLED))
        return;
    at->ears->stride += point_length(walker->velocity) * at->scene->elapsed;
    if (at->ears->stride >= STRIDE) {
        at->ears->stride = 0;
        announce(at, CUE_STEP);
    }
}

static void hear_self(const moment *at) {
    const own_state *was = &at->ears->own, *own = &at->scene->head.own;
    const rules *rules = at->scene->rules;
    if (!at->scene->own || own->body.status & STATUS_DEAD)
        return;
    hear_footsteps(at, at->scene->own);
    if (own->body.gun.charge >= rules->charge_full && was->body.gun.charge < rules->charge_full)
        announce(at, CUE_CHARGE_FULL);
    if (at->scene->head.match.phase != PHASE_PLAYING)
        return;
    for (int action = 0; action < ACTION_COUNT; action++)
        if (own->cooldowns[action] == 0 && was->cooldowns[action] > 0 && own->lives == was->lives)
            announce(at, CUE_READY);
    if (own->health * 100 <= rules->health * LOW_HEALTH_PERCENT)
        voices_hold(at->mix, CUE_LOW_HEALTH, own->standing.id, UP_CLOSE);
}

static cue verdict_cue(const scene *scene) {
    const standing *own = &scene->head.own.standing;
    const outcome *result = &scene->head.match.outcome;
    if (outcome_is_win_for(result, own))
        return CUE_VICTORY;
    return result->kind == OUTCOME_LOST || (own->id && result->team) ? CUE_DEFEAT : CUE_ROUND_OVER;
}

static void hear_round(const moment *at) {
    const match_state *was = &at->ears->round, *is = &at->scene->head.match;
    int32_t counted_from = is->phase == PHASE_WARMUP ? COUNTDOWN_FROM : LAST_SECONDS;
    if (is->phase == PHASE_RESULTS) {
        if (was->phase != PHASE_RESULTS)
            announce(at, verdict_cue(at->scene));
    } else if (is->phase == PHASE_PLAYING && was->phase != PHASE_PLAYING) {
        announce(at, CUE_ROUND_START);
    } else if (is->boss_phase > was->boss_phase && was->boss_phase > 0) {
        announce(at, CUE_BOSS_PHASE);
    } else if (is->boss_phase == 0 && was->boss_phase > 0) {
        announce(at, CUE_BOSS_DEFEATED);
    } else if (is->seconds_left < was->seconds_left && is->seconds_left > 0 &&
               is->seconds_left <= counted_from) {
        announce(at, CUE_COUNTDOWN);
    }
}

static void hear_scene(const moment *at) {
    const scene *scene = at->scene;
    for (int i = 0; i < scene->event_count; i++)
        hear_event(at, &scene->events[i]);
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *each = &scene->entities.items[i];
        if (each->state.kind == KIND_CHARACTER)
            hear_character(at, each);
        else if (each->state.kind == KIND_MISSILE)
            hear_missile(at, each);
    }
    hear_self(at);
    if (mode_has_score(scene->mode))
        hear_round(at);
    voices_release_unheld(at->mix);
}

void hearing_update(hearing *ears, voices *mix, const scene *scene, point listener) {
    mix->paused = scene && scene->elapsed == 0;
    if (!scene) {
        voices_hush(mix);
        ears->in_match = false;
        return;
    }
    /* What was so on arrival is not a change. */
    if (!ears->in_match || ears->match != scene->match)
        *ears = (hearing){.in_match = true,
                          .match = scene->match,
                          .round = scene->head.match,
                          .own = scene->head.own};
    hear_scene(&(moment){ears, mix, scene, listener});
    ears->round = scene->head.match;
    ears->own = scene->head.own;
}
