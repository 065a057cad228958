"""Random commands for any game, made from its offers and from its commands' own schemas."""

import sqlite3
from collections import Counter
from functools import cache
from random import Random

from ruamel.yaml import YAML

from spookshow import Table
from spookshow.engine.command import Command
from spookshow.engine.seat import GM
from spookshow.games.pumpkin.town.format.loading import bundled_town
from spookshow.table.journal import Journal
from spookshow.table.store import Store

AWKWARD_NAMES = ["Pip 🤡", "Zoë Núñez", "道化", "<textarea>", "{who}", "Bo", "Bobo"]
CHARACTER_FIELDS = {"who", "target", "targets", "attackers", "to", "keep"}
TOWN_FIELDS = {"person": "people", "by": "approaches"}
TOWN_FIELDS |= {
    each: f"{each}s" for each in ("place", "spell", "ware", "aim", "trouble", "question")
}


def copy_of(table, seed):
    """The table as another process would open it from its file."""
    store = Store()
    sqlite3.Connection.backup(table.journal.store.db, store.db)
    return Table.open(Journal(store, table.journal.code), seed=seed)


@cache
def schema_of(model):
    return model.model_json_schema()


@cache
def pack_of(game):
    return YAML(typ="safe").load(game.data.joinpath("pack.yaml").read_text("utf-8"))


def words_in(game, field):
    sections = [each for each in pack_of(game).values() if isinstance(each, list)]
    return [
        entry[field]
        for section in sections
        for entry in section
        if isinstance(entry, dict) and field in entry
    ]


class Monkey:
    """Sends mostly sense, with enough nonsense and force to reach the corners."""

    def __init__(self, seed, leave_out=()):
        self.chance = Random(seed)
        self.leave_out = set(leave_out)
        self.invented = Counter()

    def next(self, table):
        """A command and its sender."""
        chance = self.chance
        self.table, self.cast = table, table.view()["cast"]
        seat = chance.choice([GM, GM, GM, *table.seats])
        if sum(each["role"] == "pc" and each["status"] == "alive" for each in self.cast) < 2:
            return {"do": "add_ready_made"}, seat
        if chance.random() < 0.4:
            who = chance.choice(self.cast)["name"] if seat.is_gm and chance.random() < 0.8 else None
            offers = [each for each in table.offers(seat, who) if not each.barred]
            offers = [each for each in offers if each.command["do"] not in self.leave_out]
            if offers:
                return chance.choice(offers).command, seat
        names = [
            name
            for name, rule in table.rules.items()
            if name not in self.leave_out and (seat.is_gm or rule.players is not None)
        ]
        # A game with many commands would otherwise leave most of them untried.
        least = min(self.invented[name] for name in names)
        name = chance.choice([each for each in names if self.invented[each] == least])
        self.invented[name] += 1
        return self.invent(name, seat), seat

    def invent(self, name, seat):
        schema = schema_of(self.table.rules[name].model)
        self.definitions = schema.get("$defs", {})
        command = {"do": name, **self._object(schema, skip=Command.model_fields)}
        if seat.is_gm and self.chance.random() < 0.3:
            command["force"] = True
        return command

    def _object(self, schema, skip=()):
        properties = {key: each for key, each in schema["properties"].items() if key not in skip}
        share = 1.5 / (len(properties) + 1)
        return {
            field: self._value(field, inner)
            for field, inner in properties.items()
            if field in schema.get("required", ()) or self.chance.random() < share
        }

    def _value(self, field, schema):
        chance = self.chance
        if "$ref" in schema:
            return self._value(field, self.definitions[schema["$ref"].rpartition("/")[2]])
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return self._value(
                field, chance.choice([c for c in choices if c.get("type") != "null"])
            )
        if "enum" in schema:
            return chance.choice(schema["enum"])
        match schema.get("type"):
            case "object" if "properties" in schema:
                return self._object(schema)
            case "object" if isinstance(inner := schema.get("additionalProperties"), dict):
                key = self._value(field, schema.get("propertyNames", {}) | {"type": "string"})
                return {key: self._value("item", inner)}
            case "array":
                return [self._value(field, schema["items"]) for _ in range(chance.randint(1, 2))]
            case "integer":
                number = chance.choice(
                    [-2, 0, 1, 1, 2, 2, 3, 5, 7] + [30] * (field == "amount") * 2
                )
                return min(max(number, schema.get("minimum", -9)), schema.get("maximum", 99))
            case "boolean":
                return chance.random() < 0.6
        return chance.choice(self._words(field) or AWKWARD_NAMES)

    def _words(self, field):
        game = self.table.game
        if field in CHARACTER_FIELDS or field == "dragging":
            return [each["name"] for each in self.cast]
        if field in ("item", "items", "weapon", "use"):
            carried = [item["name"] for each in self.cast for item in each["items"]]
            return carried * 8 + [each["name"] for each in pack_of(game).get("items", ())]
        if field in ("traits", "skill"):
            return [name for each in self.cast for name in each.get(field.rstrip("s") + "s", ())]
        if field in TOWN_FIELDS and game.id == "pumpkin":
            return list(getattr(bundled_town(), TOWN_FIELDS[field]))
        return {
            "kind": words_in(game, "kind"),
            "template": words_in(game, "name"),
            "seat": [seat.id for seat in self.table.seats],
            "expression": ["2d6+1", "4d6kh3", "d6!", "2d6+"],
        }.get(field)
