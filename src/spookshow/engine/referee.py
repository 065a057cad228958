"""Reads a command, checks that its seat may send it, and has its rule carry it out."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from spookshow.dice.live import BadFaces, FacesNeeded
from spookshow.dice.odds import Foreseen, Odds
from spookshow.engine.command import Command, Rule, S
from spookshow.engine.faults import checked
from spookshow.engine.fields import Model
from spookshow.engine.names import did_you_mean, keyword, listed, quoted
from spookshow.engine.play import GM_ONLY, Play
from spookshow.engine.refusal import Details, Refusal
from spookshow.engine.seat import Seat

_PLAIN = frozenset({str, int})


def read(rules: Mapping[str, Rule[S]], sent: object, seat: Seat) -> tuple[Rule[S], Command]:
    """The command as its rule's model, if this seat may send one of its kind."""
    if type(sent) is dict and _PLAIN.issuperset(map(type, sent.values())) and "text" not in sent:
        rule = rules.get(sent.get("do", ""))
        if rule and _is_open(rule, seat) and (known := _plain(rule.model, *sent.items())):
            return rule, known
    if not isinstance(sent, Mapping) or not isinstance(sent.get("do"), str):
        raise Refusal("bad_command", 'A command is an object with a "do", such as {"do": "undo"}.')
    rule = rules.get(keyword(sent["do"][:80]))
    if rule is None:
        hint = did_you_mean(sent["do"], rules) or f" The commands are {listed(sorted(rules))}."
        raise Refusal("bad_command", f"There is no command {quoted(sent['do'])}.{hint}")
    if not _is_open(rule, seat):
        raise Refusal("not_allowed", f'Only the GM may send "{rule.name}".')
    return rule, checked(rule.model, dict(sent))


@lru_cache(maxsize=4096)
def _plain(model: type[Command], *fields: tuple[str, object]) -> Command | None:
    """Offers and automatic players repeat themselves. One with a list in it is never shared."""
    command = checked(model, dict(fields))
    shared = (value for name, value in vars(command).items() if name != "dice")
    return command if all(isinstance(each, str | int | None) for each in shared) else None


def _is_open(rule: Rule[Any], seat: Seat) -> bool:
    if seat.role == "player":
        return rule.players is not None or (rule.host and seat.host)
    return seat.is_gm or rule.stage


def permit(play: Play[S], rule: Rule[S], command: Command) -> None:
    """Refuse the parts of a command that are not this seat's to send."""
    seat = play.seat
    if command.moment and command.moment != play.state.moment and not command.odds:
        raise Refusal(
            "against_rules", "The table moved on before that arrived, so it was not done."
        )
    if seat.is_gm:
        return
    if command.force:
        raise Refusal("not_allowed", "Only the GM may overrule the rules.")
    if (command.dice or command.by_hand) and not command.odds:
        if not play.state.settings.real_dice:
            raise Refusal("not_allowed", "The GM has not switched real dice on.")
        for roll in command.dice:
            if roll not in rule.own_rolls:
                raise Refusal("not_allowed", f'The "{roll}" roll is not yours to make.')
    if rule.players is None:
        return
    allowed = _open_fields(rule.players)
    for field in () if command.model_fields_set <= allowed else _fields_sent(command):
        if not {field, field.partition(".")[0]} & allowed:
            raise Refusal("not_allowed", f'Only the GM may set "{field}".')
    if who := command.__dict__.get("who"):
        character = play.find_anyone(who)
        if character.audience_id != seat.id:
            raise Refusal("not_allowed", f"{character.name} is not yours to play.")


@cache
def _open_fields(players: tuple[str, ...]) -> frozenset[str]:
    return frozenset({*players, *Command.model_fields})


def _fields_sent(model: Model, prefix: str = "") -> Iterator[str]:
    for name in sorted(model.model_fields_set):
        value = getattr(model, name)
        if isinstance(value, Model):
            yield from _fields_sent(value, f"{prefix}{name}.")
        else:
            yield prefix + name


def carry_out(play: Play[S], rule: Rule[S], command: Command) -> str | None:
    """Change `play.state`, and answer with the outcome. A refusal may leave it half changed."""
    try:
        outcome = rule.run(play, command)
    except BadFaces as error:
        raise Refusal("bad_dice", str(error)) from None
    except FacesNeeded as ask:
        wanted: Details = {"roll": ask.roll, "count": ask.count, "sides": ask.sides}
        who, purpose, target = play.rolling
        if who:
            wanted["who"] = who
        if purpose:
            wanted["purpose"] = purpose
        if target:
            wanted["target"] = target
        raise Refusal("needs_dice", str(ask), **wanted) from None
    if play.overruled:
        # A rule's message may name a hidden foe, so players learn only that the GM overruled.
        if any(event.to is None for event in play.events):
            play.tell("overruled")
        play.tell("overruled_rule", to=GM_ONLY, rule=" ".join(play.overruled))
    return outcome


def foresee(play: Play[S], rule: Rule[S], command: Command) -> tuple[Odds | None, bool]:
    """Run a command on foreseeing dice: its odds, if any, and whether it stopped at a roll."""
    try:
        outcome = rule.run(play, command)
    except Foreseen as foreseen:
        return foreseen.odds if rule.has_outcome else None, True
    return {outcome: Fraction(1)} if outcome else None, False
