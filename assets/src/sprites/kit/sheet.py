"""A sprite sheet, and the PNG and INI files that the game reads it from."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import PIL.Image

from .raster import Field, Image, blur

MAX_SHEET_WIDTH = 2048
# More than this on a frame's outermost pixels means that the art is cut off.
MAX_BORDER_ALPHA = 0.3

# Where another sprite goes on a frame: x and y from the anchor, degrees, and a percentage of size.
Mount = tuple[int, int, int, int]


@dataclass(frozen=True)
class State:
    frames: Sequence[Image]
    fps: int = 10
    loop: bool = True
    mirrored: bool = False
    mounts: Sequence[Mount] = ()  # one for each frame, or none


@dataclass(frozen=True)
class Sheet:
    name: str
    states: dict[str, State]
    anchor: tuple[int, int] | None = None  # the frame's centre if None
    has_border: bool = True


def still(frame: Image) -> State:
    return State([frame])


def phases(count: int) -> list[float]:
    """Evenly spaced moments of a loop, in [0, 1)."""
    return [index / count for index in range(count)]


def write(sheet: Sheet, folder: Path) -> None:
    frames: list[Image] = []
    sections: list[str] = []
    # States that have one list of frames share them.
    first_frames: dict[int, int] = {}
    for name, state in sheet.states.items():
        if id(state.frames) not in first_frames:
            first_frames[id(state.frames)] = len(frames)
            checked = (
                _with_clear_border(state, f"{sheet.name}/{name}") if sheet.has_border else state
            )
            frames += checked.frames
        sections.append(_section(name, state, first_frames[id(state.frames)]))

    height, width = frames[0].shape[:2]
    anchor_x, anchor_y = sheet.anchor or (width // 2, height // 2)
    header = f"[sheet]\nframe = {width}, {height}\nanchor = {anchor_x}, {anchor_y}\n"
    (folder / f"{sheet.name}.ini").write_text("\n".join([header, *sections]))
    pixels = _tiled([straight_bytes(frame) for frame in frames])
    PIL.Image.fromarray(pixels).save(folder / f"{sheet.name}.png", optimize=True)


def _section(name: str, state: State, first: int) -> str:
    if len(state.frames) == 1:
        return f"[{name}]\nframes = {first}\n"
    text = f"[{name}]\nframes = {first}-{first + len(state.frames) - 1}\nfps = {state.fps}\n"
    text += "" if state.loop else "loop = no\n"
    if state.mounts:
        text += f"mounts = {', '.join(' '.join(map(str, mount)) for mount in state.mounts)}\n"
    return text + ("mirror = yes\n" if state.mirrored else "")


def _with_clear_border(state: State, label: str) -> State:
    cleared = [np.pad(frame[1:-1, 1:-1], ((1, 1), (1, 1), (0, 0))) for frame in state.frames]
    if (np.array(state.frames) - cleared)[..., 3].max() > MAX_BORDER_ALPHA:
        raise ValueError(f"{label} does not fit its frame")
    return replace(state, frames=cleared)


def straight_bytes(frame: Image) -> Field:
    # Clear pixels take their neighbours' colour, or bilinear filtering would draw a dark fringe.
    alpha = frame[..., 3:]
    source = np.where(alpha > 0.5 / 255, frame, blur(frame.astype(np.float64), 1))
    colour = source[..., :3] / np.maximum(source[..., 3:], 1e-6)
    return (np.clip(np.dstack([colour, alpha]), 0, 1) * 255 + 0.5).astype(np.uint8)


def _tiled(frames: list[Field]) -> Field:
    rows = math.ceil(len(frames) / (MAX_SHEET_WIDTH // frames[0].shape[1]))
    columns = math.ceil(len(frames) / rows)
    cells = frames + [np.zeros_like(frames[0])] * (rows * columns - len(frames))
    return np.vstack([np.hstack(cells[row * columns : (row + 1) * columns]) for row in range(rows)])
