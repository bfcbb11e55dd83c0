#include "client/ui/spectate/director.h"

#include "client/scene/scene_pieces.h"
#include "common/game/sweep.h"

/* One review scores this many characters, so a large match takes several. */
enum { CANDIDATES_MAX = 48 };
/* `review_every`, `foresight` and `death_linger` are in seconds. */
static const float review_every = 0.25F;
static const float foresight = 1.2F, death_linger = 1.2F;
static const float steam_patience = 3; /* It waits these seconds for a lead who has hidden. */
static const float fight_range = 12, far_away = 40; /* Both are in cells. */
/* A fight with less interest than `dull` is soon left. Another must be `much_better` times as
 * good to be cut to. */
static const float dull = 0.1F, much_better = 1.6F;
static const float extra = 0.01F; /* A robot that is no player counts for this much of one. */

static bool is_alive(const scene_entity *entity) {
    return (entity->state.kind == KIND_CHARACTER || entity->state.kind == KIND_ENEMY) &&
           !(entity->state.status & STATUS_DEAD);
}

static float health_share(const scene *scene, const scene_entity *entity) {
    return fminf(scene_health_share(scene, &entity->state), 1);
}

/* Returns how near two will come within the time foreseen, if both keep going. */
static float closest_approach(const scene_entity *a, const scene_entity *b) {
    point gap = point_sub(b->position, a->position), drift = point_sub(b->velocity, a->velocity);
    float when = -(gap.x * drift.x + gap.y * drift.y) / (drift.x * drift.x + drift.y * drift.y + 1);
    return point_length(point_add(gap, point_scale(drift, fminf(fmaxf(when, 0), foresight))));
}

/* Returns how surely and how soon these two will come to blows, from 0 to about 2. */
static float tension(const scene *scene, const scene_entity *a, const scene_entity *b) {
    if (a == b || !is_alive(b) ||
        !are_opponents(a->state.id, a->state.team, b->state.id, b->state.team))
        return 0;
    float nearness = 1 - closest_approach(a, b) / fight_range;
    if (nearness <= 0)
        return 0;
    bool in_sight = sweep_in_sight(&scene->terrain->map, point_to_vec2(a->position),
                                   point_to_vec2(b->position));
    bool is_boss = entity_state_is_boss(&b->state);
    float wounds = 1 - health_share(scene, b);
    return nearness * (in_sight ? 1 : 0.3F) * (is_boss ? 2 : 1 + wounds / 2);
}

static bool is_helping_up(const scene *scene, const scene_entity *helper) {
    for (int i = 0; i < scene->entities.count; i++) {
        const scene_entity *other = &scene->entities.items[i];
        if (other->state.status & STATUS_DOWNED && other->state.team == helper->state.team &&
            point_distance(other->position, helper->position) < 4)
            return true;
    }
    return false;
}

/* Returns how much hangs on a character, beyond its own life. */
static float stake(const scene *scene, const scene_entity *entity) {
    if (scene_item_of(scene, entity->state.id))
        return 4;
    const scene_entity *zone = scene_zone_at(scene, entity->position),
                       *hazard = scene_hazard_at(scene, entity->position, entity->state.team);
    float sum = is_helping_up(scene, entity) ? 1.5F : 0;
    if (zone)
        sum += piece_has_flag(zone, PIECE_CONTESTED) ? 1.5F : piece_progress(zone);
    if (hazard && hazard->state.team == TEAM_NONE) /* It is greatest as the time runs out. */
        sum += piece_seconds_left(hazard) ? 1.8F / (1 + (float)piece_seconds_left(hazard) / 6) : 1;
    return sum;
}

/* Scores a character's coming fights, and what is at stake in them. One who is nearly dead scores
 * less, as it would leave the camera on a wreck. */
static float interest(const scene *scene, const scene_entity *entity) {
    float sum = 0;
    for (int i = 0; i < scene_total(scene); i++)
        sum += tension(scene, entity, scene_nth(scene, i));
    return (sum + (1 + sum) * stake(scene, entity)) * lerp(0.6F, 1, health_share(scene, entity));
}

typedef struct candidate {
    const scene_entity *entity;
    float worth;
} candidate;

/* The best is the one with the most interest for the least travel. Returns whether it counted. */
static bool consider(const director *self, const scene *scene, const scene_entity *entity,
                     candidate *best) {
    if (!entity || entity->state.kind != KIND_CHARACTER || !is_alive(entity))
        return false;
    float travel = self->lead ? point_distance(entity->position, self->aim) : 0;
    float worth = (interest(scene, entity) + dull / 2) / (1 + fminf(travel / far_away, 1));
    worth *= entity->state.status & STATUS_NPC ? extra : 1;
    if (worth > best->worth)
        *best = (candidate){entity, worth};
    return true;
}

/* Carriers do not wait their turn. */
static candidate find_best(director *self, const scene *scene) {
    candidate best = {0};
    for (int i = 0, tried = 0; i < scene->pieces.count && tried < TEAMS_MAX; i++)
        if (piece_carrier(&scene->pieces.items[i]))
            tried += consider(self, scene, scene_locate(scene, scene->pieces.items[i].state.owner),
                              &best);
    for (int i = 0, tried = 0; i < scene_total(scene) && tried < CANDIDATES_MAX; i++) {
        self->next_candidate = (self->next_candidate + 1) % scene_total(scene);
        tried += consider(self, scene, scene_nth(scene, self->next_candidate), &best);
    }
    return best;
}

static void review(director *self, const scene *scene, const scene_entity *lead) {
    bool lost = !lead || self->dead_for > death_linger;
    if (!lost && (self->dead_for > 0 || self->held < DIRECTOR_LULL_SECONDS))
        return;
    float present = lost ? 0 : interest(scene, lead);
    if (present > dull && self->held < DIRECTOR_HOLD_SECONDS)
        return;
    candidate best = find_best(self, scene);
    if (best.entity && best.entity != lead && (lost || best.worth > much_better * present + dull)) {
        self->lead = best.entity->state.id;
        self->held = self->dead_for = 0;
    }
}

/* The lead counts for as much as all its opponents together, so it never leaves the picture. */
static void frame_fight(director *self, const scene *scene, const scene_entity *lead) {
    point pull = {0};
    float weight = 0, distance = 0;
    for (int i = 0; i < scene_total(scene); i++) {
        const scene_entity *other = scene_nth(scene, i);
        float each = tension(scene, lead, other);
        pull = point_add(pull, point_scale(point_sub(other->position, lead->position), each));
        distance += each * point_distance(other->position, lead->position);
        weight += each;
    }
    float share = 0.5F / (weight + dull);
    self->aim = point_add(point_add(lead->position, point_scale(lead->velocity, 0.4F)),
                          point_scale(pull, share));
    self->spread = distance * share;
}

bool director_is_near_steam(const scene *scene, point at) {
    enum { SLACK = 2 }; /* The last word of a distant character may be this many cells old. */
    cell middle = cell_at(point_to_vec2(at));
    for (int y = -SLACK; y <= SLACK; y++)
        for (int x = -SLACK; x <= SLACK; x++)
            if (tilemap_kind(&scene->terrain->map, (cell){middle.x + x, middle.y + y}) ==
                CELL_STEAM)
                return true;
    return false;
}

void director_update(director *self, const scene *scene) {
    if (scene->cut)
        self->lead = 0;
    const scene_entity *lead = scene_locate(scene, self->lead);
    if (!lead && self->lead && self->dead_for == 0 && self->unseen < steam_patience &&
        director_is_near_steam(scene, self->last_seen)) {
        self->unseen += scene->elapsed;
        return;
    }
    /* A lead who has respawned is somewhere else now, so it counts as lost. */
    if (lead && is_alive(lead) && self->dead_for > 0)
        lead = NULL;
    self->held += scene->elapsed;
    self->dead_for += lead && !is_alive(lead) ? scene->elapsed : 0;
    self->until_review -= scene->elapsed;
    if (!lead || self->until_review <= 0) {
        self->until_review = review_every;
        review(self, scene, lead);
        lead = scene_locate(scene, self->lead);
    }
    if (lead) {
        self->unseen = 0;
        self->last_seen = lead->position;
    }
    if (lead && is_alive(lead))
        frame_fight(self, scene, lead);
}
