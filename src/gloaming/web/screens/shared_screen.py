"""The shared screen, for a TV or a spectator. It shows only what is public, whoever opens it."""

from gloaming.kit import Relations
from gloaming.table.engine import status
from gloaming.web.screens import views
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class Poster(Part, frozen=True):
    macro = "lobby.poster"
    title: str
    code: str
    address: str
    names: tuple[str, ...]


class Ring(Part, frozen=True):
    macro = "play.ring"
    seats: tuple[views.SeatStatus, ...]


def pieces(viewer: Viewer) -> Pieces:
    table = viewer.table
    if table.snapshot.status == "lobby":
        names = tuple(player.name for player in table.seated)
        poster = Poster(table.title, table.code, viewer.invitation, names)
        return {"invitation": Piece("stage", poster)}
    view = status.view(table, None)
    shown = [block for block in view.blocks if not views.is_folded(block)]
    pictures = [block for block in shown if isinstance(block, Relations)]
    return {
        "ring": Piece("seating", Ring(views.seats(table, view))),
        **views.blocks(filter(views.has_just_turned, shown), viewer, "stage"),
        **views.heading(view.but(rules=())),
        **views.blocks((block for block in shown if block not in pictures), viewer, "stage"),
        **views.blocks(pictures, viewer, "pictures"),
    }
