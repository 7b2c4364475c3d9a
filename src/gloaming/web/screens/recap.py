"""By post: all that has been written since a player last read, until they say that they have."""

from gloaming.i18n import _
from gloaming.table.actions import reading
from gloaming.table.model.passage import Passage
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.short_alert import ShortAlert
from gloaming.web.screens.viewer import Viewer

_MOST_LETTERS = 6_000
"""The recap is sent whole with each new line."""


class Recap(Part, frozen=True):
    macro = "story.recap"
    passages: tuple[Passage, ...]
    form: Form


def pieces(viewer: Viewer) -> Pieces:
    table, seat = viewer.table, viewer.seat
    if seat is None or not reading.keeps_unread(table):
        return {}
    passages = reading.unread(table, seat)
    if reading.is_far_behind(table, seat) or sum(len(p.words) for p in passages) > _MOST_LETTERS:
        # There is too much for the table, so it is read on a page of its own.
        page = viewer.links.to("story", "show=new")
        return {"recap": Piece("alerts", ShortAlert(_("Read on from where you left off"), page))}
    if told := tuple(each.but(cards=()) for each in passages):
        return {"recap": Piece("alerts", Recap(told, *viewer.forms("mark-read")))}
    return {}
