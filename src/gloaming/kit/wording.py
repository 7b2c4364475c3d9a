"""Plain English strings, for games that are not translated."""

from collections.abc import Iterable

from gloaming.i18n import number_word


def listed(items: Iterable[str], joint: str = "and") -> str:
    """Join items as a sentence would. To translate the list, use `word_list` instead.

    >>> listed(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    *rest, last = [*items] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else str(last)


def spelled(number: int) -> str:
    """Spell out a number up to ten. To translate it, use `number_word` instead."""
    return str(number_word(number)) if 0 <= number <= 10 else f"{number:,}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun. A sentence that is to be translated uses `ngettext` instead.

    >>> counted(1, "card"), counted(12, "life", "lives")
    ('one card', '12 lives')
    """
    return f"{spelled(number)} {noun if number == 1 else plural or noun + 's'}"
