#include "client/ui/sound/sound.h"

#include <SDL.h>

#include "client/ui/sound/music.h"
#include "client/ui/sound/scene.h"
#include "common/os/file.h"
#include "common/program/log.h"

enum { BUFFER_FRAMES = 512 };

/* Full volume leaves headroom for a few effects at once before the limiter acts. */
static const float EFFECTS_FULL = 0.9F, MUSIC_FULL = 0.7F;

struct sound {
    bool has_device;
    Mix_Chunk *recordings[CUE_COUNT];
    jukebox music;
    hearing ears;
    /* Guards `mix`. The audio thread takes it under SDL_mixer's own lock, so no Mix_ function may
     * be called with it held. */
    SDL_mutex *lock;
    voices mix;
};

static void render(void *context, Uint8 *stream, int size) {
    sound *mixer = context;
    SDL_LockMutex(mixer->lock);
    voices_render(&mixer->mix, (stereo *)stream, size / (int)sizeof(stereo));
    SDL_UnlockMutex(mixer->lock);
}

static file_path recording_path(const char *folder, const char *name) {
    return file_shipped(file_path_of("assets/%s/%s.ogg", folder, name).text);
}

static void warn_unreadable(const file_path *file) {
    log_warning("%s: %s; playing without it (reinstall to restore it)", file->text, Mix_GetError());
}

static void load_recordings(sound *mixer) {
    for (int i = 0; i < CUE_COUNT; i++) {
        file_path file = recording_path("sounds", cue_defs[i].file);
        Mix_Chunk *loaded = mixer->recordings[i] = Mix_LoadWAV(file.text);
        if (loaded)
            mixer->mix.clips[i] =
                (clip){(stereo *)loaded->abuf, (int)(loaded->alen / sizeof(stereo))};
        else
            warn_unreadable(&file);
    }
    for (int i = 0; i < TRACK_COUNT; i++) {
        file_path file = recording_path("music", track_names[i]);
        mixer->music.tracks[i] = Mix_LoadMUS(file.text);
        if (!mixer->music.tracks[i])
            warn_unreadable(&file);
    }
}

sound *sound_create(void) {
    sound *mixer = NEW(sound);
    mixer->lock = SDL_CreateMutex();
    /* No change of format is allowed, so SDL converts to whatever the device wants. */
    mixer->has_device =
        Mix_OpenAudioDevice(SOUND_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (!mixer->has_device) {
        log_info("playing without sound: %s", Mix_GetError());
        return mixer;
    }
    load_recordings(mixer);
    sound_set_volume(mixer, 1, 1);
    Mix_SetPostMix(render, mixer);
    return mixer;
}

void sound_destroy(sound *mixer) {
    if (mixer->has_device) {
        Mix_HaltMusic(); /* Freeing a track would wait for its fade. */
        Mix_SetPostMix(NULL, NULL);
        for (int i = 0; i < TRACK_COUNT; i++)
            Mix_FreeMusic(mixer->music.tracks[i]);
        for (int i = 0; i < CUE_COUNT; i++)
            Mix_FreeChunk(mixer->recordings[i]);
        Mix_CloseAudio();
        Mix_Quit();
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(mixer->lock);
    free(mixer);
}

void sound_set_volume(sound *mixer, float effects, float music) {
    SDL_LockMutex(mixer->lock);
    /* Squared, so that equal steps of a slider sound about equal. */
    mixer->mix.effects_gain = EFFECTS_FULL * effects * effects;
    mixer->mix.music_gain = MUSIC_FULL * music * music;
    SDL_UnlockMutex(mixer->lock);
}

void sound_update(sound *mixer, const scene *scene, point listener) {
    if (!mixer->has_device)
        return;
    jukebox_update(&mixer->music, music_for(scene));
    SDL_LockMutex(mixer->lock);
    hearing_update(&mixer->ears, &mixer->mix, scene, listener);
    SDL_UnlockMutex(mixer->lock);
}

void sound_play_ui(sound *mixer, ui_sound which) {
    static const cue cues[] = {[UI_SOUND_MOVE] = CUE_MENU_MOVE,
                               [UI_SOUND_ACCEPT] = CUE_MENU_ACCEPT,
                               [UI_SOUND_BACK] = CUE_MENU_BACK,
                               [UI_SOUND_DENIED] = CUE_MENU_DENIED,
                               [UI_SOUND_CHAT] = CUE_CHAT};
    SDL_LockMutex(mixer->lock);
    voices_play(&mixer->mix, cues[which], (voicing){.gain = 1});
    SDL_UnlockMutex(mixer->lock);
}
