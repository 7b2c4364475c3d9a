"""The lines and veils, put in front of everyone: a limit that nobody sees protects nobody."""

from gloaming.table.model.default_deck import default_deck
from gloaming.table.model.table import Table
from gloaming.web.screens.pieces import EMPTY, Part, Piece, Section
from gloaming.web.screens.viewer import Viewer


class Reminder(Part, frozen=True):
    """A moment, which `agreed.js` presents whenever it holds something new to the device."""

    macro = "safety.reminder"
    lines: tuple[str, ...]
    veils: tuple[str, ...]
    note: str
    large: bool
    readers: str


class Listed(Part, frozen=True):
    macro = "safety.listed"
    lines: tuple[str, ...]
    veils: tuple[str, ...]


def section(viewer: Viewer) -> Section:
    table, snapshot = viewer.table, viewer.table.snapshot
    readers = "" if viewer.only_watches else " ".join(viewer.held)
    agreed = (snapshot.lines, snapshot.veils, table.deck, snapshot.language)
    version = (agreed, snapshot.status, snapshot.practice)
    return table.memo.get(("agreed", readers), version, _section, table, readers)


def _section(table: Table, readers: str) -> Section:
    snapshot, (lines, veils) = table.snapshot, table.lines_and_veils
    # A deck may have been brought since a player agreed to the note, and while their phone slept.
    is_brought = table.deck.content_note != default_deck(table.game, table.language).content_note
    note = table.about.content_note if is_brought and snapshot.status == "playing" else ""
    if not (lines or veils or note):
        return EMPTY
    large = snapshot.status == "playing" and not snapshot.practice
    reminder = Piece("moments", Reminder(lines, veils, note, large, readers))
    # As the moment of entry 0, it comes before any other.
    return Section({"m0": reminder, "agreed": Piece("guide", Listed(lines, veils))})
