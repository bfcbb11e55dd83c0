#include "client/ui/sound/piece_audio.h"

/* No entity holds these loops, and the nearest shot holds its own as -1. */
enum { SURROUNDINGS = -2, TENSE_SECONDS = 10 };
static const float SOURED_SEMITONES =
    -4; /* Bad news with no sound of its own is this much lower. */

sfx_id piece_audio_notice_sfx(piece_look look, bool is_bad_news) {
    switch (look) {
    case PIECE_LOOK_NEWS: return SFX_NOTICE_NEWS;
    case PIECE_LOOK_TAKEN: return is_bad_news ? SFX_NOTICE_STOLEN : SFX_NOTICE_TAKEN;
    case PIECE_LOOK_DROPPED: return SFX_NOTICE_DROPPED;
    case PIECE_LOOK_RETURNED: return SFX_NOTICE_RETURNED;
    case PIECE_LOOK_SCORED: return is_bad_news ? SFX_NOTICE_CONCEDED : SFX_NOTICE_SCORED;
    case PIECE_LOOK_CAPTURED: return is_bad_news ? SFX_NOTICE_CEDED : SFX_NOTICE_CAPTURED;
    case PIECE_LOOK_ALARM: return SFX_NOTICE_ALARM;
    case PIECE_LOOK_OVERTIME: return SFX_NOTICE_OVERTIME;
    case PIECE_LOOK_REVIVED: return SFX_NOTICE_REVIVED;
    case PIECE_LOOK_ELIMINATED: return SFX_NOTICE_ELIMINATED;
    default: return SFX_COUNT;
    }
}

/* No news is bad for a spectator. */
static void hear_notice(const hearing *ear, const scene_entity *notice) {
    int32_t team = notice->state.team;
    bool is_bad =
        ear->scene->own && team != TEAM_NONE && team != ear->scene->head.own.standing.team;
    sfx_id sfx = piece_audio_notice_sfx(piece_shown_look(notice), is_bad);
    bool is_soured = is_bad && sfx == piece_audio_notice_sfx(piece_shown_look(notice), false);
    mixer_play(ear->mixer, sfx,
               (voice_params){.gain = 1, .semitones = is_soured ? SOURED_SEMITONES : 0});
}

/* A large piece is heard from its nearest part. */
static voice_params from_piece(const hearing *ear, const scene_entity *piece) {
    point half = point_of(piece->state.piece.half_size),
          gap = point_sub(ear->listener, piece->position);
    point nearest = {fminf(fmaxf(gap.x, -half.x), half.x), fminf(fmaxf(gap.y, -half.y), half.y)};
    voice_params params = hearing_from_afar(ear, point_add(piece->position, nearest));
    params.gain /= OTHERS_GAIN;
    params.dullness = piece_contains(piece, ear->listener) ? 0 : params.dullness;
    return params;
}

/* A score is left to its notice. */
void piece_audio_hear_change(const hearing *ear, const event *event) {
    const scene_entity *piece = scene_find_piece(ear->scene, event->subject);
    if (event->detail == PIECE_TAKEN)
        hearing_play_by(ear, SFX_ITEM_TAKE, event->actor, event);
    else if (event->detail == PIECE_THROWN)
        hearing_play_by(ear, SFX_ITEM_THROW, event->actor, event);
    else if (event->detail == PIECE_DROPPED)
        hearing_play_by(ear, SFX_ITEM_DROP, event->actor, event);
    else if (event->detail == PIECE_LOST)
        hearing_play_by(ear, SFX_FALL, 0, event);
    else if (event->detail == PIECE_OPENED || (piece && piece->state.type == PIECE_DOOR))
        hearing_play_by(ear, SFX_DOOR, 0, event);
    else if (event->detail == PIECE_ACTIVATED && piece && piece->state.type == PIECE_HAZARD)
        mixer_play(ear->mixer,
                   piece_shown_look(piece) == PIECE_LOOK_VACUUM ? SFX_BLOWOUT : SFX_IGNITE,
                   from_piece(ear, piece));
}

typedef struct loop {
    sfx_id sfx;
    voice_params params;
} loop;

static void keep_louder(loop *loudest, voice_params params) {
    if (params.gain > loudest->params.gain)
        loudest->params = params;
}

/* Of each kind only the nearest is heard, and it fades faster with distance than a shot does. */
static void hear_hazards(const hearing *ear) {
    loop loops[] = {{.sfx = SFX_SIREN}, {.sfx = SFX_AIRLESS}, {.sfx = SFX_BURNING}};
    for (int i = 0; i < ear->scene->pieces.count; i++) {
        const scene_entity *piece = &ear->scene->pieces.items[i];
        piece_look look = piece_shown_look(piece);
        int left = piece_seconds_left(piece);
        if (piece->state.type != PIECE_HAZARD || (piece_has_flag(piece, PIECE_IDLE) && left == 0))
            continue;
        voice_params params = from_piece(ear, piece);
        params.gain *=
            params.gain * params.gain * (piece_contains(piece, ear->listener) ? 1 : 0.5F);
        params.semitones = left > 0 ? 0.6F * (float)int_max(TENSE_SECONDS - left, 0) : 0;
        if (left > 0 || look == PIECE_LOOK_VACUUM || look == PIECE_LOOK_FIRE || piece->hostile)
            keep_louder(&loops[left > 0 ? 0 : look == PIECE_LOOK_VACUUM ? 1 : 2], params);
    }
    for (int i = 0; i < COUNT_OF(loops); i++)
        if (loops[i].params.gain > 0.01F)
            mixer_hold_loop(ear->mixer, loops[i].sfx, SURROUNDINGS, loops[i].params);
}

/* A pulse climbs while the zone round the listener is taken, or someone beside it is revived. */
static void hear_progress(const hearing *ear) {
    const scene_entity *zone = scene_zone_at(ear->scene, ear->listener);
    float progress = zone ? piece_progress(zone) : 0;
    for (int i = 0; i < ear->scene->entities.count; i++) {
        const scene_entity *each = &ear->scene->entities.items[i];
        if (each->state.status & STATUS_DOWNED &&
            (each->own || point_distance(each->position, ear->listener) < NEARBY))
            progress = fmaxf(progress, (float)each->state.power / SHOT_POWER_FULL);
    }
    if (progress > 0)
        mixer_hold_loop(ear->mixer, SFX_PROGRESS, SURROUNDINGS,
                        (voice_params){.gain = 1, .semitones = 12 * progress - 5});
}

void piece_audio_update(notice_watch *heard, const hearing *ear) {
    for (const scene_entity *notice; (notice = notice_watch_next(heard, ear->scene));)
        hear_notice(ear, notice);
    if (ear->scene->head.match.phase == PHASE_RESULTS)
        return;
    hear_hazards(ear);
    hear_progress(ear);
}
