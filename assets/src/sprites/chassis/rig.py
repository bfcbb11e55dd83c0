"""What every chassis is posed by, and what it must supply."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ..kit.raster import rgb
from ..solid.materials import CYAN_LAMP
from ..solid.model import Material, Model, Transform, move, turn
from ..solid.shapes import Vector

DECK = -24.0  # Every chassis stands at this height.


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


@dataclass(frozen=True)
class Gait:
    stride: float
    lift: float
    bob: float
    lean: float
    sway: float
    twist: float


@dataclass(frozen=True)
class Flame:
    """One tongue of a muzzle flash."""

    degrees: float
    reach: float
    girth: float


@dataclass(frozen=True)
class Chassis:
    name: str
    build: Callable[[Pose], Model]
    gait: Gait
    drop: float  # How far its hips fall when it is wrecked.
    # It is held at the origin, and is symmetrical about its barrel, so it never looks upside down.
    gun: Callable[[], Model]
    flash: tuple[Flame, ...]  # Each is mirrored about the barrel.
    crown: Callable[[Pose], Transform]  # The top of its head.
    head_size: float  # What it wears there is scaled by this.
    zoom: float = 0.96


def waist(pose: Pose, height: float = 0) -> Transform:
    transform: Transform = move(z=height - pose.crouch) @ turn(pose.twist, pose.lean, pose.sway)
    return transform


def neck(pose: Pose, at: Vector) -> Transform:
    """The head tips back, so that the face shows to a camera that looks down on it."""
    tipped = turn(pose.head_turn - pose.twist, pose.nod - 13, pose.head_tilt)
    transform: Transform = move(*pose.head_offset) @ move(*at) @ tipped
    return transform


def scorched(model: Model, scorch: float) -> Model:
    return [replace(each, material=_scorched(each.material, scorch)) for each in model]


def _scorched(material: Material, scorch: float) -> Material:
    if scorch == 0 or material.emissive:
        return material
    red, green, blue = (round(255 * value * (1 - 0.42 * scorch)) for value in rgb(material.colour))
    colour = red << 16 | green << 8 | blue
    return replace(material, colour=colour, gloss=material.gloss * (1 - 0.8 * scorch), wear=scorch)
