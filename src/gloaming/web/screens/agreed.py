"""The lines and veils, put in front of everyone: a limit that nobody sees protects nobody."""

from gloaming.table.model.default_deck import default_deck
from gloaming.web.screens.pieces import Part, Piece, Pieces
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


def pieces(viewer: Viewer) -> Pieces:
    snapshot = viewer.table.snapshot
    lines, veils = viewer.table.lines_and_veils
    # A deck may have been brought since a player agreed to the note, and while their phone slept.
    table = viewer.table
    is_brought = table.deck.content_note != default_deck(table.game, table.language).content_note
    note = table.about.content_note if is_brought and snapshot.status == "playing" else ""
    if not (lines or veils or note):
        return {}
    large = snapshot.status == "playing" and not snapshot.practice
    reminder = Reminder(
        lines, veils, note, large, "" if viewer.only_watches else " ".join(viewer.held)
    )
    # As the moment of entry 0, it comes before any other.
    return {"m0": Piece("moments", reminder), "agreed": Piece("guide", Listed(lines, veils))}
