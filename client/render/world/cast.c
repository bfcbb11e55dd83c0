#include "client/render/world/cast.h"

#define NEVER (-1e9)
#define FORGOTTEN_AFTER 0.5
#define TRAIL_BREAK 6.0F /* A longer gap was no flight. */

void cast_notice(cast *actors, const scene *scene, const scene_entity *who) {
    actor *self = cast_actor(actors, who->state.id);
    bool known = self->id == who->state.id &&
                 fabs(scene->time - scene->elapsed - self->seen) < FORGOTTEN_AFTER;
    if (!known || self->lives != who->state.lives)
        *self = (actor){
            who->state.id,         who->state.lives,        .spawned = known ? scene->time : NEVER,
            .hurt = NEVER,         .blocked = NEVER,        .fired = NEVER,
            .died = NEVER,         .wound_up = scene->time, .facing = who->heading,
            .trail = who->position};
    self->seen = scene->time;
    if (!has_status(who, STATUS_DEAD))
        self->died = scene->time;
    if (!has_status(who, STATUS_WINDING_UP))
        self->wound_up = scene->time;

    point facing = point_polar(who->heading, 1);
    bool backwards = facing.x * who->velocity.x + facing.y * who->velocity.y < -0.5F;
    self->stride += point_length(who->velocity) * scene->elapsed * (backwards ? -1.0F : 1.0F);
}

bool cast_extend_trail(actor *self, point to, float spacing) {
    float gap = point_distance(self->trail, to);
    if (gap < spacing)
        return false;
    self->trail = gap > TRAIL_BREAK ? to : point_lerp(self->trail, to, spacing / gap);
    return true;
}
