"""See tests/samples.py."""

KINDS_OF_EVENT = 30
CALL = {"do": "call", "check": "cool", "difficulty": 8}
SURVIVORS = [
    {
        "do": "add_character",
        "name": name,
        "abilities": {"cool": 2, "run": 1, "shoot": 1, "brawl": 2, "brains": 1},
        "items": ["bat"],
        "dice": {"hp": [3, 4]},
    }
    for name in ("Ada", "Bo", "Cy", "Di")
]
FIGHT = [*SURVIVORS, {"do": "spawn", "kind": "hobo", "count": 4}]
TWIN_SECRETS = [
    {"do": "spawn", "kind": ("mime", "famous"), "hidden": True},
    {
        "do": "spawn",
        "kind": ("evil", "fat"),
        "hidden": True,
        "name": ("CANARY {}", "Canary no. {}"),
    },
    {"do": "call", "check": "bile", "modifier": -4},
]
PAGE_SECRETS = [{"do": "spawn", "kind": "bumbling", "name": "CANARY in hiding", "hidden": True}]
UNDERSTUDY = {"name": "Dot", "abilities": {"cool": 4, "run": 3}, "weakness": "mess"}
SAVED = [
    {"do": "homebrew", "items": [{"name": "Rubber chicken"}]},
    {"do": "spawn", "kind": "hobo", "count": 2},
    {"do": "spawn", "kind": "evil", "name": "Mr Giggles", "hidden": True},
    {
        "do": "attack",
        "who": "Hobo Clown 1",
        "target": "Pip 🤡",
        "dice": {"attack": [6, 6], "damage": [6]},
    },
    {"do": "call", "check": "laughter"},
]


def evening(table):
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
