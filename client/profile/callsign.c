#include "client/profile/callsign.h"

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/base/text_format.h"

void callsign_make(uint64_t seed, char name[NAME_SIZE]) {
    static const char *const firsts[] = {"Brisk", "Lucky", "Rusty", "Swift", "Bold",  "Quiet",
                                         "Solar", "Lunar", "Tin",   "Neon",  "Jolly", "Keen",
                                         "Brass", "Polar", "Wily",  "Stray"};
    static const char *const seconds[] = {"Otter", "Comet", "Heron", "Badger", "Moth",  "Lynx",
                                          "Wren",  "Gecko", "Orca",  "Pulsar", "Finch", "Yak",
                                          "Nova",  "Newt",  "Raven", "Beetle"};
    uint64_t bits = rng_mix(seed);
    text_format(name, NAME_SIZE, "%s %s", firsts[bits % COUNT_OF(firsts)],
                seconds[(bits >> 32) % COUNT_OF(seconds)]);
}
