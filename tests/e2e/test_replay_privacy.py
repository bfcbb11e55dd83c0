"""What a replay that a host publishes gives away."""

import json

from harness import SAMPLES


def test_a_servers_replay_keeps_no_team_chat(programs):
    dock = SAMPLES / "map" / "dock.csv"
    server = programs.server("--map", dock, "--mode", "teams", "--record", "a.replay")
    ada = programs.puppet(server, "ada")
    ada.send(say="plan", team_only=True)
    server.wait_for("to the team: plan")
    ada.send(say="hello")
    ada.until(lambda _: any(each.get("text") == "hello" for each in ada.events), "the greeting")
    assert server.stop() == 0
    lines = programs.run("orbyard-replay", "export", "a.replay").stdout.splitlines()
    events = [each for line in lines for each in json.loads(line).get("events", [])]
    assert [each["text"] for each in events if each["type"] == "chat"] == ["hello"]
