"""What the terminal shows, in colour where it can. People's text is never read as markup."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, cast

from rich.console import Console
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from spookshow.dice.chances import percent
from spookshow.engine.command import Json
from spookshow.engine.game import Game
from spookshow.engine.offer import Offer
from spookshow.engine.views import EventView, MemberView, StoryView, View

WIDEST = 100
_STYLES = {
    "story_text": "",
    "story_chosen": "bold cyan",
    "story_decided": "bold cyan",
    "story_round": "dim",
    "go_began": "bold yellow reverse",
    "went_home": "bold",
    "walks_home": "bold",
    "way_taken": "bold cyan",
    "improvised": "bold cyan",
}
# Told in other ways here, or of no interest to a reader.
_SKIPPED = ("story_voted", "story_began", "undone", "redone")


class Display:
    def __init__(self, game: Game[Any]) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.console.width = min(self.console.width, WIDEST)
        self._game = game

    def say(self, text: str = "", style: str = "", indent: int = 0) -> None:
        line = Text(text, style)
        self.console.print(Padding.indent(line, indent) if indent else line)

    def heading(self, title: str) -> None:
        self.say()
        self.console.print(Rule(Text(title, "bold yellow"), style="red"))

    def poster(self, story: StoryView) -> None:
        self.heading(story["title"])
        self.say(story["pitch"], "italic")
        if story["content_notes"]:
            self.say(f"Content notes: {', '.join(story['content_notes'])}", "dim")

    def events(self, events: Iterable[EventView]) -> None:
        for event in events:
            kind, facts = event["kind"], event["facts"]
            if kind in _SKIPPED:
                continue
            if kind == "story_ended":
                self.heading(event["line"])
            elif "scene" in facts and facts.get("title") and kind not in _STYLES:
                self.heading(str(facts["title"]))
                if facts.get("objective"):
                    self.say(f"Objective: {facts['objective']}", "yellow")
            elif kind in _STYLES:
                self.say()
                self.say(event["line"], _STYLES[kind])
            else:
                self.say(event["line"], "bold magenta" if event["card"] else "green", 2)
                for working in event["sums"]:
                    self.say(working["text"], "dim", 6)

    def cast(self, view: View) -> None:
        for member in view["cast"]:
            self.say(self._standing(member), "" if member["role"] == "pc" else "red", 2)
        if task := cast(Json, view).get("task"):
            self.say(f"{task['text']}: {task['progress']} of {task['successes']}", "yellow", 2)

    def _standing(self, member: MemberView) -> str:
        label = self._game.wording.label
        facts = [] if member["status"] == "alive" else [label(member["status"])]
        if member.get("hp") is not None and not facts:
            facts.append(f"{member['hp']}/{member['max_hp']} hp")
        facts += [label(each["name"]) for each in member["conditions"]]
        if member["role"] == "pc":
            facts += self._game.paper.at_a_glance(member)
        if member["items"] and member["role"] == "pc":
            facts.append(f"carries {', '.join(each['name'] for each in member['items'])}")
        return ": ".join(filter(None, (member["name"], "; ".join(facts))))

    def menu(
        self, offers: Sequence[Offer], notes: dict[str, str], prefaces: dict[str, str] | None = None
    ) -> None:
        """`notes` follow offers, by label. Each of `prefaces` leads the first of its command."""
        unsaid = dict(prefaces or {})
        for number, offer in enumerate(offers, 1):
            if preface := unsaid.pop(offer.command.get("do", ""), ""):
                self.say(preface, "italic", 5)
            line = Text.assemble((f"{number:>3}. ", "bold yellow"), offer.label)
            if note := notes.get(offer.label):
                line.append(f"  ({note})", "dim")
            if offer.chance is not None:
                colour = "green" if offer.chance >= 0.5 else "red"
                line.append(f"  {percent(Fraction(offer.chance), 0)} {offer.hope}", colour)
            self.console.print(line)
            # Neighbours with one price share a line for it.
            if offer.price and offer.price not in (each.price for each in offers[number:][:1]):
                self.say(offer.price, "dim", 5)
