#include "common/ai/survey.h"

#include "common/ai/features.h"

enum { FAR_OFF = -MAP_SIZE_MAX * FIXED_ONE, TIE_MASK = (1 << (31 - SIGHTING_PLACE_BITS)) - 1 };

static void add(sightings *things, vec2 position, entity_id owner, int32_t side, int32_t tie) {
    int place = things->count++, lane = place & (LANES - 1);
    if (lane == 0)
        LIST_PUSH(things->blocks, (sighting_block){.x = (int_lanes){0} + FAR_OFF});
    sighting_block *block = &things->blocks.items[things->blocks.count - 1];
    block->x[lane] = position.x;
    block->y[lane] = position.y;
    block->owner[lane] = owner;
    block->team[lane] = side;
    block->tag[lane] = (tie & TIE_MASK) << SIGHTING_PLACE_BITS | place;
}

/* Shots have no ids, but two in one place differ in their velocity. */
static void add_threat(survey *all, const shot_state *shot) {
    add(&all->threats, shot->position, shot->owner, shot->team,
        shot->velocity.x * 61 + shot->velocity.y);
    LIST_PUSH(all->threat_rows, features_of_threat(shot));
}

static void add_entity(survey *all, const entity_state *other, const rules *tuning) {
    vec2 at = other->pose.position;
    if (other->kind == KIND_PICKUP) {
        add(&all->pickups, at, other->id, TEAM_NONE, other->id);
        LIST_PUSH(all->pickup_rows, features_of_pickup(other));
    } else if (other->kind == KIND_MISSILE) {
        add_threat(all, &(shot_state){.owner = other->owner,
                                      .team = other->team,
                                      .position = at,
                                      .velocity = other->pose.velocity,
                                      .half_size = MISSILE_HALF_SIZE});
    } else if (other->health > 0) {
        add(&all->figures, at, other->id, other->team, other->id);
        LIST_PUSH(all->figure_rows, features_of_figure(other, tuning));
    }
}

static void empty(sightings *things) {
    things->count = things->blocks.count = 0;
}

void survey_take(survey *all, const view *view) {
    empty(&all->figures);
    empty(&all->threats);
    empty(&all->pickups);
    all->figure_rows.count = all->threat_rows.count = all->pickup_rows.count = 0;
    for (int i = 0; i < view->entities.count; i++)
        add_entity(all, &view->entities.items[i], view->rules);
    for (int i = 0; i < view->shots.count; i++)
        add_threat(all, &view->shots.items[i]);
}

void survey_free(survey *all) {
    free(all->figures.blocks.items);
    free(all->threats.blocks.items);
    free(all->pickups.blocks.items);
    free(all->figure_rows.items);
    free(all->threat_rows.items);
    free(all->pickup_rows.items);
}
