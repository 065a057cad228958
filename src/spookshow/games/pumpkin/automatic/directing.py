"""How the Director runs Pumpkin Town."""

from random import Random

from typing_extensions import override

from spookshow.engine.command import Json
from spookshow.engine.game_support.directing import Directing, FightEnd, OpenPlay
from spookshow.engine.offer import Offer
from spookshow.engine.seat import STAGE
from spookshow.games.pumpkin.automatic import open_play
from spookshow.games.pumpkin.automatic.adventures import ADVENTURES
from spookshow.games.pumpkin.automatic.fight import all_down
from spookshow.games.pumpkin.automatic.reading import readings
from spookshow.games.pumpkin.presentation.briefing import briefing
from spookshow.games.pumpkin.presentation.offers import offers
from spookshow.games.pumpkin.presentation.town_offers import AFOOT
from spookshow.games.pumpkin.presentation.town_view import town_view
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.where import outing

ESCAPE_TEST = {"difficulty": 6, "traits": ["Nimble", "Fast"], "skills": ["Dodge", "Flying"]}
# The round by which a brawl has been noticed.
NOTICED_IN = 3
WAKES_WITH = 3
# After this many scenes on the road from Hell, the Director hurries someone home.
LONGEST_ROAD = 2


def _no_own_way_home(town: Town) -> str:
    if town.lived and outing(town):
        return "In open play, the way back is walked: one leg in each go."
    in_town = any(who.in_town for who in town.pcs)
    return "" if in_town else "The whole party is below, and the story will lead the way back."


def _has_acted(town: Town, who: Monster) -> bool:
    return town.story is not None and who.name in town.story.acted


def _attack(town: Town, foe: Monster, chance: Random) -> Json:
    """Stay on whoever is at hand; else pick on the weakest, mostly, and from afar if armed to."""
    standing = [who for who in town.pcs if who.standing]
    at_hand = [who for who in standing if who.name in foe.engaged]
    weakest = min(at_hand or standing, key=lambda who: who.hp)
    target = weakest if chance.random() < 0.5 else chance.choice(at_hand or standing)
    sides = {"who": foe.name, "opponent": {"who": target.name}}
    shots = [
        offer.command
        for offer in offers(town, foe)
        if offer.command["do"] == "missile" and offer.command["opponent"] == sides["opponent"]
    ]
    return chance.choice(shots) if shots and not at_hand else {"do": "melee", **sides}


def _let_in(town: Town) -> Json | None:
    if _no_own_way_home(town):
        return None
    scenes_out = town.story.out if town.story else {}
    for who in town.pcs:
        if not who.in_town and (who.knocking or scenes_out.get(who.name, 0) >= LONGEST_ROAD):
            return {"do": "journey", "who": who.name}
    return None


class TownDirecting(Directing[Town, Monster]):
    @override
    def to_act(self, state: Town) -> list[Monster]:
        return [who for who in state.pcs if who.standing and not _has_acted(state, who)]

    @override
    def fight_end(self, state: Town) -> FightEnd | None:
        return "lost" if all_down(state.pcs) else None

    @override
    def open_turn(self, state: Town, chance: Random) -> Json | None:
        foes = ADVENTURES.foes(state)
        lurking = [who for who in foes if who.hidden]
        if lurking and (self.turn(state) > 1 or len(lurking) == len(foes)):
            return {"do": "reveal", "who": lurking[0].name}
        return _let_in(state)

    @override
    def close_turn(self, state: Town, chance: Random) -> Json:
        for foe in ADVENTURES.foes(state):
            if not (foe.hidden or _has_acted(state, foe)):
                return _attack(state, foe, chance)
        # A minute goes by in each round, so those who are down had better be seen to soon.
        if state.minutes < self.turn(state) and any(who.bleeding for who in state.pcs):
            return {"do": "pass_minutes", "minutes": 1}
        return {"do": "end_round"}

    @override
    def upkeep(self, state: Town, *, ambush_waits: bool) -> Json | None:
        for who in state.pcs:
            if who.in_town and not who.standing:
                return {"do": "heal", "who": who.name, "amount": max(1, WAKES_WITH - who.hp)}
        return _let_in(state)

    @override
    def open_play(self, state: Town) -> OpenPlay:
        now = state.lived and outing(state)
        return "" if not now else "over" if now.over else "on"

    @override
    def awaited_in_open_play(self, state: Town) -> list[Monster]:
        return open_play.awaited(state)

    @override
    def open_step(self, state: Town, chance: Random) -> Json:
        return open_play.open_step(state, chance)

    @override
    def readings(self, state: Town, who: Monster, words: str) -> list[Offer]:
        return readings(state, who, words)

    @override
    def briefing(self, state: Town) -> list[str]:
        return briefing(town_view(state, STAGE))

    @override
    def prominence(self, offer: Offer) -> int:
        do = offer.command["do"]
        if do in ("notice_hex", "answer_question") or offer.price.startswith(AFOOT):
            return 1
        return -1 if do in ("end_go", "walk_away") else 0

    @override
    def more_coming(self, state: Town) -> bool:
        return self.turn(state) >= NOTICED_IN

    @override
    def is_offered(self, state: Town, offer: Offer) -> bool:
        """Bystanders are left alone."""
        if offer.group != "attack":
            return True
        return any(who.name == offer.command["opponent"]["who"] for who in ADVENTURES.foes(state))


DIRECTING = TownDirecting(
    moves=("melee", "missile", "patch_up"),
    escape={"label": "Run for it", "test": ESCAPE_TEST},
    held_back={"ordeal": _no_own_way_home},
    submenus={
        "go": "Go somewhere else",
        "talk": "Talk to someone",
        "cast": "Cast a spell",
        "improvise": "Improvise",
        "use": "Use something",
        "shop": "Go shopping",
        "bet": "Play skulls and bones",
    },
)
