"""By post: the question whether a scene may end. It goes under what there is to read of it."""

from datetime import date

from gloaming.table.model.days import date_of
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class LastCall(Part, frozen=True):
    macro = "alerts.last_call"
    last_day: date | None
    """`None` if the table has no pace."""
    forms: tuple[Form, ...]


def pieces(viewer: Viewer) -> Pieces:
    call, wait = viewer.table.snapshot.roll_call, viewer.table.snapshot.wait
    if not call or call.is_check_in or not (forms := viewer.forms("ready", "reopen")):
        return {}
    return {"last-call": Piece("alerts", LastCall(date_of(wait.last_day) if wait else None, forms))}
