"""The ranger: a round helmet on a compact body."""

from ..kit.pen import mirrored_top_to_bottom, pairs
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
from ..solid.shapes import ball, box, drum, ellipsoid, plate, rod
from .rig import DECK, Chassis, Flame, Gait, Pose, Side, neck, waist

HIP_WIDTH = 8.5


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
    transform: Transform = neck(pose, (1, 0, 24)) @ move(z=13)
    return transform


def _head(pose: Pose) -> Model:
    skull = box(32, 37, 28, 11.5)
    # The visor wraps round the cheeks, so that the face shows in profile too.
    helmet = box(34.4, 39.4, 30.4, 12.7).without(box(28, 60, 17, 5), (19.5, 0, -1.5))
    crest = box(36.6, 41, 33.6, 13.5).within(box(50, 8, 24), (0, 0, 9))
    screen = box(32.8, 37.8, 28.8, 11.9)
    eyes = [
        part(screen.within(box(14, 7.6, height, min(2.8, height / 2)), (16, y, -1.8)), pose.lamp)
        for y, height in zip((7, -7), pose.eye_height, strict=True)
    ]
    antenna = [
        strut((0, 0, 0), (0, 0, 12), 1.0, STEEL),
        part(ball(2.5), pose.lamp, (0, 0, 13.5)),
    ]
    return [
        part(helmet, TEAM_PAINT),
        part(skull, GLASS),
        part(crest.without(box(60, 20, 30), (14, 0, -8)), CERAMIC),
        *(part(box(3, 20, 1.6, 0.7), RUBBER, (-16.2, 0, z)) for z in (-5, -1)),
        *eyes,
        *both_sides(
            part(drum(7.5, 6, 2), GUNMETAL, (-4, 19, -2), roll=90),
            part(drum(4, 3, 1.2), BRASS, (-4, 21.8, -2), roll=90),
        ),
        *placed(move(-5, 19.5, 2) @ turn(pitch=-8 - pose.antenna_bend, roll=-6), antenna),
    ]


def _torso(lamp: Material) -> Model:
    return [
        part(box(16, 22, 9, 4), RUBBER, (0, 0, 1)),
        part(box(5, 8, 7, 1.6), BRASS, (8, 0, 1.5)),
        part(box(21, 27, 20, 7), GUNMETAL, (0, 0, 13)),
        part(box(14, 29, 15, 5.5), TEAM_PAINT, (6.5, 0, 13), pitch=-6),
        part(rod(4, 5.4), RUBBER, (12.8, 0, 12.5), pitch=-14),
        part(ellipsoid(2, 3.5, 3.5), lamp, (14.6, 0, 13)),
        part(box(26, 28, 6, 3), RUBBER, (1, 0, 22.5)),
        part(box(13, 22, 19, 4), TEAM_PAINT, (-15, 0, 13)),
        *both_sides(
            part(drum(4.8, 17, 2.4), STEEL, (-21.5, 6, 11)),
            part(drum(5.1, 3.6, 1), lamp, (-21.5, 6, 10)),
            part(drum(3.8, 5, 1), RUBBER, (-21.5, 6, 1)),
        ),
    ]


def _arm(side: Side) -> Model:
    pauldron = box(19, 15, 16, 6.8).without(box(30, 30, 10), (0, 0, -9))
    limb = [
        strut((0, 1, 0), (-1, 3, -11), 3.6, RUBBER),
        part(box(13, 10.5, 11, 3.6), CERAMIC, (3, 3.5, -14), pitch=32),
        part(box(9, 9.5, 9.5, 3.8), GUNMETAL, (9.5, 3, -18), pitch=32),
    ]
    armour = [
        part(pauldron, TEAM_PAINT, (0, 2, 1)),
        part(box(19.6, 15.6, 3, 1.4), STEEL, (0, 2, -3)),
    ]
    shoulder = move(0, 19, 18)
    return [
        *placed(shoulder @ turn(pitch=-side.arm_swing, roll=side.arm_spread), limb),
        *placed(shoulder @ turn(pitch=-side.arm_swing * 0.35, roll=-18), armour),
    ]


def _leg(side: Side, crouch: float) -> Model:
    hip = (0.0, HIP_WIDTH - 1, -crouch)
    ankle = (side.foot_forward, HIP_WIDTH + 1.5 + side.foot_out, 7 + side.foot_lift + DECK)
    # The knee comes forward as the leg folds.
    bend = 1.5 + 0.45 * min(max(crouch + side.foot_lift, 0), 8)
    knee = (ankle[0] / 2 + bend, (hip[1] + ankle[1]) / 2, (hip[2] + ankle[2]) / 2)
    boot = [
        part(box(15, 13, 12, 4.6), TEAM_PAINT, (-0.5, 0, 0.5)),
        part(box(11, 13.4, 8, 3.6), CERAMIC, (7, 0, -2)),
        part(box(21.5, 14, 3, 1.4), RUBBER, (2.2, 0, -5.5)),
    ]
    return [
        strut(hip, knee, 4.2, RUBBER),
        strut(knee, ankle, 4.2, GUNMETAL),
        part(ball(4), STEEL, (knee[0] + 2, knee[1], knee[2])),
        *placed(move(*ankle) @ turn(6 + 2 * side.foot_out, side.foot_pitch), boot),
    ]


def _blaster() -> Model:
    receiver = mirrored_top_to_bottom(-7, 4, -3, 7.5, 9, 7.5, 13, 5, 20, 4)
    prong = pairs(11, 4, 14, 8.6, 26, 8.6, 35.5, 5.6, 35.5, 3.4, 24, 3.4)
    return [
        part(box(9, 11, 8, 2), GUNMETAL, (-6, 0, 0)),
        part(plate(receiver, 14, 2.6), STEEL),
        part(box(12, 6.5, 3, 1.4), RUBBER, (3.5, 0, 6.3)),
        part(box(9, 3.4, 3, 1.4), CYAN_LAMP, (3.5, 0, 7)),
        part(box(3, 11, 15, 1), BRASS, (13, 0, 0)),
        part(rod(16, 4), RUBBER, (23, 0, -3)),
        part(rod(14, 1.9), CYAN_LAMP, (27, 0, 1)),
        *both_sides(part(plate(prong, 8, 1.4), CERAMIC)),
    ]


RANGER = Chassis(
    "ranger",
    _build,
    Gait(stride=13, lift=8, bob=1.9, lean=7, sway=3, twist=9),
    drop=19,
    gun=_blaster,
    flash=(Flame(0, 30, 5.6), Flame(48, 21, 3), Flame(100, 12, 1.2)),
    crown=lambda pose: waist(pose) @ _neck(pose) @ move(-1, 0, 14.5),
    head_size=1.0,
)
