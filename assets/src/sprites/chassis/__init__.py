"""The robots. Each chassis gets two matching sheets, its body and its team paint, and a state of
the sheets of guns and of muzzle flashes."""

import math
from dataclasses import replace

import numpy as np

from ..kit.pen import Pen, pairs
from ..kit.raster import Image, bell, blur, faded_to_edges, grid, layer, shrink
from ..kit.sheet import Sheet, State, phases, still
from ..solid.camera import Camera
from ..solid.model import Model, placed, turn
from .bulwark import BULWARK
from .lancer import LANCER
from .poses import collapsing, standing, trudging, twitching, walking
from .ranger import RANGER
from .rig import Chassis, Pose, scorched
from .sapper import SAPPER

CHASSIS = (RANGER, BULWARK, LANCER, SAPPER)

ANCHOR = (56, 70)
CAMERA = Camera((112, 120), ANCHOR, elevation=44)
# Those that face left are mirror images, which saves three eighths of the atlas and the download.
HEADINGS = {"right": 0, "down_right": -45, "down": -90, "up": 90, "up_right": 45}
GUN_SIZE, GRIP = (76, 40), (16, 20)
FLASH_SIZE, BARREL = (80, 72), (18, 36)
# The flash's length, girth, start and opacity, as it bursts from the barrel and breaks away.
FLASH_STEPS = ((0.83, 1, -0.1, 1.0), (1, 1, -0.07, 1.0), (1, 0.55, 0.2, 0.8), (1, 0.25, 0.55, 0.5))


def sheets() -> list[Sheet]:
    return [*(sheet for chassis in CHASSIS for sheet in bodies(chassis)), *guns()]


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
        for index, states in enumerate((body, paint)):
            states[name] = State([frame[index] for frame in frames], fps, loop)
            if name.endswith("right"):
                states[name.replace("right", "left")] = replace(states[name], mirrored=True)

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


def _staged(chassis: Chassis, pose: Pose, heading: float) -> Model:
    """A true profile hides the face and one leg, so side views turn a little to the camera."""
    sideways = math.cos(math.radians(heading)) ** 5
    pose = replace(pose, head_turn=pose.head_turn - 17 * sideways)
    model = scorched(chassis.build(pose), pose.scorch)
    # Leaning away from the camera shows more of the legs than its elevation would.
    return placed(turn(roll=-6) @ turn(heading - 9 * sideways), model)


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
