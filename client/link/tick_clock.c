#include "client/link/tick_clock.h"

#include <math.h>

#include "common/base/fixed.h"

enum {
    OUTLIERS = 2,       /* Of a full window, which leaves about the 95th percentile. */
    MISSES_TO_JUMP = 6, /* One stall is no reason to move the clock. */
    FAR_TOO_TIGHT = 4,
    FAR_TOO_SAFE = 12,
};
static const double slew_max = 0.05;

tick_clock tick_clock_start(clock_side side, double local, double reading) {
    return (tick_clock){
        .side = side, .reading = reading, .offset = reading - local, .wanted = reading - local};
}

static double percentile(const tick_clock *timer) {
    double worst[OUTLIERS + 1];
    for (int rank = 0; rank <= OUTLIERS; rank++)
        worst[rank] = -INFINITY;
    for (int i = 0; i < timer->count; i++) {
        double sample = timer->samples[i] * timer->side;
        for (int rank = 0; rank <= OUTLIERS && sample > worst[OUTLIERS]; rank++) {
            double displaced = sample < worst[rank] ? sample : worst[rank];
            worst[rank] = sample < worst[rank] ? worst[rank] : sample;
            sample = displaced;
        }
    }
    return worst[int_min(timer->count / 4, OUTLIERS)] * timer->side;
}

void tick_clock_observe(tick_clock *timer, double needed) {
    double shortfall = (needed - timer->offset) * timer->side;
    int miss = (shortfall > FAR_TOO_TIGHT) - (shortfall < -FAR_TOO_SAFE);
    timer->misses = miss == int_sign(timer->misses) ? timer->misses + miss : miss;
    if (int_abs(timer->misses) == MISSES_TO_JUMP) {
        timer->offset = needed;
        timer->count = timer->next = timer->misses = 0;
    }
    timer->samples[timer->next] = needed;
    timer->next = (timer->next + 1) % CLOCK_WINDOW;
    timer->count = int_min(timer->count + 1, CLOCK_WINDOW);
    timer->wanted = percentile(timer);
}

void tick_clock_advance(tick_clock *timer, double local, double elapsed, double limit) {
    double most = elapsed * slew_max;
    timer->offset += fmin(fmax(timer->wanted - timer->offset, -most), most);
    timer->reading = fmax(timer->reading, fmin(local + timer->offset, limit));
}
