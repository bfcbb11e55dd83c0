"""The console's small voice: menus, and notices during play."""

from ..drums import snap, thump
from ..kit.filters import in_hall, lowpass
from ..kit.signal import Signal, faded, in_turn, layered, steady
from ..kit.sources import pulse
from .layers import chime


def _buzz(seconds: float, frequency: float) -> Signal:
    tone = pulse(steady(seconds, frequency), 0.35) + pulse(steady(seconds, frequency * 1.06))
    return faded(lowpass(tone, 1600, 1.3), 0.004, 0.03)


def menu_move() -> Signal:
    return in_hall(layered(chime("D6", 0, 0.07), 0.35 * snap(0.012, 3500)), 0.3, 0.1)


def menu_accept() -> Signal:
    return in_hall(layered(chime("D5 A5 D6", 0.045, 0.24), 0.6 * thump(0.09, 300, 147)), 0.7, 0.22)


def menu_back() -> Signal:
    return in_hall(layered(chime("A5 D5", 0.055, 0.16), 0.25 * snap(0.015, 2000)), 0.5, 0.18)


def menu_denied() -> Signal:
    return in_hall(in_turn(0.11, _buzz(0.08, 185), _buzz(0.14, 147)), 0.4, 0.14)


def chat() -> Signal:
    return in_hall(chime("E6 A6", 0.08, 0.2, 3), 0.6, 0.2)


def ready() -> Signal:
    return in_hall(layered(chime("A5 A6", 0.04, 0.18, 3), 0.4 * snap(0.012, 4000)), 0.5, 0.2)


def join() -> Signal:
    return in_hall(chime("A4 D5 E5", 0.08, 0.3), 0.8, 0.3)


def leave() -> Signal:
    return in_hall(chime("E5 D5 A4", 0.08, 0.3), 0.8, 0.3)


def countdown() -> Signal:
    pip = layered(chime("A5", 0, 0.3), 0.6 * chime("A4", 0, 0.25, 3), 0.6 * thump(0.1, 240, 110))
    return in_hall(pip, 0.8, 0.25)


EFFECTS = (
    menu_move,
    menu_accept,
    menu_back,
    menu_denied,
    chat,
    ready,
    join,
    leave,
    countdown,
)
