"""The blaster. It is symmetrical about its barrel, so it never looks upside down."""

from .kit.pen import mirrored_top_to_bottom, pairs
from .kit.sheet import Sheet, still
from .solid.camera import Camera
from .solid.materials import BRASS, CERAMIC, CYAN_LAMP, GUNMETAL, RUBBER, STEEL
from .solid.model import both_sides, part
from .solid.shapes import box, plate, rod

GRIP = (13, 13)


def sheets() -> list[Sheet]:
    receiver = mirrored_top_to_bottom(-7, 4, -3, 7.5, 9, 7.5, 13, 5, 20, 4)
    prong = pairs(11, 4, 14, 8.6, 26, 8.6, 35.5, 5.6, 35.5, 3.4, 24, 3.4)
    model = [
        part(box(9, 11, 8, 2), GUNMETAL, (-6, 0, 0)),
        part(plate(receiver, 14, 2.6), STEEL),
        part(box(12, 6.5, 3, 1.4), RUBBER, (3.5, 0, 6.3)),
        part(box(9, 3.4, 3, 1.4), CYAN_LAMP, (3.5, 0, 7)),
        part(box(3, 11, 15, 1), BRASS, (13, 0, 0)),
        part(rod(16, 4), RUBBER, (23, 0, -3)),
        part(rod(14, 1.9), CYAN_LAMP, (27, 0, 1)),
        *both_sides(part(plate(prong, 8, 1.4), CERAMIC)),
    ]
    return [Sheet("gun", {"idle": still(Camera((52, 26), GRIP).render(model))}, GRIP)]
