"""Where the faces stand on a table's floor plans. It is outside the journal, so no undo sees it."""

from typing import NamedTuple

from spookshow.engine.names import did_you_mean, named, quoted
from spookshow.engine.refusal import Refusal
from spookshow.engine.seat import Seat
from spookshow.engine.state import Character, State
from spookshow.table.journal import Journal
from spookshow.table.maintenance.checksums import sealed

# A place is kept in thousandths of the plan's width and height.
ACROSS = 1000
COLUMNS = "plan, pin, x, y, checksum"
_FACES_A_ROW = 7
_ROWS = 3
_APART = 130
_MIDDLE = (ACROSS // 2, ACROSS // 2)

Place = tuple[float, float]


class Pinned(NamedTuple):
    plan: str
    pin: str
    x: int
    y: int


class Floor:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._plan = ""
        self._pins: dict[str, tuple[int, int]] = {}

    def places(self, state: State, seat: Seat) -> dict[str, Place]:
        """By name, everyone whom that seat may see, as shares of the plan's width and height."""
        if not state.gallery.floor_plan:
            return {}
        lines = state.gallery.lines.items()
        waiting = {pin: _at_the_edge(side, n) for side, line in lines for n, pin in enumerate(line)}
        pins = waiting | self._on(state.gallery.floor_plan)
        found = ((each.name, pins.get(each.pin, _MIDDLE)) for each in state.cast_for(seat))
        return {name: (x / ACROSS, y / ACROSS) for name, (x, y) in found}

    def move(self, state: State, seat: Seat, name: str, place: Place) -> None:
        if not (plan := state.gallery.floor_plan):
            raise Refusal("against_rules", "There is no floor plan out.")
        who = _find(name, state.cast_for(seat))
        if not may_move(seat, who.seat):
            raise Refusal("not_allowed", f"{who.name} is not yours to move.")
        x, y = (round(share * ACROSS) for share in place)
        self.put(Pinned(plan, who.pin, x, y))
        self._on(plan)[who.pin] = (x, y)

    def put(self, pinned: Pinned) -> None:
        with self._journal.writing() as db:
            row = (self._journal.code, *sealed(*pinned))
            db.execute("insert or replace into pins values (?, ?, ?, ?, ?, ?)", row)

    def pinned(self, clause: str = "order by plan, pin", *values: object) -> list[Pinned]:
        query = f"select {COLUMNS} from pins where code = ? {clause}"
        return [Pinned(*row) for row in self._journal.checked_rows("a floor plan", query, *values)]

    def _on(self, plan: str) -> dict[str, tuple[int, int]]:
        if plan != self._plan:
            self._pins = {each.pin: (each.x, each.y) for each in self.pinned("and plan = ?", plan)}
            self._plan = plan
        return self._pins


def may_move(seat: Seat, player: str | None) -> bool:
    """With no GM, the host moves whoever has no player."""
    return seat.is_gm or player == seat.id or (seat.host and player is None)


def _find(name: str, cast: list[Character]) -> Character:
    if found := named(name, cast):
        return found
    hint = did_you_mean(name, (each.name for each in cast))
    raise Refusal("unknown_name", f"Nobody here is called {quoted(name)}.{hint}")


def _at_the_edge(side: str, number: int) -> tuple[int, int]:
    """Where someone waits until they are moved: PCs along the bottom, and the rest on top."""
    row, column = divmod(number, _FACES_A_ROW)
    x = ACROSS // 2 + (column + 1) // 2 * _APART * (1 if column % 2 else -1)
    inwards = _APART * (1 + row % _ROWS)
    if side == "hidden":
        return x, ACROSS // 2 - _APART + row % _ROWS * _APART
    return x, ACROSS - inwards if side == "pc" else inwards
