"""The first boss: a shipbreaker whose armour falls away, in three stages, from a runaway core."""

from .kit.noise import seeded
from .kit.pen import cog, mirrored_top_to_bottom, pairs, polar
from .kit.sheet import Sheet, still
from .machinery import armour, cannon, eye, glare, hazard_striped, rivets, sector, thruster, vent
from .solid.camera import Camera
from .solid.materials import BLADE, CRIMSON, EMBER_LAMP, EYE_LAMP, IRON, RUST, SOOT, lamp
from .solid.model import Model, around, both_sides, mirrored, move, part, placed, strut, turn
from .solid.shapes import Shape, ball, box, drum, ellipsoid, plate, rod, torus

SIZE = (256, 256)
# Where each carapace plate points, and the stage at which it cracks. It is gone a stage later.
PLATES = ((62, 1), (108, 3), (156, 2), (-156, 1), (-108, 2), (-62, 3))


def sheets() -> list[Sheet]:
    states = {
        f"hull_{stage}": still(Camera(SIZE, bloom=0.7 + 0.25 * stage).render(_hull(stage)))
        for stage in (1, 2, 3)
    }
    return [Sheet("boss", {**states, "ring": still(Camera(SIZE).render(_ring()))})]


def _ring() -> Model:
    housing = mirrored_top_to_bottom(85, 8, 91, 12, 104, 10, 109, 5)
    turret = [
        *cannon((102, 0, 3), 19, 5),
        part(plate(housing, 20, 3), RUST),
        part(drum(5.6, 21), SOOT, (97, 0, 0)),
        part(ball(3.8), EYE_LAMP, (97, 0, 9.5)),
    ]
    span = [
        part(plate(sector(91, 102, 14), 11, 1.5), IRON),
        *hazard_striped(box(9, 20, 2, 0.6), (96, 0, 5.2), period=9),
        *armour(BLADE, 3, 101, -9, 115, 5, 101, 8),
        part(box(32, 6, 5, 1.5), IRON, (74, 0, -2)),
    ]
    return [
        part(drum(104, 8, 2).without(drum(88, 20)), SOOT),
        *around(8, *turret),
        *around(8, *span, start=22.5),
    ]


def _hull(stage: int) -> Model:
    model = [*_innards(stage), *_core(stage), *_head(stage), *_jaw(broken=stage == 3)]
    model += mirrored(_jaw(broken=False))
    model += both_sides(*thruster((-84, 13, 0), 8, 0.25))
    for index, (heading, cracks_at) in enumerate(PLATES):
        damage = 0 if stage == 1 else max(0, stage - cracks_at + 1)
        model += placed(turn(heading), _carapace(damage, index))
    return model


def _innards(stage: int) -> Model:
    rib = [
        part(rod(36, 2.6), IRON, (50, 0, 8)),
        part(rod(13, 4), SOOT, (58, 0, 8)),
        part(box(9, 6, 6, 1.5), RUST, (47, 8, 7), yaw=10),
    ]
    return [
        part(drum(72, 10, 3), SOOT),
        *(part(torus(radius, 0.7 + 0.6 * stage), EMBER_LAMP, (0, 0, 5)) for radius in (40, 56)),
        part(torus(68, 3), IRON, (0, 0, 5)),
        *around(18, *rib, start=5),
    ]


def _core(stage: int) -> Model:
    collar = part(plate(cog(14, 36, 32), 44, 2).without(drum(27, 60)), IRON)
    if stage == 1:
        shutter = plate(pairs(14, 3, 26, -11, 30, 3, 25, 15), 5, 1.6)
        return [
            collar,
            part(drum(28, 40), SOOT),
            *eye((0, 0, 19), 13, 0),
            *around(6, part(shutter, BLADE, (0, 0, 25), pitch=10)),
        ]
    if stage == 2:
        clamp = part(plate(pairs(21, 0, 33, -6, 33, 6), 6, 1.6), BLADE, (0, 0, 28))
        return [collar, *eye((0, 0, 19), 22, 0), *around(6, clamp, start=30)]
    stump = part(plate(pairs(25, 0, 40, -6, 37, 0, 42, 6), 6, 1.6), IRON, (0, 0, 28))
    return [
        part(ellipsoid(34, 34, 14), lamp(0xFF3C0C), (0, 0, 12)),
        part(ellipsoid(28, 28, 16), EYE_LAMP, (0, 0, 17)),
        part(ellipsoid(19, 19, 14), lamp(0xFFF0A0), (0, 0, 24)),
        *around(7, stump, start=12),
    ]


def _carapace(damage: int, seed: int) -> Model:
    """One plate, pointing along x: whole, cracked through, or torn down to a stub."""
    slab = plate(pairs(35, -12, 66, -26, 78, -17, 82, 0, 78, 17, 66, 26, 35, 12), 12, 3.5)
    spike = armour(BLADE, 7, 72, -7, 94, 0, 72, 7, bevel=4)
    if damage == 0:
        top = [
            part(slab, CRIMSON),
            part(plate(pairs(42, -8, 66, -16, 73, 0, 66, 16, 42, 8), 17, 2), IRON),
            *vent((57, 0, 8), 4, 14),
            *rivets(6, 67, 20, 67, -20, 76, 8, 76, -8, radius=1.7),
        ]
    else:
        radius = 15 if damage == 1 else 29
        wound, at = _wound(radius, seed), (radius / 3 + 44, 8.0 if damage == 1 else 0.0, 0.0)
        # A second, narrower cut beneath the first leaves a molten lip.
        lip = slab.without(_wound(radius - 2, seed), at)
        top = [part(slab.without(wound, at), CRIMSON), part(lip, EMBER_LAMP, (-0.3, 0, -2))]
        if damage == 1:
            top += rivets(6, 67, -20, 76, -8, radius=1.7)
    return [*(spike if damage < 2 else []), *placed(move(z=26) @ turn(pitch=11), top)]


def _wound(radius: float, seed: int) -> Shape:
    random = seeded(90 + seed)
    reaches = [
        radius * random.uniform(*((0.55, 0.8) if i % 2 else (0.95, 1.25))) for i in range(14)
    ]
    return plate([polar(reach, 360 * i / 14) for i, reach in enumerate(reaches)], 60, 0.1)


def _head(stage: int) -> Model:
    face = [
        *armour(IRON, 26, 33, 0, 31, 17, 54, 33, 76, 25, 90, 8, 86, 0, bevel=4),
        *glare((66, 13, 25.5), 17),
        *armour(BLADE, 30, 64, 2, 50, 24, 28, 42, 42, 20, 46, 2, bevel=3),
        *armour(BLADE, 12, 82, 3, 102, 7, 82, 15, bevel=3),
    ]
    return [*both_sides(*face), *armour(CRIMSON, 33, 78, 0, 54, 6, 34, 5, 34, -5, 54, -6, bevel=4)]


def _jaw(broken: bool) -> Model:
    hinge = [part(drum(11, 36, 3), IRON, (60, 42, 0)), part(drum(5, 39, 1.5), BLADE, (60, 42, 0))]
    if broken:
        return [
            *hinge,
            *armour(CRIMSON, 14, 56, 34, 60, 54, 84, 54, 78, 47, 86, 42, 76, 39, 79, 33, bevel=3),
            strut((76, 44, 8), (93, 47, 8), 1.6, EMBER_LAMP),
            strut((76, 39, 8), (89, 35, 8), 1.4, EYE_LAMP),
        ]
    teeth = pairs(74, 36, 86, 27, 90, 34, 99, 23, 102, 30, 123, 13, 113, 38, 90, 50)
    return [
        *hinge,
        part(plate(teeth, 20, 3), BLADE),
        *armour(CRIMSON, 15, 56, 34, 60, 55, 88, 55, 108, 43, 114, 30, 94, 39, bevel=3.5),
        *rivets(15, 78, 45, 88, 46, 98, 43, radius=1.8),
    ]
