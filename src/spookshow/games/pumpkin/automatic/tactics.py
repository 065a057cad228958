"""How a rehearsed brawl goes: everyone in their stance, the PCs first."""

import re
from operator import attrgetter

from typing_extensions import override

from spookshow.engine.command import Json
from spookshow.engine.event import Fact
from spookshow.engine.game_support.tactics import Bout, Harm, Outcome, Plan, Tactics
from spookshow.engine.seat import STAGE
from spookshow.games.pumpkin.automatic.adventures import ADVENTURES
from spookshow.games.pumpkin.automatic.directing import ESCAPE_TEST
from spookshow.games.pumpkin.automatic.fight import all_down
from spookshow.games.pumpkin.rules.combat.ganging_up import break_away, join
from spookshow.games.pumpkin.rules.combat.melee import exchange, in_stance
from spookshow.games.pumpkin.rules.obstacles import attempt
from spookshow.games.pumpkin.rules.pack import listed_items, listed_people
from spookshow.games.pumpkin.rules.sides import Side
from spookshow.games.pumpkin.state import Call, Monster, Town

FATES = {"down": "Knocked out, or worse", "in_hell": "Sent to Hell"}
HARMS = {
    "blows": Harm("Foes' attacks", "hit points"),
    "counterblows": Harm("Their own attacks, lost", "hit points"),
}


class TownBout(Bout[Town]):
    party: list[Monster]
    counted = frozenset({"hurt"})

    @override
    def begin(self, plan: Plan) -> None:
        self.party, self._foes = party(self.state), foes(self.state)
        self.harm = dict.fromkeys(HARMS, 0)
        self._plan, self._running, self._cause = plan, plan == "run", "blows"
        self._staying = list(self.party)
        self._full_strength = sum(who.hp for who in self.party)
        self._sides = {who: in_stance(who) for who in (*self.party, *self._foes)}

    @override
    def take_turn(self) -> Outcome | None:
        if self._plan == "cautious" and not self._running:
            left = sum(who.hp for who in self.party if who.standing)
            self._running = 2 * left < self._full_strength
        if self._running:
            self._staying = [who for who in self._staying if not self._gets_away(who)]
        else:
            self._attack(self._staying, self._foes, "counterblows")
        self._attack(self._foes, self._staying, "blows")
        if all_down(self._foes):
            return "win"
        if not all_down(self._staying):
            return None
        return "escape" if len(self._staying) < len(self.party) else "loss"

    def _attack(self, attackers: list[Monster], rivals: list[Monster], cause: str) -> None:
        self._cause = cause
        # A gang closes in before any blow, so that its numbers count from the first.
        for who in attackers:
            if who.standing and not who.engaged and (rival := self._rival(who, rivals)):
                join(who, rival)
        for who in attackers:
            if who.standing and (rival := self._rival(who, rivals)):
                exchange(self, self._sides[who], self._sides[rival])

    def _rival(self, who: Monster, rivals: list[Monster]) -> Monster | None:
        """The weakest of those at hand, if that shows; else whoever has the fewest to deal with."""
        standing = [each for each in rivals if each.standing]
        at_hand = [each for each in standing if each.name in who.engaged]
        if not at_hand:
            return min(standing, key=lambda each: len(each.engaged), default=None)
        return at_hand[0] if self.state.veils(at_hand[0], STAGE) else min(at_hand, key=_hit_points)

    def _gets_away(self, who: Monster) -> bool:
        """The game has no rule for it, so they make the test that the Director would ask for."""
        if not who.standing:
            return False
        test = ADVENTURES.roll_for(who, {"do": "test", **ESCAPE_TEST})
        side = Side(who, tuple(test["traits"]), test["skill"])
        if attempt(self, side, Call(who.name, test["difficulty"])) != "success":
            return False
        break_away(self.state, who)
        self.tell("disengaged", who)
        return True

    @override
    def fates(self, who: Monster) -> tuple[str, ...]:
        return () if who.standing else ("down",) if who.in_town else ("down", "in_hell")

    @override
    def count_harm(self, kind: str, who: Monster, facts: dict[str, Fact]) -> None:
        self.harm[self._cause] += int(facts["amount"])


_hit_points = attrgetter("hp")


def party(town: Town) -> list[Monster]:
    return [who for who in town.monsters if not who.is_foe and who.standing]


def foes(town: Town) -> list[Monster]:
    """Every NPC on their feet, but for an adventure's bystanders."""
    bystanders = set(town.story.extras) - set(town.story.foes) if town.story else ()
    npcs = (who for who in town.monsters if who.is_foe and who.standing)
    return [who for who in npcs if who.name not in bystanders]


def _kind(who: Monster) -> str:
    return re.sub(r" \d+$", "", who.name)


class TownTactics(Tactics[Town, Monster, Monster]):
    @override
    def party(self, state: Town) -> list[Monster]:
        return party(state)

    @override
    def foes(self, state: Town) -> list[Monster]:
        return foes(state)

    @override
    def kinds(self, state: Town) -> dict[str, str]:
        def might(who: Monster) -> int:
            side = in_stance(who)
            return 5 * (side.talent + side.weapon.damage) + who.hp

        return {who.name: who.name for who in sorted(listed_people(state), key=might)}

    @override
    def kind_of(self, state: Town, foe: Monster) -> str | None:
        return _kind(foe) if _kind(foe) in self.kinds(state) else None

    @override
    def stock_kinds(self, state: Town) -> list[str]:
        stock = {who.name for who in listed_people(state) if who.stock}
        return [kind for kind in self.kinds(state) if kind in stock]

    @override
    def is_stock(self, state: Town, foe: Monster) -> bool:
        return _kind(foe) in self.stock_kinds(state)

    @override
    def bring_on(self, kind: str, count: int, *, hidden: bool) -> list[Json]:
        return [{"do": "add_ready_made", "template": kind, "role": "npc", "hidden": hidden}] * count

    @override
    def weapons(self, state: Town) -> list[str]:
        items = (*(item for who in party(state) for item in who.items), *listed_items(state))
        return list(dict.fromkeys(["fist", *(item.name for item in items if item.fits("melee"))]))

    @override
    def arm(self, state: Town, who: Monster, weapon: str) -> list[Json]:
        usual = who.melee
        carried = {item.name: item for each in party(state) for item in each.items if item.size}
        item = {"name": weapon, "size": carried[weapon].size} if weapon in carried else weapon
        melee = {"traits": [*usual.traits], "skill": usual.skill, "parry": usual.parry}
        return [
            {"do": "give", "who": who.name, "item": item},
            {"do": "stance", "who": who.name, "melee": melee | {"weapon": weapon}},
        ]


TACTICS = TownTactics(bout=TownBout, fates=FATES, harms=HARMS)
