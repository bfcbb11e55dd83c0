"""The sound effects. Each is a function, named as its file, and all come out about equally loud:
their balance is set where the game plays them, in client/ui/sound/sfx.h."""

from collections.abc import Iterator

from ..kit.filters import highpass
from ..kit.levels import at_level, limited, trimmed
from ..kit.signal import Signal
from . import (
    actions,
    callouts,
    chassis,
    fanfares,
    impacts,
    loops,
    orbs,
    pieces,
    run,
    signals,
    weapons,
)

FAMILIES = (actions, callouts, chassis, fanfares, impacts, orbs, pieces, run, signals, weapons)
LEVEL = -15
WINDOW = 0.12  # About the time over which the ear sums a short sound.


def all_effects() -> Iterator[tuple[str, Signal]]:
    for family in FAMILIES:
        for effect in family.EFFECTS:
            sound = trimmed(highpass(effect(), 28))
            level = LEVEL + chassis.TRIMS.get(effect, 0)
            yield effect.__name__, limited(at_level(sound, level, WINDOW), reach=2)
    for loop in (*loops.LOOPS, *run.LOOPS):
        sound = loop()
        yield loop.__name__, limited(at_level(sound - sound.mean(), LEVEL, WINDOW))
