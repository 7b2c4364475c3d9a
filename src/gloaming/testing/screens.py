"""All that a game gives to be shown can be drawn, on a page and in the book."""

from collections import Counter

from gloaming.cards.finding import cards_in
from gloaming.i18n import encode_json
from gloaming.kit import About, Seat
from gloaming.table.model.snapshot import Entry
from gloaming.table.model.table import Table
from gloaming.testing.faults import Nonconformance, require
from gloaming.testing.layout import check_layout


def check_theme(about: About) -> None:
    try:
        if about.theme:
            about.theme.read_text("utf-8")
    except (OSError, UnicodeError) as error:
        raise Nonconformance(f"The theme of {about.title} cannot be read: {error}") from error


def check_screen(table: Table, viewer: Seat | None) -> None:
    view = table.rules.view(viewer)
    for name, count in Counter(block.id for block in view.blocks).items():
        require(count == 1, f"Two blocks have the id “{name}”, so a page would show only one.")
    shown = (view.title_card, view.rules, view.progress, *view.blocks, *view.badges, *view.ties)
    shown += (view.questions,)
    _check_drawable("A view", shown)
    check_layout(table, view)
    if viewer and table.in_play:
        _check_drawable("An offer", table.rules.offers(viewer))


def check_telling(table: Table, entry: Entry) -> None:
    """The entry can be put into words, and given to outside programs."""
    _check_drawable(f"The telling of {entry.event.kind()}", table.rules.passage(entry))
    encode_json(table.rules.api_entry(entry))


def _check_drawable(what: str, shown: object) -> None:
    try:
        hash(shown)  # Pages find what has changed by comparing and hashing it.
    except TypeError as error:
        fault = f"{what} cannot be drawn ({error}). Use tuples in place of lists."
        raise Nonconformance(fault) from error
    for card in cards_in(shown):
        try:
            card.label  # noqa: B018
        except KeyError:
            fault = f"{what} has the face “{card.face}”. Faces are like AS, 10H, QD or JOKER."
            raise Nonconformance(fault) from None
