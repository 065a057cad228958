"""The refusals of a server that a table never makes."""

from spookshow.engine.refusal import Refusal


class BadKey(Refusal):
    """A token, a pass or the host key is missing or wrong."""

    def __init__(self, message: str) -> None:
        super().__init__("not_allowed", message)


class TooMuch(Refusal):
    """The same request may do in a moment."""

    def __init__(self, message: str) -> None:
        super().__init__("not_allowed", message)


class TooLarge(Refusal):
    """A request's body is past its limit."""

    def __init__(self, message: str) -> None:
        super().__init__("bad_command", message)
