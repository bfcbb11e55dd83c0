#include "common/game/livery.h"

#define PAINT_NAME(number, name, ...) #name,

const char *const paint_names[PAINT_COUNT] = {"none", PAINTS(PAINT_NAME)};
const char *const head_names[HEAD_COUNT] = {"none", HEADS(CONTENT_NAME)};

livery livery_numbered(uint64_t number) {
    /* Chassis are dealt in turn too, so the heads go round at another pace. */
    return (livery){1 + (int32_t)(number % FREE_PAINTS),
                    1 + (int32_t)((number + number / 3 + number / FREE_PAINTS) % FREE_HEADS)};
}
