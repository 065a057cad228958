"""Carrying, holding and using up items."""

from spookshow.engine.command import About, Rules
from spookshow.engine.fields import MOST_ITEMS, Name
from spookshow.engine.names import did_you_mean, named
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.clowns.rules import acting
from spookshow.games.clowns.rules.pack import AnyItem, listed_items, make_item
from spookshow.games.clowns.state import Feature, Item, Member, Person

rules = Rules[Feature]()


class Give(About):
    item: AnyItem


class WithItem(About):
    item: Name


class HandOver(WithItem):
    target: Name


def carried(member: Member, name: str) -> Item | None:
    """Of several with that name, the one in hand."""
    return named(name, sorted(member.items, key=lambda item: not item.held))


def lacks(member: Member, name: str) -> str:
    hint = did_you_mean(name, (item.name for item in member.items))
    return f'{member.name} does not carry "{name}".{hint}'


def must_carry(member: Member, name: str) -> Item:
    if item := carried(member, name):
        return item
    raise Refusal("against_rules", lacks(member, name))


def gain_item(member: Member, item: Item) -> None:
    if len(member.items) >= MOST_ITEMS:
        raise Refusal("bad_command", f"Nobody carries more than {MOST_ITEMS} items.")
    item.held = isinstance(member, Person) and member.holding is None
    member.items.append(item)


def hold(person: Person, item: Item) -> None:
    for each in person.items:
        each.held = each is item


def use_up(play: Play[Feature], member: Member, item: Item) -> None:
    if item.uses is not None and item in member.items:
        item.uses -= 1
        if item.uses == 0:
            member.items.remove(item)
            play.tell("used_up", member, item=item.name)


def let_fall(feature: Feature, member: Member, item: Item) -> None:
    member.items.remove(item)
    item.held = False
    feature.floor.append(item)


def lying_about(feature: Feature) -> list[list[Item]]:
    """Where things can be picked up: the floor, and those who fell in this scene."""
    fallen = [each for each in feature.cast if each.fell_in == feature.scene and not each.hidden]
    return [feature.floor, *(each.items for each in fallen if not each.alive)]


@rules.command("give")
def give(play: Play[Feature], command: Give) -> None:
    """Give someone a listed, plain or custom item."""
    member = acting.find_anyone(play, command.who)
    acting.must_live(play, member)
    item = make_item(command.item, listed_items(play.state))
    gain_item(member, item)
    play.tell("given", member, item=item.name)


@rules.command("take")
def take(play: Play[Feature], command: WithItem) -> None:
    """Take an item out of the game."""
    member = acting.find_anyone(play, command.who)
    item = must_carry(member, command.item)
    member.items.remove(item)
    play.tell("taken", member, item=item.name)


@rules.command("pick_up", players=("who", "item"))
def pick_up(play: Play[Feature], command: WithItem) -> None:
    """Spend the action on an item from the floor, or from someone who fell in this scene."""
    person = acting.find_person(play, command.who)
    acting.must_have_action(play, person)
    piles = lying_about(play.state)
    for pile in piles:
        if item := named(command.item, pile):
            acting.spend_action(play.state, person)
            pile.remove(item)
            gain_item(person, item)
            play.tell("picked_up", person, item=item.name)
            return
    hint = did_you_mean(command.item, (item.name for pile in piles for item in pile))
    raise Refusal("against_rules", f'There is no "{command.item}" lying about.{hint}')


@rules.command("ready", players=("who", "item"))
def ready(play: Play[Feature], command: WithItem) -> None:
    """Take a carried item in hand. It is no action."""
    person = acting.find_person(play, command.who)
    acting.must_be_able(play, person)
    item = must_carry(person, command.item)
    hold(person, item)
    play.tell("readied", person, item=item.name)


@rules.command("drop", players=("who", "item"))
def drop(play: Play[Feature], command: WithItem) -> None:
    """Put an item on the floor. It is no action."""
    member = acting.find_anyone(play, command.who)
    acting.must_be_able(play, member)
    item = must_carry(member, command.item)
    let_fall(play.state, member, item)
    play.tell("dropped", member, item=item.name)


@rules.command("hand_over", players=("who", "item", "target"))
def hand_over(play: Play[Feature], command: HandOver) -> None:
    """Pass an item to another person in the scene. It is no action."""
    giver, taker = acting.find_person(play, command.who), acting.find_person(play, command.target)
    if giver is taker:
        raise Refusal("against_rules", f"{giver.name} has it already.")
    acting.must_be_able(play, giver)
    acting.must_be_in_scene(play, taker)
    item = must_carry(giver, command.item)
    giver.items.remove(item)
    gain_item(taker, item)
    play.tell("handed_over", giver, taker, item=item.name)
