#include "client/ui/input/targeting.h"

static const float reach = 1.0F;           /* The pointer may miss by this many cells. */
static const float reaction_time = 0.2F;   /* A hand lags these seconds behind what it follows. */
static const float least_alignment = 0.5F; /* This is the cosine of 60 degrees. */

static bool can_be_picked(const scene_entity *entity) {
    return entity->state.kind == KIND_CHARACTER && !entity->own &&
           !(entity->state.status & STATUS_DEAD);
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
    return targeting_along(scene, (point){0}, hostile_only);
}

const scene_entity *targeting_along(const scene *scene, point aim, bool hostile_only) {
    const scene_entity *best = NULL;
    float least = INFINITY;
    for (int i = 0; scene->own && i < scene->entities.count; i++) {
        const scene_entity *entity = &scene->entities.items[i];
        if (!can_be_picked(entity) || (hostile_only && !entity->hostile))
            continue;
        point gap = point_sub(entity->position, scene->own->position);
        float distance = point_length(gap);
        bool any_way = distance < reach || point_length(aim) == 0;
        float alignment = any_way ? 1 : (gap.x * aim.x + gap.y * aim.y) / distance;
        float cost = distance * (1 + 8 * (1 - alignment));
        if (alignment >= least_alignment && cost < least) {
            best = entity;
            least = cost;
        }
    }
    return best;
}
