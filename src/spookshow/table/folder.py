"""The data folder: the database, the host key, and the claim of the one server that uses it."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from spookshow.table.store import Store, Unusable

DATABASE = "spookshow.db"


class DataFolder:
    """With no path, the user's own. Every trouble is raised as `Unusable`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path.expanduser() if path else user_data_path("spookshow", appauthor=False)
        self.database = self.path / DATABASE
        # Held while the database is made, migrated or imported into. A server's start waits for it.
        self.preparing = FileLock(self.path / "opening.lock")
        self._claim = FileLock(self.path / "server.lock")

    def open(self) -> Store:
        with self.using(), self.preparing:
            # An older server would go on writing its own format into the new one.
            return Store(self.database, alone=self.serving)

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Be the folder's only server. The system lets go of the claim if the process dies."""
        with self.using():
            try:
                self._claim.acquire(timeout=1)
            except Timeout:
                raise Unusable(
                    f"Another Spookshow is already serving {self.path}. "
                    "Use that one, stop it, or give this one its own folder with --data."
                ) from None
        try:
            yield
        finally:
            self._claim.release()

    @property
    def terminal(self) -> "DataFolder":
        """Where games in the terminal are kept, so that they and the server never share a table."""
        return DataFolder(self.path / "terminal")

    @contextmanager
    def playing(self, code: str) -> Iterator[None]:
        """Be the only one to play or move that game of the terminal's."""
        lock = FileLock(self.path / f"{code}.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Unusable("That game is open in another terminal. Quit it there first.") from None
        try:
            yield
        finally:
            lock.release()

    def host_key(self) -> str:
        if given := os.environ.get("SPOOKSHOW_HOST_KEY", "").strip():
            return given
        file = self.path / "host-key"
        with self.using():
            file.touch(mode=0o600)
            key = file.read_text(encoding="utf-8-sig", errors="ignore").strip()
            if not key:
                key = secrets.token_urlsafe(24)
                file.write_text(f"{key}\n", encoding="utf-8")
        return key

    @contextmanager
    def using(self) -> Iterator[None]:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            yield
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise Unusable(
                f"The data folder {self.path} cannot be used ({cause}). Choose another with --data."
            ) from None
