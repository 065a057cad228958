"""What sensible survivors choose to do in a rehearsed fight."""

import re

from typing_extensions import override

from spookshow.engine.command import Json
from spookshow.engine.event import Fact
from spookshow.engine.fields import MOST_ITEMS
from spookshow.engine.game_support.tactics import Bout, Harm, Outcome, Plan, Tactics
from spookshow.games.clowns.automatic.clowns_act import play_clowns
from spookshow.games.clowns.automatic.fight import all_distracted, is_down, noticed
from spookshow.games.clowns.rules import gear
from spookshow.games.clowns.rules.combat.attacks import take_attack
from spookshow.games.clowns.rules.combat.getting_away import back_off, run_for_it, tear_loose
from spookshow.games.clowns.rules.combat.weapons import HITS_SEVERAL
from spookshow.games.clowns.rules.pack import bundled, listed_items, listed_kinds
from spookshow.games.clowns.rules.rolls.answers import answer_call
from spookshow.games.clowns.rules.rolls.freak_out import charm_for
from spookshow.games.clowns.rules.rolls.laughter import land_gut_busters, shake_out_of_it
from spookshow.games.clowns.rules.turns import finish_turn
from spookshow.games.clowns.state import Clown, Feature, Item, Kind, Person

FATES = {"dead": "Dead", "infected": "Infected, dead or alive", "carrier": "Alive, but infected"}
HARMS = {
    "blows": Harm("Blows", "hit points"),
    "gut_busters": Harm("Gut-Busters", "hit points"),
    "bites": Harm("Blows", "infections"),
    "bile": Harm("Bile", "infections"),
}
_HARM_BY_EVENT = {"hurt": "blows", "dazed": "blows", "gut_damage": "gut_busters"}
# The game has no distances, so this is how many clowns stand close enough together.
CAUGHT_IN_A_BLAST = 3


class ClownBout(Bout[Feature]):
    party: list[Person]
    # A story numbers its own turns, and no company ever comes.
    untold = ("turn_began", "company", "no_company")
    counted = frozenset({*_HARM_BY_EVENT, "infected"})

    @override
    def begin(self, plan: Plan) -> None:
        self.party, self._foes = party(self.state), self.state.living_clowns()
        self.harm = dict.fromkeys(HARMS, 0)
        self._plan, self._running = plan, plan == "run"
        self._may_need_shaking = True
        # Death clears an infection from the sheet.
        self._infected = [who for who in self.party if who.infection]
        self._fists = bundled().items["punch"]
        self._full_strength = sum(who.hp for who in self.party)

    @override
    def take_turn(self) -> Outcome | None:
        feature = self.state
        if not (self._foes and self.party):
            return self._aftermath()
        if self._plan == "cautious" and not self._running:
            self._running = self._going_badly()
        for who in self.party:
            if feature.calls:
                self._answer_calls()
            if who.hp and who.can_act() and not feature.has_acted(who):
                self._act(who)
                if not self._foes:
                    return self._aftermath()
        if feature.calls:
            self._answer_calls()
        play_clowns(self)
        if feature.calls:
            self._answer_calls()
        finish_turn(self)
        return None if self._goes_on() else self._aftermath()

    def _going_badly(self) -> bool:
        """Someone is dead, or the party has lost half of its hit points."""
        left = [who.hp for who in self.party]
        return 0 in left or 2 * sum(left) < self._full_strength

    def _goes_on(self) -> bool:
        """While someone may yet get up, or the clowns may yet finish off those who are down."""
        for who in self.party:
            if who.hp and who.in_scene() and (not is_down(who) or self._is_prey(who)):
                return True
        return False

    def _is_prey(self, who: Person) -> bool:
        return bool(who.engaged or who in noticed(self.state)) and not all_distracted(self._foes)

    def _aftermath(self) -> Outcome:
        """What is still due lands, as it would at the end of the scene."""
        self._answer_calls()
        land_gut_busters(self, float("inf"))
        if not self._foes and any(who.alive for who in self.party):
            return "win"
        people = self.state.people.values()
        return (
            "escape"
            if any("fled" in who.conditions and not who.is_foe for who in people)
            else "loss"
        )

    def _answer_calls(self) -> None:
        feature = self.state
        while feature.calls:
            call = feature.calls[0]
            charm = charm_for(feature.people[call.who], call.check)
            if answer_call(self, call, charm) == "gut_buster":
                self._may_need_shaking = True

    def _act(self, who: Person) -> None:
        if self._running and not who.this_scene.tried_to_flee:
            self._get_away(who)
        elif "panicked" in who.conditions:
            (tear_loose if who.engaged else back_off)(self, who)
        elif self._may_need_shaking and (friend := self._gut_busted()):
            shake_out_of_it(self, who, friend)
        else:
            self._attack(who)

    def _get_away(self, who: Person) -> None:
        if who.engaged:
            tear_loose(self, who)
        else:
            down = (each for each in self.party if each.in_scene() and each.helpless)
            run_for_it(self, who, next(down, None))

    def _gut_busted(self) -> Person | None:
        for who in self.party:
            if "gut_busted" in who.conditions and who.in_scene():
                return who
        self._may_need_shaking = False
        return None

    def _attack(self, who: Person) -> None:
        feature, weapon = self.state, _best(self._fists, who.items)
        if feature.floor and self._picks_up_better(who, weapon):
            return
        if weapon.use in HITS_SEVERAL:
            take_attack(self, who, self._foes[:CAUGHT_IN_A_BLAST], weapon)
            self._foes = feature.living_clowns()
        else:
            clown = self._threat_to(who)
            take_attack(self, who, (clown,), weapon)
            if clown.status != "alive":
                self._foes.remove(clown)

    def _picks_up_better(self, who: Person, weapon: Item) -> bool:
        better = _best(weapon, self.state.floor)
        if better is weapon or len(who.items) >= MOST_ITEMS:
            return False
        gear.pick_up(self, gear.WithItem(do="pick_up", who=who.name, item=better.name))
        return True

    def _threat_to(self, who: Person) -> Clown:
        """A clown that could strike this turn, their own if they have one."""
        for name in who.engaged:
            if (clown := self.state.clowns[name]).can_act():
                return clown
        for clown in self._foes:
            if clown.can_act():
                return clown
        return self._foes[0]

    @override
    def fates(self, who: Person) -> tuple[str, ...]:
        if who.alive:
            return ("infected", "carrier") if who.infection else ()
        return ("dead", "infected") if who in self._infected else ("dead",)

    @override
    def count_harm(self, kind: str, who: Person, facts: dict[str, Fact]) -> None:
        if kind in _HARM_BY_EVENT:
            self.harm[_HARM_BY_EVENT[kind]] += int(facts["amount"])
        else:
            self._infected.append(who)
            self.harm["bile" if facts["cause"] == "bile" else "bites"] += 1


def _best(weapon: Item, others: list[Item]) -> Item:
    for item in others:
        if item.use and item.damage_dice > weapon.damage_dice:
            weapon = item
    return weapon


def party(feature: Feature) -> list[Person]:
    return [who for who in feature.people.values() if not who.is_foe and who.in_scene()]


class ClownTactics(Tactics[Feature, Person, Clown]):
    @override
    def party(self, state: Feature) -> list[Person]:
        return party(state)

    @override
    def foes(self, state: Feature) -> list[Clown]:
        return state.living_clowns()

    @override
    def kinds(self, state: Feature) -> dict[str, str]:
        def might(kind: Kind) -> int:
            return (
                kind.df + kind.speed + (kind.body or kind.hit_points or 0) + 3 * len(kind.specials)
            )

        return {kind.kind: kind.name for kind in sorted(listed_kinds(state).values(), key=might)}

    @override
    def kind_of(self, state: Feature, foe: Clown) -> str:
        return foe.kind

    @override
    def is_stock(self, state: Feature, foe: Clown) -> bool:
        numbered = re.fullmatch(rf"{re.escape(foe.kind_name)} \d+", foe.name)
        return foe.seat is None and bool(foe.lurking or numbered)

    @override
    def bring_on(self, kind: str, count: int, *, hidden: bool) -> list[Json]:
        return [{"do": "spawn", "kind": kind, "count": count, "hidden": hidden}]

    @override
    def weapons(self, state: Feature) -> list[str]:
        carried = (item for who in party(state) for item in who.items)
        items = (*carried, *listed_items(state).values())
        return list(dict.fromkeys(item.name for item in items if item.use))

    @override
    def arm(self, state: Feature, who: Person, weapon: str) -> list[Json]:
        carried = {item.name: item for each in party(state) for item in each.items if item.use}
        fields = ("name", "use", "damage_dice", "temporary", "uses")
        item = (
            {key: getattr(carried[weapon], key) for key in fields} if weapon in carried else weapon
        )
        taking = [
            {"do": "take", "who": who.name, "item": each.name} for each in who.items if each.use
        ]
        return [*taking, {"do": "give", "who": who.name, "item": item}]


TACTICS = ClownTactics(bout=ClownBout, fates=FATES, harms=HARMS)
