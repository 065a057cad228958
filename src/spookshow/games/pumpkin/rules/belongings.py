"""Items, and candy: the town's money."""

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import LARGEST_NUMBER, MOST_ITEMS, Amount, Name
from spookshow.engine.names import did_you_mean, named
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.combat.weapons import AnyItem, make_item
from spookshow.games.pumpkin.rules.pack import listed_items
from spookshow.games.pumpkin.state import Monster, Town, find

rules = Rules[Town]()


class Give(About):
    item: AnyItem


class Take(About):
    item: Name


class GiveCandy(About):
    amount: Amount


class SpendCandy(GiveCandy):
    to: Name | None = None


@rules.command("give")
def give(play: Play[Town], command: Give) -> None:
    """Give someone an item: a name, or `{name, size?, use?, tags?}`. A size makes it a weapon."""
    who = find(play, command.who)
    if len(who.items) >= MOST_ITEMS:
        raise Refusal("bad_command", f"{who.name} cannot carry more than {MOST_ITEMS} items.")
    item = make_item(command.item, listed_items(play.state))
    who.items.append(item)
    play.tell("given", who, item=item.name)


@rules.command("take")
def take(play: Play[Town], command: Take) -> None:
    """Take one item of that name away."""
    who = find(play, command.who)
    item = named(command.item, who.items)
    if item is None:
        hint = did_you_mean(command.item, (each.name for each in who.items))
        raise Refusal("against_rules", f'{who.name} has no "{command.item}".{hint}')
    who.items.remove(item)
    play.tell("taken", who, item=item.name)


def _pocket(who: Monster, amount: int) -> None:
    who.candy = min(who.candy + amount, LARGEST_NUMBER)


@rules.command("give_candy")
def give_candy(play: Play[Town], command: GiveCandy) -> None:
    """House rule: put candy in someone's purse."""
    who = find(play, command.who)
    _pocket(who, command.amount)
    play.tell("candy_given", who, amount=command.amount)


@rules.command("spend_candy", players=("who", "amount", "to"))
def spend_candy(play: Play[Town], command: SpendCandy) -> None:
    """House rule: spend candy, or pay it `to` someone."""
    who = find(play, command.who)
    payee = find(play, command.to) if command.to else None
    if payee is who:
        raise Refusal("against_rules", f"{who.name} cannot pay themselves.")
    if command.amount > who.candy:
        play.bar(f"{who.name} has only {who.candy} candy, and the town gives no credit.")
    who.candy = max(0, who.candy - command.amount)
    if payee:
        _pocket(payee, command.amount)
    play.tell("candy_paid" if payee else "candy_spent", who, payee, amount=command.amount)
