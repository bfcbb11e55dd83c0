"""The lancer: a spike on a heron's legs, with one eye and a pair of vanes."""

from ..kit.pen import mirrored_top_to_bottom, pairs
from ..solid.materials import BRASS, CERAMIC, CYAN_LAMP, GLASS, GUNMETAL, RUBBER, STEEL, TEAM_PAINT
from ..solid.model import Model, Transform, both_sides, mirrored, move, part, placed, strut, turn
from ..solid.shapes import ball, box, cone, ellipsoid, plate, rod
from .rig import DECK, Chassis, Flame, Gait, Pose, Side, neck, waist

HIPS = 15


def _build(pose: Pose) -> Model:
    upper_body = [
        *_torso(pose),
        *placed(_neck(pose), _head(pose)),
        *_arm(pose.left),
        *mirrored(_arm(pose.right)),
    ]
    return [
        *placed(waist(pose, HIPS), upper_body),
        *_leg(pose.left, pose.crouch),
        *mirrored(_leg(pose.right, pose.crouch)),
    ]


def _neck(pose: Pose) -> Transform:
    transform: Transform = neck(pose, (2, 0, 37))
    return transform


def _head(pose: Pose) -> Model:
    crest = pairs(8, 4, -3, 15, -12, 24, -8, 2)
    iris = 0.48 * max(pose.eye_height)
    return [
        part(ellipsoid(12.5, 10, 10), TEAM_PAINT),
        part(plate(crest, 4.6, 1.4), CERAMIC, roll=90),
        part(rod(9, 6.8, 2), GLASS, (9, 0, -1)),
        part(ellipsoid(3, 4.6, iris), pose.lamp, (13, 0, -1)),
        *both_sides(part(ball(3), BRASS, (-1, 9, -1))),
    ]


def _torso(pose: Pose) -> Model:
    chest = mirrored_top_to_bottom(-9, 3, 5, 12, 10, 10)
    vane = pairs(0, -3, 11, -5, 33, 0, 8, 4)
    spread = move(-7, 7, 19) @ turn(118, -56 + 0.35 * pose.antenna_bend) @ turn(roll=50)
    return [
        part(box(10, 15, 8, 3), TEAM_PAINT),
        strut((0, 0, 2), (1, 0, 30), 2.8, RUBBER),
        part(plate(chest, 15, 3.4), TEAM_PAINT, (1, 0, 17), pitch=-90),
        part(ellipsoid(2, 2.4, 4), pose.lamp, (8.4, 0, 19)),
        part(box(4, 4, 12, 1.5), pose.lamp, (-7.5, 0, 18)),
        *both_sides(*placed(spread, [part(plate(vane, 3.6, 1.2), TEAM_PAINT)])),
    ]


def _arm(side: Side) -> Model:
    limb = [
        part(ball(4.2), CERAMIC),
        strut((0, 0, 0), (-2, 1, -11), 1.9, GUNMETAL),
        strut((-2, 1, -11), (8, 0, -15), 2.5, CERAMIC),
    ]
    return placed(move(0, 13, 23) @ turn(pitch=-side.arm_swing * 0.7, roll=side.arm_spread), limb)


def _leg(side: Side, crouch: float) -> Model:
    hip = (0.0, 6.0, HIPS - crouch)
    toe = (side.foot_forward, 8 + side.foot_out, DECK + 2.5 + side.foot_lift)
    # The joint points backwards, and further as the leg folds.
    fold = 7 + 0.4 * min(max(crouch + side.foot_lift, 0), 12)
    hock = (toe[0] / 2 - fold, toe[1] + 0.1 * crouch, (hip[2] + toe[2]) / 2)
    return [
        strut(hip, hock, 3.5, TEAM_PAINT),
        part(ball(3.6), GUNMETAL, hock),
        strut(hock, toe, 2.1, STEEL),
        part(cone(14, 4), CERAMIC, (toe[0] - 3, toe[1], toe[2]), pitch=side.foot_pitch),
    ]


def _rail_gun() -> Model:
    rail = pairs(12, 1.6, 14, 5.2, 34, 4.4, 55, 2.6, 55, 1.6)
    return [
        part(plate(mirrored_top_to_bottom(-11, 2.5, -3, 5.4, 13, 4.6), 10, 2), GUNMETAL),
        part(rod(13, 2.4), STEEL, (3, 0, 6)),
        part(rod(38, 1.3), CYAN_LAMP, (32, 0, 0)),
        *both_sides(part(plate(rail, 6, 1), CERAMIC)),
        *(part(box(2.6, 12, 8, 1), BRASS, (x, 0, 0)) for x in (16, 22)),
    ]


LANCER = Chassis(
    "lancer",
    _build,
    Gait(stride=17, lift=11, bob=1.2, lean=6, sway=1, twist=12),
    drop=31,
    gun=_rail_gun,
    flash=(Flame(0, 58, 3.2), Flame(90, 24, 1.8), Flame(150, 14, 1.2)),
    crown=lambda pose: waist(pose, HIPS) @ _neck(pose) @ move(-1, 0, 8.5),
    head_size=0.76,
)
