"""Small adventures written in a test, and tables that play them."""

from spookshow import Table, direct

CLOWN_CAST = [
    {"name": name, "abilities": abilities, "weakness": "heights", "items": ["axe"]}
    for name, abilities in {
        "Ada": {"cool": 3, "brawl": 4},
        "Bo": {"run": 4, "brains": 3},
        "Cy": {"cool": 4, "run": 3},
        "Di": {"cool": 2, "run": 2, "brawl": 3},
    }.items()
]
MONSTER_CAST = [
    {"name": "Ada", "traits": {"Clever": 3}, "skills": {"Hex": 2}, "tags": {"Hex": ["magic"]}},
    {"name": "Bo", "traits": {"Nimble": 2, "Strong": 1}, "skills": {"Locks": 3, "Climb": 1}},
    {"name": "Cy", "traits": {"Strong": 3}},
]
LEAVE = {"label": "Leave", "go": "home"}


def adventure(game="clowns", more=(), extra=(), **opening):
    """One scene with those fields, which leads home unless it has a way out of its own."""
    way_out = {} if "choices" in opening else {"go": "home"}
    return {
        "format": 1,
        "type": "adventure",
        "game": game,
        "title": "Trial",
        "cast": CLOWN_CAST if game == "clowns" else MONSTER_CAST,
        "scenes": {"hall": {"title": "Hall", **way_out, **opening}, **dict(more)},
        "endings": {"home": {"title": "Home"}},
        **dict(extra),
    }


def with_gm(document, parts=("Ada", "Bo"), seed=1):
    table = Table(document["game"], seed=seed)
    table.submit({"do": "start_adventure", "document": document})
    for name in parts:
        table.submit({"do": "take_part", "name": name})
    table.submit({"do": "set_scene"})
    return table


def directed(document, parts=("Ada", "Bo"), seed=1):
    """A seat for each part, the first the host's, run up to where the Director first waits."""
    table = Table(document["game"], seed=seed)
    seats = [table.add_seat(f"{name}'s player", host=name == parts[0]) for name in parts]
    table.submit({"do": "start_adventure", "document": document, "directed": True})
    for seat, name in zip(seats, parts, strict=True):
        table.submit({"do": "take_part", "name": name}, seat)
    vote(table, *["Roll the film"] * len(seats))
    return table


def run(table, absent=()):
    """Let the Director go on until it waits, and answer with whom for."""
    return direct(table, absent=absent)


def vote(table, *labels):
    """The seats vote in order, each as its own offer has it. Then the Director runs."""
    for seat, label in zip(table.seats, labels, strict=False):
        offer = next(each for each in table.offers(seat) if each.label == label)
        table.submit(offer.command, seat)
    return run(table)


def member(table, name):
    return next(each for each in table.view()["cast"] if each["name"] == name)


def items(table, name):
    return [each["name"] for each in member(table, name)["items"]]


def sent(table):
    """The names of the commands in the journal, oldest first."""
    entries = map(table.journal.entry, range(1, table.version + 1))
    return [entry.record.command["do"] for entry in entries]
