"""One Discord webhook. Its address is a secret, so nothing raised or logged here holds it."""

import asyncio
import os
import re
import time
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from ssl import SSLContext
from typing import Literal, NamedTuple
from urllib.parse import parse_qs

import msgspec

from spookshow.engine.refusal import Refusal

LONGEST_MESSAGE = 2000
SECONDS_TO_ANSWER = 30
_LONGEST_WAIT = 3600

_ORIGINS = {
    f"https://{client}{name}.com"
    for client in ("", "ptb.", "canary.")
    for name in ("discord", "discordapp")
}
# A pasted webhook names no version, and so would get version 6, whose waits are in milliseconds.
_API = "https://discord.com/api/v10"
_WEBHOOK = re.compile(
    r"(https?://[^/?#]{1,200})(/api(?:/v\d\d?)?)(/webhooks/\w{1,30}/[\w-]{1,200})"
    r"/?(?:\?(\S{0,200}))?",
    re.ASCII | re.IGNORECASE,
)
_AROUND_A_PASTE = " \t\r\n\u00a0\u200b\ufeff<>\"'“”"
_SNOWFLAKE = re.compile(r"[\w-]{1,40}", re.ASCII)

_SUPPRESS_EMBEDS, _SUPPRESS_NOTIFICATIONS = 1 << 2, 1 << 12
_UNKNOWN_WEBHOOK, _NEEDS_A_THREAD = 10015, 220001


class NotTaken(Exception):
    """A sentence for the GM, and whether to try `again`, `skip` the message, or `stop` for good."""

    def __init__(self, then: Literal["again", "skip", "stop"], why: str) -> None:
        super().__init__(why)
        self.then, self.why = then, why


class _Body(msgspec.Struct):
    id: str | int = ""
    code: int = 0
    retry_after: float = 0.0


class _Answer(NamedTuple):
    status: int
    body: _Body


class Webhook:
    def __init__(self, pasted: str) -> None:
        found = _WEBHOOK.fullmatch(pasted.strip(_AROUND_A_PASTE))
        extra = os.environ.get("SPOOKSHOW_RELAY_ORIGIN", "").strip().rstrip("/").lower()
        thread = parse_qs(found[4] or "").get("thread_id", [""])[0] if found else ""
        if not found or found[1].lower() not in (*_ORIGINS, extra) or not _is_id(thread or "0"):
            raise Refusal(
                "bad_command",
                "That is not a Discord webhook, which begins https://discord.com/api/webhooks/. "
                "Copy one from the channel's settings, under Integrations.",
            )
        origin = found[1].lower()
        self._base = (_API if origin in _ORIGINS else origin + found[2]) + found[3]
        self._query = {"thread_id": thread} if thread else {}
        self.url = self._base + (f"?thread_id={thread}" if thread else "")
        self._not_before = 0.0
        self._failures = 0

    @property
    def seconds_to_wait(self) -> float:
        """Until Discord will take another request."""
        return max(0.0, self._not_before - time.monotonic())

    async def post(self, text: str, picture: bytes | None = None) -> str:
        """The new message's id, if Discord gave one."""
        message = str((await self._send("POST", "", text, picture)).id)
        return message if _is_id(message) else ""

    async def rewrite(self, message: str, text: str) -> str:
        """With no text, delete it. Its id, if it is still there."""
        path = f"/messages/{message}"
        if text:
            try:
                await self._send("PATCH", path, text)
                return message
            except NotTaken as refused:
                # Better to lose the rest of it than to keep what was rewound.
                if refused.then != "skip":
                    raise
        await self._send("DELETE", path, "")
        return ""

    async def _send(self, method: str, path: str, text: str, picture: bytes | None = None) -> _Body:
        try:
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                answer = await self._exchange(method, path, text, picture)
        except OSError:
            raise self._failure("Discord cannot be reached") from None
        status, code = answer.status, answer.body.code
        if status >= 500 or 300 <= status < 400:
            raise self._failure(f"Discord is failing (error {status})")
        if status == 429:
            # No trouble in itself. A long wait is told of as it begins.
            raise NotTaken("again", "")
        self._failures = 0
        # For a message, 404 is also what comes once somebody has deleted it by hand.
        if status < 300 or (status == 404 and path and code != _UNKNOWN_WEBHOOK):
            return answer.body
        if status in (401, 403, 404):
            why = "Discord no longer accepts the webhook, so the story has stopped going there."
            raise NotTaken("stop", f"{why} Paste a new one to carry on.")
        if code == _NEEDS_A_THREAD:
            why = "That Discord channel is a forum. Paste the webhook again, with ?thread_id="
            raise NotTaken("stop", f"{why} and the ID of one of its posts at the end.")
        if path:
            raise NotTaken("skip", "Discord would not take back a message. Delete it there.")
        raise NotTaken("skip", f"Discord refused some of the story (error {code or status}).")

    async def _exchange(self, method: str, path: str, text: str, picture: bytes | None) -> _Answer:
        tls = await asyncio.to_thread(_tls)
        import httpx

        flags = _SUPPRESS_EMBEDS if path else _SUPPRESS_EMBEDS | _SUPPRESS_NOTIFICATIONS
        # An edit that left out `allowed_mentions` would be read for mentions afresh.
        message = {"content": text, "allowed_mentions": {"parse": []}, "flags": flags}
        request = httpx.Request(
            method,
            self._base + path,
            params=self._query | ({} if path else {"wait": "true"}),
            headers={"User-Agent": _user_agent()},
            json=message if text and not picture else None,
            data={"payload_json": msgspec.json.encode(message).decode()} if picture else None,
            files={"files[0]": ("picture.webp", picture, "image/webp")} if picture else None,
        )
        try:
            # Below httpx's client, which is what logs addresses and follows redirects.
            async with httpx.AsyncHTTPTransport(verify=tls) as transport:
                response = await transport.handle_async_request(request)
                content = await response.aread()
        except httpx.HTTPError:
            raise ConnectionError from None
        body, headers = _Body(), response.headers
        with suppress(ValueError):
            body = msgspec.json.decode(content, type=_Body, strict=False)
        if response.status_code == 429:
            self._wait(body.retry_after or _seconds(headers.get("retry-after")))
        elif headers.get("x-ratelimit-remaining") == "0":
            self._wait(_seconds(headers.get("x-ratelimit-reset-after")))
        return _Answer(response.status_code, body)

    def _failure(self, why: str) -> NotTaken:
        self._wait(2 ** min(self._failures, 6))
        self._failures += 1
        return NotTaken("again", f"{why}. Play goes on, and Spookshow keeps trying.")

    def _wait(self, seconds: float) -> None:
        self._not_before = time.monotonic() + (min(seconds, _LONGEST_WAIT) if seconds > 0 else 1)


def _is_id(text: str) -> bool:
    return bool(_SNOWFLAKE.fullmatch(text))


def _seconds(header: str | None) -> float:
    try:
        return float(header or 0)
    except ValueError:
        return 0


@cache
def _tls() -> SSLContext:
    """Slow the first time, as is the import."""
    import httpx

    tls = httpx.create_ssl_context()
    # It imports the rest.
    httpx.AsyncHTTPTransport(verify=tls)
    return tls


@cache
def _user_agent() -> str:
    """In the form that Discord asks of every client."""
    return f"DiscordBot (spookshow, {version('spookshow')})"
