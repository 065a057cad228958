"""What candy is for: shops, wares, and skulls and bones."""

from collections.abc import Iterator
from typing import Annotated, Literal

from spookshow.dice.source import Dice, Faces
from spookshow.engine.command import About, Rules
from spookshow.engine.fields import MOST_ITEMS, Amount, AnyCase, Name
from spookshow.engine.names import named
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.sides import dice_for
from spookshow.games.pumpkin.state import Monster, Town
from spookshow.games.pumpkin.town import numbers
from spookshow.games.pumpkin.town.format.model import Shop, Ware
from spookshow.games.pumpkin.town.goes import actor, afterwards, allowed
from spookshow.games.pumpkin.town.happenings import befall, hand_over, must_afford, pay, shift_candy
from spookshow.games.pumpkin.town.telling import Occasion, remark
from spookshow.games.pumpkin.town.where import (
    gazetteer,
    is_enemy,
    is_friend,
    look_up,
    people_at,
    place_of,
)

rules = Rules[Town]()

BET = "bet"


class AboutWare(About):
    ware: Name


class Bet(About):
    stake: Amount
    call: Annotated[Literal["skulls", "bones"], AnyCase]


def shops_at(town: Town, place: str) -> Iterator[Shop]:
    return (shop for shop in gazetteer(town).shops.values() if shop.at == place)


def why_no_sale(town: Town, who: Monster, shop: Shop) -> str:
    if shop.shift not in (None, town.shift):
        return f"{shop.name} is shut until {str(shop.shift).title()}."
    if shop.keeper and is_enemy(who, shop.keeper):
        return f"{gazetteer(town).people[shop.keeper].name} will not serve {who.name}."
    return ""


def price_for(who: Monster, shop: Shop, ware: Ware) -> int:
    return max(1, ware.price - numbers.FRIENDS_DISCOUNT * is_friend(who, shop.keeper))


@rules.command("buy", players=("who", "ware"))
def buy(play: Play[Town], command: AboutWare) -> None:
    """House rule: buy a `ware` from a shop that is here."""
    town, who = play.state, actor(play, command.who)
    key, ware = look_up(command.ware, gazetteer(town).wares, "ware")
    place = place_of(town, who)
    shops = [each for each in shops_at(town, place) if key in each.stock]
    shop = min(shops, key=lambda each: bool(why_no_sale(town, who, each)), default=None)
    if rule := why_no_sale(town, who, shop) if shop else f"Nobody sells {ware.name} here.":
        play.bar(rule)
    if len(who.items) >= MOST_ITEMS:
        raise Refusal("against_rules", f"{who.name} cannot carry more than {MOST_ITEMS} items.")
    price = price_for(who, shop, ware) if shop else ware.price
    must_afford(play, who, price)
    allowed(play)
    shift_candy(who, -price)
    hand_over(play, who, ware, "bought", price)
    afterwards(play, who, place)


@rules.command("use", players=("who", "ware"))
def use(play: Play[Town], command: AboutWare) -> None:
    """House rule: use up a `ware`, such as a brew."""
    town, who = play.state, actor(play, command.who, in_trouble=True)
    _, ware = look_up(command.ware, gazetteer(town).wares, "ware")
    item, place = named(ware.name, who.items), place_of(town, who)
    if item is None:
        raise Refusal("against_rules", f"{who.name} has no {ware.name}.")
    if ware.used is None:
        raise Refusal("against_rules", f"The {ware.name} does its good by being carried.")
    allowed(play)
    who.items.remove(item)
    play.tell("used", who, item=ware.name)
    befall(play, who, ware.used)
    afterwards(play, who, place)


def dealer_for(town: Town, who: Monster) -> str | None:
    place = place_of(town, who)
    dealer = gazetteer(town).places[place].bones
    return dealer if dealer in people_at(town, place) else None


def _skulls(faces: Faces) -> int:
    return sum(face <= numbers.SKULL_UP_TO for face in faces)


def throw(dice: Dice, skulls_called: int) -> tuple[str, int]:
    skulls = dice.read("roll", 2, 6, _skulls)
    return "win" if skulls == skulls_called else "loss", skulls


@rules.command("bet", players=("who", "stake", "call"), own_rolls=("roll",), has_outcome=True)
def bet(play: Play[Town], command: Bet) -> str:
    """House rule: `stake` candy at skulls and bones, and `call` both dice to fall alike."""
    town, who = play.state, actor(play, command.who)
    dealer, place = dealer_for(town, who), place_of(town, who)
    if dealer is None:
        play.bar(f"Nobody is playing skulls and bones where {who.name} is.")
    if who.life.done.count(BET) >= numbers.BETS_AN_EVENING:
        play.bar(
            f"{who.name} has had {numbers.BETS_AN_EVENING} throws, which is an evening's worth."
        )
    if command.stake > numbers.LARGEST_STAKE:
        play.bar(f"The house takes no stake above {numbers.LARGEST_STAKE} candy.")
    must_afford(play, who, command.stake)
    play.rolling = (who.name, "Skulls and bones", "")
    outcome, skulls = dice_for(play, who).decide(throw, 2 if command.call == "skulls" else 0)
    fell = ("two bones", "a skull and a bone", "two skulls")[skulls]
    working = play.show("roll", "Throw", reading=fell)
    play.tell(
        f"bet_{outcome}",
        who,
        None,
        working,
        stake=command.stake,
        call=command.call,
        outcome=outcome,
    )
    lines = gazetteer(town).lines
    remark(play, lines.bones_won if outcome == "win" else lines.bones_lost, Occasion(who, dealer))
    pay(play, who, command.stake * (numbers.PAYS[command.call] if outcome == "win" else -1))
    who.live().done.append(BET)
    afterwards(play, who, place)
    return outcome
