#include "client/ui/sound/music.h"

#include "common/base/text.h"

enum { FADE_OUT_MS = 700, FADE_IN_MS = 400, FOR_EVER = -1 };

const char *const track_names[TRACK_COUNT] = {"title", "fight", "waves", "boss", "sandbox"};

music_track music_for(const scene *scene) {
    if (!scene)
        return TRACK_TITLE;
    if (scene->head.match.phase == PHASE_RESULTS)
        return TRACK_NONE; /* The fanfare plays alone. */
    if (scene->head.match.boss_phase > 0)
        return TRACK_BOSS;
    int track = TRACK_FIGHT;
    TEXT_TO_ROW(scene->mode->music, track_names, TRACK_COUNT, &track, &(problem){""});
    return (music_track)track;
}

void music_player_update(music_player *player, music_track wanted) {
    /* Starting a track while another fades out would sleep until the fade is over. */
    if (Mix_PlayingMusic()) {
        if (wanted != player->playing && Mix_FadingMusic() != MIX_FADING_OUT)
            Mix_FadeOutMusic(FADE_OUT_MS);
    } else if (wanted != TRACK_NONE && player->tracks[wanted]) {
        player->playing = wanted;
        Mix_FadeInMusic(player->tracks[wanted], FOR_EVER, FADE_IN_MS);
    }
}
