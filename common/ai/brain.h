/* The built-in players. A brain thinks once a snapshot, in the server or in orbyard-bot alike. */
#ifndef COMMON_AI_BRAIN_H
#define COMMON_AI_BRAIN_H

#include "common/ai/brain_state.h"

typedef struct brain_type {
    const char *name;
    input (*think)(brain *self, const view *view);
} brain_type;

extern const brain_type brain_types[BRAIN_KIND_COUNT];
extern const skill skills[SKILL_COUNT];

brain brain_create(brain_kind kind, skill_level level, uint64_t seed);
input brain_think(brain *self, const view *view);

/* The chassis of the bot with this number. Bots take turns at the teams, so each four start one
 * chassis on from the last four. */
static inline int32_t brain_chassis(int number) {
    return (number + number / CHASSIS_COUNT) % CHASSIS_COUNT;
}

/* A name for the bot with this number. */
void brain_name(int number, char name[NAME_SIZE]);

#endif
