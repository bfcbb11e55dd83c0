"""The sapper: a hard hat and goggles on four crab's legs, with a crane on its back."""

from ..kit.pen import polar
from ..solid.materials import BRASS, CERAMIC, CYAN_LAMP, GLASS, GUNMETAL, RUBBER, STEEL, TEAM_PAINT
from ..solid.model import Model, Transform, both_sides, mirrored, move, part, placed, strut, turn
from ..solid.shapes import ball, box, drum, ellipsoid, rod, torus
from .rig import DECK, Chassis, Flame, Gait, Pose, Side, neck, waist

HIPS = -7


def _build(pose: Pose) -> Model:
    upper_body = [
        part(drum(16, 11, 4), GUNMETAL),
        *placed(_neck(pose), _head(pose)),
        *_crane(pose),
    ]
    # It trots: each leg moves with the one across from it.
    return [
        *placed(waist(pose, HIPS), upper_body),
        *_leg(pose.left, 58, pose.crouch),
        *_leg(pose.right, 122, pose.crouch),
        *mirrored([*_leg(pose.right, 58, pose.crouch), *_leg(pose.left, 122, pose.crouch)]),
    ]


def _neck(pose: Pose) -> Transform:
    transform: Transform = neck(pose, (2, 0, 12))
    return transform


def _head(pose: Pose) -> Model:
    upper_half = box(60, 60, 30), (0, 0, 15)
    goggles = [
        each
        for y, height in zip((7.5, -7.5), pose.eye_height, strict=True)
        for each in (
            part(rod(9, 6.6, 1.5), BRASS, (15.5, y, -2.5)),
            part(rod(9.6, 5, 1), GLASS, (15.5, y, -2.5)),
            part(ellipsoid(2, 4, 0.42 * height), pose.lamp, (20, y, -2.5)),
        )
    ]
    hat = [
        part(ellipsoid(18.5, 18.5, 14).within(*upper_half), TEAM_PAINT),
        part(drum(22, 3, 1.4), TEAM_PAINT),
        part(ellipsoid(20, 20, 16).within(box(60, 6.5, 30), (0, 0, 16)), CERAMIC),
    ]
    return [
        part(drum(17, 14, 5), RUBBER, (0, 0, -2)),
        *goggles,
        *placed(move(-2, 0, 5) @ turn(pitch=-9), hat),
    ]


def _crane(pose: Pose) -> Model:
    jib = [
        strut((0, 0, 0), (0, 17, 4), 2.4, BRASS),
        part(ball(3.8), GUNMETAL),
        strut((0, 17, 4), (0, 18, -3), 0.9, STEEL),
        part(torus(3.6, 1.5), STEEL, (0, 18, -7), pitch=90),
        part(ball(2.4), pose.lamp, (0, 0, 4.5)),
    ]
    return [
        part(box(13, 26, 14, 3), TEAM_PAINT, (-21, 0, 4)),
        *both_sides(part(drum(3.6, 13, 3), CERAMIC, (-28, 6, 6))),
        strut((-21, 9, 8), (-19, 17, 40), 2.6, BRASS),
        *placed(move(-19, 17, 40) @ turn(35, roll=-0.6 * pose.antenna_bend), jib),
    ]


def _leg(side: Side, bearing: float, crouch: float) -> Model:
    hip = (*polar(12, bearing), HIPS - crouch)
    x, y = polar(37 + 0.5 * side.foot_out, bearing)
    foot = (x + side.foot_forward * 0.8, y, DECK + 3 + side.foot_lift)
    knee = (0.8 * x + side.foot_forward * 0.5, 0.84 * y, HIPS + 2 + side.foot_lift - crouch / 2)
    ankle = ((knee[0] + foot[0]) / 2, (knee[1] + foot[1]) / 2, (knee[2] + foot[2]) / 2)
    return [
        strut(hip, knee, 3, RUBBER),
        strut(knee, ankle, 4.8, TEAM_PAINT),
        strut(ankle, foot, 2.8, STEEL),
    ]


def _mortar() -> Model:
    tube = [
        part(ball(9), GUNMETAL, (-8, 0, 0)),
        part(rod(24, 8.6, 2), STEEL, (3, 0, 0)),
        part(rod(4, 9.6), BRASS, (0, 0, 0)),
        part(rod(8, 11.5, 2).without(rod(20, 8)), CERAMIC, (17, 0, 0)),
        part(rod(2, 8.2), RUBBER, (16, 0, 0)),
        part(ellipsoid(2, 4.6, 4.6), CYAN_LAMP, (17.5, 0, 0)),
    ]
    # It is raised, so that its mouth shows from above.
    return placed(move(16) @ turn(pitch=-36), tube)


SAPPER = Chassis(
    "sapper",
    _build,
    Gait(stride=9, lift=6, bob=0.9, lean=2, sway=3, twist=5),
    drop=9,
    gun=_mortar,
    flash=(Flame(0, 22, 9), Flame(45, 21, 8), Flame(90, 18, 6), Flame(135, 14, 4)),
    crown=lambda pose: waist(pose, HIPS) @ _neck(pose) @ move(-3, 0, 18),
    head_size=0.95,
)
