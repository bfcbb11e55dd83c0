"""Vector drawing into a supersampled coverage mask."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import cairo
import numpy as np

from .raster import SUPERSAMPLE, Field, Point, Size


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def pairs(*coordinates: float) -> list[Point]:
    """Points from x, y, x, y, ..., which keeps an outline on one line of source."""
    return list(zip(coordinates[::2], coordinates[1::2], strict=True))


def mirrored_top_to_bottom(*half: float) -> list[Point]:
    points = pairs(*half)
    return points + [(x, -y) for x, y in reversed(points) if y != 0]


def mirrored_left_to_right(*half: float) -> list[Point]:
    points = pairs(*half)
    return points + [(-x, y) for x, y in reversed(points) if x != 0]


def star(tips: int, outer: float, inner: float, degrees: float = 0) -> list[Point]:
    return [polar(inner if i % 2 else outer, degrees + 180 * i / tips) for i in range(2 * tips)]


def regular(sides: int, radius: float, degrees: float = 0) -> list[Point]:
    return [polar(radius, degrees + 360 * i / sides) for i in range(sides)]


def cog(teeth: int, outer: float, inner: float) -> list[Point]:
    profile = ((inner, 0.0), (outer, 0.14), (outer, 0.46), (inner, 0.6))
    return [polar(r, 360 * (i + along) / teeth) for i in range(teeth) for r, along in profile]


class Pen:
    """Draws in frame pixels, with the origin at the frame's centre and y down."""

    def __init__(self, size: Size) -> None:
        width, height = size
        self._surface = cairo.ImageSurface(
            cairo.FORMAT_A8, width * SUPERSAMPLE, height * SUPERSAMPLE
        )
        self._context = cairo.Context(self._surface)
        self._context.scale(SUPERSAMPLE, SUPERSAMPLE)
        self._context.translate(width / 2, height / 2)
        self._context.set_line_join(cairo.LINE_JOIN_ROUND)
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)

    @contextmanager
    def placed(self, degrees: float = 0, at: Point = (0, 0), scale: float = 1) -> Iterator[None]:
        self._context.save()
        self._context.translate(*at)
        self._context.rotate(math.radians(degrees))
        self._context.scale(scale, scale)
        yield
        self._context.restore()

    @contextmanager
    def inked(self, opacity: float) -> Iterator[None]:
        """What is drawn inside replaces what was there, so an opacity of 0 erases."""
        self._context.save()
        self._context.set_operator(cairo.OPERATOR_SOURCE)
        self._context.set_source_rgba(0, 0, 0, opacity)
        yield
        self._context.restore()

    def polygon(self, points: Sequence[Point], rounding: float = 0) -> None:
        self._trace(points)
        self._context.close_path()
        self._context.fill_preserve()
        self._stroke(2 * rounding)

    def line(self, points: Sequence[Point], width: float) -> None:
        self._trace(points)
        self._stroke(width)

    def loop(self, points: Sequence[Point], width: float) -> None:
        self.line([*points, points[0]], width)

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 1) -> None:
        left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
        self.polygon(pairs(left, top, right, top, right, bottom, left, bottom), radius)

    def disc(self, radius: float, at: Point = (0, 0)) -> None:
        self._context.arc(*at, radius, 0, math.tau)
        self._context.fill()

    def arc(self, radius: float, width: float, start: float = 0, end: float = 360) -> None:
        self._context.set_line_cap(cairo.LINE_CAP_BUTT)
        self._context.arc(0, 0, radius, math.radians(start), math.radians(end))
        self._stroke(width)
        self._context.set_line_cap(cairo.LINE_CAP_ROUND)

    def mask(self) -> Field:
        self._surface.flush()
        rows = np.frombuffer(self._surface.get_data(), np.uint8)
        rows = rows.reshape(-1, self._surface.get_stride())
        return rows[:, : self._surface.get_width()].astype(np.float32) / 255

    def _trace(self, points: Sequence[Point]) -> None:
        for point in points:
            self._context.line_to(*point)

    def _stroke(self, width: float) -> None:
        self._context.set_line_width(width)
        self._context.stroke()
