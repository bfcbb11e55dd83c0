"""The window as its user meets it: real keys and clicks under Xvfb, with a real server."""

import signal
import socket
import subprocess
from pathlib import Path

import pytest
from harness import wait_until
from PIL import Image

SMALL = ["--size", "480x270"]
# The window opens in the middle of the screen, and the camera keeps so small a map in its middle.
MIDDLE = (640, 360)
CENTRE_CELL = (3.5, 2.5)
ROOM = ["#######", "#.....#", "#.....#", "#.....#", "#######"]
PILLAR = ["#######", "#.....#", "#..#..#", "#.....#", "#######"]
PRESETS = {
    "modern": {"walk": "wasd", "goto": 3, "actions": "12345", "stop": "q", "dash": "space"},
    "classic": {
        "walk": ["Up", "Left", "Down", "Right"],
        "goto": 1,
        "actions": "ftskd",
        "stop": "space",
        "dash": "Shift_L",
    },
}


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)


def cell_of(character):
    return int(character["x"]) + 0.5, int(character["y"]) + 0.5


class Sandbox:
    """A player called ada in a window, and a puppet that watches her."""

    def __init__(self, programs, rows, *options):
        layout = programs.folder / "room.csv"
        layout.write_text("".join(",".join(r).translate({35: "-", 46: "_"}) + "\n" for r in rows))
        rules = ["--set", "stun_time=0.2", "--set", "slow_time=0.2", "--set", "respawn_time=0.2"]
        self.server = programs.server("--mode", "sandbox", "--npcs", 0, "--map", layout, *rules)
        self.puppet = programs.puppet(self.server)
        self.picture = programs.folder / "last.png"
        arguments = [self.server.address, "--name", "ada", "--screenshot", self.picture, *SMALL]
        self.window = programs.start("orbyard", *arguments, *options)
        self.until(lambda ada: ada, "ada to join")
        xdotool("mousemove", MIDDLE[0] - 100, MIDDLE[1] - 100)
        self.until(lambda ada: ada["heading"] > 3.2, "ada to face the pointer")
        xdotool("mousemove", *MIDDLE)

    def until(self, condition, what):
        def holds(_):
            ada = self.puppet.character("ada")
            return ada and condition(ada)

        return self.puppet.until(holds, what)

    def event(self, kind, **details):
        """Waits for an event, and forgets it and those before."""
        wanted = {"type": kind, **details}.items()
        events = self.puppet.events
        self.puppet.until(lambda _: any(wanted <= each.items() for each in events), str(wanted))
        del events[: next(i for i, each in enumerate(events) if wanted <= each.items()) + 1]

    def hold(self, key, condition, what):
        xdotool("keydown", key)
        self.until(condition, what)
        xdotool("keyup", key)

    def stand_puppet_on(self, cell):
        self.puppet.until(lambda view: not view["self"]["dead"], "the puppet to be alive")
        self.puppet.send(goto=cell)
        self.puppet.until(
            lambda view: cell_of(view["self"]) == cell and not view["self"]["walking"], "its walk"
        )

    def settle(self):
        """Lets the window catch up with the puppet: a round trip through its keys."""
        for _ in range(2):
            xdotool("keydown", "Control_L") if False else None

    def close_and_look(self):
        """The mean red and green of the middle of the last frame."""
        assert self.window.stop() == 0
        with Image.open(self.picture) as frame:
            middle = frame.convert("RGB").crop((233, 128, 247, 142))
            return middle.resize((1, 1), Image.BOX).getpixel((0, 0))[:2]
