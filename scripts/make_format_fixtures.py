"""Save a database and exports in today's format, for every later release to open.

Run once for each new format, and never again once that is released:
python -m scripts.make_format_fixtures
"""

import gzip
import json
import tempfile
from contextlib import closing
from pathlib import Path

from spookshow.games import GAME_IDS
from spookshow.hosting.registry import Registry
from spookshow.table.archive import export
from spookshow.table.folder import DATABASE, DataFolder
from spookshow.table.maintenance.migrations import FORMAT
from tests.table.saved_games import all_there_is, play_everything

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures" / f"format-{FORMAT}"


def keep(name: str, content: bytes) -> None:
    (FIXTURES / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def main() -> None:
    FIXTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        with closing(folder.open()) as store:
            played = {game: play_everything(Registry(store), game) for game in GAME_IDS}
            played = {game: (room.code, tokens) for game, (room, tokens) in played.items()}
        keep(DATABASE, folder.database.read_bytes())

        expected = {}
        with closing(folder.open()) as store:
            for game, (code, tokens) in played.items():
                table = Registry(store).find(code).table
                keep(f"{game}.json", export(table.journal))
                expected[game] = {"code": code, "tokens": tokens, "seen": all_there_is(table)}
        keep("expected.json", json.dumps(expected).encode())


if __name__ == "__main__":
    main()
