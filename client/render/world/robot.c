#include "client/render/world/cast.h"
#include "client/render/world/conditions.h"
#include "client/render/world/figures.h"
#include "client/render/world/gear.h"
#include "client/render/world/particles.h"

#define TORCHLIGHT ((colour){1, 0.97F, 0.88F, 1.15F})
#define WORKWEAR ((colour){0.6F, 0.62F, 0.66F, 1})
#define ROBOT_SCALE 1.1F
#define FEET_CELLS 0.3F /* Below its position. */
/* Of the walk cycle, so that the feet keep pace with the deck. */
#define WALK_SECONDS_PER_CELL 0.2
enum { FACINGS = 8, FACING_DOWN = 2 };

typedef struct playing {
    const char *state;
    double time;
} playing;

static playing choose_state(const brush *art, const scene_entity *who, const actor *self) {
    static const char *const walking[FACINGS] = {"right", "down_right", "down", "down_left",
                                                 "left",  "up_left",    "up",   "up_right"};
    static const char *const standing_still[FACINGS] = {
        "idle_right", "idle_down_right", "idle",    "idle_down_left",
        "idle_left",  "idle_up_left",    "idle_up", "idle_up_right"};
    int facing = (int)lroundf(who->heading / TURN * FACINGS) & (FACINGS - 1);
    double time = art->scene->time + 0.37 * (who->state.id % 16);
    bool moves = point_length(who->velocity) > 0.3F;
    if (has_status(who, STATUS_DEAD))
        return (playing){"dead", art->scene->time - self->died};
    if (has_status(who, STATUS_FROZEN))
        return (playing){walking[facing], 0};
    if (has_status(who, STATUS_STUNNED))
        return (playing){"stunned", time};
    if (has_status(who, STATUS_SLOWED) && facing == FACING_DOWN)
        return (playing){"slowed", moves ? time : 0};
    /* The offset keeps the time above zero when it walks backwards. */
    return moves ? (playing){walking[facing], 1e5 + self->stride * WALK_SECONDS_PER_CELL}
                 : (playing){standing_still[facing], time};
}

/* The teams stand on different shapes, so that they differ in more than colour. */
static void draw_footing(const brush *art, const scene_entity *who, colour paint) {
    point feet = point_below(who->position, FEET_CELLS);
    if (mode_has_rival_teams(art->scene->mode))
        brush_sprite(
            art, LAYER_BACKGROUND,
            (sprite){brush_still(art, "footing", who->state.team == TEAM_A ? "team_a" : "team_b"),
                     feet, 1, .tint = paint});
    lighting_add(art->lighting, feet, 2.2F, colour_faded(paint, 0.4F - 0.3F * art->crowding));
}

/* The player's robot has a ring and a torch, and in a crowd a dark clearing to stand in. */
static void single_out(const brush *art, const scene_entity *who, colour paint) {
    brush_sprite(art, LAYER_ENEMIES,
                 (sprite){brush_still(art, "glow", "shadow"), point_below(who->position, -0.15F),
                          3.6F, .tint = colour_faded(SHADE, art->crowding)});
    brush_sprite(art, LAYER_ENEMIES,
                 (sprite){brush_still(art, "footing", "own"),
                          point_below(who->position, FEET_CELLS), 1 + 0.25F * art->crowding,
                          .tint = colour_mix(paint, WHITE, 0.6F + 0.4F * art->crowding)});
    lighting_add_torch(art->lighting, &art->scene->terrain->map, who->position, who->heading,
                       TORCHLIGHT);
}

static void leave_trail(const brush *art, const scene_entity *who, actor *self,
                        const image *picture, colour paint) {
    if (!has_status(who, STATUS_DASHING))
        self->trail = who->position;
    while (cast_extend_trail(self, who->position, 0.45F))
        particles_add(art, (particle){PARTICLE_GHOST, self->trail, colour_faded(paint, 0.7F), 0.28F,
                                      ROBOT_SCALE, .picture = picture});
}

void robot_draw(brush *art, const scene_entity *who) {
    actor *self = cast_actor(art->actors, who->state.id);
    colour paint = stage_paint(art->scene, who->state.id, who->state.team);
    if (has_status(who, STATUS_NPC))
        paint = colour_mix(paint, WORKWEAR, 0.45F);
    bool alive = !has_status(who, STATUS_DEAD);
    float dimmed = who->own ? 0 : art->crowding * (alive ? 0.25F : 0.5F);
    playing shown = choose_state(art, who, self);
    float recoil = brush_fading(art, self->fired, 0.12);
    sprite shape = {canvas_image(art->canvas, "robot", shown.state, shown.time),
                    point_ahead(who->position, who->heading, -0.05F * recoil), ROBOT_SCALE,
                    .tint = colour_mix(WHITE, SHADE, dimmed)};

    brush_shadow(art, point_below(who->position, FEET_CELLS), 0.48F, 0.7F);
    if (alive && who->own)
        single_out(art, who, paint);
    if (alive) {
        draw_footing(art, who, paint);
        leave_trail(art, who, self, shape.image, paint);
        gear_draw_held(art, who, true);
    }
    sprite coat = shape;
    coat.image = canvas_image(art->canvas, "robot_paint", shown.state, shown.time);
    coat.tint = colour_mix(paint, SHADE, dimmed);
    conditions_draw_body(art, who, shape);
    conditions_draw_body(art, who, coat);
    if (alive) {
        gear_draw_held(art, who, false);
        gear_draw_powers(art, who);
        conditions_draw_marks(art, who, 1);
    }
}
