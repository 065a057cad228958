"""A table of each game in mid-evening, played with seeded dice and then brought to a server."""

import json
from dataclasses import dataclass

from spookshow import Table
from spookshow.table import archive
from tests.samples import samples_of


@dataclass
class Evening:
    code: str
    gm: str
    # Tokens by the player's name.
    players: dict[str, str]


def evening(server, game, seed=4):
    table = Table(game, seed=seed)
    for command in samples_of(game).evening(table):
        table.submit(command)
    saved = json.loads(archive.export(table.journal))
    keys = server.ok("POST", "/api/tables/import", server.host_key, saved)
    path = f"/api/tables/{keys['code']}"

    def token_of(seat):
        moved = server.ok("POST", f"{path}/seats/{seat.id}/move", keys["token"])
        return server.ok("POST", f"{path}/claim", None, {"pass": moved["pass"]})["token"]

    return Evening(keys["code"], keys["token"], {seat.name: token_of(seat) for seat in table.seats})
