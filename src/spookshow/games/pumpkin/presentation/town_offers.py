"""What someone might do about town. The rules themselves sift the list."""

from collections.abc import Iterator

from spookshow.dice.chances import percent
from spookshow.engine.command import Json
from spookshow.engine.names import fold, listed
from spookshow.engine.offer import Offer
from spookshow.games.pumpkin.presentation.stakes import is_idle, stakes
from spookshow.games.pumpkin.rules.difficulty import has_any
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import deeds, numbers, where, wondering
from spookshow.games.pumpkin.town.bonuses import Prospects, TownSide
from spookshow.games.pumpkin.town.commands import improvising, magic, shopping
from spookshow.games.pumpkin.town.commands.questions import changes_in
from spookshow.games.pumpkin.town.commands.settling import helped
from spookshow.games.pumpkin.town.format.model import SETTLE, Spell, Trouble
from spookshow.games.pumpkin.town.format.parts import ANY
from spookshow.games.pumpkin.town.goes import bystanders
from spookshow.games.pumpkin.town.telling import Occasion, worded

TOWN_GROUPS = (
    *("trouble", "hand", "question", "hex", "do", "talk", "cast", "improvise"),
    *("use", "shop", "bet", "go", "town"),
)
GOOD_IDEA = 3
STAKES = (2, 5)
AFOOT = "Something is afoot."
_HOPE = (("success",), "to succeed")


def _about(who: Monster, do: str, **fields: object) -> Json:
    return {"do": do, "who": who.name, **fields}


def _sentences(*parts: object) -> str:
    return " ".join(
        each if each.rstrip("”")[-1] in ".!?" else f"{each}."
        for each in map(str, filter(None, parts))
    )


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _candy(price: int) -> str:
    return f"{price} candy" if price else ""


def town_offers(town: Town, who: Monster) -> Iterator[Offer]:
    if not where.is_abroad(town):
        if who.spells and not town.directed:
            yield from _castings(town, who)
        return
    go, trouble = where.go_now(town), where.trouble_now(town)
    if who.role != "pc" or (town.directed and not go):
        yield from () if town.directed else _castings(town, who)
        return
    if trouble:
        yield from _in_trouble(town, who, trouble)
    matter = town.life.matter
    if go and (go.who != who.name or (matter.by_vote if matter and trouble else go.done)):
        return
    yield from _hexes(town, who)
    if not (go and trouble):
        yield from _everyday(town, who)
    if not (go and go.cast):
        yield from _castings(town, who, trouble if go else None)
    yield from _uses(town, who)
    if go and not trouble:
        yield from () if go.moved else _walks(town, who, go.afoot)
        label = "End the go" if go.moved or go.talked or go.troubled or go.cast else "Loiter"
        yield Offer(label, _about(who, "end_go"), "do")


def roll_in(town: Town, who: Monster, deed: deeds.Deed) -> str:
    """What a way asks for, such as "Charm 7"."""
    way, known = deed.way, where.gazetteer(town)
    if way.spell:
        spell = known.spells[way.spell]
        return f"Casts {spell.name}, rank {spell.rank}"
    if way.by:
        return f"{known.approaches[deeds.side_for(town, who, deed).approach].name} {way.difficulty}"
    return f"A fight with {way.fight}" if way.fight else ""


def _lean(town: Town, who: Monster, shows: list[str]) -> str:
    leaning, question = wondering.leaning_in(town, who, shows), wondering.question_of(town, who)
    return f"Leans to “{question.answers[leaning].label}”" if leaning and question else ""


def _is_open(town: Town, who: Monster, deed: deeds.Deed) -> bool:
    """With no GM to add anything, a test that nothing could pass is left out."""
    if deeds.why_not(town, who, deed):
        return False
    matter = town.life.matter
    if not (deed.way.by and town.directed) or (matter and matter.by_vote):
        return True
    side = deeds.side_for(town, who, deed)
    return not deeds.is_hopeless(
        town, side if deed.key else helped(town, side), deed.way.difficulty
    )


def _deed(town: Town, who: Monster, deed: deeds.Deed, group: str, do: str = "attempt") -> Offer:
    way, known, label = deed.way, where.gazetteer(town), deeds.label_of(town, who, deed)
    sort = {"favour": "A favour", "job": "An odd job"}.get(deed.key.partition(":")[0])
    price = _candy(deeds.cost_of(town, way))
    lose = [way.lose] if way.lose else known.spells[way.spell].mishaps if way.spell else []
    says = _sentences(
        sort,
        roll_in(town, who, deed),
        price and f"Costs {price}",
        stakes(town, who, [each for each in (way.win, way.then) if each], lose, deed.person),
        _lean(town, who, way.shows),
    )
    offer = Offer(label, _about(who, do, way=label), group, price=says)
    if way.is_rolled and do == "attempt":
        offer.hoped, offer.hope = (("win",), "to win") if way.fight else _HOPE
    return offer


def _in_trouble(town: Town, who: Monster, trouble: Trouble) -> Iterator[Offer]:
    matter = town.life.matter
    assert matter
    ways = [each for each in deeds.trouble_deeds(town) if _is_open(town, who, each)]
    ignored = stakes(town, who, [trouble.ignored], [], trouble.chief)
    if matter.by_vote:
        if not who.life.backs:
            yield from (_deed(town, who, each, "trouble", "back") for each in ways)
            yield Offer("Let it be", _about(who, "back"), "trouble", price=ignored)
        return
    if deeds.is_in_trouble(town, who):
        yield from (_deed(town, who, each, "trouble") for each in ways)
        yield from _ideas(town, who, trouble)
        yield Offer("Walk away", _about(who, "walk_away"), "trouble", price=ignored)
    if who.name != matter.who and not who.life.hand:
        stake = numbers.MEDDLERS_STAKE
        helping = (
            f"+{numbers.HELP} on the roll, or +{numbers.APT_HELP} if it suits you. "
            "You come over, and share the credit or the blame."
        )
        meddling = f"−{-numbers.MEDDLING} on the roll. You bet {stake} candy that it fails."
        yield Offer(f"Help {matter.who}", _about(who, "help"), "hand", price=helping)
        yield Offer("Meddle", _about(who, "meddle"), "hand", price=meddling)
        if who in bystanders(town):
            yield Offer("Stay out of it", _about(who, "stay_out"), "hand")


def _ideas(town: Town, who: Monster, trouble: Trouble) -> Iterator[Offer]:
    """Their best approach among those that no written way takes, and another if it is good."""
    written = {each for way in trouble.ways for each in way.by}
    difficulty, prospects = improvising.settling_difficulty(trouble), Prospects(town, who)
    sides = [
        helped(town, prospects.improvising([key], trouble.chief))
        for key in where.gazetteer(town).approaches
    ]
    sides = [each for each in sides if not deeds.is_hopeless(town, each, difficulty)] or sides
    best, *others = sorted(sides, key=lambda each: (each.approach in written, -each.bonus))
    for side in [best, *(each for each in others[:1] if each.talent >= GOOD_IDEA)]:
        yield idea(town, who, trouble, side.approach)


def idea(town: Town, who: Monster, trouble: Trouble, approach: str) -> Offer:
    """A way of their own out of a trouble."""
    name = where.gazetteer(town).approaches[approach].name
    win = [trouble.improvised or improvising.WELL_DONE]
    lose = [trouble.ignored, improvising.flustered(approach)]
    price = _sentences(
        f"{name} {improvising.settling_difficulty(trouble)}",
        stakes(town, who, win, lose, trouble.chief),
    )
    command = _about(who, "improvise", aim=SETTLE, by=approach)
    return Offer(f"Improvise with {name}", command, "trouble", *_HOPE, price=price)


def _everyday(town: Town, who: Monster) -> Iterator[Offer]:
    known, place, go = where.gazetteer(town), where.place_of(town, who), where.go_now(town)
    people = where.people_at(town, place)
    if wondering.is_ready(who) and (question := wondering.question_of(town, who)):
        for key, answer in question.answers.items():
            if key in who.life.shown:
                command = _about(who, "answer_question", answer=key)
                price = _sentences(f"{question.text} {changes_in(answer)}, for good")
                yield Offer(answer.label, command, "question", price=price)
    for key, person in () if go and go.talked else people.items():
        yield Offer(f"Talk to {person.name}", _about(who, "talk", person=key), "talk")
    for deed in deeds.everyday_deeds(town, who):
        if _is_open(town, who, deed):
            yield _deed(town, who, deed, "do")
    for key, (teacher, cost) in magic.lessons(town, who).items():
        spell = known.spells[key]
        label = f"Learn {spell.name} from {known.people[teacher].name}"
        chance = percent(deeds.chance_to_cast(town, who, spell), 0)
        price = _sentences(f"Costs {_candy(cost)}", spell.about, f"{chance} to cast, as things are")
        yield Offer(label, _about(who, "learn", spell=key), "do", price=price)
    yield from _aims(town, who, list(people))
    yield from _spending(town, who, place)


def _aims(town: Town, who: Monster, people: list[str]) -> Iterator[Offer]:
    prospects = Prospects(town, who)
    for key, aim in where.gazetteer(town).aims.items():
        for person in people if aim.target == "person" else [""]:
            is_done = f"aim:{key}:{person}" in who.life.done
            if is_done or improvising.is_pointless(town, aim, person):
                continue
            side = prospects.improvising(aim.by, person)
            if not (town.directed and deeds.is_hopeless(town, side, aim.difficulty)):
                yield aimed(town, key, side)


def aimed(town: Town, key: str, side: TownSide) -> Offer:
    """An improvisation outside any trouble."""
    known, who, by, person = where.gazetteer(town), side.who, side.approach, side.person
    aim = known.aims[key]
    command = _about(who, "improvise", aim=key, by=by) | ({"target": person} if person else {})
    price = _sentences(f"{known.approaches[by].name} {aim.difficulty}", _lean(town, who, aim.shows))
    label = worded(town, aim.label, Occasion(who, person or None))
    return Offer(label, command, "improvise", *_HOPE, price=price)


def _spending(town: Town, who: Monster, place: str) -> Iterator[Offer]:
    wares, carried = where.gazetteer(town).wares, {fold(item.name) for item in who.items}
    for shop in shopping.shops_at(town, place):
        for key in () if shopping.why_no_sale(town, who, shop) else shop.stock:
            if (ware := wares[key]).used or fold(ware.name) not in carried:
                price = _sentences(_candy(shopping.price_for(who, shop, ware)), ware.about)
                yield Offer(f"Buy: {ware.name}", _about(who, "buy", ware=key), "shop", price=price)
    if (
        shopping.dealer_for(town, who)
        and who.life.done.count(shopping.BET) < numbers.BETS_AN_EVENING
    ):
        for call, pays in numbers.PAYS.items():
            for stake in sorted({min(each, who.candy) for each in STAKES} - {0}):
                command, price = _about(who, "bet", stake=stake, call=call), f"Pays {stake * pays}."
                yield Offer(
                    f"Bet {stake} on {call}", command, "bet", ("win",), "to win", price=price
                )


def _targets(town: Town, who: Monster, spell: Spell, trouble: Trouble | None) -> dict[str, str]:
    """Names by what a command calls them, of those on whom it would change something."""
    known, life, place = where.gazetteer(town), town.life, where.place_of(town, who)
    people = where.people_at(town, place) if where.is_abroad(town) else {}
    if spell.kind == "hex":
        is_there = any(
            each.by == who.name and each.place == place and known.spells.get(each.spell) is spell
            for each in life.hexes
        )
        return {} if is_there else {"": ""}
    if spell.target == "person":
        return {
            key: known.people[key].name
            for key in (trouble.people[:1] if trouble else people)
            if not is_idle(town, spell.works, life.on_people.get(key, []), person=key)
        }
    if spell.target == "place":
        return {} if is_idle(town, spell.works, life.on_places.get(place, [])) else {"": ""}
    if spell.target == "self":
        return {} if is_idle(town, spell.works, who.life.effects, who) else {"": ""}
    return {
        each.name: each.name
        for each in ([who] if trouble else town.pcs)
        if where.place_of(town, each) == place
        and not is_idle(town, spell.works, each.life.effects, each)
    }


def _bears(spell: Spell, trouble: Trouble) -> bool:
    """Whether it could help with a roll on that trouble."""
    bonus = spell.works.condition.bonus if spell.works.condition else {}
    approaches = (ANY, *(each for way in trouble.ways for each in way.by))
    return spell.kind == "spell" and any(bonus.get(each, 0) > 0 for each in approaches)


def _castings(town: Town, who: Monster, trouble: Trouble | None = None) -> Iterator[Offer]:
    """With a `trouble`, only those that bear on it."""
    if not who.spells:
        return
    spells = where.gazetteer(town).spells
    for key in filter(spells.__contains__, who.spells):
        spell = spells[key]
        if trouble and not _bears(spell, trouble):
            continue
        verb = {"spell": "Cast", "hex": "Lay", "brew": "Brew"}[spell.kind]
        price = _sentences(
            f"Rank {spell.rank}",
            spell.price and f"Costs {_candy(spell.price)}",
            spell.about,
            stakes(town, who, [spell.works], []) if spell.kind == "spell" else "",
        )
        for target, name in _targets(town, who, spell, trouble).items():
            command = _about(who, "cast", spell=key) | ({"target": target} if target else {})
            label = f"{verb} {spell.name}" + (f" on {name}" if name else "")
            yield Offer(label, command, "cast", *_HOPE, price=price)


def _uses(town: Town, who: Monster) -> Iterator[Offer]:
    carried = {fold(item.name) for item in who.items}
    for key, ware in where.gazetteer(town).wares.items():
        if not (ware.used and fold(ware.name) in carried):
            continue
        if not is_idle(town, ware.used, who.life.effects, who):
            yield Offer(f"Use: {ware.name}", _about(who, "use", ware=key), "use", price=ware.about)


def _hexes(town: Town, who: Monster) -> Iterator[Offer]:
    for laid in where.hexes_at(town, where.place_of(town, who)):
        spell = where.gazetteer(town).spells[laid.spell]
        if not where.has_noticed(who, laid):
            command = _about(who, "notice_hex", spell=laid.spell)
            price = f"Rank {spell.notice}. Unnoticed, it goes off when you do anything here."
            yield Offer(f"Find {spell.name}", command, "hex", *_HOPE, price=price)
        elif laid.by != who.name and has_any(who, numbers.MAGIC):
            command = _about(who, "dispel_hex", spell=laid.spell)
            price = f"Rank {spell.dispel}. Lifts its −{-numbers.TIPTOE} on tests, or sets it off."
            yield Offer(f"Dispel {spell.name}", command, "hex", *_HOPE, price=price)


def _draws_of(town: Town, who: Monster, place: str, people: list[str]) -> str:
    """What there is to go there for, or to stay away from."""
    known = where.gazetteer(town)

    def known_as(key: str) -> str:
        is_owed = (
            known.people[key].favour
            and key in town.life.met
            and f"favour:{key}" not in town.life.spent
        )
        notes = {
            "friend": where.is_friend(who, key),
            "enemy": where.is_enemy(who, key),
            "wants a favour": is_owed,
        }
        note = ", ".join(name for name, holds in notes.items() if holds)
        return known.people[key].name + (f" ({note})" if note else "")

    trades = {
        "a shop": any(each.shift in (None, town.shift) for each in shopping.shops_at(town, place)),
        "lessons": any(set(known.people[key].teaches) - set(who.spells) for key in people),
        "skulls and bones": known.places[place].bones in people,
    }
    found = [*map(known_as, people), *(name for name, is_there in trades.items() if is_there)]
    return _capital(listed(found)) if found else ""


def _walks(town: Town, who: Monster, afoot: list[str]) -> Iterator[Offer]:
    known, here = where.gazetteer(town), where.place_of(town, who)
    about: dict[str | None, list[str]] = {}
    for key, person in known.people.items():
        about.setdefault(where.haunt_of(town, person), []).append(key)
    for key in dict.fromkeys([*afoot, *known.places]):
        if key != here and not where.why_shut(town, who, key):
            price = _sentences(
                key in afoot and AFOOT, _draws_of(town, who, key, about.get(key, []))
            )
            label = f"Go to {where.in_a_sentence(known.places[key].name)}"
            yield Offer(label, _about(who, "go", place=key), "go", price=price)


def for_the_gm(town: Town) -> Iterator[Offer]:
    if town.directed or (town.story and not (town.story.waits or where.outing(town))):
        return
    if where.trouble_now(town):
        yield Offer("Drop the trouble", {"do": "drop_trouble"}, "town")
    else:
        yield Offer("Draw a trouble", {"do": "draw_trouble"}, "town")
    yield Offer("Draw a rumour", {"do": "draw_rumour"}, "town")
    yield Offer("Name a passer-by", {"do": "passer_by"}, "town")
