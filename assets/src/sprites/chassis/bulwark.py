"""The bulwark: a block of armour, with its head sunk between its shoulders."""

from ..kit.pen import mirrored_top_to_bottom
from ..solid.materials import BRASS, CERAMIC, CYAN_LAMP, GLASS, GUNMETAL, RUBBER, STEEL, TEAM_PAINT
from ..solid.model import (
    Material,
    Model,
    Transform,
    both_sides,
    mirrored,
    move,
    part,
    placed,
    strut,
    turn,
)
from ..solid.shapes import box, drum, plate, rod
from .rig import DECK, Chassis, Flame, Gait, Pose, Side, neck, waist


def _build(pose: Pose) -> Model:
    upper_body = [
        *_torso(pose.lamp),
        *placed(_neck(pose), _head(pose)),
        *_arm(pose.left),
        *mirrored(_arm(pose.right)),
    ]
    return [
        *placed(waist(pose), upper_body),
        *_leg(pose.left, pose.crouch),
        *mirrored(_leg(pose.right, pose.crouch)),
    ]


def _neck(pose: Pose) -> Transform:
    transform: Transform = neck(pose, (13, 0, 30))
    return transform


def _head(pose: Pose) -> Model:
    slit = max(pose.eye_height) * 0.42
    return [
        part(box(22, 23, 18, 5).without(box(14, 30, 7.5, 1), (9, 0, 1)), CERAMIC),
        part(box(20, 21, 15, 4), GLASS),
        part(box(21, 22, 16, 4.4).within(box(12, 30, slit), (9, 0, 1)), pose.lamp),
        part(box(22, 6, 5, 1.5), TEAM_PAINT, (0, 0, 9)),
    ]


def _torso(lamp: Material) -> Model:
    return [
        part(box(24, 32, 12, 4), RUBBER, (0, 0, -1)),
        part(box(38, 42, 32, 8), GUNMETAL, (-2, 0, 17)),
        part(box(16, 36, 20, 4), TEAM_PAINT, (15, 0, 10), pitch=-10),
        *(part(box(3, 3.4, 10, 1), RUBBER, (22.4, y, 10), pitch=-10) for y in (-8, 0, 8)),
        part(box(24, 38, 34, 5), TEAM_PAINT, (-17, 0, 22)),
        part(box(3, 22, 5, 1), lamp, (-29, 0, 18)),
        *both_sides(
            part(drum(6, 16, 1.5).without(drum(3.8, 30)), STEEL, (-20, 10, 39)),
            part(drum(4, 2), lamp, (-20, 10, 44)),
        ),
    ]


def _arm(side: Side) -> Model:
    shoulder = move(-1, 28, 27)
    armour = [
        part(box(34, 22, 20, 4.5), TEAM_PAINT, (0, 1, 3)),
        part(box(35, 23, 4, 1.4), STEEL, (0, 1, -6)),
        part(box(7, 22.8, 20.8, 3), CERAMIC, (0, 1, 3)),
    ]
    limb = [
        strut((0, 0, -4), (2, 2, -20), 6, RUBBER),
        part(box(22, 15, 20, 4), GUNMETAL, (7, 1, -24)),
        part(box(6, 19, 27, 2.4), CERAMIC, (19, 1, -23), yaw=14),
        part(box(6.8, 19.6, 4, 1), BRASS, (19, 1, -23), yaw=14),
    ]
    swing = side.arm_swing * 0.4
    return [
        *placed(shoulder @ turn(pitch=-swing, roll=side.arm_spread * 0.3), limb),
        *placed(shoulder @ turn(pitch=-swing * 0.3, roll=-7), armour),
    ]


def _leg(side: Side, crouch: float) -> Model:
    ankle = (side.foot_forward, 15 + side.foot_out, DECK + 7 + side.foot_lift)
    boot = [
        part(box(21, 19, 14, 3.5), TEAM_PAINT, (0, 0, 1)),
        part(box(27, 20.5, 5, 1.6), GUNMETAL, (2, 0, -4.5)),
    ]
    return [
        strut((0, 12, -crouch), ankle, 6.5, RUBBER),
        *placed(move(*ankle) @ turn(8 + side.foot_out, side.foot_pitch * 0.6), boot),
    ]


def _scatter_gun() -> Model:
    mouth = mirrored_top_to_bottom(24, 9, 36, 14.5, 39, 14.5)
    return [
        part(box(20, 20, 12, 3), STEEL, (3, 0, 0)),
        part(box(9, 10, 3, 1), RUBBER, (3, 0, 6)),
        part(box(5, 7, 3, 1), CYAN_LAMP, (3, 0, 7)),
        *(part(rod(20, 3.4), GUNMETAL, (20, y, 2)) for y in (-6.4, 0, 6.4)),
        part(box(3.4, 22, 14, 1), BRASS, (14, 0, 0)),
        part(plate(mouth, 13, 2), CERAMIC),
        *(part(box(4, 4.6, 3, 1), CYAN_LAMP, (35.5, y, 6)) for y in (-8, 0, 8)),
    ]


BULWARK = Chassis(
    "bulwark",
    _build,
    Gait(stride=10, lift=6, bob=2.4, lean=3, sway=6, twist=7),
    drop=14,
    gun=_scatter_gun,
    flash=(Flame(0, 40, 4.5), Flame(17, 42, 4.5), Flame(36, 36, 4), Flame(62, 22, 2.5)),
    crown=lambda pose: waist(pose) @ _neck(pose) @ move(-2, 0, 12),
    head_size=0.82,
    zoom=0.88,
)
