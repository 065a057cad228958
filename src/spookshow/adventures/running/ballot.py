"""Counting the votes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from spookshow.adventures.running.keys import Option
from spookshow.adventures.running.run import AdventureRun
from spookshow.engine.seat import Seat


class Count(NamedTuple):
    # Whom the decision waits for. With nobody, any of the leaders will do.
    awaited: list[Seat]
    leaders: list[str]
    tied: bool = False


def count_votes(
    run: AdventureRun,
    seats: Sequence[Seat],
    absent: Collection[str] = (),
    options: Sequence[Option] = (),
) -> Count:
    """The most votes win. The host breaks a tie by voting for one of the leaders."""
    labels = [choice.label for _, choice in options or run.options()]
    votes = run.story.votes
    # A vote lapses if its choice has closed since.
    cast = {seat.id: votes[seat.id].choice for seat in seats if seat.id in votes}
    cast = {seat: label for seat, label in cast.items() if label in labels}
    tally = [*map([*cast.values()].count, labels)]
    most = max(tally, default=0)
    leaders = [label for label, count in zip(labels, tally, strict=True) if count == most]
    awaited = [each for each in run.voters(seats) if each.id not in cast and each.id not in absent]
    host = next((seat for seat in seats if seat.host), None)
    if awaited or len(leaders) < 2 or not cast or host is None:
        return Count(awaited, leaders)
    if cast.get(host.id) in leaders:
        return Count([], [cast[host.id]])
    return Count([] if host.id in absent else [host], leaders, tied=True)
