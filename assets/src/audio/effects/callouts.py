"""Pings and emotes. Each ping can be told from the others without a look at the screen."""

from ..kit.filters import in_hall
from ..kit.signal import Signal, glide, in_turn, struck
from ..kit.sources import sine
from .layers import chime


def ping() -> Signal:
    return in_hall(chime("E6 B6", 0.05, 0.3), 0.6, 0.25)


def ping_enemy() -> Signal:
    return in_hall(chime("Bb5 Bb5 E6", 0.07, 0.14, 1), 0.5, 0.15)


def ping_help() -> Signal:
    return in_hall(chime("D6 A5 D6 A5", 0.1, 0.18), 0.5, 0.2)


def emote() -> Signal:
    """A robot's chirp."""
    return in_turn(0.07, struck(sine(glide(0.09, 520, 900))), struck(sine(glide(0.14, 700, 1400))))


EFFECTS = (ping, ping_enemy, ping_help, emote)
