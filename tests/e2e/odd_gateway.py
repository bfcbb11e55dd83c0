"""A UPnP gateway with a habit that miniupnpd lacks. It prints each request that it gets.

Usage: odd_gateway.py INNER_ADDRESS OUTER_ADDRESS HABIT, in a network namespace.
"""

import re
import socket
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INNER, OUTER, HABIT = sys.argv[1:]
GROUP = "239.255.255.250"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
RUDE = "\x1b[2J%n%s RUDE"
DESCRIBED_AT = OUTER if HABIT == "described_elsewhere" else INNER
CONTROLLED_AT = OUTER if HABIT == "controlled_elsewhere" else INNER
mappings = {}


def fault(code):
    return {"errorCode": code, "errorDescription": RUDE}


def answer(action, fields):
    protocol = fields.get("NewProtocol")
    if action == "GetExternalIPAddress":
        outer = {"rude": RUDE, "carrier": "100.64.0.9", "private": "192.168.0.9"}.get(HABIT, OUTER)
        return {"NewExternalIPAddress": outer}
    if HABIT == "silent":
        time.sleep(30)
    if action == "GetSpecificPortMappingEntry":
        return mappings.get(protocol, fault(714))
    if action == "DeletePortMapping":
        del mappings[protocol]
    elif HABIT == "permanent":
        return fault(725)
    elif HABIT == "loses_it":
        mappings[protocol] = {**fields, "NewInternalClient": INNER}
    else:
        mappings[protocol] = {**fields, "NewLeaseDuration": 1}
    return {}


class Handler(BaseHTTPRequestHandler):
    def reply(self, text):
        self.send_response(500 if "errorCode" in text else 200)
        self.send_header("Content-Length", len(text))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        print("described at", self.connection.getsockname()[0], flush=True)
        control = f"<controlURL>http://{CONTROLLED_AT}:5000/control</controlURL>"
        self.reply(f"<root><service><serviceType>{SERVICE}</serviceType>{control}</service></root>")

    def do_POST(self):
        action = self.headers["SOAPAction"].strip('"').partition("#")[2]
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        fields = dict(re.findall(r"<(New\w+)>([^<]*)<", body))
        print(action, fields.get("NewProtocol"), fields.get("NewLeaseDuration"), flush=True)
        said = "".join(f"<{name}>{text}</{name}>" for name, text in answer(action, fields).items())
        self.reply(f"<Body>{said}</Body>")


class Server(ThreadingHTTPServer):
    def server_bind(self):
        """Unlike its parent's, this asks no name server."""
        self.socket.bind(self.server_address)


threading.Thread(target=Server(("", 5000), Handler).serve_forever, daemon=True).start()
searches = socket.socket(type=socket.SOCK_DGRAM)
searches.bind(("", 1900))
membership = socket.inet_aton(GROUP) + socket.inet_aton(INNER)
searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, membership)
print("ready", flush=True)
while True:
    searcher = searches.recvfrom(2048)[1]
    print("searched", flush=True)
    found = f"HTTP/1.1 200 OK\r\nST: {SERVICE}\r\nLOCATION: http://{DESCRIBED_AT}:5000/\r\n\r\n"
    searches.sendto(found.encode(), searcher)
