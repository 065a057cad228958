"""The usual odds of Clown'pocalypse."""

from spookshow.engine.game_support.odds_tables import Bench, OddsTable, chance
from spookshow.engine.game_support.reference import signed
from spookshow.games.clowns.rules.pack import bundled
from spookshow.games.clowns.rules.rolls.freak_out import CHART as FREAK_OUT
from spookshow.games.clowns.rules.rolls.laughter import CHART as LAUGHTER
from spookshow.games.clowns.state import BASE_DF

_ABILITIES = range(8)
_CHARTS = {"freak_out": FREAK_OUT, "laughter": LAUGHTER}
_PERSON = "Someone"


def checks(bench: Bench) -> OddsTable:
    _add_person(bench)
    check = {"who": _PERSON, "ability": "run"}
    rows = {
        signed(bonus): {
            str(n): chance(bench.odds("check", **check, modifier=bonus, difficulty=n), "success")
            for n in range(6, 15)
        }
        for bonus in _ABILITIES
    }
    return OddsTable("Passing a check, by difficulty", "Ability", rows)


def hits(bench: Bench) -> OddsTable:
    _add_person(bench)
    clowns = _add_clowns(bench)
    rows = {
        signed(bonus): {
            clown: 1
            - chance(bench.odds("attack", who=_PERSON, target=clown, modifier=bonus), "miss")
            for clown in clowns
        }
        for bonus in _ABILITIES
    }
    return OddsTable("Hitting a clown", "Ability", rows)


def weapons(bench: Bench) -> OddsTable:
    _add_person(bench)
    clowns = _add_clowns(bench)
    rows = {}
    for weapon in (each.name for each in bundled().items.values() if each.use):
        attack = {"who": _PERSON, "weapon": weapon, "force": True, "modifier": bench.bonus}
        rows[weapon] = {
            clown: chance(bench.odds("attack", **attack, target=clown), "destroyed", "killed")
            for clown in clowns
        }
    return OddsTable(f"Ending a clown with one attack, at ability {bench.bonus}", "Weapon", rows)


def clown_attacks(bench: Bench) -> OddsTable:
    clowns = _add_clowns(bench)
    rows = {}
    for run in _ABILITIES:
        target = f"{_PERSON} {run}"
        _add_person(bench, target, run=run)
        rows[str(BASE_DF + run)] = {
            clown: 1 - chance(bench.odds("attack", who=clown, target=target), "miss")
            for clown in clowns
        }
    return OddsTable("Being hit by a clown", "DF", rows)


def freak_out(bench: Bench) -> OddsTable:
    return _call(bench, "freak_out", range(-7, 8), "Freak Out", "Cool + modifier")


def laughter(bench: Bench) -> OddsTable:
    return _call(bench, "laughter", range(10), "Laughter", "Cool + Brains")


def _call(bench: Bench, check: str, bonuses: range, title: str, side: str) -> OddsTable:
    _add_person(bench)
    rows = {}
    for bonus in bonuses:
        bench.do("call", who=[_PERSON], check=check, modifier=bonus)
        odds = bench.odds("answer", who=_PERSON)
        rows[signed(bonus)] = {each: chance(odds, each) for _, each in _CHARTS[check]}
        bench.do("waive", who=_PERSON)
    return OddsTable(title, side, rows)


def _add_person(bench: Bench, name: str = _PERSON, **abilities: int) -> None:
    # Forced, because a table's options may forbid abilities of 0.
    bench.do("add_character", name=name, role="npc", abilities=abilities, force=True)


def _add_clowns(bench: Bench) -> list[str]:
    """One of each kind, called by its kind. One with hit points gets the average."""
    names = {each.kind: each.name.removesuffix(" Clown") for each in bundled().clowns.values()}
    for kind, name in names.items():
        bench.do("spawn", kind=kind, name=name, dice={"hp": [3, 4]})
    return list(names.values())


TABLES = {
    each.__name__: each for each in (checks, hits, weapons, clown_attacks, freak_out, laughter)
}
