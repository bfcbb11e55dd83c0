"""The blaster. It is symmetrical about its barrel, so it never looks upside down."""

from .kit.pen import mirrored_top_to_bottom
from .kit.sheet import Sheet, still
from .solid.camera import Camera
from .solid.materials import BRASS, CERAMIC, CYAN_LAMP, GUNMETAL, RUBBER, STEEL
from .solid.model import both_sides, part
from .solid.shapes import box, plate, rod

GRIP = (13, 13)


def sheets() -> list[Sheet]:
    receiver = mirrored_top_to_bottom(-6, 4.5, -2, 8, 11, 8, 17, 4.5)
    model = [
        part(box(10, 9, 8, 2), GUNMETAL, (-5, 0, 0)),
        part(plate(receiver, 14, 3), CERAMIC),
        part(box(15, 6.5, 3, 1.4), RUBBER, (5, 0, 6.3)),
        part(box(12, 3.4, 3, 1.4), CYAN_LAMP, (5, 0, 7)),
        part(rod(20, 4), RUBBER, (23, 0, 0)),
        *(part(rod(2.2, 4.8), CYAN_LAMP, (x, 0, 0)) for x in (19.5, 23.5)),
        part(rod(8, 6.4, 1.8), STEEL, (30, 0, 0)),
        part(rod(2, 6.8, 0.6), BRASS, (28.5, 0, 0)),
        part(rod(3, 3.6), CYAN_LAMP, (34.2, 0, 0)),
        *both_sides(part(box(10, 4, 6, 1.5), GUNMETAL, (4, 8, 0))),
    ]
    return [Sheet("gun", {"idle": still(Camera((52, 26), GRIP).render(model))}, GRIP)]
