"""The robots. Each chassis gets two matching sheets, its body and its team paint, and a state of
the sheets of guns and of muzzle flashes. The heads fit every chassis."""

import math
from dataclasses import replace

import numpy as np

from ..kit.pen import Pen, pairs
from ..kit.raster import Image, bell, blur, faded_to_edges, grid, layer, shrink
from ..kit.sheet import Mount, Sheet, State, phases, still
from ..solid.camera import OVERHEAD, Camera
from ..solid.model import Model, Transform, placed, turn
from .bulwark import BULWARK
from .heads import HEADS
from .lancer import LANCER
from .poses import collapsing, standing, trudging, twitching, walking
from .ranger import RANGER
from .rig import Chassis, Pose, neck, scorched
from .sapper import SAPPER

CHASSIS = (RANGER, BULWARK, LANCER, SAPPER)

ANCHOR = (56, 70)
CAMERA = Camera((112, 120), ANCHOR, elevation=44)
# Those that face left are mirror images, which saves three eighths of the atlas and the download.
HEADINGS = {"right": 0, "down_right": -45, "down": -90, "up": 90, "up_right": 45}
HEAD_SIZE, CROWN = (80, 72), (40, 46)
HEAD_CAMERA = replace(CAMERA, size=HEAD_SIZE, anchor=CROWN)
GUN_SIZE, GRIP = (76, 40), (16, 20)
FLASH_SIZE, BARREL = (80, 72), (18, 36)
# The flash's length, girth, start and opacity, as it bursts from the barrel and breaks away.
FLASH_STEPS = ((0.83, 1, -0.1, 1.0), (1, 1, -0.07, 1.0), (1, 0.55, 0.2, 0.8), (1, 0.25, 0.55, 0.5))


def sheets() -> list[Sheet]:
    return [*(sheet for chassis in CHASSIS for sheet in bodies(chassis)), *guns(), *heads()]


def guns() -> list[Sheet]:
    held = {each.name: still(Camera(GUN_SIZE, GRIP).render(each.gun())) for each in CHASSIS}
    flashes = {
        each.name: State([_flash(each, step) for step in range(4)], fps=40, loop=False)
        for each in CHASSIS
    }
    return [Sheet("gun", held, GRIP), Sheet("muzzle", flashes, BARREL)]


def bodies(chassis: Chassis) -> list[Sheet]:
    body: dict[str, State] = {}
    paint: dict[str, State] = {}
    camera = replace(CAMERA, zoom=chassis.zoom)

    def add(name: str, heading: float, poses: list[Pose], fps: int, loop: bool = True) -> None:
        frames = [camera.render_with_paint(_staged(chassis, pose, heading)) for pose in poses]
        mounts = [_mount(chassis, pose, heading) for pose in poses]
        _add_state(body, name, State([frame[0] for frame in frames], fps, loop, mounts=mounts))
        _add_state(paint, name, State([frame[1] for frame in frames], fps, loop))

    for name, heading in HEADINGS.items():
        add(name, heading, [walking(chassis.gait, phase) for phase in phases(8)], fps=14)
    for name, heading in HEADINGS.items():
        add(f"idle_{name}", heading, [standing(0), standing(1)], fps=2)
    body["idle"], paint["idle"] = body["idle_down"], paint["idle_down"]
    down = HEADINGS["down"]
    add("stunned", down, [twitching(phase) for phase in phases(6)], fps=12)
    add("slowed", down, [trudging(chassis.gait, phase) for phase in phases(4)], fps=4)
    add("dead", down, [collapsing(chassis.drop, step / 5) for step in range(6)], 10, loop=False)
    return [Sheet(chassis.name, body, ANCHOR), Sheet(f"{chassis.name}_paint", paint, ANCHOR)]


def heads() -> list[Sheet]:
    """A state is a heading, and its frames are the heads, one to a second."""
    body: dict[str, State] = {}
    paint: dict[str, State] = {}
    for name, heading in HEADINGS.items():
        place = _stage(heading) @ neck(_turned(standing(0), heading), (0, 0, 0))
        frames = [HEAD_CAMERA.render_with_paint(placed(place, head())) for head in HEADS]
        for index, states in enumerate((body, paint)):
            _add_state(states, name, State([frame[index] for frame in frames], fps=1))
    return [Sheet("head", body, CROWN), Sheet("head_paint", paint, CROWN)]


def _add_state(states: dict[str, State], name: str, state: State) -> None:
    states[name] = state
    if name.endswith("right"):
        states[name.replace("right", "left")] = replace(state, mirrored=True)


def _sideways(heading: float) -> float:
    """A true profile hides the face and one leg, so side views turn a little to the camera."""
    return math.cos(math.radians(heading)) ** 5


def _turned(pose: Pose, heading: float) -> Pose:
    return replace(pose, head_turn=pose.head_turn - 17 * _sideways(heading))


def _stage(heading: float) -> Transform:
    """Leaning away from the camera shows more of the legs than its elevation would."""
    transform: Transform = turn(roll=-6) @ turn(heading - 9 * _sideways(heading))
    return transform


def _staged(chassis: Chassis, pose: Pose, heading: float) -> Model:
    return placed(_stage(heading), scorched(chassis.build(_turned(pose, heading)), pose.scorch))


def _mount(chassis: Chassis, pose: Pose, heading: float) -> Mount:
    """A head is drawn for one who stands, so it turns by as much as this pose leans from that."""
    view = turn(roll=CAMERA.elevation - OVERHEAD) @ _stage(heading)
    posed, upright = (view @ chassis.crown(_turned(each, heading)) for each in (pose, standing(0)))
    lean = math.atan2(posed[0, 2], posed[1, 2]) - math.atan2(upright[0, 2], upright[1, 2])
    x, y = chassis.zoom * posed[:2, 3]
    return round(x), round(-y), round(math.degrees(lean)), round(100 * chassis.head_size)


def _flash(chassis: Chassis, step: int) -> Image:
    length, girth, start, opacity = FLASH_STEPS[step]
    pen = Pen(FLASH_SIZE)
    for flame in chassis.flash:
        root, tip, half = start * flame.reach, length * flame.reach, girth * flame.girth
        belly = root + (tip - root) * 0.35
        for degrees in (flame.degrees, -flame.degrees):
            with pen.placed(degrees, (BARREL[0] - FLASH_SIZE[0] / 2, 0)):
                pen.polygon(pairs(root, 0, belly, half, tip, 0, belly, -half))
    x, y = grid(FLASH_SIZE, BARREL)
    flames = blur(pen.mask(), 1)
    core = bell(np.hypot(x - 3, y), 6) * (1 - step / 3)
    return faded_to_edges(shrink(layer((flames + 0.8 * blur(flames, 8)) * opacity + core)), 2)
