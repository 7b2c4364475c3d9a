"""The table once the game is over: its people first, then a way out of the story, and the book."""

from gloaming.i18n import _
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
    for block in view.blocks:
        shown |= blocks.pieces(viewer, block, "stage")[0]
    shown["book"] = Piece("stage", BookLinks(base, _("Your book")))
    shown |= seat_key.pieces(viewer, "stage")
    if not viewer.only_watches:
        again = viewer.device_forms("again")
        real = lesson.real_table(viewer) if viewer.table.snapshot.practice else ""
        farewell = Farewell(viewer.links.to("book"), again, real, lesson.own_table(viewer))
        shown["farewell"] = Piece("moves", farewell)
    return shown
