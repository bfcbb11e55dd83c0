"""The second boss: a crucible on tracks, behind a plough. It boils over as it is damaged."""

from .kit.noise import seeded
from .kit.pen import cog, mirrored_top_to_bottom, polar
from .kit.sheet import Sheet, still
from .machinery import armour, glare, hazard_striped, rivets, thruster, vent
from .solid.camera import Camera
from .solid.materials import BLADE, EMBER_LAMP, EYE_LAMP, HAZARD, IRON, RUST, SOOT, lamp
from .solid.model import Model, both_sides, part, strut
from .solid.shapes import ball, box, cone, drum, ellipsoid, plate, torus

SIZE = (256, 256)


def sheets() -> list[Sheet]:
    states = {
        f"hull_{stage}": still(Camera(SIZE, bloom=0.7 + 0.2 * stage).render(_hull(stage)))
        for stage in (1, 2, 3)
    }
    return [Sheet("smelter", {**states, "ring": still(Camera(SIZE).render(_stirrer()))})]


def _stirrer() -> Model:
    """It turns over the melt, which shows through it."""
    spokes = [strut((*polar(9, a), 0), (*polar(38, a + 24), 0), 2.8, IRON) for a in (0, 120, 240)]
    return [
        part(plate(cog(18, 47, 43), 8, 1.5).without(drum(38, 20)), BLADE),
        *spokes,
        part(drum(10, 12, 3), IRON),
        part(ball(4.5), EYE_LAMP, (0, 0, 6)),
    ]


def _track(stage: int) -> Model:
    links = [part(box(6, 30, 5, 1.5), IRON, (x, 76, 8)) for x in range(-88, 56, 10)]
    guard = [
        *armour(RUST, 20, 44, 56, 36, 82, -14, 84, -20, 56, bevel=4),
        *hazard_striped(box(44, 9, 2, 0.6), (12, 73, 20), period=11),
        *rivets(20, 34, 62, 18, 62, 2, 62, -12, 62, radius=2),
    ]
    burst = [strut((30, 62, 12), (6, 72, 13), 2.2, EMBER_LAMP)]
    return [part(box(154, 34, 16, 6), SOOT, (-18, 76, 0)), *links, *(guard if stage < 3 else burst)]


def _stack(stage: int) -> Model:
    return [
        part(drum(17, 60, 3).without(drum(11, 90)), RUST, (-66, 46, 6)),
        part(torus(14, 2.6), BLADE, (-66, 46, 36)),
        part(drum(11.2, 4), EMBER_LAMP, (-66, 46, 26)),
        part(ball(3 + 2 * stage), EYE_LAMP, (-66, 46, 27)),
        *thruster((-104, 18, 2), 9, 0.25),
    ]


def _plough(stage: int) -> Model:
    blade = plate(mirrored_top_to_bottom(108, 0, 92, 48, 76, 92, 62, 90, 72, 44, 80, 0), 34, 6)
    teeth = [
        part(cone(20, 7), BLADE if stage == 1 else EMBER_LAMP, (x, y, 4), yaw=10)
        for x, y in ((99, 16), (91, 42), (82, 68))
    ]
    arm = [strut((30, 40, 12), (72, 56, 12), 6, IRON), strut((46, 46, 15), (66, 54, 15), 4, BLADE)]
    return [*hazard_striped(blade, period=24), *both_sides(*teeth, *arm)]


def _melt(stage: int) -> Model:
    random = seeded(40 + stage)
    slag = [
        part(ellipsoid(random.uniform(5, 10), random.uniform(4, 7), 3), SOOT, (x, y, 34), yaw=x * 9)
        for x, y in (polar(random.uniform(14, 32), 47 * i) for i in range(12 - 4 * stage))
    ]
    spills = [
        strut((*polar(40, a), 40), (*polar(random.uniform(58, 70), a + 6), 24), 3.4, EMBER_LAMP)
        for a in (140, -70, 75, -150, 178, -110, 105)[: (0, 3, 7)[stage - 1]]
    ]
    return [
        part(drum(41, 4), lamp(0xFF4A0C), (0, 0, 31)),
        part(ellipsoid(20 + 5 * stage, 20 + 5 * stage, 3), EYE_LAMP, (0, 0, 33)),
        part(ellipsoid(8 + 6 * stage, 8 + 6 * stage, 3), lamp(0xFFF0A0), (0, 0, 34.5)),
        *slag,
        *spills,
    ]


def _hull(stage: int) -> Model:
    deck = plate(mirrored_top_to_bottom(66, 26, 44, 58, -82, 60, -96, 30), 36, 5)
    return [
        part(deck, RUST),
        *both_sides(*_track(stage), *_stack(stage), *glare((62, 13, 31), 15)),
        *armour(IRON, 30, 78, 10, 68, 28, 44, 30, 44, -30, 68, -28, 78, -10, bevel=4),
        *vent((-74, 0, 18), 7, 34),
        *_plough(stage),
        part(drum(55, 76, 6).without(drum(40, 60), (0, 0, 40)), IRON),
        part(torus(52, 2), HAZARD, (0, 0, 37)),
        *_melt(stage),
    ]
