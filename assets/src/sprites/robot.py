"""The robot's animations, as two matching sheets: the body and its team paint."""

import math
from dataclasses import replace

from .kit.sheet import Sheet, State, phases
from .robot_model import Pose, Side, build
from .solid.camera import Camera
from .solid.materials import GUNMETAL, lamp
from .solid.model import Model, placed, turn

ANCHOR = (42, 60)
CAMERA = Camera((84, 96), ANCHOR, elevation=44, zoom=0.96)
HEADINGS = {
    "right": 0,
    "down_right": -45,
    "down": -90,
    "down_left": -135,
    "left": 180,
    "up_left": 135,
    "up": 90,
    "up_right": 45,
}


def sheets() -> list[Sheet]:
    body: dict[str, State] = {}
    paint: dict[str, State] = {}

    def add(name: str, heading: float, poses: list[Pose], fps: int, loop: bool = True) -> None:
        frames = [CAMERA.render_with_paint(_staged(pose, heading)) for pose in poses]
        body[name] = State([frame for frame, _ in frames], fps, loop)
        paint[name] = State([frame for _, frame in frames], fps, loop)

    for name, heading in HEADINGS.items():
        add(name, heading, [walking(phase) for phase in phases(8)], fps=14)
    for name, heading in HEADINGS.items():
        add(f"idle_{name}", heading, [standing(0), standing(1)], fps=2)
    body["idle"], paint["idle"] = body["idle_down"], paint["idle_down"]
    add("stunned", HEADINGS["down"], [twitching(phase) for phase in phases(6)], fps=12)
    add("slowed", HEADINGS["down"], [trudging(phase) for phase in phases(8)], fps=6)
    add("dead", HEADINGS["down"], [collapsing(step / 7) for step in range(8)], fps=12, loop=False)
    return [Sheet("robot", body, ANCHOR), Sheet("robot_paint", paint, ANCHOR)]


def _staged(pose: Pose, heading: float) -> Model:
    """A true profile hides the face and one leg, so side views turn a little to the camera."""
    sideways = math.cos(math.radians(heading)) ** 5
    pose = replace(pose, head_turn=pose.head_turn - 17 * sideways)
    # Leaning away from the camera shows more of the legs than its elevation would.
    return placed(turn(roll=-6) @ turn(heading - 9 * sideways), build(pose))


def standing(breath: float) -> Pose:
    side = Side(foot_out=1, arm_swing=4 + 4 * breath, arm_spread=8 + 2 * breath)
    return Pose(side, side, crouch=1.5 * breath, nod=1.5 * breath, antenna_bend=6 * breath)


def walking(phase: float, stride: float = 13, lift: float = 8) -> Pose:
    angle = math.tau * phase
    return Pose(
        left=_stepping(angle, stride, lift),
        right=_stepping(angle + math.pi, stride, lift),
        # Lowest just after each foot lands; the head and antenna follow late.
        crouch=0.4 + 1.9 * math.cos(2 * angle - 0.6),
        nod=-6 + 2 * math.cos(2 * angle - 1.8),
        antenna_bend=10 + 10 * math.cos(2 * angle - 2.6),
        lean=7,
        sway=-3 * math.sin(angle),
        head_tilt=1.5 * math.sin(angle),
        twist=-9 * math.cos(angle),
    )


def trudging(phase: float) -> Pose:
    pose = walking(phase, stride=7, lift=4)
    return replace(
        pose,
        left=replace(pose.left, arm_swing=pose.left.arm_swing * 0.3, foot_out=2),
        right=replace(pose.right, arm_swing=pose.right.arm_swing * 0.3, foot_out=2),
        crouch=pose.crouch + 3,
        lean=15,
        nod=-7,
        sway=pose.sway * 2.2,
        head_offset=(1, 0, -3),
        antenna_bend=-50,
        eye_height=(3.6, 3.6),
        lamp=lamp(0x6C9CFF),
    )


def twitching(phase: float) -> Pose:
    angle = math.tau * phase
    jolt = math.cos(3 * angle)
    return Pose(
        left=Side(foot_out=3, arm_swing=-8, arm_spread=10 + 9 * jolt),
        right=Side(foot_out=3, foot_forward=3, arm_swing=-8, arm_spread=10 - 9 * jolt),
        crouch=6 + jolt,
        lean=9,
        nod=-2,
        sway=4 * math.sin(angle),
        head_tilt=11 * math.cos(angle),
        head_turn=7 * jolt,
        antenna_bend=30 * jolt,
        eye_height=(9, 2.6) if phase < 0.5 else (2.6, 9),
        lamp=lamp(0xFFD21E if jolt > 0 else 0xD08A10),
    )


def collapsing(progress: float) -> Pose:
    """The head pops up, the body drops onto its seat, and the head falls into its lap."""
    fall = min(1.0, progress / 0.7) ** 2
    hop = math.sin(math.pi * min(1.0, progress / 0.85))
    flail = math.sin(math.pi * min(1.0, 0.2 + progress))
    side = Side(
        foot_forward=13 * fall,
        foot_out=8 * fall,
        foot_lift=2 * fall,
        foot_pitch=-65 * fall,
        arm_swing=35 * flail + 10 * fall,
        arm_spread=10 + 14 * flail + 14 * fall,
    )
    return Pose(
        left=side,
        right=replace(side, foot_forward=7 * fall, arm_swing=side.arm_swing - 35 * fall),
        crouch=19 * fall,
        lean=-8 - 14 * fall,
        sway=-7 * fall,
        nod=22 * fall,
        head_tilt=48 * progress,
        head_turn=-14 * fall,
        head_offset=(14 * progress**2, 3 * progress, 5 * hop - 13 * progress**2),
        antenna_bend=70 * fall,
        eye_height=(10 - 7.5 * fall, 10 - 7.5 * fall),
        lamp=lamp(0xFF4020) if progress < 0.8 else GUNMETAL,
        scorch=progress,
    )


def _stepping(angle: float, stride: float, lift: float) -> Side:
    forward, swing = math.cos(angle), max(0.0, -math.sin(angle))
    # Heel first at the front of the stride, toe last at the back.
    pitch = -1.7 * stride * forward * (1 if math.sin(angle) < 0.1 else 0.35)
    return Side(
        foot_forward=stride * forward,
        foot_lift=lift * swing + abs(pitch) * 0.12,
        foot_pitch=pitch + 12 * swing,
        arm_swing=6 - 34 * forward,
    )
