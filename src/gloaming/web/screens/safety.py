"""The Safety page."""

from gloaming.kit import Value
from gloaming.table.engine.offers import KeyedOffer
from gloaming.web.screens.pieces import Part, Piece, Pieces
from gloaming.web.screens.viewer import Viewer


class Written(Value, frozen=True):
    entry: int
    text: str


class XCard(Part, frozen=True):
    macro = "safety.x_card"
    written: tuple[Written, ...]
    strike: KeyedOffer
    others: tuple[KeyedOffer, ...]
    story_address: str


class LinesAndVeils(Part, frozen=True):
    macro = "safety.lines_and_veils"
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    offers: tuple[KeyedOffer, ...]


class WaysOut(Part, frozen=True):
    macro = "safety.ways_out"
    offers: tuple[KeyedOffer, ...]


def pieces(viewer: Viewer) -> Pieces:
    table, snapshot = viewer.table, viewer.table.snapshot
    texts = {**table.texts, **{entry.id: entry.text for entry in table.recent if entry.text}}
    written = tuple(Written(entry, texts[entry]) for entry in sorted(texts, reverse=True))
    strike, *others = viewer.device_offers("strike", "strike-card", "strike-name")
    changes = (*viewer.device_offers("add-line", "add-veil"), *viewer.offers("lift"))
    return {
        "x-card": Piece("stage", XCard(written, strike, tuple(others), viewer.links.to("story"))),
        "limits": Piece("stage", LinesAndVeils(snapshot.lines, snapshot.veils, changes)),
        "open-door": Piece("stage", WaysOut(viewer.offers("away", "leave", "end"))),
    }
