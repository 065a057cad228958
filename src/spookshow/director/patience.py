"""How long the Director waits for people. Times are in seconds, on any steady clock."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

# For a phone that has gone away, and for one that is here but holds up the others.
FOR_THE_OFFLINE = 25
FOR_THE_IDLE = 120


@dataclass
class Patience:
    last_change: float
    # The seats that are not waited for until the story has moved on.
    hurried: set[str] = field(default_factory=set)
    _offline_since: dict[str, float] = field(default_factory=dict)
    _anyone_here: bool = False

    def notice(self, seats: Iterable[str], here: Collection[str], now: float) -> None:
        # Time in an empty room counts against nobody.
        since = self._offline_since if self._anyone_here else {}
        self._anyone_here = bool(here)
        self._offline_since = {seat: since.get(seat, now) for seat in seats if seat not in here}

    def heard_from(self, seat: str | None, now: float) -> None:
        self.last_change = now
        self.hurried.discard(seat or "")
        if seat in self._offline_since:
            self._offline_since[seat] = now

    def deadline(
        self, seat: str, waited_for: Collection[str], here: Collection[str]
    ) -> float | None:
        """When to go on without that seat. Never, unless it keeps someone else waiting."""
        limits = []
        if seat in self._offline_since and here:
            limits.append(self._offline_since[seat] + FOR_THE_OFFLINE)
        if any(other not in waited_for for other in here):
            limits.append(self.last_change + FOR_THE_IDLE)
        return min(limits, default=None)

    def gone(self, here: Collection[str], now: float) -> set[str]:
        """Those who have been offline too long. With nobody here, the film waits for them all."""
        since = self._offline_since if here else {}
        return {seat for seat, left in since.items() if now >= left + FOR_THE_OFFLINE}
