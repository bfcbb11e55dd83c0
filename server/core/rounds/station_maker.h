/* Generates the maps that suit a crowd, on a thread of its own, since a large one takes many ticks.
 */
#ifndef SERVER_CORE_ROUNDS_STATION_MAKER_H
#define SERVER_CORE_ROUNDS_STATION_MAKER_H

#include "common/map/station.h"
#include "common/os/worker.h"
#include "server/core/rounds/hosted_map.h"

/* All zero is a new one. While the worker is busy, only it touches `made`. */
typedef struct station_maker {
    worker *worker;
    station_def ordered;
    hosted_map *made;
} station_maker;

void station_maker_free(station_maker *maker);
/* Returns whether it has a station of about this size, whatever its seed. If not, it begins one as
 * soon as it is free. With `waits`, it is always true. */
bool station_maker_prepare(station_maker *maker, const station_def *wanted, bool waits);
/* Hands over the station that is ready. The caller holds it. */
hosted_map *station_maker_take(station_maker *maker);

#endif
