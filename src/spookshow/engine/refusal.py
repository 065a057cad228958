"""Why a command did not happen."""

from typing import Literal, Unpack

from typing_extensions import TypedDict, override

Code = Literal[
    "bad_command",
    "unknown_name",
    "name_taken",
    "bad_dice",
    "needs_dice",
    "against_rules",
    "not_allowed",
    "not_saved",
]


class Details(TypedDict, total=False):
    # The GM could send it again with `force`.
    can_force: bool
    # The roll that needs real dice, and whose it is.
    roll: str
    count: int
    sides: int
    who: str
    # What it is for and at whom, and what to send back so that the faces go to this very roll.
    purpose: str
    target: str
    asking: str
    # Another program has the database for the moment.
    busy: bool
    # Knocking may get the seat that was refused; a knock has not been answered yet.
    knock: bool
    waiting: bool
    # What the sender would add to a roll whose odds are kept from them.
    bonus: int
    # A line for each problem in a file.
    problems: list[str]
    # Of something on the shelf: its latest revision, which the sender lacks; or why it is closed.
    revision: int
    deleted: bool
    damaged: bool


class ErrorView(Details):
    code: Code
    message: str


class Refusal(Exception):
    """A command was refused, and changed nothing."""

    def __init__(self, code: Code, message: str, **details: Unpack[Details]) -> None:
        super().__init__(code, message)
        self.code: Code = code
        self.message = message
        self.details = details

    @override
    def __str__(self) -> str:
        return self.message

    @property
    def error(self) -> ErrorView:
        """The `error` of a result."""
        return {"code": self.code, "message": self.message, **self.details}
