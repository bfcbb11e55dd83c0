"""Training in a mode that is a script, and docs/scripting.md as a new user would follow it."""

import pickle
import re
import shlex
import shutil
import sys

import numpy as np
import pytest
from harness import ROOT, SAMPLES

import orbyard

MANUAL = (ROOT / "docs" / "scripting.md").read_text()


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", MANUAL)


def script(tmp_path, source):
    path = tmp_path / "game.lua"
    path.write_text(source)
    return path


def run(worlds, steps, seed=0):
    shape = (steps, len(worlds), 2, len(orbyard.ACTION_CHOICES))
    actions = np.random.default_rng(seed).integers(orbyard.ACTION_CHOICES, size=shape)
    batches = map(worlds.step, actions)
    return [(batch.features.tobytes(), batch.rewards.tobytes()) for batch in batches]


def test_the_manual_leads_to_a_mode_that_is_played_changed_and_learned(
    programs, python_environment
):
    first, addition = blocks("lua")
    hosted, unpaced = (shlex.split(line)[1:] for line in blocks("sh") if "orbyard-server" in line)
    coins = programs.folder / "coins.lua"
    coins.write_text(first)
    server = programs.server(*[word for word in hosted if word not in ("--web", "7460")])
    puppet = programs.puppet(server)
    puppet.until(
        lambda view: [each["label"] for each in view["objectives"]] == 3 * ["Coin"], "coins"
    )
    coins.write_text(first + addition)
    server.wait_for(r"(?s)playing coins.*playing coins")

    log = programs.run("orbyard-server", "--bind", "127.0.0.1", "--port", 0, *unpaced).stderr
    assert log.count("winner: ") == 3 and "error" not in log

    learner = programs.launch([sys.executable, "-c", blocks("python")[0]], env=python_environment)
    assert learner.wait() == 0, learner.stderr
    earned = [float(number) for number in re.findall(r": ([\d.]+) coins", learner.stdout)]
    assert earned[-1] > 3 * earned[0]


def test_agents_get_the_scripts_rewards_settings_and_end(tmp_path):
    source = """mode.settings.prize = 1.0
        function mode.on_join(player) game.counter("Laps", 0, {to = player}) end
        function mode.on_tick()
          for _, player in ipairs(game.players()) do
            if player.name == "Agent 1" then player:reward(settings.prize) end
          end
          game.rules.health = game.rules.health + 1
          if game.time > 1 then game.draw() end
        end"""
    worlds = orbyard.Worlds(agents=2, mode=script(tmp_path, source), rules={"prize": 0.25})
    idle = np.zeros((1, 2, len(orbyard.ACTION_CHOICES)), int)
    health = worlds[0].rule("health")
    assert worlds.step(idle).rewards.tolist()[0][0] == 0
    assert worlds.step(idle).rewards.tolist() == [[0, 0.5]]
    assert any(worlds.step(idle).terminated[0] for _ in range(40))
    worlds.step(idle)
    assert worlds[0].rule("health") == health


@pytest.mark.parametrize("mode", ["infection", "maze", "football"])
def test_threads_clones_and_pickles_all_go_alike(mode):
    alone, threaded = (orbyard.Worlds(4, agents=2, mode=mode, threads=count) for count in (1, 3))
    for worlds in (alone, threaded):
        worlds.reset(seed=1)
    assert run(alone, 200) == run(threaded, 200)
    copy, states = pickle.loads(pickle.dumps(alone)), [world.clone() for world in alone]
    expected = run(alone, 200, seed=1)
    for world, state in zip(alone, states, strict=True):
        world.restore(pickle.loads(pickle.dumps(state)))
    assert run(copy, 200, seed=1) == run(alone, 200, seed=1) == expected


def test_an_agent_sees_the_walls_that_a_script_has_built():
    worlds = orbyard.Worlds(mode="maze", bots=0)
    seen = worlds.reset(seed=1).grid[0, 0, 0]
    (agent,) = worlds[0].entities()
    column, row = int(agent.x), int(agent.y)
    walls = np.pad(worlds[0].walls(), 7, constant_values=1)
    assert (seen == walls[row : row + 15, column : column + 15]).all()
    assert worlds[0].cells("door").sum() == 6


@pytest.mark.parametrize(
    "thing", ["player", 'game.add("item", player)', 'game.add("zone", player)']
)
def test_a_picture_shows_the_scripts_own_sprites(tmp_path, hall, thing):
    shutil.copy(SAMPLES / "map" / "dock.png", tmp_path)

    def picture(sprite):
        source = f"""mode.sprites = {{file = "dock.png", size = 8}}
            function mode.on_spawn(player) local it = {thing}; it.sprite = {sprite} end"""
        worlds = orbyard.Worlds(mode=script(tmp_path, source), map=hall, bots=0)
        worlds.reset(seed=1)
        return worlds[0].render(0, 320, 192).tobytes()

    usual, first, second, missing = map(picture, ["nil", 1, 2, 99])
    assert len({usual, first, second}) == 3 and missing == usual


def test_a_pickle_keeps_its_script_and_a_state_fits_no_other(tmp_path):
    path = script(tmp_path, "state.n = 1")
    worlds = orbyard.Worlds(mode=path)
    saved = pickle.dumps(worlds)
    path.write_text("state.n = 2")
    pickle.loads(saved)[0].restore(worlds[0].clone())
    with pytest.raises(ValueError, match="not of a world with this"):
        orbyard.Worlds(mode=path)[0].restore(worlds[0].clone())


def test_a_mistake_is_raised_with_its_line(tmp_path):
    with pytest.raises(ValueError, match=r"game\.lua:2: "):
        orbyard.Worlds(mode=script(tmp_path, "\nnonsense"))
    source = "function mode.on_tick()\nassert(game.time < 0.5, 'late') end"
    worlds = orbyard.Worlds(agents=2, mode=script(tmp_path, source))
    with pytest.raises(ValueError, match=r"game\.lua:2: late"):
        run(worlds, 30)
    run(worlds, 3)
