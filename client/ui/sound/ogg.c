#include "client/ui/sound/ogg.h"

#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "common/os/file.h"

enum { FILE_MAX = 16 * MEGABYTE, LENGTH_MAX = 600 * SOUND_RATE };

struct ogg {
    bytes file;
    stb_vorbis *decoder;
    int length;
    bool mono;
};

static bool start_decoder(ogg *ogg, const char *path, problem *why) {
    ogg->decoder = stb_vorbis_open_memory(ogg->file.data, (int)ogg->file.size, NULL, NULL);
    if (!ogg->decoder)
        return FAIL(why, "%s: it is not Ogg Vorbis", path);
    stb_vorbis_info info = stb_vorbis_get_info(ogg->decoder);
    if (info.sample_rate != SOUND_RATE || info.channels > 2)
        return FAIL(why, "%s: it is not mono or stereo at %d Hz", path, SOUND_RATE);
    unsigned length = stb_vorbis_stream_length_in_samples(ogg->decoder);
    if (length == 0 || length > LENGTH_MAX)
        return FAIL(why, "%s: it is empty, or over ten minutes long", path);
    ogg->length = (int)length;
    ogg->mono = info.channels == 1;
    return true;
}

ogg *ogg_open(const char *path, problem *why) {
    ogg *ogg = NEW(struct ogg);
    if (file_read(path, FILE_MAX, &ogg->file, why) && start_decoder(ogg, path, why))
        return ogg;
    ogg_close(ogg);
    return NULL;
}

void ogg_close(ogg *ogg) {
    if (!ogg)
        return;
    stb_vorbis_close(ogg->decoder);
    free(ogg->file.data);
    free(ogg);
}

int ogg_length(const ogg *ogg) {
    return ogg->length;
}

void ogg_seek(ogg *ogg, int frame) {
    stb_vorbis_seek(ogg->decoder, (unsigned)frame);
}

void ogg_read(ogg *ogg, stereo *frames, int count) {
    int read =
        stb_vorbis_get_samples_float_interleaved(ogg->decoder, 2, (float *)frames, 2 * count);
    memset(frames + read, 0, (size_t)(count - read) * sizeof *frames);
    for (int i = 0; ogg->mono && i < read; i++)
        frames[i].right = frames[i].left;
}

bool ogg_load(const char *path, clip *loaded, problem *why) {
    ogg *ogg = ogg_open(path, why);
    if (!ogg)
        return false;
    stereo *frames = NEW_ARRAY(stereo, ogg->length);
    ogg_read(ogg, frames, ogg->length);
    *loaded = (clip){frames, ogg->length};
    ogg_close(ogg);
    return true;
}
