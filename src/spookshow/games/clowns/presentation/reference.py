"""The figures and charts of the reference, read from the rules."""

from math import inf

from typing_extensions import override

from spookshow.engine.game_support.reference import Chart, Figures, grouped, signed, span
from spookshow.engine.names import listed
from spookshow.games.clowns import state
from spookshow.games.clowns.game import GAME
from spookshow.games.clowns.rules import acting, recovery
from spookshow.games.clowns.rules.combat import getting_away
from spookshow.games.clowns.rules.combat.attacks import MOST_XP
from spookshow.games.clowns.rules.combat.blows import DAMAGE_CHART
from spookshow.games.clowns.rules.combat.weapons import ABILITY_BY_USE
from spookshow.games.clowns.rules.foes import reactions, specials
from spookshow.games.clowns.rules.improvising import aims, scenery, tricks
from spookshow.games.clowns.rules.pack import bundled
from spookshow.games.clowns.rules.rolls import checks, freak_out, laughter
from spookshow.games.clowns.rules.rolls.answers import BILE_DIFFICULTY
from spookshow.games.clowns.rules.scenes import REST_HEALS
from spookshow.games.clowns.state import POINTS

# Where a term's own meaning is about something else, or leaves out the dice.
_EFFECTS = {
    "collapse": "Helpless for this scene and d6 − 1 more.",
    "panic": "Can only try to get away, for this turn and d6 more.",
    "cool": "No harm done.",
    "break_up": "Helpless for this turn and d6 more.",
    "disembowelled": "Fights on. Onlookers roll Freak Out.",
    "distracted": "Ignores the people this scene. On a d6, a 1 calls for Laughter.",
}


def _effect(outcome: str) -> tuple[str, str]:
    return GAME.wording.label(outcome), _EFFECTS.get(outcome) or GAME.wording.meaning(outcome)


def _by_total(title: str, chart: checks.Chart) -> Chart:
    rows, lowest = [], None
    for highest, outcome in chart:
        top = None if highest == inf else int(highest)
        rows.append((span(lowest, top), *_effect(outcome)))
        lowest = top and top + 1
    return Chart(title, ("Total", "Result", "Effect"), rows)


def _conditions() -> Chart:
    names = (
        state.CANNOT_ACT
        | state.ENDS_BY_TURN
        | state.OUTLASTS_SCENE
        | {"hiding", "resting", "helped"}
    )
    rows = sorted((GAME.wording.label(each), GAME.wording.meaning(each)) for each in names)
    return Chart("Conditions", ("Condition", "Means"), rows)


def _clowns() -> Chart:
    rows = []
    for kind in bundled().clowns.values():
        notes = [GAME.wording.label(each) for each in kind.specials]
        if kind.damage_dice > 1:
            notes.insert(0, f"{kind.damage_dice} damage dice")
        if kind.hit_points is not None:
            notes.insert(0, f"2d6 + {kind.hit_points} hit points")
        numbers = (kind.df, kind.body or "–", kind.speed, kind.react)
        rows.append((kind.name, *map(str, numbers), ", ".join(notes).capitalize()))
    return Chart("Clowns", ("Kind", "DF", "Body", "Speed", "React", "Special"), rows, spoils=True)


def _weapons() -> Chart:
    weapons = [each for each in bundled().items.values() if each.use]
    cells = grouped(
        ((each.use, each.temporary), f"{each.name} {each.damage_dice}") for each in weapons
    )
    rows = [
        (f"Slapstick {use}" if temporary else use.title(), ABILITY_BY_USE[use].title(), names)
        for (use, temporary), names in cells.items()
    ]
    return Chart("Weapons", ("Use", "Roll", "Damage dice"), rows)


class ClownFigures(Figures):
    @override
    def figures(
        self,
    ) -> dict[str, object]:
        items = bundled().items
        return {
            "points": POINTS,
            "base_df": state.BASE_DF,
            "offsets": freak_out.MOST_OFFSETS,
            "immune_after": state.DEATHS_TO_STOP_LAUGHING,
            "trap_dice": items["trap"].damage_dice,
            "bandage_uses": items["bandages"].uses,
            "bile_difficulty": BILE_DIFFICULTY,
            "dragging": signed(getting_away.DRAGGING),
            "hide_difficulty": getting_away.HIDING_DIFFICULTY,
            **{name: signed(penalty) for name, penalty in specials.TAUNTS.items()},
            "evil_taunt_difficulty": specials.EVIL_TAUNT_DIFFICULTY,
            "din_needs": specials.CLOWNS_FOR_A_DIN,
            "funny_balloon": specials.FUNNY_BALLOON,
            "first_aid_difficulty": recovery.FIRST_AID_DIFFICULTY,
            "rest_heals": REST_HEALS,
            "over_df": aims.OVER_DF,
            "trick_difficulty": aims.DIFFICULTY,
            "help_bonus": acting.HELP,
            "finds": listed(aims.FINDS, "or"),
            "good_finds": listed(aims.GOOD_FINDS, "or"),
            "repeating": signed(tricks.REPEATING),
            "backfire": tricks.BACKFIRE,
            "scenery_bonus": tricks.SCENERY_BONUS,
            "task_difficulty": scenery.TASK_DIFFICULTY,
            "most_closing_in": aims.MOST_CLOSING_IN,
            "most_xp": MOST_XP,
            "xp_a_level": recovery.XP_A_LEVEL,
            "levels_a_feature": recovery.MOST_LEVELS_A_FEATURE,
        }

    @override
    def charts(
        self,
    ) -> dict[str, Chart]:
        damage = [(str(face), *_effect(each)) for face, each in enumerate(DAMAGE_CHART, 1)]
        return {
            "freak_out": _by_total("Freak Out: 2d6 + Cool", freak_out.CHART),
            "laughter": _by_total("Laughter: 2d6 + Cool + Brains", laughter.CHART),
            "reactions": _by_total("Reaction: 2d6 + React", reactions.CHART),
            "damage": Chart("Damage chart", ("d6", "Result", "Effect"), damage),
            "conditions": _conditions(),
            "clowns": _clowns(),
            "weapons": _weapons(),
        }


FIGURES = ClownFigures()
