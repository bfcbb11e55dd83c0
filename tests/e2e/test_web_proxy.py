"""--web behind Caddy, with HTTPS from a certificate authority that only the test trusts."""

import http.client
import json
import socket
import ssl
from contextlib import closing

import pytest
from harness import wait_until
from web_harness import PROTOCOL, Relay, browser, command, web_server

NAME = "games.example"
CADDYFILE = """{{
    admin off
    skip_install_trust
    auto_https disable_redirects
    ocsp_stapling off
    storage file_system {folder}
    servers {{
        protocols h1 h2
    }}
}}
https://{name}:{port} {{
    bind 127.0.0.1
    tls internal
    handle_path /stripped/* {{
        reverse_proxy 127.0.0.1:{upstream}
    }}
    reverse_proxy 127.0.0.1:{upstream}
}}
"""


class Caddy:
    def __init__(self, programs, server):
        self._programs = programs
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        folder, file = programs.folder / "caddy", programs.folder / "Caddyfile"
        file.write_text(
            CADDYFILE.format(folder=folder, name=NAME, port=self.port, upstream=server.web)
        )
        caddy = programs.launch(
            ["caddy", "run", "--config", file], env={"XDG_CONFIG_HOME": str(folder)}
        )
        caddy.wait_for("certificate obtained successfully")
        self._tls = ssl.create_default_context(cafile=folder / "pki/authorities/local/root.crt")
        wait_until(self._has_certificate, "Caddy to use its certificate")

    def _connect(self):
        plain = socket.create_connection(("127.0.0.1", self.port))
        return self._tls.wrap_socket(plain, server_hostname=NAME)

    def _has_certificate(self):
        try:
            self._connect().close()
        except (ssl.SSLError, ConnectionError):
            return False
        return True

    def fetch_json(self, path):
        with closing(http.client.HTTPConnection(NAME, self.port)) as connection:
            connection.sock = self._connect()
            connection.request("GET", path, headers={"Sec-Fetch-Site": "same-origin"})
            return json.load(connection.getresponse())

    def line_from(self, address):
        """Adds TLS to what a player sends."""
        return Relay(self.port, ssl=self._tls, server_hostname=NAME, local_addr=(address, 0))

    def join(self, line, name, path="/play", **headers):
        site = {"Host": f"{NAME}:{self.port}", "Origin": f"https://{NAME}:{self.port}"}
        return browser(self._programs, line.port, name, "--path", path, headers=site | headers)


def test_a_proxy_works_with_no_setting_and_a_ban_there_goes_by_name(programs):
    server = web_server(programs)
    caddy = Caddy(programs, server)
    with caddy.line_from("127.0.0.2") as line:
        players = {}
        for name, folder in {"ada": "/", "bob": "/stripped/", "eve": "/kept/"}.items():
            described = caddy.fetch_json(folder + "server.json")
            assert described == {"protocol": PROTOCOL, "name": "Orbyard"}
            players[name] = caddy.join(line, name, folder + "play")
            assert players[name].refusal is None
        server.wait_for(r"set web_proxy to 127\.0\.0\.1")
        assert caddy.join(line, "spy", Origin="https://other.example").refusal

        command(server, "ban 240.0.0.1", "would ban everyone")
        command(server, "ban eve", "Only that name is banned")
        players["eve"].wait_for("has banned")
        assert "has banned" in caddy.join(line, "eve").refusal
        assert caddy.join(line, "newcomer").refusal is None
        assert players["ada"].stop() == 0
        assert players["ada"].stats()["closed"] == players["ada"].stats()["snapshot_errors"] == 0


def test_a_named_proxy_tells_its_visitors_apart_and_passes_on_no_forgery(programs):
    server = web_server(programs, "--web-proxy", "127.0.0.1", "--max-per-address", 1)
    caddy = Caddy(programs, server)
    forged = {"X-Forwarded-For": "192.0.2.9"}
    with caddy.line_from("127.0.0.2") as one, caddy.line_from("127.0.0.3") as other:
        assert caddy.join(one, "ada").refusal is None
        assert "too many connections" in caddy.join(one, "eve", **forged).refusal
        assert caddy.join(other, "bob").refusal is None


@pytest.mark.parametrize(
    "first, same, other",
    [
        ("192.0.2.1", "198.51.100.7, 192.0.2.1", "192.0.2.2"),
        ("2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"),
    ],
)
def test_a_ban_behind_a_named_proxy_holds_for_one_address(programs, first, same, other):
    server = web_server(programs, "--web-proxy", "localhost")

    def join(name, forwarded):
        return browser(programs, server.web, name, headers={"X-Forwarded-For": forwarded})

    assert join("eve", first).refusal is None
    command(server, "ban eve", r"banned \d")
    assert "has banned" in join("renamed", same).refusal
    assert join("eve", other).refusal is None
