"""The Table drawer: my seat, other screens, things to vote on, and the door."""

from gloaming.i18n import _
from gloaming.kit import Value
from gloaming.web.screens import lesson
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.shared_device import seat_picker
from gloaming.web.screens.viewer import Viewer


class PageLink(Value, frozen=True):
    label: str
    address: str


class Section(Part, frozen=True):
    macro = "settings.section"
    title: str
    forms: tuple[Form, ...]
    links: tuple[PageLink, ...] = ()


class Door(Part, frozen=True):
    macro = "settings.door"
    code: str
    address: str
    forms: tuple[Form, ...]


def pieces(viewer: Viewer) -> Pieces:
    to, offers = viewer.links.to, viewer.forms
    if viewer.seat is None:
        key = PageLink(_("The seat key for everyone here"), to("key"))
        device = Section(_("This device"), (), (key,))
        return seat_picker(viewer, "table") | {"device": Piece("table", device)}
    snapshot, parts = viewer.table.snapshot, dict[str, Part]()
    links = [PageLink(_("Tell me when it is my turn"), to("notices"))]
    if not snapshot.practice:
        links.append(PageLink(_("My seat key"), to("key")))
    else:
        real = PageLink(_("Open a real table"), lesson.real_table(viewer))
        parts["practice"] = Section(_("With friends"), (), (real,))
    if snapshot.status == "playing" and (forms := offers("finish", "postal-pace", "shorten")):
        parts["time"] = Section(_("Our time"), forms)
    parts |= {
        "me": Section(
            _("My seat"),
            offers("prefer", "rename", "move-device", "away", "leave"),
            tuple(links),
        ),
        "screens": Section(
            _("Screens"),
            offers("watch-link", "revoke-links"),
            (
                PageLink(_("Show the shared screen here"), to("screen")),
                PageLink(_("Add a player on this device"), to("seat")),
            ),
        ),
        "decisions": Section(
            _("Put to a vote"), offers("mode", "mark-away", "remove", "end", "delete")
        ),
        "door": Door(viewer.table.code, viewer.invitation, offers("door")),
    }
    return seat_picker(viewer, "table") | {
        name: Piece("table", part) for name, part in parts.items()
    }
