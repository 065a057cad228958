"""One playthrough at the terminal: the Director's turns, and the player's."""

from random import Random
from typing import cast

from pydantic import TypeAdapter, ValidationError

from spookshow.adventures.format.loading import sequels
from spookshow.cli.terminal.display import Display
from spookshow.cli.terminal.submenus import Submenu, folded
from spookshow.director.at_table import direct, run_at, winding_on
from spookshow.director.autoplay import next_move
from spookshow.director.director import MOST_STEPS, Stalled
from spookshow.engine.command import Json
from spookshow.engine.commands.oracle import ways_to_ask
from spookshow.engine.fields import LONGEST_LINE, Line
from spookshow.engine.names import fold, named
from spookshow.engine.offer import Offer
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.views import StoryView
from spookshow.table.table import Table

USUAL_PARTS = 3
# Where these commands come in a menu. The rest come between.
_RANKS = {"vote": 0, "answer_all": 0, "keep_at_it": 0, "play_up": 2}
_HELP = "Type a number; or c for the cast, m for the menu, u to undo, q to save and quit."
_IMPROVISING_HELP = "Or improvise: say what you do."
_ROLLS_HELP = "Type a to switch automatic rolls on or off."


class Leaving(Exception):
    """The player has had enough for now."""


def ask(prompt: str) -> str:
    return hear(prompt).lower()


def hear(prompt: str) -> str:
    """A line as it was typed."""
    try:
        return input(f"{prompt}> ").strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise Leaving from None


def number_in(answer: str, count: int) -> int | None:
    """The index that a typed number means, if it is one of that many."""
    is_number = answer.isdecimal() and len(answer) < 5
    return int(answer) - 1 if is_number and 1 <= int(answer) <= count else None


def _is_obvious(offers: list[Offer]) -> bool:
    """Whether Enter alone takes the first."""
    others = [each for each in offers[1:] if each.command.get("do") != "improvise"]
    return bool(offers) and (not others or offers[0].command.get("do") == "answer_all")


def _one_of_each_trick(offers: list[Offer]) -> list[Offer]:
    """Outside a fight, a trick is listed for whoever is best at it."""
    best: dict[str, Offer] = {}
    for offer in sorted(offers, key=lambda each: -(each.chance or 0)):
        best.setdefault(offer.label, offer)
    return [e for e in offers if e.command["do"] != "improvise" or best[e.label] is e]


class Playthrough:
    """Everything shown is the host's share, so the Director's secrets stay its own."""

    def __init__(self, table: Table, seed: int | None) -> None:
        self.table, self.seat = table, table.seats[0]
        self.display = Display(table.game)
        self.chance = Random(seed)

    @property
    def story(self) -> StoryView:
        return self.table.view(self.seat)["story"]

    def send(self, command: Json, seat: Seat) -> None:
        self.table.submit(command, seat)
        self.display.events(self.table.log(self.seat, self.table.version))

    def _direct(self) -> list[str]:
        """Let the Director play, tell what it did, and answer with whom it waits for."""
        before, winding = self.table.version, winding_on(self.table)
        awaited = direct(self.table)
        self.display.events(self.table.log(self.seat, before + 1))
        if winding:
            self.recall()
        return awaited

    def watch(self) -> None:
        """Let automatic players take it to the end."""
        for _ in range(MOST_STEPS):
            if not (awaited := self._direct()):
                self.display.cast(self.table.view(self.seat))
                return
            self.send(*next_move(run_at(self.table), self.table.seats, awaited, self.chance))
        raise Stalled("The story goes round without end.")

    def play(self) -> None:
        self._help()
        while self._direct() or self._sequel():
            if self.story["phase"] == "casting":
                self._cast()
            else:
                self._turn()

    def _help(self) -> None:
        self.display.say(_HELP, "dim")
        self.display.say("End a line with ? to ask the oracle for a yes or a no.", "dim")
        if "roll_for_me" in self.table.rules:
            self.display.say(f"{_IMPROVISING_HELP} {_ROLLS_HELP}", "dim")
        elif self.story["open_play"]:
            self.display.say(_IMPROVISING_HELP, "dim")

    def recall(self) -> None:
        """Say where things stand."""
        view = self.table.view(self.seat)
        if view["story"]["phase"] != "casting":
            self.display.heading(view["title"])
            for text in (view["story"]["text"], *view["story"]["told"]):
                self.display.say(text)
            self._take_stock()

    def _take_stock(self) -> None:
        self.display.cast(self.table.view(self.seat))
        run = run_at(self.table)
        for line in run.directing.briefing(run.state) if run.in_open_play else ():
            self.display.say(line, indent=2)

    def _cast(self) -> None:
        parts, run = self.story["parts"], run_at(self.table)
        wanted = max(0, (1 if run.adventure.open_play else USUAL_PARTS) - len(run.party))
        picked: list[dict[str, str]] = [{}] * wanted
        if parts and not (run.adventure.open_play and run.party):
            self.display.say()
            offers = [Offer(each["name"], {}, "") for each in parts]
            self.display.menu(offers, {each["name"]: each.get("about", "") for each in parts})
            if run.adventure.difficulty_by_size:
                sizes = range(max(1, len(run.party)), max(USUAL_PARTS, len(run.party)) + 1)
                self.display.say(". ".join(map(run.danger, sizes)) + ".", "yellow")
            usual = {0: "only the survivors", 1: "the first"}.get(wanted, f"the first {wanted}")
            self.display.say(
                f"Whom will you play? Type numbers, such as 1 3 4, or Enter for {usual}."
            )
            if (answer := ask("")) == "q":
                raise Leaving
            numbers = [number_in(each, len(parts)) for each in answer.replace(",", " ").split()]
            if None in numbers:
                self.display.say(f"Those must be numbers from 1 to {len(parts)}.", "red")
                return
            names = dict.fromkeys(parts[each]["name"] for each in numbers if each is not None)
            picked = [{"name": name} for name in names] or picked
        for part in picked:
            self.send({"do": "take_part", **part}, self.seat)
        self._repack()
        self.send(self.table.offers(self.seat)[-1].command, self.seat)

    def _repack(self) -> None:
        while swaps := [each for each in self.table.offers(self.seat) if each.group == "luggage"]:
            self.display.say("Pack something else? Type a number, or Enter to go on.")
            self.display.menu(swaps, {each.label: each.command["who"] for each in swaps})
            if (index := number_in(ask(""), len(swaps))) is None:
                return
            self.send(swaps[index].command, self.seat)

    def _turn(self) -> None:
        who = next(iter(self.story["to_act"]), None)
        offers = self.table.offers(self.seat, who)
        offers.sort(key=lambda each: _RANKS.get(each.command["do"], 1))
        if not who:
            offers = _one_of_each_trick(offers)
        if who and (run := run_at(self.table)).in_open_play:
            offers = folded(offers, run.directing.submenus, run.directing.prominence)
            offers += self._asides(who)
        self._show(offers, who)
        while True:
            answer = (words := hear(who or "")).lower()
            index = 0 if not answer and _is_obvious(offers) else number_in(answer, len(offers))
            if index is not None:
                self._take(offers[index])
                return
            if answer == "u":
                self._try({"do": "undo"})
                if not winding_on(self.table):
                    self.recall()
                return
            if answer == "q":
                raise Leaving
            if answer == "c":
                self._take_stock()
            elif answer == "m":
                self._show(offers, who)
            elif answer == "a" and "roll_for_me" in self.table.rules:
                rolled_for = cast(Json, self.table.view(self.seat))["rolled_for"]
                self._try({"do": "roll_for_me", "on": self.seat.id not in rolled_for})
                return
            elif answer.endswith("?") and any(map(str.isalpha, answer)):
                self._consult(words)
            elif readings := self._readings(words, who):
                self._improvise(readings)
                return
            else:
                self._help()

    def _consult(self, question: str) -> None:
        if len(question) > LONGEST_LINE or not question.isprintable():
            self.display.say(f"Ask it in {LONGEST_LINE} plain characters or fewer.", "red")
            return
        ways = self.table.foresight(self.seat).sift(ways_to_ask(question))
        self.display.say("How likely is a yes? Enter for even, or n to think again.")
        self.display.menu(ways, {})
        if (index := number_in(ask("") or "1", len(ways))) is not None:
            self._take(ways[index])

    def _asides(self, lead: str) -> list[Offer]:
        """What the seat's other characters may do during the lead's go."""
        if len(self.story["to_act"]) > 1:
            return []
        others = [each for each in self.table.offers(self.seat) if each.command.get("who") != lead]
        for offer in others:
            offer.label = f"{offer.command.get('who')}: {offer.label}"
        return others

    def _take(self, offer: Offer) -> None:
        if isinstance(offer, Submenu):
            self.display.menu(offer.offers, {})
            self.display.say("Type a number, or Enter to go back.", "dim")
            if (index := number_in(ask(""), len(offer.offers))) is not None:
                self._take(offer.offers[index])
        elif not offer.warning or ask(f"{offer.warning} Go on? y/n") == "y":
            self._try(offer.command)

    def _readings(self, words: str, who: str | None) -> list[Offer]:
        """What those words might be an attempt at, by whoever's go it is or whom they name."""
        if " " not in words or not any(map(str.isalpha, words)):
            return []
        run = run_at(self.table)
        mentioned = (each for each in run.active if fold(each.name) in fold(words))
        actor = named(who, run.party) if who else next(mentioned, run.active[0])
        try:
            said = TypeAdapter(Line).validate_python(words)
        except ValidationError:
            self.display.say(f"Say it in {LONGEST_LINE} plain characters or fewer.", "red")
            return []
        guesses = run.directing.readings(run.state, actor, said) if actor else []
        foresight = self.table.foresight(self.seat)
        allowed = foresight.sift(guesses)
        if guesses and not allowed:
            self.display.say(str(foresight.refusal(guesses[0].command)), "red")
        return allowed

    def _improvise(self, readings: list[Offer]) -> None:
        self.display.say(f"What is {readings[0].command['who']} trying to do?")
        self.display.menu(readings, {})
        self.display.say("Enter for the first, a number for another, or n to think again.", "dim")
        index = number_in(ask("") or "1", len(readings))
        if index is not None:
            self._take(readings[index])

    def _show(self, offers: list[Offer], who: str | None) -> None:
        view = self.table.view(self.seat)
        story = view["story"]
        self.display.say()
        if story["phase"] == "fight" and not _is_obvious(offers):
            self.display.cast(view)
        rolls = {each["label"]: each["roll"] for each in story["choices"]}
        notes = {}
        for offer in offers:
            actor, roll = offer.command.get("who"), rolls.get(offer.label)
            if roll:
                notes[offer.label] = f"{actor}, {roll}" if actor and not who else roll
            elif roll is None and actor and not who and not offer.label.startswith(actor):
                offer.label = f"{actor}: {offer.label}"
        self.display.menu(offers, notes, {"play_up": story["weakness"]})

    def _try(self, command: Json) -> None:
        try:
            self.send(command, self.seat)
        except Refusal as refusal:
            self.display.say(refusal.message, "red")

    def _sequel(self) -> bool:
        self.display.cast(self.table.view(self.seat))
        title = self.story["title"]
        others = sequels(self.table.game.id, title)
        if not (others and run_at(self.table).party):
            return False
        more = (
            "There is always tomorrow" if self.story["open_play"] else "The survivors could go on"
        )
        self.display.say(f"\n{more}. Type a number, or Enter to leave it there.")
        self.display.menu([Offer(each["title"], {}, "") for each in others], {})
        try:
            index = number_in(ask(""), len(others))
        except Leaving:
            return False
        if index is not None:
            self.send({"do": "start_adventure", "adventure": others[index]["id"]}, self.seat)
            self.display.poster(self.story)
        return index is not None
