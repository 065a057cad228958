"""What a seat may know of the town's places and people, and of the trouble at hand."""

from collections import Counter
from collections.abc import Iterable
from typing import NotRequired

from typing_extensions import TypedDict

from spookshow.engine.names import listed
from spookshow.engine.seat import Seat
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import deeds, numbers, where, wondering
from spookshow.games.pumpkin.town.bonuses import in_words
from spookshow.games.pumpkin.town.commands.settling import NO_WAY
from spookshow.games.pumpkin.town.commands.shopping import shops_at
from spookshow.games.pumpkin.town.format.model import Person, Spell
from spookshow.games.pumpkin.town.format.parts import Happening
from spookshow.games.pumpkin.town.goes import bystanders
from spookshow.games.pumpkin.town.life import Effect
from spookshow.games.pumpkin.town.telling import Occasion, worded


class EffectView(TypedDict):
    name: str
    does: str
    lasts: str


class HexView(TypedDict):
    spell: str
    name: str
    notice: int
    dispel: int
    secret: bool


class WareView(TypedDict):
    id: str
    name: str
    about: str
    price: int


class ShopView(TypedDict):
    name: str
    keeper: str | None
    open: bool
    stock: list[WareView]


class TownPlaceView(TypedDict):
    id: str
    name: str
    side: str
    about: str
    people: list[str]
    monsters: list[str]
    afoot: bool
    hexes: list[HexView]
    effects: list[EffectView]
    # Only where a monster is.
    shops: list[ShopView]
    # Only for the place in focus.
    text: str


class PersonView(TypedDict):
    id: str
    name: str
    kind: str
    face: str
    about: str
    place: str | None
    regard: dict[str, int]
    effects: list[EffectView]
    met: bool
    secret_out: bool
    want: NotRequired[str]
    grudge: NotRequired[str]
    secret: NotRequired[str]


class SpellView(TypedDict):
    id: str
    name: str
    kind: str
    about: str
    rank: int
    price: int
    target: str


class QuestionView(TypedDict):
    text: str
    # The evenings on which it has been pressed.
    presses: int
    needed: int
    ready: bool
    shown: dict[str, int]


class AnsweredView(TypedDict):
    text: str
    answer: str


class StandingView(TypedDict):
    place: str
    spells: list[SpellView]
    effects: list[EffectView]
    friends: list[str]
    enemies: list[str]
    question: QuestionView | None
    answered: list[AnsweredView]


class WayView(TypedDict):
    label: str
    roll: str
    win: str
    lose: str


class TroubleView(TypedDict):
    id: str
    title: str
    text: str
    who: str
    place: str
    people: list[str]
    chain: str
    everyone: bool
    hands: dict[str, str]
    backing: dict[str, str]
    # Those who have yet to vote, or to take a hand.
    awaited: list[str]
    notes: NotRequired[str]
    ways: NotRequired[list[WayView]]


class GoView(TypedDict):
    who: str
    moved: bool
    goes_left: int
    next: str


class FlagView(TypedDict):
    flag: str
    by: str


class DueView(TypedDict):
    id: str
    title: str
    who: str
    evening: int


class LifeView(TypedDict):
    leads: bool
    open: bool
    here: str
    rumours: list[str]
    places: list[TownPlaceView]
    people: list[PersonView]
    monsters: dict[str, StandingView]
    trouble: TroubleView | None
    go: GoView | None
    flags: NotRequired[list[FlagView]]
    due: NotRequired[list[DueView]]


def town_view(town: Town, seat: Seat) -> LifeView:
    life, known, go = town.life, where.gazetteer(town), _go(town)
    party = {who: where.place_of(town, who) for who in town.pcs}
    crowds = Counter(party.values())
    lead = next((place for who, place in party.items() if go and who.name == go["who"]), None)
    here = lead or max(
        crowds, key=lambda at: (not where.is_below(at), crowds[at]), default=numbers.START
    )
    regard: dict[str, dict[str, int]] = {}
    for who in party:
        for key, felt in who.life.regard.items():
            if felt:
                regard.setdefault(key, {})[who.name] = felt
    people = [
        _person(town, key, each, seat, regard.get(key, {})) for key, each in known.people.items()
    ]
    about: dict[str | None, list[str]] = {}
    for each in people:
        about.setdefault(each["place"], []).append(each["id"])
    shown: LifeView = {
        "leads": where.is_abroad(town) or town.story is None,
        "open": go is not None,
        "here": here,
        "rumours": list(life.rumours.values()),
        "places": [
            _place(town, key, seat, party, about.get(key, []), here) for key in known.places
        ],
        "people": people,
        "monsters": {
            who.name: _standing(town, who)
            for who in town.monsters
            if who.role == "pc" or (who.spells and seat.is_gm)
        },
        "trouble": _trouble(town, seat),
        "go": go,
    }
    if seat.is_gm:
        shown["flags"] = [{"flag": flag, "by": by} for flag, by in life.flags.items()]
        shown["due"] = [
            {"id": each.trouble, "title": found.title, "who": each.who, "evening": each.day}
            for each in life.due
            if (found := known.troubles.get(each.trouble))
        ]
    return shown


def _effects(town: Town, effects: Iterable[Effect]) -> list[EffectView]:
    return [{"name": e.name, "does": in_words(town, e.bonus), "lasts": e.lasts} for e in effects]


def _place(
    town: Town, key: str, seat: Seat, party: dict[Monster, str], people: list[str], here: str
) -> TownPlaceView:
    known, go = where.gazetteer(town), where.go_now(town)
    place, present = known.places[key], [who for who, at in party.items() if at == key]
    texts = getattr(place, town.shift)[:1] if key == here else []
    return {
        "id": key,
        "name": place.name,
        "side": place.side,
        "about": place.about,
        "people": people,
        "monsters": [who.name for who in present],
        "afoot": bool(go and key in go.afoot),
        "hexes": [
            {
                "spell": laid.spell,
                "name": (spell := known.spells[laid.spell]).name,
                "notice": spell.notice,
                "dispel": spell.dispel,
                "secret": laid.secret,
            }
            for laid in where.hexes_at(town, key)
            if seat.is_gm or not laid.secret
        ],
        "effects": _effects(town, town.life.on_places.get(key, ())),
        "shops": _shops(town, key) if present else [],
        "text": worded(town, texts[0], Occasion(next(iter(present), None))) if texts else "",
    }


def _shops(town: Town, place: str) -> list[ShopView]:
    wares = where.gazetteer(town).wares
    return [
        {
            "name": shop.name,
            "keeper": shop.keeper,
            "open": shop.shift in (None, town.shift),
            "stock": [
                {
                    "id": key,
                    "name": (ware := wares[key]).name,
                    "about": ware.about,
                    "price": ware.price,
                }
                for key in shop.stock
            ],
        }
        for shop in shops_at(town, place)
    ]


def _person(town: Town, key: str, person: Person, seat: Seat, regard: dict[str, int]) -> PersonView:
    life, is_gm = town.life, seat.is_gm
    shown: PersonView = {
        "id": key,
        "name": person.name,
        "kind": person.kind,
        "face": person.face or key,
        "about": person.about,
        "place": where.haunt_of(town, person),
        "regard": regard,
        "effects": _effects(town, life.on_people[key]) if key in life.on_people else [],
        "met": key in life.met,
        "secret_out": key in life.secrets,
    }
    if is_gm or shown["met"]:
        shown["want"], shown["grudge"] = person.want, person.grudge
    if is_gm or shown["secret_out"]:
        shown["secret"] = person.secret
    return shown


def spell_view(key: str, spell: Spell) -> SpellView:
    return {
        "id": key,
        "name": spell.name,
        "kind": spell.kind,
        "about": spell.about,
        "rank": spell.rank,
        "price": spell.price,
        "target": "place" if spell.kind == "hex" else spell.target,
    }


def _standing(town: Town, who: Monster) -> StandingView:
    known, life, question = where.gazetteer(town), who.life, wondering.question_of(town, who)
    names = {key: known.people[key].name for key in life.regard if key in known.people}
    return {
        "place": where.place_of(town, who),
        "spells": [spell_view(key, known.spells[key]) for key in who.spells if key in known.spells],
        "effects": _effects(town, life.effects),
        "friends": [name for key, name in names.items() if where.is_friend(who, key)],
        "enemies": [name for key, name in names.items() if where.is_enemy(who, key)],
        "question": {
            "text": question.text,
            "presses": min(len(life.pressed_on), numbers.EVENINGS_TO_ANSWER),
            "needed": numbers.EVENINGS_TO_ANSWER,
            "ready": wondering.is_ready(who),
            "shown": {each.label: life.shown.get(key, 0) for key, each in question.answers.items()},
        }
        if question
        else None,
        "answered": [
            {"text": asked.text, "answer": asked.answers[answer].label}
            for key, answer in life.answered.items()
            if (asked := known.questions.get(key)) and answer in asked.answers
        ],
    }


def _trouble(town: Town, seat: Seat) -> TroubleView | None:
    matter, trouble = town.life.matter, where.trouble_now(town)
    if not (matter and trouble):
        return None
    chief, known = trouble.chief or None, where.gazetteer(town)
    occasion = Occasion(where.monster(town, matter.who), chief)

    def told(what: Happening | None) -> str:
        return worded(town, "".join(what.text[:1]), occasion) if what else ""

    def roll(deed: deeds.Deed) -> str:
        way = deed.way
        if way.by:
            return (
                f"{listed((known.approaches[each].name for each in way.by), 'or')} {way.difficulty}"
            )
        return (
            known.spells[way.spell].name if way.spell else f"Fight {way.fight}" if way.fight else ""
        )

    shown: TroubleView = {
        "id": matter.trouble,
        "title": trouble.title,
        "text": matter.text,
        "who": matter.who,
        "place": matter.place,
        "people": list(trouble.people),
        "chain": trouble.chain,
        "everyone": matter.by_vote,
        "hands": {who.name: who.life.hand for who in town.pcs if who.life.hand},
        "backing": {
            who.name: "Let it be" if backs == NO_WAY else worded(town, backs, occasion)
            for who in town.pcs
            if (backs := who.life.backs)
        },
        "awaited": [who.name for who in bystanders(town)],
    }
    if seat.is_gm:
        shown["notes"] = trouble.notes
        shown["ways"] = [
            {
                "label": worded(town, each.way.label, occasion),
                "roll": roll(each),
                "win": told(each.way.win or each.way.then),
                "lose": told(each.way.lose),
            }
            for each in deeds.trouble_deeds(town)
        ]
    return shown


def _go(town: Town) -> GoView | None:
    now = where.outing(town)
    if not (now and now.go):
        return None
    turns = where.in_turn(town)
    waiting = [who for who in turns if who.life.lap < now.lap] or turns
    return {
        "who": now.go.who,
        "moved": now.go.moved,
        "goes_left": max(0, where.laps_left(town, now)),
        "next": waiting[0].name if waiting else "",
    }
