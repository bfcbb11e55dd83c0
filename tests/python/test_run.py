"""Modules, and the end of a run of waves."""

import ctypes

import numpy as np
import pytest

import orbyard
from orbyard._native import env

STILL = np.zeros((1, 1, 6), np.int32)


def open_run(**rules):
    worlds = orbyard.Worlds(mode="waves", bots=0, extras="modules", rules=rules)
    worlds.reset(seed=1)
    return worlds


def names(batch, column):
    rows = orbyard.named(batch.extras["modules"])[0, 0]
    return [orbyard.MODULES[row] for row in np.flatnonzero(rows[column])]


def test_the_names_of_the_modules_are_the_librarys():
    name_of = env.orbyard_env_module_name
    name_of.restype = ctypes.c_char_p
    found = [name_of(index) for index in range(len(orbyard.MODULES) + 1)]
    assert found == [*(name.encode() for name in orbyard.MODULES), None]


def test_an_agent_chooses_from_its_offer_or_is_given_one():
    worlds = open_run(first_wave=3, choice_time=1)
    offered = names(worlds.step(STILL), "offered")
    assert len(offered) == 3
    with pytest.raises(ValueError, match="not on offer"):
        worlds[0].choose_module(next(name for name in orbyard.MODULES if name not in offered))
    worlds[0].choose_module(offered[2])
    assert names(worlds.observe(), "owned") == [offered[2]]
    for _ in range(31):
        batch = worlds.step(STILL)
    assert (len(names(batch, "owned")), names(batch, "offered")) == (2, [])


@pytest.mark.parametrize("rules", [{}, {"last_wave": 15}])
def test_the_last_boss_ends_an_episode_only_if_that_is_asked_for(rules):
    worlds = open_run(first_wave=15, wave_break=0.1, **rules)
    for _ in range(5):
        worlds.step(STILL)
    (boss,) = (each for each in worlds[0].entities() if each.type == "overseer")
    worlds[0].set_health(boss.id, 0)
    assert worlds.step(STILL).terminated[0] == bool(rules)
