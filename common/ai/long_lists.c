#include "common/ai/long_lists.h"

#include <string.h>

#include "common/ai/features.h"
#include "common/ai/shortlist.h"
#include "common/game/sweep.h"

_Static_assert((int)ENEMY_TYPE_COUNT <= (int)ORBYARD_ENEMY_FLAGS &&
                   (int)SHOT_KIND_COUNT <= (int)ORBYARD_SHOT_FLAGS,
               "the layout cannot grow");

typedef bool entity_filter(const view *view, const entity_state *other);

static bool is_fighter(const entity_state *other) {
    return (other->kind == KIND_CHARACTER || other->kind == KIND_ENEMY) && other->health > 0;
}

static bool is_opponent(const view *view, const entity_state *other) {
    return is_fighter(other) && view_is_opponent(view, other->id, other->team);
}

static bool is_ally(const view *view, const entity_state *other) {
    return is_fighter(other) && !view_is_opponent(view, other->id, other->team);
}

static bool is_hostile_missile(const view *view, const entity_state *other) {
    return other->kind == KIND_MISSILE && view_is_opponent(view, other->owner, other->team);
}

static bool is_pickup(const view *view, const entity_state *other) {
    (void)view;
    return other->kind == KIND_PICKUP;
}

static void find_nearest(shortlist *nearest, const view *view, int length, entity_filter *wanted) {
    viewpoint viewpoint = view_viewpoint(view);
    shortlist_begin(nearest, length);
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (!wanted(view, other) || !view_knows(view, &viewpoint, other))
            continue;
        vec2 gap = vec2_sub(other->pose.position, view->own.pose.position);
        shortlist_consider(nearest, (candidate){other, .gap = gap, .tie = other->id});
    }
}

static void list_fighters(const view *view, int length, orbyard_fighter_features *rows,
                          entity_filter *wanted) {
    shortlist nearest;
    find_nearest(&nearest, view, length, wanted);
    memset(rows, 0, (size_t)length * sizeof *rows);
    for (int i = 0; i < nearest.count; i++) {
        const entity_state *other = nearest.items[i].state;
        orbyard_fighter_features *row = &rows[i];
        row->figure = features_of_figure(other, view->rules);
        features_place_figure(&row->figure, nearest.items[i].gap);
        row->figure.in_sight =
            sweep_in_sight(&view->terrain->map, view->own.pose.position, other->pose.position);
        row->status = features_of_status(other);
        row->boss = entity_state_is_boss(other);
        if (other->kind == KIND_ENEMY)
            row->kind[other->type] = 1;
    }
}

void long_list_opponents(const view *view, int length, orbyard_fighter_features *rows) {
    list_fighters(view, length, rows, is_opponent);
}

void long_list_allies(const view *view, int length, orbyard_fighter_features *rows) {
    list_fighters(view, length, rows, is_ally);
}

bool long_list_has_opponent(const view *view) {
    shortlist nearest;
    find_nearest(&nearest, view, 1, is_opponent);
    return nearest.count > 0;
}

/* A shell harms nobody on its way, and so is a threat that lies still where it will land. */
static shot_state as_threat(shot_state shot) {
    if (features_is_area_shot(&shot)) {
        shot.position = shot.end;
        shot.velocity = (vec2){0};
    }
    return shot;
}

static void consider_shots(shortlist *nearest, const view *view) {
    viewpoint viewpoint = view_viewpoint(view);
    for (const shot_state *shot = view->shots.items; shot < view->shots.items + view->shots.count;
         shot++) {
        if (!view_is_opponent(view, shot->owner, shot->team) ||
            !viewpoint_sees(&viewpoint, shot->position))
            continue;
        /* Shots have no ids, but two in one place differ in their velocity or their age. */
        int32_t tie = (shot->velocity.x * 61 + shot->velocity.y) * 7 + shot->age;
        vec2 gap = vec2_sub(as_threat(*shot).position, view->own.pose.position);
        shortlist_consider(nearest, (candidate){.shot = shot, .gap = gap, .tie = tie});
    }
}

static void describe_shot(orbyard_shot_features *row, shot_state shot, vec2 observer) {
    row->threat = features_of_threat(&shot);
    row->end_x = features_distance(shot.end.x - observer.x);
    row->end_y = features_distance(shot.end.y - observer.y);
    row->seconds = features_share(shot.ticks_left, TICK_HZ);
    row->kind[shot.kind] = 1;
}

static void describe_missile(orbyard_shot_features *row, const entity_state *missile) {
    row->threat = features_of_threat(
        &(shot_state){.velocity = missile->pose.velocity, .half_size = MISSILE_HALF_SIZE});
    row->missile = 1;
}

void long_list_threats(const view *view, int length, orbyard_shot_features *rows) {
    shortlist nearest;
    find_nearest(&nearest, view, length, is_hostile_missile);
    if (view->shots.count > 0)
        consider_shots(&nearest, view);
    memset(rows, 0, (size_t)length * sizeof *rows);
    for (int i = 0; i < nearest.count; i++) {
        const candidate *found = &nearest.items[i];
        if (found->shot)
            describe_shot(&rows[i], as_threat(*found->shot), view->own.pose.position);
        else
            describe_missile(&rows[i], found->state);
        rows[i].threat.x = features_distance(found->gap.x);
        rows[i].threat.y = features_distance(found->gap.y);
    }
}

void long_list_pickups(const view *view, int length, orbyard_pickup_features *rows) {
    shortlist nearest;
    find_nearest(&nearest, view, length, is_pickup);
    memset(rows, 0, (size_t)length * sizeof *rows);
    for (int i = 0; i < nearest.count; i++) {
        rows[i] = features_of_pickup(nearest.items[i].state);
        rows[i].x = features_distance(nearest.items[i].gap.x);
        rows[i].y = features_distance(nearest.items[i].gap.y);
    }
}
