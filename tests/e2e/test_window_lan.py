"""The join page on a LAN of two network namespaces, which no packet can leave."""

import sys
import time

from harness import BIN, wait_until
from namespaces import HOSTS, make_lan
from test_window import GOLD, PASSWORD_ROW, shows, xdotool

PLAY_NOW = (400, 320)
EAVESDROPPER = """
import socket
line = socket.socket(type=socket.SOCK_DGRAM)
line.bind(("", 7469))
print("ready", flush=True)
while line.recv(2048):
    print("query", flush=True)
"""


def test_a_server_on_the_lan_is_found_starred_and_joined(programs, display):
    player, hosts = make_lan(programs)
    hosts.server("--port", 7460, "--set", "listed=no")
    hosts.server("--port", 7461, "--bind", "127.0.0.1")
    player.server("--port", 7462, "--bind", "127.0.0.1")
    listed = hosts.server("--port", 7463)
    eavesdropper = hosts.launch(sys.executable, "-c", EAVESDROPPER)
    eavesdropper.wait_for("ready")
    settings = programs.folder / "data" / "orbyard" / "settings.ini"
    settings.write_text("quality = low\n")

    xdotool("mousemove", 0, 0)
    window = player.launch(BIN / "orbyard", "--size", "640x360", "--name", "ada")
    wait_until(lambda: shows(GOLD, PLAY_NOW, reach=30), "the title menu")
    assert "query" not in eavesdropper.stdout
    xdotool("key", "Down", "Down", "Return")
    wait_until(lambda: eavesdropper.stdout.count("query") >= 2, "two rounds of queries")

    xdotool("key", "f")
    wait_until(lambda: f'favourite_1 = "{HOSTS}:7463"' in settings.read_text(), "a favourite")
    xdotool("key", "Down", "f", "Up", "Return")  # This would star a second server, were there one.
    listed.wait_for("'ada' joined")

    queries = eavesdropper.stdout.count("query")
    time.sleep(2)
    assert eavesdropper.stdout.count("query") == queries
    assert window.stop() == 0
    assert "favourite_2" not in settings.read_text()


def test_a_server_picked_in_the_menu_is_not_sent_the_environments_password(programs, display):
    player, hosts = make_lan(programs)
    server = hosts.server(env={"ORBYARD_PASSWORD": "sesame"})
    settings = programs.folder / "data" / "orbyard" / "settings.ini"
    settings.write_text(f"quality = low\nfavourite_1 = {HOSTS}\n")

    xdotool("mousemove", 0, 0)
    options = ["--size", "640x360", "--name", "ada"]
    window = player.launch(BIN / "orbyard", *options, env={"ORBYARD_PASSWORD": "for another"})
    wait_until(lambda: shows(GOLD, PLAY_NOW, reach=30), "the title menu")
    xdotool("key", "Down", "Down", "Return", "Return")
    window.wait_for("password")
    wait_until(lambda: shows(GOLD, PASSWORD_ROW, reach=25), "the password page")
    xdotool("type", "sesame")
    xdotool("key", "Return")
    server.wait_for("'ada'.* joined")
    assert "wrong password" not in server.stderr
