"""A script's results as a story to read."""

from fractions import Fraction
from typing import Any

from spookshow.cli.odds_chart import chart
from spookshow.engine.game import Game
from spookshow.engine.seat import Seat
from spookshow.engine.views import MemberView, Result, View
from spookshow.table.script import Script


class ScriptStory:
    def __init__(self, script: Script, game: Game[Any], viewer: Seat) -> None:
        self._script, self._game, self._viewer = script, game, viewer

    def open(self) -> None:
        title = self._script.title if self._viewer.is_gm else ""
        print(f"{self._game.title}: {title}" if title else self._game.title, end="\n\n")

    def tell(self, index: int, result: Result) -> None:
        if not result["ok"]:
            error = result["error"]
            where = f"Step {index + 1} (line {self._script.line(index)})"
            print(f"! {where} is refused as {error['code']}: {error['message']}")
        elif "odds" in result:
            print(f"Odds for step {index + 1}:")
            label = self._game.wording.label
            odds = {label(outcome): Fraction(chance) for outcome, chance in result["odds"].items()}
            print(*(f"    {line}" for line in chart(odds)), sep="\n")
        for event in result.get("events", ()):
            print(f"(secret) {event['line']}" if event["secret"] else event["line"])
            for working in event["sums"]:
                print(f"    {working['text']}")

    def close(self, view: View) -> None:
        mild = view["settings"]["mild_wording"]
        if view["cast"]:
            print("\nAt the end:")
        for member in view["cast"]:
            print(f"    {member['name']}: {', '.join(self._standing(member, mild=mild))}")

    def _standing(self, member: MemberView, *, mild: bool) -> list[str]:
        keys = [member["status"], *(each["name"] for each in member["conditions"])]
        words = [self._game.wording.label(key, mild=mild).lower() for key in keys]
        if member.get("hp") is not None:
            words.insert(1, f"{member['hp']} of {member['max_hp']} hit points")
        return words
