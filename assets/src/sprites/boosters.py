"""The missile pod that follows a player, and the missiles of both sides."""

from .kit.pen import mirrored_top_to_bottom
from .kit.sheet import Sheet, State, still
from .solid.camera import Camera
from .solid.materials import (
    BRASS,
    CERAMIC,
    CRIMSON,
    CYAN_LAMP,
    EMBER_LAMP,
    GLASS,
    GUNMETAL,
    HAZARD,
    STEEL,
)
from .solid.model import Material, Model, both_sides, part
from .solid.shapes import box, cone, ellipsoid, plate, rod

COBALT = Material(0x3C84F4, gloss=0.8)


def sheets() -> list[Sheet]:
    camera = Camera((44, 20), zoom=0.97)
    liveries = {"friendly": (CERAMIC, COBALT, CYAN_LAMP), "hostile": (CRIMSON, HAZARD, EMBER_LAMP)}
    missiles = {
        name: State([camera.render(_missile(*livery, flame)) for flame in (8.5, 6)], fps=20)
        for name, livery in liveries.items()
    }
    pod = {"idle": still(Camera((40, 40)).render(_pod()))}
    return [Sheet("booster", pod), Sheet("missile", missiles)]


def _missile(body: Material, trim: Material, exhaust: Material, flame: float) -> Model:
    fins = mirrored_top_to_bottom(1, 3, -6, 7.4, -10, 7.4, -8, 3)
    return [
        part(rod(21, 4.4, 1.5), body, (2, 0, 0)),
        part(ellipsoid(9, 4.3, 4.3), trim, (10.5, 0, 0)),
        part(rod(2, 4.7, 0.6), exhaust, (7, 0, 0)),
        part(plate(fins, 3, 1), trim),
        part(rod(3, 3.4), GUNMETAL, (-9, 0, 0)),
        part(ellipsoid(flame, 2.7, 2.7), exhaust, (-11, 0, -1)),
    ]


def _pod() -> Model:
    hull = mirrored_top_to_bottom(14, 2.5, 6, 7, -9, 7, -12, 4)
    return [
        part(plate(hull, 13, 3), CERAMIC),
        part(ellipsoid(6.5, 4.2, 3), GLASS, (2, 0, 6)),
        part(ellipsoid(3.6, 2.4, 2), CYAN_LAMP, (3, 0, 8)),
        part(box(8, 24, 4), GUNMETAL, (-3, 0, 0)),
        part(ellipsoid(5, 3, 3), CYAN_LAMP, (-12.5, 0, 0)),
        *both_sides(
            part(box(19, 9, 9, 2.5), COBALT, (-2, 12.4, 0)),
            part(box(3, 9.6, 9.6, 1), BRASS, (-6, 12.4, 0)),
            part(cone(9, 3.6), STEEL, (7.5, 12.4, 0)),
        ),
    ]
