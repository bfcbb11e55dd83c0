"""The player's robot, built for any pose."""

from dataclasses import dataclass, field, replace

from .kit.raster import rgb
from .solid.materials import BRASS, CERAMIC, CYAN_LAMP, GLASS, GUNMETAL, RUBBER, STEEL, TEAM_PAINT
from .solid.model import Material, Model, both_sides, mirrored, move, part, placed, strut, turn
from .solid.shapes import ball, box, drum, ellipsoid, rod

HIP_HEIGHT = 24.0
HIP_WIDTH = 8.5


@dataclass(frozen=True)
class Side:
    """One arm and leg. Lengths are pixels and angles are degrees."""

    foot_forward: float = 0
    foot_out: float = 0
    foot_lift: float = 0
    foot_pitch: float = 0
    arm_swing: float = 0
    arm_spread: float = 8


@dataclass(frozen=True)
class Pose:
    left: Side = field(default_factory=Side)
    right: Side = field(default_factory=Side)
    crouch: float = 0
    lean: float = 0
    sway: float = 0
    twist: float = 0
    nod: float = 0
    head_tilt: float = 0
    head_turn: float = 0
    head_offset: tuple[float, float, float] = (0, 0, 0)
    antenna_bend: float = 0
    eye_height: tuple[float, float] = (9.5, 9.5)
    lamp: Material = CYAN_LAMP
    scorch: float = 0


def build(pose: Pose) -> Model:
    """The robot with its standing hips at the origin."""
    waist = move(z=-pose.crouch) @ turn(pose.twist, pose.lean, pose.sway)
    # The head tips back so that the face shows to a camera that looks down on it.
    neck = move(*pose.head_offset) @ move(1, 0, 24)
    neck = neck @ turn(pose.head_turn - pose.twist, pose.nod - 13, pose.head_tilt)
    upper_body = [
        *_torso(pose.lamp),
        *placed(neck @ move(z=13), _head(pose)),
        *_arm(pose.left),
        *mirrored(_arm(pose.right)),
    ]
    model = [
        *placed(waist, upper_body),
        *_leg(pose.left, pose.crouch),
        *mirrored(_leg(pose.right, pose.crouch)),
    ]
    return [replace(each, material=_scorched(each.material, pose.scorch)) for each in model]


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
    ankle = (side.foot_forward, HIP_WIDTH + 1.5 + side.foot_out, 7 + side.foot_lift - HIP_HEIGHT)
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


def _scorched(material: Material, scorch: float) -> Material:
    if scorch == 0 or material.emissive:
        return material
    red, green, blue = (round(255 * value * (1 - 0.42 * scorch)) for value in rgb(material.colour))
    colour = red << 16 | green << 8 | blue
    return replace(material, colour=colour, gloss=material.gloss * (1 - 0.8 * scorch), wear=scorch)
