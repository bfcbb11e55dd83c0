"""The Invite panel, with real keys and clicks, in a home behind a router of the test's own."""

import re
import subprocess
import sys

import pytest
from gateways import BOTH_OPEN, HOST, PUBLIC, Home
from harness import BIN, wait_until
from PIL import ImageGrab
from test_window import GOLD, shows, xdotool
from test_window_lan import PLAY_NOW

KEY = "[0-9a-f]{64}"
SMALL = ["--size", "640x360"]
HINT = (640, 428)  # The top edge of its frame.
LOBBY_CARD = (881, 191)  # Likewise.
COPY_LINK, OPEN_PORTS = (380, 344), (380, 424)
SQUATTER = """
import socket, time
held = socket.create_server(("", 7460))
print("ready", flush=True)
time.sleep(600)
"""


@pytest.fixture
def home(programs, display):
    settings = programs.folder / "data" / "orbyard" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("quality = low\n")
    xdotool("mousemove", 0, 0)
    return Home(programs)


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=20).stdout.strip()


def scans(programs, pattern):
    """Waits for a QR code on the screen whose text matches, and returns that."""
    picture = programs.folder / "screen.png"

    def scan():
        ImageGrab.grab().save(picture, compress_level=1)
        return re.fullmatch(pattern, output_of("zbarimg", "--nodbus", "--raw", "-q", picture))

    return wait_until(scan, f"a code for {pattern}")[0]


def pastes(pattern):
    read = ["xclip", "-out", "-selection", "clipboard"]
    return wait_until(lambda: re.fullmatch(pattern, output_of(*read)), f"{pattern} to be copied")[0]


def click(place):
    xdotool("mousemove", *place, "click", 1)


def open_panel(window, sign=HINT):
    window.wait_for("joined")
    wait_until(lambda: shows(GOLD, sign, reach=3), "the sign that friends can be invited")
    xdotool("key", "Escape", "Down", "Return")


def test_a_host_invites_the_room_and_then_the_internet(programs, home, with_page):
    home.start_miniupnpd()
    window = home.host.launch(
        with_page / "orbyard", *SMALL, "--name", "ada", env={"ORBYARD_PASSWORD": "sesame & co"}
    )
    wait_until(lambda: shows(GOLD, PLAY_NOW, reach=30), "the title menu")
    xdotool("key", "Down", "Return", *["Down"] * 5, "Right", *["Down"] * 3, "Return")
    open_panel(window, LOBBY_CARD)
    link = scans(programs, f"http://{HOST}:7460/#{KEY}&password=sesame%20%26%20co")
    click(COPY_LINK)
    pastes(re.escape(link))
    assert home.forwarded() == {}

    click(OPEN_PORTS)
    link = scans(programs, re.escape(link.replace(HOST, PUBLIC)))
    assert home.forwarded() == BOTH_OPEN
    data = programs.folder / "guest"
    env = {"XDG_DATA_HOME": str(data), "SDL_VIDEODRIVER": "offscreen", "ORBYARD_PASSWORD": "other"}
    guest = home.outside.launch(BIN / "orbyard", link, "--size", "64x64", "--name", "bo", env=env)
    settings = data / "orbyard" / "settings.ini"
    wait_until(lambda: settings.exists() and PUBLIC in settings.read_text(), "the guest to play")
    assert guest.stop() == 0
    assert "sesame" not in settings.read_text() + guest.stderr + window.stdout + window.stderr

    xdotool("key", "Return")
    scans(programs, f"http://{HOST}:.*")
    wait_until(lambda: home.forwarded() == {}, "the ports to close")
    xdotool("key", "Return")
    scans(programs, re.escape(link))
    assert window.stop() == 0
    assert home.forwarded() == {}


def test_a_match_starts_although_its_tcp_port_is_taken(home, with_page):
    home.host.launch(sys.executable, "-c", SQUATTER).wait_for("ready")
    window = home.host.launch(with_page / "orbyard", *SMALL, "--host", "--port", 7460, "--web")
    open_panel(window)
    xdotool("key", "Return")
    pastes(f"{HOST}:7460#{KEY}")
    window.wait_for("browsers cannot join.*7460")


def test_a_host_is_told_how_to_get_the_page(home, without_page):
    options = ["--host", "--port", 7460, "--web", "--size", "64x64"]
    window = home.host.launch(without_page / "orbyard", *options)
    window.wait_for(r"(?s)\./run web.*joined")


def test_a_command_line_listens_on_tcp_only_if_it_asks(programs, home, with_page):
    window = home.host.launch(with_page / "orbyard", "--host", "--port", 7460, "--size", "64x64")
    window.wait_for("joined")
    assert output_of(*home.host.enter, "ss", "-Hltn") == ""
    assert ":7460" in output_of(*home.host.enter, "ss", "-Hlun")
    assert "--port" in programs.run("orbyard", "--host", "--web", status=2).stderr
