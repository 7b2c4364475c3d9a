"""A Shade deck as a sheet: a column of traits and a column of abilities."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gloaming.games.shade.deck import DECK
from gloaming.kit import BadSheet, Deck, DeckCard, DeckFormat, Problem, Row, _, ngettext, word_list

# Each column's headings, best first, as `_key` leaves them.
_TRAIT = ("trait", "personalitytrait", "charactertrait", "livingtrait", "personality", "top")
_ABILITY = ("ability", "ghostability", "ghostlyability", "ghostpower", "power", "bottom")
_PICTURE = ("picture", "image", "art", "illustration")
_ALT = ("alt", "alttext", "picturedescription", "imagedescription")
# Only our English traits are adjectives. These are plain strings, since a table stores its deck.
_ADJECTIVES = {str(card.top): card.top.lower() for card in DECK.cards}


class _Columns(NamedTuple):
    trait: int
    ability: int
    width: int
    picture: int | None = None
    alt: int | None = None


class ShadeSheet(DeckFormat):
    default = DECK
    # Translators: Keep "Trait" and "Ability" in English, in every message: sheets are read by them.
    layout = _(
        "One card to a row, with a column headed Trait and a column headed Ability. "
        "Leave out Death, which the table adds to every hand."
    )

    def read(self, rows: Sequence[Row]) -> Deck:
        columns, body, remarks = _find_table(rows)
        cards: list[DeckCard] = []
        problems: list[Problem] = []
        deaths: list[Row] = []
        for row in body:
            card = DeckCard(
                _cell(row, columns.trait),
                _cell(row, columns.ability),
                picture=_cell(row, columns.picture),
                alt=_cell(row, columns.alt),
            )
            if _is_death(card):
                deaths.append(row)
            elif cause := _fault(card, row, columns):
                problems.append(Problem(cause, row.number))
            elif card.top and not _is_header(card):
                cards.append(_with_adjective(card))
        if problems or not cards:
            raise BadSheet(*problems or [Problem(_("The sheet holds no cards."))])
        if deaths:
            remarks.append(
                _(
                    "Death was left out ({rows}). The table adds it to each hand.",
                    rows=_where(deaths),
                )
            )
        return Deck(tuple(cards), remarks=tuple(remarks))

    def write(self, deck: Deck) -> list[list[str]]:
        cards = [card for card in deck.cards if not card.struck]
        width = 4 if any(card.picture for card in cards) else 2
        rows = ([card.top, card.bottom, card.picture, card.alt] for card in cards)
        return [row[:width] for row in (["Trait", "Ability", "Picture", "Alt"], *rows)]

    def describe(self, card: DeckCard) -> dict[str, str | int]:
        picture = {"picture": card.picture, "alt": card.alt} if card.picture else {}
        return {"trait": card.top, "ability": card.bottom, **picture}

    def looks_like_cards(self, rows: Sequence[Row]) -> bool:
        keys = ({*map(_key, row.cells)} for row in rows)
        return any(not (each.isdisjoint(_TRAIT) or each.isdisjoint(_ABILITY)) for each in keys)

    def upgrade(self, deck: Deck) -> Deck:
        return deck.but(cards=tuple(map(_with_adjective, deck.cards)))


def _with_adjective(card: DeckCard) -> DeckCard:
    """Give one of our own traits its adjective, for which a sheet has no column."""
    return card.but(adjective=card.adjective or _ADJECTIVES.get(card.top, ""))


def _find_table(rows: Sequence[Row]) -> tuple[_Columns, Sequence[Row], list[str]]:
    """Find the columns and the rows of cards, and say what was passed over on the way."""
    for position, row in enumerate(rows):
        if columns := _named_columns(row):
            return columns, rows[position + 1 :], list(_ignored(rows[:position], row, columns))
    # With no header, leading rows of a single cell are a title.
    start = next((n for n, row in enumerate(rows) if len(row.cells) > 1), 0)
    body, columns = rows[start:], _Columns(0, 1, width=2)
    if not body or len(body[0].cells) != columns.width:
        cause = _("No row names the columns. Head one of them Trait and another Ability.")
        raise BadSheet(Problem(cause, body[0].number if body else None))
    keys = [_key(cell) for cell in body[0].cells]
    if "trait" in keys or "ability" in keys:
        cause = _("Only one column is named. Head one of them Trait and the other Ability.")
        raise BadSheet(Problem(cause, body[0].number))
    first = str(body[0].number)
    remark = _(
        "There is no header, so the cards begin at row {number}, traits first.", number=first
    )
    return columns, body, [remark]


def _named_columns(row: Row) -> _Columns | None:
    keys = [_key(cell) for cell in row.cells]
    trait = next((name for name in _TRAIT if name in keys), None)
    ability = next((name for name in _ABILITY if name in keys), None)
    if not (trait and ability):
        return None
    if keys.count(trait) > 1 or keys.count(ability) > 1:
        cause = _("Two columns have the same heading. Keep one of traits and one of abilities.")
        raise BadSheet(Problem(cause, row.number))
    picture = next((keys.index(name) for name in _PICTURE if name in keys), None)
    alt = next((keys.index(name) for name in _ALT if name in keys and picture is not None), None)
    return _Columns(keys.index(trait), keys.index(ability), len(keys), picture, alt)


def _ignored(above: Sequence[Row], header: Row, columns: _Columns) -> Iterator[str]:
    if above:
        yield _("What stands above the header was ignored ({rows}).", rows=_where(above))
    used = (columns.trait, columns.ability, columns.picture, columns.alt)
    if extra := [name for n, name in enumerate(header.cells) if name and n not in used]:
        quoted = word_list(_("“{text}”", text=name[:40]) for name in extra)
        yield _("Other columns were ignored: {headings}.", headings=quoted)


def _fault(card: DeckCard, row: Row, columns: _Columns) -> str | None:
    if len(row.cells) > columns.width:
        return _(
            "There is text in a column with no heading. Give the column one, or if a comma "
            "has split a cell, put that cell in quotation marks."
        )
    if card.top and not card.bottom:
        return _("This card has a trait but no ability.")
    if card.bottom and not card.top:
        return _("This card has an ability but no trait.")
    return None


def _is_death(card: DeckCard) -> bool:
    return {_key(card.top), _key(card.bottom)} - {""} in ({"death"}, {"deathcard"})


def _is_header(card: DeckCard) -> bool:
    """Lists that were pasted together repeat their header."""
    return _key(card.top) in _TRAIT and _key(card.bottom) in _ABILITY


def _key(text: str) -> str:
    """Reduce a heading to singular letters: "Ghost Abilities (lower)" is `ghostability`."""
    letters = re.sub(r"\([^()]*\)|[\W_]", "", text.casefold())
    return re.sub(r"ies$", "y", letters).removesuffix("s")


def _cell(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def _where(rows: Sequence[Row]) -> str:
    first, more = str(rows[0].number), len(rows) - 1
    if not more:
        return _("row {number}", number=first)
    return ngettext(
        "row {number} and {count} more", "row {number} and {count} more", more, number=first
    )
