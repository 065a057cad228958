"""How the Director runs Clown'pocalypse."""

from random import Random

from typing_extensions import override

from spookshow.engine.command import Json
from spookshow.engine.game_support.directing import Directing, FightEnd
from spookshow.engine.offer import Offer
from spookshow.games.clowns.automatic.adventures import ADVENTURES
from spookshow.games.clowns.automatic.chores import next_chore
from spookshow.games.clowns.automatic.fight import all_distracted, is_down, noticed, yet_to_act
from spookshow.games.clowns.automatic.reading import readings
from spookshow.games.clowns.rules.chores import USUAL_PARTY
from spookshow.games.clowns.rules.turns import chance_of_company
from spookshow.games.clowns.state import ENDS_BY_TURN, Clown, Feature, Person

# How often a clown that can give orders sets the rest on the weakest.
CUNNING = 0.25


def _yet_to_strike(feature: Feature) -> list[Clown]:
    if not noticed(feature):
        return []
    return [each for each in feature.clowns.values() if yet_to_act(feature, each)]


def _is_cornered(who: Person) -> bool:
    """Panicked with no escape left to try, so that all they could do is back off."""
    return "panicked" in who.conditions and who.this_scene.tried_to_flee and not who.engaged


class ClownDirecting(Directing[Feature, Person]):
    @override
    def to_act(self, state: Feature) -> list[Person]:
        fit = (each for each in state.living_pcs() if each.can_act() and not _is_cornered(each))
        return [each for each in fit if not state.has_acted(each)]

    @override
    def fight_end(self, state: Feature) -> FightEnd | None:
        living = state.living_pcs()
        here = [each for each in living if each.in_scene()]
        if not here:
            return "fled" if living else "lost"
        # Those left behind helpless suffer one more round before the others come back for them.
        if len(here) < len(living) and all(map(is_down, here)) and not _yet_to_strike(state):
            return "fled"
        ignored = state.turn > 1 and all_distracted(state.living_clowns())
        unseen = all("hiding" in each.conditions and not state.has_acted(each) for each in here)
        return "fled" if ignored or unseen else None

    @override
    def open_turn(self, state: Feature, chance: Random) -> Json | None:
        present = state.present_clowns()
        lurking = [each for each in state.living_clowns() if each.hidden]
        if lurking and (state.turn > 1 or not present):
            # It goes for whoever is least likely to see it coming, as a rule.
            here = [each for each in state.living_pcs() if each.in_scene()]
            prey = min(here, key=lambda each: each.abilities["brains"] + 3 * chance.random())
            return {"do": "ambush", "who": lurking[0].name, "target": prey.name}
        if state.turned and state.returned_in != state.scene:
            return {"do": "return_as_clown"}
        if new := [each.name for each in present if each.reaction is None]:
            return {"do": "react", "who": new}
        return None

    @override
    def close_turn(self, state: Feature, chance: Random) -> Json:
        waiting = _yet_to_strike(state)
        if not waiting:
            return {"do": "end_turn"}
        leaders = [each for each in waiting if "direct" in each.specials and not each.directed_at]
        if leaders and len(waiting) > 2 and chance.random() < CUNNING:
            weakest = min(noticed(state), key=lambda each: (not each.helpless, each.hp))
            return {"do": "direct", "who": leaders[0].name, "target": weakest.name}
        return {"do": "clowns_act"}

    @override
    def upkeep(self, state: Feature, *, ambush_waits: bool) -> Json | None:
        """Let a turn pass if noise may draw someone, or if all that anyone needs is a moment."""
        living = state.living_pcs()
        reeling = [each for each in living if ENDS_BY_TURN & each.conditions.keys()]
        nobody_fit = reeling and not any(each.can_act() for each in living if each not in reeling)
        overheard = ambush_waits and state.turn == 1 and chance_of_company(state)
        return {"do": "end_turn"} if nobody_fit or overheard else None

    @override
    def chore(self, state: Feature) -> Json | None:
        return next_chore(state)

    @override
    def readings(self, state: Feature, who: Person, words: str) -> list[Offer]:
        return readings(state, who, words)

    @override
    def turn(self, state: Feature) -> int:
        return state.turn

    @override
    def more_coming(self, state: Feature) -> bool:
        return state.clowns_coming

    @override
    def may_be_replaced(self, who: Person) -> bool:
        return ADVENTURES.is_out(who)


DIRECTING = ClownDirecting(
    straggler="mime",
    party_size=USUAL_PARTY,
    starting_gear=("bat",),
    # House: with one action a turn, whoever broke away would only be grabbed again.
    follow_ups={"break_away": "flee"},
)
