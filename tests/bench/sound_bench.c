/* What the music costs: opening a fight track, and playing it while its level keeps changing. */
#include <stdio.h>
#include <time.h>

#include "client/ui/sound/music_player.h"
#include "common/os/file.h"
#include "common/program/log.h"

enum { BUFFER_FRAMES = 480, SECONDS = 120 };

static double processor_ms(void) {
    return 1000 * (double)clock() / CLOCKS_PER_SEC;
}

int main(void) {
    music_player player = {0};
    double started = processor_ms();
    for (music_track track = 0; track_is_for_fights(track); track++) {
        file_path file =
            file_shipped(file_path_of("assets/music/%s.ogg", track_defs[track].name).text);
        problem why;
        if (!track_file_open(&player.files[track], track, file.text, &why)) {
            log_error("%s", why.text);
            return 1;
        }
    }
    double opened = processor_ms();
    stereo frames[BUFFER_FRAMES];
    for (int frame = 0; frame < SECONDS * SOUND_RATE; frame += BUFFER_FRAMES) {
        int second = frame / SOUND_RATE;
        player.wanted = (music_cue){(music_track)(second * FIGHT_TRACKS / SECONDS),
                                    (music_level)(second / 2 % MUSIC_LEVELS)};
        music_player_render(&player, frames, BUFFER_FRAMES);
    }
    printf("opening a fight track\t%.1f ms\t\t\n", (opened - started) / FIGHT_TRACKS);
    printf("a second of music\t%.1f ms\t\t\n", (processor_ms() - opened) / SECONDS);
    for (int i = 0; i < FIGHT_TRACKS; i++)
        track_file_close(&player.files[i]);
    return 0;
}
