"""Copies and pickles of worlds and states."""

import copy
import pickle
import re
import sys

import numpy as np
import pytest
from harness import BIN, SAMPLES

import orbyard

COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]

# Both this process and the other run it. Its steps reach into the next episode.
FUTURE = """
import hashlib, numpy as np, orbyard

def future(worlds):
    random, digest = np.random.default_rng(1), hashlib.sha256(worlds[0].render(0, 80, 48))
    batch = worlds.observe()
    for _ in range(150):
        for part in batch:
            digest.update(part.tobytes())
        shape = len(worlds), worlds.agents, 6
        batch = worlds.step(random.integers(orbyard.ACTION_CHOICES, size=shape))
    return digest.hexdigest()
"""
_names = {}
exec(FUTURE, _names)
future = _names["future"]


def well_used(**settings):
    """Part of the way through an episode, with a wall, a rule and a character of its own."""
    rules = {"wave_break": 0.1, "health": 30}
    worlds = orbyard.Worlds(
        2, agents=3, skill="hard", max_steps=200, rules=rules, rewards={"pickups": 2}, **settings
    )
    worlds.reset(3)
    future(worlds)
    world = worlds[0]
    world.set_rule("walk_speed", 9.5)
    world.set_wall(*np.argwhere(world.walls())[0][::-1], False)
    row, column = np.argwhere(world.walls() == 0)[-1]
    world.add_character(column + 0.5, row + 0.5, "hunter")
    world.set_health(world.agent_id(), 0)
    return worlds


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("settings", [{}, {"mode": "waves", "grid": False, "threads": 2}])
def test_a_copy_has_the_same_future_and_goes_on_by_itself(copier, settings):
    worlds = well_used(**settings)
    twin = copier(worlds)
    expected = future(worlds)
    worlds.close()
    assert future(twin) == expected


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copied_world_or_state_is_the_same(copier):
    world = well_used()[0]
    state, twin, before = copier(world.clone()), copier(world), world.entities()
    world.reset()
    assert twin.entities() == before != world.entities()
    world.restore(state)
    assert world.entities() == before


@pytest.mark.parametrize("mode", ["deathmatch", "teams", "waves", "sandbox"])
def test_another_process_goes_on_without_the_maps_file(programs, python_environment, hall, mode):
    worlds = well_used(map=hall, mode=mode)
    hall.unlink()
    saved = programs.folder / "saved"
    saved.write_bytes(pickle.dumps((worlds, [world.clone() for world in worlds])))
    script = f"""{FUTURE}
import pickle
worlds, states = pickle.load(open("saved", "rb"))
print(future(worlds))
for world, state in zip(worlds, states):
    world.restore(state)
print(future(worlds))
"""
    other = programs.launch([sys.executable, "-c", script], env=python_environment)
    assert other.wait() == 0, other.stderr
    assert other.stdout.split() == [future(worlds)] * 2


def test_a_copy_draws_a_maps_own_tiles():
    worlds = orbyard.Worlds(map=SAMPLES / "map" / "dock.csv")
    assert np.array_equal(copy.copy(worlds)[0].render(), worlds[0].render())


@pytest.mark.parametrize("kind", ["environment", "state"])
def test_a_damaged_pickle_or_one_of_another_release_is_refused(kind):
    worlds = orbyard.Worlds()
    saved = pickle.dumps(worlds if kind == "environment" else worlds[0].clone())
    label = f"Orbyard {kind} ".encode()
    start = saved.index(label)
    with pytest.raises(ValueError, match=r"saved by Orbyard 9\..*only in that release"):
        pickle.loads(saved[: start + len(label)] + b"9" + saved[start + len(label) + 1 :])
    for place in np.random.default_rng(1).integers(start + 64, len(saved) - 200, 100):
        damaged = bytearray(saved)
        damaged[place] ^= 1 << place % 8
        with pytest.raises(ValueError, match="damaged"):
            pickle.loads(damaged)


def test_a_pickle_names_the_source_that_made_it():
    label = re.search(rb"\(source (\w+),", pickle.dumps(orbyard.Worlds()))
    assert f'"{label[1].decode()}"' in (BIN.parent / "source_hash.c").read_text()


def test_closed_worlds_cannot_be_copied():
    with orbyard.Worlds() as worlds:
        pass
    with pytest.raises(ValueError, match="closed"):
        copy.copy(worlds)
