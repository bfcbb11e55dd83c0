#include "client/render/world/outfit.h"

outfit outfit_of_livery(livery livery) {
    return (outfit){palette_paint(livery.paint), palette_second_paint(livery.paint), livery.head};
}

outfit outfit_of(const scene *scene, entity_id id, int32_t team) {
    livery livery = scene_livery(scene, id);
    if (livery.paint && !palette_shows_side(scene, team))
        return outfit_of_livery(livery);
    return (outfit){palette_character(scene, id, team), palette_paint(livery.paint), livery.head};
}

static sprite painted(sprite shape, const image *image, colour paint) {
    shape.image = image;
    shape.tint = (colour){shape.tint.r * paint.r, shape.tint.g * paint.g, shape.tint.b * paint.b,
                          shape.tint.a * paint.a};
    return shape;
}

/* A state that names no direction faces the camera. */
static const char *facing_of(const char *state) {
    const char *rest = strncmp(state, "idle_", 5) == 0 ? state + 5 : state;
    return strstr(rest, "right") || strstr(rest, "left") || strcmp(rest, "up") == 0 ? rest : "down";
}

void outfit_head_sprites(const canvas *canvas, outfit outfit, const char *facing, sprite shape,
                         sprite sprites[HEAD_SPRITES]) {
    double variant = outfit.head - 0.5;
    sprites[0] = painted(shape, canvas_image(canvas, "head", facing, variant), WHITE);
    sprites[1] = painted(shape, canvas_image(canvas, "head_paint", facing, variant), outfit.trim);
}

int outfit_sprites(const canvas *canvas, outfit outfit, robot_pose pose, sprite shape, float pixel,
                   sprite sprites[OUTFIT_SPRITES_MAX]) {
    const char *body = chassis_names[pose.chassis], *paint = palette_paint_sheet(pose.chassis);
    sprites[0] = painted(shape, canvas_image(canvas, body, pose.state, pose.time), WHITE);
    sprites[1] = painted(shape, canvas_image(canvas, paint, pose.state, pose.time), outfit.armour);
    if (outfit.head == HEAD_NONE)
        return OUTFIT_SPRITES_MAX - HEAD_SPRITES;
    sprite_mount mount = canvas_mount(canvas, body, pose.state, pose.time);
    point offset = {(float)mount.x, (float)mount.y};
    shape.at = point_add(shape.at, point_polar(atan2f(offset.y, offset.x) + shape.rotation,
                                               point_length(offset) * shape.scale * pixel));
    shape.rotation += (float)mount.degrees * TURN / 360;
    shape.scale *= (float)mount.percent / 100;
    outfit_head_sprites(canvas, outfit, facing_of(pose.state), shape, sprites + 2);
    return OUTFIT_SPRITES_MAX;
}
