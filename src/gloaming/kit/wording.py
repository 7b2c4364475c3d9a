"""English for games that are not translated."""

from gloaming.i18n import number_word


def counted(number: int, noun: str, plural: str = "") -> str:
    """Put a number before its noun. A sentence that is to be translated uses `ngettext` instead.

    >>> counted(1, "card"), counted(12, "life", "lives")
    ('one card', '12 lives')
    """
    return f"{number_word(number)} {noun if number == 1 else plural or noun + 's'}"
