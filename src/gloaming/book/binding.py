"""Gathers what a table has for its book."""

import re
from collections.abc import Iterable

from gloaming.book.structure import Book, Edition, bind
from gloaming.cards.markup import plain_text
from gloaming.i18n import ENGLISH, Language, _, joined, translate
from gloaming.kit import About
from gloaming.table.model import story
from gloaming.table.model.days import date_of
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table


def bind_table(
    table: Table,
    entries: Iterable[Entry],
    edition: Edition = "transcript",
    language: Language = ENGLISH,
) -> Book:
    game, state, circle, snapshot = table.game, table.state, table.circle, table.snapshot
    players = [player for player in snapshot.players if player.played] or table.seated
    book = bind(
        title=table.title,
        about=_credited(table),
        players=[player.name for player in players],
        passages=story.passages(table, entries),
        appendix=[*game.appendix(state, circle)] if state else [],
        finished=snapshot.status == "finished",
        language=language,
        edition=edition,
        given_title=circle.words(snapshot.book_title),
        dedication=circle.words(snapshot.dedication),
        began=date_of(snapshot.day) if snapshot.day else None,
        people=[*game.cover_names(state, circle)] if state else [],
    )
    return book.but(rules=translate(game.about.title, language))


def _credited(table: Table) -> About:
    """Name whoever wrote the cards, where they are not a game of their own with its own credit."""
    about = table.about
    if table.deck_is_the_game:
        return about
    if author := re.sub(r"(?i)^by\s+|\.$", "", plain_text(table.deck.byline)):
        return about.but(credit=joined([_("Cards by {author}.", author=author), about.credit]))
    return about
