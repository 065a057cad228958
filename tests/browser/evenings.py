"""A table of each game in mid-evening, played with seeded dice and then brought to a server."""

import json
from dataclasses import dataclass

from spookshow import Table
from spookshow.table import archive


@dataclass
class Evening:
    code: str
    gm: str
    # Tokens by the player's name.
    players: dict[str, str]


def _clowns(table):
    yield {
        "do": "next_scene",
        "title": "Last Stop Gas and Go",
        "objective": "Fill the tank and get back to the van.",
    }
    for player, person in [
        ("Ann", "Nana Bea"),
        ("Bo", "Coach Dill"),
        ("Cy", "Priya"),
        ("Di", "Big Sal"),
    ]:
        table.submit({"do": "add_ready_made", "template": person}, table.add_seat(player))
    yield {"do": "give", "who": "Big Sal", "item": "chainsaw"}
    for kind in ("mime", "auguste", "hobo", "evil"):
        yield {"do": "spawn", "kind": kind}
    yield {"do": "spawn", "kind": "rodeo", "hidden": True}
    yield {"do": "say", "text": "A very small car pulls up at pump three. Its door opens."}
    yield {"do": "react"}
    yield {"do": "harm", "who": "Coach Dill", "amount": 4}
    yield {"do": "add_condition", "who": "Coach Dill", "condition": "infected"}
    yield {"do": "end_turn"}
    yield {"do": "call", "who": ["Nana Bea"], "check": "freak_out"}
    yield {"do": "attack", "who": "Big Sal", "target": "Mime 1", "weapon": "chainsaw"}


def _pumpkin(table):
    table.submit(
        {
            "do": "next_scene",
            "title": "The Mausoleum Job",
            "objective": "Get the Mayor's candy back before Night falls.",
        }
    )
    for player, monster in [
        ("Ann", "Wendeline"),
        ("Bo", "Grub"),
        ("Cy", "Lupita"),
        ("Di", "Percival"),
    ]:
        table.submit({"do": "add_ready_made", "template": monster}, table.add_seat(player))
    yield {"do": "add_ready_made", "template": "Bailiff Imp"}
    yield {"do": "add_ready_made", "template": "Night Reaper"}
    yield {"do": "add_ready_made", "template": "Baroness Nightshade", "hidden": True}
    yield {"do": "say", "text": "The door is locked, hexed and, worst of all, being repossessed."}
    yield {
        "do": "test",
        "who": "Grub",
        "traits": ["Nimble"],
        "skill": "Pick Locks",
        "difficulty": 7,
        "reason": "The lock",
    }
    yield {"do": "melee", "who": "Lupita", "opponent": {"who": "Night Reaper"}}
    yield {"do": "call", "who": ["Wendeline"], "difficulty": 7, "reason": "Dispel the alarm hex"}


_PLAYS = {"clowns": _clowns, "pumpkin": _pumpkin}


def evening(server, game, seed=4):
    table = Table(game, seed=seed)
    for command in _PLAYS[game](table):
        table.submit(command)
    saved = json.loads(archive.export(table.journal))
    keys = server.ok("POST", "/api/tables/import", server.host_key, saved)
    path = f"/api/tables/{keys['code']}"

    def token_of(seat):
        moved = server.ok("POST", f"{path}/seats/{seat.id}/move", keys["token"])
        return server.ok("POST", f"{path}/claim", None, {"pass": moved["pass"]})["token"]

    return Evening(keys["code"], keys["token"], {seat.name: token_of(seat) for seat in table.seats})
