/* What the districts of a station are called, and what they are made of. */
#ifndef COMMON_MAP_STATION_STYLES_H
#define COMMON_MAP_STATION_STYLES_H

#include "common/map/scenery.h"

/* The kind of rooms that a district has. The values are bits, so that they can form sets. */
typedef enum station_trade {
    TRADE_YARD = 1,
    TRADE_WORKS = 2,
    TRADE_HOMES = 4,
    TRADE_PARK = 8,
    TRADE_ROCK = 16,
    TRADES_ALL = 31
} station_trade;

enum { STATION_STYLE_COUNT = 9, STYLE_NAMES = 7, STYLE_PROPS_MAX = 9 };

typedef struct station_style {
    const char *names[STYLE_NAMES];
    station_trade trade;
    scenery ground, road, indoors, accent; /* Floors. */
    scenery edging;                        /* Along the road. */
    scenery wall, fan, lamp, litter;
    scenery props[STYLE_PROPS_MAX]; /* One of them has a single cell. */
} station_style;

extern const station_style station_styles[STATION_STYLE_COUNT];

#endif
