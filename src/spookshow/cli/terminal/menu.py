"""Choosing what to play, and playing it."""

from pathlib import Path

from spookshow.adventures.format.loading import bundled, catalogue
from spookshow.adventures.format.model import Adventure
from spookshow.adventures.running.commands import starting
from spookshow.cli.terminal.playthrough import Leaving, Playthrough, ask, number_in
from spookshow.cli.terminal.saves import Saves, new_table
from spookshow.director.at_table import run_at
from spookshow.director.autoplay import USUAL_PLAYERS, casting
from spookshow.engine.seat import GM
from spookshow.table.store import Store
from spookshow.table.table import Table

# The story speaks of a seat in the third person, so "You" would not do.
PLAYER = "The player"


def watch(adventure: Adventure, seed: int | None) -> None:
    """Print a whole run by automatic players. Nothing is saved."""
    count = min(USUAL_PLAYERS, len(adventure.cast)) or USUAL_PLAYERS
    players = [f"Player {number + 1}" for number in range(count)]
    playthrough = Playthrough(new_table(Store(), adventure, players, seed), seed)
    playthrough.display.poster(playthrough.story)
    parts = casting(adventure, len(players), playthrough.chance)
    for seat, command in zip(playthrough.table.seats, parts, strict=True):
        playthrough.send(command, seat)
    playthrough.watch()


def play(adventure: Adventure | None, seed: int | None, data: Path | None, *, new: bool) -> None:
    saves = Saves(data)
    saved = [] if new else saves.unfinished(seed)
    if adventure:
        saved = [each for each in saved if run_at(each).adventure.title == adventure.title]
    try:
        picked = (saved[0] if saved else adventure) if adventure else _picked_from_list(saved)
    except Leaving:
        return
    table = picked if isinstance(picked, Table) else new_table(saves.store, picked, [PLAYER], seed)
    with saves.playing(table):
        playthrough = Playthrough(table, seed)
        playthrough.display.poster(playthrough.story)
        if table is picked:
            playthrough.display.say(
                "Carrying on from your saved game. --new starts afresh.", "yellow"
            )
            if (run := run_at(table)).ending:
                playthrough.send(starting(adventure or run.adventure, directed=True), GM)
            playthrough.recall()
        try:
            playthrough.play()
        except (Leaving, KeyboardInterrupt):
            playthrough.display.say("Saved. The same command carries on from here.", "yellow")
            playthrough.display.say("Or run `spookshow`, and move it to the browser.", "yellow")


def _picked_from_list(saved: list[Table]) -> Table | Adventure:
    entries = [
        f"Carry on with {run_at(each).adventure.title}: {each.state.title}" for each in saved
    ]
    entries += [each["title"] for each in catalogue()]
    for number, line in enumerate(entries, 1):
        print(f"{number:>3}. {line.removesuffix(': ')}")
    while (index := number_in(answer := ask("Which"), len(entries))) is None:
        if answer == "q":
            raise Leaving
        print(f"Type a number from 1 to {len(entries)}, or q to quit.")
    return saved[index] if index < len(saved) else bundled(catalogue()[index - len(saved)]["id"])
