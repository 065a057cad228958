"""See tests/samples.py."""

KINDS_OF_EVENT = 30
CALL = {"do": "call", "difficulty": 8}
FIGHT = [
    {"do": "add_ready_made", "template": "Grub"},
    {"do": "add_ready_made", "template": "Lupita"},
    {"do": "add_ready_made", "template": "Old Hob", "role": "npc"},
    {"do": "add_ready_made", "template": "Old Hob", "hidden": True},
]
TWIN_SECRETS = [
    {
        "do": "add_character",
        "role": "npc",
        "hidden": True,
        "kind": ("imp", "ghost"),
        "name": ("CANARY {}", "Canary no. {}"),
        "hp": (4, 30),
        "traits": ({"Sly": 1}, {"Big": 3}),
    },
]
PAGE_SECRETS = [
    {"do": "add_character", "name": "CANARY", "role": "npc", "kind": "CANARY", "hidden": True},
    {"do": "test", "who": "Grub", "difficulty": 6, "reason": "CANARY", "secret": True},
]
UNDERSTUDY = {"name": "Dot", "traits": {"Sneaky": 2}}
SAVED = [
    {"do": "homebrew", "items": [{"name": "Rubber chicken"}]},
    {"do": "add_quick_npc", "name": "Mr Giggles", "hidden": True},
    {"do": "add_quick_npc", "name": "The landlord", "bonus": 2},
    {"do": "harm", "who": "Pip 🤡", "amount": 99},
]


def evening(table):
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
    yield {"do": "go", "place": "mausoleum"}
    yield {"do": "teach", "who": "Wendeline", "spell": "loose_tongue"}
    yield {"do": "draw_trouble", "who": "Wendeline"}
    yield {"do": "call", "who": ["Wendeline"], "difficulty": 7, "reason": "Dispel the alarm hex"}
