"""Why a command did not happen."""

from typing import Any, Literal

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


class Refusal(Exception):
    """A command was refused, and changed nothing."""

    def __init__(self, code: Code, message: str, **details: Any) -> None:
        super().__init__(code, message)
        self.code: Code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message

    @property
    def error(self) -> dict[str, Any]:
        """The `error` of a result."""
        return {"code": self.code, "message": self.message, **self.details}
