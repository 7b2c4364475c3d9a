"""The Safety drawer."""

from gloaming.kit import Value
from gloaming.web.screens.forms import Form
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.shared_device import seat_picker
from gloaming.web.screens.viewer import Viewer


class Written(Value, frozen=True):
    entry: int
    text: str


class XCard(Part, frozen=True):
    macro = "safety.x_card"
    written: tuple[Written, ...]
    strike: Form
    others: tuple[Form, ...]
    story_address: str


class LinesAndVeils(Part, frozen=True):
    macro = "safety.lines_and_veils"
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    forms: tuple[Form, ...]


class WaysOut(Part, frozen=True):
    macro = "safety.ways_out"
    forms: tuple[Form, ...]


def pieces(viewer: Viewer) -> Pieces:
    table, snapshot = viewer.table, viewer.table.snapshot
    texts = {**table.texts, **{entry.id: entry.text for entry in table.recent if entry.text}}
    written = tuple(Written(entry, texts[entry]) for entry in sorted(texts, reverse=True))
    strike, *others = viewer.device_forms("strike", "strike-card", "strike-name")
    changes = (*viewer.device_forms("add-line", "add-veil"), *viewer.forms("lift"))
    return seat_picker(viewer, "safety") | {
        "x-card": Piece("safety", XCard(written, strike, tuple(others), viewer.links.to("story"))),
        "limits": Piece("safety", LinesAndVeils(snapshot.lines, snapshot.veils, changes)),
        "open-door": Piece("safety", WaysOut(viewer.forms("away", "leave", "end"))),
    }
