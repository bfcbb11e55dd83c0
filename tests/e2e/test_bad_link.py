"""The real programs, through a relay that spoils their connection."""

import os
import signal
import time
from pathlib import Path


def relay_to(programs, server):
    relay = programs.launch(["python3", Path(__file__).with_name("bad_link.py"), server.port])
    relay.address = relay.wait_for(r"listening on (\S+)\n")[1]
    return relay


def test_bots_play_through_loss_and_an_outage(programs):
    server = programs.server("--mode", "sandbox")
    relay = relay_to(programs, server)
    crowd = programs.start("orbyard-bot", relay.address, "--count", 3, stats=True)
    puppet = programs.puppet(relay)
    server.wait_for(r"(?s)(' joined\n.*){4}")

    os.kill(relay.pid, signal.SIGUSR1)
    time.sleep(3)
    os.kill(relay.pid, signal.SIGUSR2)
    before = puppet.view()["tick"]
    puppet.send(say="still here")
    server.wait_for("still here")
    puppet.until(lambda view: view["tick"] > before + 4 * 60, "play to go on")

    assert crowd.stop() == 0, crowd.stderr
    stats = crowd.stats()
    assert (stats["connected"], stats["dropped"], stats["snapshot_errors"]) == (3, 0, 0)
    assert "timed out" not in server.stderr


def test_a_map_is_fetched_once_and_again_if_its_copy_is_damaged(programs, tmp_path):
    programs.run("orbyard-map", "generate", "--plain", tmp_path / "wide.csv", "--size", "400x400")
    server = programs.server("--map", tmp_path / "wide.csv")

    def cached_after_a_visit():
        assert programs.puppet(server).process.stop() == 0
        (copy,) = (tmp_path / "cache" / "orbyard" / "maps").iterdir()
        return copy

    first = tmp_path / "first"
    first.hardlink_to(cached_after_a_visit())
    packed = first.read_bytes()
    assert cached_after_a_visit().samefile(first)
    first.write_bytes(packed[:-1])
    assert cached_after_a_visit().read_bytes() == packed
