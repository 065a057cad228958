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
from tests.table.saved_campaign import at_the_table, on_the_shelf, prepare_everything
from tests.table.saved_games import all_there_is, play_everything
from tests.web.in_process import InProcess

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures" / f"format-{FORMAT}"


def keep(name: str, content: bytes) -> None:
    (FIXTURES / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


def keep_games() -> None:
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


def keep_a_campaign() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        with InProcess(folder.open()) as api:
            expected = prepare_everything(api)
        keep("campaign.db", folder.database.read_bytes())

        with InProcess(folder.open()) as api:
            with_a_gm = expected["tables"][0]
            path = f"/api/tables/{with_a_gm['code']}/export"
            keep("campaign.json", api.call("GET", path, with_a_gm["tokens"]["GM"]).content)
            expected["shelf"] = on_the_shelf(api, expected["picture"])
            for table in expected["tables"]:
                table["seen"] = at_the_table(api, table["code"], table["tokens"])
        keep("campaign-expected.json", json.dumps(expected).encode())


def main() -> None:
    FIXTURES.mkdir(parents=True, exist_ok=True)
    keep_games()
    keep_a_campaign()


if __name__ == "__main__":
    main()
