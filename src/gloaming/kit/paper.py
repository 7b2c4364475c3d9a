"""What a game offers for printing."""

from typing import TypeAlias

from gloaming.kit.value import Value
from gloaming.kit.view import Card, Register


class CardSheets(Value, frozen=True):
    """Cards to cut out, with identical backs."""

    title: str
    cards: tuple[Card, ...]


class ReferenceSheet(Value, frozen=True):
    title: str
    sections: tuple[Register, ...]


class FormSheet(Value, frozen=True):
    """A grid to fill in by hand. Each row begins with its label."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[str, ...]


Printable: TypeAlias = CardSheets | ReferenceSheet | FormSheet
