#include "client/ui/sound/sound.h"

#include <SDL.h>

#include "client/ui/sound/music_director.h"
#include "client/ui/sound/music_player.h"
#include "client/ui/sound/scene_audio.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/program/log.h"

/* A page mixes between its frames, so its buffer must outlast a slow one. */
enum { BUFFER_FRAMES = 512, PAGE_BUFFER_FRAMES = 2048 };

/* Full volume leaves headroom for a few effects at once before the limiter acts. */
static const float EFFECTS_FULL = 0.9F, MUSIC_FULL = 0.7F;

struct sound {
    SDL_AudioDeviceID device; /* It is 0 if there is none. */
    sound_fetch *fetch;
    int effects_loaded;
    bool tracks_tried[TRACK_COUNT];
    music_director director;
    scene_audio audio;
    SDL_mutex *lock; /* It guards the rest, which the audio thread uses. */
    mixer mixer;
    music_player music;
    float played; /* The device has taken this many seconds since the last update. */
};

static void render(void *context, Uint8 *stream, int size) {
    sound *sound = context;
    int count = size / (int)sizeof(stereo);
    SDL_LockMutex(sound->lock);
    music_player_render(&sound->music, (stereo *)stream, count);
    mixer_render(&sound->mixer, (stereo *)stream, count);
    sound->played += (float)count / SOUND_RATE;
    SDL_UnlockMutex(sound->lock);
}

static file_path recording_path(const char *folder, const char *name) {
    return file_shipped(file_path_of("assets/%s/%s.ogg", folder, name).text);
}

static void warn_unreadable(const problem *why) {
    log_warning("%s; playing without it (reinstall to restore it)", why->text);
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
    clip loaded = {0};
    problem why;
    if (!ogg_load(file.text, &loaded, &why))
        warn_unreadable(&why);
    SDL_LockMutex(sound->lock);
    sound->mixer.clips[next] = loaded;
    SDL_UnlockMutex(sound->lock);
    return true;
}

static void load_track(sound *sound, music_track track) {
    if (track == TRACK_NONE || sound->tracks_tried[track])
        return;
    file_path file = recording_path("music", track_defs[track].name);
    if (!has_arrived(sound, &file))
        return;
    sound->tracks_tried[track] = true;
    track_file opened;
    problem why;
    if (!track_file_open(&opened, track, file.text, &why))
        warn_unreadable(&why);
    SDL_LockMutex(sound->lock);
    sound->music.files[track] = opened;
    SDL_UnlockMutex(sound->lock);
}

static bool is_unreadable(const sound *sound, music_track track) {
    return track != TRACK_NONE && sound->tracks_tried[track] &&
           !sound->music.files[track].readers[0];
}

/* No change of format is allowed, so SDL converts to whatever the device wants. */
static SDL_AudioDeviceID open_device(sound *sound) {
    SDL_AudioSpec spec = {.freq = SOUND_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 2,
                          .samples = sound->fetch ? PAGE_BUFFER_FRAMES : BUFFER_FRAMES,
                          .callback = render,
                          .userdata = sound};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    return SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
}

sound *sound_create(sound_fetch *fetch) {
    sound *sound = NEW(struct sound);
    sound->fetch = fetch;
    sound->lock = SDL_CreateMutex();
    /* An evening may start with any of the tracks. */
    sound->director.playlist.first = (int)(process_fresh_seed() % FIGHT_TRACKS);
    sound->device = open_device(sound);
    if (!sound->device) {
        log_info("playing without sound: %s", SDL_GetError());
        return sound;
    }
    while (!fetch && load_next_effect(sound))
        continue;
    sound_set_volume(sound, 1, 1);
    SDL_PauseAudioDevice(sound->device, false);
    return sound;
}

void sound_destroy(sound *sound) {
    if (sound->device)
        SDL_CloseAudioDevice(sound->device);
    for (int i = 0; i < TRACK_COUNT; i++)
        track_file_close(&sound->music.files[i]);
    for (int i = 0; i < SFX_COUNT; i++)
        free((void *)sound->mixer.clips[i].frames);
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
    if (!sound->device)
        return;
    SDL_LockMutex(sound->lock);
    scene_audio_update(&sound->audio, &sound->mixer, scene, listener);
    music_cue cue = music_director_update(&sound->director, scene, listener, sound->played);
    sound->played = 0;
    bool silent = sound->mixer.music_gain == 0 || is_unreadable(sound, cue.track);
    sound->music.wanted = silent ? (music_cue){.track = TRACK_NONE} : cue;
    SDL_UnlockMutex(sound->lock);
    /* Effects that have been fetched are decoded one to a frame, and the music waits for them. */
    if (!load_next_effect(sound) && sound->effects_loaded == SFX_COUNT)
        load_track(sound, sound->music.wanted.track);
}

void sound_play_ui(sound *sound, ui_sound which) {
    static const sfx_id ui_sfx[] = {[UI_SOUND_MOVE] = SFX_MENU_MOVE,
                                    [UI_SOUND_ACCEPT] = SFX_MENU_ACCEPT,
                                    [UI_SOUND_BACK] = SFX_MENU_BACK,
                                    [UI_SOUND_DENIED] = SFX_MENU_DENIED,
                                    [UI_SOUND_UNLOCK] = SFX_NOTICE_CAPTURED,
                                    [UI_SOUND_PING] = SFX_PING,
                                    [UI_SOUND_PING_ENEMY] = SFX_PING_ENEMY,
                                    [UI_SOUND_PING_HELP] = SFX_PING_HELP,
                                    [UI_SOUND_EMOTE] = SFX_EMOTE,
                                    [UI_SOUND_CHAT] = SFX_CHAT};
    SDL_LockMutex(sound->lock);
    mixer_play(&sound->mixer, ui_sfx[which], (voice_params){.gain = 1});
    SDL_UnlockMutex(sound->lock);
}
