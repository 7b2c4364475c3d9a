"""Small pieces of English that every game needs."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def listed(items: Iterable[str], joint: str = "and") -> str:
    """Join items as a sentence would.

    >>> listed(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    *rest, last = [*items] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def spelled(number: int) -> str:
    """Spell out a number up to ten."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun.

    >>> counted(1, "card"), counted(12, "life", "lives")
    ('one card', '12 lives')
    """
    return f"{spelled(number)} {noun if number == 1 else plural or noun + 's'}"
