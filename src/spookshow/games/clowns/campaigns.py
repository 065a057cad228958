"""How people and clowns come back, and how a survivor travels to another table."""

import re
from typing import Annotated

import msgspec
from pydantic import Field
from typing_extensions import override

from spookshow.engine.faults import checked
from spookshow.engine.fields import Amount, Bonus, Count, Line, Model, NewName
from spookshow.engine.game_support.campaigns import Campaigns
from spookshow.engine.play import Play
from spookshow.games.clowns.rules.foes.spawning import LURKER, end_rests
from spookshow.games.clowns.rules.gear import gain_item
from spookshow.games.clowns.rules.pack import (
    CustomItem,
    Items,
    Score,
    listed_items,
    make_item,
    scores,
)
from spookshow.games.clowns.rules.scenes import OUTLASTS_FEATURE
from spookshow.games.clowns.state import Ability, Clown, Feature, Item, Person, SceneTally


class Traveller(Model):
    """A survivor, rested and cured."""

    name: NewName
    blurb: Line = ""
    weakness: Line = ""
    abilities: Annotated[dict[Ability, Score], Field(min_length=1)]
    max_hp: Amount
    df_bonus: Bonus = 0
    level: Amount = 1
    xp: Count = 0
    kills: Count = 0
    # The first is in hand.
    items: Items = []


def _written(item: Item) -> CustomItem:
    fields = {name: getattr(item, name) for name in CustomItem.model_fields}
    return checked(CustomItem, {name: each for name, each in fields.items() if each})


class ClownCampaigns(Campaigns[Feature, Person | Clown, Traveller]):
    @override
    def is_somebody(self, who: Person | Clown) -> bool:
        if isinstance(who, Person):
            # One who turned lives on as their clown.
            return who.status != "turned"
        return not re.fullmatch(rf"({re.escape(who.kind_name)}|{LURKER}) \d+", who.name)

    @override
    def kind_of(self, who: Person | Clown) -> str:
        return who.kind if isinstance(who, Clown) else ""

    @override
    def thaw(self, sheet: str, role: str) -> Person | Clown:
        if role == "clown":
            return msgspec.json.decode(sheet, type=Clown)
        return msgspec.json.decode(sheet, type=Person)

    @override
    def enter(self, state: Feature, who: Person | Clown) -> None:
        if not who.alive or who.hp <= 0:
            who.status, who.hp = "alive", who.max_hp
        who.engaged, who.acted_in, who.fell_in = [], 0, 0
        who.conditions = {k: end for k, end in who.conditions.items() if k in OUTLASTS_FEATURE}
        if isinstance(who, Person):
            who.temporary_damage, who.left_behind, who.this_scene = 0, [], SceneTally()
        else:
            who.reaction, who.directed_at, who.taunted = None, None, []
        state.arrive(who)

    @override
    def entered(self, play: Play[Feature], who: Person | Clown) -> None:
        if isinstance(who, Clown) and not who.hidden:
            end_rests(play)

    @override
    def to_file(self, who: Person | Clown) -> Traveller:
        fields = {name: getattr(who, name) for name in Traveller.model_fields}
        in_hand_first = sorted(who.items, key=lambda item: not item.held)
        return checked(Traveller, fields | {"items": [*map(_written, in_hand_first)]})

    @override
    def from_file(self, play: Play[Feature], file: Traveller) -> Person:
        numbers = file.model_dump(exclude={"abilities", "items"})
        who = Person(role="pc", abilities=scores(file.abilities), hp=file.max_hp, **numbers)
        for item in file.items:
            # An item with numbers has all its own. A bare name is looked up, as when it is given.
            known = {} if item.model_fields_set - {"name"} else listed_items(play.state)
            gain_item(who, make_item(item, known))
        return who


CAMPAIGNS = ClownCampaigns(file=Traveller)
