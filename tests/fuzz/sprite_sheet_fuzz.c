/* A sheet's data is refused with a reason, or every state has a frame at every time. */
#include <math.h>

#include "common/picture/sprite_sheet.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const double times[] = {-1, 0, 0.26, 1e9, 1e300, INFINITY, NAN};
    bytes contents = scratch_contents(data, size);
    sprite_sheet_data sheet;
    problem why = {""};
    bool parsed = sprite_sheet_parse(&contents, &sheet, &why);
    assert(parsed ? sheet.width > 0 && sheet.height > 0 : why.text[0] != '\0');
    for (int i = 0; i < sheet.states.count; i++) {
        const sprite_sheet_state *playing = &sheet.states.items[i];
        assert(sprite_sheet_find(&sheet, playing->name) == playing);
        for (int t = 0; t < COUNT_OF(times); t++) {
            assert((unsigned)sprite_sheet_frame(&sheet, playing, times[t]) < SHEET_FRAMES_MAX);
            assert(abs(sprite_sheet_mount(&sheet, playing, times[t]).x) < SHEET_FRAMES_MAX);
        }
    }
    if (parsed)
        sprite_sheet_free(&sheet);
    free(contents.data);
    return 0;
}
