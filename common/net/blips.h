/* Blips are the rough position and state of every character and enemy, which only spectators get.
 * Each snapshot holds one page of them, in rotation, so its size does not grow with the match. */
#ifndef COMMON_NET_BLIPS_H
#define COMMON_NET_BLIPS_H

#include "common/net/state_fields.h"

enum { PAGE_BLIPS_MAX = 48, BLIP_STEP = FIXED_ONE / 4, BLIP_HEALTH_FULL = 15 };

typedef struct blip {
    entity_id id;
    int32_t is_enemy, type, team, orb;
    module_set modules;
    int32_t x, y;         /* In BLIP_STEPs. */
    int32_t health;       /* Up to BLIP_HEALTH_FULL, and 0 only for the dead. */
    entity_intent intent; /* In a large match, only its `half_size` is filled in. */
} blip;

typedef struct blip_page {
    int32_t pages; /* How many pages it takes to send every blip once. */
    int32_t count;
    blip items[PAGE_BLIPS_MAX];
} blip_page;

/* A page that is coded once and then copied into any number of snapshots. */
typedef struct coded_page {
    uint8_t bytes[PAGE_BLIPS_MAX * sizeof(blip) / 2];
    int bit_count;
} coded_page;

extern const schema blip_schema;

void blips_code(const blip_page *page, coded_page *coded);
void blips_read(bit_reader *in, blip_page *page);

#endif
