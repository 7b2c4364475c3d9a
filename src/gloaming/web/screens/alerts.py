"""What every page of a table shows: whom it waits for, and anything that cannot wait."""

from itertools import takewhile
from typing import Literal

from gloaming.i18n import _, joined, ngettext, word_list
from gloaming.kit import Pick, Seat
from gloaming.table.actions.ending import WAIT
from gloaming.table.actions.pause import goes_gently
from gloaming.table.engine import status
from gloaming.table.engine.calls import wanted
from gloaming.table.engine.offers import awaited_in_play
from gloaming.table.model.events import LimitsChanged, Paused, Struck
from gloaming.web.screens import failing_notices, voting
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Links, Viewer


class Status(Part, frozen=True):
    macro = "alerts.status"
    line: str
    state: Literal["paused", "yours", ""]


class Pause(Part, frozen=True):
    macro = "alerts.pause"
    resume: tuple[Form, ...]
    safety_address: str | None
    """`None` for a spectator."""
    struck: bool
    asked_again: int
    limits: tuple[tuple[str, ...], tuple[str, ...]] | None
    """The lines and the veils, if they have changed during this pause."""


class Note(Part, frozen=True):
    macro = "alerts.note"
    text: str


class Sequel(Part, frozen=True):
    macro = "alerts.sequel"
    address: str
    on_screen: bool


class SequelByCode(Part, frozen=True):
    """Whoever has the new table's code can take a seat there, so a spectator must ask for it."""

    macro = "alerts.sequel_by_code"
    book_address: str


class TooFew(Part, frozen=True):
    macro = "alerts.too_few"
    forms: tuple[Form, ...]
    advice: str
    invitation: str


class Alert(Part, frozen=True):
    macro = "alerts.alert"
    title: str
    text: str
    forms: tuple[Form, ...]


def pieces(viewer: Viewer) -> Pieces:
    alerts = {name: Piece("alerts", part) for name, part in _alerts(viewer).items()}
    note = {"note": Piece("status", Note(text))} if (text := _note(viewer)) else {}
    return {
        "now": Piece("status", _status(viewer)),
        **note,
        **alerts,
        **failing_notices.pieces(viewer),
    }


def _status(viewer: Viewer) -> Status:
    table = viewer.table
    # On a shared device "you" could be anyone, so the line names them.
    line = status.waiting_line(table, None if viewer.is_shared else viewer.seat)
    mine = () if viewer.only_watches else viewer.held
    if cast := tuple(seat for seat in wanted(table) if seat in mine):
        line = joined((_wanted_line(viewer, cast), line))
    yours = cast or not {*mine}.isdisjoint(awaited_in_play(table))
    return Status(line, "paused" if table.snapshot.paused else "yours" if yours else "")


def _wanted_line(viewer: Viewer, seats: tuple[Seat, ...]) -> str:
    if not viewer.is_shared:
        return _("You are wanted in this scene.")
    who = word_list(map(viewer.table.circle.name, seats))
    return ngettext(
        "{who} is wanted in this scene.", "{who} are wanted in this scene.", len(seats), who=who
    )


def _alerts(viewer: Viewer) -> dict[str, Part]:
    table, snapshot = viewer.table, viewer.table.snapshot
    parts: dict[str, Part] = {}
    if snapshot.paused:
        parts["paused"] = _pause(viewer)
    if snapshot.sequel and viewer.held:
        links = Links(viewer.links.base.removesuffix(table.code) + snapshot.sequel)
        # A player's device that is a shared screen stays one, or the room would see their hand.
        on_screen = viewer.page == "screen"
        parts["sequel"] = Sequel(links.to("screen" if on_screen else ""), on_screen)
    elif snapshot.sequel and viewer.page == "screen":
        parts["sequel"] = SequelByCode(viewer.links.to("book"))
    if viewer.seat and viewer.seat not in table.present:
        back = viewer.forms("back")
        parts["away"] = Alert(_("You have stepped away"), _("Your seat is kept."), back)
    if table.hold == "too-few" and viewer.seat:
        parts["too-few"] = _too_few(viewer)
    call = snapshot.roll_call
    if call and call.is_check_in and (offers := viewer.forms("ready", "reopen")):
        parts["roll-call"] = Alert(_("A moment before we go on"), "", offers)
    return parts | voting.parts(viewer)


def _pause(viewer: Viewer) -> Pause:
    table, snapshot = viewer.table, viewer.table.snapshot
    since = takewhile(lambda e: not isinstance(e.event, Paused), reversed(table.recent))
    happened = {type(entry.event) for entry in since}
    return Pause(
        viewer.device_forms("resume"),
        viewer.links.to("safety") if viewer.held else None,
        Struck in happened,
        snapshot.asked_again,
        table.lines_and_veils if LimitsChanged in happened else None,
    )


def _too_few(viewer: Viewer) -> TooFew:
    """Ending is for good, so it has its usual form, which asks for a second tap."""
    forms = []
    for form in viewer.forms("too-few"):
        [way] = form.offer.fields
        assert isinstance(way, Pick)
        if choices := tuple(each for each in way.choices if each.value != "end"):
            offer = form.offer.but(fields=(way.but(choices=choices),), hint="")
            forms.append(form.but(offer=offer))
        forms += (each.but(id="too-few-end") for each in viewer.forms("end"))
    return TooFew(tuple(forms), WAIT, viewer.invitation)


def _note(viewer: Viewer) -> str:
    table, snapshot = viewer.table, viewer.table.snapshot
    if not (viewer.held or viewer.page == "screen" or goes_gently(table)):
        return _("You have no seat at this table now. You can still read the story.")
    if snapshot.status != "playing":
        return ""
    if goes_gently(table):
        return _("Someone has asked that we go gently.")
    if snapshot.practice and not table.lesson and not viewer.only_watches:
        return _("This is practice. Stand-ins make legal moves, and tell no story.")
    return ""
