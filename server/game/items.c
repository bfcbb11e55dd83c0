#include "server/game/items.h"

#include "server/game/character.h"
#include "server/game/steam.h"
#include "server/game/targets.h"

enum {
    FRICTION = FIXED_ONE / 128,
    LEAST_THROW = 2 * FIXED_ONE,
    KNOCK_DISTANCE = 3 * FIXED_ONE,
    ESCORT_RANGE = 3 * FIXED_ONE,
    /* Throwing it ahead and running after it is then hardly faster than carrying it. */
    REGAIN_TICKS = 5 * TICK_HZ / 4,
};

static vec2 velocity_to_slide(angle direction, fixed distance) {
    fixed speed = 0;
    for (; distance > 0; distance -= speed)
        speed += FRICTION;
    return angle_vector(direction, speed);
}

void item_release(world *world, entity *item, vec2 velocity) {
    entity *carrier = world_find(world, item->owner);
    if (carrier && carrier->character.item == item->id) {
        carrier->character.item = 0;
        carrier->body.status &= ~(STATUS_CARRYING | STATUS_ESCORTED);
    }
    item->piece.regain_ticks = carrier ? REGAIN_TICKS : 0;
    item->owner = 0;
    item->pose.velocity = velocity;
    piece_set_timer(item, item->piece.return_ticks);
}

void item_kick(world *world, entity *item, angle direction, fixed distance) {
    item_release(world, item, velocity_to_slide(direction, distance));
    piece_set_flag(item, PIECE_AWAY, true);
}

void item_place(world *world, entity *item, vec2 place) {
    item_release(world, item, (vec2){0});
    entity_teleport(item, place);
    item->piece.regain_ticks = 0;
    piece_set_flag(item, PIECE_AWAY, !vec2_equal(place, item->piece.home));
    if (!piece_is(item, PIECE_AWAY))
        piece_set_timer(item, 0);
}

static bool is_escorted(world *world, const entity *carrier) {
    grid_search search =
        grid_within(&world->collider_grid, box_square(carrier->pose.position, ESCORT_RANGE));
    for (const entity *near; (near = targets_next_inside(world, &search));)
        if (near->target == carrier->id && near->character.action == ACTION_FOLLOW &&
            !entity_opposes(near, carrier))
            return true;
    return false;
}

/* The button must be pressed afresh, so that one who was swinging an orb keeps the item. One who
 * has no use for the trigger throws with that too. */
static bool wants_to_throw(entity *item, const entity *carrier) {
    bool was_held = item->piece.swing_held;
    const body *body = &carrier->body;
    int32_t buttons = body_is_armed(body) ? BUTTON_SWING : BUTTON_SWING | BUTTONS_TRIGGER;
    item->piece.swing_held = (carrier->character.controls.buttons & buttons) != 0;
    return item->piece.swing_held && !was_held && body_may(body, ABILITY_SWING);
}

static void throw(world * world, entity *item, entity *carrier) {
    fixed aimed = carrier->character.controls.range * RANGE_STEP,
          most = CHARACTER_RULES(world, carrier)->throw_range;
    fixed distance = aimed ? int_min(int_max(aimed, LEAST_THROW), most) : most;
    item_release(world, item, velocity_to_slide(carrier->pose.heading, distance));
    piece_report(world, item, PIECE_THROWN, carrier);
}

/* It flies on in the direction of the blow, so that neither side has it at once. */
static void knock_loose(world *world, entity *item, entity *carrier) {
    const entity *attacker = world_find(world, carrier->last_attacker);
    angle away = attacker ? angle_towards(attacker->pose.position, carrier->pose.position)
                          : carrier->pose.heading;
    item_release(world, item, velocity_to_slide(away, KNOCK_DISTANCE));
    piece_report(world, item, PIECE_DROPPED, carrier);
}

static void ride(world *world, entity *item) {
    entity *carrier = world_find(world, item->owner);
    if (!entity_is_alive(carrier) || !entity_is(carrier, STATUS_CARRYING) ||
        carrier->team != item->piece.carrier_team) {
        item_release(world, item, (vec2){0});
        piece_report(world, item, PIECE_DROPPED, carrier);
        return;
    }
    item->pose.position = carrier->pose.position;
    item->pose.velocity = carrier->pose.velocity;
    steam_reveal(world, carrier);
    carrier->body.status &= ~STATUS_ESCORTED;
    carrier->body.status |= is_escorted(world, carrier) ? STATUS_ESCORTED : 0;
    if (entity_is(carrier, STATUS_HELPLESS))
        knock_loose(world, item, carrier);
    else if (wants_to_throw(item, carrier))
        throw(world, item, carrier);
}

/* It crosses pits, and bounces off what stops shots. Each axis goes alone, so it cuts no corner. */
static void slide(const tilemap *map, pose *pose) {
    vec2 *at = &pose->position, *velocity = &pose->velocity;
    if (tilemap_stops_shots(map, cell_at((vec2){at->x + velocity->x, at->y})))
        velocity->x = -velocity->x * 2 / 3;
    else
        at->x += velocity->x;
    if (tilemap_stops_shots(map, cell_at((vec2){at->x, at->y + velocity->y})))
        velocity->y = -velocity->y * 2 / 3;
    else
        at->y += velocity->y;
    /* The speed is kept to whole steps, or rounding would carry a slanting throw too far. */
    int steps = (vec2_length(*velocity) + FRICTION / 2) / FRICTION;
    *velocity = vec2_resize(*velocity, int_max(steps - 1, 0) * FRICTION);
}

void item_give(world *world, entity *item, entity *taker) {
    item->owner = item->piece.last_carrier = taker->id;
    item->piece.carrier_team = taker->team;
    item->piece.swing_held = (taker->character.controls.buttons & BUTTON_SWING) != 0;
    piece_set_timer(item, 0);
    taker->character.item = item->id;
    taker->body.status |= STATUS_CARRYING;
    character_drop_shield(taker);
    piece_report(world, item, PIECE_TAKEN, taker);
    piece_set_flag(item, PIECE_AWAY,
                   item->owner || !vec2_equal(item->pose.position, item->piece.home));
}

static bool can_take(const entity *item, const entity *player) {
    return entity_is_player(player) && !entity_is(player, STATUS_HELPLESS) &&
           !(player->id == item->piece.last_carrier && item->piece.regain_ticks > 0);
}

/* The mode may move the item in its hook, and then nobody else has touched it. */
static void offer(world *world, entity *item) {
    vec2 at = item->pose.position;
    grid_search search =
        grid_within(&world->collider_grid, box_grown(piece_box(item), CHARACTER_HALF_SIZE));
    for (entity *near; (near = targets_next_inside(world, &search));) {
        if (!can_take(item, near))
            continue;
        bool allowed = !world->mode->hooks.touch || world->mode->hooks.touch(world, near, item);
        if (item->removed || item->owner || !vec2_equal(at, item->pose.position))
            return;
        if (allowed && entity_is_alive(near) && !entity_is(near, STATUS_CARRYING)) {
            item_give(world, item, near);
            return;
        }
    }
}

void item_step(world *world, entity *item) {
    count_down(&item->piece.regain_ticks);
    if (item->owner) {
        ride(world, item);
        return;
    }
    if (!vec2_is_zero(item->pose.velocity)) {
        slide(world_map(world), &item->pose);
    } else if (piece_is(item, PIECE_AWAY) &&
               tilemap_blocks_walking(world_map(world), cell_at(item->pose.position))) {
        piece_report(world, item, PIECE_LOST, NULL);
        item_place(world, item, item->piece.home);
    }
    if (!piece_is(item, PIECE_IDLE) && world->match.phase != PHASE_RESULTS)
        offer(world, item);
}
