"""The part of the page that changes with every line written."""

from gloaming.table.engine.moves import KeyedOffer
from gloaming.web.rendering import Piece
from gloaming.web.screens.viewer import Pieces, Viewer

_RECAPPED = 6


def composer(viewer: Viewer, undo: tuple[KeyedOffer, ...]) -> Pieces:
    if viewer.seat is None:
        return {}
    table, player = viewer.table, viewer.table.player(viewer.seat)
    spoken = table.snapshot.mode == "spoken"
    pieces = {"composer": Piece("writing", "story.composer", (*viewer.offers("say"), spoken))}
    if undo:
        pieces["undo"] = Piece("writing", "story.undo", undo)
    if player.last_line:
        pieces["correct"] = Piece(
            "writing", "story.correct", (viewer.links.to("entry", "entry=mine"),)
        )
    if table.snapshot.mode == "post" and table.status != "lobby":
        pieces |= _recap(viewer, player.seen)
    return pieces


def _recap(viewer: Viewer, seen: int) -> Pieces:
    table = viewer.table
    passages = (table.rules.passage(entry) for entry in table.recent if entry.id > seen)
    missed = [p for p in passages if p.style not in ("aside", "talk") and (p.text or p.words)]
    if not missed:
        return {}
    values = (tuple(missed[-_RECAPPED:]), viewer.links.to("story", f"after={seen}"))
    return {"recap": Piece("alerts", "story.recap", values)}
