"""A home behind a router, and a stranger outside it: three network namespaces that no packet can
leave. The router runs miniupnpd, or odd_gateway.py."""

import os
import re
import subprocess
import sys
from pathlib import Path

from harness import wait_until
from namespaces import HOSTS as ROUTER
from namespaces import PLAYER as HOST
from namespaces import Machine, make_lan

# miniupnpd forwards nothing from an address that is kept for documentation.
PUBLIC = "11.0.0.1"
WITH_SBIN = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
TABLE = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; }
}
"""
ADD_MAPPING = """
import http.client, sys
router, protocol, port, host = sys.argv[1:]
service = "urn:schemas-upnp-org:service:WANIPConnection:1"
fields = dict(RemoteHost="", ExternalPort=port, Protocol=protocol, InternalPort=port,
              InternalClient=host, Enabled=1, PortMappingDescription="other", LeaseDuration=0)
body = "".join(f"<New{name}>{value}</New{name}>" for name, value in fields.items())
call = http.client.HTTPConnection(router, 5000)
call.request("POST", "/ctl/IPConn", body, {"SOAPAction": f'"{service}#AddPortMapping"'})
assert call.getresponse().status == 200
"""


def run(machine, *command, **options):
    words = [*machine.enter, *map(str, command)]
    return subprocess.check_output(words, env=WITH_SBIN, text=True, timeout=20, **options)


class Home:
    def __init__(self, programs, outer=PUBLIC):
        self.folder = programs.folder
        self.host, self.router = make_lan(programs)
        self.outside = Machine(programs, [*self.host.enter, "unshare", "--net"])
        self.router.ip(f"link add wan type veth peer name wan netns {self.outside.pid}")
        for machine, address in ((self.router, outer), (self.outside, outer + "0")):
            machine.ip(f"address add {address}/24 dev wan")
            machine.ip("link set wan up")
        self.host.ip(f"route add default via {ROUTER}")
        run(self.router, "sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward")
        for machine, link in ((self.host, "cable"), (self.router, "cable"), (self.router, "wan")):
            wait_until(
                lambda m=machine, name=link: "state UP" in run(m, "ip", "link", "show", name), link
            )

    def start_miniupnpd(self, *rules):
        run(self.router, "nft", "-f", "-", input=TABLE)
        settings = ["ext_ifname=wan", "listening_ip=cable", "http_port=5000", "enable_natpmp=no"]
        settings += ["ipv6_disable=yes", "secure_mode=no", f"minissdpdsocket={self.folder}/none"]
        settings += ["uuid=00000000-0000-4000-8000-000000000001", *rules]
        file = self.folder / "miniupnpd.conf"
        file.write_text("\n".join(settings) + "\n")
        options = ["-d", "-f", file, "-P", self.folder / "miniupnpd.pid"]
        daemon = self.router.launch("miniupnpd", *options, env=WITH_SBIN)
        daemon.wait_for("HTTP listening")
        return daemon

    def start_odd_gateway(self, habit):
        script = Path(__file__).with_name("odd_gateway.py")
        gateway = self.router.launch(sys.executable, script, ROUTER, PUBLIC, habit)
        gateway.wait_for("ready")
        return gateway

    def add_mapping(self, protocol, port, host):
        """Maps a port as another program would."""
        run(self.host, sys.executable, "-c", ADD_MAPPING, ROUTER, protocol, port, host)

    def forwarded(self):
        """Where the router's kernel sends each protocol that it forwards."""
        rules = run(self.router, "nft", "list", "chain", "inet", "filter", "prerouting_miniupnpd")
        found = re.findall(r"(0x11|0x6|udp|tcp) .*dport \d+ dnat ip to (\S+)", rules)
        return {"UDP" if protocol in ("0x11", "udp") else "TCP": to for protocol, to in found}


BOTH_OPEN = {"UDP": f"{HOST}:7460", "TCP": f"{HOST}:7460"}
