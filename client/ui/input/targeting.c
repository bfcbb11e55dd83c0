#include "client/ui/input/targeting.h"

#include "common/game/sweep.h"

static const float cast_reach = 5; /* A cast finds a target this many cells from the pointer. */
static const float reach = 1.0F;   /* The pointer may miss by this many cells. */
static const float helping_reach = 11;
static const float reaction_time = 0.2F;   /* A hand lags these seconds behind what it follows. */
static const float least_alignment = 0.5F; /* This is the cosine of 60 degrees. */

static bool can_be_picked(const scene_entity *entity) {
    return entity->state.kind == KIND_CHARACTER && !entity->own &&
           (!(entity->state.status & STATUS_DEAD) ||
            (entity->state.status & STATUS_DOWNED && !entity->hostile));
}

const scene_entity *targeting_at(const scene *scene, point at) {
    const scene_entity *best = NULL;
    float nearest = reach;
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        point before = point_sub(entity->position, point_scale(entity->velocity, reaction_time));
        float gap =
            fminf(point_distance(at, entity->position), point_distance(at, before) + reach / 4);
        if (can_be_picked(entity) && gap < nearest) {
            best = entity;
            nearest = gap;
        }
    }
    return best;
}

const scene_entity *targeting_nearest(const scene *scene, bool hostile_only) {
    const scene_entity *best = NULL;
    float nearest = INFINITY;
    for (int i = 0; scene->own && i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        float gap = point_distance(entity->position, scene->own->position);
        if (can_be_picked(entity) && (entity->hostile || !hostile_only) && gap < nearest) {
            best = entity;
            nearest = gap;
        }
    }
    return best;
}

const scene_entity *targeting_ally_in_need(const scene *scene) {
    const scene_entity *best = NULL;
    float least = INFINITY;
    for (int i = 0; scene->own && i < scene->entities.count; i++) {
        const scene_entity *ally = &scene->entities.items[i];
        float gap = point_distance(ally->position, scene->own->position);
        float cost = gap + (ally->state.status & STATUS_DOWNED ? 0 : helping_reach);
        if (can_be_picked(ally) && !ally->hostile &&
            ally->state.status & (STATUS_DOWNED | STATUS_CARRYING) && gap < helping_reach &&
            cost < least) {
            best = ally;
            least = cost;
        }
    }
    return best;
}

/* The boss is too large to lay hands on. */
static bool suits(const scene_entity *entity, action_id action) {
    if (action == ACTION_FOLLOW)
        return can_be_picked(entity);
    return entity->state.kind == KIND_ENEMY ? !entity_state_is_boss(&entity->state)
                                            : can_be_picked(entity) && entity->hostile;
}

const scene_entity *targeting_around(const scene *scene, point at, action_id action) {
    const scene_entity *best = NULL;
    float nearest = cast_reach;
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (suits(entity, action) && point_distance(at, entity->position) < nearest) {
            best = entity;
            nearest = point_distance(at, entity->position);
        }
    }
    return best;
}

bool targeting_lands_at_once(const scene *scene, const scene_entity *target, action_id action) {
    action_timing timing = action_timing_of(action, SCENE_OWN_RULES(scene));
    const tilemap *map = &scene->terrain->map;
    vec2 from = point_to_vec2(scene->own->position), to = point_to_vec2(target->position);
    return timing.windup == 0 && timing.reach > 0 && vec2_within(from, to, timing.reach) &&
           sweep_in_sight(map, from, to);
}

const scene_entity *targeting_along(const scene *scene, point aim, action_id action) {
    const scene_entity *best = NULL;
    float least = INFINITY;
    for (int i = 0; scene->own && i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (!suits(entity, action))
            continue;
        point gap = point_sub(entity->position, scene->own->position);
        float distance = point_length(gap);
        float alignment = distance < reach ? 1 : (gap.x * aim.x + gap.y * aim.y) / distance;
        float cost = distance * (1 + 8 * (1 - alignment));
        if (alignment >= least_alignment && cost < least) {
            best = entity;
            least = cost;
        }
    }
    return best;
}
