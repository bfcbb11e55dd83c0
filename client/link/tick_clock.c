#include "client/link/tick_clock.h"

#include <math.h>

#include "common/base/fixed.h"

enum {
    OUTLIERS = 2,       /* Ignoring this many in a window gives about the 95th percentile. */
    MISSES_TO_JUMP = 6, /* One stall is no reason to move the clock. */
    FAR_TOO_TIGHT = 4,
    FAR_TOO_SAFE = 12,
};
static const double slew_max = 0.05;

tick_clock tick_clock_start(clock_side side, double local, double reading) {
    return (tick_clock){.side = side,
                        .reading = reading,
                        .offset = reading - local,
                        .target_offset = reading - local};
}

static double percentile(const tick_clock *clock) {
    double worst[OUTLIERS + 1];
    for (int rank = 0; rank <= OUTLIERS; rank++)
        worst[rank] = -INFINITY;
    for (int i = 0; i < clock->count; i++) {
        double sample = clock->samples[i] * clock->side;
        for (int rank = 0; rank <= OUTLIERS && sample > worst[OUTLIERS]; rank++) {
            double displaced = sample < worst[rank] ? sample : worst[rank];
            worst[rank] = sample < worst[rank] ? worst[rank] : sample;
            sample = displaced;
        }
    }
    return worst[int_clamp(clock->count / 4, 0, OUTLIERS)] * clock->side;
}

void tick_clock_add_sample(tick_clock *clock, double needed) {
    double shortfall = (needed - clock->offset) * clock->side;
    int miss = (shortfall > FAR_TOO_TIGHT) - (shortfall < -FAR_TOO_SAFE);
    clock->misses = miss == int_sign(clock->misses) ? clock->misses + miss : miss;
    if (int_abs(clock->misses) == MISSES_TO_JUMP) {
        clock->offset = needed;
        clock->count = clock->next = clock->misses = 0;
    }
    /* Most samples are safer than the percentile, as are those that they push out. */
    double target = clock->target_offset * clock->side;
    bool matters = clock->count < CLOCK_WINDOW || needed * clock->side > target ||
                   clock->samples[clock->next] * clock->side >= target;
    clock->samples[clock->next] = needed;
    clock->next = (clock->next + 1) % CLOCK_WINDOW;
    clock->count = int_min(clock->count + 1, CLOCK_WINDOW);
    if (matters)
        clock->target_offset = percentile(clock);
}

void tick_clock_advance(tick_clock *clock, double local, double elapsed, double limit) {
    double most = elapsed * slew_max;
    clock->offset += fmin(fmax(clock->target_offset - clock->offset, -most), most);
    clock->reading = fmax(clock->reading, fmin(local + clock->offset, limit));
}
