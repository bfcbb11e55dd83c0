#include "client/ui/sound/music_director.h"

#include <string.h>

#include "client/ui/sound/tension.h"

/* In about these many seconds the heat falls to a third, and the usual heat follows it. */
static const float COOLING = 5, SETTLING = 45;
/* A level is reached at this heat. It is kept down to a share of that. */
static const float FIGHTING_HEAT = 6, CLIMAX_HEAT = 45, KEPT_FIGHTING = 0.5F, KEPT_CLIMAX = 0.7F;
/* A climax must also stand out from the usual heat, or a crowded match would never leave it. */
static const float CLIMAX_OVER_USUAL = 1.8F;
/* Towards a climax, fighting counts this much more while the stakes are raised. */
static const float RAISED_WEIGHT = 1.5F;

/* A round leaves two tracks for the next, unless it outlasts so many turns that it would tire of
 * its own. One that ends within seconds, as while a replay is wound past it, does not count. */
enum { ROUND_TRACKS = FIGHT_TRACKS - 2, LONG_ROUND_TURNS = 6, SHORTEST_ROUND = 3 };

static void playlist_end_round(playlist *list) {
    if (list->played >= SHORTEST_ROUND)
        *list = (playlist){.first = (list->first + list->taken) % FIGHT_TRACKS,
                           .taken_before = int_min(list->taken, ROUND_TRACKS)};
}

/* Unless it `may_move_on`, the track stays however long it has played. */
static music_track playlist_play(playlist *list, float seconds, bool may_move_on) {
    int turn = (int)(list->played / MUSIC_TURN);
    if (may_move_on || (int)((list->played + seconds) / MUSIC_TURN) == turn)
        list->played += seconds;
    int allowed = int_min(ROUND_TRACKS, FIGHT_TRACKS - list->taken_before);
    int offset = turn < LONG_ROUND_TURNS ? turn % allowed : allowed + turn - LONG_ROUND_TURNS;
    list->taken = int_max(list->taken, offset + 1);
    return (music_track)((list->first + offset) % FIGHT_TRACKS);
}

static void follow_heat(music_director *director, const scene *scene, point listener) {
    director->heat =
        director->heat * expf(-scene->elapsed / COOLING) + tension_fighting(scene, listener);
    director->usual_heat =
        lerp(director->heat, director->usual_heat, expf(-scene->elapsed / SETTLING));
}

static music_level level_called_for(const music_director *director, stakes stakes) {
    float climax = fmaxf(CLIMAX_HEAT, CLIMAX_OVER_USUAL * director->usual_heat) *
                   (director->level == MUSIC_CLIMAX ? KEPT_CLIMAX : 1) /
                   (stakes == STAKES_RAISED ? RAISED_WEIGHT : 1);
    if (stakes == STAKES_DECISIVE || director->heat >= climax)
        return MUSIC_CLIMAX;
    float fighting = FIGHTING_HEAT * (director->level > MUSIC_CALM ? KEPT_FIGHTING : 1);
    return stakes == STAKES_RAISED || director->heat >= fighting ? MUSIC_FIGHTING : MUSIC_CALM;
}

/* The level rises at once, and falls a step at a time. */
static void approach(music_director *director, music_level called_for, float seconds) {
    director->overdue = called_for < director->level ? director->overdue + seconds : 0;
    if (called_for > director->level) {
        director->level = called_for;
    } else if (director->overdue >= MUSIC_HOLD) {
        director->level--;
        director->overdue = 0;
    }
}

/* Returns TRACK_NONE where the fights' tracks play, as they do for any name that is not known. */
static music_track own_track_of(const scene *scene) {
    if (scene->head.match.boss_phase > 0)
        return TRACK_BOSS;
    for (int track = FIGHT_TRACKS; track < TRACK_COUNT; track++)
        if (strcmp(scene->mode->music, track_defs[track].name) == 0)
            return (music_track)track;
    return TRACK_NONE;
}

music_cue music_director_update(music_director *director, const scene *scene, point listener,
                                float seconds) {
    if (!scene) {
        playlist_end_round(&director->playlist);
        director->title_wait = fmaxf(director->title_wait - seconds, 0);
        return (music_cue){.track = director->title_wait > 0 ? TRACK_NONE : TRACK_TITLE};
    }
    bool is_over = scene->head.match.phase == PHASE_RESULTS;
    bool is_new = is_over || scene->match != director->match;
    if (is_new)
        playlist_end_round(&director->playlist);
    if (is_new || scene->cut)
        *director = (music_director){director->playlist, .match = scene->match};
    director->title_wait = MUSIC_TITLE_WAIT;
    if (is_over)
        return (music_cue){.track = TRACK_NONE}; /* The fanfare plays alone. */

    float heard = scene->elapsed > 0 ? seconds : 0; /* A pause leaves everything as it is. */
    stakes stakes = tension_stakes(scene, listener);
    follow_heat(director, scene, listener);
    int most = scene->head.match.phase == PHASE_WARMUP ? MUSIC_FIGHTING : MUSIC_CLIMAX;
    approach(director, (music_level)int_min((int)level_called_for(director, stakes), most), heard);
    music_track own = own_track_of(scene);
    if (own != TRACK_NONE)
        return (music_cue){.track = own};
    return (music_cue){playlist_play(&director->playlist, heard, stakes != STAKES_DECISIVE),
                       director->level};
}
