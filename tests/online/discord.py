"""A mock of Discord on loopback, after its pages on webhooks, uploads and rate limits."""

import json
import re
import threading
import time
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, urlsplit

TOKEN = "s3cr3t_T0KEN-canary"
_PATH = re.compile(rf"/api/webhooks/(\d+)/{TOKEN}(?:/messages/(\d+))?")


class Discord:
    def __init__(self):
        # By id: each a channel, a text, a file and whether it pinged anyone.
        self.messages = {}
        # Each as its method, its address and when it came.
        self.requests = []
        # Answers to give in place of the next ones, and in place of all.
        self.next, self.always = [], None
        self.headers = {}
        self.answering = threading.Event()
        self.answering.set()
        self._ids = count(10**17)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.discord = self
        self._server.handle_error = lambda *_: None
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def webhook(self, channel=1):
        return f"{self.origin}/api/webhooks/{channel}/{TOKEN}"

    def texts(self, channel=1):
        return [each["text"] for each in [*self.messages.values()] if each["channel"] == channel]

    def says(self, words, channel=1):
        return any(words in each for each in self.texts(channel))

    def answer(self, method, address, headers, sent):
        self.requests.append((method, address, time.monotonic()))
        self.answering.wait()
        if other := self.always or (self.next and self.next.pop(0)):
            return other
        parts = urlsplit(address)
        if not headers["User-Agent"].startswith("DiscordBot ("):
            return 403, {}, {}
        if not (found := _PATH.fullmatch(parts.path)):
            return 404, {"message": "Unknown Webhook", "code": 10015}, {}
        if method != "POST" and found[2] not in self.messages:
            return 404, {"message": "Unknown Message", "code": 10008}, {}
        if method == "DELETE":
            del self.messages[found[2]]
            return 204, None, self.headers
        body, file = _read(headers["Content-Type"], sent)
        text, id = body.get("content", ""), found[2] or str(next(self._ids))
        if not (text.strip() or file) or len(text.encode("utf-16-le")) > 2 * 2000:
            return 400, {"message": "Invalid Form Body", "code": 50035}, {}
        buzzes = method == "POST" and not body.get("flags", 0) & 1 << 12
        pings = buzzes or body.get("allowed_mentions") != {"parse": []}
        self.messages[id] = {"channel": int(found[1]), "text": text, "file": file, "pings": pings}
        if method == "POST" and parse_qs(parts.query).get("wait") != ["true"]:
            return 204, None, self.headers
        return 200, {"id": id, "content": text}, self.headers

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()


def _read(kind, sent):
    if kind == "application/json":
        return json.loads(sent), None
    form = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + sent).get_payload()
    parts = {e.get_param("name", header="content-disposition"): e for e in form}
    assert parts["files[0]"].get_filename()
    body, file = (parts[name].get_payload(decode=True) for name in ("payload_json", "files[0]"))
    return json.loads(body), file


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, body, headers = self.server.discord.answer(
            self.command, self.path, self.headers, sent
        )
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_PATCH = do_DELETE = do_GET = answer

    def log_message(self, *_):
        pass
