"""What leads from one section into the next."""

from ..drums import crash, riser, tom
from ..kit.score import Part


def transitions(tempo: int, entries: list[int], level: float) -> list[Part]:
    """A riser and a run down the toms before each bar in `entries`, and a crash on it."""
    before = [bar - 1 for bar in entries]
    toms, cymbals = Part(level, reverb=0.25), Part(level - 4, reverb=0.3)
    toms.beat(tom(175), before, "..........Xx....")
    toms.beat(tom(131), before, "............Xx..")
    toms.beat(tom(98), before, "..............XX")
    cymbals.beat(riser(240 / tempo), before, "x")
    cymbals.beat(crash(), entries, "X")
    return [toms, cymbals]
