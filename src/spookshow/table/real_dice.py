"""Keeps faces that are tapped in with the rolls that they were asked for."""

from hashlib import sha256
from typing import NamedTuple

from spookshow.dice.live import LiveDice
from spookshow.engine.refusal import Refusal


class Asking(NamedTuple):
    """The version at which a command first asked for dice, and the rolls asked for since."""

    version: int
    rolls: int
    digest: str

    @classmethod
    def of(cls, version: int, dice: LiveDice, rolls: int | None = None) -> "Asking":
        asked = dice.asked[:rolls]
        return cls(version, len(asked), sha256(repr(asked).encode()).hexdigest()[:12])

    @classmethod
    def read(cls, sent: str) -> "Asking":
        match sent.split("-"):
            case [version, rolls, digest] if version.isdecimal() and rolls.isdecimal():
                return cls(int(version), int(rolls), digest)
        raise Refusal("bad_command", '"asking" must be sent back just as it came.')

    @property
    def text(self) -> str:
        return "-".join(map(str, self))

    def must_match(self, dice: LiveDice) -> None:
        if Asking.of(self.version, dice, self.rolls) != self:
            gone = "The table has changed, and the roll that you were asked for has gone"
            raise Refusal("against_rules", f"{gone}. Those dice were not used.")
