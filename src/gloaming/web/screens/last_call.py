"""By post: the question whether a scene may end, which goes under what there is to read of it."""

from datetime import date

from gloaming.table.model.days import date_of
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import TABLE_PAGES, Viewer


class LastCall(Part, frozen=True):
    macro = "alerts.last_call"
    last_day: date | None
    """`None` if the table has no pace."""
    forms: tuple[Form, ...]


def answers(viewer: Viewer) -> tuple[Form, ...]:
    call = viewer.table.snapshot.roll_call
    return viewer.forms("ready", "reopen") if call and not call.is_check_in else ()


def pieces(viewer: Viewer) -> Pieces:
    """At the table the answers are in the dock, where no long recap can push them out of sight."""
    if not (forms := answers(viewer)):
        return {}
    wait, here = viewer.table.snapshot.wait, () if viewer.page in TABLE_PAGES else forms
    return {"last-call": Piece("alerts", LastCall(date_of(wait.last_day) if wait else None, here))}
