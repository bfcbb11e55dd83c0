"""A stand-in for the REST interface of the Agones sidecar, on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness import ROOT, wait_until

COUNTER = "/v1beta1/counters/players"
ALLOCATION = (ROOT / "server" / "deploy" / "allocation.yaml").read_text()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, reply = self.server.take(self.command, self.path, json.loads(body or "null"))
        if {self.path, self.command} & self.server.hanging:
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
    """Acts on the paths and methods in `hanging` but never answers. Fails those in `refusing`."""

    def __init__(self, late=False):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.environment = {"AGONES_SDK_HTTP_PORT": str(self.server_port)}
        self.state, self.counter = "Scheduled", (0, 16)
        self.lock = threading.RLock()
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
        with self.lock:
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
            case "GET", _, None if path == COUNTER:
                return self.describe_counter()
            case "PATCH", _, {"count": str(count), "capacity": str(most)} if path == COUNTER:
                return self.set_counter(int(count), int(most))
            case "PATCH", _, {"countDiff": str(change), "capacity": str(most)} if path == COUNTER:
                return self.set_counter(self.counter[0] + int(change), int(most))
        self.mistakes.append((method, path, body))
        return 404, {}

    def describe_counter(self):
        count, capacity = self.counter
        return 200, {"name": "players", "count": str(count), "capacity": str(capacity)}

    def set_counter(self, count, capacity):
        if not 0 <= count <= capacity:
            return 500, {"message": "out of range"}
        self.counter = count, capacity
        return self.describe_counter()

    def allocate(self):
        """Does as Agones would with allocation.yaml, and says whether this server was chosen."""
        least = int(re.search(r"minAvailable: (\d+)", ALLOCATION)[1])
        action = r"\n  counters:\n    players:.*\n      action: Increment\n      amount: (\d+)"
        amount = int(re.search(action, ALLOCATION)[1])
        with self.lock:
            count, capacity = self.counter
            if self.state != "Ready" and (self.state != "Allocated" or capacity - count < least):
                return False
            self.state, self.counter = "Allocated", (min(count + amount, capacity), capacity)
            return True

    def wait_for_counter(self, count, capacity):
        """Waits for these numbers, and checks that the server then leaves them alone."""
        wait_until(lambda: self.counter == (count, capacity), f"{count} of {capacity}")
        self.wait_for_more("/health")
        self.wait_for_more(COUNTER)
        assert self.counter == (count, capacity)

    def count(self, path):
        return self.calls.count(path)

    def wait_for_more(self, path):
        before = self.count(path)
        wait_until(lambda: self.count(path) > before, f"another call to {path}")

    def wait_for_state(self, state):
        wait_until(lambda: self.state == state, f"the state {state}")
