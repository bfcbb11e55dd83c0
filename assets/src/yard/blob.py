"""Blob sets: the 47 ways in which a cell can join its eight neighbours."""

from collections.abc import Callable

N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
OFFSETS = {
    N: (0, -1),
    NE: (1, -1),
    E: (1, 0),
    SE: (1, 1),
    S: (0, 1),
    SW: (-1, 1),
    W: (-1, 0),
    NW: (-1, -1),
}
CORNER_EDGES = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
SURROUNDED = 255
THIN_RUN = E | W
THICK_EDGE = W | NW | N | NE | E


def canonical(mask: int) -> int:
    """Drops each corner that lacks one of its two edges, since it cannot change the picture."""
    for corner, edges in CORNER_EDGES.items():
        if mask & edges != edges:
            mask &= ~corner
    return mask


MASKS = sorted({canonical(mask) for mask in range(256)})


def mask_at(x: int, y: int, same_kind: Callable[[int, int], bool]) -> int:
    return canonical(sum(bit for bit, (dx, dy) in OFFSETS.items() if same_kind(x + dx, y + dy)))


def strangers(mask: int) -> list[tuple[int, int]]:
    """The offsets of the neighbours that are known to be of another kind."""
    return [
        offset for bit, offset in OFFSETS.items() if not mask & bit and canonical(mask | bit) & bit
    ]
