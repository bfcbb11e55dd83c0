#include "client/render/world/entity_anim.h"

#define NEVER (-1e9)
#define FORGOTTEN_AFTER 0.5
#define TRAIL_BREAK 6.0F /* A longer gap is a jump, which leaves no trail. */

static float progress_of(const scene_entity *entity) {
    if (entity->state.kind == KIND_PIECE)
        return piece_progress(entity);
    return has_status(entity, STATUS_DOWNED) ? (float)entity->state.power / SHOT_POWER_FULL : 0;
}

static void update_piece(entity_anim *self, const scene *scene, const scene_entity *piece) {
    int left = piece_seconds_left(piece);
    self->longest_wait = left > 0 ? int_max(self->longest_wait, left) : 0;
    if (piece_has_flag(piece, PIECE_IDLE))
        self->idled = scene->time;
}

void entity_anims_update(entity_anims *anims, const scene *scene, const scene_entity *entity) {
    entity_anim *self = entity_anims_get(anims, entity->state.id);
    bool known = self->id == entity->state.id &&
                 fabs(scene->time - scene->elapsed - self->seen) < FORGOTTEN_AFTER;
    if (!known || self->spawn_count != entity->state.spawn_count)
        *self = (entity_anim){entity->state.id,
                              entity->state.spawn_count,
                              .spawned = known ? scene->time : NEVER,
                              .hurt = NEVER,
                              .blocked = NEVER,
                              .fired = NEVER,
                              .died = NEVER,
                              .tethered = NEVER,
                              .idled = NEVER,
                              .progress = progress_of(entity),
                              .wound_up = scene->time,
                              .facing = entity->heading,
                              .trail = entity->position};
    self->seen = scene->time;
    float progress = progress_of(entity);
    self->progress =
        progress > 0 ? lerp(self->progress, progress, fminf(7 * scene->elapsed, 1)) : 0;
    if (entity->state.kind == KIND_PIECE) {
        update_piece(self, scene, entity);
        return;
    }
    if (!has_status(entity, STATUS_DEAD))
        self->died = scene->time;
    if (!has_status(entity, STATUS_WINDING_UP))
        self->wound_up = scene->time;

    point facing = point_polar(entity->heading, 1);
    bool backwards = facing.x * entity->velocity.x + facing.y * entity->velocity.y < -0.5F;
    self->stride += point_length(entity->velocity) * scene->elapsed * (backwards ? -1.0F : 1.0F);
}

bool entity_anim_extend_trail(entity_anim *self, point to, float spacing) {
    float gap = point_distance(self->trail, to);
    if (gap < spacing)
        return false;
    self->trail = gap > TRAIL_BREAK ? to : point_lerp(self->trail, to, spacing / gap);
    return true;
}
