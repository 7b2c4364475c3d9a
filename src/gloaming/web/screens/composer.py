"""The two boxes, one for the story and one for table talk, and what can be done to a sent line."""

from typing import Literal

from gloaming.kit import Mode
from gloaming.table.actions import undo, voices, writing
from gloaming.table.engine.offers import WRITE_KEY, KeyedOffer
from gloaming.table.engine.shared_device import step_undo
from gloaming.table.model.table import Hold
from gloaming.web.screens.forms import Form, element_id
from gloaming.web.screens.pieces import EMPTY, Part, Piece, Pieces, Section
from gloaming.web.screens.viewer import Links, Viewer


class Composer(Part, frozen=True):
    """It is there even while no voice is open, so that a line half written stays in it."""

    macro = "composer.composer"
    form: Form
    late: tuple[str, ...]
    """The choices that belong to the scene before."""
    mode: Mode
    hold: Hold | Literal["over"] | None
    scene: int
    struck: int


class WhoWrites(Part, frozen=True):
    macro = "composer.who_writes"


class TalkBox(Part, frozen=True):
    macro = "composer.talk_box"
    form: Form


class Undo(Part, frozen=True):
    macro = "composer.undo"
    form: Form


class LastLine(Part, frozen=True):
    macro = "composer.last_line"
    address: str


class PutBackLink(Part, frozen=True):
    macro = "composer.put_back"
    address: str


_NO_SEAT = Section({f"who-is-{slot}": Piece(slot, WhoWrites()) for slot in ("writing", "talking")})


def last_line(viewer: Viewer) -> Section:
    table, seat = viewer.table, viewer.seat
    if seat is None or viewer.only_watches or not table.player(seat).has_written:
        return EMPTY
    return table.memo.get(("last line", viewer.links), None, _last_line, viewer.links)


def _last_line(links: Links) -> Section:
    return Section({"last-line": Piece("tools", LastLine(links.to("entry", "entry=mine")))})


def tools(viewer: Viewer, *, offers_undo: bool) -> Pieces:
    table, shown = viewer.table, {}
    if viewer.seat is None:
        return {}
    if undo.has_set_lines_aside(table):
        shown["put-back"] = Piece("tools", PutBackLink(viewer.links.to("story", "show=aside")))
    for each in step_undo(table, viewer.seat) if offers_undo else ():
        shown["undo"] = Piece("tools", Undo(viewer.form(each)))
    return shown


def boxes(viewer: Viewer) -> Section:
    if viewer.seat is None:
        return _NO_SEAT
    table, snapshot = viewer.table, viewer.table.snapshot
    scene = (snapshot.scene_ends, snapshot.status, snapshot.mode, table.hold)
    version = (voices.by_scene(table, viewer.seat), scene, snapshot.struck)
    return table.memo.get(("composer", viewer.seat, len(viewer.held)), version, _boxes, viewer)


def _boxes(viewer: Viewer) -> Section:
    assert viewer.seat
    table, snapshot = viewer.table, viewer.table.snapshot
    found = voices.by_scene(table, viewer.seat)
    form = viewer.form(KeyedOffer(WRITE_KEY, "table", writing.write_offer(table, viewer.seat)))
    composer = Composer(
        form.but(id=element_id("table-say", form.seat)),  # Devices keep drafts under this id.
        tuple(each.choice.value for each in found if each.joins),
        snapshot.mode,
        table.hold or ("over" if snapshot.status == "finished" else None),
        snapshot.scene_ends[1],
        snapshot.struck,
    )
    [talk] = viewer.forms("table-talk")
    return Section(
        {"composer": Piece("writing", composer), "talk-box": Piece("talking", TalkBox(talk))}
    )
