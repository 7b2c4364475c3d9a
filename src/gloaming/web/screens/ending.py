"""The table once the game is over: its people first, then a way out of the story, and the book."""

from collections.abc import Iterable, Iterator

from gloaming.i18n import _, joined
from gloaming.kit import Block, Register, Relations
from gloaming.table.engine import status
from gloaming.web.screens import blocks, circle, lesson, play, seat_key
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class BookLinks(Part, frozen=True):
    macro = "book.links"
    base: str
    title: str


class Farewell(Part, frozen=True):
    macro = "dock.farewell"
    book_address: str
    again: tuple[Form, ...]
    real_table: str
    """Only after a practice."""
    own_table: str
    """Only after a practice with another table's cards."""


def pieces(viewer: Viewer) -> Pieces:
    view, base = status.view(viewer.table, viewer.seat), viewer.links.base
    shown = circle.pieces(viewer, view) | play.heading(viewer, view.but(caption=view.guidance))
    for block, slot in _slotted(view.blocks):
        shown |= blocks.pieces(viewer, block, slot)[0]
    slot = "people" if viewer.page == "screen" else "stage"  # Nobody saves a file from a TV.
    shown["book"] = Piece(slot, BookLinks(base, _("Your book")))
    shown |= seat_key.pieces(viewer, "stage")
    if not viewer.only_watches:
        again = viewer.device_forms("again")
        real = lesson.real_table(viewer) if viewer.table.snapshot.practice else ""
        farewell = Farewell(viewer.links.to("book"), again, real, lesson.own_table(viewer))
        shown["farewell"] = Piece("moves", farewell)
    return shown


def _slotted(ending: Iterable[Block]) -> Iterator[tuple[Block, str]]:
    """One picture sums the story up. The rest is under People, so that the way out stays near."""
    pictured = False
    for block in ending:
        if isinstance(block, Register) and block.picture:
            pictured = True
            note = joined((block.note, _("There is more about each under People.")))
            yield block.but(items=(), note=note), "stage"
            yield block.but(id=f"{block.id}-listed", picture=None), "people"
        else:
            yield block, "people" if pictured and isinstance(block, Relations) else "stage"
