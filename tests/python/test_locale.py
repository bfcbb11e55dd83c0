"""The libraries give the same results in a program that has chosen a locale."""

import json
import subprocess
import sys

import pytest

SCRIPT = """
import hashlib, locale, sys
import orbyard

locale.setlocale(locale.LC_ALL, sys.argv[1])
print(locale.localeconv()["decimal_point"] == ".")

def refusal(call):
    try:
        call()
    except ValueError as error:
        return error

worlds = orbyard.Worlds(
    map="room.json", bots=1, brain="IDLE", rules={"walk_speed": 7.5, "TIME_LIMIT": 2.5},
    rewards={"deaths": -0.25},
)
worlds.reset(1)
world = worlds[0]
world.set_rule("blaster_range", 10.25)
world.add_pickup(1.5, 1.5, "RAPID")
world.set_health(world.agent_id(), 0)
with world.recording(sys.argv[1] + ".replay"):
    batch = worlds.step([[[0] * 6]])
print(batch.rewards.item(), world.rule("walk_speed"), world.rule("blaster_range"))
print(world.walls().tolist(), [(e.x, e.y) for e in world.entities()])
print(hashlib.sha256(batch.features.tobytes() + world.render().tobytes()).hexdigest())
print(refusal(lambda: world.teleport(world.agent_id(), 99.5, 0.25)))
print(refusal(lambda: world.set_rule("walk_speed", 999.5)))
with orbyard.Live(sys.argv[2]) as player:
    print(player.observe()["features"][0] > 0)
print(locale.localeconv()["decimal_point"] == ".")
"""

ROOM = {
    "type": "map",
    "orientation": "orthogonal",
    "width": 4,
    "height": 3,
    "tilewidth": 16,
    "tileheight": 16,
    "tilesets": [],
    "layers": [
        {"type": "tilelayer", "name": "floor", "width": 4, "height": 3, "data": [0] * 12},
        {
            "type": "objectgroup",
            "name": "COLLISION",
            "opacity": 0.5,
            "objects": [{"id": 1, "x": 48.25, "y": 0.25, "width": 15.5, "height": 15.5}],
        },
    ],
}


# Turkish has a decimal comma, and its own small I. The decimal mark of Pashto takes two bytes.
@pytest.mark.parametrize("language", ["tr_TR", "ps_AF"])
def test_a_locale_changes_nothing(programs, python_environment, tmp_path, language):
    subprocess.run(["localedef", "-i", language, "-f", "UTF-8", tmp_path / language], check=True)
    (tmp_path / "room.json").write_text(json.dumps(ROOM))
    address = programs.server().address

    def results(name):
        environment = {**python_environment, "LOCPATH": str(tmp_path)}
        python = programs.launch([sys.executable, "-c", SCRIPT, name, address], env=environment)
        assert python.wait() == 0, python.stderr
        first, *lines, last = python.stdout.splitlines()
        assert first == last == str(name == "C"), "the program's own locale must be left alone"
        return lines, programs.run("orbyard-replay", "export", f"{name}.replay").stdout

    plain = results("C")
    assert plain[0][0] == "-0.25 7.5 10.25" and plain[0][1].startswith("[[0, 0, 0, 1]")
    assert results(language) == plain
