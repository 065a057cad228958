"""What an adventure needs to know of Clown'pocalypse."""

from collections.abc import Iterable

from typing_extensions import override

from spookshow.engine.command import Json
from spookshow.engine.fields import Bonus, Model, Number
from spookshow.engine.game_support.adventures import AdventureSupport, Creation, Weakness
from spookshow.engine.names import keyword
from spookshow.games.clowns.presentation.offers import cost_of_acting
from spookshow.games.clowns.rules import chores
from spookshow.games.clowns.rules.foes.spawning import Spawn
from spookshow.games.clowns.rules.improvising.scenery import piece_called
from spookshow.games.clowns.rules.pack import Sheet, find_kind
from spookshow.games.clowns.rules.scenes import most_kept
from spookshow.games.clowns.state import ENDS_BY_TURN, Ability, Clown, Feature, Person

OUT_FOR_SCENES = frozenset({"collapsed", "fever", "away"})


class ChoiceCheck(Model):
    ability: Ability
    difficulty: Number
    modifier: Bonus = 0


class ClownAdventures(AdventureSupport[Feature, Person]):
    @override
    def arrivals(self, entry: str | Json, *, foe: bool) -> list[Json]:
        if not isinstance(entry, str):
            return [entry | ({"do": "spawn"} if foe else {"do": "add_character", "role": "npc"})]
        if foe:
            return [{"do": "spawn", "kind": entry}]
        return [{"do": "add_ready_made", "template": entry}]

    @override
    def name_of(self, state: Feature, entry: str | Json) -> str:
        fields = {"kind": entry} if isinstance(entry, str) else entry
        return str(fields.get("name") or find_kind(state, fields["kind"]).name)

    @override
    def weakened(self, entry: Json, alone: Feature, share: float) -> Json:
        clown = alone.living_clowns()[0]
        numbers = {"df": clown.df, "body": clown.body, "hp": clown.max_hp}
        numbers |= {"damage_dice": clown.damage_dice}
        less = {name: max(1, round(n * share)) for name, n in numbers.items() if n}
        return entry | {name: n for name, n in less.items() if n != numbers[name]}

    @override
    def describe(self, roll: Json) -> str:
        return f"{roll['ability'].title()} {roll['difficulty']}"

    @override
    def foes(self, state: Feature) -> list[Clown]:
        return state.living_clowns()

    @override
    def carried(self, who: Person) -> list[str]:
        return [item.name for item in who.items]

    @override
    def is_lost(self, who: Person) -> bool:
        return who.status != "alive"

    @override
    def is_out(self, who: Person) -> bool:
        return not OUT_FOR_SCENES.isdisjoint(who.conditions)

    @override
    def weakness(self, who: Person) -> Weakness | None:
        if who.weakness and who.can_act() and not who.this_scene.awarded:
            return Weakness(who.weakness, {"do": "award", "who": who.name})
        return None

    @override
    def price(self, effect: Json) -> str:
        match keyword(str(effect["do"])):
            case "harm":
                points = "temporary damage" if effect.get("temporary") else "hp"
                return f"{effect['amount']} {points}"
            case "call" | "din":
                return f"a {keyword(effect['check']).replace('_', ' ').title()} roll"
            case "add_condition" if (condition := keyword(effect["condition"])) != "helped":
                return "a go" if condition in ("hesitating", "stunned") else "your dignity"
            case "take":
                return f"the {effect['item']}"
            case "spawn":
                return "one more clown" if effect.get("count", 1) == 1 else "more clowns"
        return ""

    @override
    def has_piece(self, state: Feature, name: str) -> bool:
        return piece_called(state, name) is not None

    @override
    def task_done(self, state: Feature, text: str) -> bool | None:
        return state.task.is_done if state.task and state.task.text == text else None

    @override
    def warning(self, state: Feature, who: Person) -> str:
        return cost_of_acting(state, who)

    @override
    def called(self, state: Feature) -> list[Person]:
        return [state.people[name] for name in dict.fromkeys(call.who for call in state.calls)]

    @override
    def after_fight(self, state: Feature) -> list[Json]:
        lifted = [
            {"do": "lift_condition", "who": person.name, "condition": condition}
            for person in state.people.values()
            for condition in person.conditions
            if condition in ("fled", "hiding", *ENDS_BY_TURN)
        ]
        return [*({"do": "remove", "who": each.name} for each in state.living_clowns()), *lifted]

    @override
    def creations(self, state: Feature) -> Iterable[Creation]:
        from spookshow.games.clowns.automatic.creations import creations

        return creations(state)

    @override
    def sequel(self, state: Feature) -> list[Json]:
        """Everyone keeps their best weapons."""
        keep = {}
        for person in state.living_pcs():
            best = sorted(person.items, key=lambda item: (item.uses is not None, -item.damage_dice))
            keep[person.name] = [item.name for item in best[: most_kept(person)]]
        return [{"do": "sequel", "keep": keep}]


ADVENTURES = ClownAdventures(
    foe=Spawn,
    npc=Sheet,
    rolls={"check": ChoiceCheck},
    not_effects=("sequel", "grant_idea", "drop_idea", *chores.rules),
    has_scenery=True,
)
