"""Joins the cards of a deal into an adventure, as plain data."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from spookshow.adventures.dealing.deal import Deal
from spookshow.adventures.dealing.deck import ENDING, NEXT, FeatureCard, Outline
from spookshow.adventures.format.checks import review
from spookshow.adventures.format.shapes import model_for
from spookshow.cards.slots import filled, slots_in
from spookshow.engine.command import Json
from spookshow.engine.faults import MOST_FAULTS_TOLD, Fault, checked
from spookshow.engine.game import Game
from spookshow.engine.names import did_you_mean
from spookshow.engine.refusal import Refusal

FORMAT = 2
FILLED_IN_PLAY = ("chooser", "who", "target")
_PROSE = {"text", "notes"}
_ART = ("backdrop", "star")


def plain(model: BaseModel) -> Json:
    return model.model_dump(mode="json", exclude_unset=True)


def parts_of(written: object) -> Iterator[Json]:
    """Every mapping in plain data, however deep."""
    if isinstance(written, dict):
        yield written
    if isinstance(written, dict | list):
        for inner in written.values() if isinstance(written, dict) else written:
            yield from parts_of(inner)


def joined(first: Any, second: Any) -> Any:
    """Texts become paragraphs, lists run on, and mappings are joined key by key."""
    if isinstance(first, dict) and isinstance(second, dict):
        both = {key: joined(first[key], second[key]) for key in first if key in second}
        paragraphs = {key: f"{first[key]}\n{second[key]}" for key in both.keys() & _PROSE}
        return first | second | both | paragraphs
    return first + second if isinstance(first, list) and isinstance(second, list) else second


def own_scene(card: FeatureCard, outline: Outline) -> Json:
    assert card.scene, "only a premise has no scene"
    scene = plain(card.scene)
    return joined(scene, plain(outline.every_fight)) if card.scene.foes else scene


def lead_on(scene: Json, to: str) -> bool:
    """Point the scene's `next` there, and say whether it has any."""
    exits = [each for each in parts_of(scene) if each.get("go") == NEXT]
    for each in exits:
        each["go"] = to
    return bool(exits)


def with_crowd(scene: Json, card: FeatureCard, count: int) -> Json:
    """With that many more foes of the card's crowd."""
    if not (card.crowd and count):
        return scene
    written = scene.get("foes", ())
    foes: list[Json] = [{"kind": each} if isinstance(each, str) else each for each in written]
    stock = [each for each in foes if each | {"count": 0} == {"kind": card.crowd, "count": 0}]
    count += sum(each.get("count", 1) for each in stock)
    others = [each for each in foes if each not in stock]
    return scene | {"foes": [*others, {"kind": card.crowd, "count": count}]}


def _ways(cards: Mapping[str, FeatureCard]) -> Json:
    """What a scene needs in order to offer these."""
    choices = [
        {"label": card.way or (card.scene.title if card.scene else name), "go": name}
        for name, card in cards.items()
    ]
    lures = " ".join(card.lure for card in cards.values() if card.lure)
    return {"choices": choices} | ({"text": lures} if lures else {})


def _with_additions(written: Json, key: str, deal: Deal) -> Json:
    for card in deal.cards:
        if key in card.adds:
            written = joined(written, plain(card.adds[key]))
    if addition := deal.deck.outline.in_a_sequel.get(key):
        written = joined(written, plain(addition))
    return written


def _scenes(deal: Deal) -> Json:
    outline, scenes = deal.deck.outline, {}
    following = [cards for _, cards in deal.steps[1:]]
    for number, ((_, cards), after) in enumerate(zip(deal.steps, [*following, {}], strict=True)):
        crossroads = f"crossroads_{number + 1}"
        to = crossroads if len(after) > 1 else next(iter(after), outline.last)
        leading_on = False
        for name, card in cards.items():
            scene = _with_additions(own_scene(card, outline), card.role, deal)
            if lead_on(scene, to):
                leading_on = True
            else:
                scene = joined(scene, _ways(after) if after else {"go": to})
            scenes[name] = scene
        if leading_on and to == crossroads:
            scenes[crossroads] = joined(plain(outline.crossroads), _ways(after))
    return scenes


def without_idle_flags(written: Json) -> Json:
    """A card may ask after a flag that is set only by one that was not dealt."""
    flags = {flag for each in parts_of(written) for flag in each.get("set", ())}

    def can_happen(part: object) -> bool:
        needs = part.get("needs", {}) if isinstance(part, dict) else {}
        return flags.issuperset(needs.get("flag", ()))

    for part in parts_of(written):
        for key in part.keys() & {"asides", "choices"}:
            part[key] = list(filter(can_happen, part[key]))
        for key in part.keys() & {"no_flag", "clear"}:
            part[key] = [flag for flag in part[key] if flag in flags]
    return written


def heading(game_id: str) -> Json:
    return {"format": FORMAT, "type": "adventure", "game": game_id}


def join(deal: Deal) -> Json:
    """With its fights as the cards have them, before any fitting."""
    outline, cards = deal.deck.outline, deal.cards
    endings = {name: plain(each) for card in cards for name, each in card.endings.items()}
    notes = [*outline.content_notes, *(note for card in cards for note in card.content_notes)]
    art = {key: value for card in cards for key in _ART if (value := getattr(card, key))}
    for name in endings:
        for key in (name,) if name == outline.wipeout else (name, ENDING):
            endings[name] = _with_additions(endings[name], key, deal)
    story = {"scenes": _scenes(deal), "endings": endings}
    adventure = {
        **heading(deal.deck.game.id),
        "title": deal.title,
        "pitch": " ".join(card.pitch for card in cards if card.pitch),
        "content_notes": list(dict.fromkeys(notes)),
        **art,
        "cast": [member for card in cards for member in card.cast],
        **deal.deck.homebrew,
        **without_idle_flags(story),
        "wipeout": outline.wipeout,
    }
    return sound(deal.deck.game, filled(adventure, deal.words))


def sound(game: Game[Any], adventure: Json) -> Json:
    """Homebrew cards that are each sound may still not go together."""
    read = checked(model_for(game), adventure)
    found = [*unfilled(adventure), *review(game, read)]
    if said := [f'In "{place[1]}": {what}' if place[1:] else what for place, what in found]:
        trouble = " ".join(said[:MOST_FAULTS_TOLD])
        raise Refusal("bad_command", f"These cards do not make a feature. {trouble}")
    return adventure


def unfilled(written: object, known: Collection[str] = ()) -> Iterator[Fault]:
    """Slots that neither play nor any of the `known` words would fill."""
    for place, slot in slots_in(written):
        if slot not in FILLED_IN_PLAY and slot.lower() not in known:
            hint = did_you_mean(slot, [*known, *FILLED_IN_PLAY])
            yield Fault(place, f'No card has "words" for the slot {{{slot}}}.{hint}')
