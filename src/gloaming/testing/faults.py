"""How a check fails."""


class Nonconformance(AssertionError):
    """A game lacks a property that the table relies on."""


def require(condition: object, fault: str) -> None:
    """Like `assert`, but `python -O` cannot switch it off."""
    if not condition:
        raise Nonconformance(fault)
