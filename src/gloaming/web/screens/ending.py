"""The main page once the game is over."""

from gloaming.i18n import _
from gloaming.table.engine import status
from gloaming.web.screens import views
from gloaming.web.screens.forms import Forms
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class BookLinks(Part, frozen=True):
    macro = "story.book"
    base: str
    title: str


def pieces(viewer: Viewer) -> Pieces:
    view = status.view(viewer.table, viewer.seat)
    return {
        **views.heading(view),
        "book": Piece("stage", BookLinks(viewer.links.base, _("Your book"))),
        **views.blocks(view.blocks, viewer, "stage"),
        "again": Piece("stage", Forms(viewer.device_offers("again"))),
    }
