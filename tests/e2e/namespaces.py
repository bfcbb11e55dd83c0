"""A LAN of two network namespaces, which no packet can leave."""

import os
import subprocess

import pytest
from harness import BIN

PLAYER, HOSTS = "10.77.0.1", "10.77.0.2"
# Root needs no user namespace to make a network in, and in a chroot is refused one.
IS_ROOT = os.geteuid() == 0
CREATION = ["unshare", "--net", *([] if IS_ROOT else ["--map-root-user"])]
ENTRY = ["nsenter", "--net", *([] if IS_ROOT else ["--user", "--preserve-credentials"])]


class Machine:
    """A network namespace, which lasts as long as the process that holds it."""

    def __init__(self, programs, creation):
        self.programs = programs
        holder = programs.launch([*creation, "sh", "-c", "echo ready; exec sleep 600"])
        holder.wait_for("ready")
        self.pid = holder.pid
        self.enter = [*ENTRY, f"--target={self.pid}"]
        self.ip("link set lo up")

    def ip(self, words):
        env = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
        subprocess.run([*self.enter, "ip", *words.split()], check=True, env=env)

    def launch(self, *command, **options):
        return self.programs.launch([*self.enter, *command], **options)

    def server(self, *options, env=None):
        server = self.launch(BIN / "orbyard-server", *options, env=env)
        server.wait_for("listening on")
        return server


def make_lan(programs, mtu=1500):
    """The player's machine and the hosts', with a cable between."""
    refusal = subprocess.run([*CREATION, "true"], capture_output=True, text=True, check=False)
    if refusal.returncode != 0:
        pytest.skip(f"this needs network namespaces: {refusal.stderr}")
    player = Machine(programs, CREATION)
    hosts = Machine(programs, [*player.enter, "unshare", "--net"])
    player.ip(f"link add cable type veth peer name cable netns {hosts.pid}")
    for machine, address in ((player, PLAYER), (hosts, HOSTS)):
        machine.ip(f"address add {address}/24 dev cable")
        machine.ip(f"link set cable mtu {mtu} up")
    return player, hosts
