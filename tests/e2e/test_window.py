"""The window as its user meets it: real keys and clicks under Xvfb, with a real server."""

import math
import subprocess
import time

import pytest
from harness import wait_until
from PIL import Image, ImageGrab

SIZE = (640, 360)
# The window opens in the middle of the screen, and the camera keeps so small a map in its middle.
MIDDLE = (640, 360)
MIDDLE_CELL = (3.5, 2.5)
ASIDE = (540, 260)
ROOM = ["-------", "-_____-", "-_____-", "-_____-", "-------"]
PILLAR = ["-------", "-_____-", "-__-__-", "-_____-", "-------"]
GREEN, RED, GOLD = (92, 242, 140), (255, 77, 71), (255, 189, 56)
CHAT_LINE, STUN_SLOT, MENU_BUTTONS = (360, 467), (825, 500), (400, 275)
FOLLOW_SLOT = (789, 500)
PASSWORD_ROW = (455, 395)  # Its left end, clear of the logo that shows while connecting.
MODERN = {"left": "a", "up": "w", "goto": 2, "actions": "12345", "stop": "q", "dash": "space"}
CLASSIC = {
    "left": "Left",
    "up": "Up",
    "goto": 1,
    "actions": "ftskd",
    "stop": "space",
    "dash": "Shift_L",
}


def xdotool(*words):
    return subprocess.check_output(["xdotool", *map(str, words)], text=True)


def shows(colour, near=MIDDLE, reach=12):
    """Whether the screen has a pixel of about that colour there."""
    x, y = near
    pixels = ImageGrab.grab((x - reach, y - reach, x + reach, y + reach)).getdata()
    return any(math.dist(pixel, colour) < 45 for pixel in pixels)


def cell_of(character):
    return int(character["x"]) + 0.5, int(character["y"]) + 0.5


@pytest.fixture
def settings(programs):
    """The settings file, which starts by asking for the least work."""
    file = programs.folder / "data" / "orbyard" / "settings.ini"
    file.parent.mkdir(parents=True)
    file.write_text("quality = low\nshake = off\n")
    return file


@pytest.fixture
def open_window(programs, display, settings):
    xdotool("mousemove", *ASIDE)
    size = "{}x{}".format(*SIZE)
    return lambda *options: programs.start("orbyard", "--size", size, *options, stats=True)


class Watcher:
    """A puppet that watches the player in the window, who is called ada."""

    def __init__(self, programs, server):
        self.puppet = programs.puppet(server)
        self.sees(lambda ada: math.pi < ada["heading"] < 1.5 * math.pi, "ada to face the pointer")

    def sees(self, condition, what):
        return self.puppet.until(
            lambda _: (ada := self.puppet.character("ada")) and condition(ada), what
        )

    def hears(self, kind, /, **details):
        """Waits for an event, and forgets it and all before it."""
        wanted = {"type": kind, **details}.items()
        events = self.puppet.events
        self.puppet.until(lambda _: any(wanted <= each.items() for each in events), str(wanted))
        events.clear()

    def sees_held(self, key, condition, what):
        xdotool("keydown", key)
        self.sees(condition, what)
        xdotool("keyup", key)

    def stand_on(self, cell):
        self.puppet.until(lambda view: not view["self"]["dead"], "the puppet to be alive")
        self.puppet.send(goto=cell)
        self.puppet.until(lambda view: cell_of(view["self"]) == cell, "the puppet's walk")


def draw_map(programs, rows):
    layout = programs.folder / "room.csv"
    layout.write_text("".join(",".join(row) + "\n" for row in rows))
    return layout


def sandbox(programs, rows):
    """The options of a server with nobody in a small room."""
    layout = draw_map(programs, rows)
    rules = ["stun_time=0.1", "slow_time=0.1", "pickup_time=0", "respawn_time=600"]
    rules += ["charge_full=0.5"]
    return ["--mode", "sandbox", "--npcs", 0, "--map", layout, *(f"--set={r}" for r in rules)]


@pytest.mark.parametrize(("preset", "keys"), [("modern", MODERN), ("classic", CLASSIC)])
def test_every_control_of_a_preset(programs, open_window, preset, keys):
    server = programs.server(*sandbox(programs, ROOM))
    open_window(server.address, "--name", "ada", "--controls", preset)
    watcher = Watcher(programs, server)
    watcher.stand_on((5.5, 3.5))

    xdotool("mousemove", *MIDDLE, "click", keys["goto"])
    watcher.sees(lambda ada: cell_of(ada) == MIDDLE_CELL, "a walk to the clicked cell")
    watcher.sees_held(keys["left"], lambda ada: ada["x"] < 1.5, "a walk to the left")
    watcher.sees_held(keys["up"], lambda ada: ada["y"] < 1.5, "a walk up")
    xdotool("key", keys["dash"])
    watcher.hears("dash")

    follow, stun, slow, kill, drain = keys["actions"]
    if preset == "classic":
        xdotool("key", follow)
    else:
        xdotool("mousemove", *FOLLOW_SLOT, "click", 1, "mousemove", *MIDDLE)
    wait_until(lambda: shows(RED) and not shows(GREEN), "an empty cell to be red")
    watcher.stand_on(MIDDLE_CELL)
    wait_until(lambda: shows(GREEN), "a target's cell to be green")
    xdotool("click", 1)
    watcher.sees(lambda ada: ada["chasing"], "a chase")
    xdotool("key", keys["stop"])
    watcher.sees(lambda ada: not ada["chasing"], "the chase to stop")
    xdotool("mousemove", *STUN_SLOT, "click", 1, "mousemove", *MIDDLE, "click", 1)
    watcher.hears("action", action="stun")
    if preset == "classic":
        xdotool("mousemove", *ASIDE, "key", slow, slow)
        watcher.hears("action", action="slow")
    xdotool("mousemove", *MIDDLE)
    for key, action in [(stun, "stun"), (slow, "slow"), (drain, "drain"), (kill, "kill")]:
        xdotool("key", key, *(["click", 1] if preset == "classic" else []))
        watcher.hears("action", action=action, subject=watcher.puppet.id)

    press, release = (["keydown", "Control_L"], ["keyup", "Control_L"])
    if preset == "modern":
        xdotool("mousedown", 1)
        for _ in range(3):
            watcher.hears("fired", kind="blaster")
        xdotool("mouseup", 1)
        press, release = (["mousedown", 3], ["mouseup", 3])
    xdotool(*press)
    watcher.sees(lambda ada: ada["charge"] == 1, "a full charge")
    xdotool(*release)
    watcher.hears("fired", kind="charged")


def test_each_chassis_is_picked_and_fires_its_own_gun(programs, open_window, settings):
    server = programs.server(*sandbox(programs, ROOM))
    window = open_window(server.address, "--name", "ada", "--chassis", "bulwark")
    watcher = Watcher(programs, server)
    watcher.stand_on((5.5, 3.5))
    assert "bulwark" not in settings.read_text()
    for kind in ("pellet", "lance", "shell"):
        if kind != "pellet":
            xdotool("key", "e", "Right", "Return")
        xdotool("mousedown", 1)
        watcher.hears("fired", kind=kind)
        xdotool("mouseup", 1)
    assert window.stop() == 0
    assert "chassis = sapper" in settings.read_text()


def test_a_slow_is_cast_on_the_move(programs, open_window):
    server = programs.server(*sandbox(programs, ROOM), "--set=slow_reach=6", "--set=walk_speed=2")
    open_window(server.address, "--name", "ada")
    watcher = Watcher(programs, server)
    watcher.sees_held("a", lambda ada: ada["x"] < 1.5, "a walk to the left")
    xdotool("mousemove", *MIDDLE, "keydown", "d", "key", "3")
    watcher.hears("action", action="slow")
    watcher.sees(lambda ada: ada["x"] > 5.5, "the walk to go on")
    xdotool("keyup", "d")


def test_the_host_is_refused_a_wall_then_chats_and_pauses(programs, open_window, settings):
    settings.write_text(settings.read_text() + "modern.pause = F5\n")
    loopback = ["--bind", "127.0.0.1", "--port", 0]
    window = open_window("--host", "--name", "ada", *loopback, *sandbox(programs, PILLAR))
    window.address = window.wait_for(r"listening on (\S+)\n")[1]
    watcher = Watcher(programs, window)

    assert not shows(RED, reach=5)

    def click_is_refused():
        """The cross soon fades, so a slow window may need asking again."""
        xdotool("mousemove", *MIDDLE, "click", 2, "mousemove", *ASIDE)
        return any(shows(RED, reach=5) or time.sleep(0.05) for _ in range(20))

    wait_until(click_is_refused, "a red cross on the wall")

    xdotool("key", "Return")
    wait_until(lambda: shows(GOLD, CHAT_LINE), "the chat line's caret")
    xdotool("type", "?wd 100%")
    xdotool("key", "Home", "Delete", "Right", "a", "s", "End", "s")
    xdotool("key", "Return")
    watcher.hears("chat", name="ada", text="wasd 100%s")

    def stands_still():
        tick = watcher.puppet.view()["tick"]
        time.sleep(0.5)
        return watcher.puppet.view()["tick"] == tick

    xdotool("key", "F5")
    wait_until(lambda: shows(GOLD, MENU_BUTTONS, reach=30), "the pause menu")
    wait_until(stands_still, "the world to stop")
    tick = watcher.puppet.view()["tick"]
    xdotool("key", "F5")
    watcher.puppet.until(lambda view: view["tick"] > tick + 10, "the world to move again")


def test_a_typed_password_lets_one_in_and_a_rebound_key_works(programs, open_window, settings):
    secret = {"ORBYARD_PASSWORD": "open sesame"}
    server = programs.server(*sandbox(programs, ROOM), env=secret)
    window = open_window(server.address, "--name", "ada")
    wait_until(lambda: shows(GOLD, PASSWORD_ROW, reach=25), "the password page")
    xdotool("type", "open sesame")
    xdotool("key", "Return")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ORBYARD_PASSWORD", "open sesame")
        watcher = Watcher(programs, server)

    to_settings, to_keys = ["Escape", "Down", "Return"], ["Down", "Down", "Return"]
    xdotool("key", *to_settings, *to_keys, "Return", "i", "Escape", "Escape", "Escape")
    watcher.sees_held("s", lambda ada: ada["y"] > 3.5, "a walk down")
    watcher.sees_held("i", lambda ada: ada["y"] < 1.5, "a walk up by the new key")
    assert window.stop() == 0
    assert 'modern.up = "I"' in settings.read_text() and "sesame" not in settings.read_text()


def test_a_wide_window_is_letterboxed_and_holds_the_pointer_only_in_a_fight(programs, open_window):
    server = programs.server(*sandbox(programs, ROOM))
    open_window(server.address, "--name", "ada", "--size", "1000x360")
    Watcher(programs, server)
    assert ImageGrab.grab().getbbox() == (320, 180, 960, 540)

    def pointer_stops_at():
        xdotool("mousemove", *MIDDLE, "sleep", 0.2, "mousemove_relative", "--", -600, 0)
        return xdotool("getmouselocation").split()[0]

    for key in ("Return", "Escape"):
        wait_until(lambda: pointer_stops_at() == "x:320", "the pointer to be held")
        xdotool("key", key)
        wait_until(lambda: pointer_stops_at() == "x:40", "the chat or the menu to free it")
        xdotool("key", "Escape")
    wait_until(lambda: pointer_stops_at() == "x:320", "the pointer to be held again")
    xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", "").strip())
    wait_until(lambda: pointer_stops_at() == "x:40", "the loss of focus to free it")


def test_a_player_a_spectator_and_bots_share_a_match(programs, open_window):
    hall = draw_map(programs, ["-" * 16, *["-" + "_" * 14 + "-"] * 8, "-" * 16])
    rules = [f"--set={rule}" for rule in ("warmup_time=0", "score_limit=0", "respawn_time=0.2")]
    rules.append("--set=health=20")  # Three kills then come soon, even on a busy machine.
    server = programs.server("--map", hall, "--bots", 1, "--skill", "easy", *rules)
    player = open_window(server.address, "--name", "Ада")
    picture = programs.folder / "match.png"
    spectator = programs.start(
        "orbyard",
        *[server.address, "--spectate", "--size", "320x180", "--screenshot", picture],
        env={"SDL_VIDEODRIVER": "offscreen"},
        stats=True,
    )
    server.wait_for("'Ада' joined")
    server.wait_for("joined to watch")
    bots = programs.start("orbyard-bot", server.address, "--count", 2, stats=True)
    puppet = programs.puppet(server)
    ada = puppet.until(lambda _: puppet.character("Ада"), "the player to be seen")["id"]

    def has_fought(_):
        xdotool("key", "space", "click", 1)
        done = {each["type"] for each in puppet.events if each.get("actor") == ada}
        kills = sum(each["type"] == "kill" for each in puppet.events)
        return {"dash", "fired"} <= done and kills >= 3

    puppet.until(has_fought, "the player to dash and fire, and three kills")

    for program in (player, spectator, bots, server):
        assert program.stop() == 0, program.stderr
    for window in (player, spectator):
        stats = window.stats()
        assert stats["frames"] > 0 and stats["snapshots"] > 0 and stats["sprites_peak"] > 0
        assert 0 < stats["draw_calls_peak"] <= 32
        assert 0 < stats["frame_ms"]["p50"] <= stats["frame_ms"]["max"]
    assert bots.stats()["dropped"] == bots.stats()["snapshot_errors"] == 0
    assert server.stats()["spectators_peak"] == 1
    with Image.open(picture) as frame:
        assert frame.size == (320, 180)
        assert len(set(frame.getdata())) > 1000
