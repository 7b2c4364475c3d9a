"""Why something was not done. Every message is written for a player, and names the cause."""


class Refusal(Exception):
    """Nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Illegal(Refusal):
    """It is malformed, or against the rules."""


class Conflict(Refusal):
    """It would have been fine at another moment."""


class NoSeat(Refusal):
    """Whoever asked has no place at this table."""


class NotFound(Refusal):
    pass


class TooLarge(Refusal):
    pass


class TooOften(Refusal):
    pass


class Unavailable(Refusal):
    """The fault is the server's. The same request may be sent again."""


def only_watching() -> NoSeat:
    return NoSeat("no-seat", "You are only watching this table, and that needs a seat.")
