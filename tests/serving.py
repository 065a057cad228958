"""A real server on loopback, for tests, benchmarks and screenshots."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

HOST_KEY = "test-host-key-0123456789"
# With -P, the folders beside that file cannot shadow a library.
SEEDED = (sys.executable, "-P", str(Path(__file__).with_name("seeded.py")))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Calls:
    """The API's common calls, over any httpx client in `self.http`."""

    host_key = HOST_KEY

    def call(self, method, path, token=None, body=None, headers=None):
        return self.http.request(method, path, json=body, headers=bearer(token) | (headers or {}))

    def ok(self, method, path, token=None, body=None):
        response = self.call(method, path, token, body)
        assert response.is_success, response.text
        return response.json()

    def table(self, game="clowns", rulings=None):
        """A new table's code and its GM's token."""
        made = self.ok("POST", "/api/tables", self.host_key, {"game": game, "rulings": rulings})
        return made["code"], made["token"]

    def join(self, code, name):
        return self.ok("POST", f"/api/tables/{code}/seats", None, {"name": name})["token"]

    def stage(self, code, token):
        return self.ok("POST", f"/api/tables/{code}/stage", token)["token"]

    def send(self, code, token, command):
        """The result of a command that must be accepted."""
        return self.ok("POST", f"/api/tables/{code}/commands", token, command)

    def view(self, code, token):
        return self.ok("GET", f"/api/tables/{code}/view", token)

    def log(self, code, token):
        return self.ok("GET", f"/api/tables/{code}/log", token)["events"]


class Server(Calls):
    """`with Server(folder) as server:`. It keeps its port and its data through a restart."""

    def __init__(self, data, *flags, command=SEEDED, env=None):
        self.data = Path(data)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.gm_link = f"{self.url}/#key={HOST_KEY}"
        # No certificates are needed, and loading them is most of the cost of a client.
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, verify=False)
        self.process = None
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(data)]
        self._command = [*command, "serve", *where, "--no-browser", *flags]
        self._env = os.environ | {"SPOOKSHOW_HOST_KEY": HOST_KEY} | (env or {})
        self._output = self.data / "output.txt"

    @property
    def output(self):
        """All that it has printed."""
        return self._output.read_text(encoding="utf-8")

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                self._command, env=self._env, cwd=self.data, stdout=output, stderr=output
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.http.get("/healthz").raise_for_status()
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def socket(self, path, **options):
        return connect(f"ws://127.0.0.1:{self.port}{path}", proxy=None, **options)

    @contextmanager
    def live(self, code, token):
        """Yields a function that waits for the socket's next frame."""
        with self.socket(f"/api/tables/{code}/live") as live:
            live.send(json.dumps({"token": token}))
            yield lambda: json.loads(live.recv(20))

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        self.stop()
        self.http.close()
        assert failure or "Traceback" not in self.output, self.output
