"""How townsfolk come back, and how a monster travels to another table."""

from collections.abc import Iterable, Sequence
from typing import Annotated, cast

import msgspec
from pydantic import Field
from typing_extensions import override

from spookshow.cards.card import Word
from spookshow.engine.faults import checked
from spookshow.engine.fields import Count, Model, Whole
from spookshow.engine.game_support.campaigns import Campaigns, Retelling
from spookshow.engine.names import fold, keyword
from spookshow.engine.play import Play
from spookshow.engine.views import EventView, View
from spookshow.games.pumpkin.presentation import previously
from spookshow.games.pumpkin.presentation.view import TownView
from spookshow.games.pumpkin.rules.combat.stances import usual_weapon
from spookshow.games.pumpkin.rules.pack import listed_items
from spookshow.games.pumpkin.rules.sheets import Sheet, make_monster
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town.life import Living
from spookshow.games.pumpkin.town.numbers import EVENINGS_TO_ANSWER
from spookshow.games.pumpkin.town.telling import Occasion, worded
from spookshow.games.pumpkin.town.where import gazetteer

_MOST_QUESTIONS = 500
_FOREIGN = "from a pack that this table lacks"


class Wondering(Model):
    id: Word
    # How often each answer has been shown, and on how many evenings.
    leanings: Annotated[dict[Word, Count], Field(max_length=_MOST_QUESTIONS)] = {}
    evenings: Annotated[Whole, Field(ge=0, le=100)] = 0


class Traveller(Sheet):
    """A monster, in town and unhurt. What one town thinks of them stays in that town."""

    question: Wondering | None = None
    answered: Annotated[dict[Word, Word], Field(max_length=_MOST_QUESTIONS)] = {}


def _wondering(life: Living) -> Wondering | None:
    if not life.question:
        return None
    evenings = min(len(life.pressed_on), EVENINGS_TO_ANSWER)
    return Wondering(id=life.question, leanings=life.shown, evenings=evenings)


def _living(file: Traveller) -> Living | None:
    life = Living(answered=dict(file.answered))
    if asked := file.question:
        life.question, life.shown = asked.id, dict(asked.leanings)
        # Evenings elsewhere are none of this town's, which count from 1.
        life.pressed_on = list(range(-asked.evenings, 0))
    return life if life.question or life.answered else None


class TownCampaigns(Campaigns[Town, Monster, Traveller]):
    @override
    def retold(self, events: Sequence[EventView]) -> Iterable[tuple[int, Retelling]]:
        return previously.retold(events)

    @override
    def cliffhanger(self, view: View, star: str) -> str:
        return previously.cliffhanger(cast(TownView, view), star)

    @override
    def is_somebody(self, who: Monster) -> bool:
        return True

    @override
    def kind_of(self, who: Monster) -> str:
        return who.kind

    @override
    def thaw(self, sheet: str, role: str) -> Monster:
        return msgspec.json.decode(sheet, type=Monster)

    @override
    def enter(self, state: Town, who: Monster) -> None:
        if not who.standing or who.hp <= 0:
            who.status, who.hp = "alive", who.max_hp
        who.conditions, who.engaged, who.setbacks, who.knocking = [], [], 0, False
        if life := who.lived:
            life.effects, life.hand, life.backs = [], "", ""
        state.monsters.append(who)

    @override
    def more_about(self, state: Town, who: Monster) -> dict[str, list[str]]:
        life = who.life
        if not (who.spells or life.question or life.answered):
            return {}
        spells, questions = gazetteer(state).spells, gazetteer(state).questions

        def foreign(key: str) -> str:
            return f"{key.replace('_', ' ')} ({_FOREIGN})"

        def asked(key: str, answer: str = "") -> str:
            if not (question := questions.get(key)):
                return foreign(key)
            label = question.answers[answer].label if answer in question.answers else ""
            return worded(state, f"{question.text} {label}".strip(), Occasion(who))

        known = [spells[key].name if key in spells else foreign(key) for key in who.spells]
        return {
            "Spells (House)": known,
            "Wonders (House)": [asked(life.question)] if life.question else [],
            "Knows (House)": [asked(*each) for each in life.answered.items()],
        }

    @override
    def to_file(self, who: Monster) -> Traveller:
        whole = msgspec.json.decode(msgspec.json.encode(who))
        melee, dodge = whole.get("melee", {}), whole.get("dodge", {})
        if "weapon" in melee:
            melee["weapon"] = usual_weapon(who).name
        fields = {name: whole[name] for name in Traveller.model_fields if name in whole}
        stance = {"melee": melee, "dodge": dodge}
        fields |= {"hp": who.max_hp, "candy": who.candy, "stance": stance}
        fields |= {"question": _wondering(who.life), "answered": who.life.answered}
        return checked(Traveller, fields)

    @override
    def from_file(self, play: Play[Town], file: Traveller) -> Monster:
        who = make_monster(file, "pc", listed_items(play.state), play.bar)
        spells = gazetteer(play.state).spells if who.spells else {}
        ids = {fold(each.name): key for key, each in spells.items()}
        # One that this town lacks is kept, and works once its pack is here.
        known = (key if key in spells else ids.get(fold(key), keyword(key)) for key in who.spells)
        who.spells, who.lived = list(dict.fromkeys(known)), _living(file)
        return who


CAMPAIGNS = TownCampaigns(file=Traveller)
