"""The part of the page that changes with every line written."""

from gloaming.table.moves import Open
from gloaming.web.rendering import Piece
from gloaming.web.screens.look import Look, Pieces

_RECAPPED = 6


def composer(look: Look, undo: tuple[Open, ...]) -> Pieces:
    if look.seat is None:
        return {}
    table, player = look.table, look.table.player(look.seat)
    spoken = table.snapshot.mode == "spoken"
    pieces = {"composer": Piece("writing", "story.composer", (*look.offers("say"), spoken))}
    if undo:
        pieces["undo"] = Piece("writing", "story.undo", undo)
    if player.last_line:
        pieces["correct"] = Piece(
            "writing", "story.correct", (look.links.to("entry", "entry=mine"),)
        )
    if table.snapshot.mode == "post" and table.status != "lobby":
        pieces |= _recap(look, player.seen)
    return pieces


def _recap(look: Look, seen: int) -> Pieces:
    table = look.table
    passages = (table.board.passage(entry) for entry in table.recent if entry.id > seen)
    missed = [p for p in passages if p.style not in ("aside", "talk") and (p.text or p.words)]
    if not missed:
        return {}
    values = (tuple(missed[-_RECAPPED:]), look.links.to("story", f"after={seen}"))
    return {"recap": Piece("alerts", "story.recap", values)}
