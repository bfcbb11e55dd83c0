"""How a robot stands, walks, suffers and falls."""

import math
from dataclasses import replace

from ..solid.materials import GUNMETAL, lamp
from .rig import Gait, Pose, Side


def standing(breath: float) -> Pose:
    side = Side(foot_out=1, arm_swing=4 + 4 * breath, arm_spread=8 + 2 * breath)
    return Pose(side, side, crouch=1.5 * breath, nod=1.5 * breath, antenna_bend=6 * breath)


def walking(gait: Gait, phase: float) -> Pose:
    angle = math.tau * phase
    return Pose(
        left=_stepping(angle, gait.stride, gait.lift),
        right=_stepping(angle + math.pi, gait.stride, gait.lift),
        # Lowest just after each foot lands; the head and antenna follow late.
        crouch=0.4 + gait.bob * math.cos(2 * angle - 0.6),
        nod=1 - gait.lean + 2 * math.cos(2 * angle - 1.8),
        antenna_bend=10 + 10 * math.cos(2 * angle - 2.6),
        lean=gait.lean,
        sway=-gait.sway * math.sin(angle),
        head_tilt=1.5 * math.sin(angle),
        twist=-gait.twist * math.cos(angle),
    )


def trudging(gait: Gait, phase: float) -> Pose:
    pose = walking(replace(gait, stride=gait.stride / 2, lift=gait.lift / 2), phase)
    return replace(
        pose,
        left=replace(pose.left, arm_swing=pose.left.arm_swing * 0.3, foot_out=2),
        right=replace(pose.right, arm_swing=pose.right.arm_swing * 0.3, foot_out=2),
        crouch=pose.crouch + 3,
        lean=15,
        nod=-7,
        sway=pose.sway * 1.5,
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


def collapsing(drop: float, progress: float) -> Pose:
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
        crouch=drop * fall,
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
