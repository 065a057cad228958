"""Choosing what to play, and playing it."""

from pathlib import Path

from spookshow.adventures.format import Adventure
from spookshow.adventures.loading import bundled, catalogue
from spookshow.cli.picture_house.saves import Saves, new_table
from spookshow.cli.picture_house.sitting import Leaving, Sitting, ask, number_in
from spookshow.director.at_table import feature_at
from spookshow.director.screening import USUAL_PLAYERS, casting
from spookshow.table.store import Store
from spookshow.table.table import Table


def watch(adventure: Adventure, seed: int | None) -> None:
    """Print a whole run by automatic players. Nothing is saved."""
    count = min(USUAL_PLAYERS, len(adventure.cast)) or USUAL_PLAYERS
    players = [f"Player {number + 1}" for number in range(count)]
    sitting = Sitting(new_table(Store(), adventure, players, seed), seed)
    sitting.screen.poster(sitting.story)
    parts = casting(adventure, len(players), sitting.chance)
    for seat, command in zip(sitting.table.seats, parts, strict=True):
        sitting.send(command, seat)
    sitting.watch()


def play(adventure: Adventure | None, seed: int | None, data: Path | None, *, new: bool) -> None:
    saves = Saves(data)
    saved = [] if new else saves.unfinished(seed)
    if adventure:
        saved = [each for each in saved if feature_at(each).adventure.title == adventure.title]
    try:
        picked = (saved[0] if saved else adventure) if adventure else _from_the_bill(saved)
    except Leaving:
        return
    table = picked if isinstance(picked, Table) else new_table(saves.store, picked, ["You"], seed)
    with saves.playing(table):
        sitting = Sitting(table, seed)
        sitting.screen.poster(sitting.story)
        if table is picked:
            sitting.screen.say("Carrying on from your saved game. --new starts afresh.", "yellow")
            sitting.recall()
        try:
            sitting.play()
        except (Leaving, KeyboardInterrupt):
            sitting.screen.say("Saved. The same command carries on from here.", "yellow")


def _from_the_bill(saved: list[Table]) -> Table | Adventure:
    bill = [
        f"Carry on with {feature_at(each).adventure.title}: {each.state.title}" for each in saved
    ]
    bill += [each["title"] for each in catalogue()]
    for number, line in enumerate(bill, 1):
        print(f"{number:>3}. {line.removesuffix(': ')}")
    while (index := number_in(answer := ask("Which"), len(bill))) is None:
        if answer == "q":
            raise Leaving
        print(f"Type a number from 1 to {len(bill)}, or q to quit.")
    return saved[index] if index < len(saved) else bundled(catalogue()[index - len(saved)]["id"])
