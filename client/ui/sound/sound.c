#include "client/ui/sound/sound.h"

#include <SDL.h>

#include "client/ui/sound/music.h"
#include "client/ui/sound/scene_audio.h"
#include "common/os/file.h"
#include "common/program/log.h"

/* A page mixes between its frames, so its buffer must outlast a slow one. */
enum { BUFFER_FRAMES = 512, PAGE_BUFFER_FRAMES = 2048 };

/* Full volume leaves headroom for a few effects at once before the limiter acts. */
static const float EFFECTS_FULL = 0.9F, MUSIC_FULL = 0.7F;

struct sound {
    bool has_device;
    sound_fetch *fetch;
    int effects_loaded;
    bool tracks_loaded[TRACK_COUNT];
    Mix_Chunk *recordings[SFX_COUNT];
    music_player music;
    scene_audio audio;
    /* Guards `mixer`. The audio thread takes it under SDL_mixer's own lock, so no Mix_ function
     * may be called with it held. */
    SDL_mutex *lock;
    mixer mixer;
};

static void render(void *context, Uint8 *stream, int size) {
    sound *sound = context;
    SDL_LockMutex(sound->lock);
    mixer_render(&sound->mixer, (stereo *)stream, size / (int)sizeof(stereo));
    SDL_UnlockMutex(sound->lock);
}

static file_path recording_path(const char *folder, const char *name) {
    return file_shipped(file_path_of("assets/%s/%s.ogg", folder, name).text);
}

static void warn_unreadable(const file_path *file) {
    log_warning("%s: %s; playing without it (reinstall to restore it)", file->text, Mix_GetError());
}

static bool has_arrived(const sound *sound, const file_path *file) {
    return !sound->fetch || sound->fetch(file->text);
}

/* Returns false if there is none to load yet. */
static bool load_next_effect(sound *sound) {
    int next = sound->effects_loaded;
    if (next == SFX_COUNT)
        return false;
    file_path file = recording_path("sounds", sfx_defs[next].file);
    if (!has_arrived(sound, &file))
        return false;
    sound->effects_loaded++;
    Mix_Chunk *loaded = sound->recordings[next] = Mix_LoadWAV(file.text);
    if (!loaded) {
        warn_unreadable(&file);
        return true;
    }
    SDL_LockMutex(sound->lock);
    sound->mixer.clips[next] = (clip){(stereo *)loaded->abuf, (int)(loaded->alen / sizeof(stereo))};
    SDL_UnlockMutex(sound->lock);
    return true;
}

static void load_track(sound *sound, music_track track) {
    if (track == TRACK_NONE || sound->tracks_loaded[track])
        return;
    file_path file = recording_path("music", track_names[track]);
    if (!has_arrived(sound, &file))
        return;
    sound->tracks_loaded[track] = true;
    sound->music.tracks[track] = Mix_LoadMUS(file.text);
    if (!sound->music.tracks[track])
        warn_unreadable(&file);
}

sound *sound_create(sound_fetch *fetch) {
    sound *sound = NEW(struct sound);
    sound->fetch = fetch;
    sound->lock = SDL_CreateMutex();
    /* No change of format is allowed, so SDL converts to whatever the device wants. */
    sound->has_device =
        Mix_OpenAudioDevice(SOUND_RATE, AUDIO_F32SYS, 2, fetch ? PAGE_BUFFER_FRAMES : BUFFER_FRAMES,
                            NULL, 0) == 0;
    if (!sound->has_device) {
        log_info("playing without sound: %s", Mix_GetError());
        return sound;
    }
    while (!fetch && load_next_effect(sound))
        continue;
    sound_set_volume(sound, 1, 1);
    Mix_SetPostMix(render, sound);
    return sound;
}

void sound_destroy(sound *sound) {
    if (sound->has_device) {
        Mix_HaltMusic(); /* Freeing a track would wait for its fade. */
        Mix_SetPostMix(NULL, NULL);
        for (int i = 0; i < TRACK_COUNT; i++)
            Mix_FreeMusic(sound->music.tracks[i]);
        for (int i = 0; i < SFX_COUNT; i++)
            Mix_FreeChunk(sound->recordings[i]);
        Mix_CloseAudio();
        Mix_Quit();
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(sound->lock);
    free(sound);
}

void sound_set_volume(sound *sound, float effects, float music) {
    SDL_LockMutex(sound->lock);
    /* The volumes are squared, so that equal steps of a slider sound about equal. */
    sound->mixer.effects_gain = EFFECTS_FULL * effects * effects;
    sound->mixer.music_gain = MUSIC_FULL * music * music;
    SDL_UnlockMutex(sound->lock);
}

void sound_update(sound *sound, const scene *scene, point listener) {
    if (!sound->has_device)
        return;
    /* Effects that have been fetched are decoded one to a frame, and the music waits for them. */
    load_next_effect(sound);
    if (sound->effects_loaded == SFX_COUNT && sound->mixer.music_gain > 0)
        load_track(sound, music_for(scene));
    music_player_update(&sound->music, music_for(scene));
    SDL_LockMutex(sound->lock);
    scene_audio_update(&sound->audio, &sound->mixer, scene, listener);
    SDL_UnlockMutex(sound->lock);
}

void sound_play_ui(sound *sound, ui_sound which) {
    static const sfx_id ui_sfx[] = {[UI_SOUND_MOVE] = SFX_MENU_MOVE,
                                    [UI_SOUND_ACCEPT] = SFX_MENU_ACCEPT,
                                    [UI_SOUND_BACK] = SFX_MENU_BACK,
                                    [UI_SOUND_UNLOCK] = SFX_NOTICE_CAPTURED,
                                    [UI_SOUND_DENIED] = SFX_MENU_DENIED,
                                    [UI_SOUND_CHAT] = SFX_CHAT};
    SDL_LockMutex(sound->lock);
    mixer_play(&sound->mixer, ui_sfx[which], (voice_params){.gain = 1});
    SDL_UnlockMutex(sound->lock);
}
