"""The story on the main page: its latest entries, the composer, and by post a recap."""

from gloaming.table.engine.offers import KeyedOffer
from gloaming.table.model.passage import Passage
from gloaming.table.model.table import Table
from gloaming.web.screens.pieces import Part, Piece, Pieces, Screen
from gloaming.web.screens.viewer import Viewer

_RECAP_LENGTH = 6


class FeedEntry(Part, frozen=True):
    macro = "story.passage"
    passage: Passage


class Composer(Part, frozen=True):
    macro = "story.composer"
    keyed: KeyedOffer
    spoken: bool


class Undo(Part, frozen=True):
    macro = "story.undo"
    keyed: KeyedOffer


class CorrectLink(Part, frozen=True):
    macro = "story.correct"
    address: str


class Recap(Part, frozen=True):
    macro = "story.recap"
    passages: tuple[Passage, ...]
    address: str


class Edition(Part, frozen=True):
    macro = "story.edition"
    number: int


def feed(table: Table) -> Screen:
    """Give the latest entries, which are the same for every viewer."""
    wording = (table.snapshot.edition, table.circle)
    return table.memo.get("feed", (table.snapshot.entries, wording), _feed, table, wording)


def _feed(table: Table, wording: object) -> Screen:
    """Word only the new entries, unless a name or the past has changed."""
    pieces, hashes = table.memo.peek("feed entries", wording) or Screen.of({})
    latest = Screen.of({})
    for entry in table.recent:
        name = f"e{entry.id}"
        if name in pieces:
            latest.pieces[name], latest.hashes[name] = pieces[name], hashes[name]
        elif (passage := table.rules.passage(entry)).text or passage.words or passage.struck:
            latest.pieces[name] = Piece("feed", FeedEntry(passage))
            latest.hashes[name] = hash(latest.pieces[name])
    return table.memo.keep("feed entries", wording, latest)


def composer(viewer: Viewer, undo: tuple[KeyedOffer, ...]) -> Pieces:
    if viewer.seat is None:
        return {}
    table, player, mode = viewer.table, viewer.table.player(viewer.seat), viewer.table.snapshot.mode
    [say] = viewer.offers("say")
    pieces = {"composer": Piece("writing", Composer(say, mode == "spoken"))}
    if undo:
        pieces["undo"] = Piece("writing", Undo(undo[0]))
    if player.last_line:
        pieces["correct"] = Piece("writing", CorrectLink(viewer.links.to("entry", "entry=mine")))
    if mode == "post" and table.status != "lobby":
        pieces |= _recap(viewer, player.seen)
    return pieces


def _recap(viewer: Viewer, seen: int) -> Pieces:
    table = viewer.table
    passages = (table.rules.passage(entry) for entry in table.recent if entry.id > seen)
    missed = [p for p in passages if p.style not in ("aside", "talk") and (p.text or p.words)]
    if not missed:
        return {}
    recap = Recap(tuple(missed[-_RECAP_LENGTH:]), viewer.links.to("story", f"after={seen}"))
    return {"recap": Piece("alerts", recap)}
