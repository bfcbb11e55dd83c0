"""A stand-in for the REST interface of the Agones sidecar, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import wait_until

COUNTER = "/v1beta1/counters/players"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, reply = self.server.take(self.command, self.path, json.loads(body or "null"))
        if self.path in self.server.hanging:
            self.rfile.read()  # Until the caller gives up.
            return
        data = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = answer

    def log_message(self, *_):
        pass


class Sidecar(ThreadingHTTPServer):
    """Acts on calls to the paths in `hanging` without answering, and fails those in `refusing`."""

    def __init__(self, late=False):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.environment = {"AGONES_SDK_HTTP_PORT": str(self.server_port)}
        self.state, self.counter = "Scheduled", None
        self.calls, self.mistakes = [], []
        self.hanging, self.refusing = set(), set()
        self.thread = threading.Thread(target=self.serve_forever, args=[0.02])
        if not late:
            self.start()

    def start(self):
        self.server_activate()
        self.thread.start()

    def __exit__(self, *_):
        if self.thread.is_alive():
            self.shutdown()
        self.server_close()
        assert not self.mistakes

    def take(self, method, path, body):
        result = (500, {"message": "not now"}) if path in self.refusing else None
        result = result or self.act(method, path, body)
        self.calls.append(path)
        return result

    def act(self, method, path, body):
        match method, path, body:
            case "GET", "/gameserver", None:
                return 200, {"object_meta": {"name": "test"}, "status": {"state": self.state}}
            case "POST", "/ready" | "/health" | "/shutdown", {**rest} if not rest:
                self.state = {"/ready": "Ready", "/shutdown": "Shutdown"}.get(path, self.state)
                return 200, {}
            case "PATCH", _, {"count": str(count), "capacity": str(most)} if path == COUNTER:
                self.counter = int(count), int(most)
                return 200, {"name": "players", **body}
        self.mistakes.append((method, path, body))
        return 404, {}

    def count(self, path):
        return self.calls.count(path)

    def wait_for_more(self, path):
        before = self.count(path)
        wait_until(lambda: self.count(path) > before, f"another call to {path}")

    def wait_for_state(self, state):
        wait_until(lambda: self.state == state, f"the state {state}")
