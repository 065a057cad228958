"""Tests that the GM asks for, so that each player picks what fits."""

from typing import Annotated
from zlib import crc32

from msgspec import json
from msgspec.structs import replace
from pydantic import Field

from spookshow.engine.command import About, Command, Rules
from spookshow.engine.fields import LARGEST_NUMBER, Count, Names
from spookshow.engine.names import listed
from spookshow.engine.play import Play
from spookshow.engine.refusal import Refusal
from spookshow.games.pumpkin.rules.difficulty import Obstacle
from spookshow.games.pumpkin.rules.obstacles import as_call, attempt, lead_in, why_no_try
from spookshow.games.pumpkin.rules.sides import (
    OWN_SIDE,
    Side,
    SideFields,
    fitting,
    side_of,
    why_no_side,
)
from spookshow.games.pumpkin.state import Call, Monster, Town, find, find_all

rules = Rules[Town]()

MOST_CALLS_EACH = 50


class CallTest(Obstacle, Command):
    who: Annotated[Names, Field(min_length=1)]
    traits: Names = []
    skills: Names = []


class Answer(SideFields, Command):
    call: Count | None = None


class Waive(About):
    call: Count | None = None


@rules.command("call")
def call_test(play: Play[Town], command: CallTest) -> None:
    """Ask each of them for a test. It may name the `traits` and `skills` that fit."""
    town = play.state
    called = find_all(play, command.who)
    for who in called:
        if who.hidden:
            play.bar(why_no_side(who))
        if sum(call.who == who.name for call in town.calls) >= MOST_CALLS_EACH:
            raise Refusal("bad_command", f"{who.name} has {MOST_CALLS_EACH} open calls already.")
        who.calls_had += 1
        fits = {"traits": tuple(command.traits), "skills": tuple(command.skills)}
        town.calls.append(_numbered(replace(as_call(who, command), **fits), who.calls_had))
    about = lead_in(command.reason)
    needs = f", needs {listed(command.requires, 'or')}" if command.requires else ""
    terms = f"difficulty {command.difficulty}{needs}"
    for who in called:
        if who.hidden:
            play.tell("called", who, names=who.name, about=about, terms=terms)
    if names := listed(who.name for who in called if not who.hidden):
        play.tell("called", names=names, about=about, terms=terms)


@rules.command("answer", players=(*OWN_SIDE, "call"), own_rolls=("roll",), has_outcome=True)
def answer(play: Play[Town], command: Answer) -> str:
    """Make their oldest called test, or only `call`, with the traits and the skill that fit."""
    who = find(play, command.who)
    call = _open_call(play.state, who, command.call)
    side = side_of(who, command)
    # With no GM to judge what fits, the call's word is final.
    if play.state.directed and not play.seat.is_gm and (why := _why_unfit(side, call)):
        play.bar(why)
    outcome = attempt(play, side, call)
    play.state.calls.remove(call)
    return outcome


@rules.command("waive", players=("who", "call"))
def waive(play: Play[Town], command: Waive) -> None:
    """Drop their oldest called test, or only `call`. A player may, if they cannot try it."""
    who = find(play, command.who)
    call = _open_call(play.state, who, command.call)
    if not why_no_try(who, call):
        play.gm_only(f"{who.name} can try this test, so only the GM may waive it.")
    play.state.calls.remove(call)
    play.tell("waived", who)


def what_fits(who: Monster, call: Call) -> tuple[list[str], list[str]] | None:
    """Their traits and skills that fit a called test, if the call names any."""
    if not (call.traits or call.skills):
        return None
    return fitting(who, call.traits, (*call.skills, *call.requires))


def _numbered(call: Call, count: int) -> Call:
    """Undo winds the count back, so by itself it would give a different test the same id."""
    return replace(call, id=(crc32(json.encode(call)) + count) % LARGEST_NUMBER + 1)


def _why_unfit(side: Side, call: Call) -> str:
    if (fits := what_fits(side.who, call)) is None:
        return ""
    traits, skills = fits
    unfit = [name for name in side.traits if name not in traits]
    unfit += [side.skill] if side.skill and side.skill not in skills else []
    helps = listed([*call.traits, *call.skills])
    return f"This test has no use for {listed(unfit, 'or')}, only {helps}." if unfit else ""


def _open_call(town: Town, who: Monster, meant: int | None) -> Call:
    call = town.oldest_call(who)
    if meant is not None and (call is None or call.id != meant):
        raise Refusal("against_rules", f"That test for {who.name} has gone: it is dealt with.")
    if call is None:
        raise Refusal("against_rules", f"Nobody has called a test of {who.name}.")
    return call
