"""Nine-slice panels with 16-pixel borders. Details stay in the corners, which never stretch."""

import numpy as np

from .kit.pen import pairs
from .kit.raster import grid, layer, ramp, rgb, shrink, smoothstep, stack
from .kit.sheet import Sheet, still
from .solid.shapes import polygon_distance

SIZE = (48, 48)
OUTLINE = pairs(-24, -14, -14, -24, 21, -24, 24, -21, 24, 14, 14, 24, -21, 24, -24, 21)


def sheets() -> list[Sheet]:
    x, y = grid(SIZE)
    depth = -polygon_distance(OUTLINE, x, y)
    inside = depth > 0
    # The rim thickens across the two large cuts.
    accent = inside & (depth < 3) & (np.abs(x + y) > 33.5)
    rim = inside & (depth < 1.34)
    plate = stack(
        layer(
            inside * 0.9, ramp(y, [(-24, 0x16243A), (-9, 0x0D1524), (9, 0x0D1524), (24, 0x090E1A)])
        ),
        layer(inside * 0.14 * smoothstep(6, 0, depth), rgb(0x4CB4E0)),
        layer(
            rim * 0.95, ramp(y, [(-24, 0x5894B0), (-9, 0x3C6C88), (9, 0x3C6C88), (24, 0x30566E)])
        ),
        layer(accent, rgb(0x7CE0F8)),
    )
    frame = layer((inside & (depth < 2)) | accent)
    fill = layer(inside, ramp(y, [(-24, 0xFFFFFF), (24, 0xC4C4C4)]))
    images = {"plate": plate, "frame": frame, "fill": fill}
    states = {name: still(shrink(image)) for name, image in images.items()}
    return [Sheet("panel", states, has_border=False)]
