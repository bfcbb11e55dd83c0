/* Whatever a profile's file holds, what is read is in range and is written back whole. */
#include "client/profile/challenges.h"
#include "client/profile/profile_json.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes contents = scratch_contents(data, size);
    stored_profile read, again;
    profile_from_json((const char *)contents.data, &read, &(problem){""});
    const profile *profile = &read.profile;
    assert((unsigned)profile->livery.paint < PAINT_COUNT);
    assert((unsigned)profile->livery.head < HEAD_COUNT);
    assert(profile->mode_count <= PROFILE_MODES_MAX);
    for (int i = 0; i < profile->mode_count; i++)
        assert(fuzz_is_clean(profile->modes[i].name) && fuzz_is_clean(profile->modes[i].title));

    cJSON *json = profile_to_json(&read);
    char *text = cJSON_Print(json);
    assert(profile_from_json(text, &again, &(problem){""}) == PROFILE_WHOLE);
    assert(memcmp(again.profile.chassis, profile->chassis, sizeof profile->chassis) == 0);
    assert(challenges_met(&again.profile) == challenges_met(profile));
    cJSON_free(text);
    cJSON_Delete(json);
    free(contents.data);
    return 0;
}
